//! JSON text to [`Value`]s that know their place.
//!
//! Levels are often kept in source code, so this forgives what JavaScript allows: comments, a last
//! comma, bare keys, single quotes, and `const levels =` in front. `jsonc-parser` finds the tokens. Its own
//! parser would build a second tree, and could not stop at our limits.

use std::sync::Arc;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::error::{Place, Problem, Source, quoted};
use crate::limits;
use crate::value::{Entry, Value};

const FIX: &str =
    "write lists as [1, 2] and objects as { \"name\": \"text\" }, with commas between their items";

/// The values of a text. There are several if it has one on each line.
pub(super) fn parse(source: &Arc<Source>) -> Result<Vec<Value>, Problem> {
    let start = start_of_data(&source.text);
    let text = source.text[start..].trim_end().trim_end_matches(';');
    let mut parser =
        Parser { source, start, scanner: Scanner::new(text, &ScannerOptions::default()), values: 0 };
    let mut values = Vec::new();
    while let Some(token) = parser.next()? {
        if token != Token::Comma || values.is_empty() {
            values.push(parser.value(token, 0)?);
        }
    }
    Ok(values)
}

/// Where the data begins, after any assignment to a variable.
fn start_of_data(text: &str) -> usize {
    let first = text.find(['[', '{']).unwrap_or(0);
    let before = text[..first].trim_end();
    let line = before.rsplit('\n').next().unwrap_or_default();
    if !line.contains("//") && (line.ends_with('=') || line.ends_with("export default")) { first } else { 0 }
}

struct Parser<'a> {
    source: &'a Arc<Source>,
    /// The byte of the source at which the scanner's text begins.
    start: usize,
    scanner: Scanner<'a>,
    /// How many values have been read.
    values: usize,
}

impl<'a> Parser<'a> {
    /// Where the latest token begins.
    fn place(&self) -> Place {
        Place::Text(self.source.clone(), self.start + self.scanner.token_start())
    }

    fn fault(&self, cause: &str) -> Problem {
        let place = self.place();
        let (_, before, after) = self.source.line_at(self.start + self.scanner.token_start());
        if after.starts_with(['“', '”', '„', '‘', '’']) || before.ends_with(['“', '„', '‘']) {
            return Problem::new(
                "curly quotes are not JSON",
                "type straight quotes (\"), in a plain-text editor",
            )
            .at(&place);
        }
        Problem::new(format!("not valid JSON: {cause}"), FIX).at(&place)
    }

    /// The next token that is no comment.
    fn next(&mut self) -> Result<Option<Token<'a>>, Problem> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(token),
                Err(error) => return Err(self.fault(&error.kind().to_string().to_lowercase())),
            }
        }
    }

    /// The next token within a list or an object.
    fn inner(&mut self, opened: &Place) -> Result<Token<'a>, Problem> {
        let unclosed = || {
            Problem::new(
                "not valid JSON: a bracket opens here and never closes",
                "close it; the file may have been cut short",
            )
        };
        self.next()?.ok_or_else(|| unclosed().at(opened))
    }

    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<Value, Problem> {
        self.values += 1;
        limits::check(self.values, limits::CELLS, "values", "split the levels into several files")
            .and_then(|()| {
                limits::check(
                    depth,
                    limits::NESTING,
                    "lists and objects within one another",
                    "save the levels alone, as one list",
                )
            })
            .map_err(|problem| problem.at(&self.place()))?;
        Ok(match token {
            Token::OpenBracket => Value::List(
                self.items(&Token::CloseBracket, |parser, token, _| parser.value(token, depth + 1))?,
            ),
            Token::OpenBrace => {
                let place = self.place().into();
                Value::Table(
                    place,
                    self.items(&Token::CloseBrace, |parser, token, opened| {
                        parser.entry(token, opened, depth + 1)
                    })?,
                )
            }
            Token::String(text) => Value::Text(text.into_owned()),
            Token::Number(digits) => digits
                .parse()
                .map_or_else(|_| Value::number(digits.parse().unwrap_or(f64::NAN)), Value::Whole),
            Token::Boolean(flag) => Value::Flag(flag),

            Token::Null => Value::Null,
            other => {
                return Err(self.fault(&format!("expected a value, but found {}", quoted(other.as_str()))));
            }
        })
    }

    /// The items of a list or an object, up to its closing bracket.
    fn items<T>(
        &mut self,
        closing: &Token,
        read: impl Fn(&mut Self, Token<'a>, &Place) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        let opened = self.place();
        let mut items = Vec::new();
        let mut token = self.inner(&opened)?;
        while token != *closing {
            items.push(read(self, token, &opened)?);
            token = self.inner(&opened)?;
            if token == Token::Comma {
                token = self.inner(&opened)?;
            } else if token != *closing {
                return Err(self.fault(&format!("expected a comma or `{}`", closing.as_str())));
            }
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn entry(&mut self, token: Token<'a>, opened: &Place, depth: usize) -> Result<Entry, Problem> {
        let place = self.place();
        let key = match token {
            Token::String(text) => text.into_owned(),
            Token::Word(word) | Token::Number(word) => word.into(),
            _ => return Err(self.fault("expected the name of a field")),
        };
        if self.inner(opened)? != Token::Colon {
            return Err(self.fault("expected a colon after the name of a field"));
        }
        let token = self.inner(opened)?;
        Ok(Entry { key, value: self.value(token, depth)?, place })
    }
}
