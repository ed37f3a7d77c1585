//! What the templates can draw truly. The classic ones know one board for all cards: a whole grid, or lamps in rows.

use crate::error::Problem;
use crate::limits;
use crate::puzzle::{MOST_DRAWN_LINKS, group_by_board};
use crate::verify::{Card, Edition};

/// Refuses a board whose links could not all be seen.
pub(super) fn check_links(edition: &Edition) -> Result<(), Problem> {
    for (board, _) in group_by_board(edition.cards().iter().map(|card| (&card.face.base.board, ()))) {
        let links = board.geometry().graph().map_or(0, |graph| graph.links().count());
        limits::check(
            links,
            MOST_DRAWN_LINKS,
            "links on a board to print",
            "list its switches in place of its links",
        )
        .map_err(|problem| problem.at(edition.place()))?;
    }
    Ok(())
}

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
