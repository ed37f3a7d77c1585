//! What a worksheet or a book holds besides its puzzles.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;

use super::face::{Aim, common_aim, runs};
use super::lesson::LessonView;
use super::printing::Printing;
use super::prose::{self, Block};
use super::rule::RuleView;
use crate::draft::Text;
use crate::publish::{Lesson, PrintedCard};
use crate::puzzle::Rule;
use crate::reason::Grade;

/// Cards under one heading get a chapter for each board only if those have this many cards on average.
const LEAST_CHAPTER: usize = 4;

#[derive(Serialize)]
pub(super) struct PencilView {
    /// The chapters of a book, or the sets of some worksheets.
    pub chapters: Vec<Chapter>,
    lessons: Vec<LessonView>,
    /// The number of scored cards.
    puzzles: usize,
    /// The number and the PAR of each that has letters. A worksheet has its cards at hand, and needs none.
    lettered: Vec<[usize; 2]>,
    /// The check code of the first card, from which a book's ornaments follow.
    first_code: String,
    blurb: Option<Vec<Block>>,
    /// Whether a book has its answers at the back.
    has_answers: bool,
}

/// What the page that opens a chapter says of all its cards.
#[derive(Serialize)]
pub(super) struct Chapter {
    pub count: usize,
    /// The first and the last number of its puzzles, unless all are for practice.
    numbers: Option<[usize; 2]>,
    /// Positions among the view's boards.
    boards: BTreeSet<usize>,
    /// Positions among the lessons.
    lessons: Vec<usize>,
    levels: BTreeSet<usize>,
    /// The highest logic grade.
    logic: Option<Grade>,
    aim: Aim,
    /// Whether any has no solution.
    some_impossible: bool,
    some_free: bool,
    /// The rules with an order that some of its cards have.
    ordered: Vec<RuleView>,
    some_jams: bool,
    some_holes: bool,
    some_switchboards: bool,
    all_switchboards: bool,
}

impl PencilView {
    pub fn new(printing: &Printing) -> Self {
        let publication = printing.publication;
        let (lessons, first) = (&publication.showing().lessons, &publication.cards()[0].face);
        let spans = if printing.about().product.is_paperback() {
            chapters(publication.cards())
        } else {
            publication.sets()
        };
        let is_paperback = printing.about().product.is_paperback();
        let lettered = publication.cards().iter().filter(|card| is_paperback && card.face.letters.is_some());
        Self {
            chapters: spans.into_iter().map(|span| Chapter::new(printing, span, lessons)).collect(),
            lessons: lessons.iter().map(|lesson| LessonView::new(printing, lesson)).collect(),
            puzzles: publication.cards().iter().filter(|card| card.number.is_some()).count(),
            lettered: lettered.filter_map(|card| Some([card.number?, card.par()?])).collect(),
            first_code: printing.code(&first.board, &first.puzzle),
            blurb: printing.about().text(Text::Blurb).map(prose::parse),
            has_answers: printing.settings.answers.are_in_the_book(),
        }
    }
}

/// A book begins a chapter with each heading and each kind of play, and without a heading with each board.
fn chapters(cards: &[PrintedCard]) -> Vec<Range<usize>> {
    let mut chapters = Vec::new();
    for [first, count] in runs(&cards.iter().collect::<Vec<_>>()) {
        let by_board = cards[first..first + count].chunk_by(|a, b| a.face.base.board == b.face.base.board);
        let mut lengths: Vec<_> = by_board.map(<[_]>::len).collect();
        if cards[first].face.section.is_some() || lengths.len() * LEAST_CHAPTER > count {
            lengths = vec![count];
        }
        let mut start = first;
        for length in lengths {
            chapters.push(start..start + length);
            start += length;
        }
    }
    chapters
}

impl Chapter {
    fn new(printing: &Printing, span: Range<usize>, lessons: &[Lesson]) -> Self {
        let cards = &printing.publication.cards()[span.clone()];
        let numbers = cards.iter().filter_map(|card| card.number);
        let is_here = |lesson: &usize| lessons[*lesson].ahead_of.iter().any(|card| span.contains(card));
        Self {
            count: cards.len(),
            numbers: numbers.clone().min().zip(numbers.max()).map(Into::into),
            boards: cards.iter().map(|card| printing.base_of(card)).collect(),
            lessons: (0..lessons.len()).filter(is_here).collect(),
            levels: cards.iter().filter_map(|card| printing.level(card)).collect(),
            logic: cards.iter().filter_map(|card| printing.grade(card)).max(),
            aim: common_aim(cards),
            some_impossible: cards.iter().any(|card| card.proved().is_none()),
            some_free: cards.iter().any(|card| card.face.puzzle.rule == Rule::Free),
            ordered: RuleView::ordered(cards),
            some_jams: cards.iter().any(|card| !card.face.board.jammed().is_empty()),
            some_holes: cards.iter().any(|card| !card.face.board.geometry().holes().is_empty()),
            some_switchboards: cards.iter().any(|card| card.face.board.is_switchboard()),
            all_switchboards: cards.iter().all(|card| card.face.board.is_switchboard()),
        }
    }
}
