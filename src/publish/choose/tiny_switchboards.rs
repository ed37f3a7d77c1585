//! The examples that teach switchboards, each on the clearest layout of a tiny board.

use std::sync::Arc;

use crate::draft::{Role, Topic};
use crate::puzzle::{Board, LampSet, Pattern, Puzzle};
use crate::reason::{Chain, Grade, Step};
use crate::solve::{DEFAULT_LIMIT, Solver};
use crate::verify::leaks::{Exposure, Secrets};
use crate::verify::{Proved, Shown};

/// The lesson on single lamps has a picture for each of this many steps.
const FRAMES: usize = 3;
/// The switches of an example, for single lamps and for a pair.
const SWITCHES: [[usize; 2]; 2] = [[FRAMES, FRAMES], [4, 4]];
/// Past the clearest layout, this many are kept, in case its examples give a card away.
const KEPT: usize = 40;

/// A layout whose chain shows a step.
struct Candidate {
    base: Arc<Board>,
    board: Arc<Board>,
    chain: Vec<Step>,
    /// Earlier ones count first.
    faults: [usize; 3],
}

/// The chain of a switchboard, if a lesson on steps of so many lamps can be told with it: single lamps decide all
/// switches, or all but one.
pub(super) fn teaching_chain(lamps: Grade, board: &Board) -> Option<Vec<Step>> {
    let chain = Chain::opening(board, DEFAULT_LIMIT);
    let hard: Vec<_> = chain.iter().map(|step| step.lamps.len()).filter(|&size| size > 1).collect();
    let has_its_steps = if lamps == 1 { hard.is_empty() && chain.len() == FRAMES } else { hard == [lamps] };
    (has_its_steps && chain.len() == board.switches().len()).then_some(chain)
}

/// The clearest example on one of some tiny boards that solves no card. It has two presses.
pub(super) fn example(lamps: Grade, members: Vec<Board>, secrets: &Secrets) -> Option<Shown> {
    let (switches, mut candidates) = (*SWITCHES.get(lamps - 1)?, Vec::new());
    for base in members.into_iter().map(Arc::new) {
        candidates
            .extend(subsets(base.lamps(), switches).filter_map(|cells| Candidate::new(&base, &cells, lamps)));
        if candidates.iter().any(|candidate| candidate.faults[0] == 0) {
            break;
        }
    }
    candidates.sort_by_key(|candidate| candidate.faults);
    candidates.iter().take(KEPT).find_map(|Candidate { base, board, chain, .. }| {
        let key = keys(chain).into_iter().find(|key| secrets.withstand(&Exposure::steps(board, key)))?;
        let proved =
            Proved::solve(&Solver::new(board.clone(), DEFAULT_LIMIT), Puzzle::to_dark(board.effect(&key)));
        Some(Shown::chosen(Role::lesson(Topic::Step(lamps)), base, proved.ok()?.with_key(key)?))
    })
}

/// Each way to choose between so many and so many of a few lamps.
pub(super) fn subsets(lamps: usize, [least, most]: [usize; 2]) -> impl Iterator<Item = LampSet> {
    (0..1 << lamps).map(LampSet::from_word).filter(move |cells| (least..=most).contains(&cells.count()))
}

/// With single lamps: a ring, a cross and a ring. Else the first step and the hard one ring their switches.
fn keys(chain: &[Step]) -> Vec<Vec<usize>> {
    let taught = chain.iter().position(|step| step.lamps.len() > 1).unwrap_or(0);
    let mut others = Vec::from_iter((0..chain.len()).filter(|&other| other != taught));
    if taught == 0 {
        others.reverse();
    }
    others
        .into_iter()
        .map(|other| vec![chain[taught.min(other)].switch, chain[taught.max(other)].switch])
        .collect()
}

impl Candidate {
    fn new(base: &Arc<Board>, cells: &LampSet, lamps: Grade) -> Option<Self> {
        let board = base.with_switch_cells(cells);
        let chain = teaching_chain(lamps, &board)?;
        let by_lamp = board.switches_by_lamp();
        let idle = by_lamp.iter().filter(|switches| switches.is_empty()).count();
        let [unclear, busy] = match chain.iter().position(|step| step.lamps.len() > 1) {
            // Just one lamp can begin, and the last step is at a dark lamp that has one ring already.
            None => {
                let counts_a_ring = by_lamp[chain[FRAMES - 1].lamps[0]].contains(&chain[0].switch);
                [
                    board.giveaways().len() - 1 + usize::from(!counts_a_ring),
                    usize::from(!shows_its_rule(&board, &chain)),
                ]
            }
            // One ring comes first and counts for a lamp of the hard step, since that is where readers slip.
            Some(before) => {
                let switches = chain[before].lamps.iter().flat_map(|&lamp| &by_lamp[lamp]);
                let counts_a_ring = before == 1 && switches.clone().any(|&switch| switch == chain[0].switch);
                [usize::from(!counts_a_ring), switches.count()]
            }
        };
        let faults = [idle + unclear, busy, width(&board, &chain)];
        Some(Self { base: base.clone(), board: board.into(), chain, faults })
    }
}

/// Whether some step depends on a switch that shares no side with its lamp, where the rule allows that.
fn shows_its_rule(board: &Board, chain: &[Step]) -> bool {
    let Some(grid) = board.geometry().grid().filter(|_| board.pattern() != Some(Pattern::Plus)) else {
        return true;
    };
    let apart = |step: &Step| {
        grid.apart(board.geometry().cell(step.lamps[0]), board.geometry().switch_cells()[step.switch])
    };
    chain.iter().any(|step| apart(step) > 1)
}

/// How far the lamps of its steps are from the first of each.
fn width(board: &Board, chain: &[Step]) -> usize {
    let from_first = |step: &Step| {
        step.lamps.iter().filter_map(|&lamp| board.geometry().apart(step.lamps[0], lamp)).sum::<usize>()
    };
    chain.iter().map(from_first).sum()
}
