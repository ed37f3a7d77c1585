//! Keeps the parsing of TOML within a bound on memory.
//!
//! The parser takes about a hundred bytes for each byte of a list such as `[1,1,1]`. So a long file is
//! cut into pieces where cards begin, and each is parsed on its own. What would still take too much is
//! refused before any of it is parsed.

use std::ops::Range;
use std::sync::Arc;

use toml_parser::lexer::TokenKind;

use crate::error::{Place, Problem, Source};
use crate::limits;

/// A piece ends at the first card after this many bytes, so most files are one piece.
pub const PIECE_BYTES: usize = 1 << 18;

/// The memory that a token takes, in bytes. The figures were measured on files made of that token.
struct Cost {
    /// In the parser's tokens, events and tree, until its piece is done.
    passing: usize,
    /// In our own tree.
    lasting: usize,
}

const SPACE_OR_SIGN: Cost = Cost { passing: 50, lasting: 0 };
const LINE_END: Cost = Cost { passing: 50, lasting: 10 };
const VALUE: Cost = Cost { passing: 80, lasting: 80 };
const LIST: Cost = Cost { passing: 365, lasting: 56 };
const KEY: Cost = Cost { passing: 30, lasting: 30 };
const TABLE: Cost = Cost { passing: 400, lasting: 70 };

fn cost(token: TokenKind) -> Cost {
    match token {
        TokenKind::LeftSquareBracket => LIST,
        TokenKind::Equals => KEY,
        // A dot in a key makes a table.
        TokenKind::LeftCurlyBracket | TokenKind::Dot => TABLE,
        TokenKind::Newline => LINE_END,
        TokenKind::Comment | TokenKind::Whitespace | TokenKind::Comma => SPACE_OR_SIGN,
        TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket | TokenKind::Eof => SPACE_OR_SIGN,
        _ => VALUE,
    }
}

/// The pieces of a text, each a TOML document of its own.
pub(super) fn cut(source: &Arc<Source>) -> Result<Vec<Range<usize>>, Problem> {
    let text = &source.text;
    let mut pieces = Vec::new();
    let mut piece_start = 0;
    let (mut passing, mut lasting, mut cards) = (0, 0, 0);
    let mut at_line_start = true;
    for token in toml_parser::Source::new(text).lex() {
        let offset = token.span().start();
        if at_line_start && token.kind() == TokenKind::LeftSquareBracket && begins_a_card(&text[offset..]) {
            cards += 1;
            limits::check_cards(cards)
                .map_err(|problem| problem.at(&Place::Named(source.name.as_str().into())))?;
            if offset - piece_start > PIECE_BYTES {
                pieces.push(piece_start..offset);
                piece_start = offset;
                passing = 0;
            }
        }
        if token.kind() != TokenKind::Whitespace {
            at_line_start = token.kind() == TokenKind::Newline;
        }
        let cost = cost(token.kind());
        passing += cost.passing;
        lasting += cost.lasting;
        if passing + lasting > limits::PARSING_BYTES {
            return Err(too_much().at(&Place::Text(source.clone(), offset)));
        }
    }
    pieces.push(piece_start..text.len());
    Ok(pieces)
}

fn begins_a_card(text: &str) -> bool {
    let name_and_rest = text.strip_prefix("[[").map(|rest| rest.trim_start_matches([' ', '\t']));
    let rest = name_and_rest.and_then(|rest| rest.strip_prefix("card"));
    rest.is_some_and(|rest| rest.trim_start_matches([' ', '\t']).starts_with("]]"))
}

fn too_much() -> Problem {
    Problem::new(
        format!(
            "by here, the file holds too many values: reading it would pass the limit of {} MB of memory",
            limits::PARSING_BYTES / 1_000_000
        ),
        "shorten this list or table; begin each card with [[card]], or split the cards into several editions",
    )
}
