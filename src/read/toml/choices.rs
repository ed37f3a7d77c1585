//! The keys with which an edition says how to read its spreadsheet or level pack.

use super::tables::open_under;
use crate::error::Problems;
use crate::read::notation::indices::CountFrom;
use crate::read::table::Choices;
use crate::read::table::names::{NamedColumn, all_keys};
use crate::value::{Fields, Value};

pub(super) fn read_choices(top: &Fields, problems: &mut Problems) -> Choices {
    let ignored = top.read("ignore", problems, |list| list.items().iter().map(Value::text).collect());
    Choices {
        tab: top.read("sheet", problems, Value::text),
        columns: read_columns(top, problems),
        columns_are_optional: false,
        count_from: top.read("count_from", problems, CountFrom::read),
        ignored: ignored.unwrap_or_default(),
    }
}

fn read_columns(top: &Fields, problems: &mut Problems) -> Vec<NamedColumn> {
    let keys = Vec::from_iter(all_keys());
    let Some(table) = open_under(top, "column", &keys, problems) else { return Vec::new() };
    let named = |key| Some(NamedColumn { key, header: table.read(key, problems, Value::text)? });
    keys.into_iter().filter_map(named).collect()
}
