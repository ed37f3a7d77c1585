//! What a reader can take from printed presses.
//!
//! Any run of an example's presses solves some puzzle too. Where the lamps are pictured before and after it, a
//! reader can make that run anywhere on any board with the same rule, and will know the whole example in a mirror.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::draft::Purpose;
use crate::puzzle::{Board, Copier, IndexSet, Lights, Puzzle};
use crate::solve::chase::{self, Pass};

/// A card of PAR 1 has no secret: the switch reference shows its key.
pub const LEAST_SECRET_PAR: usize = 2;

/// The search for a legal order is complete for runs of up to 16 presses, which have this many subsets.
const MOST_SUBSETS: usize = 1 << 16;

/// What a printed solution shows to a reader.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Exposure {
    /// The board that it is shown on.
    pub board: Arc<Board>,
    /// Its presses, in order.
    pub presses: Vec<usize>,
    /// After how many presses the lamps are pictured, in rising order. It is empty for a bare answer.
    pictures: Vec<usize>,
}

impl Exposure {
    /// An example, press by press.
    pub fn steps(board: &Arc<Board>, presses: &[usize]) -> Self {
        Self { pictures: (0..=presses.len()).collect(), ..Self::answer(board, presses) }
    }

    /// All that some presses show if they are printed for a purpose.
    pub fn all(purpose: Purpose, board: &Arc<Board>, puzzle: &Puzzle, presses: &[usize]) -> Vec<Self> {
        match purpose {
            Purpose::Example | Purpose::Lesson => vec![Self::steps(board, presses)],
            Purpose::Rolled => vec![Self::answer(board, presses)],
            Purpose::Chase => {
                let passes =
                    chase::chase(board, puzzle.start.on()).filter(|passes| chase::presses(passes) == presses);
                let chase = passes.map_or(Self::steps(board, presses), |passes| Self::chase(board, &passes));
                // The page ends with the key that is left of the presses.
                vec![Self::answer(board, &board.without_rounds(presses)), chase]
            }
        }
    }

    /// Light chasing, row by row.
    pub fn chase(board: &Arc<Board>, passes: &[Pass]) -> Self {
        let pictures = (0..=passes.len()).map(|done| chase::presses(&passes[..done]).len()).collect();
        Self { pictures, ..Self::answer(board, &chase::presses(passes)) }
    }

    /// Presses that are shown only all together.
    pub fn answer(board: &Arc<Board>, presses: &[usize]) -> Self {
        Self { board: board.clone(), presses: presses.into(), pictures: Vec::new() }
    }
}

/// Where printed presses are taken to count.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// On any board, and anywhere on it.
    Anywhere,
    /// By name alone, on boards of one outline. The examples of a record without `[[shown]]` may have been
    /// chosen so.
    SameOutline,
    /// As `Anywhere`, and by name on every board, as when an edition's one board has changed since.
    EveryBoard,
}

/// Takes some presses on a board, and the gap that they close.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&[usize], &Lights);

/// A board on which a reader tries what is printed.
pub(super) struct Trial<'a> {
    pub board: &'a Board,
    copier: Copier<'a>,
}

impl<'a> Trial<'a> {
    pub fn on(board: &'a Board) -> Self {
        Self { board, copier: Copier::onto(board) }
    }

    /// Visits all that a printed solution solves here. Some of it comes more than once.
    pub fn visit(&self, shown: &Exposure, scope: Scope, visit: Visitor) {
        let Exposure { board: shown_on, presses, pictures } = shown;
        if pictures.is_empty() {
            return self.visit_runs(
                &self.by_name(shown_on, presses, scope),
                |length| length == presses.len(),
                visit,
            );
        }
        for first in 0..presses.len() {
            let is_worth_hiding = |length| length >= LEAST_SECRET_PAR || length == presses.len();
            self.visit_runs(&self.by_name(shown_on, &presses[first..], scope), is_worth_hiding, visit);
        }
        if scope != Scope::SameOutline && presses.len() >= LEAST_SECRET_PAR {
            self.visit_shifted(shown, visit);
            self.visit_turned(shown, visit);
        }
    }

    fn visit_shifted(&self, Exposure { board: shown_on, presses, pictures }: &Exposure, visit: Visitor) {
        for &first in pictures.iter().filter(|&&first| first + LEAST_SECRET_PAR <= presses.len()) {
            let is_pictured =
                |length| length >= LEAST_SECRET_PAR && pictures.binary_search(&(first + length)).is_ok();
            for copy in self.copier.shifted(shown_on, &presses[first..]) {
                self.visit_runs(&copy, is_pictured, visit);
            }
        }
    }

    /// A turned copy gives a card away only by its picture, so no edge may cut that otherwise.
    fn visit_turned(&self, Exposure { board: shown_on, presses, .. }: &Exposure, visit: Visitor) {
        let changes = shown_on.effect(presses).count();
        for copy in self.copier.turned(shown_on, presses) {
            let effect = self.board.after(&self.board.dark(), &copy);
            if effect.on().count() == changes {
                visit(&copy, &effect);
            }
        }
    }

    fn by_name(&self, shown_on: &Board, presses: &[usize], scope: Scope) -> Vec<usize> {
        if scope == Scope::EveryBoard || self.board.is_kin_of(shown_on) {
            self.copier.by_name(shown_on, presses)
        } else if scope == Scope::Anywhere {
            self.copier.by_name_and_effect(shown_on, presses)
        } else {
            Vec::new()
        }
    }

    /// Visits the runs that begin some presses, and whose lengths are wanted.
    fn visit_runs(&self, presses: &[usize], is_wanted: impl Fn(usize) -> bool, visit: Visitor) {
        let mut effect = self.board.dark();
        for (length, &switch) in (1..).zip(presses) {
            self.board.press(&mut effect, switch);
            if is_wanted(length) {
                visit(&presses[..length], &effect);
            }
        }
    }
}

/// Whether the puzzle's rules allow all these presses in some order. A reader who has the right
/// presses will soon find that order. A search that grows too large ends in yes, the safe answer.
pub fn has_legal_order(board: &Board, puzzle: &Puzzle, presses: &[usize]) -> bool {
    if !puzzle.rule.is_ordered() {
        return true;
    }
    let mut seen = FxHashSet::default();
    let mut open = vec![(IndexSet::none(presses.len()), puzzle.start.clone())];
    while let Some((made, lamps)) = open.pop() {
        if made.count() == presses.len() || seen.len() > MOST_SUBSETS {
            return true;
        }
        for (index, &switch) in presses.iter().enumerate() {
            if made.has(index) || !puzzle.allows(board, &lamps, made.count(), switch) {
                continue;
            }
            let mut next = made.clone();
            next.flip(index);
            if seen.insert(next.clone()) {
                open.push((next, board.after(&lamps, &[switch])));
            }
        }
    }
    false
}
