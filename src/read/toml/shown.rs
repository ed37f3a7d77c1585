//! The rows of `[[shown]]`.

use rustc_hash::FxHashSet;

use super::tables::open_table;
use crate::draft::{Claimed, Draft, DraftShown, Purpose, Role, Text, Topic, rolled_ids};
use crate::error::{Problem, Problems};
use crate::limits;
use crate::read::board::Catalogue;
use crate::read::card::{CardReader, read_puzzle};
use crate::read::notation::keys;
use crate::value::{CardId, Fields, Value};

/// A row's keys, in the order in which they are written.
pub const SHOWN_KEYS: [&str; 14] = [
    "kind",
    "id",
    "topic",
    "collated",
    "lit_only",
    "toggle",
    "board",
    "holes",
    "jammed",
    "switch_cells",
    "start",
    "target",
    "par",
    "presses",
];

/// Each row is tried on every board. A booklet has twelve, and a class has a lesson for each kind of board.
const MOST_ROWS: usize = 200;

/// Reads the rows of an edition whose boards and cards are read, if it has the key.
pub(super) fn read_shown(top: &Fields, draft: &Draft, problems: &mut Problems) -> Option<Vec<DraftShown>> {
    let entry = top.get("shown")?;
    let tables = entry.value.items();
    let few = limits::check(tables.len(), MOST_ROWS, "rows of [[shown]]", "keep those that are printed");
    problems.keep(few.map_err(|problem| problem.at(&entry.place)))?;
    let fix = "give the row one, as board = \"5x5\"";
    let mut reader = CardReader::new(Catalogue::holding(&draft.game.boards), Some(fix.into()));
    let mut rows = Vec::new();
    for table in tables {
        if let Some(fields) = open_table(table, &entry.place, &SHOWN_KEYS, problems) {
            rows.extend(read_row(&fields, &mut reader, problems));
        }
    }
    if let Some(row) = rows.iter().find(|row| row.role.collated && draft.game.about.text(Text::Set).is_none())
    {
        let cause = "this row is for a collated class, but the edition is no class set";
        problems
            .push(Problem::new(cause, "leave out `collated`, or give the edition a `set`").at(&row.place));
    }
    name_rolled_puzzles(&mut rows, draft, problems);
    Some(rows)
}

fn read_row(fields: &Fields, reader: &mut CardReader, problems: &mut Problems) -> Option<DraftShown> {
    fields.require("kind", "\"example\"", problems);
    fields.require("start", "[1, 2]", problems);
    let role = read_role(fields, problems);
    let par = fields.read("par", problems, Claimed::read);
    let base = reader.base(fields, problems)?;
    let board = reader.own_board(&base.board, fields, problems)?;
    let puzzle = read_puzzle(fields, &board, problems);
    let presses = fields.read("presses", problems, |value| keys::read(value, &board));
    let place = fields.get("kind")?.place.clone();
    Some(DraftShown { role: role?, base, board, puzzle: puzzle?, par, presses, place })
}

fn read_role(fields: &Fields, problems: &mut Problems) -> Option<Role> {
    let purpose = fields.read("kind", problems, |value| value.choice(&Purpose::NAMES))?;
    let only_for = |wanted: Purpose, noun: &str| {
        if purpose == wanted {
            return Ok(());
        }
        Err(Problem::new(format!("only {noun} has this key"), "delete it, or correct the row's `kind`"))
    };
    Some(Role {
        purpose,
        id: fields.read("id", problems, |value| {
            only_for(Purpose::Rolled, "a ready-rolled puzzle").and(CardId::read(value))
        }),
        topic: fields.read("topic", problems, |value| {
            only_for(Purpose::Lesson, "a lesson").and(value.choice(&Topic::NAMES))
        }),
        collated: fields.read("collated", problems, Value::flag).unwrap_or(false),
    })
}

/// The guide finds a ready-rolled puzzle by its id, so each needs one that nothing else has.
fn name_rolled_puzzles(rows: &mut [DraftShown], draft: &Draft, problems: &mut Problems) {
    let mut taken: FxHashSet<_> = draft.cards.iter().map(|card| card.face.id.clone()).collect();
    for row in rows.iter() {
        if let Some(id) = &row.role.id
            && !taken.insert(id.clone())
        {
            let cause = format!("`{id}` is the id of a card or of another ready-rolled puzzle");
            problems.push(Problem::new(cause, "give each its own id").at(&row.place));
        }
    }
    let nameless = rows.iter_mut().filter(|row| row.role.purpose == Purpose::Rolled && row.role.id.is_none());
    for (row, id) in nameless.zip(rolled_ids(|id| taken.contains(id))) {
        row.role.id = Some(id);
    }
}
