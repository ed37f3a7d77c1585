//! A [`Draft`] back to TOML, tidy and fit to edit.

use std::path::Path;

use super::literal::{lamp_list, list, text, value};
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
    lines.push(board_table("board", &draft.game.board, folder));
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
    format!("{}{}\n{}", comment(comments), lines.join("\n"), cards(&draft.game.board, &draft.cards))
}

/// Lines of comment. No text can end one early.
pub fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect()
}

/// The `[[card]]` tables.
pub fn cards(board: &Board, cards: &[DraftCard]) -> String {
    let lamps = |lamps: &LampSet| pattern(board.geometry(), lamps);
    let table = |DraftCard { face, par, key, .. }: &DraftCard| {
        let quoted = |value: &Option<String>| value.as_deref().map(text);
        let values = [
            Some(text(&face.id)),
            quoted(&face.title),
            quoted(&face.section),
            face.practice.then(|| "true".into()),
            face.puzzle.lit_only.then(|| "true".into()),
            Some(lamps(face.puzzle.start.on())),
            (!face.puzzle.target.is_dark()).then(|| lamps(face.puzzle.target.on())),
            par.map(|par| par.0.to_string()),
            key.as_ref().map(|key| list(board.names(key).into_iter().map(text))),
            quoted(&face.text),
        ];
        let lines =
            card::KEYS.iter().zip(values).filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)));
        format!("\n[[card]]\n{}", lines.collect::<String>())
    };
    cards.iter().map(table).collect()
}

/// A picture on a grid, unless that has one column and so would read as a list.
fn pattern(geometry: &Geometry, lamps: &LampSet) -> String {
    match geometry.picture(lamps).filter(|rows| rows[0].len() > 1) {
        Some(rows) => list(rows.iter().map(|row| format!("\"{row}\""))),
        None => lamp_list(geometry, lamps.iter()),
    }
}
