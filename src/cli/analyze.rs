//! `lampwright analyze`.

use serde_json::json;

use super::board_flags::BoardFlags;
use super::result::{Format, Verdict};
use super::terminal;
use crate::error::{counted, grouped};
use crate::format::board;
use crate::solve::analysis::LitCensus;
use crate::solve::{DEFAULT_LIMIT, Solver, TABLE_BITS};

/// A list in the text report stops after this many items.
const LISTED: usize = 8;
const BAR: u128 = 40;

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
        let solver = Solver::new(self.board.open(&[])?, DEFAULT_LIMIT);
        let (board, linear) = (solver.board(), solver.linear());
        let lit = board::allow_lit_only(board, self.lit_only)?.then(|| solver.lit_census());
        // Each redundant switch, with the earlier ones that together do the same.
        let redundant = linear.quiet().iter().map(|set| board.names(&set.iter().collect::<Vec<_>>()));
        let redundant: Vec<_> = redundant.filter_map(|mut names| Some((names.pop()?, names))).collect();
        let giveaways: Vec<_> = solver
            .giveaways()
            .into_iter()
            .map(|(lamp, switch)| (lamp, &board.switches()[switch].name))
            .collect();
        if self.format == Format::Json {
            let by_minimum = lit
                .as_ref()
                .map_or_else(|| solver.by_minimum(), |lit| lit.as_ref().map(|lit| lit.by_minimum.clone()));
            let hardest = if self.lit_only {
                by_minimum.as_ref().map(|counts| counts.len() - 1)
            } else {
                solver.hardest()
            };
            terminal::print_json(&json!({
                "lamps": board.lamps(),
                "switches": board.switches().len(),
                "rank": linear.rank(),
                "nullity": linear.nullity(),
                "by_minimum": by_minimum,
                "hardest": hardest,
                "redundant": redundant.iter().map(|(switch, same)| json!({ "switch": switch, "same_as": same })).collect::<Vec<_>>(),
                "giveaways": giveaways.iter().map(|(lamp, switch)| json!({ "lamp": lamp + 1, "switch": switch })).collect::<Vec<_>>(),
                "lit_only": lit.flatten().map(|lit| json!({ "by_extra": lit.by_extra, "unsolvable": lit.lost })),
            }))?;
            return Ok(true);
        }
        let share = match board.lamps() - linear.rank() {
            0 => "all".into(),
            lost @ ..40 => format!("1 in {}", grouped(1 << lost)),
            lost => format!("1 in 2^{lost}"),
        };
        let same = |(switch, same): &(&str, Vec<&str>)| {
            format!("{switch} = {}", shortened(same.iter().map(|name| name.to_string()), " + "))
        };
        let tells = |(lamp, switch): &(usize, &String)| {
            format!("lamp {} tells whether to press {switch}", board.geometry().name(*lamp))
        };
        let mut lines = vec![
            format!("{}, {}", counted(board.lamps(), "lamp"), counted(board.switches().len(), "switch")),
            format!("rank {}, nullity {}", linear.rank(), linear.nullity()),
            format!("patterns that can be solved: {share}"),
            format!(
                "redundant switches: {}",
                shortened(redundant.iter().map(same), "\n                    ")
            ),
            format!("giveaway lamps: {}", shortened(giveaways.iter().map(tells), "\n                ")),
            format!(
                "hardest PAR: {}",
                solver
                    .hardest()
                    .map_or(format!("unknown, and at most {}", linear.rank()), |par| par.to_string())
            ),
            format!(
                "\npuzzles by minimum{}",
                solver.by_minimum().map_or(": too many to count".into(), |counts| chart(&counts))
            ),
        ];
        lines.extend(lit.map(|lit| {
            lit.map_or(format!("\nLIT ONLY is counted on boards of up to {TABLE_BITS} lamps"), |lit| {
                cost(&lit)
            })
        }));
        terminal::print(&lines.join("\n"))?;
        Ok(true)
    }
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
