//! The result of `check` as JUnit XML: a suite per edition, a test case per card, and one for the
//! findings that belong to no card of the edition.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use rustc_hash::FxHashMap;

use crate::verify::{Finding, Report};

pub fn document(reports: &[Report], fails: &dyn Fn(&Finding) -> bool) -> Vec<u8> {
    let mut writer = Writer::new_with_indent(Vec::new(), b' ', 2);
    let written =
        writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).and_then(|()| {
            let suites = writer.create_element("testsuites");
            suites
                .write_inner_content(|writer| {
                    reports.iter().try_for_each(|report| suite(writer, report, fails))
                })
                .map(drop)
        });
    written.expect("written to memory");
    [writer.into_inner(), b"\n".to_vec()].concat()
}

fn suite(writer: &mut Writer<Vec<u8>>, report: &Report, fails: &dyn Fn(&Finding) -> bool) -> io::Result<()> {
    let name = legal(&report.draft().name);
    let ids = report.draft().cards.iter().map(|card| card.face.id.as_str());
    let mut cases: Vec<(&str, Vec<&Finding>)> =
        ["(edition)"].into_iter().chain(ids).map(|id| (id, Vec::new())).collect();
    let positions: FxHashMap<_, _> =
        cases.iter().enumerate().map(|(position, case)| (case.0, position)).collect();
    for finding in report.findings() {
        cases[finding.card().and_then(|id| positions.get(id).copied()).unwrap_or(0)].1.push(finding);
    }
    let failures = cases.iter().filter(|case| case.1.iter().copied().any(fails)).count();
    let case = |writer: &mut Writer<Vec<u8>>, (id, findings): &(&str, Vec<&Finding>)| {
        let element =
            writer.create_element("testcase").with_attributes([("classname", &*name), ("name", &*legal(id))]);
        if findings.is_empty() {
            return element.write_empty().map(drop);
        }
        let lines: Vec<_> = findings
            .iter()
            .map(|found| legal(&format!("{}: {} [{}]", found.place, found.message(), found.code())))
            .collect();
        let details = |writer: &mut Writer<Vec<u8>>| {
            let element = match findings.iter().find(|finding| fails(finding)) {
                Some(first) => writer
                    .create_element("failure")
                    .with_attributes([("type", first.code()), ("message", &*legal(first.message()))]),
                None => writer.create_element("system-out"),
            };
            element.write_text_content(BytesText::new(&lines.join("\n"))).map(drop)
        };
        element.write_inner_content(details).map(drop)
    };
    let counts = [cases.len().to_string(), failures.to_string()];
    let attributes = [("name", &*name), ("tests", &*counts[0]), ("failures", &*counts[1]), ("errors", "0")];
    let element = writer.create_element("testsuite").with_attributes(attributes);
    element.write_inner_content(|writer| cases.iter().try_for_each(|found| case(writer, found))).map(drop)
}

/// XML has no escape for these characters.
fn legal(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
