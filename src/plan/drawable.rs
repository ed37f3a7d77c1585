//! What the templates can draw truly. They know one board for all cards: a whole grid, or lamps in rows.

use crate::error::Problem;
use crate::verify::{Card, Edition};

/// Refuses an edition whose pages would be wrong.
pub(super) fn check_drawable(edition: &Edition) -> Result<(), Problem> {
    for card in edition.cards() {
        if let Some(feature) = undrawable(edition, card) {
            return Err(Problem::new(
                format!("the pages can't draw {feature} yet, and card {} has that", card.id()),
                "print only cards on one whole grid, or on numbered lamps with listed switches; the commands that print no pages take this edition as it is",
            ).at(edition.place()));
        }
    }
    Ok(())
}

fn undrawable(edition: &Edition, card: &Card) -> Option<&'static str> {
    let board = &card.face.board;
    let geometry = board.geometry();
    let features = [
        (!geometry.holes().is_empty(), "a grid with holes"),
        (!board.jammed().is_empty(), "a jammed switch"),
        (geometry.figure().is_some(), "a hexagon, triangle or ring"),
        (geometry.graph().is_some(), "a board of links"),
        (!geometry.given_names().is_empty(), "a named lamp"),
        (!geometry.given_spots().is_empty(), "a lamp with a place"),
        (board.has_spaced_names(), "a switch with a space in its name"),
        (card.face.puzzle.lit_only && board.pattern().is_none(), "LIT ONLY on listed switches"),
        (board != edition.main_board(), "a second board"),
    ];
    features.into_iter().find(|(is_there, _)| *is_there).map(|(_, feature)| feature)
}
