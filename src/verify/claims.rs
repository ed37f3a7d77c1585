//! Holds each card's claims against the solver's verdict.

use rustc_hash::{FxHashMap, FxHashSet};

use super::finding::{Code, Finding};
use super::obstacle::explain_obstacle;
use super::report::Report;
use super::twins::Twins;
use crate::draft::{Claimed, DraftCard};
use crate::error::{Place, Problem, Remedy, counted};
use crate::puzzle::{Board, Miss, Pattern, Puzzle};
use crate::solve::{Bounds, Obstacle, Outcome, Solution};
use crate::value::CardId;

/// The findings on a report's own cards, in card order.
pub(super) fn judge(report: &Report) -> Vec<Finding> {
    let draft = &report.draft;
    let retired = draft.game.retired.iter().collect();
    let mut spoiled = FxHashMap::default();
    // Making the deck replays every stated key, which only a practice card makes worthwhile.
    if draft.cards.iter().any(|card| card.face.practice) {
        spoiled.extend(report.deck().given_away().into_iter().map(|found| (found.card, found.practice)));
    }
    let mut twins = Twins::new(report);
    let mut findings = Vec::new();
    for (index, (card, outcome)) in draft.cards.iter().zip(&report.outcomes).enumerate() {
        let (id, puzzle) = (&card.face.id, &card.face.puzzle);
        findings.extend(reuse(card, &retired));
        let fault = match outcome {
            Outcome::Unsolvable(_) if card.impossible => None,
            Outcome::Solved(solution) if card.impossible && !solution.key.is_empty() => {
                Some(solvable(solution))
            }
            Outcome::Unsolvable(_) if draft.game.about.product.is_handout() => {
                let fault = unsolved(report, &card.face.board, puzzle, outcome);
                fault.map(|(code, problem)| (code, problem.or(Remedy::MarkImpossible)))
            }
            _ => unsolved(report, &card.face.board, puzzle, outcome),
        };
        if let Some((code, problem)) = fault {
            findings.push(code.on(id, &card.place, problem.cause, problem.fix));
        }
        if puzzle.start == puzzle.target {
            continue;
        }
        findings.extend(Claims::of(card).judge(&card.face.board, puzzle, outcome));
        findings.extend(twins.meet(index));
        if let Some(practice) = spoiled.remove(&index) {
            findings.push(given_away(id, &card.place, &draft.cards[practice].face.id));
        }
    }
    findings
}

fn solvable(solution: &Solution) -> (Code, Problem) {
    let cause =
        format!("it is marked as impossible, but can be solved in {}", counted(solution.key.len(), "press"));
    (Code::SOLVABLE, Problem::new(cause, "change its lamps, or take that mark away"))
}

/// Why a puzzle has no minimum to print.
pub(super) fn unsolved(
    report: &Report,
    board: &Board,
    puzzle: &Puzzle,
    outcome: &Outcome,
) -> Option<(Code, Problem)> {
    if puzzle.start == puzzle.target {
        return Some((Code::ALREADY_SOLVED, Problem::new("START equals TARGET", "change one of them")));
    }
    match outcome {
        Outcome::Solved(_) => None,
        Outcome::Unsolvable(obstacle) => {
            let cause = format!("no presses reach TARGET: {}", explain_obstacle(board, puzzle, obstacle));
            Some((Code::UNSOLVABLE, Problem::new(cause, likely_slip(board, obstacle))))
        }
        Outcome::Unproven(bounds) => {
            Some((Code::UNPROVEN, explain_bounds(*bounds, report.main_solver.limit())))
        }
    }
}

/// Most pictures of a switchboard have no solution, so one that has none was probably mistyped or put on another board.
fn likely_slip(board: &Board, obstacle: &Obstacle) -> &'static str {
    match board.pattern() {
        _ if !board.is_switchboard()
            && matches!(obstacle, Obstacle::Parity(_) | Obstacle::Remainder { .. }) =>
        {
            "change one of those lamps in START or in TARGET, and check again"
        }
        _ if !board.is_switchboard() => "",
        Some(Pattern::Plus) => {
            "check each sign of the picture; and if switches are to reach corners too, give the board the pattern \
             `king`, as in 5x5:king"
        }
        _ => "check each sign of the picture, and the pattern of its board",
    }
}

/// The words name no press, since a build shows them to whoever prints the game.
pub fn given_away(id: &str, place: &Place, practice: &str) -> Finding {
    let cause =
        format!("the steps of the practice card {practice} solve it, so the rules show another example");
    Code::GIVEN_AWAY.on(id, place, cause, format!("to have {practice} shown, change one of the two cards"))
}

pub fn reuse(card: &DraftCard, retired: &FxHashSet<&CardId>) -> Option<Finding> {
    let reused = retired.contains(&card.face.id);
    reused.then(|| {
        Code::RETIRED_ID_REUSED.on(
            &card.face.id,
            &card.place,
            "this id is retired",
            "give the card a new one",
        )
    })
}

/// A PAR and a key that someone stated for a card.
pub(super) struct Claims<'a> {
    pub id: &'a str,
    pub place: &'a Place,
    pub par: Option<Claimed>,
    pub key: Option<&'a [usize]>,
}

impl<'a> Claims<'a> {
    pub fn of(card: &'a DraftCard) -> Self {
        Self { id: &card.face.id, place: &card.place, par: card.par, key: card.key.as_deref() }
    }

    /// How many claims get judged: none, if the solver has no verdict to hold them against.
    pub fn count(&self, outcome: &Outcome) -> usize {
        if matches!(outcome, Outcome::Unproven(_)) {
            return 0;
        }
        usize::from(self.par.is_some()) + usize::from(self.key.is_some())
    }

    pub fn judge(&self, board: &Board, puzzle: &Puzzle, outcome: &Outcome) -> Vec<Finding> {
        let minimum = outcome.solution().map(|solution| solution.key.len());
        let mut findings = Vec::new();
        if let Some(Problem { cause, fix, .. }) = minimum.and_then(|minimum| judge_par(self.par, minimum)) {
            findings.push(Code::WRONG_PAR.on(self.id, self.place, cause, fix));
        }
        if !matches!(outcome, Outcome::Unsolvable(_))
            && let Some(key) = self.key
            && let Some((code, fault)) = judge_key(board, puzzle, key, minimum)
        {
            let fix = "correct it, or leave it to the solver";
            findings.push(code.on(self.id, self.place, format!("the key {fault}"), fix));
        }
        findings
    }
}

/// What is wrong with a stated PAR, if anything.
pub(super) fn judge_par(stated: Option<Claimed>, minimum: usize) -> Option<Problem> {
    let Claimed(par) = stated.filter(|par| par.0 != minimum)?;
    Some(Problem::new(
        format!("PAR is stated as {par}, but the minimum is {minimum}"),
        Remedy::StatePar(minimum),
    ))
}

/// Replays a key. If it fails, says how, in words that follow "the key".
pub fn judge_key(
    board: &Board,
    puzzle: &Puzzle,
    key: &[usize],
    minimum: Option<usize>,
) -> Option<(Code, String)> {
    match puzzle.replay(board, key) {
        Err(Miss::ForbiddenPress(index)) => {
            let (name, state) = (board.names(key)[index], puzzle.rule.forbidden_state(index));
            Some((
                Code::WRONG_KEY,
                format!("presses {name} at step {}, when that lamp is {state}", index + 1),
            ))
        }
        Err(Miss::JammedPress(index)) => {
            Some((Code::WRONG_KEY, format!("presses {}, which is jammed", board.names(key)[index])))
        }
        Err(Miss::Ends(lamps)) => Some((
            Code::WRONG_KEY,
            format!("misses TARGET at {}", board.list(&lamps.difference(&puzzle.target))),
        )),
        Ok(()) => minimum.filter(|&minimum| key.len() > minimum).map(|minimum| {
            (Code::LONG_KEY, format!("takes {}, but the minimum is {minimum}", counted(key.len(), "press")))
        }),
    }
}

/// What is known about a puzzle that met the limit.
pub fn explain_bounds(Bounds { lower, upper }: Bounds, limit: u64) -> Problem {
    let known = match upper {
        Some(upper) if upper == lower => {
            format!("the minimum is {lower}, but not all keys of that length were compared")
        }
        Some(upper) => format!("the minimum is at least {lower} and at most {upper}"),
        None => format!("the minimum is at least {lower}, and no key was found"),
    };
    Problem::new(format!("not proved within the limit of {limit} million steps: {known}"), Remedy::RaiseLimit)
        .or("choose a shorter puzzle")
}
