//! What a cell looks like, on no board in particular. A cell with a slip in it still looks like what it was meant for.

use super::words::{is_among, words};
use crate::limits;
use crate::read::board;
use crate::read::notation::indices::Indices;
use crate::read::notation::lamps::{drawn_size, is_reserved};
use crate::value::{Value, whole};

/// Values that say how a board is wired, under whichever name a game keeps them.
const RULE_WORDS: &str = "torus toroidal wrap wrapped wraparound litonly moore rowcolumn";
/// These might be a picture's motif too, so they count only under one of the headers below.
const OTHER_RULE_WORDS: &str = "king knight diagonal hex hexagon hexagonal triangle ring allon";
const RULE_HEADERS: &str = "mode variant rule rules ruleset type shape geometry grid tiling";
/// Under one of these, a phrase such as "turn all lights on" gives the target.
const AIM_HEADERS: &str = "win winning victory goal aim objective target ziel objectif objetivo";
/// A list under one of these wires a board of the game's own.
const WIRING_HEADERS: &str = "switches links wiring";

/// Whether a cell says "no" or "none".
pub(super) fn is_nothing(value: &Value) -> bool {
    value.flag() == Ok(false)
        || value.items().is_empty()
        || value.text().is_ok_and(|text| text.eq_ignore_ascii_case("none"))
}

/// Whether a cell is one number, which may count something as well as name a lamp.
pub(super) fn is_lone_number(value: &Value) -> bool {
    value.count(0, limits::PRESSES).is_ok() && drawn_size(value).is_none()
}

/// Whether a cell under some header gives a rule of the game, as "torus" does under any.
pub fn is_rule(header: &str, value: &Value) -> bool {
    let says = |list| {
        value.items().iter().any(|item| item.text().is_ok_and(|text| is_among(&words(&text).concat(), list)))
    };
    let header = words(header);
    let is_called = |list| header.iter().any(|word| is_among(word, list));
    says(RULE_WORDS)
        || is_called(RULE_HEADERS) && says(OTHER_RULE_WORDS)
        || is_called(AIM_HEADERS) && value.text().is_ok_and(|text| says_all_on(&words(&text)))
        || header.len() > 1 && says_all_on(&header) && value.flag() == Ok(true)
        || is_called(WIRING_HEADERS) && matches!(value, Value::List(items) if !items.is_empty())
        || is_called("self") && value.flag() == Ok(false)
}

fn says_all_on(words: &[String]) -> bool {
    let has = |list| words.iter().any(|word| is_among(word, list));
    has("on lit allon") && (words.len() == 1 || has("all every"))
}

/// Whether a cell is the shorthand of a grid, as "5x5" is.
pub(super) fn is_grid(value: &Value) -> bool {
    begins_with_a_digit(value) && value.text().is_ok_and(|text| board::shorthand(&text).is_ok())
}

/// Whether a cell is a picture, or names several cells. One coordinate alone could be a room or a paper size.
pub fn shows_cells(value: &Value) -> bool {
    let is_year = value.text().is_ok_and(|text| whole(&text).is_some() && text.contains('2'));
    let is_drawn = drawn_size(value).is_some() && !is_year;
    let has_pairs = Indices::of(value).is_some_and(|cells| cells.are_pairs());
    is_drawn || has_pairs || coordinates(value).is_some_and(|count| count > 1)
}

/// Whether a cell looks as if it was meant for a key.
pub fn resembles(key: &str, value: &Value) -> bool {
    match key {
        "par" => matches!(value, Value::Whole(_) | Value::Fraction(_)),
        "board" | "rows" | "columns" | "size" => begins_with_a_digit(value) && drawn_size(value).is_none(),
        "start" | "target" | "holes" | "jammed" | "switch_cells" | "key" => {
            let is_list = matches!(value, Value::List(items) if items.iter().all(|item| !matches!(item, Value::Text(_))));
            let is_ours = value.text().is_ok_and(|text| is_reserved(&text));
            is_list
                || is_nearly_a_picture(value)
                || is_ours
                || coordinates(value).is_some()
                || shows_cells(value)
        }
        _ => false,
    }
}

fn begins_with_a_digit(value: &Value) -> bool {
    value.text().is_ok_and(|text| text.starts_with(|sign: char| sign.is_ascii_digit()))
}

/// Whether a cell is drawn mostly with the signs of a picture, in rows.
pub(super) fn is_nearly_a_picture(value: &Value) -> bool {
    let Value::Text(text) = value else { return false };
    text.contains('#') && text.contains('/') && 2 * text.matches(['#', '.', '?', '/']).count() > text.len()
}

/// How many words such as "B2" a cell has, if it has no others.
fn coordinates(value: &Value) -> Option<usize> {
    let mut count = 0;
    for item in value.items() {
        for word in
            item.text().ok()?.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
        {
            whole(word.strip_prefix(|sign: char| sign.is_ascii_alphabetic())?)?;
            count += 1;
        }
    }
    (count > 0).then_some(count)
}
