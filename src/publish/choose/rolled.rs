//! A booklet's ready-rolled puzzles.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::draft::{Purpose, Role, rolled_ids};
use crate::puzzle::Puzzle;
use crate::verify::leaks::{Deck, Exposure};
use crate::verify::{Proved, Shown};

/// They fill one small page, three by three.
pub const ROLLED_COUNT: usize = 9;
/// Any number would do. It is fixed, so that an edition always gets the same puzzles.
const SEED: u64 = 2;
/// A small board can run out of new likenesses, so the rolling stops here.
const MOST_ROLLS: usize = 20 * ROLLED_COUNT;
/// On a board where one proof can take more steps than this, a random pattern could end unproven.
const MOST_STEPS: u64 = 1 << 26;

impl Deck<'_> {
    /// Random patterns with their minima, unlike any card and unlike each other.
    pub fn rolled(&self) -> Vec<Shown> {
        let ids = rolled_ids(|id| self.cards.iter().any(|card| card.face.id == *id));
        let show = |(id, proved)| self.show(Role { id: Some(id), ..Role::of(Purpose::Rolled) }, proved);
        ids.zip(self.roll()).map(show).collect()
    }

    fn roll(&self) -> Vec<Proved> {
        if self.solver.full_cost() > MOST_STEPS {
            return Vec::new();
        }
        let board = self.board();
        let mut taken = self.likenesses();
        taken.insert(self.likeness(&board.no_lamps()));
        // The invented example counts even where the rules show a practice card in its place.
        if let Some(example) = self.invented_example() {
            taken.insert(self.likeness(&example.proved.puzzle().difference()));
        }
        let secrets = self.secrets();
        let is_harmless = |proved: &Proved| secrets.withstand(&Exposure::answer(board, proved.key()));
        let mut coin = ChaCha8Rng::seed_from_u64(SEED);
        let mut rolled = Vec::new();
        for _ in 0..MOST_ROLLS {
            let presses: Vec<_> = (0..board.switches().len()).filter(|_| coin.random()).collect();
            let lamps = board.effect(&presses);
            if taken.insert(self.likeness(&lamps)) {
                rolled.extend(self.prove(Puzzle::to_dark(lamps)).filter(is_harmless));
            }
            if rolled.len() == ROLLED_COUNT {
                break;
            }
        }
        rolled
    }
}
