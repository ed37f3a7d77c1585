//! TOML text to [`Value`]s that know their place.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::limits;
use super::value::{Entry, Value};
use crate::error::{Error, Place, Problem, Problems, Source};

/// Parses a whole file into a table.
pub(super) fn parse(name: &str, text: String) -> Result<Value, Error> {
    let file = Place::Named(name.into());
    let headers = text.lines().filter(|line| line.trim_start().starts_with("[[card]]")).count();
    limits::check_cards(headers).map_err(|problem| problem.at(&file))?;
    let source = Source::new(name, text);
    let (table, errors) = DeTable::parse_recoverable(&source.text);
    // One slip can trip the parser several times; the first report on a line is the useful one.
    let mut errors: Vec<_> =
        errors.iter().map(|error| (error.span().map_or(0, |span| span.start), error.message())).collect();
    errors.sort_by_key(|error| error.0);
    errors.dedup_by_key(|error| source.line_at(error.0).0);
    let problems: Problems =
        errors.iter().map(|&(offset, message)| explain(&source, offset, message)).collect();
    let root = problems.is_empty().then(|| Value::Table(file, entries(&source, table.into_inner())));
    problems.or(root)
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
        Problem::new(
            "this key is given twice",
            "remove one, or add the [[card]] line that is missing above it",
        )
    } else if message.contains("escape") {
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

fn entries(source: &Arc<Source>, table: DeTable) -> Vec<Entry> {
    let entry = |(key, value): (Spanned<_>, _)| {
        let place = Place::Text(source.clone(), key.span().start);
        Entry { key: std::borrow::Cow::into_owned(key.into_inner()), value: convert(source, value), place }
    };
    table.into_iter().map(entry).collect()
}

fn convert(source: &Arc<Source>, value: Spanned<DeValue>) -> Value {
    let start = value.span().start;
    match value.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(n) => {
            i64::from_str_radix(n.as_str(), n.radix()).map_or(Value::Fraction(f64::INFINITY), Value::Whole)
        }
        DeValue::Float(number) => Value::number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Flag(flag),
        DeValue::Datetime(_) => Value::Date,
        DeValue::Array(items) => Value::List(items.into_iter().map(|item| convert(source, item)).collect()),
        DeValue::Table(table) => Value::Table(Place::Text(source.clone(), start), entries(source, table)),
    }
}
