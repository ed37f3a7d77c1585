//! A row as the keys and values of a card.

use super::cells::{Origin, Row};
use super::header::Headed;
use crate::error::Problem;
use crate::value::{Entry, Value};

/// A row's cells under their keys; `None` for a row that only repeats the header or holds a remark.
pub(super) fn entries(sheet: &Headed, row: &Row) -> Result<Option<Vec<Entry>>, Problem> {
    let (table, header) = (&sheet.table, sheet.header_row());
    let needed = sheet.needed;
    if row.cells == header.cells {
        return Ok(None);
    }
    let width = header.cells.last().map_or(0, |cell| cell.0 + 1);
    if table.origin == Origin::Delimited
        && let Some((column, _)) = row.cells.iter().find(|cell| cell.0 >= width)
    {
        let fix = "put a list that holds the separator in quotes, as \"4,6\", or give the column a header";
        return Err(
            Problem::new("this row has more cells than the header", fix).at(&table.cell(*column, row))
        );
    }
    let filled: Vec<_> = sheet.columns.iter().filter(|column| row.own(column.index).is_some()).collect();
    if filled.is_empty() && table.origin != Origin::Pack {
        return Ok(None);
    }
    if !filled.iter().any(|column| needed.contains(&column.key)) {
        let cause = match needed {
            [first, second] => format!("this row has neither `{first}` nor `{second}`"),
            _ => format!("this card has no `{}`", needed[0]),
        };
        return Err(
            Problem::new(cause, "fill that in, or delete it if it is no card").at(&table.row_place(row))
        );
    }
    let mut entries = Vec::new();
    for column in sheet.columns.iter().chain(&sheet.stand_ins) {
        // The cell looks filled, so to read it as empty, and so as all OFF, would be a guess.
        if ["start", "target"].contains(&column.key) && row.is_covered(column.index) {
            let cause = format!("the cell for `{}` is merged with the one to its left", column.key);
            let fix = "unmerge them and fill each in, or delete the row if it is no card";
            return Err(Problem::new(cause, fix).at(&table.cell(column.index, row)));
        }
        let value = match row.get(column.index) {
            Some(value) => value.clone(),
            // An empty cell that every row needs is read as empty text, whose error says what to write.
            None if needed.contains(&column.key) => Value::Text(String::new()),
            None => continue,
        };
        entries.push(Entry { key: column.key.into(), value, place: table.cell(column.index, row) });
    }
    Ok(Some(entries))
}
