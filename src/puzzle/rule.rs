//! The rules of play, and what each means for the rest of the program.

use serde::Serialize;

use super::board::Board;
use super::lights::Lights;

/// Which presses a puzzle allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Any switch, at any time.
    #[default]
    Free,
    /// Only the switch of a lamp that is ON.
    LitOnly,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 2] = [Self::Free, Self::LitOnly];

    /// The rule that the key or the flag `lit_only` asks for.
    pub fn stated(lit_only: bool) -> Self {
        if lit_only { Self::LitOnly } else { Self::Free }
    }

    /// Whether the order of presses matters. A key is then a sequence and no set, a puzzle is more than the
    /// difference of its patterns, and no step of reasoning decides a switch.
    pub fn is_ordered(self) -> bool {
        self != Self::Free
    }

    /// The key of the printed word that marks its cards, if they are marked.
    pub fn mark(self) -> Option<&'static str> {
        match self {
            Self::Free => None,
            Self::LitOnly => Some("restricted"),
        }
    }

    /// Whether it allows a working switch to be pressed while `lamps` are ON.
    pub(super) fn allows(self, board: &Board, lamps: &Lights, switch: usize) -> bool {
        match self {
            Self::Free => true,
            Self::LitOnly => board.seat(switch).is_some_and(|lamp| lamps.is_on(lamp)),
        }
    }
}
