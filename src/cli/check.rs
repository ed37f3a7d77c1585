//! `lampwright check`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;

use super::input::{Input, note_new_switch};
use super::{Verdict, junit, terminal};
use crate::error::{Problem, SHOWN, counted, grouped};
use crate::format::sheet::{self, Choices};
use crate::puzzle::CheckCodes;
use crate::solve::Difficulty;
use crate::verify::{Finding, Report, Severity};

/// The text report has a row per card up to this many.
const TABLE_ROWS: usize = 100;
/// Difficulty is estimated up to this many cards; it costs more than the proofs do.
const ESTIMATED: usize = 2_500;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

#[derive(clap::Args)]
pub struct Args {
    /// TOML files, folders of them, spreadsheets (with --board) or bundled names
    #[arg(required = true, value_name = "EDITION")]
    editions: Vec<PathBuf>,
    /// Also find what has become wrong in this published edition
    #[arg(long, value_name = "OLD")]
    against: Option<PathBuf>,
    /// Also check a guide typed in from paper, with the columns id, key and perhaps par
    #[arg(long, value_name = "SHEET")]
    keys: Option<PathBuf>,
    /// Fail on each card that states no PAR
    #[arg(long)]
    require_par: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// In the text report, list every card and every finding
    #[arg(long)]
    all: bool,
    /// In the text report, show the keys
    #[arg(long)]
    show_keys: bool,
    /// The form of the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Summary<'a> {
    ok: bool,
    editions: Vec<EditionSummary<'a>>,
}

#[derive(Serialize)]
struct EditionSummary<'a> {
    name: &'a str,
    cards: Vec<Row<'a>>,
    findings: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    start: Vec<usize>,
    target: Vec<usize>,
    lit_only: bool,
    status: &'static str,
    minimum: Option<usize>,
    key: Option<Vec<&'a str>>,
    shortest_solutions: Option<u64>,
    check_code: String,
    difficulty: Option<Difficulty>,
}

impl Args {
    pub fn run(self) -> Verdict {
        let drafts = self.input.drafts(&self.editions)?;
        if drafts.len() > 1 && (self.against.is_some() || self.keys.is_some()) {
            return Err(Problem::new(
                "--against and --keys go with one edition",
                "check the editions one at a time",
            )
            .into());
        }
        let old = self.against.as_ref().map(|path| self.input.published(path)).transpose()?;
        let mut notes = Vec::new();
        // The columns that --column names are the edition's, if that has any.
        let choices = Choices { columns_are_optional: drafts[0].has_spreadsheet(), ..self.input.choices()? };
        let read_keys = |path: &PathBuf| sheet::read_keys(path, &choices, &drafts[0].board, &mut notes);
        let typed = self.keys.as_ref().map(read_keys).transpose()?;
        notes.iter().for_each(terminal::note);
        let mut reports = self.input.check_all(drafts);
        if let Some(old) = old {
            note_new_switch(&old, reports[0].draft());
            reports[0].compare(&self.input.check(old));
        }
        if let Some(typed) = typed {
            reports[0].check_keys(&typed);
        }
        if self.require_par {
            reports.iter_mut().for_each(Report::require_pars);
        }
        let fails = |finding: &Finding| {
            finding.severity() <= if self.strict { Severity::Warning } else { Severity::Error }
        };
        let ok = !reports.iter().flat_map(Report::findings).any(fails);
        match self.format {
            Format::Text => terminal::print(
                &reports.iter().map(|report| self.text(report)).collect::<Vec<_>>().join("\n\n"),
            )?,
            Format::Json => {
                terminal::print_json(&Summary { ok, editions: reports.iter().map(summary).collect() })?
            }
            Format::Junit => terminal::print_bytes(&junit::document(&reports, &fails))?,
        }
        Ok(ok)
    }

    fn text(&self, report: &Report) -> String {
        let (draft, findings) = (report.draft(), report.findings());
        let mut lines = Vec::new();
        if self.all || self.show_keys || draft.cards.len() <= TABLE_ROWS {
            let rows = rows(report);
            let width = rows.iter().map(|row| row.id.chars().count()).fold(4, usize::max);
            lines.push(format!("{:width$}  code  PAR  shortest  difficulty (estimate)", "card"));
            lines.extend(
                rows.iter()
                    .map(|row| format!("{:width$}  {}  {}", row.id, row.check_code, self.verdict(row))),
            );
        }
        let mut worst_first: Vec<_> = findings.iter().collect();
        worst_first.sort_by_key(|finding| finding.severity());
        let shown = if self.all { findings.len() } else { SHOWN };
        lines.extend(worst_first.into_iter().take(shown).map(terminal::finding));
        lines.extend(
            (findings.len() > shown).then(|| {
                format!("... and {} more; --all lists them", grouped((findings.len() - shown) as u64))
            }),
        );
        let mut tally = BTreeMap::<_, u64>::new();
        findings
            .iter()
            .for_each(|finding| *tally.entry((finding.severity(), finding.code())).or_default() += 1);
        let found: Vec<_> = tally
            .iter()
            .map(|((severity, code), &count)| format!("{} {code} ({severity})", grouped(count)))
            .collect();
        let proved = (0..draft.cards.len()).filter_map(|index| report.minimum(index)).count();
        let found = if found.is_empty() { "no findings".into() } else { found.join(", ") };
        lines.push(format!(
            "{}: {}, {} with a proved minimum; {found}; {} checked",
            draft.name,
            counted(draft.cards.len(), "card"),
            grouped(proved as u64),
            counted(report.checked().total(), "claim")
        ));
        lines.join("\n")
    }

    fn verdict(&self, row: &Row) -> String {
        let Some(minimum) = row.minimum else { return row.status.into() };
        let shortest = row.shortest_solutions.map_or("-".into(), grouped);
        let difficulty = row
            .difficulty
            .map_or(String::new(), |estimate| format!("{:>3} {}", estimate.score, estimate.label));
        let key = row.key.as_ref().filter(|_| self.show_keys).map_or(String::new(), |key| key.join(" "));
        format!("{minimum:>3}  {shortest:>8}  {difficulty:21}  {key}").trim_end().into()
    }
}

fn rows(report: &Report) -> Vec<Row<'_>> {
    let (cards, board) = (&report.draft().cards, &report.draft().board);
    let codes = CheckCodes::new(board);
    let row = |index: usize| {
        let (face, outcome) = (&cards[index].face, &report.outcomes()[index]);
        let solution = outcome.solution();
        let estimated = solution.filter(|solution| cards.len() <= ESTIMATED && !solution.key.is_empty());
        Row {
            id: &face.id,
            start: face.puzzle.start.numbers(),
            target: face.puzzle.target.numbers(),
            lit_only: face.puzzle.lit_only,
            status: outcome.status(),
            minimum: report.minimum(index),
            key: report.sound_key(index).map(|key| board.names(key)),
            shortest_solutions: solution
                .and_then(|solution| solution.count)
                .filter(|&count| count <= crate::solve::analysis::EXACT_IN_JSON),
            check_code: codes.of(&face.puzzle),
            difficulty: estimated.map(|solution| Difficulty::estimate(board, &face.puzzle, solution)),
        }
    };
    (0..cards.len()).into_par_iter().map(row).collect()
}

fn summary(report: &Report) -> EditionSummary<'_> {
    let finding = |finding: &Finding| {
        serde_json::json!({
            "severity": finding.severity().to_string(),
            "code": finding.code(),
            "card": finding.card(),
            "message": finding.message(),
            "place": finding.place.to_string(),
        })
    };
    EditionSummary {
        name: &report.draft().name,
        cards: rows(report),
        findings: report.findings().iter().map(finding).collect(),
    }
}
