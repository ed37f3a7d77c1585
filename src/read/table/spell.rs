//! A level's indices and masks, spelled as a card writes its lamps and switches.

use std::sync::Arc;

use super::tally::CELL_KEYS;
use super::trial::Trial;
use crate::error::{Fix, Problem, Remedy};
use crate::puzzle::{Board, Geometry, Rule, Wiring};
use crate::read::notation::indices::{CountFrom, Index, Indices};
use crate::read::notation::lamps::drawn_size;
use crate::read::notation::states;
use crate::value::{Entry, Value};

/// The keys that list switches, and not lamps.
const SWITCH_KEYS: [&str; 2] = ["jammed", "key"];

/// A level's board before its own holes and jams, and whether its START is a list of indices.
pub(super) struct Level {
    pub base: Arc<Board>,
    lists_start: bool,
}

impl Level {
    /// `None` if the level has no board, which its reading will report.
    pub fn of(entries: &[Entry], trial: &mut Trial) -> Option<Self> {
        match trial.base_of_listed_start(entries) {
            Some(base) => Some(Self { base, lists_start: true }),
            None => Some(Self { base: trial.base(entries)?, lists_start: false }),
        }
    }

    /// The cells that a field lists by their indices, if it does.
    pub fn indices(&self, entry: &Entry) -> Option<Indices> {
        let is_list = |cells: &Indices| match &*entry.key {
            "start" => self.lists_start,
            "key" => !cells.is_picture_of(&self.base),
            _ => !cells.is_picture_of(&self.base) && !cells.has_repeats(),
        };
        let holds_cells = CELL_KEYS.contains(&&*entry.key);
        holds_cells.then(|| Indices::of(&entry.value)).flatten().filter(is_list)
    }

    /// How many things the numbers of a key count.
    pub fn count(&self, key: &str) -> usize {
        if lists_own_switches(key, &self.base) {
            self.base.switches().len()
        } else {
            self.base.geometry().cell_count()
        }
    }
}

/// The fields of a level, with none left that only a program would write.
pub(super) fn spelled_out(
    entries: &[Entry],
    from: CountFrom,
    trial: &mut Trial,
) -> Result<Vec<Entry>, Problem> {
    let mut spelled = entries.to_vec();
    if let Some(bare) = without_listed_start(entries).filter(|bare| trial.base(bare).is_none()) {
        return Ok(bare);
    }
    let Some(level) = Level::of(entries, trial) else { return Ok(spelled) };
    let is_ordered =
        entries.iter().any(|entry| Rule::of_key(&entry.key).is_some() && entry.value.flag() == Ok(true));
    let spell_all = |entries: &mut [Entry], keys: &[&str], board: &Board| {
        for entry in entries.iter_mut().filter(|entry| keys.contains(&&*entry.key)) {
            let speller = Speller { level: &level, board, from, key: &entry.key, is_ordered };
            let value = speller.value(entry).map_err(|problem| problem.of(&entry.key).at(&entry.place))?;
            if let Some(value) = value {
                entry.value = value;
            }
        }
        Ok::<_, Problem>(())
    };
    spell_all(&mut spelled, &["holes", "jammed", "switch_cells"], &level.base)?;
    let own = trial.own(&level.base, &spelled).unwrap_or_else(|| level.base.clone());
    spell_all(&mut spelled, &["start", "target", "key"], &own)?;
    Ok(spelled)
}

/// A level that lists its cells and has no board should hear of that, and not of a picture with a third state.
fn without_listed_start(entries: &[Entry]) -> Option<Vec<Entry>> {
    let start = entries.iter().position(|entry| entry.key == "start")?;
    let list = Indices::of(&entries[start].value).filter(|list| !list.is_binary && !list.has_repeats())?;
    let could_be_a_state = |cell: &Index| matches!(cell, Index::Number(0..=2) | Index::Pair([0..=2, 0..=2]));
    let has_states = entries.iter().any(|entry| entry.key == "states");
    if list.cells.iter().all(could_be_a_state) || has_states && drawn_size(&entries[start].value).is_some() {
        return None;
    }
    let mut bare = entries.to_vec();
    bare[start].value = Value::List(Vec::new());
    Some(bare)
}

/// Whether the numbers of a key count switches that were listed one by one, and need not sit on lamps.
fn lists_own_switches(key: &str, board: &Board) -> bool {
    SWITCH_KEYS.contains(&key) && board.wiring() == Wiring::Listed
}

struct Speller<'a> {
    level: &'a Level,
    /// The board on which the field is read.
    board: &'a Board,
    from: CountFrom,
    key: &'a str,
    /// Whether the order of presses matters.
    is_ordered: bool,
}

impl Speller<'_> {
    /// `None` if the value can stay as it is.
    fn value(&self, entry: &Entry) -> Result<Option<Value>, Problem> {
        let is_of_switches = SWITCH_KEYS.contains(&self.key);
        let Some(list) = self.level.indices(entry) else {
            return if is_of_switches { self.marked_switches(&entry.value) } else { Ok(None) };
        };
        if self.from == CountFrom::One && !list.are_pairs() && !is_of_switches {
            return Ok(None);
        }
        let mut items = Vec::new();
        for &index in &list.cells {
            items.extend(self.item(index)?);
        }
        Ok(Some(Value::List(items)))
    }

    /// The switches that a picture marks, each as often as its digit says.
    fn marked_switches(&self, value: &Value) -> Result<Option<Value>, Problem> {
        // On a switchboard, the cells that are marked hold no lamps.
        let board = if self.board.is_switchboard() { &self.level.base } else { self.board };
        let geometry = board.geometry();
        let is_mark = |item: &Value| matches!(item, Value::Whole(_) | Value::Flag(_) | Value::Null);
        let is_flat = value.items().len() == geometry.cell_count() && value.items().iter().all(is_mark);
        if !is_flat && drawn_size(value).is_none() {
            return Ok(None);
        }
        let marked = states::read(value, board)?;
        if self.key == "key" && self.is_ordered {
            let cause = "under its rule the order of the presses matters, and a picture gives none";
            return Err(Problem::new(cause, "list the presses in their order"));
        }
        Ok(Some(Value::List(marked.steps().map(|lamp| Value::Text(geometry.name(lamp))).collect())))
    }

    /// `None` for a hole that the board has already.
    fn item(&self, index: Index) -> Result<Option<Value>, Problem> {
        let geometry = self.board.geometry();
        let is_in_its_own_cell = self.board.is_switchboard() && SWITCH_KEYS.contains(&self.key);
        let cell = match index {
            Index::Number(number) if lists_own_switches(self.key, self.board) => {
                return self.switch(number).map(Some);
            }
            // As everywhere, lamps that are numbered from 1 skip the holes. An index into a program's array does not.
            Index::Number(number) if self.from == CountFrom::One && !is_in_its_own_cell => {
                geometry.cell(self.position(number, geometry.lamps(), "lamp")?)
            }
            Index::Number(number) => self.position(number, geometry.cell_count(), "cell")?,
            Index::Pair(pair) => self.cell_at(pair, geometry)?,
        };
        match geometry.lamp_in(cell) {
            Some(lamp) if !SWITCH_KEYS.contains(&self.key) => {
                Ok(Some(Value::Whole(geometry.number(lamp) as i64)))
            }
            None if geometry.switch_in(cell).is_none() && self.key == "holes" => Ok(None),
            None if geometry.switch_in(cell).is_none() => {
                Err(Problem::new(format!("{} is a hole", geometry.cell_name(cell)), "leave it out"))
            }
            _ => Ok(Some(Value::Text(geometry.cell_name(cell)))),
        }
    }

    fn switch(&self, number: usize) -> Result<Value, Problem> {
        let base = &self.level.base;
        let named = base.switch_named(&number.to_string()).filter(|_| self.from == CountFrom::One);
        let switch = named.map_or_else(|| self.position(number, base.switches().len(), "switch"), Ok)?;
        Ok(Value::Text(base.names(&[switch]).concat()))
    }

    fn cell_at(&self, [row, column]: [usize; 2], geometry: &Geometry) -> Result<usize, Problem> {
        let Some(grid) = geometry.grid() else {
            return Err(Problem::new("only a grid has rows and columns", "list the lamps by their numbers"));
        };
        Ok(self.position(row, grid.rows, "row")? * grid.columns
            + self.position(column, grid.columns, "column")?)
    }

    /// From 0, among this many things.
    fn position(&self, number: usize, count: usize, noun: &str) -> Result<usize, Problem> {
        let first = self.from as usize;
        number.checked_sub(first).filter(|&position| position < count).ok_or_else(|| {
            let cause = format!(
                "there is no {noun} {number}: this pack counts from {first} to {}",
                first + count - 1
            );
            Problem::new(cause, Fix::from("correct it").or(Remedy::CountFrom(Some(1 - first))))
        })
    }
}
