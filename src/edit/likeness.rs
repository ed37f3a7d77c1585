//! Orders for switchboards that are like some cards of an edition.

use std::sync::Arc;

use super::marks::{Marks, lamps_in};
use crate::draft::Face;
use crate::generate::{Lot, Syllabus};
use crate::reason::{Grade, grade};
use crate::solve::DEFAULT_LIMIT;

/// The smallest grid that a book gives courts. They would leave too little of a smaller one.
const LEAST_WITH_COURTS: usize = 80;

/// A switchboard to stand in place of each of some cards: on its board, with its very holes, and of the grade that is
/// given with it.
pub(super) fn syllabus_in_place_of<'a>(models: impl IntoIterator<Item = (&'a Face, Grade)>) -> Syllabus {
    let mut syllabus = Syllabus::default();
    for (face, grade) in models {
        let base = &face.base.board;
        let cut = base.with_holes(&lamps_in(base, &Marks::of(face).holes));
        let board = syllabus.position_of(cut.map_or(base.clone(), Arc::new));
        syllabus.lots.push(Lot { board, has_courts: false, grade, chapter: None });
    }
    syllabus
}

/// The same for new cards of a book, which get courts of their own where their models have holes.
pub(super) fn syllabus_like<'a>(models: impl IntoIterator<Item = (&'a Face, Grade)>) -> Syllabus {
    let mut syllabus = Syllabus::default();
    for (face, grade) in models {
        let base = &face.base.board;
        let has_courts = !face.own_holes().is_empty() && base.is_whole() && base.lamps() >= LEAST_WITH_COURTS;
        let board = syllabus.position_of(base.clone());
        syllabus.lots.push(Lot { board, has_courts, grade, chapter: None });
    }
    syllabus
}

/// The grade that a card has, even while its lamps can't be put out.
pub(super) fn grade_of(face: &Face) -> Option<Grade> {
    grade(&face.board, DEFAULT_LIMIT)
}
