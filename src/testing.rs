//! What the unit tests share.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::draft::Draft;
use crate::files::Disk;
use crate::publish::Publication;
use crate::puzzle::{Board, LampSet, Lights, Puzzle, Rule};
use crate::read::Loader;
use crate::read::notation::lamps;
use crate::solve::{DEFAULT_LIMIT, Solver};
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
        start: Lights::only(lamps(board, start)),
        target: Lights::only(lamps(board, target)),
        rule: Rule::stated(lit_only),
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
