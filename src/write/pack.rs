//! An edition's cards as a level pack, for a game to read.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::draft::{Draft, DraftCard, Face};
use crate::files::relative;
use crate::puzzle::{Board, Lights, Pattern, Rule, Wiring};
use crate::read::board::{DEFAULT_BOARD, shorthand_of};
use crate::read::notation::indices::Indices;

/// The cards as JSON, with a level on each line. Images are named as seen from `folder`.
pub fn to_json(draft: &Draft, folder: &Path) -> Vec<u8> {
    let levels = Vec::from_iter(draft.cards.iter().map(|card| format!("    {}", level(card, folder))));
    let title = json!(draft.game.about.title);
    format!(
        "{{\n  \"title\": {title},\n  \"count_from\": 0,\n  \"levels\": [\n{}\n  ]\n}}\n",
        levels.join(",\n")
    )
    .into()
}

/// A field that would say nothing is left out.
fn level(DraftCard { face, par, key, impossible, .. }: &DraftCard, folder: &Path) -> Value {
    let (board, puzzle) = (&face.board, &face.puzzle);
    let (grid, switch_cells) = (board.geometry().grid(), board.geometry().switch_cells());
    let jammed = Vec::from_iter((board.switches().len()..).take(board.jammed().len()));
    let is_told_by_its_fields = grid.is_some() && board.pattern().is_some();
    let fields = json!({
        "id": *face.id,
        "title": face.title,
        "section": face.section,
        "practice": face.practice,
        "board": (!is_told_by_its_fields).then(|| name_of(face)),
        "rows": grid.filter(|_| is_told_by_its_fields).map(|grid| grid.rows),
        "columns": grid.filter(|_| is_told_by_its_fields).map(|grid| grid.columns),
        "wrap": is_told_by_its_fields && grid.is_some_and(|grid| grid.wrap),
        "pattern": board.pattern().filter(|&pattern| pattern != Pattern::Plus).map(Pattern::name),
        "states": board.has_more_states().then_some(board.states()),
        "lit_only": puzzle.rule == Rule::LitOnly,
        "toggle": puzzle.rule == Rule::Toggle,
        "start": cells(board, &puzzle.start, &Value::Null),
        "target": puzzle.states_its_target(board).then(|| cells(board, &puzzle.target, &json!(0))),
        "switch_cells": Vec::from_iter(switch_cells.iter().map(|&cell| place(board, cell))),
        "jammed": switches(face, &jammed),
        "par": par.map(|par| par.0),
        "solution": key.as_ref().map(|key| switches(face, key)),
        "impossible": impossible,
        "letters": face.letters,
        "text": face.text,
        "image": face.image.as_ref().map(|image| relative(image, folder)),
    });
    let says_nothing = [Value::Null, json!(false), json!([])];
    let given = fields.as_object().into_iter().flatten().filter(|(_, value)| !says_nothing.contains(value));
    Map::from_iter(given.map(|(name, value)| (name.clone(), value.clone()))).into()
}

/// A board without a shorthand is named even if it is the default one, so that no reader takes it for a grid.
fn name_of(face: &Face) -> String {
    shorthand_of(&face.base.board)
        .unwrap_or_else(|| face.base.name.as_deref().unwrap_or(DEFAULT_BOARD).into())
}

/// The state of each cell, in rows if the board has those.
fn cells(board: &Board, lights: &Lights, hole: &Value) -> Value {
    let geometry = board.geometry();
    let mut cells = Vec::from_iter(board.cell_states(lights).into_iter().map(Value::from));
    geometry.holes().into_iter().for_each(|cell| cells[cell] = hole.clone());
    match geometry.grid() {
        Some(grid) => cells.chunks(grid.columns).collect(),
        None => cells.into(),
    }
}

/// A cell by its row and its column, or off a grid by its index.
fn place(board: &Board, cell: usize) -> Value {
    match board.geometry().grid() {
        Some(grid) => json!({ "row": cell / grid.columns, "column": cell % grid.columns }),
        None => json!(cell),
    }
}

/// Switches by their cells, and listed ones by their names. A name that is a number would be read as an index, so
/// then they go by their indices.
fn switches(Face { board, base, .. }: &Face, switches: &[usize]) -> Vec<Value> {
    if board.wiring() != Wiring::Listed {
        return switches.iter().filter_map(|&switch| Some(place(board, board.cell_of(switch)?))).collect();
    }
    let names = board.names(switches).into_iter();
    let is_a_number = |name: &str| Indices::of(&crate::value::Value::Text(name.into())).is_some();
    if base.board.switches().iter().any(|switch| is_a_number(&switch.name)) {
        return names.map(|name| json!(base.board.switch_named(name))).collect();
    }
    names.map(Value::from).collect()
}
