//! Proved puzzles that are printed beside the cards: examples, and ready-rolled patterns. Each is
//! chosen so that it gives no card away, and none depends on which key a card states.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

use super::{Edition, Proved};
use crate::puzzle::symmetry::{Shape, shape};
use crate::puzzle::{Bits, Puzzle};
use crate::solve::chase::{self, Pass};

/// A pattern, chased to the dark board.
pub struct Chased {
    /// The pattern and its minimum.
    pub proved: Proved,
    /// The rows read, in order.
    pub passes: Vec<Pass>,
    /// How often each lamp was pressed.
    pub tally: [usize; 16],
}

fn to_dark(start: Bits) -> Puzzle {
    Puzzle { target: start.cleared(), start, lit_only: false }
}

impl Edition {
    fn prove(&self, puzzle: Puzzle) -> Option<Proved> {
        let outcome = self.solver.solve(&puzzle);
        Proved::new(self.board(), puzzle, outcome, None)
    }

    /// What a solved example must not resemble: any card's difference, in any position.
    fn shapes(&self, at_most: usize) -> FxHashSet<Shape> {
        let small = self
            .cards
            .iter()
            .map(|card| card.face.puzzle.difference())
            .filter(|lamps| lamps.count() <= at_most);
        small.map(|lamps| self.shape(&lamps)).collect()
    }

    fn shape(&self, lamps: &Bits) -> Shape {
        shape(self.board(), &to_dark(lamps.clone()))
    }

    /// An example for an edition without a practice card: two presses that overlap if possible, else
    /// one. `None` if every such puzzle is on a card.
    pub(crate) fn invented_example(&self) -> Option<Proved> {
        let board = self.board();
        let switches = board.switches().len();
        let widest = (0..switches).map(|switch| board.flips(switch).count()).max()?;
        let taken = self.shapes(2 * widest);
        let is_taken = |presses: &[usize]| taken.contains(&self.shape(&board.effect(presses)));
        // On a grid, begin in the middle, where a press shows its whole pattern.
        let middle =
            board.grid().map_or(0, |grid| (grid.rows - 1) / 2 * grid.columns + (grid.columns - 1) / 2);
        let near: Vec<_> = (0..switches.min(24)).map(|step| (middle + step) % switches).collect();
        let pairs = near.iter().flat_map(|&a| near.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
        let mut candidates: Vec<_> = pairs.chain(near.iter().map(|&a| vec![a])).collect();
        candidates.sort_by_key(
            |presses| !matches!(presses[..], [a, b] if board.flips(a).shared(board.flips(b)) > 0),
        );
        let lit_only = self.cards.iter().all(|card| card.face.puzzle.lit_only);
        let exact: FxHashSet<_> = self.cards.iter().map(|card| card.face.puzzle.difference()).collect();
        let prove = |presses: &Vec<usize>| {
            let target = if board.grid().is_some() {
                board.dark()
            } else {
                Bits::of(board.lamps(), (0..board.lamps()).step_by(2))
            };
            let proved = self.prove(Puzzle { start: &board.effect(presses) ^ &target, target, lit_only })?;
            // Each step of the example is the solution of a smaller puzzle too.
            let hidden = proved.key().iter().all(|&switch| !exact.contains(board.flips(switch)));
            (hidden && proved.par() == presses.len()).then_some(proved)
        };
        candidates.iter().filter(|presses| !is_taken(presses)).find_map(prove)
    }

    /// Random patterns with their minima, unlike any card and unlike each other.
    pub(crate) fn rolled(&self, count: usize) -> Vec<Proved> {
        let board = self.board();
        let (mut taken, mut rng) = (self.shapes(usize::MAX), ChaCha8Rng::seed_from_u64(2));
        taken.insert(self.shape(&board.dark()));
        taken.extend(self.invented_example().map(|example| self.shape(&example.puzzle().difference())));
        // Where a random pattern could be too hard to prove, none is offered.
        let tries = if self.solver.full_cost() <= 1 << 26 { 20 * count } else { 0 };
        let roll =
            |_| board.effect(&(0..board.switches().len()).filter(|_| rng.random()).collect::<Vec<_>>());
        let fresh = (0..tries).map(roll).filter(|lamps| taken.insert(self.shape(lamps)));
        fresh.filter_map(|lamps| self.prove(to_dark(lamps))).take(count).collect()
    }

    /// A short chase that uses every step of the method and wastes some presses. Neither its pattern
    /// nor its key resembles a card (on this wiring, a key's own key is the pattern), and no position
    /// on its way is one.
    pub(crate) fn chased(&self, rolled: &[Proved]) -> Option<Chased> {
        let board = self.board();
        let mut taken = board.is_keychain().then(|| self.shapes(usize::MAX))?;
        taken.extend(rolled.iter().map(|proved| self.shape(&proved.puzzle().start)));
        let printed = self.cards.iter().map(|card| &card.proved).chain(rolled);
        let exact: FxHashSet<_> = printed.map(|proved| proved.puzzle().difference()).collect();
        let is_fresh = |lamps: &Bits| !taken.contains(&self.shape(lamps));
        let chase = |(pattern, tidy): (u64, bool)| {
            // An odd multiplier visits every pattern, in an order that looks random.
            let start = Bits::from_word(pattern * 40_503 % (1 << 16));
            let passes = chase::chase(board, &start).filter(|passes| (5..=8).contains(&passes.len()))?;
            // Best is one that begins by going down from the top, as the printed steps do.
            if tidy && (passes[0].row, passes[1].row) != (0, 1) {
                return None;
            }
            let tally = chase::tally(&passes);
            let key = Bits::of(16, (0..16).filter(|&lamp| tally[lamp] % 2 == 1));
            let teaches = (0..4).all(|row| passes.iter().any(|pass| pass.row == row))
                && tally.contains(&2)
                && key.count() <= 7;
            let hidden = teaches
                && passes.iter().all(|pass| !exact.contains(&pass.before))
                && is_fresh(&start)
                && is_fresh(&key);
            hidden.then(|| self.prove(to_dark(start)))?.map(|proved| Chased { proved, passes, tally })
        };
        [true, false]
            .into_iter()
            .flat_map(|tidy| (1..1 << 16).map(move |pattern| (pattern, tidy)))
            .find_map(chase)
    }
}
