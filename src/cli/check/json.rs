//! The result of `check` as JSON.

use serde::Serialize;

use super::rows::{Row, rows};
use crate::error::Location;
use crate::verify::{Finding, Report};

#[derive(Serialize)]
pub struct Summary<'a> {
    ok: bool,
    editions: Vec<EditionSummary<'a>>,
}

#[derive(Serialize)]
struct EditionSummary<'a> {
    name: &'a str,
    path: String,
    claims_checked: usize,
    cards: Vec<Row<'a>>,
    findings: Vec<FindingSummary<'a>>,
}

#[derive(Serialize)]
struct FindingSummary<'a> {
    severity: String,
    code: &'static str,
    card: Option<&'a str>,
    message: &'a str,
    place: String,
    cause: &'a str,
    fix: Option<String>,
    location: Location<'a>,
}

pub fn summary(reports: &[Report], ok: bool) -> Summary<'_> {
    Summary { ok, editions: reports.iter().map(edition).collect() }
}

fn edition(report: &Report) -> EditionSummary<'_> {
    EditionSummary {
        name: &report.draft().game.name,
        path: report.draft().game.place.to_string(),
        claims_checked: report.checked(),
        cards: rows(report),
        findings: report.findings().iter().map(finding).collect(),
    }
}

fn finding(finding: &Finding) -> FindingSummary<'_> {
    FindingSummary {
        severity: finding.severity().to_string(),
        code: finding.code(),
        card: finding.card(),
        message: finding.message(),
        place: finding.problem.place.to_string(),
        cause: &finding.problem.cause,
        fix: Some(finding.problem.fix.to_string()).filter(|fix| !fix.is_empty()),
        location: finding.problem.place.location(),
    }
}
