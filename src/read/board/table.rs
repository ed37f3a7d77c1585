//! The table `[board]`, and those under `[boards]`.

use std::path::Path;

use super::counts::{checked_grid, read_count, read_states};
use super::figures::{FIGURES, figure};
use super::lamp_list::{read_links, read_list, unplaced};
use super::names::Names;
use super::variant::cut;
use crate::error::{Problem, Problems, quoted};
use crate::limits;
use crate::puzzle::{Board, Geometry, LampSet, Pattern, USUAL_STATES, Wiring};
use crate::read::notation::lamps::{self, read_holes};
use crate::read::notation::states;
use crate::value::{Entry, Fields, Value};

/// The keys of a board.
pub const KEYS: [&str; 14] = [
    "lamps", "switches", "links", "own_lamp", "picture", "rows", "columns", "wrap", "pattern", "holes",
    "shape", "size", "states", "target",
];

/// The keys that belong to one kind of board alone.
const KINDS: [&[&str]; 3] =
    [&["lamps", "links", "own_lamp", "picture"], &["rows", "columns", "wrap", "pattern"], &["shape", "size"]];

/// Reads a board. Its picture is looked for in `folder`.
pub fn read(table: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Option<Board> {
    report_clashes(table, problems);
    let states = table.read_or("states", problems, read_states, || USUAL_STATES);
    let board = read_wiring(table, folder, problems)?.with_states(states?);
    let target = table.read("target", problems, |value| states::read(value, &board));
    Some(match target {
        Some(target) => board.with_target(target),
        None => board,
    })
}

fn read_wiring(table: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Option<Board> {
    if table.get("shape").or(table.get("size")).is_some()
        && table.get("rows").or(table.get("lamps")).is_none()
    {
        return read_figure(table, problems);
    }
    if table.get("rows").or(table.get("columns")).is_some() {
        return read_grid(table, problems);
    }
    read_lamps(table, folder, problems)
}

fn report_clashes(table: &Fields, problems: &mut Problems) {
    let kinds: Vec<_> =
        KINDS.iter().filter_map(|keys| keys.iter().find(|key| table.get(key).is_some())).collect();
    for later in kinds.iter().skip(1) {
        clash(
            table,
            [later, kinds[0]],
            "a board has either `lamps`, or `rows` and `columns`, or `shape` and `size`",
            problems,
        );
    }
    for rule in ["pattern", "links", "own_lamp", "shape"] {
        clash(
            table,
            [rule, "switches"],
            &format!("wire the board by `{rule}` or by a list of switches, not both"),
            problems,
        );
    }
    for other in ["lamps", "shape"] {
        clash(
            table,
            ["holes", other],
            "only a grid can have holes; give any other board by `lamps` and `links`",
            problems,
        );
    }
}

fn clash(table: &Fields, [key, other]: [&str; 2], fix: &str, problems: &mut Problems) {
    if let (Some(entry), Some(_)) = (table.get(key), table.get(other)) {
        problems.push(Problem::new(format!("`{key}` does not go with `{other}`"), fix).at(&entry.place));
    }
}

fn read_figure(table: &Fields, problems: &mut Problems) -> Option<Board> {
    if table.get("shape").is_none() {
        let fix =
            "add a line such as shape = \"hexagon\"; a grid has `rows` and `columns` in place of `size`";
        problems.push(Problem::new("`shape` is missing", fix).at(table.place));
    }
    table.require("size", "3", problems);
    let name = table.read("shape", problems, |value| value.choice(FIGURES).and(value.text()));
    let size = table.read("size", problems, read_count);
    problems.keep(figure(&name?, size?).map_err(|problem| problem.at(table.place)))
}

fn read_grid(table: &Fields, problems: &mut Problems) -> Option<Board> {
    table.require("rows", "5", problems);
    table.require("columns", "5", problems);
    let rows = table.read("rows", problems, read_count);
    let columns = table.read("columns", problems, read_count);
    let wrap = table.read("wrap", problems, Value::flag).unwrap_or(false);
    let pattern = table.read("pattern", problems, |value| value.choice(&Pattern::NAMES));
    let grid =
        problems.keep(checked_grid(rows?, columns?, wrap).map_err(|problem| problem.at(table.place)))?;
    let mut board = Board::patterned(grid, pattern.unwrap_or(Pattern::Plus));
    if table.get("holes").is_some() {
        board = table.read("holes", problems, |value| cut(&board, &read_holes(value, board.geometry())?))?;
    }
    match table.get("switches") {
        Some(entry) => with_switches(board.geometry().clone(), entry, problems),
        None => Some(board),
    }
}

fn read_lamps(table: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Option<Board> {
    table.require("lamps", "7", problems);
    if table.get("links").is_none() {
        table.require("switches", "{ A = [1, 2], B = [2, 3] }", problems);
    }
    let picture = table.read("picture", problems, |value| value.path(folder));
    let entry = table.get("lamps")?;
    let geometry = if let Value::List(_) = entry.value {
        read_list(entry, picture, problems)?
    } else {
        if picture.is_some() {
            problems.push(unplaced().at(&entry.place));
        }
        Geometry::numbered(table.read("lamps", problems, read_count)?)
    };
    let Some(links) = table.get("links") else {
        return with_switches(geometry, table.get("switches")?, problems);
    };
    let graph = read_links(links, &geometry, problems);
    if table.read("own_lamp", problems, Value::flag).unwrap_or(true) {
        return Some(Board::linked(geometry.linked(graph), Wiring::Links));
    }
    if let Some(lamp) = (0..graph.lamps()).find(|&lamp| graph.neighbours(lamp).is_empty()) {
        let cause = format!("lamp {} has no link, so its switch would flip nothing", geometry.name(lamp));
        problems.push(Problem::new(cause, "link it, or leave out `own_lamp`").at(&links.place));
    }
    Some(Board::linked(geometry.linked(graph), Wiring::Neighbours))
}

fn with_switches(geometry: Geometry, table: &Entry, problems: &mut Problems) -> Option<Board> {
    let entries = problems.keep(switch_entries(&table.value).map_err(|problem| problem.at(&table.place)))?;
    let mut names = Names::of("switch");
    let mut wiring = Vec::new();
    for entry in entries {
        let placed =
            |problem: Problem| problem.of(&format!("switch {}", quoted(&entry.key))).at(&entry.place);
        // A faulty switch keeps its place, so that the cards can still be judged.
        let name = problems.keep(names.read(&Value::Text(entry.key.clone())).map_err(placed));
        let flips = problems.keep(flips(&entry.value, &geometry).map_err(placed));
        wiring.push((
            name.unwrap_or_else(|| entry.key.clone()),
            flips.unwrap_or_else(|| LampSet::none(geometry.lamps())),
        ));
    }
    Some(Board::listed(geometry, wiring))
}

fn switch_entries(value: &Value) -> Result<&[Entry], Problem> {
    match value {
        Value::Table(_, entries) if !entries.is_empty() => {
            limits::check(entries.len(), limits::SWITCHES, "switches", "remove some")?;
            Ok(entries)
        }
        _ => Err(Problem::new(
            "the board lists no switches",
            "under [board.switches], write lines such as A = [1, 2]",
        )),
    }
}

fn flips(value: &Value, geometry: &Geometry) -> Result<LampSet, Problem> {
    let flips = lamps::read(value, geometry)?;
    if flips.is_empty() {
        Err(Problem::new("it flips no lamp", "list its lamps, or remove it"))
    } else {
        Ok(flips)
    }
}
