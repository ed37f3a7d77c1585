//! Orders for switchboards that are like some cards of an edition.

use crate::draft::Face;
use crate::generate::{Lot, Syllabus};
use crate::reason::{Grade, grade};
use crate::solve::DEFAULT_LIMIT;

/// A switchboard for each of some cards, on its board, with as many holes, and of the grade that is given with it.
pub(super) fn syllabus_like<'a>(models: impl IntoIterator<Item = (&'a Face, Grade)>) -> Syllabus {
    let mut syllabus = Syllabus::default();
    for (face, grade) in models {
        let known = syllabus.boards.iter().position(|board| *board == face.base.board);
        let board = known.unwrap_or(syllabus.boards.len());
        syllabus.boards.extend(known.is_none().then(|| face.base.board.clone()));
        syllabus.lots.push(Lot { board, holes: face.own_holes().len(), grade, chapter: None });
    }
    syllabus
}

/// The grade that a card has, even while its lamps can't be put out.
pub(super) fn grade_of(face: &Face) -> Option<Grade> {
    grade(&face.board, DEFAULT_LIMIT)
}
