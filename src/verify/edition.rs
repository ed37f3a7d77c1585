//! A proved edition.

use std::ops::Range;
use std::sync::Arc;

use super::claims;
use super::examples::{Deck, Keyed, Lesson, Scope};
use super::finding::Finding;
use super::proved::Proved;
use super::report::Report;
use crate::draft::{About, Claimed, Draft, DraftCard, Face, Game, Restyling, Text};
use crate::error::{Error, Place, Problem};
use crate::puzzle::Board;
use crate::settings::print::Print;
use crate::solve::{Outcome, Solver};
use crate::value::CardId;

/// An edition in which every card has a proved minimum and a key that was replayed.
/// Only [`Report::into_edition`] makes one.
pub struct Edition {
    pub(super) game: Game,
    pub(super) game_size: usize,
    /// The solver of the first card's board.
    pub(super) main_solver: Arc<Solver>,
    pub(super) cards: Vec<Card>,
}

/// A card of a proved edition.
#[derive(Clone, Debug)]
pub struct Card {
    pub(crate) face: Face,
    /// The code of the class set that it belongs to.
    pub(crate) set: Option<String>,
    /// What a worksheet or a book calls it, unless it is for practice.
    pub(crate) number: Option<usize>,
    pub(crate) proved: Proved,
}

impl Report {
    /// The proved edition, or the errors that stand in its way.
    pub fn into_edition(self) -> Result<Edition, Error> {
        if self.is_ok() {
            return Ok(Edition::new(self.draft, self.main_solver, self.outcomes));
        }
        Err(Error::refusal(self.errors().map(Finding::to_problem)))
    }
}

impl Card {
    /// The card's id.
    pub fn id(&self) -> &str {
        &self.face.id
    }

    /// The proved minimum number of presses.
    pub fn par(&self) -> usize {
        self.proved.par()
    }
}

impl Edition {
    pub(super) fn new(draft: Draft, main_solver: Arc<Solver>, outcomes: Vec<Outcome>) -> Self {
        let (game_size, set) = (draft.game_size(), draft.game.about.text(Text::Set).map(String::from));
        let numbers = draft.numbers();
        let mut cards = Vec::with_capacity(numbers.len());
        for ((card, outcome), number) in draft.cards.into_iter().zip(outcomes).zip(numbers) {
            let proved = Proved::new(&card.face.board, card.face.puzzle.clone(), outcome, card.key)
                .expect("a card without errors is solved");
            cards.push(Card { face: card.face, set: set.clone(), number, proved });
        }
        Self { game: draft.game, game_size, main_solver, cards }
    }

    /// The name of the game.
    pub fn title(&self) -> &str {
        &self.game.about.title
    }

    /// The cards, in the order written.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The switches of a card's key, in order, or `None` if no card has this id.
    pub fn key(&self, id: &str) -> Option<Vec<&str>> {
        self.card(id).map(|card| card.proved.board().names(card.proved.key()))
    }

    pub(crate) fn card(&self, id: &str) -> Option<&Card> {
        let id = CardId::new(id);
        self.cards.iter().find(|card| card.face.id == id)
    }

    /// The cards, for choosing what is printed beside them.
    pub(crate) fn deck(&self) -> Deck<'_> {
        let cards = self.cards.iter().map(|card| Keyed { face: &card.face, key: Some(card.proved.key()) });
        Deck { solver: &self.main_solver, cards: cards.collect(), scope: Scope::Anywhere }
    }

    /// The practice cards that the rules show solved: those whose steps give no scored card away.
    pub(crate) fn shown_practice(&self) -> Vec<&Card> {
        self.deck().harmless_practice().into_iter().map(|position| &self.cards[position]).collect()
    }

    /// The positions of the cards of each class set.
    pub(crate) fn sets(&self) -> Vec<Range<usize>> {
        let mut sets: Vec<Range<usize>> = Vec::new();
        for cards in self.cards.chunk_by(|a, b| a.set == b.set) {
            let start = sets.last().map_or(0, |last| last.end);
            sets.push(start..start + cards.len());
        }
        sets
    }

    /// The lessons of a worksheet or a book.
    pub(crate) fn lessons(&self) -> Vec<Lesson> {
        self.deck().lessons(self.about().layout, &self.sets())
    }

    /// The cards that a practice card gives away, for an edition that was put together and not read.
    pub(crate) fn given_away(&self) -> Vec<Finding> {
        let place = Place::Named(self.name().into());
        let mut findings = Vec::new();
        for spoiled in self.deck().given_away() {
            findings.push(claims::given_away(
                self.cards[spoiled.card].id(),
                &place,
                self.cards[spoiled.practice].id(),
            ));
        }
        findings
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn name(&self) -> &str {
        &self.game.name
    }

    pub(crate) fn place(&self) -> &Place {
        &self.game.place
    }

    pub(crate) fn about(&self) -> &About {
        &self.game.about
    }

    /// The board of the first card. Examples are played on that.
    pub(crate) fn main_board(&self) -> &Arc<Board> {
        self.main_solver.board()
    }

    pub(crate) fn main_solver(&self) -> &Solver {
        &self.main_solver
    }

    pub(crate) fn settings(&self) -> &Print {
        &self.game.print
    }

    pub(crate) fn extra_presses(&self) -> usize {
        self.game.extra_presses
    }

    pub(crate) fn game_size(&self) -> usize {
        self.game_size
    }

    /// The same cards in another theme or language. No proof depends on those.
    pub(crate) fn restyled(&self, restyling: &Restyling) -> Result<Self, Problem> {
        let mut game = self.game.clone();
        restyling.apply(&mut game.about)?;
        Ok(Self {
            game,
            game_size: self.game_size,
            main_solver: self.main_solver.clone(),
            cards: self.cards.clone(),
        })
    }

    /// The edition as published, with every PAR and key spelled out.
    pub(crate) fn frozen(&self) -> Draft {
        let spell_out = |Card { face, proved, .. }: &Card| DraftCard {
            face: face.clone(),
            par: Some(Claimed(proved.par())),
            key: Some(proved.key().to_vec()),
            place: self.game.place.clone(),
        };
        Draft::new(self.game.clone(), self.cards.iter().map(spell_out).collect())
    }
}
