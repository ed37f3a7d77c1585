//! What the classic templates can draw truly. They know one board for all cards: a whole
//! grid, or lamps in rows.

use crate::error::Problem;
use crate::verify::{Card, Edition};

/// Refuses an edition whose classic pages would be wrong.
pub(super) fn check_classic(edition: &Edition) -> Result<(), Problem> {
    let fix = "use another theme, without classic templates in --templates";
    if edition.about().layout.is_for_pencil() {
        return Err(Problem::new("the classic pages have no worksheet and no book", fix).at(edition.place()));
    }
    for card in edition.cards() {
        if let Some(feature) = undrawable(edition, card) {
            let cause = format!("the classic pages can't draw {feature}, and card {} has that", card.id());
            return Err(Problem::new(cause, fix).at(edition.place()));
        }
    }
    Ok(())
}

fn undrawable(edition: &Edition, card: &Card) -> Option<String> {
    let board = &card.face.board;
    let geometry = board.geometry();
    if let Some(figure) = geometry.figure() {
        return Some(format!("the shape {figure}"));
    }
    let features = [
        (!geometry.holes().is_empty(), "a grid with holes"),
        (!board.jammed().is_empty(), "a jammed switch"),
        (geometry.graph().is_some(), "a board of links"),
        (!geometry.given_names().is_empty(), "a named lamp"),
        (!geometry.given_spots().is_empty(), "a lamp with a place"),
        (board.has_spaced_names(), "a switch with a space in its name"),
        (card.face.puzzle.lit_only && board.pattern().is_none(), "LIT ONLY on listed switches"),
        (board != edition.main_board(), "a second board"),
    ];
    features.into_iter().find(|(is_there, _)| *is_there).map(|(_, feature)| feature.into())
}
