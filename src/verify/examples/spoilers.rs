//! Which cards some printed presses solve.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::deck::Deck;
use super::runs::{LEAST_SECRET_PAR, Scope, Shown, Trial, has_legal_order};
use crate::puzzle::{Board, LampSet, Puzzle, group_by_board};

/// Puzzles that nothing printed may solve, each under the position of its card.
pub struct Secrets<'a> {
    boards: Vec<OnBoard<'a>>,
    scope: Scope,
}

/// The secrets of one board.
struct OnBoard<'a> {
    trial: Trial<'a>,
    by_difference: FxHashMap<LampSet, Vec<(usize, &'a Puzzle)>>,
}

/// A scored card that a practice card's steps solve. Cards are given by position.
pub struct GivenAway {
    pub card: usize,
    pub practice: usize,
}

impl<'a> Secrets<'a> {
    pub fn new(cards: impl IntoIterator<Item = (&'a Arc<Board>, (usize, &'a Puzzle))>, scope: Scope) -> Self {
        let mut boards = Vec::new();
        for (board, puzzles) in group_by_board(cards) {
            let mut by_difference = FxHashMap::<_, Vec<_>>::default();
            for (card, puzzle) in puzzles {
                by_difference.entry(puzzle.difference()).or_default().push((card, puzzle));
            }
            boards.push(OnBoard { trial: Trial::on(board), by_difference });
        }
        Self { boards, scope }
    }

    /// Whether a printed solution solves none of the cards.
    pub fn withstand(&self, shown: &Shown) -> bool {
        self.solved_by(shown).is_empty()
    }

    /// The cards that it does solve. A card can come several times.
    pub fn solved_by(&self, shown: &Shown) -> Vec<usize> {
        let mut cards = Vec::new();
        for OnBoard { trial, by_difference } in &self.boards {
            trial.visit(shown, self.scope, &mut |presses, effect| {
                let alike = by_difference.get(effect).into_iter().flatten();
                let solved = alike.filter(|(_, puzzle)| has_legal_order(trial.board, puzzle, presses));
                cards.extend(solved.map(|(card, _)| *card));
            });
        }
        cards
    }
}

impl Deck<'_> {
    /// The scored cards that have something to hide.
    pub(super) fn secrets(&self) -> Secrets<'_> {
        let secret = self.cards.iter().enumerate().filter(|(_, card)| {
            !card.face.practice && card.key.is_none_or(|key| key.len() >= LEAST_SECRET_PAR)
        });
        let puzzles = secret.map(|(position, card)| (&card.face.board, (position, &card.face.puzzle)));
        Secrets::new(puzzles, self.scope)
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
            for card in secrets.solved_by(&Shown::steps(board, key)) {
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
            secrets.withstand(&Shown::steps(&self.cards[*position].face.board, key))
        });
        harmless.map(|(position, _)| position).collect()
    }
}
