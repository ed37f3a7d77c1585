//! `lampwright analyze`.

use serde_json::json;

use super::board_flags::BoardFlags;
use super::result::{Format, Verdict};
use super::rule_flags::RuleFlags;
use super::terminal;
use crate::error::{counted, grouped};
use crate::puzzle::{Board, Rule};
use crate::read::board::allow_rule;
use crate::solve::analysis::Census;
use crate::solve::{DEFAULT_LIMIT, Solver, TABLE_BITS};

/// A list in the text report stops after this many items.
const LISTED: usize = 8;
/// The length of the longest bar.
const BAR: u128 = 40;

const CHOOSING_A_START: &str =
    "  This matters only when you choose a start, and is no risk during play. Lamps
  lit at random may have no solution. A start made by pressing switches from
  the goal always has one.";
const NO_DEAD_ENDS: &str = "dead ends in free play: none
  Pressing a switch often enough undoes it, so a start that can be solved stays
  solvable, whatever the players press.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    rule: RuleFlags,
    /// The form of the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Verdict {
        let solver = Solver::new(self.board.open("")?, DEFAULT_LIMIT);
        let rule = allow_rule(solver.board(), self.rule.rule())?;
        match self.format {
            Format::Json => terminal::print_json(&as_json(&solver, rule))?,
            Format::Text => terminal::print(&as_text(&solver, rule))?,
        }
        Ok(true)
    }
}

/// Each redundant switch, with presses of the others that together do the same.
fn redundant(solver: &Solver) -> Vec<(&str, Vec<&str>)> {
    let board = solver.board();
    let same = solver.quiet().into_iter().filter_map(|mut presses| {
        let is_once = |at: &usize| presses.iter().filter(|&&press| press == presses[*at]).count() == 1;
        let switch = presses.remove((0..presses.len()).rfind(is_once)?);
        // The others undo it, so it does what undoes them.
        Some((
            board.names(&[switch])[0],
            board.names(&board.without_rounds(&presses.repeat(board.states() - 1))),
        ))
    });
    same.collect()
}

/// The rank and the nullity. Only a prime number of states has those.
fn dimensions(solver: &Solver) -> Option<[usize; 2]> {
    let states = solver.board().states();
    Some([solver.solvable().exponent(states)?, solver.keys_each().exponent(states)?])
}

fn as_json(solver: &Solver, rule: Rule) -> serde_json::Value {
    let (board, dimensions, census) = (solver.board(), dimensions(solver), solver.census(rule));
    let (by_minimum, hardest) = match &census {
        _ if !rule.is_ordered() => (solver.by_minimum(), solver.hardest()),
        Some(census) => (Some(census.by_minimum.clone()), Some(census.by_minimum.len() - 1)),
        None => (None, None),
    };
    let cost = |of: Rule| {
        let census = census.as_ref().filter(|_| of == rule);
        census.map(|census| json!({ "by_extra": census.by_extra, "unsolvable": census.lost }))
    };
    let redundant =
        redundant(solver).into_iter().map(|(switch, same)| json!({ "switch": switch, "same_as": same }));
    let giveaways = board
        .giveaways()
        .into_iter()
        .map(|(lamp, switch)| json!({ "lamp": board.geometry().number(lamp), "switch": board.switches()[switch].name }));
    json!({
        "lamps": board.lamps(),
        "switches": board.switches().len(),
        "states": board.states(),
        "rank": dimensions.map(|[rank, _]| rank),
        "nullity": dimensions.map(|[_, nullity]| nullity),
        "solvable": solver.solvable().exact(),
        "by_minimum": by_minimum,
        "hardest": hardest,
        "redundant": Vec::from_iter(redundant),
        "giveaways": Vec::from_iter(giveaways),
        "lit_only": cost(Rule::LitOnly),
        "toggle": cost(Rule::Toggle),
    })
}

fn as_text(solver: &Solver, rule: Rule) -> String {
    let board = solver.board();
    let redundant = redundant(solver)
        .into_iter()
        .map(|(switch, same)| format!("{switch} = {}", shortened(same.into_iter().map(String::from), " + ")));
    let giveaways = board.giveaways().into_iter().map(|(lamp, switch)| {
        format!(
            "lamp {} tells {} to press {}",
            board.geometry().name(lamp),
            if board.has_more_states() { "how often" } else { "whether" },
            board.switches()[switch].name
        )
    });
    let hardest = solver
        .hardest()
        .map_or(format!("unknown, and at most {}", solver.most_presses()), |par| par.to_string());
    let mut lines = vec![
        parts(board),
        match dimensions(solver) {
            Some([rank, nullity]) => format!("rank {rank}, nullity {nullity}"),
            None => format!("solvable patterns: {}, keys to each: {}", solver.solvable(), solver.keys_each()),
        },
        solvable(solver),
        NO_DEAD_ENDS.into(),
        format!("redundant switches: {}", shortened(redundant, "\n                    ")),
        format!("giveaway lamps: {}", shortened(giveaways, "\n                ")),
        format!("hardest PAR: {hardest}"),
        format!(
            "\npuzzles by minimum{}",
            solver.by_minimum().map_or(": too many to count".into(), |counts| chart(&counts))
        ),
    ];
    if rule.is_ordered() {
        let label = rule.label();
        let uncounted = format!("\n{label} is counted on boards of up to {TABLE_BITS} lamps");
        lines.push(solver.census(rule).map_or(uncounted, |census| cost(label, &census)));
        lines.push(format!("Under {label} a press can't always be undone at once, so the promise of no dead\nends is for free play alone."));
    }
    lines.join("\n")
}

fn parts(board: &Board) -> String {
    let states =
        if board.has_more_states() { format!(" of {} states", board.states()) } else { String::new() };
    format!("{}{states}, {}", counted(board.lamps(), "lamp"), counted(board.switches().len(), "switch"))
}

/// The share of patterns that can be turned OFF.
fn solvable(solver: &Solver) -> String {
    let share = solver.patterns_per_solvable();
    if share.is_one() {
        return "patterns that can be solved: all".into();
    }
    format!("patterns that can be solved: 1 in {share}\n{CHOOSING_A_START}")
}

fn cost(label: &str, census: &Census) -> String {
    format!(
        "\n{label}, puzzles by minimum{}\n\n{label}, puzzles by extra presses{}\n\nhardest {label} PAR: {}\nsolvable only in free play: {}",
        chart(&census.by_minimum),
        chart(&census.by_extra),
        census.by_minimum.len() - 1,
        grouped(census.lost)
    )
}

fn shortened(items: impl ExactSizeIterator<Item = String>, between: &str) -> String {
    let more = items.len().checked_sub(LISTED + 1).map(|more| format!("({} more)", more + 1));
    let shown: Vec<_> = items.take(LISTED).chain(more).collect();
    if shown.is_empty() { "none".into() } else { shown.join(between) }
}

fn chart(counts: &[u64]) -> String {
    let most = counts.iter().copied().max().unwrap_or(1);
    let width = grouped(most).len();
    let bar = |count: u64| "#".repeat((u128::from(count) * BAR).div_ceil(most.into()) as usize);
    let rows = counts.iter().enumerate().filter(|(_, count)| **count > 0);
    rows.map(|(value, &count)| format!("\n{value:>4}  {:>width$}  {}", grouped(count), bar(count))).collect()
}
