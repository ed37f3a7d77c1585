//! A proved edition with the look that it is printed in. Every view is made from one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::course::Course;
use super::rule::RuleView;
use crate::art::Gallery;
use crate::draft::About;
use crate::draft::look::Colour;
use crate::publish::{PrintedCard, Publication};
use crate::puzzle::{Board, CheckCodes, Puzzle, group_by_board};
use crate::reason::{Grade, grade};
use crate::settings::print::{Answers, Print};

/// The blank that stands for an edition's rules with an order, in any word.
const RULES: &str = "{rules}";
/// The marks of difficulty that a card can have.
const LEVELS: usize = 3;

/// A board that cards refer to, before their own holes, jams and switch cells. A press works otherwise on a
/// switchboard, so a board that is used in both ways counts twice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Base<'a> {
    pub board: &'a Board,
    pub is_switchboard: bool,
}

impl<'a> Base<'a> {
    pub fn of(card: &'a PrintedCard) -> Self {
        Self { board: &card.face.base.board, is_switchboard: card.face.board.is_switchboard() }
    }
}

/// An edition, with what all its views need to know.
pub struct Printing<'a> {
    pub publication: &'a Publication,
    pub gallery: &'a Gallery,
    pub(super) settings: &'a Print,
    /// In the order of their first cards.
    pub(super) bases: Vec<Base<'a>>,
    base_numbers: FxHashMap<Base<'a>, usize>,
    /// What depends on a card's board alone.
    boards: FxHashMap<&'a Board, (CheckCodes, Option<Grade>)>,
    courses: FxHashMap<&'a Board, Course>,
    /// The different PARs of the scored cards, in rising order.
    pub(super) pars: Vec<usize>,
    /// Those among which a PAR is ranked: where lessons teach the grades, just those of cards without one.
    ranked_pars: Vec<usize>,
    /// Whether the players are told no PAR.
    pub hides_pars: bool,
    /// Whether every scored card has a logic grade, and not all have the same.
    pub(super) has_a_ladder_of_grades: bool,
}

impl<'a> Printing<'a> {
    pub fn new(publication: &'a Publication, settings: &'a Print, gallery: &'a Gallery) -> Self {
        let cards = publication.cards();
        let scored = cards.iter().filter(|card| !card.face.practice);
        let limit = publication.main_solver().limit();
        let mut seen = FxHashSet::default();
        let bases: Vec<_> = cards.iter().map(Base::of).filter(|base| seen.insert(*base)).collect();
        let boards = distinct(cards.iter().map(|card| &card.face.board)).into_par_iter();
        let drawn = boards
            .clone()
            .filter(|board| board.is_switchboard() && publication.about().product.is_for_pencil());
        let mut printing = Self {
            courses: drawn.map(|board| (board, Course::of(board, limit))).collect(),
            publication,
            gallery,
            settings,
            base_numbers: bases.iter().copied().zip(0..).collect(),
            bases,
            boards: boards.map(|board| (board, (CheckCodes::new(board), grade(board, limit)))).collect(),
            pars: Vec::from_iter(scored.clone().filter_map(PrintedCard::par).collect::<BTreeSet<_>>()),
            ranked_pars: Vec::new(),
            hides_pars: publication.hides_pars(settings),
            has_a_ladder_of_grades: false,
        };
        let ranked =
            scored.clone().filter(|card| !printing.is_for_pencil() || printing.grade(card).is_none());
        printing.ranked_pars = Vec::from_iter(ranked.filter_map(PrintedCard::par).collect::<BTreeSet<_>>());
        let grades: BTreeSet<_> = scored.map(|card| printing.grade(card)).collect();
        printing.has_a_ladder_of_grades = grades.len() > 1 && !grades.contains(&None);
        printing
    }

    pub(super) fn about(&self) -> &'a About {
        self.publication.about()
    }

    pub(super) fn is_for_pencil(&self) -> bool {
        self.about().product.is_for_pencil()
    }

    /// The words of its pages, perhaps in a further variant.
    pub(super) fn words(&self, variant: Option<&str>) -> BTreeMap<String, String> {
        let is_a_series = self.about().product.is_handout() && self.settings.answers == Answers::Next;
        let has_more_states = self.bases.iter().any(|base| base.board.has_more_states());
        let variants = [
            has_more_states.then_some("states"),
            self.hides_pars.then_some("nopar"),
            (has_more_states && self.hides_pars).then_some("states-nopar"),
            is_a_series.then_some("series"),
            variant,
        ];
        let mut words = self.about().all_words(&Vec::from_iter(variants.into_iter().flatten()));
        let rules = self.ordered_rules(&words);
        words
            .values_mut()
            .filter(|text| text.contains(RULES))
            .for_each(|text| *text = text.replace(RULES, &rules));
        words
    }

    /// What its rules with an order are called. If it has none, some pages still speak of LIT ONLY.
    fn ordered_rules(&self, words: &BTreeMap<String, String>) -> String {
        let marks = RuleView::ordered(self.publication.cards()).into_iter().filter_map(|rule| rule.mark);
        match Vec::from_iter(marks.map(|mark| &words[mark]))[..] {
            [] => words["restricted"].clone(),
            [only] => only.clone(),
            [first, .., last] => words["list-last"].replace("{list}", first).replace("{last}", last),
        }
    }

    /// One of the author's colours, as it is printed.
    pub(super) fn colour(&self, colour: Colour) -> String {
        if self.settings.mono { Colour::BLACK } else { colour.printable() }.to_string()
    }

    /// The position of a card's board among the bases.
    pub(super) fn base_of(&self, card: &PrintedCard) -> usize {
        self.base_numbers[&Base::of(card)]
    }

    /// The check code of a puzzle on some card's board.
    pub(super) fn code(&self, board: &Board, puzzle: &Puzzle) -> String {
        self.boards[board].0.of(puzzle)
    }

    /// A card's check code at full length.
    pub(super) fn long_code(&self, card: &PrintedCard) -> String {
        self.boards[&*card.face.board].0.long(&card.face.puzzle)
    }

    /// How its solve goes, if it is a switchboard for a pencil.
    pub(super) fn course(&self, card: &PrintedCard) -> Option<Course> {
        self.courses.get(&*card.face.board).cloned()
    }

    pub(super) fn grade(&self, card: &PrintedCard) -> Option<Grade> {
        self.boards[&*card.face.board].1.filter(|_| !card.face.puzzle.rule.is_ordered())
    }

    /// A card's mark of difficulty, from 1. It follows from the boards and the PARs, so it tells
    /// nothing of a key.
    pub(super) fn level(&self, card: &PrintedCard) -> Option<usize> {
        if card.face.practice {
            return None;
        }
        // Lessons teach the grades, so there a grade is always the mark, and every puzzle has one.
        if self.has_a_ladder_of_grades || self.is_for_pencil() && self.grade(card).is_some() {
            return self.grade(card);
        }
        if self.hides_pars {
            return None;
        }
        if self.ranked_pars.len() == 1 {
            return self.is_for_pencil().then_some(LEVELS.div_ceil(2));
        }
        let rank = self.ranked_pars.binary_search(&card.par()?).ok()?;
        Some(rank * LEVELS / self.ranked_pars.len() + 1)
    }
}

fn distinct<'a>(boards: impl Iterator<Item = &'a Arc<Board>>) -> Vec<&'a Board> {
    group_by_board(boards.map(|board| (board, ()))).into_iter().map(|(board, _)| &**board).collect()
}
