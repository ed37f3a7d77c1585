//! The cards that printed solutions must keep clear of.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::runs::{Exposure, LEAST_SECRET_PAR, Scope};
use super::secrets::Secrets;
use crate::draft::Face;
use crate::solve::Solver;

/// The cards that printed solutions must keep clear of. They need not be free of errors, since a published
/// edition may have some.
pub struct Deck<'a> {
    /// The solver of the first card's board.
    pub solver: &'a Solver,
    pub cards: Vec<Keyed<'a>>,
    /// The cards of the editions that it avoids, and of the other sets of its class. Their positions follow those of its own.
    pub avoided: &'a [Face],
    pub scope: Scope,
}

/// A card with the key that would be printed for it, if it has one.
#[derive(Clone, Copy)]
pub struct Keyed<'a> {
    pub face: &'a Face,
    pub key: Option<&'a [usize]>,
}

/// A scored card that a practice card's steps solve. Cards are given by position.
pub struct GivenAway {
    pub card: usize,
    pub practice: usize,
}

/// Whether a card has no secret, as far as that shows without a proof.
fn takes_one_press(face: &Face) -> bool {
    (0..face.board.switches().len()).any(|switch| face.puzzle.replay(&face.board, &[switch]).is_ok())
}

impl<'a> Deck<'a> {
    /// Some cards, which avoid no others.
    pub fn new(solver: &'a Solver, cards: impl Iterator<Item = Keyed<'a>>) -> Self {
        Self { solver, cards: cards.collect(), avoided: &[], scope: Scope::Anywhere }
    }

    /// The scored cards that have something to hide.
    pub fn secrets(&self) -> Secrets<'a> {
        let own = self
            .cards
            .iter()
            .map(|card| (card.face, card.key.is_some_and(|key| key.len() < LEAST_SECRET_PAR)));
        let avoided = self.avoided.iter().map(|face| (face, takes_one_press(face)));
        let secret =
            own.chain(avoided).enumerate().filter(|(_, (face, is_obvious))| !face.practice && !is_obvious);
        Secrets::new(secret.map(|(position, (face, _))| (&face.board, (position, &face.puzzle))), self.scope)
    }

    /// The practice cards that have a key, by position.
    pub fn practice_keys(&self) -> Vec<(usize, &[usize])> {
        let practice = self.cards.iter().enumerate().filter(|(_, card)| card.face.practice);
        practice.filter_map(|(position, card)| Some((position, card.key?))).collect()
    }

    /// Each scored card that a practice card gives away, once and in order.
    pub fn given_away(&self) -> Vec<GivenAway> {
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
            for card in secrets.solved_by(&Exposure::steps(board, key)) {
                first_spoiler.entry(card).or_insert(practice);
            }
        }
        first_spoiler.into_iter().map(|(card, practice)| GivenAway { card, practice }).collect()
    }

    /// The positions of the practice cards that may be shown solved, since they give no card away.
    pub fn harmless_practice(&self) -> Vec<usize> {
        let practice_keys = self.practice_keys();
        if practice_keys.is_empty() {
            return Vec::new();
        }
        let secrets = self.secrets();
        let harmless = practice_keys.into_iter().filter(|(position, key)| {
            secrets.withstand(&Exposure::steps(&self.cards[*position].face.board, key))
        });
        harmless.map(|(position, _)| position).collect()
    }
}
