//! Whether the numbers of a level pack count from 0 or from 1.

use super::entries::entries;
use super::header::Headed;
use super::spell::{Level, spelled_out};
use super::trial::Trial;
use crate::draft::Claimed;
use crate::error::{Place, Problem, Remedy};
use crate::puzzle::{Puzzle, Rule};
use crate::read::notation::indices::{CountFrom, Index};
use crate::read::notation::keys;
use crate::read::notation::states;
use crate::solve::Solver;
use crate::value::Entry;

/// So many levels are solved both ways, each within so many million steps, which keeps reading quick.
const LEVELS_TRIED: usize = 50;
const QUICK_LIMIT: u64 = 5;

/// What the levels give away.
#[derive(Default)]
struct Signs {
    /// The first field that lists cells by their indices.
    first: Option<Place>,
    has_zero: bool,
    /// Whether some index would be past the end, counted from 0.
    has_last: bool,
    states_par: bool,
    /// Whether some level gives a part of its puzzle by row and column, which programs count either way.
    has_pairs: bool,
}

/// As the user or the pack says, or else as the levels show.
pub(super) fn count_from(
    sheet: &Headed,
    trial: &mut Trial,
    notes: &mut Vec<Problem>,
) -> Result<CountFrom, Problem> {
    if let Some(from) = sheet.choices.count_from.or(sheet.table.count_from) {
        return Ok(from);
    }
    let mut signs = Signs::default();
    for entries in levels(sheet) {
        signs.add(&entries, trial);
    }
    if signs.has_zero {
        return Ok(CountFrom::Zero);
    }
    let Some(first) = signs.first.filter(|_| !signs.has_last) else { return Ok(CountFrom::One) };
    let [by_zero, by_one] = [CountFrom::Zero, CountFrom::One].map(|from| {
        let tried = levels(sheet).filter(|entries| states_a_par(entries)).take(LEVELS_TRIED);
        tried.filter_map(|entries| true_claims(&entries, from, trial)).sum::<usize>()
    });
    if by_zero == by_one {
        let cause = "nothing in this pack shows whether it counts its cells from 0 or from 1";
        if signs.has_pairs || !signs.states_par {
            return Err(Problem::new(cause, Remedy::CountFrom(None)).at(&first));
        }
        // Format 1 numbers lamps from 1, and these PARs hold no better from 0.
        notes.push(
            Problem::new(format!("{cause}, so they are counted from 1"), Remedy::CountFrom(Some(0)))
                .at(&first),
        );
    }
    Ok(if by_zero > by_one { CountFrom::Zero } else { CountFrom::One })
}

fn levels(sheet: &Headed) -> impl Iterator<Item = Vec<Entry>> {
    sheet.body().iter().filter_map(|row| entries(sheet, row).ok().flatten())
}

impl Signs {
    fn add(&mut self, entries: &[Entry], trial: &mut Trial) {
        self.states_par |= states_a_par(entries);
        let Some(level) = Level::of(entries, trial) else { return };
        for entry in entries {
            let Some(list) = level.indices(entry) else { continue };
            self.first.get_or_insert_with(|| entry.place.clone());
            for index in list.cells {
                match (index, level.base.geometry().grid()) {
                    (Index::Number(number), _) => self.see(number, level.count(&entry.key)),
                    (Index::Pair([row, column]), Some(grid)) => {
                        self.has_pairs |= entry.key != "key";
                        self.see(row, grid.rows);
                        self.see(column, grid.columns);
                    }
                    (Index::Pair(_), None) => {}
                }
            }
        }
    }

    fn see(&mut self, number: usize, count: usize) {
        self.has_zero |= number == 0;
        self.has_last |= number >= count;
    }
}

fn states_a_par(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.key == "par")
}

/// How many of a level's PAR and key hold, if it can be read so.
fn true_claims(entries: &[Entry], from: CountFrom, trial: &mut Trial) -> Option<usize> {
    let entries = spelled_out(entries, from, trial).ok()?;
    let base = trial.base(&entries)?;
    let board = trial.own(&base, &entries)?;
    let value = |key: &str| entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value);
    let lights = |key: &str| states::read(value(key)?, &board).ok();
    let target = lights("target").unwrap_or_else(|| board.target().clone());
    let puzzle = Puzzle { start: lights("start")?, target, rule: Rule::Free };
    let key = value("key").and_then(|key| keys::read(key, &board).ok());
    let key_works = key.is_some_and(|key| puzzle.replay(&board, &key).is_ok());
    let Claimed(par) = Claimed::read(value("par")?).ok()?;
    let outcome = Solver::new(board, QUICK_LIMIT).solve(&puzzle);
    let par_holds = outcome.solution().is_some_and(|solution| solution.key.len() == par);
    Some(usize::from(key_works) + usize::from(par_holds))
}
