//! The puzzles of one PAR, in random order.
//!
//! Where a table of minima exists, they are read straight off it, however rare. Elsewhere they are
//! searched for.

use rustc_hash::FxHashSet;

use super::climb::{Climber, PATIENCE, with_target};
use super::dice::Dice;
use super::holes::cut_at_random;
use super::request::Request;
use crate::puzzle::{LampSet, Lights, Posed, Puzzle};
use crate::solve::{Solver, TABLE_BITS};

/// Up to this many lamps, the puzzles of every target are listed under a rule with an order.
const EVERY_TARGET_UP_TO: usize = 10;
/// Under `--unique`, a list is given up after this many puzzles in a row with several shortest solutions.
/// That is under a second of work, and most lists are shorter.
const AMBIGUOUS_RUN: usize = 200_000;

enum Source {
    /// Free play: indices of gaps.
    Gaps(Vec<u32>),
    /// Under a rule with an order: START and TARGET.
    Pairs(Vec<(u32, u32)>),
    Search {
        found: FxHashSet<Posed>,
        patience: u64,
    },
}

pub(super) struct Supply<'a> {
    /// The solver of the board before any holes are cut.
    solver: &'a Solver,
    request: &'a Request,
    par: usize,
    dice: Dice,
    source: Source,
    /// How many puzzles have this PAR, where that is known.
    pub size: Option<u64>,
}

impl<'a> Supply<'a> {
    pub fn new(solver: &'a Solver, request: &'a Request, par: usize) -> Self {
        let listed = if request.holes > 0 {
            None
        } else if request.rule.is_ordered() {
            list_pairs(solver, request, par).map(Source::Pairs)
        } else {
            list_gaps(solver, par).map(Source::Gaps)
        };
        let board = solver.board();
        let size = match &listed {
            Some(Source::Gaps(all)) => Some(all.len() as u64),
            Some(Source::Pairs(all)) => Some(all.len() as u64),
            _ if request.rule.is_ordered() => None,
            // No shortest key takes a switch full circle, and each hole takes one away.
            _ if par > board.switches().len().saturating_sub(request.holes) * (board.states() - 1) => Some(0),
            _ => solver.lone_keys(par).filter(|_| request.holes == 0),
        };
        let source = listed.unwrap_or(Source::Search { found: FxHashSet::default(), patience: PATIENCE });
        Self { solver, request, par, dice: Dice::new(request.seed, par as u64), source, size }
    }

    /// Whether drawing is so cheap that thousands can be looked through.
    pub fn is_listed(&self) -> bool {
        !matches!(self.source, Source::Search { .. })
    }

    fn search(&mut self) -> Option<Posed> {
        let Source::Search { found, patience } = &mut self.source else { return None };
        if Some(found.len() as u64) == self.size {
            return None;
        }
        loop {
            let holed = (self.request.holes > 0).then(|| {
                Solver::new(
                    cut_at_random(self.solver.board(), self.request.holes, &mut self.dice).into(),
                    self.solver.limit(),
                )
            });
            let solver = holed.as_ref().unwrap_or(self.solver);
            let mut climber =
                Climber { solver, request: self.request, par: self.par, dice: &mut self.dice, patience };
            if holed.is_some() {
                // Cutting a hole costs about as much as a proof.
                climber.pay(self.request.holes as u64)?;
            }
            let Some(puzzle) = climber.climb()? else { continue };
            let posed = Posed { board: solver.board().clone(), puzzle };
            if suits(self.request, solver, &posed.puzzle) && found.insert(posed.identity()) {
                *patience = PATIENCE;
                return Some(posed);
            }
        }
    }
}

/// Whether a puzzle has as few shortest solutions as the request allows.
fn suits(request: &Request, solver: &Solver, puzzle: &Puzzle) -> bool {
    !request.unique || solver.solve(puzzle).solution().is_some_and(|solution| solution.count == Some(1))
}

fn list_gaps(solver: &Solver, par: usize) -> Option<Vec<u32>> {
    if par > solver.most_presses() {
        return Some(Vec::new());
    }
    Some(solver.free_distances()?.at(par))
}

fn list_pairs(solver: &Solver, request: &Request, par: usize) -> Option<Vec<(u32, u32)>> {
    let lamps = solver.board().lamps();
    let targets = match request.target_on(solver.board()) {
        Some(target) if lamps <= TABLE_BITS => vec![target.on().word() as u32],
        None if lamps <= EVERY_TARGET_UP_TO => (0..1 << lamps).collect(),
        _ => return None,
    };
    let mut pairs = Vec::new();
    for target in targets {
        let starts = solver.start_distances(request.rule, &lights(target))?.at(par);
        pairs.extend(starts.into_iter().map(|start| (start, target)));
    }
    Some(pairs)
}

fn lights(pattern: u32) -> Lights {
    Lights::only(LampSet::from_word(pattern.into()))
}

impl Iterator for Supply<'_> {
    type Item = Posed;

    /// A puzzle that is no twin of an earlier one.
    fn next(&mut self) -> Option<Posed> {
        let board = self.solver.board();
        let puzzle = match &mut self.source {
            Source::Gaps(all) => {
                let drawn = std::iter::from_fn(|| self.dice.draw(all)).take(AMBIGUOUS_RUN);
                let closing = |gap: &Lights| Puzzle {
                    start: board.dark(),
                    target: gap.clone(),
                    rule: self.request.rule,
                };
                let mut gaps = drawn.map(|index| self.solver.gap(index));
                let Some(gap) = gaps.find(|gap| suits(self.request, self.solver, &closing(gap))) else {
                    if !all.is_empty() {
                        // Nobody has counted the rest, so the shortage is told as that of a search.
                        self.size = None;
                        all.clear();
                    }
                    return None;
                };
                with_target(board, &gap, self.request, &mut self.dice)
            }
            Source::Pairs(all) => {
                let (start, target) = self.dice.draw(all)?;
                Puzzle { start: lights(start), target: lights(target), rule: self.request.rule }
            }
            Source::Search { .. } => return self.search(),
        };
        Some(Posed { board: board.clone(), puzzle })
    }
}
