//! Finds the levels in a JSON file, and lays them out as a table.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::syntax;
use crate::error::{Place, Problem, Source, quoted};
use crate::format::files::extension;
use crate::format::limits;
use crate::format::notation::lamps::drawn_size;
use crate::format::table::names::column_key;
use crate::format::table::{Choices, Origin, Row, Table};
use crate::format::value::{Entry, Value, spelled};

const EXTENSIONS: [&str; 5] = ["json", "jsonc", "json5", "jsonl", "ndjson"];
/// The fields beside a list of levels that count for each level that lacks them.
const SHARED_FIELDS: [&str; 7] = ["board", "size", "rows", "columns", "cols", "width", "height"];
/// The fields in which games say how many states a lamp has.
const STATE_FIELDS: [&str; 6] = ["states", "numstates", "colors", "colours", "numcolors", "modulus"];

/// Whether a file's name marks it as a level pack.
pub fn is_pack(path: &Path) -> bool {
    EXTENSIONS.contains(&&*extension(path))
}

/// A table for each list in the text that could hold levels.
pub fn tables(path: &Path, text: String, choices: &Choices) -> Result<Vec<Table>, Problem> {
    let source = Source::new(&path.display().to_string(), text);
    let mut values = syntax::parse(&source)?;
    let is_one_level = matches!(&values[..], [Value::Table(_, fields)] if fields.iter().any(|field| is_start(field, choices)));
    let root = if values.len() == 1 && !is_one_level { values.remove(0) } else { Value::List(values) };
    let mut lists = Vec::new();
    find_lists(String::new(), root, &[], &mut lists)?;
    if lists.iter().any(List::holds_objects) {
        lists.retain(List::holds_objects);
    }
    if lists.is_empty() {
        let fix =
            "a level pack is a list such as [{ \"start\": [[0, 1], [1, 1]] }], or an object that holds one";
        return Err(Problem::new("this is no level pack: it holds no list of levels", fix).in_file(path));
    }
    lists.into_iter().map(|list| list.into_table(&source.name)).collect()
}

fn is_start(field: &Entry, choices: &Choices) -> bool {
    let is_named = choices.columns.iter().any(|named| named.is_called(&field.key));
    (is_named || column_key(&field.key) == Some("start")) && drawn_size(&field.value).is_some()
}

/// Some levels, with the name of the field that holds them.
struct List {
    name: String,
    levels: Vec<Value>,
    shared: Arc<[Entry]>,
}

fn find_lists(name: String, value: Value, shared: &[Entry], lists: &mut Vec<List>) -> Result<(), Problem> {
    match value {
        Value::List(levels) if levels.first().is_some_and(could_be_a_level) => {
            lists.push(List { name, levels, shared: shared.into() })
        }
        Value::Table(_, fields) => {
            refuse_more_states(&fields)?;
            let own = SHARED_FIELDS.iter().filter_map(|key| {
                fields.iter().find(|field| spelled(&field.key) == *key && is_small(&field.value))
            });
            let shared = with_shared(own.cloned().collect(), shared);
            for field in fields {
                find_lists(field.key, field.value, &shared, lists)?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// Whether a value could be a size or a board's name.
fn is_small(value: &Value) -> bool {
    value.items().len() <= 2
        && value.items().iter().all(|item| item.text().is_ok_and(|text| text.len() <= limits::NAME_CHARS))
}

/// An object, or a bare pattern.
fn could_be_a_level(value: &Value) -> bool {
    match value {
        Value::Table(..) => true,
        Value::List(items)
            if matches!(items.first(), Some(Value::Whole(_) | Value::Flag(_) | Value::Null)) =>
        {
            true
        }
        other => drawn_size(other).is_some(),
    }
}

/// Some fields, and the shared ones that they lack. A size of their own replaces all of the shared size.
fn with_shared(mut fields: Vec<Entry>, shared: &[Entry]) -> Vec<Entry> {
    let has_own_size =
        fields.iter().any(|field| SHARED_FIELDS.contains(&&*spelled(&field.key)) && is_small(&field.value));
    if !has_own_size {
        let lacking: Vec<_> =
            shared.iter().filter(|common| fields.iter().all(|own| own.key != common.key)).cloned().collect();
        fields.extend(lacking);
    }
    fields
}

/// A pack for three colours may well begin with a level that uses only two.
fn refuse_more_states(fields: &[Entry]) -> Result<(), Problem> {
    for field in fields.iter().filter(|field| STATE_FIELDS.contains(&&*spelled(&field.key))) {
        if let Ok(states) = field.value.count(3, usize::MAX) {
            let cause =
                format!("{} is {states}, but lamps have only two states, ON and OFF", quoted(&field.key));
            return Err(Problem::new(
                cause,
                "leave such levels out; lamps with more than two states are not supported",
            )
            .at(&field.place));
        }
    }
    Ok(())
}

impl List {
    fn holds_objects(&self) -> bool {
        matches!(self.levels[0], Value::Table(..))
    }

    fn into_table(self, file: &str) -> Result<Table, Problem> {
        let name: Arc<str> = file.into();
        limits::check_cards(self.levels.len()).map_err(|problem| problem.at(&Place::Named(name.clone())))?;
        let mut header = Header::default();
        let mut rows = vec![Row::default()];
        for (level, number) in self.levels.into_iter().zip(1..) {
            let (place, fields) = match level {
                Value::Table(place, fields) => (*place, fields),
                value => {
                    let place = Place::Named(format!("{file}, level {number}").into());
                    (place.clone(), vec![Entry { key: "start".into(), value, place }])
                }
            };
            refuse_more_states(&fields)?;
            rows.push(header.row(number, place, with_shared(fields, &self.shared))?);
        }
        rows[0] = header.into_row(Place::Named(name.clone()));
        Ok(Table { name, tab: self.name, rows, origin: Origin::Pack, hidden: false })
    }
}

/// The names of all fields so far. Each has a column, in the order in which they first came.
#[derive(Default)]
struct Header {
    columns: FxHashMap<String, usize>,
    names: Vec<Value>,
    places: Vec<Place>,
}

impl Header {
    fn column(&mut self, field: &Entry) -> usize {
        *self.columns.entry(field.key.clone()).or_insert_with(|| {
            self.names.push(Value::Text(field.key.clone()));
            self.places.push(field.place.clone());
            self.names.len() - 1
        })
    }

    fn row(&mut self, number: usize, place: Place, fields: Vec<Entry>) -> Result<Row, Problem> {
        let mut fields: Vec<_> = fields.into_iter().map(|field| (self.column(&field), field)).collect();
        fields.sort_by_key(|(column, _)| *column);
        if let Some(pair) = fields.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let twice = &pair[1].1;
            return Err(Problem::new(
                format!("the field {} is given twice", quoted(&twice.key)),
                "remove one",
            )
            .at(&twice.place));
        }
        fields.retain(|(_, field)| !is_blank(&field.value));
        let (cells, places) =
            fields.into_iter().map(|(column, field)| ((column, field.value), field.place)).unzip();
        Ok(Row { number, cells, places: Some(Box::new((place, places))), ..Row::default() })
    }

    fn into_row(self, place: Place) -> Row {
        Row {
            cells: self.names.into_iter().enumerate().collect(),
            places: Some(Box::new((place, self.places))),
            ..Row::default()
        }
    }
}

fn is_blank(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text.trim().is_empty()) || *value == Value::Null
}
