//! What the unit tests share.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::draft::Draft;
use crate::files::Disk;
use crate::publish::Publication;
use crate::puzzle::{Board, LampSet, Lights, Puzzle, Rule};
use crate::read::Loader;
use crate::read::notation::{lamps, states};
use crate::solve::{DEFAULT_LIMIT, Eliminated, Linear, Solver};
use crate::verify::Edition;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn board(name: &str) -> Arc<Board> {
    Loader::new(Disk).open_board(name).unwrap()
}

pub fn closing() -> Arc<Board> {
    board("lights-at-closing")
}

pub fn solver(name: &str) -> Solver {
    Solver::new(board(name), DEFAULT_LIMIT)
}

pub fn lamps(board: &Board, text: &str) -> LampSet {
    lamps::parse(text, board.geometry()).unwrap()
}

pub fn puzzle(board: &Board, start: &str, target: &str, lit_only: bool) -> Puzzle {
    Puzzle {
        start: states::parse_typed(start, board).unwrap(),
        target: states::parse_typed(target, board).unwrap(),
        rule: rule(lit_only),
    }
}

/// An edition from all of its file but the first two lines.
pub fn draft(rest: &str) -> Draft {
    Draft::from_toml("test.toml", &format!("format = 1\ntitle = \"Test\"\n{rest}"))
        .unwrap_or_else(|error| panic!("{error}"))
}

pub fn proved(draft: Draft) -> Edition {
    draft.check().into_edition().unwrap_or_else(|error| panic!("{error}"))
}

pub fn published(draft: Draft) -> Publication {
    Publication::of(&proved(draft)).unwrap_or_else(|error| panic!("{error}"))
}

pub fn bundled(name: &str) -> Publication {
    published(Draft::load(name).unwrap())
}

/// A small board's state, from its binary number.
pub fn lights(word: u64) -> Lights {
    Lights::only(LampSet::from_word(word))
}

pub fn rule(lit_only: bool) -> Rule {
    if lit_only { Rule::LitOnly } else { Rule::Free }
}

/// A pattern on a grid, with `/` between its rows.
pub fn picture(board: &Board, lamps: &LampSet) -> String {
    crate::write::picture::rows(board, &Lights::only(lamps.clone())).unwrap().join("/")
}

impl Lights {
    /// With two states, the lamps after some are flipped.
    pub fn flipped(&self, lamps: &LampSet) -> Self {
        Self::only(self.difference(&Self::only(lamps.clone())))
    }
}

impl Solver {
    /// The algebra of a board with two states.
    pub fn linear(&self) -> &Linear {
        let Eliminated::Binary(linear) = self.eliminated() else { panic!("the board has more states") };
        linear
    }
}
