//! `lampwright solve`.

use serde_json::json;

use super::board_flags::BoardFlags;
use super::draw::{Panel, panels, press_by_press};
use super::input::Limit;
use super::lamps_json::PuzzleLamps;
use super::reasons::{self, Reasons};
use super::result::{Format, Verdict};
use super::rule_flags::RuleFlags;
use super::{help, terminal};
use crate::error::{Error, Problem, counted, grouped};
use crate::puzzle::{Board, Lights, Puzzle, Wiring};
use crate::read::board;
use crate::read::notation::states;
use crate::reason::{Explainer, Explanation};
use crate::solve::chase::{self, Pass};
use crate::solve::{Obstacle, Outcome, Solution, Solver};
use crate::verify::{OtherWays, explain_bounds, explain_obstacle};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    /// A proved minimum
    Shortest,
    /// Light chasing, on the keychain's board
    Chase,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardFlags,
    /// The lamps that are ON: "4, 6", "1-3, 7", ALL, NONE or a picture such as ".#./###/.#.", with ? for a switch cell and digits for more states
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, help_heading = help::PUZZLE)]
    start: String,
    /// The lamps that must be ON at the end [default: the board's own, which is mostly NONE]
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, help_heading = help::PUZZLE)]
    target: Option<String>,
    #[command(flatten)]
    rule: RuleFlags,
    /// How to solve it
    #[arg(long, value_enum, default_value = "shortest", help_heading = help::REPORT)]
    method: Method,
    /// Tell how to reason out the key, step by step
    #[arg(long, help_heading = help::REPORT)]
    explain: bool,
    /// The form of the result
    #[arg(long, value_enum, default_value = "text", help_heading = help::REPORT)]
    format: Format,
    #[command(flatten)]
    limit: Limit,
}

impl Args {
    pub fn run(self) -> Verdict {
        let solver = Solver::new(self.board.open(&self.start)?, self.limit.limit);
        let board = solver.board();
        let read =
            |text: &str, flag| states::parse_typed(text, board).map_err(|problem| problem.in_option(flag));
        let puzzle = Puzzle {
            start: read(&self.start, "--start")?,
            target: self.target.map_or(Ok(board.target().clone()), |target| read(&target, "--target"))?,
            rule: board::allow_rule(board, self.rule.rule())?,
        };
        let passes = (self.method == Method::Chase).then(|| run_chase(board, &puzzle)).transpose()?;
        let outcome = solver.solve(&puzzle);
        let explained = outcome.solution().filter(|_| self.explain);
        let explanation =
            explained.map(|solution| Explainer::new(board, solver.limit()).explain(&puzzle, &solution.key));
        let answer = Answer { solver: &solver, puzzle, outcome, passes, explanation };
        match self.format {
            Format::Json => terminal::print_json(&answer.as_json(self.explain))?,
            Format::Text => terminal::print(&answer.as_text())?,
        }
        Ok(answer.outcome.solution().is_some())
    }
}

/// All that was found out about a puzzle.
struct Answer<'a> {
    solver: &'a Solver,
    puzzle: Puzzle,
    outcome: Outcome,
    passes: Option<Vec<Pass>>,
    explanation: Option<Explanation>,
}

impl Answer<'_> {
    fn as_json(&self, with_reasons: bool) -> serde_json::Value {
        let (board, solution) = (self.solver.board(), self.outcome.solution());
        let chased = self.passes.as_deref().map(chase::presses);
        let presses = chased.or(solution.map(|solution| solution.key.clone()));
        let bounds = match self.outcome {
            Outcome::Unproven(bounds) => json!({ "lower": bounds.lower, "upper": bounds.upper }),
            _ => json!(null),
        };
        let parity = if let Some(Obstacle::Parity(lamps)) = self.sum() { Some(lamps) } else { None };
        let mut result = json!({
            "status": self.outcome.status(),
            "minimum": solution.map(|solution| solution.key.len()),
            "key": solution.map(|solution| board.names(&solution.key)),
            "shortest_solutions": solution.and_then(Solution::exact_count),
            "presses": presses.map(|presses| board.names(&presses)),
            "reason": self.why_unsolved(),
            "parity_lamps": parity.map(|lamps| board.geometry().numbers(lamps)),
            "bounds": bounds,
        });
        if let Some(Obstacle::Remainder { weights, modulus }) = self.sum() {
            result["invariant"] = json!({ "weights": weights.states(board.lamps()), "modulus": modulus });
        }
        for (field, value) in json!(PuzzleLamps::new(board, &self.puzzle)).as_object().into_iter().flatten() {
            result[field] = value.clone();
        }
        if with_reasons {
            let reasons = self.explanation.as_ref().map(|explanation| Reasons::new(board, explanation));
            let Reasons { logic, steps } = reasons.unwrap_or_default();
            result["logic"] = json!(logic);
            result["steps"] = json!(steps);
        }
        result
    }

    fn as_text(&self) -> String {
        let (board, puzzle) = (self.solver.board(), &self.puzzle);
        let Some(solution) = self.outcome.solution() else { return self.unsolved() };
        let mut parts = Vec::new();
        if let Some(passes) = &self.passes {
            parts.push(chased(board, puzzle, passes));
        }
        if let Some(explanation) = &self.explanation {
            parts.push(reasons::story(board, puzzle, explanation));
        }
        if parts.is_empty() {
            parts.push(press_by_press(board, &puzzle.start, &solution.key));
        }
        parts.push(conclusion(board, solution));
        if board.wiring() == Wiring::Listed {
            parts.extend(OtherWays::on(board).map(|ways| format!("of any length, {}", ways.in_words(board))));
        }
        parts.join("\n")
    }

    fn unsolved(&self) -> String {
        let both = [
            self.marked_panel("START", &self.puzzle.start),
            self.marked_panel("TARGET", &self.puzzle.target),
        ];
        let reason = self.why_unsolved().unwrap_or_default();
        format!("{}\n{}: {reason}.", panels(self.solver.board(), &both), self.outcome.status())
    }

    /// A pattern with the lamps of such a sum marked.
    fn marked_panel(&self, name: &str, lamps: &Lights) -> Panel {
        let caption = match self.sum() {
            Some(sum @ Obstacle::Parity(_)) => format!("{name}: {} of the [marked] ON", sum.sum(lamps)),
            Some(sum) => format!("{name}: the [marked] give {}", sum.sum(lamps)),
            None => name.into(),
        };
        let (geometry, marked) = (self.solver.board().geometry(), self.sum().and_then(Obstacle::marked));
        let marked =
            marked.iter().flat_map(|lights| lights.on().iter()).map(|lamp| geometry.cell(lamp)).collect();
        Panel { marked, ..Panel::plain(&caption, lamps) }
    }

    fn why_unsolved(&self) -> Option<String> {
        match &self.outcome {
            Outcome::Solved(_) => None,
            Outcome::Unsolvable(obstacle) => {
                Some(explain_obstacle(self.solver.board(), &self.puzzle, obstacle))
            }
            Outcome::Unproven(bounds) => Some(explain_bounds(*bounds, self.solver.limit()).to_string()),
        }
    }

    /// The sum of some lamps that shows that there is no key.
    fn sum(&self) -> Option<&Obstacle> {
        match &self.outcome {
            Outcome::Unsolvable(sum @ (Obstacle::Parity(_) | Obstacle::Remainder { .. })) => Some(sum),
            _ => None,
        }
    }
}

fn run_chase(board: &Board, puzzle: &Puzzle) -> Result<Vec<Pass>, Error> {
    let refuse = |why: &str| {
        Error::refusal([Problem::new(format!("light chasing does not apply {why}"), "use --method shortest")])
    };
    if puzzle.rule.is_ordered() {
        return Err(refuse(&format!(
            "under {}, since it presses lamps whatever their state",
            puzzle.rule.label()
        )));
    }
    chase::chase(board, &puzzle.difference())
        .ok_or_else(|| refuse("to this board: it is proved to end only on the keychain's, 4x4:wrap"))
}

fn chased(board: &Board, puzzle: &Puzzle, passes: &[Pass]) -> String {
    let panel = |pass: &Pass| {
        let caption = format!("row {}: {}", pass.row + 1, board.names(&pass.presses).join(" "));
        Panel {
            marked: pass.presses.clone(),
            ..Panel::plain(&caption, &board.gap(&pass.before, &puzzle.target))
        }
    };
    let end = Panel::plain("TARGET", &puzzle.target);
    let drawn = panels(board, &passes.iter().map(panel).chain([end]).collect::<Vec<_>>());
    let tally = chase::tally(passes);
    let times = |parity| {
        let lamps = (0..16).filter(|&lamp| tally[lamp] > 0 && tally[lamp] % 2 == parity);
        let listed: Vec<_> =
            lamps.map(|lamp| format!("{} x{}", board.geometry().name(lamp), tally[lamp])).collect();
        if listed.is_empty() { "none".into() } else { listed.join(", ") }
    };
    format!(
        "{drawn}\nChasing takes {}, and they reduce to the shortest key.\n  pressed an even number of times, so they cancel: {}\n  \
         pressed an odd number of times, so once will do: {}",
        counted(tally.iter().sum::<usize>(), "press"),
        times(0),
        times(1)
    )
}

fn conclusion(board: &Board, Solution { key, count }: &Solution) -> String {
    if key.is_empty() {
        return "minimum: 0; already solved, since START equals TARGET".into();
    }
    let count = count.map_or(String::new(), |count| format!("\nshortest solutions: {}", grouped(count)));
    format!("minimum: {} (proved)\nkey: {}{count}", key.len(), board.spell(key))
}
