//! The tables `[board]` and `[boards]` of an edition file.

use std::path::Path;

use super::tables::open_table;
use crate::error::{Problem, Problems, quoted};
use crate::limits;
use crate::puzzle::Board;
use crate::read::board::{self, Catalogue, Names, shorthand, toy};
use crate::value::{Entry, Fields, Value, nearest};

/// The boards that an edition declares. Those that are faulty are reported, and left out.
pub(super) fn read_boards(top: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Catalogue {
    let mut catalogue = Catalogue::default();
    if let Some(board) = top.get("board").and_then(|entry| read_board(entry, folder, problems)) {
        problems.keep(catalogue.set_default(board));
    }
    let Some(tables) = top.get("boards") else { return catalogue };
    let Value::Table(_, entries) = &tables.value else {
        problems.push(
            tables
                .value
                .unexpected("boards by name", "start each with a line such as [boards.honey]")
                .at(&tables.place),
        );
        return catalogue;
    };
    if problems
        .keep(limits::check_boards(entries.len(), 0).map_err(|problem| problem.at(&tables.place)))
        .is_none()
    {
        return Catalogue::overfull();
    }
    let mut names = Names::of("board");
    for entry in entries {
        let board = read_board(entry, folder, problems);
        let declared = board_name(&entry.key, &mut names).and_then(|name| catalogue.declare(&name, board));
        problems.keep(declared.map_err(|problem| problem.at(&entry.place)));
        if catalogue.is_overfull() {
            break;
        }
    }
    catalogue
}

fn read_board(entry: &Entry, folder: Option<&Path>, problems: &mut Problems) -> Option<Board> {
    if let Value::Table(_, entries) = &entry.value
        && let Some(inner) = entries.iter().find(|inner| {
            matches!(inner.value, Value::Table(..))
                && nearest(&inner.key, &["switches"]).is_none()
                && !board::KEYS.contains(&&*inner.key)
        })
    {
        let fix = format!("for another board, write [boards.{}]", toml_edit::Key::new(&inner.key));
        problems
            .push(Problem::new(format!("a board has no table {}", quoted(&inner.key)), fix).at(&inner.place));
        return None;
    }
    if let Value::Text(_) = entry.value {
        let fix =
            "write { rows = 5, columns = 5 } or { shape = \"ring\", size = 6 }, or give each card this line";
        problems.push(Problem::new("only a card can name its board in one word", fix).at(&entry.place));
        return None;
    }
    let table = open_table(&entry.value, &entry.place, &board::KEYS, problems)?;
    board::read(&table, folder, problems)
}

fn board_name(key: &str, names: &mut Names) -> Result<String, Problem> {
    let name = names.read(&Value::Text(key.into()))?;
    // A toy's name is a plain word, which an edition may have for a board of its own.
    if shorthand(&name).is_ok() && toy(&name).is_none() {
        return Err(Problem::new(
            format!("{} is the shorthand of a board", quoted(&name)),
            "give this one another name",
        ));
    }
    Ok(name)
}
