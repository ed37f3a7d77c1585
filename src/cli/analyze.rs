//! `lampwright analyze`.

use serde_json::json;

use super::board_flags::BoardFlags;
use super::result::{Format, Verdict};
use super::terminal;
use crate::error::{counted, grouped};
use crate::puzzle::Rule;
use crate::read::board::allow_rule;
use crate::solve::analysis::LitCensus;
use crate::solve::{DEFAULT_LIMIT, Solver, TABLE_BITS};

/// A list in the text report stops after this many items.
const LISTED: usize = 8;
/// The length of the longest bar.
const BAR: u128 = 40;
/// From 2^40, about a million million, a number is easier to read as a power.
const SPELLED_OUT_BITS: usize = 40;

const CHOOSING_A_START: &str =
    "  This matters only when you choose a start, and is no risk during play. Lamps
  lit at random may have no solution. A start made by pressing switches from
  the goal always has one.";
const NO_DEAD_ENDS: &str = "dead ends in free play: none
  Pressing a switch again undoes it, so a start that can be solved stays
  solvable, whatever the players press.";
const LIT_DEAD_ENDS: &str = "Under LIT ONLY a press can't be undone at once, so the promise of no dead ends
is for free play alone.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardFlags,
    /// Count the minima under LIT ONLY, to the dark board, and tell what the restriction costs
    #[arg(long)]
    lit_only: bool,
    /// The form of the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Verdict {
        let solver = Solver::new(self.board.open("")?, DEFAULT_LIMIT);
        let lit_only = allow_rule(solver.board(), Rule::stated(self.lit_only))? == Rule::LitOnly;
        match self.format {
            Format::Json => terminal::print_json(&as_json(&solver, lit_only))?,
            Format::Text => terminal::print(&as_text(&solver, lit_only))?,
        }
        Ok(true)
    }
}

/// Each redundant switch, with the earlier ones that together do the same.
fn redundant(solver: &Solver) -> Vec<(&str, Vec<&str>)> {
    let sets = solver.linear().quiet().iter().map(|set| solver.board().names(&Vec::from_iter(set.iter())));
    sets.filter_map(|mut names| Some((names.pop()?, names))).collect()
}

fn as_json(solver: &Solver, lit_only: bool) -> serde_json::Value {
    let (board, linear) = (solver.board(), solver.linear());
    let census = if lit_only { solver.lit_census() } else { None };
    let by_minimum =
        if lit_only { census.as_ref().map(|census| census.by_minimum.clone()) } else { solver.by_minimum() };
    let hardest =
        if lit_only { by_minimum.as_ref().map(|counts| counts.len() - 1) } else { solver.hardest() };
    let redundant =
        redundant(solver).into_iter().map(|(switch, same)| json!({ "switch": switch, "same_as": same }));
    let giveaways = board
        .giveaways()
        .into_iter()
        .map(|(lamp, switch)| json!({ "lamp": board.geometry().number(lamp), "switch": board.switches()[switch].name }));
    json!({
        "lamps": board.lamps(),
        "switches": board.switches().len(),
        "rank": linear.rank(),
        "nullity": linear.nullity(),
        "by_minimum": by_minimum,
        "hardest": hardest,
        "redundant": Vec::from_iter(redundant),
        "giveaways": Vec::from_iter(giveaways),
        "lit_only": census.map(|census| json!({ "by_extra": census.by_extra, "unsolvable": census.lost })),
    })
}

fn as_text(solver: &Solver, lit_only: bool) -> String {
    let (board, linear) = (solver.board(), solver.linear());
    let redundant = redundant(solver)
        .into_iter()
        .map(|(switch, same)| format!("{switch} = {}", shortened(same.into_iter().map(String::from), " + ")));
    let giveaways = board.giveaways().into_iter().map(|(lamp, switch)| {
        format!(
            "lamp {} tells whether to press {}",
            board.geometry().name(lamp),
            board.switches()[switch].name
        )
    });
    let hardest =
        solver.hardest().map_or(format!("unknown, and at most {}", linear.rank()), |par| par.to_string());
    let mut lines = vec![
        format!("{}, {}", counted(board.lamps(), "lamp"), counted(board.switches().len(), "switch")),
        format!("rank {}, nullity {}", linear.rank(), linear.nullity()),
        solvable(board.lamps() - linear.rank()),
        NO_DEAD_ENDS.into(),
        format!("redundant switches: {}", shortened(redundant, "\n                    ")),
        format!("giveaway lamps: {}", shortened(giveaways, "\n                ")),
        format!("hardest PAR: {hardest}"),
        format!(
            "\npuzzles by minimum{}",
            solver.by_minimum().map_or(": too many to count".into(), |counts| chart(&counts))
        ),
    ];
    if lit_only {
        let uncounted = format!("\nLIT ONLY is counted on boards of up to {TABLE_BITS} lamps");
        lines.push(solver.lit_census().map_or(uncounted, |census| cost(&census)));
        lines.push(LIT_DEAD_ENDS.into());
    }
    lines.join("\n")
}

/// The share of patterns that can be turned OFF, when the rank is this far below the number of lamps.
fn solvable(shortfall: usize) -> String {
    let share = match shortfall {
        0 => return "patterns that can be solved: all".into(),
        1..SPELLED_OUT_BITS => grouped(1 << shortfall),
        _ => format!("2^{shortfall}"),
    };
    format!("patterns that can be solved: 1 in {share}\n{CHOOSING_A_START}")
}

fn cost(lit: &LitCensus) -> String {
    format!(
        "\nLIT ONLY, puzzles by minimum{}\n\nLIT ONLY, puzzles by extra presses{}\n\nhardest LIT ONLY PAR: {}\nsolvable only in free play: {}",
        chart(&lit.by_minimum),
        chart(&lit.by_extra),
        lit.by_minimum.len() - 1,
        grouped(lit.lost)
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
