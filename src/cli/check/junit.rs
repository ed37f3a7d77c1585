//! The result of `check` as JUnit XML: a suite per edition, a test case per card, and one case for
//! the edition as a whole.

use std::path::Path;
use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use rustc_hash::FxHashMap;

use crate::error::{Error, Problem};
use crate::verify::{Finding, Report};

/// Whether a finding fails the check.
type Fails<'a> = &'a dyn Fn(&Finding) -> bool;

const WHOLE_EDITION: &str = "(edition)";

/// One edition's check.
pub struct Suite {
    /// The path as given, since many files have one name.
    name: String,
    report: Result<Report, Error>,
    time: Duration,
}

impl Suite {
    pub fn new(path: &Path, report: Result<Report, Error>, time: Duration) -> Self {
        Self { name: path.display().to_string(), report, time }
    }

    pub fn into_report(self) -> Result<Report, Error> {
        self.report
    }

    fn cases(&self, fails: Fails) -> Vec<TestCase> {
        let report = match &self.report {
            Ok(report) => report,
            Err(error) => return vec![unreadable(error)],
        };
        let ids = report.draft().cards.iter().map(|card| &*card.face.id);
        let mut by_card: FxHashMap<_, Vec<&Finding>> = ids.clone().map(|id| (id, Vec::new())).collect();
        let mut overall = Vec::new();
        for finding in report.findings() {
            finding.card().and_then(|id| by_card.get_mut(id)).unwrap_or(&mut overall).push(finding);
        }
        let mut cases = vec![case(WHOLE_EDITION, &overall, fails)];
        cases.extend(ids.map(|id| case(id, &by_card[id], fails)));
        cases
    }

    fn as_junit(&self, fails: Fails) -> TestSuite {
        let mut suite = TestSuite::new(&self.name);
        suite.set_time(self.time);
        for (position, mut case) in self.cases(fails).into_iter().enumerate() {
            // The cards are proved side by side, so all the time stands on the edition's own case.
            case.set_classname(&self.name).set_time(if position == 0 { self.time } else { Duration::ZERO });
            suite.add_test_case(case);
        }
        suite
    }
}

fn unreadable(error: &Error) -> TestCase {
    let message = error.problems().first().map(Problem::headline).unwrap_or_default();
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
    status.set_type("unreadable").set_message(message).set_description(error.to_string());
    TestCase::new(WHOLE_EDITION, status)
}

fn case(name: &str, findings: &[&Finding], fails: Fails) -> TestCase {
    let lines: Vec<_> = findings
        .iter()
        .map(|found| format!("{}: {} [{}]", found.problem.place, found.message(), found.code()))
        .collect();
    let mut case = TestCase::new(name, TestCaseStatus::success());
    if let Some(first) = findings.iter().find(|finding| fails(finding)) {
        case.status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        case.status.set_type(first.code()).set_message(first.message()).set_description(lines.join("\n"));
    } else if !lines.is_empty() {
        case.set_system_out(lines.join("\n"));
    }
    case
}

pub fn document(suites: &[Suite], fails: Fails) -> Vec<u8> {
    let mut report = quick_junit::Report::unnamed();
    report.set_time(suites.iter().map(|suite| suite.time).sum());
    report.add_test_suites(suites.iter().map(|suite| suite.as_junit(fails)));
    let xml = report.to_string().expect("written to memory");
    // XML forbids these two characters, and `quick-junit` lets them through.
    xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}").into_bytes()
}
