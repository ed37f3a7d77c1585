//! Finds the lists of levels in a JSON file.

use crate::error::{Problem, quoted};
use crate::format::limits;
use crate::format::notation::lamps::drawn_size;
use crate::format::table::Choices;
use crate::format::table::names::column_key;
use crate::format::value::{Entry, Value, spelled};

/// The fields that give a board or its size. A level that has one of them takes none from beside its list.
const SIZE_FIELDS: [&str; 7] = ["board", "size", "rows", "columns", "cols", "width", "height"];
/// The other fields that count for each level if they stand beside its list.
const RULE_FIELDS: [&str; 9] =
    ["wrap", "wraparound", "torus", "toroidal", "pattern", "holes", "jammed", "litonly", "target"];
/// The fields in which games say how many states a lamp has.
const STATE_FIELDS: [&str; 6] = ["states", "numstates", "colors", "colours", "numcolors", "modulus"];

/// A pack for three colours may well begin with a level that uses only two.
pub(super) fn refuse_more_states(fields: &[Entry]) -> Result<(), Problem> {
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

/// Some levels, with the name of the field or the group that holds them.
pub(super) struct List {
    pub name: String,
    pub levels: Vec<Value>,
    /// The fields beside it that count for its levels.
    pub shared: Vec<Entry>,
}

impl List {
    pub fn holds_objects(&self) -> bool {
        matches!(self.levels[0], Value::Table(..))
    }
}

/// The lists in the values of a file. Several values, or one level alone, are a list too.
pub(super) fn find(mut values: Vec<Value>, choices: &Choices) -> Result<Vec<List>, Problem> {
    let root = if values.len() == 1 && !is_a_level(&values[0], choices) {
        values.remove(0)
    } else {
        Value::List(values)
    };
    let mut search = Search { choices, lists: Vec::new(), copied: 0 };
    search.look(String::new(), root, &[])?;
    Ok(search.lists)
}

/// Whether a value has a picture as its START. A whole pack may have a field of that name too.
fn is_a_level(value: &Value, choices: &Choices) -> bool {
    let Value::Table(_, fields) = value else { return false };
    fields.iter().any(|field| is_start(field, choices) && drawn_size(&field.value).is_some())
}

struct Search<'a> {
    choices: &'a Choices,
    lists: Vec<List>,
    /// How many values the shared fields come to, once each object and level has its copy.
    copied: usize,
}

impl Search<'_> {
    fn look(&mut self, name: String, value: Value, shared: &[Entry]) -> Result<(), Problem> {
        match value {
            Value::List(groups) if groups.first().is_some_and(|first| self.is_a_group(first)) => {
                for (group, number) in groups.into_iter().zip(1..) {
                    let name = own_name(&group).unwrap_or_else(|| format!("{name} {number}").trim().into());
                    self.look(name, group, shared)?;
                }
            }
            Value::List(levels) if levels.first().is_some_and(could_be_a_level) => {
                self.count_copies(shared, levels.len())?;
                self.lists.push(List { name, levels, shared: shared.to_vec() });
            }
            Value::Table(_, fields) => {
                refuse_more_states(&fields)?;
                self.count_copies(shared, 1)?;
                let shared = with_shared(shareable(&fields), shared);
                // A group's one list is called as the group is.
                let is_named_group = fields.iter().filter(|field| holds_objects(&field.value)).count() == 1
                    && !name.is_empty();
                for field in fields.into_iter().filter(|field| !RULE_FIELDS.contains(&&*spelled(&field.key)))
                {
                    let name =
                        if is_named_group && holds_objects(&field.value) { name.clone() } else { field.key };
                    self.look(name, field.value, &shared)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether a value is no level, but holds some, as a world of a game does.
    fn is_a_group(&self, value: &Value) -> bool {
        let Value::Table(_, fields) = value else { return false };
        !fields.iter().any(|field| is_start(field, self.choices))
            && fields.iter().any(|field| holds_objects(&field.value))
    }

    fn count_copies(&mut self, shared: &[Entry], copies: usize) -> Result<(), Problem> {
        let Some(first) = shared.first() else { return Ok(()) };
        let size: usize = shared.iter().map(|field| weight(&field.value)).sum();
        self.copied = self.copied.saturating_add(size.saturating_mul(copies));
        limits::check(
            self.copied,
            limits::CELLS,
            "values, once every level has the fields beside its list",
            "split the levels into several files",
        )
        .map_err(|problem| problem.at(&first.place))
    }
}

/// The values in a value. Text counts as one for each few bytes, which take as much memory.
fn weight(value: &Value) -> usize {
    1 + match value {
        Value::Text(text) => text.len() / size_of::<Value>(),
        Value::List(items) => items.iter().map(weight).sum(),
        Value::Table(_, fields) => fields.iter().map(|field| field.key.len() + weight(&field.value)).sum(),
        _ => 0,
    }
}

fn is_start(field: &Entry, choices: &Choices) -> bool {
    let is_named = choices.columns.iter().any(|named| named.key == "start" && named.is_called(&field.key));
    is_named || column_key(&field.key) == Some("start")
}

fn holds_objects(value: &Value) -> bool {
    matches!(value, Value::List(items) if matches!(items.first(), Some(Value::Table(..))))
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

fn own_name(group: &Value) -> Option<String> {
    let Value::Table(_, fields) = group else { return None };
    fields.iter().find(|field| ["name", "title", "id"].contains(&&*spelled(&field.key)))?.value.text().ok()
}

/// Whether a field gives a board or its size, and not the lamps or something else of that name.
fn gives_size(field: &Entry) -> bool {
    let items = field.value.items();
    SIZE_FIELDS.contains(&&*spelled(&field.key))
        && items.len() <= 2
        && items.iter().all(|item| item.text().is_ok())
        && drawn_size(&field.value).is_none()
}

/// The fields of an object that count for the levels in it, each name once.
fn shareable(fields: &[Entry]) -> Vec<Entry> {
    let mut shared = Vec::new();
    for name in SIZE_FIELDS.into_iter().chain(RULE_FIELDS) {
        let field = fields.iter().find(|field| spelled(&field.key) == name);
        shared.extend(field.filter(|field| gives_size(field) || RULE_FIELDS.contains(&name)).cloned());
    }
    shared
}

/// Some fields, and the shared ones that they lack.
pub(super) fn with_shared(mut fields: Vec<Entry>, shared: &[Entry]) -> Vec<Entry> {
    let has_own_size = !shared.is_empty() && fields.iter().any(gives_size);
    for common in shared.iter().filter(|common| !(has_own_size && gives_size(common))) {
        let name = spelled(&common.key);
        if !fields.iter().any(|own| spelled(&own.key) == name) {
            fields.push(common.clone());
        }
    }
    fields
}
