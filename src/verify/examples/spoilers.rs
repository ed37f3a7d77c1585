//! Which cards some printed presses solve.
//!
//! An example shows the lamps after each press, so any run of its presses is a solved puzzle too.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::deck::Deck;
use crate::puzzle::{Board, IndexSet, LampSet, Puzzle, group_by_board};

/// A card of PAR 1 has no secret: the switch reference shows its key.
pub const LEAST_SECRET_PAR: usize = 2;

/// The search for a legal order is complete for runs of up to 16 presses, which have this many subsets.
const MOST_SUBSETS: usize = 1 << 16;

/// Puzzles that nothing printed may solve, each under the position of its card.
///
/// Presses count by name on every board that a reader would take for the one that they are shown on.
pub struct Secrets<'a> {
    boards: Vec<OnBoard<'a>>,
    /// Whether they count on all other boards too, as when an edition's one board has changed since.
    pub on_any_board: bool,
}

/// The secrets of one board.
struct OnBoard<'a> {
    board: &'a Board,
    by_difference: FxHashMap<LampSet, Vec<(usize, &'a Puzzle)>>,
}

/// A scored card that a practice card's steps solve. Cards are given by position.
pub struct GivenAway {
    pub card: usize,
    pub practice: usize,
}

impl<'a> Secrets<'a> {
    pub fn new(cards: impl IntoIterator<Item = (&'a Arc<Board>, (usize, &'a Puzzle))>) -> Self {
        let mut boards = Vec::new();
        for (board, puzzles) in group_by_board(cards) {
            let mut by_difference = FxHashMap::<_, Vec<_>>::default();
            for (card, puzzle) in puzzles {
                by_difference.entry(puzzle.difference()).or_default().push((card, puzzle));
            }
            boards.push(OnBoard { board, by_difference });
        }
        Self { boards, on_any_board: false }
    }

    /// The cards that these presses solve, taken all together.
    pub fn solved_by(&self, shown_on: &Board, presses: &[usize]) -> Vec<usize> {
        let mut cards = Vec::new();
        for secrets in self.near(shown_on) {
            if let Some(presses) = secrets.follow(shown_on, presses).into_iter().collect::<Option<Vec<_>>>() {
                cards.extend(secrets.solved(&secrets.board.effect(&presses), &presses));
            }
        }
        cards
    }

    /// The cards that some run of these presses solves. A card comes once for each such run.
    pub fn solved_by_runs(&self, shown_on: &Board, presses: &[usize]) -> Vec<usize> {
        let mut cards = Vec::new();
        for secrets in self.near(shown_on) {
            for stretch in secrets.follow(shown_on, presses).split(Option::is_none) {
                cards.extend(secrets.solved_by_runs(&stretch.iter().flatten().copied().collect::<Vec<_>>()));
            }
        }
        cards
    }

    fn near(&self, shown_on: &Board) -> impl Iterator<Item = &OnBoard<'a>> {
        self.boards.iter().filter(move |secrets| self.on_any_board || secrets.board.is_kin_of(shown_on))
    }
}

impl OnBoard<'_> {
    /// Some presses of another board as presses of this one, each `None` if it can't be made here.
    fn follow(&self, shown_on: &Board, presses: &[usize]) -> Vec<Option<usize>> {
        let names = shown_on.names(presses).into_iter();
        names
            .map(|name| self.board.switch_named(name).filter(|&switch| !self.board.is_jammed(switch)))
            .collect()
    }

    fn solved_by_runs(&self, presses: &[usize]) -> Vec<usize> {
        let mut cards = Vec::new();
        for first in 0..presses.len() {
            let mut effect = self.board.no_lamps();
            for last in first..presses.len() {
                effect ^= self.board.flips(presses[last]);
                cards.extend(self.solved(&effect, &presses[first..=last]));
            }
        }
        cards
    }

    /// The cards that some presses solve, given the lamps that they change in all.
    fn solved(&self, effect: &LampSet, presses: &[usize]) -> Vec<usize> {
        let alike = self.by_difference.get(effect).into_iter().flatten();
        let solved = alike.filter(|(_, puzzle)| has_legal_order(self.board, puzzle, presses));
        solved.map(|(card, _)| *card).collect()
    }
}

/// Whether the puzzle's rules allow all these presses in some order. A reader who has the right
/// presses will soon find that order. A search that grows too large ends in yes, the safe answer.
pub(super) fn has_legal_order(board: &Board, puzzle: &Puzzle, presses: &[usize]) -> bool {
    if !puzzle.lit_only {
        return true;
    }
    let mut seen = FxHashSet::default();
    let mut open = vec![(IndexSet::none(presses.len()), puzzle.start.clone())];
    while let Some((made, lamps)) = open.pop() {
        if made.count() == presses.len() || seen.len() > MOST_SUBSETS {
            return true;
        }
        for (index, &switch) in presses.iter().enumerate() {
            if made.has(index) || !puzzle.allows(board, &lamps, switch) {
                continue;
            }
            let mut next = made.clone();
            next.flip(index);
            if seen.insert(next.clone()) {
                open.push((next, lamps.flipped(board.flips(switch))));
            }
        }
    }
    false
}

impl Deck<'_> {
    /// The scored cards that have something to hide.
    pub(super) fn secrets(&self) -> Secrets<'_> {
        let secret = self.cards.iter().enumerate().filter(|(_, card)| {
            !card.face.practice && card.key.is_none_or(|key| key.len() >= LEAST_SECRET_PAR)
        });
        Secrets::new(secret.map(|(position, card)| (&card.face.board, (position, &card.face.puzzle))))
    }

    /// The practice cards that have a key, by position.
    pub(in crate::verify) fn practice_keys(&self) -> Vec<(usize, &[usize])> {
        let practice = self.cards.iter().enumerate().filter(|(_, card)| card.face.practice);
        practice.filter_map(|(position, card)| Some((position, card.key?))).collect()
    }

    /// Each scored card that a practice card gives away, once and in order.
    pub(in crate::verify) fn given_away(&self) -> Vec<GivenAway> {
        let practice_keys = self.practice_keys();
        if practice_keys.is_empty() {
            return Vec::new();
        }
        let secrets = self.secrets();
        let mut first_spoiler = BTreeMap::new();
        let mut tried = FxHashSet::default();
        for (practice, key) in practice_keys {
            let board = &self.cards[practice].face.board;
            if !tried.insert((board, key)) {
                continue;
            }
            for card in secrets.solved_by_runs(board, key) {
                first_spoiler.entry(card).or_insert(practice);
            }
        }
        first_spoiler.into_iter().map(|(card, practice)| GivenAway { card, practice }).collect()
    }

    /// The positions of the practice cards that may be shown solved, since they give no card away.
    pub(in crate::verify) fn harmless_practice(&self) -> Vec<usize> {
        let secrets = self.secrets();
        let practice_keys = self.practice_keys().into_iter();
        let harmless = practice_keys.filter(|(position, key)| {
            secrets.solved_by_runs(&self.cards[*position].face.board, key).is_empty()
        });
        harmless.map(|(position, _)| position).collect()
    }
}
