//! A [`Draft`] back to TOML, tidy and fit to edit.

use std::path::Path;

use super::literal::{self, lamp_list, list, text, value};
use super::write_board::board_table;
use crate::format::card;
use crate::format::draft::{Draft, DraftCard, Layout, Text, USUAL_EXTRA_PRESSES};
use crate::format::files::relative;
use crate::format::value::name_of;
use crate::puzzle::{Board, Geometry, LampSet};

/// An edition file that will be saved in `folder`, under some lines of comment.
pub fn edition(draft: &Draft, comments: &[String], folder: &Path) -> String {
    let about = &draft.game.about;
    let path = |path: &Path| text(&relative(path, folder));
    let mut lines = vec!["format = 1".into(), format!("title = {}", text(&about.title))];
    lines.extend(
        about.texts.iter().map(|(kind, value)| format!("{} = {}", name_of(*kind, &Text::KEYS), text(value))),
    );
    lines.extend((about.layout == Layout::Booklet).then(|| "layout = \"booklet\"".into()));
    lines.extend((about.accent != Default::default()).then(|| format!("accent = \"{}\"", about.accent)));
    lines.extend(about.logo.iter().map(|logo| format!("logo = {}", path(logo))));
    lines.extend(
        (!draft.game.retired.is_empty())
            .then(|| format!("retired = {}", list(draft.game.retired.iter().map(|id| text(id))))),
    );
    let boards = &draft.game.boards;
    lines.extend(boards.default.iter().map(|board| board_table("board", board, folder)));
    lines.extend(boards.named.iter().map(|(name, board)| named_board(name, board, folder)));
    if about.layout == Layout::Cards
        || draft.game.extra_presses != USUAL_EXTRA_PRESSES
        || draft.game.cards_per_game.is_some()
    {
        lines.push(format!("\n[rules]\nextra_presses = {}", draft.game.extra_presses));
        lines.extend(draft.game.cards_per_game.map(|count| format!("cards_per_game = {count}")));
    }
    lines.extend((!draft.game.print.given.is_empty()).then(|| "\n[print]".into()));
    lines.extend(draft.game.print.given.iter().map(|(key, given)| {
        match (*key, &draft.game.print.templates) {
            ("templates", Some(templates)) => format!("templates = {}", path(templates)),
            ("font", _) => format!("font = {}", list(draft.game.print.fonts.iter().map(|font| path(font)))),
            _ => format!("{key} = {}", value(given)),
        }
    }));
    lines.extend((!about.words.0.is_empty()).then(|| "\n[words]".into()));
    lines.extend(about.words.0.iter().map(|(key, word)| format!("{key} = {}", text(word))));
    format!("{}{}\n{}", comment(comments), lines.join("\n"), cards(&draft.cards))
}

/// Lines of comment. No text can end one early.
pub fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect()
}

/// A table under `[boards]`.
pub fn named_board(name: &str, board: &Board, folder: &Path) -> String {
    board_table(&format!("boards.{}", literal::key(name)), board, folder)
}

/// The `[[card]]` tables.
pub fn cards(cards: &[DraftCard]) -> String {
    cards.iter().map(card_table).collect()
}

fn card_table(DraftCard { face, par, key, .. }: &DraftCard) -> String {
    let (board, puzzle) = (&face.board, &face.puzzle);
    let holes = face.own_holes();
    let jammed = board.jammed_names();
    let values: [_; card::KEYS.len()] = [
        Some(text(&face.id)),
        face.title.as_deref().map(text),
        face.section.as_deref().map(text),
        face.practice.then(|| "true".into()),
        puzzle.lit_only.then(|| "true".into()),
        face.base.name.as_deref().map(text),
        (!holes.is_empty()).then(|| text(&holes.join(" "))),
        (!jammed.is_empty()).then(|| list(jammed.into_iter().map(text))),
        Some(pattern(board.geometry(), puzzle.start.on())),
        (!puzzle.target.is_dark()).then(|| pattern(board.geometry(), puzzle.target.on())),
        par.map(|par| par.0.to_string()),
        key.as_ref().map(|key| list(board.names(key).into_iter().map(text))),
        face.text.as_deref().map(text),
    ];
    let mut table = String::from("\n[[card]]\n");
    for (key, value) in card::KEYS.iter().zip(values) {
        table.extend(value.map(|value| format!("{key} = {value}\n")));
    }
    table
}

/// A picture on a grid, unless that has one column and so would read as a list.
fn pattern(geometry: &Geometry, lamps: &LampSet) -> String {
    match geometry.picture(lamps).filter(|rows| rows[0].len() > 1) {
        Some(rows) => list(rows.iter().map(|row| format!("\"{row}\""))),
        None => lamp_list(geometry, lamps.iter()),
    }
}
