//! A table of values, read key by key.

use super::kinds::{Entry, Value};
use super::spelling::{nearest, unknown};
use crate::error::{Place, Problem, Problems};

/// A table whose keys have been checked against the known ones.
pub struct Fields<'a> {
    pub place: &'a Place,
    pub entries: &'a [Entry],
}

impl<'a> Fields<'a> {
    /// Opens a table and reports its unknown keys.
    pub fn open(value: &'a Value, at: &Place, known: &[&str], problems: &mut Problems) -> Option<Self> {
        Self::open_with_homes(value, at, known, |_| None, problems)
    }

    /// The same, where `home_of` tells where else in the file a key can stand.
    pub fn open_with_homes(
        value: &'a Value,
        at: &Place,
        known: &[&str],
        home_of: fn(&str) -> Option<&'static str>,
        problems: &mut Problems,
    ) -> Option<Self> {
        let Value::Table(place, entries) = value else {
            problems.push(value.unexpected("a table", "start it with its name in square brackets").at(at));
            return None;
        };
        for entry in entries.iter().filter(|entry| !known.contains(&entry.key.as_str())) {
            problems.push_with(|| stray(&entry.key, known, home_of(&entry.key)).at(&entry.place));
        }
        Some(Self { place, entries })
    }

    /// The entries of the table under a key, whose own keys the author chooses.
    pub fn named_entries(&self, key: &str, problems: &mut Problems) -> &'a [Entry] {
        match self.get(key) {
            Some(Entry { value: Value::Table(_, entries), .. }) => entries,
            Some(other) => {
                Fields::open(&other.value, &other.place, &[], problems);
                &[]
            }
            None => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&'a Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// Reads a key if it is there; a problem with it is noted, at its place.
    pub fn read<T>(
        &self,
        key: &str,
        problems: &mut Problems,
        read: impl FnOnce(&Value) -> Result<T, Problem>,
    ) -> Option<T> {
        let entry = self.get(key)?;
        problems.keep(read(&entry.value).map_err(|problem| problem.of(key).at(&entry.place)))
    }

    /// As [`Fields::read`], with a stand-in for a key that is not there. `None` then always means a problem.
    pub fn read_or<T>(
        &self,
        key: &str,
        problems: &mut Problems,
        read: impl FnOnce(&Value) -> Result<T, Problem>,
        absent: impl FnOnce() -> T,
    ) -> Option<T> {
        if self.get(key).is_some() { self.read(key, problems, read) } else { Some(absent()) }
    }

    /// Notes a key that is missing.
    pub fn require(&self, key: &str, example: &str, problems: &mut Problems) {
        if self.get(key).is_none() {
            problems.push(
                Problem::new(format!("`{key}` is missing"), format!("add a line such as {key} = {example}"))
                    .at(self.place),
            );
        }
    }
}

/// A key that a table does not have. One that belongs elsewhere may still be a slip for a key of this table.
fn stray(key: &str, known: &[&str], home: Option<&str>) -> Problem {
    let problem = unknown("key", key, known);
    let Some(home) = home else { return problem };
    let fix = match nearest(key, known) {
        Some(near) => format!("did you mean `{near}`? If not, put it {home}"),
        None => format!("put it {home}"),
    };
    problem.fixed_by(fix)
}
