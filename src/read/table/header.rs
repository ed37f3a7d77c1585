//! Finding the sheet and the header row, and judging that row.

use std::cmp::Reverse;

use super::cells::{Origin, Row, Table};
use super::choices::Choices;
use super::columns::{Column, clarity_as_start, columns, has_key, has_named, slip_for};
use super::names::{NamedColumn, column_key};
use super::question::read_or_ignore;
use crate::error::{Fix, Kind, Problem, Problems, Remedy, SHOWN, quoted};
use crate::read::notation::lamps::drawn_size;
use crate::value::Value;

/// The keys without which a row means nothing. The last is the one that matters most.
pub(super) type Needed = &'static [&'static str];

/// A sheet that has the needed columns.
pub(super) struct Headed {
    pub table: Table,
    /// The header's position among the table's rows.
    pub header: usize,
    pub columns: Vec<Column>,
    /// Further columns, which are read where those have nothing for their key.
    pub stand_ins: Vec<Column>,
    pub needed: Needed,
    pub choices: Choices,
}

/// A column that is not read.
pub(super) struct Ignored {
    pub index: usize,
    pub header: String,
}

/// The one sheet of cards that is meant. If none has ids, one without will do: its cards get numbers.
pub(super) fn choose_cards(mut tables: Vec<Table>, choices: &Choices) -> Result<Headed, Problem> {
    let mut choices = choices.clone();
    choices.columns.extend(start_by_another_name(&tables, &choices));
    let choices = &choices;
    let has_cards = |table: &Table| !table.hidden && header_of(table, choices, &["start"]).is_some();
    if choices.tab.is_none() && tables.iter().any(has_cards) {
        tables.retain(|table| !table.hidden);
    }
    let is_headed = |needed| tables.iter().any(|table| header_of(table, choices, needed).is_some());
    let is_pack = tables.iter().any(|table| table.origin == Origin::Pack);
    let is_numbered = is_pack || !is_headed(&["id", "start"]) && is_headed(&["start"]);
    choose(tables, choices, if is_numbered { &["start"] } else { &["id", "start"] })
}

/// Where no column is called `start`, the one that comes nearest. A title may say "Start" too, but its row is emptier.
fn start_by_another_name(tables: &[Table], choices: &Choices) -> Option<NamedColumn> {
    let is_meant = |table: &&Table| choices.tab.as_ref().map_or(!table.hidden, |tab| is_called(table, tab));
    let tables: Vec<_> = tables.iter().filter(is_meant).collect();
    if choices.names("start") || tables.iter().any(|table| header_of(table, choices, &["start"]).is_some()) {
        return None;
    }
    let mut found = Vec::new();
    for table in tables {
        for row in table.first_rows() {
            let headers = row.cells.iter().filter_map(|(_, value)| value.text().ok());
            for header in
                headers.filter(|header| !choices.ignores(header) && choices.key_of(header).is_none())
            {
                let rank = clarity_as_start(&header, table.origin)
                    .map(|clarity| (Reverse(row.cells.len()), clarity));
                found.extend(rank.map(|rank| (rank, header)));
            }
        }
    }
    let (_, header) = found.into_iter().min_by_key(|(rank, _)| *rank)?;
    Some(NamedColumn { key: "start", header })
}

/// The one sheet that is meant.
pub(super) fn choose(mut tables: Vec<Table>, choices: &Choices, needed: Needed) -> Result<Headed, Problem> {
    if let Some(tab) = &choices.tab {
        let all_tabs = tabs(&tables);
        tables.retain(|table| is_called(table, tab));
        if tables.is_empty() {
            return Err(Problem::new(
                format!("there is no sheet {}", quoted(tab)),
                format!("use one of {all_tabs}"),
            ));
        }
    } else if tables.iter().any(|table| !table.hidden && names_a_key(table, choices, needed)) {
        // A hidden sheet is often an old copy, so it must not stand in for a visible one with a slip.
        tables.retain(|table| !table.hidden);
    }
    let (mut headed, headless): (Vec<_>, Vec<_>) =
        tables.into_iter().partition(|table| header_of(table, choices, needed).is_some());
    if headed.len() > 1 {
        let cause = format!("several sheets could be meant: {}", tabs(&headed));
        return Err(Problem::new(cause, Remedy::ChooseSheet));
    }
    let Some(table) = headed.pop() else { return Err(no_header(&headless, choices, needed)) };
    let header = header_of(&table, choices, needed).expect("it was just found");
    let columns = columns(&table.rows[header], choices);
    Ok(Headed { table, header, columns, stand_ins: Vec::new(), needed, choices: choices.clone() })
}

/// The one table of a file without sheets answers to any name.
fn is_called(table: &Table, tab: &str) -> bool {
    table.tab.is_empty() || table.tab.to_lowercase() == tab.to_lowercase()
}

fn tabs(tables: &[Table]) -> String {
    tables.iter().take(SHOWN).map(|table| quoted(&table.tab)).collect::<Vec<_>>().join(", ")
}

/// Whether a sheet was meant to hold cards: some row could be, or nearly be, a part of its header.
fn names_a_key(table: &Table, choices: &Choices, needed: Needed) -> bool {
    table.first_rows().any(|row| {
        let columns = columns(row, choices);
        has_any(&columns, needed) || slip_for_needed(row, &columns, needed).is_some()
    })
}

fn has_any(columns: &[Column], needed: Needed) -> bool {
    needed.iter().any(|key| has_key(columns, key))
}

/// The first cell of a row that may be a slip for a needed key, with that key.
fn slip_for_needed(row: &Row, columns: &[Column], needed: Needed) -> Option<(Ignored, &'static str)> {
    ignored(row, columns).into_iter().find_map(|column| {
        let key = slip_for(&column.header, columns).filter(|key| needed.contains(key))?;
        Some((column, key))
    })
}

fn header_of(table: &Table, choices: &Choices, needed: Needed) -> Option<usize> {
    let mut header = table.first_rows().position(|row| {
        let columns = columns(row, choices);
        needed.iter().all(|key| has_key(&columns, key))
    })?;
    // Under a header of two tiers, with `id` merged through both, the lower one names more columns.
    if let Some(lower) = table.rows.get(header + 1).filter(|row| !row.merged.is_empty()) {
        let [upper, lower] = [&table.rows[header], lower].map(|row| columns(row, choices));
        if upper.iter().all(|column| has_key(&lower, column.key)) {
            header += 1;
        }
    }
    Some(header)
}

/// Why no sheet has a header: at best, the slip in a row that has one of the needed columns.
fn no_header(tables: &[Table], choices: &Choices, needed: Needed) -> Problem {
    if tables.iter().all(|table| table.rows.is_empty()) {
        return Problem::new(
            "the table is empty",
            "check that this is the right file, and that it was saved",
        );
    }
    for table in tables {
        for row in table.first_rows() {
            let columns = columns(row, choices);
            if has_any(&columns, needed)
                && let Some((column, key)) = slip_for_needed(row, &columns, needed)
            {
                return slip(&column.header, key, format!("name it `{key}`"))
                    .at(&table.cell(column.index, row));
            }
        }
    }
    let header = |key: &str| {
        quoted(choices.columns.iter().find(|name| name.key == key).map_or(key, |name| &name.header))
    };
    let main_key = needed[needed.len() - 1];
    let guess = tables.iter().find_map(column_of_pictures).filter(|_| main_key == "start");
    let name_it = Remedy::NameColumn { key: main_key, header: guess };
    if let Some(pack) = tables.iter().find(|table| table.origin == Origin::Pack) {
        let fields: Vec<_> = pack.rows[0]
            .cells
            .iter()
            .take(SHOWN)
            .filter_map(|(_, name)| Some(quoted(&name.text().ok()?)))
            .collect();
        let cause =
            format!("no level has a field {}; the fields are {}", header(main_key), fields.join(", "));
        return Problem::new(cause, name_it);
    }
    let headers: Vec<_> = needed.iter().map(|key| header(key)).collect();
    let cause = format!("no header row names the columns {}", headers.join(" and "));
    let problem = Problem::new(cause, "put the column names in one row, above the cards").or(name_it);
    Problem { kind: Kind::NoColumnOfLamps, ..problem }
}

/// The name over the first picture in a table's second row.
fn column_of_pictures(table: &Table) -> Option<String> {
    let (column, _) = table.rows.get(1)?.cells.iter().find(|(_, value)| drawn_size(value).is_some())?;
    table.rows[0].own(*column)?.text().ok()
}

fn slip(header: &str, key: &str, fix: impl Into<Fix>) -> Problem {
    Problem::new(format!("the column {} may be a slip for `{key}`", quoted(header)), fix)
}

fn ignored(header: &Row, columns: &[Column]) -> Vec<Ignored> {
    let unread =
        header.shown().into_iter().filter(|(index, _)| columns.iter().all(|column| column.index != *index));
    unread.map(|(index, value)| Ignored { index, header: value.text().unwrap_or_default() }).collect()
}

impl Headed {
    pub fn header_row(&self) -> &Row {
        &self.table.rows[self.header]
    }

    /// The rows under the header.
    pub fn body(&self) -> &[Row] {
        &self.table.rows[self.header + 1..]
    }

    /// The columns that are not read, but for those that the user has said to ignore.
    pub fn ignored(&self) -> Vec<Ignored> {
        let mut unread = ignored(self.header_row(), &[&self.columns[..], &self.stand_ins].concat());
        unread.retain(|column| !self.choices.ignores(&column.header));
        unread
    }

    /// Reports what is wrong with the header, and notes the columns that are ignored.
    pub fn judge(&mut self, notes: &mut Vec<Problem>, problems: &mut Problems) {
        let choices = &self.choices;
        let mut distinct = Vec::new();
        for &column in &self.columns {
            if has_key(&distinct, column.key) {
                let problem = Problem::new(
                    format!("two columns are named `{}`", column.key),
                    Fix::from("rename one").or(Remedy::Ignore(None)),
                );
                problems.push(problem.at(&self.table.cell(column.index, self.header_row())));
            } else {
                distinct.push(column);
            }
        }
        if self.table.hidden && choices.tab.is_none() {
            notes.push(Problem::note(format!(
                "{}: this sheet is hidden, but no other holds cards",
                self.table.name
            )));
        }
        for (index, value) in self.header_row().shown() {
            // Nobody can tell which column this was meant to name.
            if let Value::Failed(_) | Value::Unsaved = value {
                problems.push(
                    value.unexpected("a column's name", "").at(&self.table.cell(index, self.header_row())),
                );
            }
        }
        let mut ignored = Vec::new();
        for column in self.ignored() {
            // Ignoring a misspelled `target` would quietly change every puzzle.
            if let Some(key) =
                slip_for(&column.header, &self.columns).filter(|_| column_key(&column.header).is_none())
            {
                let fix = Fix::from(format!("name it `{key}`")).or(read_or_ignore(key, &column.header));
                problems.push(
                    slip(&column.header, key, fix).at(&self.table.cell(column.index, self.header_row())),
                );
            } else if ignored.len() < SHOWN {
                ignored.push(quoted(&column.header));
            }
        }
        if !ignored.is_empty() {
            notes.push(Problem::note(format!(
                "{}: ignored columns: {}",
                self.table.name,
                ignored.join(", ")
            )));
        }
        if !choices.columns_are_optional {
            for name in choices.columns.iter().filter(|name| !has_named(self.header_row(), name)) {
                problems.push(self.missing(name));
            }
        }
        self.columns = distinct;
    }

    fn missing(&self, name: &NamedColumn) -> Problem {
        let headers = self.header_row().shown().into_iter().filter_map(|(_, value)| value.text().ok());
        let headers: Vec<_> = headers.take(SHOWN).map(|header| quoted(&header)).collect();
        Problem::new(
            format!("there is no column {}, which is named for `{}`", quoted(&name.header), name.key),
            format!("use one of {}", headers.join(", ")),
        )
        .at(&self.table.place())
    }
}
