//! The numbers under which a long guide prints its hints and answers.
//!
//! They stand in no order and name no puzzle, so what the eye catches beside one is of no use. An answer
//! is cut in two as well, since its length alone could tell which puzzle it belongs to.

use std::ops::Range;

use serde::Serialize;
use sha2::{Digest, Sha256};

/// The hints of a puzzle.
const HINTS: usize = 3;
/// The answers begin after the next multiple of this, so that none is taken for a hint.
const ROUND_NUMBER: usize = 100;

/// Where one puzzle's hints and answer are.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Lookup {
    hints: [usize; HINTS],
    answer: usize,
    /// The second part of the answer.
    rest: usize,
    /// Where to cut it, from 0 for right after its first step to just under 1 for before its last.
    cut: f64,
}

impl Lookup {
    pub fn has_any(&self, numbers: &Range<usize>) -> bool {
        self.hints.iter().chain([&self.answer, &self.rest]).any(|number| numbers.contains(number))
    }
}

/// The numbers that the hints of so many puzzles have, and those of their answers.
pub(super) fn ranges(puzzles: usize) -> [Range<usize>; 2] {
    let first_answer = (HINTS * puzzles).next_multiple_of(ROUND_NUMBER) + 1;
    [1..HINTS * puzzles + 1, first_answer..first_answer + 2 * puzzles]
}

/// The numbers for puzzles with these ids. They depend on nothing else, so they tell nothing.
pub(super) fn numbers(ids: &[&str]) -> Vec<Lookup> {
    let hints = shuffled(ids.iter().flat_map(|id| (1..=HINTS).map(move |hint| format!("{id} {hint}"))));
    let parts = shuffled(ids.iter().flat_map(|id| [format!("{id} answer"), format!("{id} rest")]));
    let before_answers = ranges(ids.len())[1].start - 1;
    let lookup = |(puzzle, id): (usize, &&str)| Lookup {
        hints: std::array::from_fn(|hint| hints[puzzle * HINTS + hint]),
        answer: before_answers + parts[2 * puzzle],
        rest: before_answers + parts[2 * puzzle + 1],
        cut: f64::from(Sha256::digest(id)[0]) / 256.0,
    };
    ids.iter().enumerate().map(lookup).collect()
}

/// For each name, its place from 1 in the order of their digests.
fn shuffled(names: impl Iterator<Item = String>) -> Vec<usize> {
    let mut digests: Vec<([u8; 32], usize)> =
        names.map(|name| Sha256::digest(name).into()).zip(0..).collect();
    digests.sort_unstable();
    let mut places = vec![0; digests.len()];
    for ((_, name), place) in digests.into_iter().zip(1..) {
        places[name] = place;
    }
    places
}
