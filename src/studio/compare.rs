//! What has changed since a record, and the errata for that.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::open::open;
use super::pages::{collected, finished, noted};
use super::progress::Workshop;
use super::project::{Attachments, Content, Download, labels_of, load_all, loader_of};
use super::reading::Reading;
use super::trouble::{Remark, Trouble};
use crate::draft::Draft;
use crate::edit::Manuscript;
use crate::error::{Error, Problem, and_list};
use crate::plan::{is_for_the_host, print_errata};
use crate::publish::Record;
use crate::publish::compare::{Errata, kept_cards, refuse_another_game};
use crate::verify::{Code, Finding};

/// What has become wrong in a printed copy.
#[derive(Default, Serialize)]
pub struct Comparison {
    /// Each is a sentence that calls a puzzle what the printed pages do.
    changes: Vec<String>,
    errata: Vec<Erratum>,
    /// Why no errata can be made.
    troubles: Vec<Trouble>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Erratum {
    name: String,
    /// The code of its sheet, in a class set.
    sheet: Option<String>,
    content: Content,
    has_answers: bool,
}

/// Compares each record in the chosen files with its own sheet.
pub fn compare(sheets: &[Manuscript], chosen: Attachments, workshop: Workshop) -> Result<Comparison, Error> {
    let opened = open(chosen, &Reading::default(), workshop)?;
    let records = load_all(&loader_of(&opened.files), &opened.editions)?;
    let (mut pairs, mut strays) = (Vec::new(), Vec::new());
    for record in records.iter().map(Manuscript::draft) {
        match sheets.iter().map(Manuscript::draft).find(|now| now.set_code() == record.set_code()) {
            Some(now) => pairs.push((now, record)),
            None => strays.push(record.set_code()),
        }
    }
    if pairs.is_empty() {
        let cause = format!("that is the record of {}, which this work does not have", sheet_list(&strays));
        return Err(Problem::new(cause, "choose the record that you saved from this work").into());
    }
    let mut comparison = Comparison::default();
    if !strays.is_empty() {
        let strays = sheet_list(&strays);
        comparison.notes.push(format!("The record also has {strays}, which this work no longer has."));
    }
    if pairs.len() < sheets.len() {
        let compared = sheet_list(&Vec::from_iter(pairs.iter().map(|(now, _)| now.set_code())));
        comparison.notes.push(format!("The record has only {compared}, so no other was compared."));
    }
    if pairs.iter().all(|(now, record)| refuse_other_puzzles(now, record).is_err()) {
        refuse_other_puzzles(pairs[0].0, pairs[0].1)?;
    }
    let class: Vec<_> = records.iter().map(|record| workshop.check(record.draft())).collect();
    for (now, record) in pairs {
        // The printed copies may well be right while a new card is not, so there is nothing to say of them yet.
        finished(now, sheets.len() > 1, workshop)?;
        let (own, mates): (Vec<_>, Vec<_>) =
            class.iter().partition(|set| set.draft().set_code() == record.set_code());
        let record = Record::open_in_class(own[0], || mates.into_iter().cloned().collect());
        if let Err(error) = comparison.add(now, &record, (sheets.len() > 1).then(|| now.set_code()), workshop)
        {
            comparison.troubles.extend(Trouble::all(&error));
        }
    }
    Ok(comparison)
}

fn sheet_list(codes: &[&str]) -> String {
    format!("{} {}", if codes.len() == 1 { "sheet" } else { "sheets" }, and_list(codes))
}

/// The studio can replace all puzzles with one click, and a slip is no way to print them all.
fn refuse_other_puzzles(now: &Draft, record: &Draft) -> Result<(), Problem> {
    let fix = "choose the record that you saved from this work";
    refuse_another_game(record, now).map_err(|problem| problem.fixed_by(fix))?;
    if kept_cards(record, now) == 0 && record.cards.len() > 1 {
        let fix = "choose the record of these puzzles; if you have replaced them all, print them anew";
        return Err(Problem::new("that is the record of other puzzles, and none of them is here", fix));
    }
    Ok(())
}

const RENUMBERED: &str = "Some puzzles now have other numbers than in print, so answers that you print now \
                          fit only puzzles that you print now. This list has the printed numbers";

/// The findings in words. A changed puzzle has a changed answer, which needs no line.
fn told(findings: &[Finding], now: &Draft, record: &Draft) -> Vec<String> {
    let (printed, present) = (labels_of(record), labels_of(now));
    let changed = findings.iter().filter(|finding| finding.kind == Code::CARD_CHANGED);
    let changed: FxHashSet<_> = changed.filter_map(Finding::card).collect();
    let line = |finding: &Finding| {
        let Remark { cause, .. } = Remark::of(finding);
        let Some(id) = finding.card() else {
            return Some(if finding.kind == Code::NUMBER_CHANGED { RENUMBERED.into() } else { cause });
        };
        if finding.kind == Code::KEY_BROKEN && changed.contains(id) {
            return None;
        }
        Some(match printed.get(id) {
            Some(label) => format!("Puzzle {label}: {cause}"),
            None => format!("The new puzzle {}: {cause}", present.get(id)?),
        })
    };
    findings.iter().filter_map(line).collect()
}

impl Comparison {
    fn add(
        &mut self,
        now: &Draft,
        record: &Record,
        sheet: Option<&str>,
        workshop: Workshop,
    ) -> Result<(), Error> {
        let then = record.report.draft();
        if refuse_other_puzzles(now, then).is_err() {
            let cause = format!("sheet {} has been replaced since the record", now.set_code());
            let fix = "print it anew, or get its answers from the version that you downloaded then";
            return Err(Problem::new(cause, fix).into());
        }
        let errata = Errata::new(record, workshop.check(now))?;
        let of_sheet = sheet.map_or(String::new(), |code| format!("Sheet {code}. "));
        let changes = told(&errata.findings, now, then).into_iter();
        self.changes.extend(changes.map(|change| format!("{of_sheet}{change}")));
        if errata.is_empty() {
            return Ok(());
        }
        let printed = noted(&errata.publication, |note| collected(|sink| print_errata(&errata, note, sink)))?;
        self.notes.extend(printed.notes);
        for Download { name, content } in printed.made {
            let has_answers = is_for_the_host(&errata.publication, &name);
            self.errata.push(Erratum { name, sheet: sheet.map(String::from), content, has_answers });
        }
        Ok(())
    }
}
