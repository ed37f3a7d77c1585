//! The rules of play, and what each means for the rest of the program.

use serde::Serialize;

/// Which presses a puzzle allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Any switch, at any time.
    #[default]
    Free,
    /// Only the switch of a lamp that is ON.
    LitOnly,
    /// In turn the switch of a lamp that is ON, and that of one that is OFF.
    Toggle,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 3] = [Self::Free, Self::LitOnly, Self::Toggle];
    /// Those that a card asks for with a key, which is `true`.
    pub const KEYS: [(&str, Self); 2] = [("lit_only", Self::LitOnly), ("toggle", Self::Toggle)];

    /// The rule that such a key asks for.
    pub fn of_key(key: &str) -> Option<Self> {
        Self::KEYS.into_iter().find(|(own, _)| *own == key).map(|(_, rule)| rule)
    }

    /// What flags, pages and lessons call it.
    pub fn name(self) -> &'static str {
        ["free", "lit-only", "toggle"][self as usize]
    }

    /// What a message calls it.
    pub fn label(self) -> &'static str {
        ["free play", "LIT ONLY", "TOGGLE"][self as usize]
    }

    /// The key of the printed word that marks its cards, if they are marked.
    pub fn mark(self) -> Option<&'static str> {
        [None, Some("restricted"), Some("toggle")][self as usize]
    }

    /// What it allows, as a clause.
    pub fn demand(self) -> &'static str {
        match self {
            Self::Free => "any switch may be pressed",
            Self::LitOnly => "only a lamp that is ON may be pressed",
            Self::Toggle => "the presses go in turn to a lamp that is ON and to one that is OFF",
        }
    }

    /// For each turn of a round, whether the lamp that is pressed must be ON or OFF. Free play has no turns.
    pub fn turns(self) -> &'static [bool] {
        match self {
            Self::Free => &[],
            Self::LitOnly => &[true],
            Self::Toggle => &[true, false],
        }
    }

    /// Whose turn it is after so many presses, from 0.
    pub fn turn(self, made: usize) -> usize {
        made % self.turns().len().max(1)
    }

    /// Whether the next press must be on a lamp that is ON, or on one that is OFF; `None` if any will do.
    pub fn wants_on(self, made: usize) -> Option<bool> {
        self.turns().get(self.turn(made)).copied()
    }

    /// The state of a lamp that may not be pressed next.
    pub fn forbidden_state(self, made: usize) -> &'static str {
        if self.wants_on(made) == Some(true) { "OFF" } else { "ON" }
    }

    /// Whether its presses take turns. Players must keep count then, so free play is no example for it.
    pub fn alternates(self) -> bool {
        self.turns().len() > 1
    }

    /// Whether the order of presses matters. A key is then a sequence and no set, a puzzle is more than the
    /// difference of its patterns, and no step of reasoning decides a switch.
    pub fn is_ordered(self) -> bool {
        self != Self::Free
    }
}
