//! A puzzle that is proved to have no solution.

use crate::draft::Face;
use crate::puzzle::Lights;
use crate::solve::Obstacle;

/// What stands in the way of a card that is meant to be impossible.
#[derive(Clone, Debug)]
pub struct Refuted(Obstacle);

impl Refuted {
    /// The last gate before print: a count that the key asks a teacher to follow is made again here.
    pub(super) fn recounted(Face { board, puzzle, .. }: &Face, obstacle: Obstacle) -> Self {
        let modulus = match obstacle {
            Obstacle::Parity(_) => 2,
            Obstacle::Remainder { modulus, .. } => modulus,
            _ => return Self(obstacle),
        };
        let remainder = |lights: &Lights| obstacle.sum(lights) % modulus;
        let is_kept = |switch| remainder(&board.after(&board.dark(), &[switch])) == 0;
        let differs = remainder(&puzzle.start) != remainder(&puzzle.target);
        assert!(differs && (0..board.switches().len()).all(is_kept), "a false proof passed");
        Self(obstacle)
    }

    /// Why no presses solve it.
    pub fn obstacle(&self) -> &Obstacle {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::draft;

    /// With three states, each press on this row adds 1 to both lamps.
    fn recount(weights: [u8; 2]) {
        let draft = draft("board = { rows = 1, columns = 2, states = 3 }\n[[card]]\nid = 'A'\nstart = '10'");
        let face = &draft.cards[0].face;
        Refuted::recounted(face, Obstacle::Remainder { weights: Lights::of(&weights), modulus: 3 });
    }

    #[test]
    fn only_a_sum_that_every_press_keeps_is_a_proof() {
        let passes = |weights| std::panic::catch_unwind(|| recount(weights)).is_ok();
        assert_eq!([[1, 2], [1, 1], [0, 0]].map(passes), [true, false, false]);
    }
}
