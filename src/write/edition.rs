//! A [`Draft`] back to TOML, tidy and fit to edit.

use std::path::{Path, PathBuf};

use super::about;
use super::board::board_table;
use super::literal::{self, list, path, pattern, picture, text, value};
use crate::draft::{BaseBoard, Claimed, Draft, DraftCard, DraftShown, Game, Purpose, Topic};
use crate::files::relative;
use crate::puzzle::{Board, Puzzle, Rule};
use crate::read::toml::SHOWN_KEYS;
use crate::read::{bundled, card};
use crate::settings::print::Print;
use crate::value::{Value, name_of};

/// An edition file that will be saved in `folder`, under some lines of comment.
pub fn edition(draft: &Draft, comments: &[String], folder: &Path) -> String {
    let about = &draft.game.about;
    let mut lines = vec!["format = 1".into()];
    lines.extend(draft.game.made_with.iter().map(|version| format!("made_with = {}", text(version))));
    lines.extend(about::keys(about, folder));
    lines.extend(
        (!draft.game.retired.is_empty())
            .then(|| format!("retired = {}", list(draft.game.retired.iter().map(|id| text(id))))),
    );
    if !draft.game.avoid.is_empty() {
        lines.push(format!(
            "avoid = {}",
            list(avoided(&draft.game.avoid, folder).iter().map(|name| text(name)))
        ));
    }
    lines.extend(draft.shown.as_ref().filter(|rows| rows.is_empty()).map(|_| "shown = []".into()));
    let boards = &draft.game.boards;
    lines.extend(boards.default.iter().map(|board| board_table("board", board, folder)));
    lines.extend(boards.named.iter().map(|(name, board)| named_board(name, board, folder)));
    if about.product.is_card_game()
        || draft.game.extra_presses != draft.usual_extra_presses()
        || draft.game.cards_per_game.is_some()
        || about.own_rules.is_some()
    {
        lines.push(format!("\n[rules]\nextra_presses = {}", draft.game.extra_presses));
        lines.extend(draft.game.cards_per_game.map(|count| format!("cards_per_game = {count}")));
        lines.extend(about.own_rules.iter().map(|rules| format!("text = {}", text(rules))));
    }
    lines.extend((!draft.game.print.given.is_empty()).then(|| "\n[print]".into()));
    lines.extend(print_lines(&draft.game.print, folder));
    lines.extend(about::tables(about, folder));
    let shown: String = draft.shown.iter().flatten().map(shown_table).collect();
    format!("{}{}\n{}{shown}", comment(comments), lines.join("\n"), cards(&draft.cards, folder))
}

/// The record of a frozen edition.
pub fn record(frozen: &Draft, folder: &Path) -> String {
    let comment = "The edition as published, for `lampwright check --against`. It holds every answer.";
    edition(frozen, &[comment.into()], folder)
}

/// Lines of comment. No text can end one early.
pub fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect()
}

fn print_lines(print: &Print, folder: &Path) -> Vec<String> {
    let line = |(key, given): &(&str, Value)| match (*key, &print.templates) {
        ("templates", Some(templates)) => format!("templates = {}", path(templates, folder)),
        ("font", _) => format!("font = {}", list(print.fonts.iter().map(|font| path(font, folder)))),
        _ => format!("{key} = {}", value(given)),
    };
    print.given.iter().map(line).collect()
}

/// The lines that give a game its words, its look and its print settings.
pub fn presentation(game: &Game) -> Vec<String> {
    let (about, folder) = (&game.about, Path::new(""));
    let mut lines = about::keys(about, folder);
    lines.extend(about.own_rules.iter().map(|rules| format!("text = {}", text(rules))));
    lines.extend(print_lines(&game.print, folder));
    lines.extend(about::tables(about, folder));
    lines
}

/// The items of the key `avoid` for these EDITION arguments, each once.
pub fn avoided(editions: &[PathBuf], folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for edition in editions {
        let name =
            if bundled::is_name(edition) { edition.display().to_string() } else { relative(edition, folder) };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// A table under `[boards]`.
pub fn named_board(name: &str, board: &Board, folder: &Path) -> String {
    board_table(&format!("boards.{}", literal::key(name)), board, folder)
}

/// The `[[card]]` tables.
pub fn cards(cards: &[DraftCard], folder: &Path) -> String {
    cards.iter().map(|card| card_table(card, folder)).collect()
}

fn card_table(DraftCard { face, par, key, impossible, .. }: &DraftCard, folder: &Path) -> String {
    let mut values = vec![
        Some(text(&face.id)),
        face.title.as_deref().map(text),
        face.section.as_deref().map(text),
        face.practice.then(|| "true".into()),
    ];
    values.extend(puzzle_values(&face.base, &face.board, &face.puzzle, *par));
    values.extend([
        key.as_ref().map(|key| list(face.board.names(key).into_iter().map(text))),
        impossible.then(|| "true".into()),
        face.letters.as_deref().map(text),
        face.text.as_deref().map(text),
        face.image.as_ref().map(|image| path(image, folder)),
    ]);
    table("card", &card::KEYS, values)
}

fn shown_table(DraftShown { role, base, board, puzzle, par, presses, .. }: &DraftShown) -> String {
    let mut values = vec![
        Some(text(name_of(role.purpose, &Purpose::NAMES))),
        role.id.as_deref().map(text),
        role.topic.map(|topic| text(name_of(topic, &Topic::NAMES))),
        role.collated.then(|| "true".into()),
    ];
    values.extend(puzzle_values(base, board, puzzle, *par));
    values.push(presses.as_ref().map(|presses| text(&board.spell(presses))));
    table("shown", &SHOWN_KEYS, values)
}

/// The values from `lit_only` to `par`, which cards and shown solutions share.
fn puzzle_values(
    base: &BaseBoard,
    board: &Board,
    puzzle: &Puzzle,
    par: Option<Claimed>,
) -> [Option<String>; 9] {
    let (holes, jammed) = (base.holes_added_by(board), board.jammed_names());
    let lists_switch_cells = board.is_switchboard() && picture(board, &puzzle.start).is_none();
    [
        (puzzle.rule == Rule::LitOnly).then(|| "true".into()),
        (puzzle.rule == Rule::Toggle).then(|| "true".into()),
        base.name.as_deref().map(text),
        (!holes.is_empty()).then(|| text(&holes.join(" "))),
        (!jammed.is_empty()).then(|| list(jammed.into_iter().map(text))),
        lists_switch_cells.then(|| text(&board.switch_cell_names().join(" "))),
        Some(pattern(board, &puzzle.start)),
        puzzle.states_its_target(board).then(|| pattern(board, &puzzle.target)),
        par.map(|par| par.0.to_string()),
    ]
}

/// One of a list of tables, with the keys that have a value.
fn table(name: &str, keys: &[&str], values: Vec<Option<String>>) -> String {
    assert_eq!(keys.len(), values.len());
    let lines = keys.iter().zip(values).filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)));
    format!("\n[[{name}]]\n{}", String::from_iter(lines))
}
