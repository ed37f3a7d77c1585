//! Finding the sheet and the header row, and judging that row.

use super::cells::{HEADER_ROWS, Row, Table};
use super::choices::Choices;
use super::names::{self, Column, NamedColumn, has_key};
use crate::error::{Problem, Problems, SHOWN, quoted};
use crate::format::value::Value;

/// The two keys without which a row means nothing.
pub(super) type Needed = [&'static str; 2];

/// A sheet that has the needed columns.
pub(super) struct Headed {
    pub table: Table,
    /// The header's position among the table's rows.
    pub header: usize,
    pub columns: Vec<Column>,
}

/// A column that is not read.
pub(super) struct Ignored {
    pub index: usize,
    pub header: String,
}

/// The one sheet that is meant.
pub(super) fn choose(mut tables: Vec<Table>, choices: &Choices, needed: Needed) -> Result<Headed, Problem> {
    if let Some(tab) = &choices.tab {
        let all_tabs = tabs(&tables);
        tables.retain(|table| table.delimited || table.tab.to_lowercase() == tab.to_lowercase());
        if tables.is_empty() {
            return Err(Problem::new(
                format!("there is no sheet {}", quoted(tab)),
                format!("use one of {all_tabs}"),
            ));
        }
    } else if tables.iter().any(|table| !table.hidden && names_a_key(table, &choices.columns, needed)) {
        // A hidden sheet is often an old copy, so it must not stand in for a visible one with a slip.
        tables.retain(|table| !table.hidden);
    }
    let (mut headed, headless): (Vec<_>, Vec<_>) =
        tables.into_iter().partition(|table| header_of(table, &choices.columns, needed).is_some());
    if headed.len() > 1 {
        let cause = format!("several sheets could be meant: {}", tabs(&headed));
        return Err(Problem::new(cause, "choose one with --sheet NAME, or with `sheet` in the edition file"));
    }
    let Some(table) = headed.pop() else { return Err(no_header(&headless, &choices.columns, needed)) };
    let header = header_of(&table, &choices.columns, needed).expect("it was just found");
    let columns = names::columns(&table.rows[header], &choices.columns);
    Ok(Headed { table, header, columns })
}

fn tabs(tables: &[Table]) -> String {
    tables.iter().map(|table| quoted(&table.tab)).collect::<Vec<_>>().join(", ")
}

/// Whether a sheet was meant to hold cards: some row could be, or nearly be, a part of its header.
fn names_a_key(table: &Table, named: &[NamedColumn], needed: Needed) -> bool {
    table.rows.iter().take(HEADER_ROWS).any(|row| {
        let columns = names::columns(row, named);
        has_any(&columns, needed) || slip_for_needed(row, &columns, needed).is_some()
    })
}

fn has_any(columns: &[Column], needed: Needed) -> bool {
    needed.iter().any(|key| has_key(columns, key))
}

/// The first cell of a row that may be a slip for a needed key, with that key.
fn slip_for_needed(row: &Row, columns: &[Column], needed: Needed) -> Option<(Ignored, &'static str)> {
    ignored(row, columns).into_iter().find_map(|column| {
        let key = names::slip_for(&column.header, columns).filter(|key| needed.contains(key))?;
        Some((column, key))
    })
}

fn header_of(table: &Table, named: &[NamedColumn], needed: Needed) -> Option<usize> {
    let mut header = table.rows.iter().take(HEADER_ROWS).position(|row| {
        let columns = names::columns(row, named);
        needed.iter().all(|key| has_key(&columns, key))
    })?;
    // Under a header of two tiers, with `id` merged through both, the lower one names more columns.
    if let Some(lower) = table.rows.get(header + 1).filter(|row| !row.merged.is_empty()) {
        let [upper, lower] = [&table.rows[header], lower].map(|row| names::columns(row, named));
        if upper.iter().all(|column| has_key(&lower, column.key)) {
            header += 1;
        }
    }
    Some(header)
}

/// Why no sheet has a header: at best, the slip in a row that has one of the needed columns.
fn no_header(tables: &[Table], named: &[NamedColumn], needed: Needed) -> Problem {
    for table in tables {
        for row in table.rows.iter().take(HEADER_ROWS) {
            let columns = names::columns(row, named);
            if has_any(&columns, needed)
                && let Some((column, key)) = slip_for_needed(row, &columns, needed)
            {
                return slip(&column.header, key, format!("name it `{key}`"))
                    .at(&table.cell(column.index, row));
            }
        }
    }
    let [first, second] = needed.map(|key| {
        let name = named.iter().find(|name| name.key == key);
        quoted(name.map_or(key, |name| &name.header))
    });
    Problem::new(
        format!("no header row names the columns {first} and {second}"),
        format!(
            "put the column names in one row, above the cards; for other names, `check` and `build` take --column {}=NAME",
            needed[1]
        ),
    )
}

fn slip(header: &str, key: &str, fix: String) -> Problem {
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

    pub fn ignored(&self) -> Vec<Ignored> {
        ignored(self.header_row(), &self.columns)
    }

    /// Reports what is wrong with the header, and notes the columns that are ignored.
    pub fn judge(&mut self, choices: &Choices, notes: &mut Vec<String>, problems: &mut Problems) {
        let mut distinct = Vec::new();
        for &column in &self.columns {
            if has_key(&distinct, column.key) {
                let problem =
                    Problem::new(format!("two columns are named `{}`", column.key), "rename or remove one");
                problems.push(problem.at(&self.table.cell(column.index, self.header_row())));
            } else {
                distinct.push(column);
            }
        }
        if self.table.hidden && choices.tab.is_none() {
            notes.push(format!("{}: this sheet is hidden, but no other holds cards", self.table.name));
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
            if let Some(key) = names::slip_for(&column.header, &self.columns) {
                let fix = format!("name it `{key}`, or something unlike that to have it ignored");
                problems.push(
                    slip(&column.header, key, fix).at(&self.table.cell(column.index, self.header_row())),
                );
            } else if ignored.len() < SHOWN {
                ignored.push(quoted(&column.header));
            }
        }
        if !ignored.is_empty() {
            notes.push(format!("{}: ignored columns: {}", self.table.name, ignored.join(", ")));
        }
        if !choices.columns_are_optional {
            for name in choices.columns.iter().filter(|name| !names::has_named(self.header_row(), name)) {
                problems.push(self.missing(name));
            }
        }
        self.columns = distinct;
    }

    fn missing(&self, name: &NamedColumn) -> Problem {
        let headers = self.header_row().shown().into_iter().filter_map(|(_, value)| value.text().ok());
        let headers: Vec<_> = headers.take(SHOWN).map(|header| quoted(&header)).collect();
        Problem::new(
            format!("there is no column {}, which --column names for `{}`", quoted(&name.header), name.key),
            format!("use one of {}", headers.join(", ")),
        )
        .at(&self.table.place())
    }
}
