//! Boards: the `[board]` table and the BOARD argument.

use rustc_hash::FxHashSet;

use super::limits;
use super::notation::lamps;
use super::value::{Entry, Fields, Value, choice, plain, whole};
use crate::error::{Problem, Problems, quoted};
use crate::puzzle::{Board, Grid, Pattern, Switch};

pub const KEYS: [&str; 6] = ["lamps", "switches", "rows", "columns", "wrap", "pattern"];

/// Reads a shorthand such as `6x6:king:wrap`.
pub fn shorthand(text: &str) -> Result<Board, Problem> {
    let malformed = |cause: &str| {
        Problem::new(
            format!("{} {cause}", quoted(text)),
            "write rows first, as in 5x5, 4x6:wrap or 6x6:king:wrap",
        )
    };
    let spelled = plain(text).to_lowercase();
    let mut parts = spelled.split(':').map(str::trim);
    let size = parts.next().and_then(|size| size.split_once(['x', '×', '*']));
    let size = size.and_then(|(rows, columns)| whole(rows.trim()).zip(whole(columns.trim())));
    let (rows, columns) = size.ok_or_else(|| malformed("is not a board"))?;
    let options: Vec<_> =
        Pattern::NAMES.iter().map(|&(name, pattern)| (name, Some(pattern))).chain([("wrap", None)]).collect();
    let (mut wrap, mut pattern) = (false, None);
    for part in parts {
        match choice(part, &options)? {
            None => wrap = true,
            Some(_) if pattern.is_some() => return Err(malformed("names two patterns")),
            named => pattern = named,
        }
    }
    Ok(Board::patterned(grid(rows, columns, wrap)?, pattern.unwrap_or(Pattern::Plus)))
}

/// Passes `wanted` through, unless it asks for LIT ONLY where that has no meaning.
pub fn allow_lit_only(board: &Board, wanted: bool) -> Result<bool, Problem> {
    if wanted && board.pattern().is_none() {
        let cause = "LIT ONLY needs each switch to sit on a lamp, and this board lists its switches";
        return Err(Problem::new(cause, "use a grid with a `pattern`, or play without LIT ONLY"));
    }
    Ok(wanted)
}

fn grid(rows: usize, columns: usize, wrap: bool) -> Result<Grid, Problem> {
    if rows == 0 || columns == 0 {
        return Err(Problem::new("the board has no lamps", "give it at least one row and one column"));
    }
    limits::check(
        rows.saturating_mul(columns),
        limits::LAMPS,
        "lamps",
        "use a smaller board, such as 32x32",
    )?;
    Ok(Grid { rows, columns, wrap })
}

pub fn read(table: &Fields, problems: &mut Problems) -> Option<Board> {
    let mut clash = |key: &str, other: &str, fix: &str| {
        if let (Some(entry), Some(_)) = (table.get(key), table.get(other)) {
            problems.push(Problem::new(format!("`{key}` does not go with `{other}`"), fix).at(&entry.place));
        }
    };
    for key in ["rows", "columns", "wrap", "pattern"] {
        clash(key, "lamps", "a board has either `lamps`, or `rows` and `columns`");
    }
    clash("pattern", "switches", "wire the grid by a pattern or by a list, not both");
    let size = |value: &Value| {
        let count = value
            .count(1, 999_999_999)
            .map_err(|problem| Problem { fix: "write a whole number from 1".into(), ..problem })?;
        grid(1, count, false).map(Grid::lamps)
    };
    if table.get("rows").or(table.get("columns")).is_none() {
        table.require("lamps", "7", problems);
        table.require("switches", "{ A = [1, 2], B = [2, 3] }", problems);
        let bare = Board::listed(table.read("lamps", problems, size)?, None, Vec::new());
        return with_switches(&bare, table.get("switches")?, problems);
    }
    table.require("rows", "5", problems);
    table.require("columns", "5", problems);
    let (rows, columns) = (table.read("rows", problems, size), table.read("columns", problems, size));
    let wrap = table.read("wrap", problems, Value::flag).unwrap_or(false);
    let pattern = table.read("pattern", problems, |value| value.choice(&Pattern::NAMES));
    let grid = problems.keep(grid(rows?, columns?, wrap).map_err(|problem| problem.at(table.place)))?;
    match table.get("switches") {
        Some(entry) => with_switches(&Board::listed(grid.lamps(), Some(grid), Vec::new()), entry, problems),
        None => Some(Board::patterned(grid, pattern.unwrap_or(Pattern::Plus))),
    }
}

fn with_switches(bare: &Board, table: &Entry, problems: &mut Problems) -> Option<Board> {
    let entries = match &table.value {
        Value::Table(_, entries) if !entries.is_empty() => {
            limits::check(entries.len(), limits::SWITCHES, "switches", "remove some").map(|()| entries)
        }
        _ => Err(Problem::new(
            "the board lists no switches",
            "under [board.switches], write lines such as A = [1, 2]",
        )),
    };
    let entries = problems.keep(entries.map_err(|problem| problem.at(&table.place)))?;
    let (mut seen, mut switches) = (FxHashSet::default(), Vec::new());
    for entry in entries {
        let placed =
            |problem: Problem| problem.of(&format!("switch {}", quoted(&entry.key))).at(&entry.place);
        let name = problems.keep(switch_name(&entry.key, &mut seen).map_err(placed));
        let flips = lamps::read(&entry.value, bare).and_then(|flips| match flips.is_empty() {
            true => Err(Problem::new("it flips no lamp", "list its lamps, or remove it")),
            false => Ok(flips),
        });
        // A faulty switch keeps its place, so that the cards can still be judged.
        let flips = problems.keep(flips.map_err(placed)).unwrap_or_else(|| bare.no_lamps());
        switches.push(Switch { name: name.unwrap_or_else(|| entry.key.clone()), flips });
    }
    Some(Board::listed(bare.lamps(), bare.grid(), switches))
}

fn switch_name(key: &str, seen: &mut FxHashSet<String>) -> Result<String, Problem> {
    let name = Value::Text(key.into()).text()?;
    limits::check(name.chars().count(), limits::NAME_CHARS, "characters", "use a shorter name")?;
    if name.is_empty() || name.contains([' ', ',']) {
        return Err(Problem::new(
            "a name can't be empty or hold a space or a comma",
            "use a name such as A or Hall",
        ));
    }
    if !seen.insert(name.to_lowercase()) {
        return Err(Problem::new(
            "an earlier switch has this name",
            "rename one; letter case does not count",
        ));
    }
    Ok(name)
}
