//! The names of lamps, switches and boards.

use rustc_hash::FxHashSet;

use crate::error::Problem;
use crate::limits;
use crate::value::Value;

/// Reads the names of some things of one kind, and remembers them.
pub struct Names {
    kind: &'static str,
    seen: FxHashSet<String>,
}

impl Names {
    pub fn of(kind: &'static str) -> Self {
        Self { kind, seen: FxHashSet::default() }
    }

    pub fn read(&mut self, value: &Value) -> Result<String, Problem> {
        let name = value.text()?;
        limits::check(name.chars().count(), limits::NAME_CHARS, "characters", "use a shorter name")?;
        if name.is_empty() || name.contains(',') {
            return Err(Problem::new(
                "a name can't be empty or hold a comma",
                "use a name such as A or Fog horn",
            ));
        }
        if !self.seen.insert(name.to_lowercase()) {
            let cause = format!("an earlier {} has this name", self.kind);
            return Err(Problem::new(cause, "rename one; letter case does not count"));
        }
        Ok(name)
    }
}
