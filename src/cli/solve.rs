//! `lampwright solve`.

use serde_json::json;

use super::board_flags::BoardFlags;
use super::draw::{Panel, panels};
use super::input::Limit;
use super::result::{Format, Verdict};
use super::terminal;
use crate::error::{Error, Problem, counted, grouped};
use crate::format::board;
use crate::format::notation::lamps;
use crate::puzzle::{Board, Lights, Puzzle};
use crate::solve::chase::{self, Pass};
use crate::solve::{Obstacle, Outcome, Solution, Solver};
use crate::verify::{explain_bounds, explain_obstacle};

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
    /// The lamps that are ON: "4, 6", "1-3, 7", ALL, NONE or a picture such as ".#./###/.#."
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    start: String,
    /// The lamps that must be ON at the end
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, default_value = "NONE")]
    target: String,
    /// Press only lamps that are ON
    #[arg(long)]
    lit_only: bool,
    /// How to solve it
    #[arg(long, value_enum, default_value = "shortest")]
    method: Method,
    /// The form of the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    limit: Limit,
}

impl Args {
    pub fn run(self) -> Verdict {
        let solver = Solver::new(self.board.open(&self.start)?, self.limit.limit);
        let board = solver.board();
        let puzzle = Puzzle {
            start: lamps::parse_typed(&self.start, board.geometry())
                .map(Lights::only)
                .map_err(|problem| problem.in_option("--start"))?,
            target: lamps::parse_typed(&self.target, board.geometry())
                .map(Lights::only)
                .map_err(|problem| problem.in_option("--target"))?,
            lit_only: board::allow_lit_only(board, self.lit_only)?,
        };
        let passes = (self.method == Method::Chase).then(|| run_chase(board, &puzzle)).transpose()?;
        let outcome = solver.solve(&puzzle);
        let solution = outcome.solution();
        let reason = match &outcome {
            Outcome::Solved(_) => None,
            Outcome::Unsolvable(obstacle) => Some(explain_obstacle(board, obstacle)),
            Outcome::Unproven(bounds) => Some(explain_bounds(*bounds, solver.limit()).to_string()),
        };
        let witness =
            if let Outcome::Unsolvable(Obstacle::Parity(lamps)) = &outcome { Some(lamps) } else { None };
        if self.format == Format::Json {
            let presses = passes
                .map(|passes| chase::presses(&passes))
                .or(solution.map(|solution| solution.key.clone()));
            terminal::print_json(&json!({
                "status": outcome.status(),
                "minimum": solution.map(|solution| solution.key.len()),
                "key": solution.map(|solution| board.names(&solution.key)),
                "shortest_solutions": solution.and_then(Solution::exact_count),
                "presses": presses.map(|presses| board.names(&presses)),
                "reason": reason,
                "parity_lamps": witness.map(|lamps| lamps.numbers()),
                "bounds": if let Outcome::Unproven(bounds) = outcome { json!({ "lower": bounds.lower, "upper": bounds.upper }) } else { json!(null) },
            }))?;
        } else if let Some(solution) = solution {
            let steps = passes.map_or_else(
                || steps(board, &puzzle, &solution.key),
                |passes| chased(board, &puzzle, &passes),
            );
            terminal::print(&format!("{steps}\n{}", conclusion(board, solution)))?;
        } else {
            let marked: Vec<_> = witness.iter().flat_map(|lamps| lamps.iter()).collect();
            let panel = |(name, lamps): (&str, &Lights)| Panel {
                caption: witness.map_or(name.into(), |witness| {
                    format!("{name}: {} of the [marked] ON", witness.shared(lamps.on()))
                }),
                lamps: lamps.clone(),
                marked: marked.clone(),
            };
            let both = panels(board, &[("START", &puzzle.start), ("TARGET", &puzzle.target)].map(panel));
            terminal::print(&format!("{both}\n{}: {}.", outcome.status(), reason.unwrap_or_default()))?;
        }
        Ok(solution.is_some())
    }
}

fn run_chase(board: &Board, puzzle: &Puzzle) -> Result<Vec<Pass>, Error> {
    let refuse = |why: &str| {
        Error::refusal([Problem::new(format!("light chasing does not apply {why}"), "use --method shortest")])
    };
    if puzzle.lit_only {
        return Err(refuse("under LIT ONLY, since it presses dark lamps"));
    }
    chase::chase(board, &puzzle.difference())
        .ok_or_else(|| refuse("to this board: it is proved to end only on the keychain's, 4x4:wrap"))
}

fn steps(board: &Board, puzzle: &Puzzle, key: &[usize]) -> String {
    let mut all = vec![Panel { caption: "START".into(), lamps: puzzle.start.clone(), marked: Vec::new() }];
    for (step, (lamps, &switch)) in board.trace(&puzzle.start, key).zip(key).enumerate() {
        let caption = format!("{}. after {}", step + 1, board.switches()[switch].name);
        all.push(Panel { caption, lamps, marked: board.seat(switch).into_iter().collect() });
    }
    panels(board, &all)
}

fn chased(board: &Board, puzzle: &Puzzle, passes: &[Pass]) -> String {
    let panel = |pass: &Pass| Panel {
        caption: format!("row {}: {}", pass.row + 1, board.names(&pass.presses).join(" ")),
        lamps: puzzle.target.flipped(pass.before.on()),
        marked: pass.presses.clone(),
    };
    let end = Panel { caption: "TARGET".into(), lamps: puzzle.target.clone(), marked: Vec::new() };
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
