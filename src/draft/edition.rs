//! An edition as someone wrote it.

use std::sync::Arc;

use super::about::Text;
use super::card::{DraftCard, numbers};
use super::game::{Game, USUAL_EXTRA_PRESSES};
use super::shown::DraftShown;
use super::unread::NumberColumn;
use crate::puzzle::{Board, group_by_board};

/// The cards in a game, unless an edition says otherwise or has fewer.
const USUAL_GAME_SIZE: usize = 3;

/// An edition as someone wrote it: every PAR and key in it is only a claim.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(crate) game: Game,
    pub(crate) cards: Vec<DraftCard>,
    /// The solutions that it prints besides its cards' keys. If it does not say, they are chosen for it.
    pub(crate) shown: Option<Vec<DraftShown>>,
    /// Whether its cards stand in a spreadsheet or a level pack.
    pub(crate) has_table: bool,
    /// The columns of numbers in that that were not read.
    pub(crate) unread_numbers: Vec<NumberColumn>,
}

impl Draft {
    pub(crate) fn new(game: Game, cards: Vec<DraftCard>) -> Self {
        Self { game, cards, shown: None, has_table: false, unread_numbers: Vec::new() }
    }

    /// An edition of just some of its cards. Those alone would not answer its riddle, so it has none.
    pub(crate) fn part(&self, cards: Vec<DraftCard>) -> Self {
        let mut game = self.game.clone();
        game.about.texts.retain(|kind, _| ![Text::Riddle, Text::Spells].contains(kind));
        Self::new(game, cards)
    }

    /// The cards in a game: as stated, or else three, or fewer if the edition has fewer.
    pub(crate) fn game_size(&self) -> usize {
        self.game.cards_per_game.unwrap_or_else(|| self.scored().clamp(1, USUAL_GAME_SIZE))
    }

    /// The board of its first card. Examples are played on that.
    pub(crate) fn main_board(&self) -> &Arc<Board> {
        &self.cards[0].face.board
    }

    /// Whether all cards have one board.
    pub(crate) fn has_one_board(&self) -> bool {
        self.cards.iter().all(|card| card.face.board == *self.main_board())
    }

    /// Each board with the positions of its cards, in the order of their first cards.
    pub(crate) fn cards_by_board(&self) -> Vec<(&Arc<Board>, Vec<usize>)> {
        group_by_board(self.cards.iter().map(|card| &card.face.board).zip(0..))
    }

    /// What a worksheet or a book calls each card.
    pub(crate) fn numbers(&self) -> Vec<Option<usize>> {
        numbers(self.cards.iter().map(|card| &card.face))
    }

    /// What each card is called on its page: by its number, or else by its id.
    pub(crate) fn labels(&self) -> Vec<String> {
        let is_numbered = self.game.about.product.is_for_pencil();
        let label = |(card, number): (&DraftCard, Option<usize>)| match number {
            Some(number) if is_numbered => number.to_string(),
            _ => card.face.id.to_string(),
        };
        self.cards.iter().zip(self.numbers()).map(label).collect()
    }

    /// The presses past PAR that score unless the edition says otherwise: as many as one slip costs on the first
    /// card, where a switch comes full circle after a press for each state.
    pub(crate) fn usual_extra_presses(&self) -> usize {
        self.cards.first().map_or(USUAL_EXTRA_PRESSES, |card| card.face.board.states())
    }

    /// Its code in a class set. One that stands alone is the first of any that grows from it.
    pub(crate) fn set_code(&self) -> &str {
        self.game.about.text(Text::Set).unwrap_or("01")
    }

    pub(crate) fn scored(&self) -> usize {
        self.cards.iter().filter(|card| !card.face.practice).count()
    }
}
