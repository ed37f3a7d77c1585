//! The fields that count for a level, though they stand beside its list or in an object of their own.

use rustc_hash::FxHashMap;

use crate::read::notation::lamps::drawn_size;
use crate::read::table::meanings::{Clarity, meanings};
use crate::read::table::names::FLAG_KEYS;
use crate::read::table::{Choices, Origin, is_rule, resembles, shows_cells};
use crate::value::{Entry, Value, spelled};

/// The keys that give a board or its size. A level that has one of them takes none from beside its list.
const SIZE_KEYS: [&str; 4] = ["board", "size", "rows", "columns"];
/// Beside a list, these belong to the pack or its chapter, and not to each level.
const OWN_KEYS: [&str; 7] = ["id", "title", "section", "text", "image", "practice", "start"];
/// The names of lists that run beside the levels, with an item for each.
const PARALLEL_LISTS: [&str; 5] = ["pars", "solutions", "answers", "targets", "goals"];

/// A field beside a list of levels.
#[derive(Clone)]
pub(super) struct Setting {
    pub field: Entry,
    /// The key that it most likely is.
    key: Option<&'static str>,
}

/// Some fields with those of the objects among them, which are named as in `settings.wrap`.
pub(super) fn flattened(fields: Vec<Entry>, choices: &Choices) -> Vec<Entry> {
    let mut flat = Vec::with_capacity(fields.len());
    for field in fields {
        match field.value {
            Value::Table(_, inner) if choices.key_of(&field.key).is_none() => {
                let named =
                    inner.into_iter().map(|own| Entry { key: format!("{}.{}", field.key, own.key), ..own });
                flat.extend(flattened(named.collect(), choices));
            }
            _ => flat.push(field),
        }
    }
    flat
}

/// The key that a field's name gives it, unless it names that only in passing.
pub(super) fn key_of(field: &Entry, choices: &Choices) -> Option<&'static str> {
    if choices.ignores(&field.key) {
        return None;
    }
    let is_list = matches!(field.value, Value::List(_));
    // `moves` is a PAR or a solution, as its value shows.
    let mut named = meanings(&field.key, Origin::Pack);
    named.retain(|meaning| meaning.clarity != Clarity::Passing);
    let fitting = named.iter().find(|meaning| !(is_list && meaning.key == "par")).or(named.first());
    choices.key_of(&field.key).or(fitting.map(|meaning| meaning.key))
}

impl Setting {
    /// A field beside a list, if it may have a bearing on the puzzles. Its column is then judged like any other.
    pub fn of(mut field: Entry, may_be_a_picture: bool, choices: &Choices) -> Option<Self> {
        // A game that calls each level's lamps its `board` may still have a `board` of "5x5:wrap" beside them.
        if choices.key_of(&field.key) == Some("start")
            && gives_size(&field, key_of(&field, &Choices::default()))
        {
            field.key.insert_str(0, "game.");
        }
        let key = key_of(&field, choices);
        let has_bearing = match key {
            Some(key) => !OWN_KEYS.contains(&key),
            None => {
                let named = meanings(&field.key, Origin::Pack);
                named.iter().any(|meaning| meaning.key != "par" && !OWN_KEYS.contains(&meaning.key))
                    || is_rule(&field.key, &field.value)
                    || may_be_a_picture && shows_cells(&field.value) && !holds_pictures(&field.value)
            }
        };
        has_bearing.then_some(Self { field, key })
    }

    /// What it is for one of some levels.
    fn for_level(&self, level: usize, levels: usize) -> Entry {
        match &self.field.value {
            Value::List(items) if self.is_parallel(levels) => Entry {
                key: self.field.key.clone(),
                value: items[level].clone(),
                place: self.field.place.clone(),
            },
            _ => self.field.clone(),
        }
    }

    /// Whether it has an item for each of this many levels.
    pub fn is_parallel(&self, levels: usize) -> bool {
        matches!(&self.field.value, Value::List(items) if items.len() == levels)
            && PARALLEL_LISTS.contains(&&*spelled(&self.field.key))
    }

    /// Whether a field nearer to the level says the same kind of thing, and so wins.
    fn yields_to(&self, near: &Entry, near_key: Option<&str>) -> bool {
        if spelled(&near.key) == spelled(&self.field.key) {
            return true;
        }
        if gives_size(&self.field, self.key) && gives_size(near, near_key) {
            // A size alone leaves open what becomes of the rest of "5x5:wrap".
            return near_key == Some("board")
                || !self.field.value.text().is_ok_and(|name| name.contains(':'));
        }
        // `"locked": true` is about a player's progress, and frees no jammed switch.
        let is_meant = |key| match key {
            _ if FLAG_KEYS.contains(&key) => near.value.flag().is_ok(),
            "pattern" | "states" => true,
            _ => resembles(key, &near.value),
        };
        self.key == near_key && self.key.is_some_and(is_meant)
    }
}

/// Whether a value is a list of whole pictures, which are more levels.
fn holds_pictures(value: &Value) -> bool {
    matches!(value, Value::List(items) if items.iter().any(|item| drawn_size(item).is_some_and(|drawn| !drawn.is_flat)))
}

/// Whether a field gives a board or its size, and not the lamps or something else of that name.
fn gives_size(field: &Entry, key: Option<&str>) -> bool {
    let items = field.value.items();
    key.is_some_and(|key| SIZE_KEYS.contains(&key))
        && items.len() <= 2
        && items.iter().all(|item| item.text().is_ok())
        && drawn_size(&field.value).is_none()
}

/// The settings of an object, and those from further out that it leaves open.
pub(super) fn nested(mut near: Vec<Setting>, far: &[Setting]) -> Vec<Setting> {
    let open = far.iter().filter(|setting| !near.iter().any(|own| setting.yields_to(&own.field, own.key)));
    let open: Vec<_> = open.cloned().collect();
    near.extend(open);
    near
}

/// Gives the levels of a list the settings that they leave open.
pub(super) struct Dealer<'a> {
    settings: &'a [Setting],
    levels: usize,
    choices: &'a Choices,
    /// The key of each field's name, for a list and for any other value. Most levels have the same few names.
    known: FxHashMap<(String, bool), Option<&'static str>>,
}

impl<'a> Dealer<'a> {
    pub fn new(settings: &'a [Setting], levels: usize, choices: &'a Choices) -> Self {
        Self { settings, levels, choices, known: FxHashMap::default() }
    }

    /// The fields of the level at this position, with its settings.
    pub fn complete(&mut self, mut fields: Vec<Entry>, level: usize) -> Vec<Entry> {
        if self.settings.is_empty() {
            return fields;
        }
        let keys: Vec<_> = fields.iter().map(|field| self.key_of(field)).collect();
        let is_open =
            |setting: &&Setting| !fields.iter().zip(&keys).any(|(own, key)| setting.yields_to(own, *key));
        let open: Vec<_> = self.settings.iter().filter(is_open).collect();
        fields.extend(open.into_iter().map(|setting| setting.for_level(level, self.levels)));
        fields
    }

    fn key_of(&mut self, field: &Entry) -> Option<&'static str> {
        let name = (field.key.clone(), matches!(field.value, Value::List(_)));
        *self.known.entry(name).or_insert_with(|| key_of(field, self.choices))
    }
}
