//! TOML text to [`Value`]s that know their place.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::pieces;
use crate::error::{Error, Place, Problem, Problems, Source};
use crate::value::{Entry, Value};

/// Parses a whole file into a table.
pub(super) fn parse(source: &Arc<Source>) -> Result<Value, Error> {
    let mut problems = Problems::default();
    let mut root = Vec::new();
    for range in pieces::cut(source)? {
        let piece = Piece { source, start: range.start };
        if let Some(table) = piece.parse(&source.text[range], &mut problems) {
            join(&mut root, piece.entries(table), &mut problems);
        }
    }
    problems.finish(Some(Value::Table(Place::Named(source.name.as_str().into()).into(), root)))
}

/// Adds the entries of a later piece to a table: its cards follow the others, and its tables grow.
fn join(table: &mut Vec<Entry>, later: Vec<Entry>, problems: &mut Problems) {
    let positions: FxHashMap<_, _> =
        table.iter().enumerate().map(|(at, entry)| (entry.key.clone(), at)).collect();
    for entry in later {
        let Some(&position) = positions.get(&entry.key) else {
            table.push(entry);
            continue;
        };
        match (&mut table[position].value, entry.value) {
            (Value::List(cards), Value::List(more)) if entry.key == "card" => cards.extend(more),
            (Value::Table(_, inner), Value::Table(_, more)) => join(inner, more, problems),
            _ => problems.push(given_twice().at(&entry.place)),
        }
    }
}

fn given_twice() -> Problem {
    Problem::new("this key is given twice", "remove one, or add the [[card]] line that is missing above it")
}

/// A part of a file. The parser counts its bytes from `start`.
struct Piece<'a> {
    source: &'a Arc<Source>,
    start: usize,
}

impl Piece<'_> {
    fn place(&self, offset: usize) -> Place {
        Place::Text(self.source.clone(), self.start + offset)
    }

    fn parse<'t>(&self, text: &'t str, problems: &mut Problems) -> Option<DeTable<'t>> {
        // A piece far past the usual size could hold millions of errors, so there the first must do.
        let (table, errors) = if text.len() <= 4 * pieces::PIECE_BYTES {
            let (table, errors) = DeTable::parse_recoverable(text);
            (Some(table), errors)
        } else {
            DeTable::parse(text).map_or_else(|error| (None, vec![error]), |table| (Some(table), Vec::new()))
        };
        let mut errors: Vec<_> = errors
            .iter()
            .map(|error| (self.start + error.span().map_or(0, |span| span.start), error.message()))
            .collect();
        // One slip can trip the parser several times; the first report on a line is the useful one.
        errors.sort_by_key(|error| error.0);
        errors.dedup_by_key(|error| self.source.line_at(error.0).0);
        errors.iter().for_each(|&(offset, message)| problems.push(explain(self.source, offset, message)));
        table.filter(|_| errors.is_empty()).map(Spanned::into_inner)
    }

    fn entries(&self, table: DeTable) -> Vec<Entry> {
        let mut entries = Vec::with_capacity(table.len());
        for (key, value) in table {
            let place = self.place(key.span().start);
            entries.push(Entry { key: key.into_inner().into_owned(), value: self.convert(value), place });
        }
        entries
    }

    fn convert(&self, value: Spanned<DeValue>) -> Value {
        let start = value.span().start;
        match value.into_inner() {
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix())
                .map_or(Value::Fraction(f64::INFINITY), Value::Whole),
            DeValue::Float(number) => Value::number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::Datetime(_) => Value::Date,
            DeValue::Array(items) => {
                // Collecting in place would keep the parser's spare room, which can be as much again.
                let mut values = Vec::with_capacity(items.len());
                values.extend(items.into_iter().map(|item| self.convert(item)));
                Value::List(values)
            }
            DeValue::Table(table) => Value::Table(self.place(start).into(), self.entries(table)),
        }
    }
}

fn explain(source: &Arc<Source>, offset: usize, message: &str) -> Problem {
    let (_, before, after) = source.line_at(offset);
    let holds = |signs: &[char]| before.contains(signs) || after.contains(signs);
    let value = before
        .split_once('=')
        .map_or(after, |(_, value)| if value.trim().is_empty() { after } else { value });
    let curly = ['“', '”', '„', '‘', '’', '«', '»'];
    let problem = if holds(&curly)
        && !(value.trim_start().starts_with('"') && after.trim_end().ends_with('"'))
    {
        Problem::new("curly quotes are not TOML", "type straight quotes (\"), in a plain-text editor")
    } else if holds(&['\u{a0}', '\u{202f}', '\u{3000}', '\u{200b}', '\u{feff}']) {
        Problem::new("this line holds a no-break or invisible space, which is not TOML", "type plain spaces")
    } else if message.contains("duplicate") {
        given_twice()
    } else if message.contains("escape") || message.contains("unicode value") {
        Problem::new(
            format!("a backslash starts an escape in TOML: {message}"),
            "use / in paths, or put the text in 'single quotes'",
        )
    } else {
        let fix =
            "write `key = value`, with text in \"quotes\", lists as [1, 2], and true or false in lower case";
        Problem::new(format!("not valid TOML: {message}"), fix)
    };
    problem.at(&Place::Text(source.clone(), offset))
}
