//! The columns whose headers are not a key's very name. Each is read, or asked about, or found to be about something else.

use rustc_hash::FxHashMap;

use super::cells::Origin;
use super::columns::{Column, has_key, slip_for};
use super::entries::entries;
use super::header::Headed;
use super::looks::{is_grid, is_lone_number, is_nearly_a_picture, is_rule, shows_cells};
use super::meanings::{self, Clarity, Meaning, meanings};
use super::names::{TABLE_KEYS, column_key, letters_of};
use super::question::{ANY_KEY, read_or_ignore};
use super::tally::{CELL_KEYS, Cells, Taster};
use super::trial::Standing;
use super::verdict::{HARMLESS_KEYS, Verdict, judge};
use super::words::is_off_topic;
use crate::error::{Error, Place, Problem, Problems, quoted};
use crate::value::{Entry, Value};

/// What a column of pictures or coordinates seems to hold.
const CELLS: &str = "lamps or switches";

/// A column that is not read so far.
struct Candidate {
    index: usize,
    /// Empty if it has none.
    header: String,
    meanings: Vec<Meaning>,
    cells: Cells,
}

/// Reads a column of PARs under another of their names, in a sheet of keys.
pub(super) fn admit_par(sheet: &mut Headed) {
    let holds_pars = |column: &Candidate| column.means("par", Clarity::Plain);
    let found = candidates(sheet).into_iter().find(holds_pars).filter(|_| !has_key(&sheet.columns, "par"));
    sheet.columns.extend(found.map(|column| Column { index: column.index, key: "par" }));
}

/// Settles each further column of a table of cards. The error asks about all that can't be settled.
pub(super) fn admit_for_cards(
    sheet: &mut Headed,
    standing: Standing,
    taster: &mut Taster,
    notes: &mut Vec<Problem>,
) -> Result<(), Error> {
    doubt_goals_and_keys(sheet);
    let mut open = candidates(sheet);
    let mut admission = Admission { sheet, standing, taster, notes, questions: Problems::default() };
    for key in meanings::keys() {
        for clarity in [Clarity::Plain, Clarity::Loose] {
            open.retain(|column| {
                !(column.means(key, clarity) && admission.settle(column, Meaning { key, clarity }))
            });
        }
    }
    for column in &open {
        admission.look_over(column);
    }
    admission.questions.finish(Some(()))
}

/// A `goal` may be a number of moves, a "Target (age)" one of years, and in a pack a `key` may be an id. So their
/// cells must bear them out.
fn doubt_goals_and_keys(sheet: &mut Headed) {
    let mut columns = std::mem::take(&mut sheet.columns);
    columns.retain(|column| {
        let header =
            sheet.header_row().get(column.index).and_then(|name| name.text().ok()).unwrap_or_default();
        let is_doubtful = match sheet.table.origin {
            Origin::Pack => ["target", "key"].contains(&column.key),
            _ => letters_of(&header) == "goal" || column.key == "target" && is_off_topic(&header),
        };
        !is_doubtful || sheet.choices.names(column.key)
    });
    sheet.columns = columns;
}

/// From left to right. Their cells are gathered in one pass, since a pack may have very many fields.
fn candidates(sheet: &Headed) -> Vec<Candidate> {
    let header_row = sheet.header_row();
    let mut headers: FxHashMap<_, _> =
        sheet.ignored().into_iter().map(|column| (column.index, column.header)).collect();
    let mut cells: FxHashMap<usize, Cells> = headers.keys().map(|&index| (index, Cells::new())).collect();
    let rows = sheet.table.rows.iter().enumerate().skip(sheet.header + 1);
    for (position, row) in rows.filter(|(_, row)| row.cells != header_row.cells) {
        for (index, value) in row.shown() {
            if headers.contains_key(&index) || header_row.get(index).is_none() {
                cells.entry(index).or_default().push((position, value.clone()));
            }
        }
    }
    let mut columns = Vec::new();
    for (index, cells) in cells {
        let header = headers.remove(&index).unwrap_or_default();
        columns.push(Candidate { index, meanings: meanings(&header, sheet.table.origin), header, cells });
    }
    columns.sort_by_key(|column| column.index);
    columns
}

impl Candidate {
    fn means(&self, key: &str, clarity: Clarity) -> bool {
        self.meanings.iter().any(|meaning| meaning.key == key && meaning.clarity == clarity)
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.cells.iter().map(|(_, value)| value)
    }

    fn is_mostly(&self, is_such: fn(&Value) -> bool) -> bool {
        2 * self.values().filter(|value| is_such(value)).count() > self.cells.len()
    }
}

struct Admission<'a, 'b> {
    sheet: &'a mut Headed,
    standing: Standing,
    taster: &'a mut Taster<'b>,
    notes: &'a mut Vec<Problem>,
    questions: Problems,
}

impl Admission<'_, '_> {
    /// Tries a column as one key, and tells whether that has settled it.
    fn settle(&mut self, column: &Candidate, meaning: Meaning) -> bool {
        let key = meaning.key;
        if column.cells.is_empty() {
            // An empty column says nothing, and a note that it is ignored would only alarm.
            self.sheet.stand_ins.push(Column { index: column.index, key });
            return true;
        }
        let rival = self.rival(column, key);
        if rival.is_some() && self.gives_way(column, meaning) {
            return self.sheet.choices.names(key);
        }
        let tally = self.taster.tally(self.sheet, column.index, &column.cells, key);
        match (judge(&column.header, meaning, &tally), rival) {
            (Verdict::Pass, _) => return false,
            (Verdict::Ask(problem), _) => self.ask(column, problem),
            (Verdict::Read, Some(place)) => {
                let cause =
                    format!("the column {} gives `{key}` too, but another value", quoted(&column.header));
                self.ask(column, Problem::new(cause, read_or_ignore(key, &column.header)).at(&place));
            }
            (Verdict::Read, None) => match tally.first_fault.filter(|_| key == "image") {
                // The real reading takes any text for the name of a file.
                Some(fault) => self.ask(column, fault.of(key)),
                None => self.read(column, key),
            },
        }
        true
    }

    /// Whether a column yields without a question to another of its key. `moves` beside `par` is often a limit.
    fn gives_way(&self, column: &Candidate, Meaning { key, clarity }: Meaning) -> bool {
        self.sheet.choices.names(key)
            || HARMLESS_KEYS.contains(&key)
            || key == "par" && clarity == Clarity::Loose
            || key == "key" && column.is_mostly(is_lone_number)
    }

    /// The first cell of a column in whose row the key already has another value.
    fn rival(&self, column: &Candidate, key: &str) -> Option<Place> {
        let read = self.sheet.columns.iter().chain(&self.sheet.stand_ins);
        let rivals: Vec<_> = read.filter(|other| other.key == key).collect();
        column.cells.iter().find_map(|(row, value)| {
            let row = &self.sheet.table.rows[*row];
            let other = rivals.iter().find_map(|other| row.get(other.index))?;
            (other != value).then(|| self.sheet.table.cell(column.index, row))
        })
    }

    fn read(&mut self, column: &Candidate, key: &'static str) {
        if let Some(place) = self.contradiction(column, key) {
            let cause = format!("the column {} contradicts the board that is given", quoted(&column.header));
            return self.ask(column, Problem::new(cause, read_or_ignore(key, &column.header)).at(&place));
        }
        let is_a_guess = !column.means(key, Clarity::Plain) && letters_of(&column.header) != key;
        if is_a_guess && (self.sheet.table.origin != Origin::Pack || CELL_KEYS.contains(&key)) {
            let name = &self.sheet.table.name;
            self.notes.push(Problem::note(format!(
                "{name}: the column {} is read as `{key}`",
                quoted(&column.header)
            )));
        }
        let is_first = !has_key(&self.sheet.columns, key);
        let columns = if is_first { &mut self.sheet.columns } else { &mut self.sheet.stand_ins };
        columns.push(Column { index: column.index, key });
    }

    /// The first cell with which a card would have another board than the given one, where that has the say.
    fn contradiction(&mut self, column: &Candidate, key: &'static str) -> Option<Place> {
        let must_agree = match self.standing {
            Standing::Bound => key == "board" || TABLE_KEYS.contains(&key),
            Standing::NamesBoards => TABLE_KEYS.contains(&key),
            Standing::Free => false,
        };
        for (row, value) in column.cells.iter().filter(|_| must_agree) {
            let row = &self.sheet.table.rows[*row];
            let Ok(Some(mut entries)) = entries(self.sheet, row) else { continue };
            let given = self.taster.trial.base(&entries);
            let place = self.sheet.table.cell(column.index, row);
            entries.push(Entry { key: key.into(), value: value.clone(), place: place.clone() });
            // A cell that gives no board at all is an error once the column is read.
            if self.taster.trial.base(&entries).is_some_and(|own| Some(own) != given) {
                return Some(place);
            }
        }
        None
    }

    /// Asks about a column whose header names no key, if its cells are too like a key's to be passed over.
    fn look_over(&mut self, column: &Candidate) {
        let is_a_slip =
            slip_for(&column.header, &self.sheet.columns).is_some() && column_key(&column.header).is_none();
        if column.cells.is_empty() || is_a_slip {
            return;
        }
        let in_passing = column.meanings.iter().filter(|meaning| meaning.clarity == Clarity::Passing);
        for &meaning in in_passing.filter(|meaning| !["states", "par"].contains(&meaning.key)) {
            let tally = self.taster.tally(self.sheet, column.index, &column.cells, meaning.key);
            if let Verdict::Ask(problem) = judge(&column.header, meaning, &tally) {
                return self.ask(column, problem);
            }
        }
        let Some(content) = self.telling_content(column).filter(|_| !is_off_topic(&column.header)) else {
            return;
        };
        let problem = if column.header.is_empty() {
            let place = self.sheet.table.cell(column.index, &self.sheet.table.rows[column.cells[0].0]);
            Problem::new(format!("this column has no header, but seems to hold {content}"), "give it one")
                .at(&place)
        } else {
            let cause = format!("the column {} seems to hold {content}", quoted(&column.header));
            Problem::new(cause, read_or_ignore(ANY_KEY, &column.header))
        };
        self.ask(column, problem);
    }

    /// What a column's cells show by themselves.
    fn telling_content(&mut self, column: &Candidate) -> Option<&'static str> {
        if column.values().any(|value| is_rule(&column.header, value)) {
            return Some("a rule of the game");
        }
        if column.is_mostly(is_grid) && !self.agrees_with_the_boards(column) {
            return Some("boards");
        }
        if column.is_mostly(is_nearly_a_picture) {
            return Some(CELLS);
        }
        if !column.values().any(shows_cells) {
            return None;
        }
        let tally = self.taster.tally(self.sheet, column.index, &column.cells, "target");
        (tally.shows_cells && tally.is_mostly_meant()).then_some(CELLS)
    }

    fn agrees_with_the_boards(&mut self, column: &Candidate) -> bool {
        column.cells.iter().all(|(row, value)| {
            let entries =
                entries(self.sheet, &self.sheet.table.rows[*row]).ok().flatten().unwrap_or_default();
            let named = value.text().and_then(|name| self.taster.trial.reader.catalogue.find(&name));
            named.ok().flatten().map(|base| base.board) == self.taster.trial.base(&entries)
        })
    }

    fn ask(&mut self, column: &Candidate, problem: Problem) {
        self.questions.push(problem.at(&self.sheet.table.cell(column.index, self.sheet.header_row())));
    }
}
