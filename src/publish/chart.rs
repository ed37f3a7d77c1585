//! What to press from any position that players can reach, for someone who runs a real panel.

use rustc_hash::{FxHashMap, FxHashSet};

use super::publication::{PrintedCard, Publication};
use crate::puzzle::{Board, LampSet, Lights, Puzzle, group_by_board};
use crate::solve::{Eliminated, Linear, Outcome, Pass, Solver};
use crate::verify::Proved;

/// A table of this many positions takes two pages. In a longer one, nobody finds a row in time.
const MOST_POSITIONS: usize = 256;
/// A board needs a table for each TARGET. Past this many, one rule for them all is quicker to use.
const MOST_TABLES: usize = 12;

/// The advice for some cards of one board.
pub struct Chart<'a> {
    pub cards: Vec<&'a PrintedCard>,
    pub advice: Advice,
}

pub enum Advice {
    /// Every position that these cards can reach.
    Table(Vec<Position>),
    /// For each switch, some lamps: it is pressed if an odd number of them are wrong.
    Rule {
        lamps: Vec<LampSet>,
        /// Whether each position has just one set of switches, so that the rule finds the fewest presses.
        is_shortest: bool,
    },
    /// With more states: each pass in turn is repeated while its lamp is wrong.
    Passes(Vec<Pass>),
}

/// A row of a table.
pub struct Position {
    pub lights: Lights,
    /// Whose turn it is, under a rule that has several.
    pub turn: usize,
    /// The shortest way to TARGET, if there is any.
    pub presses: Option<Vec<usize>>,
}

impl Publication {
    /// Charts that cover every card that has a solution.
    pub fn charts(&self) -> Vec<Chart<'_>> {
        let mut charts = Vec::new();
        let solvable = self.cards.iter().filter(|card| card.proved().is_some());
        for (board, cards) in group_by_board(solvable.map(|card| (&card.face.board, card))) {
            let solver = Solver::new(board.clone(), self.main_solver().limit());
            let groups = by_aim(&cards);
            let has_few_aims = groups.len() <= MOST_TABLES;
            let mut ruled = Vec::new();
            for cards in groups {
                // No rule keeps to an order, so such cards get a table wherever one fits.
                let is_wanted = has_few_aims || cards[0].face.puzzle.rule.is_ordered();
                match is_wanted.then(|| table(&solver, &cards)).flatten() {
                    Some(advice) => charts.push(Chart { cards, advice }),
                    None => ruled.extend(cards),
                }
            }
            if !ruled.is_empty() {
                charts.push(Chart { cards: ruled, advice: rule(&solver) });
            }
        }
        charts
    }
}

/// The cards in groups of one TARGET and one kind of play.
fn by_aim<'a>(cards: &[&'a PrintedCard]) -> Vec<Vec<&'a PrintedCard>> {
    let mut groups: Vec<Vec<&PrintedCard>> = Vec::new();
    let mut group_of = FxHashMap::default();
    for card in cards {
        let puzzle = &card.face.puzzle;
        let group = *group_of.entry((&puzzle.target, puzzle.rule)).or_insert(groups.len());
        if group == groups.len() {
            groups.push(Vec::new());
        }
        groups[group].push(card);
    }
    groups
}

/// `None` if there are too many positions, or one of them is beyond the solver.
fn table(solver: &Solver, cards: &[&PrintedCard]) -> Option<Advice> {
    let mut rows = Vec::new();
    for (lights, turn) in reachable(solver.board(), cards)? {
        let puzzle = Puzzle { start: lights.clone(), ..cards[0].face.puzzle.clone() };
        rows.push(Position { presses: way_on(solver, puzzle, turn)?, lights, turn });
    }
    Some(Advice::Table(rows))
}

/// The shortest way from a puzzle's START in some turn, if it has any. The outer `None` means that this is not proved.
fn way_on(solver: &Solver, puzzle: Puzzle, turn: usize) -> Option<Option<Vec<usize>>> {
    if turn == 0 || puzzle.start == puzzle.target {
        return match Proved::solve(solver, puzzle) {
            Err(Outcome::Unproven(_)) => None,
            way => Some(way.ok().map(|proved| proved.key().into())),
        };
    }
    // The solver begins with the first turn, so each press is tried that leads there.
    let board = solver.board();
    let mut ways = Vec::new();
    for switch in
        (0..board.switches().len()).filter(|&switch| puzzle.allows(board, &puzzle.start, turn, switch))
    {
        let rest = Puzzle { start: board.after(&puzzle.start, &[switch]), ..puzzle.clone() };
        ways.extend(
            way_on(solver, rest, puzzle.rule.turn(turn + 1))?.map(|way| [vec![switch], way].concat()),
        );
    }
    Some(ways.into_iter().min_by_key(Vec::len))
}

/// The positions with their turns, by their number of lit lamps and then by those lamps.
fn reachable(board: &Board, cards: &[&PrintedCard]) -> Option<Vec<(Lights, usize)>> {
    let puzzle = &cards[0].face.puzzle;
    let mut waiting: Vec<_> = cards.iter().map(|card| (card.face.puzzle.start.clone(), 0)).collect();
    let mut seen = FxHashSet::default();
    while let Some((lamps, turn)) = waiting.pop() {
        if !seen.insert((lamps.clone(), turn)) {
            continue;
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
        let allowed =
            (0..board.switches().len()).filter(|&switch| puzzle.allows(board, &lamps, turn, switch));
        waiting.extend(allowed.map(|switch| (board.after(&lamps, &[switch]), puzzle.rule.turn(turn + 1))));
    }
    let mut positions = Vec::from_iter(seen);
    positions
        .sort_by_cached_key(|(lamps, turn)| (lamps.on().count(), lamps.on().numbers(), lamps.clone(), *turn));
    Some(positions)
}

fn rule(solver: &Solver) -> Advice {
    match solver.eliminated() {
        Eliminated::Binary(linear) => odd_or_even(solver.board(), linear),
        Eliminated::Modular(algebra) => passes(solver.board(), algebra.passes()),
    }
}

/// The rule is linear, so if it undoes each single press, it undoes any number of them.
fn odd_or_even(board: &Board, linear: &Linear) -> Advice {
    let lamps = linear.deciding_lamps();
    for switch in board.switches() {
        let presses: Vec<_> =
            (0..lamps.len()).filter(|&at| lamps[at].shared(&switch.flips) % 2 == 1).collect();
        assert!(board.effect(&presses) == switch.flips, "a false rule passed");
    }
    Advice::Rule { lamps, is_shortest: linear.nullity() == 0 }
}

/// No pass may disturb the lamp of an earlier one.
fn passes(board: &Board, passes: Vec<Pass>) -> Advice {
    for pass in &passes {
        assert!(board.effect(&pass.presses).first() == Some(pass.lamp), "a false rule passed");
    }
    Advice::Passes(passes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{bundled, draft, lights, published};

    #[test]
    fn a_table_has_every_position_with_its_fewest_presses() {
        let edition = bundled("lights-at-closing");
        let charts = edition.charts();
        assert_eq!(charts.len(), 9);
        for Chart { cards, advice } in charts {
            let Advice::Table(rows) = advice else { panic!("128 positions fit a table") };
            let mut by_minimum = [0; 8];
            for Position { lights, presses, .. } in rows {
                let key = presses.unwrap();
                assert_eq!(edition.main_board().after(&lights, &key), cards[0].face.puzzle.target);
                by_minimum[key.len()] += 1;
            }
            assert_eq!(by_minimum, [1, 7, 21, 35, 35, 21, 7, 1]);
        }
    }

    #[test]
    fn a_table_under_lit_only_has_its_dead_ends() {
        let stuck = published(draft(
            "board = { rows = 1, columns = 3 }\ncard = { id = 'A', start = [1, 2], target = [3], lit_only = true }",
        ));
        let Advice::Table(rows) = &stuck.charts()[0].advice else { panic!("8 positions fit a table") };
        assert!(rows[0].lights.is_dark() && rows[0].presses.is_none());
    }

    #[test]
    fn a_rule_solves_every_position_that_presses_reach() {
        for (board, has_one_key) in [("4x4:wrap", true), ("4x4", false)] {
            let edition =
                published(draft(&format!("card = {{ id = 'A', board = '{board}', start = 'ALL' }}")));
            let board = edition.main_board();
            let Advice::Rule { lamps, is_shortest } = &edition.charts()[0].advice else {
                panic!("too many for a table")
            };
            assert_eq!(*is_shortest, has_one_key);
            for made in (0..1 << 16).step_by(7) {
                let wrong = board.effect(&Vec::from_iter(lights(made).on().iter()));
                let presses: Vec<_> =
                    (0..16).filter(|&switch| lamps[switch].shared(&wrong) % 2 == 1).collect();
                assert_eq!(board.effect(&presses), wrong);
            }
        }
    }
}
