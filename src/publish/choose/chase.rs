//! The example with which the keychain's booklet teaches light chasing.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::draft::{Purpose, Role};
use crate::puzzle::symmetry::Likeness;
use crate::puzzle::{Board, LampSet, Lights, Puzzle};
use crate::solve::chase::{self, Pass};
use crate::verify::Shown;
use crate::verify::leaks::{Deck, Keyed};

const LAMPS: usize = 16;
const ROWS: usize = 4;
const PATTERNS: u64 = 1 << LAMPS;
/// An odd multiplier visits every pattern, in an order that looks random.
const STRIDE: u64 = 40_503;
/// So many passes are drawn three by three with the end.
pub const MOST_PASSES: usize = 8;
/// Five go round the board once.
const PASSES: RangeInclusive<usize> = 5..=MOST_PASSES;
/// A key this short is plainly shorter than the chase that it is left from.
const LONGEST_KEY: usize = 7;

impl Deck<'_> {
    /// Whether every card is to turn the keychain's whole board dark, for which there are methods to print.
    pub fn is_keychain(&self) -> bool {
        let is_alike = |card: &Keyed| card.face.board == *self.board() && card.face.puzzle.target.is_dark();
        self.board().is_keychain() && self.cards.iter().all(is_alike)
    }

    /// The chase to print: the first fitting one in which no run of presses solves a scored card.
    pub fn chased(&self, rolled: &[Shown]) -> Option<Shown> {
        if !self.is_keychain() {
            return None;
        }
        let rolled_starts = rolled.iter().map(|puzzle| puzzle.proved.puzzle().start.clone());
        let printed: FxHashSet<_> = self.gaps().chain(rolled_starts).collect();
        let likenesses = printed.iter().map(|lamps| self.likeness(lamps)).collect();
        let secrets = self.secrets();
        let best = lessons(self.board()).filter(|passes| begins_at_the_top(passes));
        let unlike =
            best.chain(lessons(self.board())).filter(|passes| self.is_unlike(passes, &printed, &likenesses));
        let proved = unlike.filter_map(|passes| self.prove(Puzzle::to_dark(passes[0].before.on().clone())));
        proved.map(|proved| self.show(Role::of(Purpose::Chase), proved)).find(|shown| shown.spares(&secrets))
    }

    /// Whether no position on the way is a printed puzzle, and neither the pattern nor its key
    /// resembles one. The key counts because, on this wiring, a key's own key is the pattern.
    fn is_unlike(
        &self,
        passes: &[Pass],
        printed: &FxHashSet<Lights>,
        likenesses: &FxHashSet<Likeness>,
    ) -> bool {
        passes.iter().all(|pass| !printed.contains(&pass.before))
            && !likenesses.contains(&self.likeness(&passes[0].before))
            && !likenesses.contains(&self.likeness(&Lights::only(key(passes))))
    }
}

/// Every short chase that uses each step of the method and wastes some presses.
fn lessons(board: &Board) -> impl Iterator<Item = Vec<Pass>> {
    let patterns = (1..PATTERNS).map(|number| LampSet::from_word(number * STRIDE % PATTERNS));
    patterns.filter_map(|start| chase::chase(board, &start)).filter(|passes| teaches(passes))
}

fn teaches(passes: &[Pass]) -> bool {
    PASSES.contains(&passes.len())
        && (0..ROWS).all(|row| passes.iter().any(|pass| pass.row == row))
        && chase::tally(passes).contains(&2)
        && key(passes).count() <= LONGEST_KEY
}

/// The printed steps go down from the top, so the best example does too.
fn begins_at_the_top(passes: &[Pass]) -> bool {
    passes[0].row == 0 && passes[1].row == 1
}

/// The lamps that are pressed an odd number of times.
fn key(passes: &[Pass]) -> LampSet {
    let tally = chase::tally(passes);
    LampSet::of(LAMPS, (0..LAMPS).filter(|&lamp| tally[lamp] % 2 == 1))
}
