//! The cells of a switchboard that hold its switches.

use crate::error::{Problem, counted};
use crate::puzzle::{Board, Geometry, LampSet};
use crate::read::notation::lamps::{self, drawn_switches};
use crate::value::Value;

/// The lamps of a base board that the key `switch_cells` replaces with switches.
pub fn read_switch_cells(value: &Value, geometry: &Geometry) -> Result<LampSet, Problem> {
    if value.text().is_ok_and(|text| text.is_empty()) {
        return Ok(LampSet::none(geometry.lamps()));
    }
    drawn_switches(value, geometry)?.map_or_else(|| lamps::read(value, geometry), Ok)
}

/// Those that are named, or else those that a START draws as `?`.
pub fn named_or_drawn(named: LampSet, start: &Value, board: &Board) -> Result<LampSet, Problem> {
    let Some(drawn) = drawn_switches(start, board.geometry())? else { return Ok(named) };
    if named.is_empty() || named == drawn {
        return Ok(drawn);
    }
    let cause = format!("the picture and `switch_cells` disagree at {}", board.list(&(&named ^ &drawn)));
    Err(Problem::new(cause, "give the switches in just one of the two"))
}

/// Refuses a base board that can't be a switchboard.
pub fn allow_switch_cells(base: &Board) -> Result<(), Problem> {
    if base.can_be_a_switchboard() {
        return Ok(());
    }
    let cause = "only a grid with a pattern, a hexagon or a triangle can be a switchboard";
    Err(Problem::new(cause, "use a board such as 5x5:king or hexagon:3"))
}

/// The switchboard that a base board makes, once it is `cut` to have a card's holes.
pub(super) fn switchboard(base: &Board, cut: &Board, cells: &LampSet) -> Result<Board, Problem> {
    allow_switch_cells(base)?;
    if !cut.jammed().is_empty() {
        return Err(Problem::new("a switchboard has no jammed switches", "make those cells lamps or holes"));
    }
    let mut replaced = cut.no_lamps();
    for cell in cells.iter().map(|lamp| base.geometry().cell(lamp)) {
        let Some(lamp) = cut.geometry().lamp_in(cell) else {
            let cause = format!("{} is both a hole and a switch", base.geometry().cell_name(cell));
            return Err(Problem::new(cause, "make it one of the two"));
        };
        replaced.flip(lamp);
    }
    if replaced.count() == cut.lamps() {
        let fix = "use # and . for lamps; if the file once had other signs there, save it as UTF-8";
        return Err(Problem::new("every cell is a switch, which leaves no lamp", fix));
    }
    Ok(cut.with_switch_cells(&replaced))
}

/// Refuses a board that can be played only as a switchboard, and is none.
pub(super) fn check_playable(board: &Board) -> Result<(), Problem> {
    if !board.lacks_switch_cells() {
        return Ok(());
    }
    let fix = "draw a ? in each cell that holds a switch, or choose another pattern";
    Err(Problem::new("the pattern `sight` is only for switchboards, and this board has no switch cells", fix))
}

/// Reads the letters of a switchboard's switches.
pub fn read_letters(value: &Value, board: &Board) -> Result<Option<String>, Problem> {
    let pieces = value.items().iter().map(Value::text).collect::<Result<Vec<_>, _>>()?;
    let letters = pieces.concat().replace(char::is_whitespace, "");
    let (count, switches) = (letters.chars().count(), board.switches().len());
    if count == 0 {
        return Ok(None);
    }
    if !board.is_switchboard() {
        return Err(Problem::new("only a switchboard has letters", "draw its switches as ?, or delete them"));
    }
    if board.has_more_states() {
        return Err(Problem::new(
            "letters are for switches that are pressed once or left alone",
            "delete them",
        ));
    }
    if count != switches {
        let cause = format!("it has {} for {}", counted(count, "letter"), counted(switches, "switch"));
        return Err(Problem::new(cause, "give each switch one, row by row"));
    }
    Ok(Some(letters))
}
