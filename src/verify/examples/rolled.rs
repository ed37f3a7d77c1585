//! A booklet's ready-rolled puzzles.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::deck::Deck;
use crate::puzzle::Puzzle;
use crate::value::CardId;
use crate::verify::proved::Proved;

/// They fill one small page, three by three.
const COUNT: usize = 9;
/// Any number would have done, but printed booklets depend on this one.
const SEED: u64 = 2;
/// A small board can run out of new likenesses, so the rolling stops here.
const MOST_ROLLS: usize = 20 * COUNT;
/// On a board where one proof can take more steps than this, a random pattern could end unproven.
const MOST_STEPS: u64 = 1 << 26;

/// A random pattern, with the id that it is printed under.
pub struct Rolled {
    /// `R01` and so on, less the ids of cards.
    pub id: String,
    /// The pattern and its minimum.
    pub proved: Proved,
}

impl Deck<'_> {
    /// Random patterns with their minima, unlike any card and unlike each other.
    pub fn rolled(&self) -> Vec<Rolled> {
        let ids = (1..).map(|number| CardId::new(&format!("R{number:02}")));
        let free_ids = ids.filter(|id| !self.cards.iter().any(|card| card.face.id == *id));
        free_ids.zip(self.roll()).map(|(id, proved)| Rolled { id: id.to_string(), proved }).collect()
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
            taken.insert(self.likeness(&example.puzzle().difference()));
        }
        let mut coin = ChaCha8Rng::seed_from_u64(SEED);
        let mut rolled = Vec::new();
        for _ in 0..MOST_ROLLS {
            let presses: Vec<_> = (0..board.switches().len()).filter(|_| coin.random()).collect();
            let lamps = board.effect(&presses);
            if taken.insert(self.likeness(&lamps)) {
                rolled.extend(self.prove(Puzzle::to_dark(lamps)));
            }
            if rolled.len() == COUNT {
                break;
            }
        }
        rolled
    }
}
