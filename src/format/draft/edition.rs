//! An edition as someone wrote it.

use super::card::DraftCard;
use super::game::Game;
use super::unread::NumberColumn;
use crate::error::Place;

/// The cards in a game, unless an edition says otherwise or has fewer.
const USUAL_GAME_SIZE: usize = 3;

/// An edition as someone wrote it: every PAR and key in it is only a claim.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(crate) game: Game,
    pub(crate) cards: Vec<DraftCard>,
    /// The columns of numbers in its spreadsheet that were not read.
    pub(crate) unread_numbers: Vec<NumberColumn>,
}

impl Draft {
    pub(crate) fn new(game: Game, cards: Vec<DraftCard>) -> Self {
        Self { game, cards, unread_numbers: Vec::new() }
    }

    /// Whether its cards stand in a spreadsheet.
    pub(crate) fn has_spreadsheet(&self) -> bool {
        self.cards.first().is_some_and(|card| matches!(card.place, Place::Cell(..)))
    }

    /// The cards in a game: as stated, or else three, or fewer if the edition has fewer.
    pub(crate) fn game_size(&self) -> usize {
        self.game.cards_per_game.unwrap_or_else(|| self.scored().clamp(1, USUAL_GAME_SIZE))
    }

    pub(crate) fn scored(&self) -> usize {
        self.cards.iter().filter(|card| !card.face.practice).count()
    }
}
