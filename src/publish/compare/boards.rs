//! How a board differs from the published one.

use crate::puzzle::spot::{distance, normalised};
use crate::puzzle::{Board, Geometry, Wiring};

/// A move of this many per cent of a picture is more than a lamp is wide.
const FAR_ON_A_PICTURE: f64 = 10.0;

/// What makes the published picture of a board wrong, if anything.
pub(super) fn board_change(then: &Board, now: &Board) -> Option<String> {
    if then == now {
        return None;
    }
    let (old, new) = (then.geometry(), now.geometry());
    if !old.has_outline_of(new) || old.graph().is_some() != new.graph().is_some() {
        let codes = if then.lamps() == now.lamps() { "" } else { ", which changes every check code" };
        return Some(format!(
            "the board was published as {}, and is now {}{codes}",
            old.describe(),
            new.describe()
        ));
    }
    let mut changes = Vec::new();
    changes.extend(list_change(
        "states of a lamp",
        &[then.states().to_string()],
        &[now.states().to_string()],
    ));
    changes.extend(list_change("holes", &old.hole_names(), &new.hole_names()));
    changes.extend(list_change("jammed switches", &sorted_jams(then), &sorted_jams(now)));
    changes.extend(list_change("switch cells", &then.switch_cell_names(), &now.switch_cell_names()));
    changes.extend(list_change("names of the lamps", old.given_names(), new.given_names()));
    changes.extend(
        moved_lamp(old, new)
            .map(|lamp| format!("lamp {} has moved far from where it was published", new.name(lamp))),
    );
    (!changes.is_empty()).then(|| changes.join("; "))
}

/// Whether a card that draws the published board would now mislead.
pub(super) fn is_drawn_otherwise(then: &Board, now: &Board) -> bool {
    // Links and a grid's pattern are drawn with the lamps, so a new list of switches alone can't correct them.
    let draws_wiring = then.wiring() != Wiring::Listed;
    board_change(then, now).is_some() || draws_wiring && !wiring_changes(then, now).is_empty()
}

fn sorted_jams(board: &Board) -> Vec<String> {
    let mut names: Vec<_> = board.jammed_names().into_iter().map(String::from).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names
}

/// Letter case does not count, as it does not in a key.
fn list_change(what: &str, then: &[String], now: &[String]) -> Option<String> {
    let [was, is] = [then, now].map(|names| if names.is_empty() { "none".into() } else { names.join(", ") });
    (was.to_lowercase() != is.to_lowercase())
        .then(|| format!("the {what} were published as {was}, and are now {is}"))
}

/// A lamp that marks another part of its picture, or that is nearer to where another was than to where it
/// was. A nudge, or a change of scale, misleads nobody.
fn moved_lamp(then: &Geometry, now: &Geometry) -> Option<usize> {
    if then.backdrop().is_some() && now.backdrop().is_some() {
        let mut moves = then
            .given_spots()
            .iter()
            .zip(now.given_spots())
            .map(|(old, new)| distance(old.point(), new.point()));
        if let Some(lamp) = moves.position(|length| length > FAR_ON_A_PICTURE) {
            return Some(lamp);
        }
    }
    let (old, new) = (normalised(then.given_spots()), normalised(now.given_spots()));
    if old.len() != new.len() {
        return None;
    }
    (0..new.len())
        .find(|&lamp| old.iter().any(|&other| distance(new[lamp], other) < distance(new[lamp], old[lamp])))
}

/// The published switches that are gone or flip other lamps. Holes and jams that differ explain all that.
pub(super) fn wiring_changes(then: &Board, now: &Board) -> Vec<String> {
    let mut changes = Vec::new();
    if then == now || (!then.is_whole() || !now.is_whole()) && board_change(then, now).is_some() {
        return changes;
    }
    for old in then.switches() {
        let Some(switch) = now.switch_named(&old.name) else {
            changes.push(format!("the published switch {} is gone", old.name));
            continue;
        };
        if now.flips(switch).numbers() != old.flips.numbers() {
            changes.push(format!(
                "switch {} was published as flipping {}, and now flips {}",
                old.name,
                then.list(&old.flips),
                now.list(now.flips(switch))
            ));
        }
    }
    changes
}
