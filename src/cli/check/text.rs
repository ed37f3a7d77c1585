//! The result of `check` for a person.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::{Row, rows};
use crate::cli::terminal;
use crate::error::{SHOWN, counted, grouped};
use crate::verify::{Finding, Report};

/// There is a row for each card up to this many.
const TABLE_ROWS: usize = 100;
/// The last line names this many editions that fail, and so stays one line.
const NAMED_FAILURES: usize = 5;

/// How much the report says.
pub struct TextReport<'a> {
    /// Whether every card and every finding is listed.
    pub all: bool,
    pub show_keys: bool,
    /// Whether an edition passes the check.
    pub passes: &'a dyn Fn(&Report) -> bool,
}

impl TextReport<'_> {
    pub fn of(&self, reports: &[Report]) -> String {
        let names: BTreeSet<_> = reports.iter().map(|report| &report.draft().game.name).collect();
        let mut blocks = Vec::new();
        for report in reports {
            let draft = report.draft();
            // `init` calls every file edition.toml, so names can be alike.
            let name = if names.len() == reports.len() {
                draft.game.name.clone()
            } else {
                draft.game.place.to_string()
            };
            let lines = [self.table(report), self.findings(report), vec![summary(&name, report)]];
            blocks.push(lines.concat().join("\n"));
        }
        if reports.len() > 1 {
            blocks.push(self.summary_of_all(reports));
        }
        blocks.join("\n\n")
    }

    fn table(&self, report: &Report) -> Vec<String> {
        if report.draft().cards.len() > TABLE_ROWS && !self.all && !self.show_keys {
            return Vec::new();
        }
        let rows = rows(report);
        let width = rows.iter().map(|row| row.id.chars().count()).fold("card".len(), usize::max);
        let mut lines = vec![format!("{:width$}  code  PAR  shortest  logic  difficulty (estimate)", "card")];
        lines.extend(
            rows.iter().map(|row| format!("{:width$}  {}  {}", row.id, row.check_code, self.verdict(row))),
        );
        lines
    }

    fn verdict(&self, row: &Row) -> String {
        let Some(minimum) = row.minimum else { return row.status.into() };
        let shortest = row.shortest_solutions.map_or("-".into(), grouped);
        let difficulty = row
            .difficulty
            .map_or(String::new(), |estimate| format!("{:>3} {}", estimate.score, estimate.label));
        let key = row.key.as_ref().filter(|_| self.show_keys).map_or(String::new(), |key| {
            key.join(if key.iter().any(|name| name.contains(' ')) { ", " } else { " " })
        });
        let logic = row.logic.map_or("-".into(), |grade| grade.to_string());
        format!("{minimum:>3}  {shortest:>8}  {logic:>5}  {difficulty:21}  {key}").trim_end().into()
    }

    /// The findings, worst first.
    fn findings(&self, report: &Report) -> Vec<String> {
        let mut findings: Vec<_> = report.findings().iter().collect();
        findings.sort_by_key(|finding| finding.severity());
        let shown = if self.all { findings.len() } else { SHOWN };
        let mut lines: Vec<_> = findings.iter().copied().take(shown).map(terminal::finding).collect();
        if findings.len() > shown {
            lines
                .push(format!("... and {} more; --all lists them", grouped((findings.len() - shown) as u64)));
        }
        lines
    }

    /// The last line is the one that people read, so it must speak for every edition.
    fn summary_of_all(&self, reports: &[Report]) -> String {
        let failing = reports.iter().filter(|report| !(self.passes)(report));
        let mut paths: Vec<_> = failing.map(|report| report.draft().game.place.to_string()).collect();
        let failures = paths.len();
        if failures > NAMED_FAILURES {
            paths.splice(NAMED_FAILURES.., ["...".to_owned()]);
        }
        let verdict = if failures == 0 {
            "all passed".into()
        } else {
            format!("{} failed ({})", grouped(failures as u64), paths.join(", "))
        };
        format!(
            "{}, {verdict}: {}; {}; {} checked",
            counted(reports.len(), "edition"),
            counted(reports.iter().map(|report| report.draft().cards.len()).sum::<usize>(), "card"),
            tally(reports.iter().flat_map(Report::findings)),
            counted(reports.iter().map(Report::checked).sum::<usize>(), "claim"),
        )
    }
}

fn summary(name: &str, report: &Report) -> String {
    let cards = report.draft().cards.len();
    let proved = (0..cards).filter_map(|index| report.minimum(index)).count();
    format!(
        "{name}: {}, {} with a proved minimum; {}; {} checked",
        counted(cards, "card"),
        grouped(proved as u64),
        tally(report.findings()),
        counted(report.checked(), "claim")
    )
}

/// How many findings there are of each kind.
fn tally<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> String {
    let mut counts = BTreeMap::<_, u64>::new();
    for finding in findings {
        *counts.entry((finding.severity(), finding.code())).or_default() += 1;
    }
    if counts.is_empty() {
        return "no findings".into();
    }
    let kinds =
        counts.into_iter().map(|((severity, code), count)| format!("{} {code} ({severity})", grouped(count)));
    kinds.collect::<Vec<_>>().join(", ")
}
