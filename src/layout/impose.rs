//! Small pages on full sheets. Finished frames are arranged, so an imposed page is the very page
//! that was inspected.

use typst::layout::{Abs, Angle, FrameItem, GroupItem, Point, Transform};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

use super::frames::untagged;

/// A small page, from 0, in a cell of a sheet.
pub(super) struct Cell {
    page: usize,
    column: usize,
    row: usize,
    turned: bool,
}

fn upright(page: usize, column: usize, row: usize) -> Cell {
    Cell { page, column, row, turned: false }
}

/// Saddle stitch, two leaves to a portrait sheet that is flipped on its long edge. Leaf `i`, counted
/// from the outside, holds the `i`th pair of pages from each end. `pages` is a multiple of 4.
pub(super) fn saddle(pages: usize) -> Vec<Vec<Cell>> {
    let leaves: Vec<_> = (0..pages / 4).collect();
    let side = |pair: &[usize], back: bool| {
        let spread = |(row, &leaf): (usize, &usize)| {
            let (left, right) =
                if back { (2 * leaf + 1, pages - 2 * leaf - 2) } else { (pages - 2 * leaf - 1, 2 * leaf) };
            [upright(left, 0, row), upright(right, 1, row)]
        };
        pair.iter().enumerate().flat_map(spread).collect()
    };
    leaves.chunks(2).flat_map(|pair| [side(pair, false), side(pair, true)]).collect()
}

/// Four to a sheet, on one side, so that the four cut piles stack in reading order.
pub(super) fn piles(pages: usize) -> Vec<Vec<Cell>> {
    (0..pages / 4)
        .map(|sheet| (0..4).map(|pile| upright(pile * pages / 4 + sheet, pile % 2, pile / 2)).collect())
        .collect()
}

/// Eight panels on a landscape sheet.
pub(super) fn zine() -> Vec<Vec<Cell>> {
    let panel = |(index, page): (usize, usize)| Cell {
        page: page - 1,
        column: index % 4,
        row: index / 4,
        turned: index < 4,
    };
    vec![[1, 8, 7, 6, 2, 3, 4, 5].into_iter().enumerate().map(panel).collect()]
}

/// Puts `small` pages, which have no tags, onto `marks`, which has a page of cut and fold marks for each side.
pub(super) fn arrange(small: &[Page], marks: &PagedDocument, sides: &[Vec<Cell>]) -> PagedDocument {
    let side = |(sheet, cells): (&Page, &Vec<Cell>)| {
        let mut frame = untagged(&sheet.frame);
        for (cell, page) in cells.iter().filter_map(|cell| Some((cell, small.get(cell.page)?))) {
            let mut group = GroupItem::new(page.frame.clone());
            let offset = usize::from(cell.turned);
            let edge = |length: Abs, index: usize| length * (index + offset) as f64;
            if cell.turned {
                group.transform = Transform::rotate(Angle::deg(180.0));
            }
            frame.push(
                Point::new(edge(page.frame.width(), cell.column), edge(page.frame.height(), cell.row)),
                FrameItem::Group(group),
            );
        }
        Page { frame, ..sheet.clone() }
    };
    PagedDocument::new(marks.pages().iter().zip(sides).map(side).collect(), marks.info().clone())
}
