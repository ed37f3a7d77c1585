//! Finds the lists of levels in a JSON file.

use super::settings::{Setting, flattened, key_of, nested};
use crate::error::Problem;
use crate::limits;
use crate::read::notation::indices::Indices;
use crate::read::notation::lamps::drawn_size;
use crate::read::table::Choices;
use crate::read::table::meanings::is_container;
use crate::value::{Entry, Value, spelled};

/// A list under the name of one of these keys is its value, and no list of bare patterns.
const LIST_KEYS: [&str; 6] = ["holes", "jammed", "switch_cells", "target", "key", "par"];
/// What a pack calls its settings, and never its levels.
const SETTINGS: [&str; 4] = ["settings", "config", "options", "rules"];
/// An object with more settings than this is a table of something else, and each would be held against each.
const MOST_SETTINGS: usize = 200;

/// Some levels, with the name of the field or the group that holds them.
pub(super) struct List {
    pub name: String,
    pub levels: Vec<Value>,
    /// The fields beside it that count for its levels.
    pub settings: Vec<Setting>,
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
        && !fields
            .iter()
            .any(|field| holds_objects(&field.value) && has_start(&field.value.items()[0], choices))
}

fn has_start(value: &Value, choices: &Choices) -> bool {
    matches!(value, Value::Table(_, fields) if fields.iter().any(|field| is_start(field, choices)))
}

struct Search<'a> {
    choices: &'a Choices,
    lists: Vec<List>,
    /// How many values the settings come to, once each object and level has its copy.
    copied: usize,
}

impl Search<'_> {
    fn look(&mut self, name: String, value: Value, shared: &[Setting]) -> Result<(), Problem> {
        match value {
            Value::List(groups) if groups.first().is_some_and(|first| self.is_a_group(first)) => {
                for (group, number) in groups.into_iter().zip(1..) {
                    let name = own_name(&group).unwrap_or_else(|| format!("{name} {number}").trim().into());
                    self.look(name, group, shared)?;
                }
            }
            Value::List(levels) if levels.first().is_some_and(could_be_a_level) => {
                self.count_copies(shared, levels.len())?;
                self.lists.push(List { name, levels, settings: shared.to_vec() });
            }
            Value::Table(_, fields) => self.look_in_object(&name, fields, shared)?,
            _ => {}
        }
        Ok(())
    }

    fn look_in_object(
        &mut self,
        name: &str,
        mut fields: Vec<Entry>,
        shared: &[Setting],
    ) -> Result<(), Problem> {
        fields.retain(|field| !self.choices.ignores(&field.key));
        fields.iter_mut().for_each(|field| self.unwrap_lone_object(field));
        if !fields.iter().any(|field| self.holds_levels(field)) {
            return Ok(());
        }
        let lists_of_objects = fields.iter().filter(|field| holds_objects(&field.value)).count();
        let own = self.settings_among(&fields, lists_of_objects > 0)?;
        // A group's one list is called as the group is.
        let is_named_group = lists_of_objects == 1 && !name.is_empty();
        fields.retain(|field| self.holds_levels(field));
        for field in fields {
            let is_part_of_it = |setting: &&Setting| setting.field.key.split('.').next() == Some(&field.key);
            let beside = own.iter().filter(|setting| !is_part_of_it(setting)).cloned().collect();
            let settings = nested(beside, shared);
            self.count_copies(&settings, 1)?;
            let name = if is_named_group && holds_objects(&field.value) { name.into() } else { field.key };
            self.look(name, field.value, &settings)?;
        }
        Ok(())
    }

    /// A tool that saves tables writes `settings` as a list of one object.
    fn unwrap_lone_object(&self, field: &mut Entry) {
        if let Value::List(items) = &mut field.value
            && let [only @ Value::Table(..)] = &items[..]
            && SETTINGS.contains(&&*spelled(&field.key))
            && !has_start(only, self.choices)
        {
            field.value = items.remove(0);
        }
    }

    /// The settings of another chapter are not among them. Beside bare patterns, a picture is one more of those.
    fn settings_among(&self, fields: &[Entry], has_objects: bool) -> Result<Vec<Setting>, Problem> {
        let is_setting = |field: &&Entry| match &field.value {
            Value::Table(..) => is_container(&field.key) || !self.holds_levels(field),
            other => !holds_objects(other) && (has_objects || !self.holds_levels(field)),
        };
        let mut beside = flattened(fields.iter().filter(is_setting).cloned().collect(), self.choices);
        beside.retain(|field| !holds_objects(&field.value));
        let settings: Vec<_> =
            beside.into_iter().filter_map(|field| Setting::of(field, has_objects, self.choices)).collect();
        limits::check(
            settings.len(),
            MOST_SETTINGS,
            "settings beside a list",
            "save the levels alone, as one list",
        )
        .map_err(|problem| problem.at(&fields[0].place))?;
        Ok(settings)
    }

    /// Whether a field is, or has somewhere in it, a list that could be one of levels.
    fn holds_levels(&self, field: &Entry) -> bool {
        match &field.value {
            Value::Table(_, inner) => inner.iter().any(|field| self.holds_levels(field)),
            Value::List(items) if items.first().is_some_and(could_be_a_level) => {
                holds_objects(&field.value)
                    || !key_of(field, self.choices).is_some_and(|key| LIST_KEYS.contains(&key))
            }
            _ => false,
        }
    }

    /// Whether a value is no level, but holds some, as a world of a game does.
    fn is_a_group(&self, value: &Value) -> bool {
        let Value::Table(_, fields) = value else { return false };
        !fields.iter().any(|field| is_start(field, self.choices))
            && fields.iter().any(|field| holds_objects(&field.value))
    }

    fn count_copies(&mut self, shared: &[Setting], copies: usize) -> Result<(), Problem> {
        let Some(first) = shared.first() else { return Ok(()) };
        let whole = shared.iter().filter(|setting| !setting.is_parallel(copies));
        let size: usize = whole.map(|setting| weight(&setting.field.value)).sum();
        self.copied = self.copied.saturating_add(size.saturating_mul(copies));
        limits::check(
            self.copied,
            limits::CELLS,
            "values, once every level has the fields beside its list",
            "split the levels into several files",
        )
        .map_err(|problem| problem.at(&first.field.place))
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
    key_of(field, choices) == Some("start")
}

/// Whether a value is a list of objects, other than cells with their rows and columns.
fn holds_objects(value: &Value) -> bool {
    matches!(value, Value::List(items) if matches!(items.first(), Some(Value::Table(..))))
        && Indices::of(value).is_none()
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
