//! A board as a table.

use std::path::Path;

use super::literal::{key, lamp_list, list, pattern, text};
use crate::puzzle::{Board, Geometry, Grid, Pattern, Wiring};

/// The table of a board, under a heading such as `board`, for a file in `folder`.
pub fn board_table(heading: &str, board: &Board, folder: &Path) -> String {
    let geometry = board.geometry();
    let mut lines = vec![format!("\n[{heading}]")];
    lines.extend(board.has_more_states().then(|| format!("states = {}", board.states())));
    lines.extend((!board.target().is_dark()).then(|| format!("target = {}", pattern(board, board.target()))));
    if let Some((shape, size)) = geometry.figure().and_then(|figure| figure.split_once(':')) {
        lines.push(format!("shape = {}\nsize = {size}", text(shape)));
        return lines.join("\n");
    }
    match geometry.grid() {
        Some(grid) => lines.extend(grid_lines(grid, board)),
        None => lines.extend(lamp_lines(geometry, folder)),
    }
    if let Some(graph) = geometry.graph() {
        lines.push(format!(
            "links = {}",
            list(graph.links().map(|link| lamp_list(geometry, link.into_iter())))
        ));
    }
    if board.wiring() == Wiring::Neighbours {
        lines.push("own_lamp = false".into());
    }
    if board.wiring() == Wiring::Listed {
        lines.push(format!("\n[{heading}.switches]"));
        for switch in board.switches() {
            lines.push(format!("{} = {}", key(&switch.name), lamp_list(geometry, switch.flips.iter())));
        }
    }
    lines.join("\n")
}

fn grid_lines(grid: Grid, board: &Board) -> Vec<String> {
    let mut lines = vec![format!("rows = {}\ncolumns = {}", grid.rows, grid.columns)];
    if grid.wrap {
        lines.push("wrap = true".into());
    }
    if let Some(pattern) = board.pattern().filter(|&pattern| pattern != Pattern::Plus) {
        lines.push(format!("pattern = {}", text(pattern.name())));
    }
    let holes = board.geometry().hole_names();
    if !holes.is_empty() {
        lines.push(format!("holes = {}", text(&holes.join(" "))));
    }
    lines
}

fn lamp_lines(geometry: &Geometry, folder: &Path) -> Vec<String> {
    let names = geometry.given_names();
    if geometry.given_spots().is_empty() {
        let lamps =
            if names.is_empty() { geometry.lamps().to_string() } else { lamp_list(geometry, 0..names.len()) };
        return vec![format!("lamps = {lamps}")];
    }
    let mut lines = Vec::new();
    if let Some(picture) = geometry.backdrop() {
        lines.push(format!("picture = {}", super::literal::path(picture, folder)));
    }
    lines.push("lamps = [".into());
    for (lamp, spot) in geometry.given_spots().iter().enumerate() {
        let name = names.get(lamp).map(|name| format!("name = {}, ", text(name))).unwrap_or_default();
        let [x, y] = spot.point();
        lines.push(format!("  {{ {name}x = {x}, y = {y} }},"));
    }
    lines.push("]".into());
    lines
}
