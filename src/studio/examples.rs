//! The finished editions that a piece of work can begin from.

use super::open::Opened;
use super::project::{Attachments, Content, EditionFile};
use crate::error::{Problem, quoted};
use crate::read::bundled::BUNDLED;
use crate::read::examples;

const STARTERS: [(&str, &str); 4] = [
    ("worksheets", include_str!("../../studio/examples/worksheets.toml")),
    ("book", include_str!("../../studio/examples/book.toml")),
    ("cards", include_str!("../../studio/examples/cards.toml")),
    ("booklet", include_str!("../../studio/examples/booklet.toml")),
];

/// A starter, a bundled game, or one of the examples of `build`, with the art in the folder of its name.
pub fn example(name: &str) -> Result<Opened, Problem> {
    let path = format!("{name}.toml");
    let built_in = examples::files();
    let mut named = STARTERS.iter().chain(&BUNDLED).filter(|(other, _)| *other == name);
    let found = named.next().or_else(|| built_in.iter().find(|(other, _)| *other == path));
    let (_, text) = found
        .ok_or_else(|| Problem::new(format!("there is no example {}", quoted(name)), "choose another"))?;
    let mut files = Attachments::new();
    for (other, content) in built_in.iter().filter(|(other, _)| other.starts_with(&format!("{name}/"))) {
        files.insert((*other).into(), Content(content.as_bytes().into()));
    }
    let cards = text.matches("[[card]]").count();
    Ok(Opened { editions: vec![EditionFile { path, text: (*text).into() }], files, cards, notes: Vec::new() })
}
