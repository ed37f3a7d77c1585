//! A card's id.

use crate::error::Problem;
use crate::format::limits;
use crate::format::value::Value;

/// Reads an id.
pub fn read_id(value: &Value) -> Result<String, Problem> {
    let id = value.text()?;
    limits::check(
        id.chars().count(),
        limits::ID_CHARS,
        "characters",
        "use a short id, and put the rest in `title`",
    )?;
    if id.is_empty() {
        Err(Problem::new("the id is empty", "give the card a short id, such as C1"))
    } else {
        Ok(id)
    }
}
