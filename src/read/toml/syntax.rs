//! TOML text to [`Value`]s that know their place.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use crate::error::{Error, Place, Problem, Problems, Source};
use crate::limits;
use crate::value::{Entry, Value};

/// A longer text could hold millions of errors, so there the first must do.
const BYTES_WITH_ALL_ERRORS: usize = 1 << 20;

/// The parser needs about so many times the memory of a number for a list or a table.
const VALUES_TO_A_TABLE: usize = 5;

/// Parses a whole file into a table.
pub fn parse(source: &Arc<Source>) -> Result<Value, Error> {
    let (text, file) = (&source.text, Place::Named(source.name.as_str().into()));
    check_values(text).map_err(|problem| problem.at(&file))?;
    let (table, mut errors) = if text.len() <= BYTES_WITH_ALL_ERRORS {
        let (table, errors) = DeTable::parse_recoverable(text);
        (Some(table), errors)
    } else {
        DeTable::parse(text).map_or_else(|error| (None, vec![error]), |table| (Some(table), Vec::new()))
    };
    // One slip can trip the parser several times; the first report on a line is the useful one.
    errors.sort_by_key(offset);
    errors.dedup_by_key(|error| source.line_at(offset(error)).0);
    let mut problems = Problems::default();
    errors.iter().for_each(|error| problems.push(explain(source, offset(error), error.message())));
    problems.finish(table.map(|table| Value::Table(file.into(), entries(source, table.into_inner()))))
}

/// Counts before any memory is spent.
fn check_values(text: &str) -> Result<(), Problem> {
    let values = toml_parser::Source::new(text).lex().map(|token| match token.kind() {
        TokenKind::Comma | TokenKind::Equals => 1,
        // A dot in a key makes a table.
        TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket | TokenKind::Dot => VALUES_TO_A_TABLE,
        _ => 0,
    });
    let things = format!("values, where a list or a table counts as {VALUES_TO_A_TABLE}");
    limits::check(values.sum(), limits::TOML_VALUES, &things, "split the cards into several editions")
}

fn offset(error: &toml::de::Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

fn entries(source: &Arc<Source>, table: DeTable) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(table.len());
    for (key, value) in table {
        let place = Place::Text(source.clone(), key.span().start);
        entries.push(Entry { key: key.into_inner().into_owned(), value: convert(source, value), place });
    }
    entries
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
        DeValue::Array(items) => {
            // Collecting in place would keep the parser's spare room, which can be as much again.
            let mut values = Vec::with_capacity(items.len());
            values.extend(items.into_iter().map(|item| convert(source, item)));
            Value::List(values)
        }
        DeValue::Table(table) => {
            Value::Table(Place::Text(source.clone(), start).into(), entries(source, table))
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
        Problem::new(
            "this key is given twice",
            "remove one, or add the [[card]] line that is missing above it",
        )
    } else if message.contains("escape") || message.contains("unicode value") {
        Problem::new(
            format!("a backslash starts an escape in TOML: {message}"),
            "use / in paths, and elsewhere type the backslash twice",
        )
    } else if message.contains("basic string") {
        Problem::new(
            "this text does not end on its line",
            "close it with \", or put \"\"\" before and after a text of several lines",
        )
    } else if message.contains("key with no value") && after.contains('=') {
        Problem::new("this name holds a space", "put it in \"quotes\"")
    } else {
        let fix =
            "write `key = value`, with text in \"quotes\", lists as [1, 2], and true or false in lower case";
        Problem::new(format!("not valid TOML: {message}"), fix)
    };
    problem.at(&Place::Text(source.clone(), offset))
}
