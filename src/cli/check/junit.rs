//! The result of `check` as JUnit XML: a suite per edition, a test case per card, and one case for
//! the edition as a whole.

use std::io;
use std::path::Path;
use std::time::Duration;

use quick_xml::events::{BytesDecl, BytesText, Event};
use rustc_hash::FxHashMap;

use crate::error::{Error, Problem};
use crate::verify::{Finding, Report};

type Writer = quick_xml::Writer<Vec<u8>>;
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

struct Case<'a> {
    name: &'a str,
    /// The cards are proved side by side, so all the time stands on the edition's own case.
    time: Duration,
    remark: Option<Remark>,
}

/// What a case holds, unless it simply passed.
struct Remark {
    element: &'static str,
    attributes: Vec<(&'static str, String)>,
    lines: Vec<String>,
}

impl Suite {
    pub fn new(path: &Path, report: Result<Report, Error>, time: Duration) -> Self {
        Self { name: legal(&path.display().to_string()), report, time }
    }

    pub fn into_report(self) -> Result<Report, Error> {
        self.report
    }

    fn cases(&self, fails: Fails) -> Vec<Case<'_>> {
        let report = match &self.report {
            Ok(report) => report,
            Err(error) => {
                return vec![Case { name: WHOLE_EDITION, time: self.time, remark: Some(unreadable(error)) }];
            }
        };
        let ids = report.draft().cards.iter().map(|card| &*card.face.id);
        let mut by_card: FxHashMap<_, Vec<&Finding>> = ids.clone().map(|id| (id, Vec::new())).collect();
        let mut overall = Vec::new();
        for finding in report.findings() {
            finding.card().and_then(|id| by_card.get_mut(id)).unwrap_or(&mut overall).push(finding);
        }
        let mut cases = vec![Case { name: WHOLE_EDITION, time: self.time, remark: found(&overall, fails) }];
        cases.extend(ids.map(|id| Case {
            name: id,
            time: Duration::ZERO,
            remark: found(&by_card[id], fails),
        }));
        cases
    }

    fn write(&self, writer: &mut Writer, fails: Fails) -> io::Result<()> {
        let cases = self.cases(fails);
        let count = |element| {
            cases.iter().flat_map(|case| &case.remark).filter(|remark| remark.element == element).count()
        };
        let element = writer.create_element("testsuite").with_attributes([
            ("name", &*self.name),
            ("tests", &cases.len().to_string()),
            ("failures", &count("failure").to_string()),
            ("errors", &count("error").to_string()),
            ("time", &seconds(self.time)),
        ]);
        element
            .write_inner_content(|writer| cases.iter().try_for_each(|case| case.write(writer, &self.name)))?;
        Ok(())
    }
}

impl Case<'_> {
    fn write(&self, writer: &mut Writer, suite: &str) -> io::Result<()> {
        let element = writer.create_element("testcase").with_attributes([
            ("classname", suite),
            ("name", &legal(self.name)),
            ("time", &seconds(self.time)),
        ]);
        match &self.remark {
            Some(remark) => element.write_inner_content(|writer| remark.write(writer))?,
            None => element.write_empty()?,
        };
        Ok(())
    }
}

impl Remark {
    fn write(&self, writer: &mut Writer) -> io::Result<()> {
        let mut element = writer.create_element(self.element);
        for (name, value) in &self.attributes {
            element = element.with_attribute((*name, &*legal(value)));
        }
        let lines: Vec<_> = self.lines.iter().map(|line| legal(line)).collect();
        element.write_text_content(BytesText::new(&lines.join("\n")))?;
        Ok(())
    }
}

fn unreadable(error: &Error) -> Remark {
    let lines: Vec<_> = error.to_string().lines().map(String::from).collect();
    let message = error.problems().first().map(Problem::headline).unwrap_or_default();
    Remark { element: "error", attributes: vec![("type", "unreadable".into()), ("message", message)], lines }
}

fn found(findings: &[&Finding], fails: Fails) -> Option<Remark> {
    if findings.is_empty() {
        return None;
    }
    let lines = findings
        .iter()
        .map(|found| format!("{}: {} [{}]", found.problem.place, found.message(), found.code()))
        .collect();
    let Some(first) = findings.iter().find(|finding| fails(finding)) else {
        return Some(Remark { element: "system-out", attributes: Vec::new(), lines });
    };
    let attributes = vec![("type", first.code().into()), ("message", first.message().into())];
    Some(Remark { element: "failure", attributes, lines })
}

pub fn document(suites: &[Suite], fails: Fails) -> Vec<u8> {
    let mut writer = Writer::new_with_indent(Vec::new(), b' ', 2);
    write_document(&mut writer, suites, fails).expect("written to memory");
    [writer.into_inner(), b"\n".to_vec()].concat()
}

fn write_document(writer: &mut Writer, suites: &[Suite], fails: Fails) -> io::Result<()> {
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let time = seconds(suites.iter().map(|suite| suite.time).sum());
    let element = writer.create_element("testsuites").with_attribute(("time", &*time));
    element.write_inner_content(|writer| suites.iter().try_for_each(|suite| suite.write(writer, fails)))?;
    Ok(())
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// XML has no escape for these characters.
fn legal(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
