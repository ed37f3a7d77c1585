//! A solution that the paper shows besides the cards' keys, as a row of `[[shown]]` states it.

use std::sync::Arc;

use super::boards::BaseBoard;
use super::card::Claimed;
use crate::error::Place;
use crate::puzzle::{Board, Puzzle, Rule};
use crate::value::CardId;

/// What a solution is shown for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The worked example of the rules.
    Example,
    /// A lesson of a worksheet or a book, or a booklet's on a rule with an order.
    Lesson,
    /// The example of light chasing.
    Chase,
    /// A ready-rolled puzzle, whose answer is in the guide.
    Rolled,
}

impl Purpose {
    /// Each, by the name that the key `kind` gives it.
    pub const NAMES: [(&str, Self); 4] = [
        ("example", Self::Example),
        ("lesson", Self::Lesson),
        ("chase", Self::Chase),
        ("rolled", Self::Rolled),
    ];
}

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What presses do.
    Presses,
    /// The step that looks at this many lamps.
    Step(usize),
    /// Which presses a rule with an order allows.
    Order(Rule),
}

impl Topic {
    /// Each, by its name.
    pub const NAMES: [(&str, Self); 6] = [
        ("presses", Self::Presses),
        ("one-lamp", Self::Step(1)),
        ("two-lamps", Self::Step(2)),
        ("three-lamps", Self::Step(3)),
        ("lit-only", Self::Order(Rule::LitOnly)),
        ("toggle", Self::Order(Rule::Toggle)),
    ];

    /// The rule that its example is played by.
    pub fn rule(self) -> Rule {
        if let Self::Order(rule) = self { rule } else { Rule::Free }
    }
}

/// The part that a solution plays on the pages.
#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    /// What it is shown for.
    pub purpose: Purpose,
    /// What a ready-rolled puzzle is called.
    pub id: Option<CardId>,
    /// What a lesson teaches.
    pub topic: Option<Topic>,
    /// Whether it is shown only where its class set is collated with the others.
    pub collated: bool,
}

impl Role {
    /// A role that needs no more than its purpose.
    pub fn of(purpose: Purpose) -> Self {
        Self { purpose, id: None, topic: None, collated: false }
    }

    /// That of a lesson.
    pub fn lesson(topic: Topic) -> Self {
        Self { topic: Some(topic), ..Self::of(Purpose::Lesson) }
    }

    /// What a message calls it, after "the".
    pub fn noun(&self) -> String {
        match (self.purpose, self.topic) {
            (Purpose::Example, _) => "worked example".into(),
            (Purpose::Lesson, Some(Topic::Order(rule))) => format!("lesson on {}", rule.label()),
            (Purpose::Lesson, _) => "solved example".into(),
            (Purpose::Chase, _) => "example of light chasing".into(),
            (Purpose::Rolled, _) => format!("ready-rolled puzzle {}", self.id.as_deref().unwrap_or_default()),
        }
    }
}

/// `R01` and so on, less the ids that are taken.
pub fn rolled_ids(is_taken: impl Fn(&CardId) -> bool) -> impl Iterator<Item = CardId> {
    (1..).map(|number| CardId::new(&format!("R{number:02}"))).filter(move |id| !is_taken(id))
}

/// A row with its claims.
#[derive(Clone, Debug)]
pub struct DraftShown {
    /// The part that it plays.
    pub role: Role,
    /// The board that it refers to.
    pub base: BaseBoard,
    /// That board with its own holes and jams.
    pub board: Arc<Board>,
    /// What it solves.
    pub puzzle: Puzzle,
    /// The stated PAR.
    pub par: Option<Claimed>,
    /// The stated presses.
    pub presses: Option<Vec<usize>>,
    /// Where it was written.
    pub place: Place,
}
