//! Why an impossible card has no solution, as a key shows it.

use serde::Serialize;

use super::lamps::Lamps;
use crate::draft::Face;
use crate::solve::Obstacle;
use crate::verify::Refuted;

#[derive(Serialize)]
pub(super) struct Proof {
    /// What its words begin with, after `proof-`.
    kind: &'static str,
    /// The lamps that it speaks of.
    marked: Lamps,
    /// Those that count more than once, in groups.
    weights: Vec<Weighted>,
    /// What they add up to at START and at TARGET.
    counts: [usize; 2],
    /// No press changes the remainder that this leaves of the sum.
    modulus: usize,
}

#[derive(Serialize)]
struct Weighted {
    times: u8,
    list: String,
}

impl Proof {
    pub fn new(Face { board, puzzle, .. }: &Face, refuted: &Refuted) -> Self {
        let obstacle = refuted.obstacle();
        let (kind, modulus) = match obstacle {
            Obstacle::Parity(_) => ("parity", 2),
            Obstacle::Remainder { modulus, .. } => ("remainder", *modulus),
            Obstacle::NoFirstPress(_) => ("first", 1),
            Obstacle::NoLastPress(_) => ("last", 1),
            Obstacle::WrongTurn(_) if puzzle.target.is_dark() => ("turn-even", 1),
            Obstacle::WrongTurn(_) => ("turn-odd", 1),
            Obstacle::NoLegalOrder => ("search", 1),
        };
        let marked = obstacle.marked().unwrap_or_else(|| board.dark());
        let heavy = marked.by_state().filter(|(times, _)| *times > 1);
        Self {
            kind,
            marked: Lamps::new(board, marked.on()),
            weights: heavy.map(|(times, lamps)| Weighted { times, list: board.list(&lamps) }).collect(),
            counts: [&puzzle.start, &puzzle.target].map(|lights| obstacle.sum(lights)),
            modulus,
        }
    }
}
