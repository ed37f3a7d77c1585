//! Patterns of lamps, in all the forms that people and programs write.

use super::damage::{is_date, stored_as_number};
use super::marks::Marks;
use super::picture::{self, Cells, SWITCH, has_third_state, is_row, looks_drawn, wrong_count};
use crate::error::{Problem, letters, quoted};
use crate::puzzle::{Geometry, IndexSet, LampSet};
use crate::value::{AS_TEXT, Value, comma_pieces, is_formula_error, nearest, plain, whole};

const EXAMPLES: &str = "list lamps as in 4, 6 or 1-3, 7, or write NONE or ALL";
/// The digits of the last lamp of the largest board.
const LONGEST_NUMBER: usize = 4;
const NO_LAMPS: [&str; 6] = ["none", "off", "all off", "dark", "-", "—"];
const ALL_LAMPS: [&str; 2] = ["all", "all on"];

/// Reads a pattern from any kind of value.
pub fn read(value: &Value, geometry: &Geometry) -> Result<LampSet, Problem> {
    Reader { geometry, passes_over_holes: false }.value(value)
}

/// Reads a pattern from text that may have been through a spreadsheet.
#[cfg(any(test, feature = "internals"))]
pub fn parse(text: &str, geometry: &Geometry) -> Result<LampSet, Problem> {
    read(&Value::Text(text.into()), geometry)
}

/// Reads a pattern that was typed on the command line, and so is no damaged cell.
pub fn parse_typed(text: &str, geometry: &Geometry) -> Result<LampSet, Problem> {
    let reader = Reader { geometry, passes_over_holes: false };
    let read = reader.marks(&Value::Text(text.into())).or_else(|| reader.names(text));
    read.unwrap_or_else(|| reader.tidy_text(&tidy(text)))
}

/// The lamps that are above 0 in some rows of numbers, or in one run of them.
pub(super) fn read_marks(rows: &[Vec<i64>], geometry: &Geometry) -> Result<LampSet, Problem> {
    Reader { geometry, passes_over_holes: false }.marked(&Marks::in_rows(rows))
}

/// Reads lamps that are to be cut out. There may be none, and a cell that is a hole already is no slip.
pub fn read_holes(value: &Value, geometry: &Geometry) -> Result<LampSet, Problem> {
    if value.text().is_ok_and(|text| text.is_empty()) {
        return Ok(LampSet::none(geometry.lamps()));
    }
    Reader { geometry, passes_over_holes: true }.value(value)
}

/// The lamps that a pattern marks as holes, with `null` or -1, if it marks any.
pub fn marked_holes(value: &Value, geometry: &Geometry) -> Option<LampSet> {
    let cells = Marks::of(value).filter(Marks::has_holes)?.hole_cells(geometry).ok()?;
    Reader { geometry, passes_over_holes: true }.in_cells(&cells).ok()
}

/// The lamps of a base board that a picture draws as switches, if it draws any.
pub fn drawn_switches(value: &Value, geometry: &Geometry) -> Result<Option<LampSet>, Problem> {
    let has_a_switch = |item: &Value| {
        item.items().iter().any(|cell| matches!(cell, Value::Text(text) if plain(text).contains(SWITCH)))
    };
    let Some(grid) = geometry.grid().filter(|_| value.items().iter().any(has_a_switch)) else {
        return Ok(None);
    };
    let text = match value {
        Value::List(rows) => drawn_rows(rows)?.join("/"),
        _ => tidy(&value.lines()?),
    };
    let text = text.replace(|sign: char| sign.is_ascii_digit(), ".");
    let mut replaced = LampSet::none(geometry.lamps());
    for cell in picture::cells(&picture::rows(&text, grid), grid)?.switches.iter() {
        let cause = || format!("{} is a hole, so it can't hold a switch", grid.coordinate(cell));
        replaced.flip(geometry.lamp_in(cell).ok_or_else(|| Problem::new(cause(), "write a hole as OFF"))?);
    }
    Ok(Some(replaced))
}

/// What a pattern tells of its own grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Drawn {
    /// The rows and the columns.
    pub size: [usize; 2],
    /// Whether it is one run of cells, and only taken for a square.
    pub is_flat: bool,
}

/// The grid that a pattern shows, if it is a picture.
pub fn drawn_size(value: &Value) -> Option<Drawn> {
    if let Some(marks) = Marks::of(value) {
        return Some(Drawn { size: marks.size()?, is_flat: marks.is_flat() });
    }
    let text = match value {
        Value::Text(text) => tidy(text),
        Value::List(rows) if !rows.iter().any(|row| matches!(row, Value::Whole(_))) => {
            drawn_rows(rows).ok()?.join("/")
        }
        _ => return None,
    };
    let is_flat = !text.contains(['/', '|', '\n', ' ', ',', ';']);
    Some(Drawn { size: picture::size(&text)?, is_flat })
}

/// Whether a pattern could not tell a lamp of this name from one of its own words.
pub fn is_reserved(name: &str) -> bool {
    let name = name.to_lowercase();
    NO_LAMPS.contains(&&*name) || ALL_LAMPS.contains(&&*name)
}

/// The text without the brackets and quotes around it.
fn tidy(text: &str) -> String {
    plain(text).trim_matches(|c: char| "[](){}\"'“”‘’".contains(c) || c.is_whitespace()).into()
}

/// The rows of a picture that is written as a list.
fn drawn_rows(rows: &[Value]) -> Result<Vec<String>, Problem> {
    let mut drawn = Vec::new();
    for row in rows {
        let signs: Result<String, Problem> =
            row.items().iter().map(|cell| Ok(plain(&cell.text()?))).collect();
        drawn.push(signs?.trim_matches('|').to_owned());
    }
    Ok(drawn)
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    geometry: &'a Geometry,
    /// Whether a cell that is a hole is left out, and not refused.
    passes_over_holes: bool,
}

impl Reader<'_> {
    fn none(self) -> LampSet {
        LampSet::none(self.geometry.lamps())
    }

    fn value(self, value: &Value) -> Result<LampSet, Problem> {
        if let Some(lamps) = self.marks(value) {
            return lamps;
        }
        match (value, self.geometry.grid()) {
            (Value::Text(text), _) => self.text(text),
            (Value::Fraction(number), _) => Err(stored_as_number(&number.to_string())),
            (Value::List(rows), Some(grid)) if rows.iter().any(|row| is_row(row, grid)) => {
                let rows = drawn_rows(rows)?;
                self.drawn(&picture::cells(&rows.iter().map(String::as_str).collect::<Vec<_>>(), grid)?)
            }
            _ => self.items(value.items()),
        }
    }

    /// The lamps, if the value has a number for each cell.
    fn marks(self, value: &Value) -> Option<Result<LampSet, Problem>> {
        // A quiz may well have lamps called True and False.
        if matches!(value, Value::Text(_))
            && ["true", "false", "null"].iter().any(|word| self.is_given_name(word))
        {
            return None;
        }
        let cells = self.geometry.cell_count();
        let marks = Marks::of(value).filter(|marks| marks.is_plainly_a_picture(cells))?;
        Some(self.marked(&marks))
    }

    fn is_given_name(self, name: &str) -> bool {
        !self.geometry.given_names().is_empty() && self.geometry.lamp_named(name).is_some()
    }

    fn marked(self, marks: &Marks) -> Result<LampSet, Problem> {
        let holes = Self { passes_over_holes: true, ..self }.in_cells(&marks.hole_cells(self.geometry)?)?;
        if let Some(lamp) = holes.first() {
            let cause =
                format!("the picture has a hole at {}, where the board has a lamp", self.geometry.name(lamp));
            return Err(Problem::new(cause, "write 0 or 1 there, or on a grid name it under `holes`"));
        }
        self.in_cells(&marks.lit_cells(self.geometry)?)
    }

    fn items(self, items: &[Value]) -> Result<LampSet, Problem> {
        let mut lamps = self.none();
        for item in items {
            match item {
                Value::Whole(number) => self.add(&mut lamps, numbered(*number, self.geometry)?)?,
                Value::Text(text) => {
                    self.text(text)?.iter().try_for_each(|lamp| self.add(&mut lamps, lamp))?
                }
                other => return Err(other.unexpected("lamps", EXAMPLES)),
            }
        }
        Ok(lamps)
    }

    fn text(self, text: &str) -> Result<LampSet, Problem> {
        if let Some(lamps) = self.names(text) {
            return lamps;
        }
        let text = tidy(text);
        if is_formula_error(&text) {
            return Err(Value::Failed(text).unexpected("lamps", EXAMPLES));
        }
        if is_date(&text.to_lowercase())
            && !self.geometry.grid().is_some_and(|grid| has_third_state(&text, grid))
        {
            return Err(Problem::new(
                format!("{} is stored as a date, not as lamps", quoted(&text)),
                AS_TEXT,
            ));
        }
        self.tidy_text(&text)
    }

    /// On a board of named lamps, the lamps of a text with any of those names or other words in it.
    fn names(self, text: &str) -> Option<Result<LampSet, Problem>> {
        if self.geometry.given_names().is_empty() {
            return None;
        }
        let pieces = comma_pieces(text);
        let is_name = |piece: &String| self.geometry.lamp_named(piece).is_some();
        let is_plain = is_reserved(&tidy(text)) || !text.contains(char::is_alphabetic);
        if is_plain && !pieces.iter().any(is_name) {
            return None;
        }
        let mut lamps = self.none();
        let added = pieces
            .iter()
            .try_for_each(|piece| self.piece(piece)?.iter().try_for_each(|lamp| self.add(&mut lamps, lamp)));
        Some(added.map(|()| lamps))
    }

    /// One name, or several without spaces in them, or some numbers.
    fn piece(self, piece: &str) -> Result<LampSet, Problem> {
        let bare = tidy(piece);
        if let Some(lamp) = self.geometry.lamp_named(piece).or_else(|| self.geometry.lamp_named(&bare)) {
            return Ok(LampSet::of(self.geometry.lamps(), [lamp]));
        }
        self.list(&bare).map_err(|problem| {
            if !piece.contains(char::is_alphabetic) {
                return problem;
            }
            let names: Vec<_> = self.geometry.given_names().iter().map(String::as_str).collect();
            let fix = match nearest(&bare, &names) {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("use names such as `{}`, with commas between them", names[0]),
            };
            Problem::new(format!("the board has no lamp {}", quoted(&bare)), fix)
        })
    }

    fn tidy_text(self, text: &str) -> Result<LampSet, Problem> {
        let word = text.to_lowercase();
        if word.is_empty() {
            let fix = "list the lamps that are ON, or write NONE; delete a row that is no card";
            return Err(Problem::new("the pattern is empty", fix));
        }
        if NO_LAMPS.contains(&&*word) {
            return Ok(self.none());
        }
        if ALL_LAMPS.contains(&&*word) {
            return Ok(LampSet::all(self.geometry.lamps()));
        }
        let Some(grid) = self.geometry.grid() else { return self.list(text) };
        let drawn = picture::cells(&picture::rows(text, grid), grid);
        if drawn.is_ok() || looks_drawn(text) {
            return self.drawn(&drawn?);
        }
        let listed = self.list(text);
        let is_run_of_cells = text.len() > LONGEST_NUMBER && text.bytes().all(|byte| b"01".contains(&byte));
        if listed.is_err() && is_run_of_cells {
            let cause = wrong_count(text.len(), "cell", grid.cells());
            return Err(Problem::new(cause, "write 0 or 1 for each cell, holes included"));
        }
        if listed.is_err() && has_third_state(text, grid) { self.drawn(&drawn?) } else { listed }
    }

    /// The lamps that a picture shows as ON.
    fn drawn(self, Cells { lit, switches }: &Cells) -> Result<LampSet, Problem> {
        if let Some(cell) = switches.iter().find(|&cell| self.geometry.switch_in(cell).is_none()) {
            let cause = format!(
                "the picture has a {SWITCH} at {}, where the board has no switch cell",
                self.geometry.cell_name(cell)
            );
            return Err(Problem::new(cause, "write # or . there; only START says where the switches are"));
        }
        self.in_cells(lit)
    }

    /// The lamps in some cells.
    fn in_cells(self, cells: &IndexSet) -> Result<LampSet, Problem> {
        let mut lamps = self.none();
        for cell in cells.iter() {
            if let Some(lamp) = self.in_cell(cell)? {
                lamps.flip(lamp);
            }
        }
        Ok(lamps)
    }

    fn in_cell(self, cell: usize) -> Result<Option<usize>, Problem> {
        if self.geometry.switch_in(cell).is_some() {
            return Err(holds_a_switch(cell, self.geometry));
        }
        let lamp = self.geometry.lamp_in(cell);
        if lamp.is_none() && !self.passes_over_holes {
            let cause = format!("{} is a hole, so it can't be ON", self.geometry.cell_name(cell));
            return Err(Problem::new(cause, "leave it out; in a picture, write a hole as OFF"));
        }
        Ok(lamp)
    }

    fn list(self, text: &str) -> Result<LampSet, Problem> {
        if self.geometry.grid().is_none() && text.contains(['#', '*', SWITCH]) {
            let cause = format!("{} looks like a picture, but the board is not a grid", quoted(text));
            let for_switches =
                "list the switches' cells by number under `switch_cells`, and the lit lamps here";
            return Err(Problem::new(cause, if text.contains(SWITCH) { for_switches } else { EXAMPLES }));
        }
        let spaced = text.to_lowercase().replace(" to ", "-").replace("..", "-").replace(['-', '—'], " - ");
        let words = spaced.split(|c: char| c.is_whitespace() || ",;+&".contains(c));
        let mut words = words.filter(|word| !["", "and", "lamp", "lamps"].contains(word)).peekable();
        let malformed = || Problem::new(format!("{} is not a list of lamps", quoted(text)), EXAMPLES);
        if words.peek().is_none() {
            return Err(malformed());
        }
        let mut lamps = self.none();
        while let Some(word) = words.next() {
            let first = self.lamp(word).ok_or_else(malformed)??;
            let mut last = first;
            if words.next_if_eq(&"-").is_some() {
                // Between coordinates, a dash could mean a row, a column or a block.
                let end = words.next().filter(|end| whole(end).and(whole(word)).is_some());
                last = end.and_then(|end| self.lamp(end)).ok_or_else(malformed)??;
            }
            let Some((first, last)) = first.zip(last) else { continue };
            if last < first {
                return Err(Problem::new(
                    format!(
                        "the range {}-{} runs backwards",
                        self.geometry.number(first),
                        self.geometry.number(last)
                    ),
                    "put the lower lamp first",
                ));
            }
            (first..=last).try_for_each(|lamp| self.add(&mut lamps, lamp))?;
        }
        Ok(lamps)
    }

    /// A lamp by number, name or coordinate, or a hole that is passed over; `None` if the word is none of those.
    fn lamp(self, word: &str) -> Option<Result<Option<usize>, Problem>> {
        if let Some(number) = whole(word) {
            return Some(numbered(i64::try_from(number).ok()?, self.geometry).map(Some));
        }
        if word.contains('.') && word.parse::<f64>().is_ok() {
            return Some(Err(stored_as_number(word)));
        }
        let Some(grid) = self.geometry.grid() else { return Some(Ok(Some(self.geometry.lamp_named(word)?))) };
        let (head, row) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
        let column = (0..grid.columns).find(|&column| letters(column).eq_ignore_ascii_case(head));
        let row = whole(row)?.checked_sub(1).filter(|&row| row < grid.rows);
        let Some((row, column)) = row.zip(column) else {
            let fix = format!("use A1 to {}", grid.coordinate(grid.cells() - 1));
            return Some(Err(Problem::new(format!("the board has no lamp {}", quoted(word)), fix)));
        };
        Some(self.in_cell(row * grid.columns + column))
    }

    fn add(self, lamps: &mut LampSet, lamp: usize) -> Result<(), Problem> {
        if lamps.has(lamp) {
            return Err(Problem::new(
                format!("lamp {} is listed twice", self.geometry.name(lamp)),
                "list each lamp once",
            ));
        }
        lamps.flip(lamp);
        Ok(())
    }
}

fn holds_a_switch(cell: usize, geometry: &Geometry) -> Problem {
    Problem::new(format!("{} holds a switch, so it can't be ON", geometry.cell_name(cell)), "leave it out")
}

fn numbered(number: i64, geometry: &Geometry) -> Result<usize, Problem> {
    let is_grid = geometry.grid().is_some();
    let last = if is_grid { geometry.lamps() } else { geometry.cell_count() };
    match usize::try_from(number) {
        Ok(0) | Err(_) => Err(Problem::new(
            format!("there is no lamp {number}: lamps start at 1"),
            format!("count from 1 to {last}; for no lamps, write NONE"),
        )),
        Ok(number) if number > last => Err(Problem::new(
            format!("there is no lamp {number}: the last is {last}"),
            "correct it; if a spreadsheet turned a list into one number, format the cell as text",
        )),
        Ok(number) if is_grid => Ok(number - 1),
        Ok(number) => geometry.lamp_in(number - 1).ok_or_else(|| holds_a_switch(number - 1, geometry)),
    }
}
