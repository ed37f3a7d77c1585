//! A booklet's ready-rolled puzzles.

use std::iter::repeat_n;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use crate::draft::{Purpose, Role, rolled_ids};
use crate::puzzle::Puzzle;
use crate::verify::leaks::{Deck, Exposure};
use crate::verify::{Proved, Shown};

/// They fill one small page, three by three.
pub const ROLLED_COUNT: usize = 9;
/// Booklets that are in print have the puzzles that this seed rolls.
const COMMON_SEED: u64 = 2;
/// A small board can run out of new likenesses, so the rolling stops here.
const MOST_ROLLS: usize = 20 * ROLLED_COUNT;
/// Fewer presses than this make too few different patterns to fill the page.
const LEAST_TOP_PAR: usize = 3;
/// On a board where one proof can take more steps than this, a random pattern could end unproven.
const MOST_STEPS: u64 = 1 << 26;

/// How the puzzles are rolled.
#[derive(Clone, Copy, PartialEq)]
pub enum Dice {
    /// Alike for all booklets of a board, and at any PAR. A record that lists no puzzles may have been printed so.
    Common,
    /// From the booklet's first card, no harder than its hardest, and sorted by PAR.
    Own,
}

impl Deck<'_> {
    /// The dice of a booklet that is printed now. Pocket Lamps keeps its published puzzles, none of which is too
    /// hard for it.
    pub fn dice(&self) -> Dice {
        if self.is_keychain() && self.top_par() >= self.board().switches().len() {
            Dice::Common
        } else {
            Dice::Own
        }
    }

    /// Random patterns with their minima, unlike any card and unlike each other.
    pub fn rolled(&self, dice: Dice) -> Vec<Shown> {
        let ids = rolled_ids(|id| self.cards.iter().any(|card| card.face.id == *id));
        let show = |(id, proved)| self.show(Role { id: Some(id), ..Role::of(Purpose::Rolled) }, proved);
        let rolled = match dice {
            Dice::Common => self.roll(ChaCha8Rng::seed_from_u64(COMMON_SEED), usize::MAX),
            Dice::Own => self.roll_own(),
        };
        ids.zip(rolled).map(show).collect()
    }

    fn top_par(&self) -> usize {
        self.cards.iter().filter_map(|card| card.key).map(<[_]>::len).max().unwrap_or(0)
    }

    /// The seed follows from the first card alone, so that booklets differ, and a correction seldom changes it.
    fn roll_own(&self) -> Vec<Proved> {
        let lamps = self.board().describe(&self.cards[0].face.puzzle.gap(self.board()));
        let coin = ChaCha8Rng::from_seed(Sha256::digest(lamps).into());
        let mut rolled = self.roll(coin, self.top_par().max(LEAST_TOP_PAR));
        rolled.sort_by_key(Proved::par);
        rolled
    }

    /// A toss for each press that a switch can have. If that makes too many presses, only some of them are kept.
    fn toss(&self, coin: &mut ChaCha8Rng, most: usize) -> Vec<usize> {
        let each =
            (0..self.board().switches().len()).flat_map(|switch| repeat_n(switch, self.board().states() - 1));
        let mut presses: Vec<_> = each.filter(|_| coin.random()).collect();
        if presses.len() > most {
            presses.shuffle(coin);
            presses.truncate(most - coin.random_range(0..=most as u64 / 2) as usize);
        }
        presses
    }

    fn roll(&self, mut coin: ChaCha8Rng, most_presses: usize) -> Vec<Proved> {
        if self.solver.full_cost() > MOST_STEPS {
            return Vec::new();
        }
        let board = self.board();
        let mut taken = self.likenesses();
        taken.insert(self.likeness(&board.dark()));
        // The invented example counts even where the rules show a practice card in its place.
        if let Some(example) = self.invented_example() {
            taken.insert(self.likeness(&example.proved.puzzle().gap(board)));
        }
        let secrets = self.secrets();
        let is_harmless = |proved: &Proved| secrets.withstand(&Exposure::answer(board, proved.key()));
        let mut rolled = Vec::new();
        for _ in 0..MOST_ROLLS {
            let puzzle = Puzzle::darkened_by(board, &self.toss(&mut coin, most_presses));
            if taken.insert(self.likeness(&puzzle.gap(board))) {
                rolled.extend(self.prove(puzzle).filter(is_harmless));
            }
            if rolled.len() == ROLLED_COUNT {
                break;
            }
        }
        rolled
    }
}
