//! What has changed since a record, and the errata for that.

use serde::Serialize;

use super::open::open;
use super::pages::{collected, noted};
use super::progress::Workshop;
use super::project::{Attachments, Content, Download, load_all, loader_of};
use super::reading::Reading;
use super::trouble::{Remark, Trouble};
use crate::edit::Manuscript;
use crate::error::{Error, Problem, and_list, quoted};
use crate::format::{Draft, Face, Text};
use crate::plan::{is_for_the_host, print_errata};
use crate::verify::{Finding, Severity};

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
        match sheets.iter().map(Manuscript::draft).find(|now| code_of(now) == code_of(record)) {
            Some(now) => pairs.push((now, record)),
            None => strays.push(code_of(record)),
        }
    }
    if pairs.is_empty() {
        let cause = format!("that is the record of sheet {}, which is not in this work", and_list(&strays));
        return Err(Problem::new(cause, "choose the record that you saved from this work").into());
    }
    let mut comparison = Comparison::default();
    if !strays.is_empty() {
        let strays = and_list(&strays);
        comparison.notes.push(format!("The record also has sheet {strays}, which is no longer here."));
    }
    if pairs.len() < sheets.len() {
        let compared = and_list(&Vec::from_iter(pairs.iter().map(|(now, _)| code_of(now))));
        comparison.notes.push(format!("The record has only sheet {compared}, so no other was compared."));
    }
    for (now, record) in pairs {
        let sheet = (sheets.len() > 1).then(|| code_of(now));
        refuse_another_game(now, record)?;
        refuse_unfinished(now, sheet, workshop)?;
        if let Err(error) = comparison.add(now, record, sheet, workshop) {
            comparison.troubles.extend(Trouble::all(&error));
        }
    }
    Ok(comparison)
}

/// A sheet that stands alone is the first of any class set that grows from it.
fn code_of(draft: &Draft) -> &str {
    draft.game.about.text(Text::Set).unwrap_or("01")
}

/// Errata against another game's record would withdraw puzzles that nobody has printed.
fn refuse_another_game(now: &Draft, record: &Draft) -> Result<(), Problem> {
    let is_kept = |old: &Face| now.cards.iter().any(|card| is_recognised(old, &card.face));
    let kept = record.cards.iter().filter(|card| is_kept(&card.face)).count();
    let title = &record.game.about.title;
    // On a small board, a few puzzles may agree by chance.
    if *title != now.game.about.title && 2 * kept < record.cards.len() {
        let cause = format!("that is the record of another game, {}", quoted(title));
        return Err(Problem::new(cause, "choose the record that you saved from this work"));
    }
    if kept == 0 && record.cards.len() > 1 {
        let fix = "choose the record of these puzzles; if you have replaced them all, print them anew";
        return Err(Problem::new("that is the record of other puzzles, and none of them is here", fix));
    }
    Ok(())
}

/// Whether a card still has its id and its START, even if its lamps have been renamed or renumbered.
fn is_recognised(old: &Face, new: &Face) -> bool {
    let [was, is] = [old, new].map(|face| face.puzzle.start.on());
    old.id == new.id && (was == is || old.board.list(was) == new.board.list(is))
}

/// The printed copies may well be right while a new card is not, so there is nothing to say of them yet.
fn refuse_unfinished(now: &Draft, sheet: Option<&str>, workshop: Workshop) -> Result<(), Problem> {
    let report = workshop.check(now);
    let mut errors = report.findings().iter().filter(|finding| finding.severity() == Severity::Error);
    let Some(label) = errors.find_map(|finding| label_in(now, finding.card()?)) else { return Ok(()) };
    let of_sheet = sheet.map_or(String::new(), |code| format!(" of sheet {code}"));
    let cause = format!("puzzle {label}{of_sheet} is not finished, so nothing was compared");
    Err(Problem::new(cause, "mend or remove it under “Puzzles”, and compare again"))
}

fn label_in(draft: &Draft, id: &str) -> Option<String> {
    let position = draft.cards.iter().position(|card| *card.face.id == *id)?;
    Some(draft.labels().swap_remove(position))
}

/// A finding in words, unless another says it all: a changed puzzle has a changed answer.
fn told(finding: &Finding, all: &[Finding], now: &Draft, record: &Draft) -> Option<String> {
    let Remark { cause, .. } = Remark::of(finding);
    let Some(id) = finding.card() else {
        let is_of_numbers = finding.code() == "published-number-changed";
        let renumbered = "Some puzzles now have other numbers than in print, so answers that you print now \
                          fit only puzzles that you print now. This list has the printed numbers";
        return Some(if is_of_numbers { renumbered.into() } else { cause });
    };
    let is_changed = |other: &Finding| other.card() == Some(id) && other.code() == "published-card-changed";
    if finding.code() == "published-key-broken" && all.iter().any(is_changed) {
        return None;
    }
    Some(match label_in(record, id) {
        Some(label) => format!("Puzzle {label}: {cause}"),
        None => format!("The new puzzle {}: {cause}", label_in(now, id)?),
    })
}

impl Comparison {
    fn add(
        &mut self,
        now: &Draft,
        record: &Draft,
        sheet: Option<&str>,
        workshop: Workshop,
    ) -> Result<(), Error> {
        let mut draft = now.clone();
        // New cards should match the deck that they go into.
        let look = &mut draft.game.about.look;
        look.theme = record.game.about.look.theme.or(look.theme);
        let errata = workshop.check(&draft).errata(&workshop.check(record))?;
        let of_sheet = sheet.map_or(String::new(), |code| format!("Sheet {code}. "));
        let changes = errata.findings.iter().filter_map(|one| told(one, &errata.findings, now, record));
        self.changes.extend(changes.map(|change| format!("{of_sheet}{change}")));
        if errata.is_empty() {
            return Ok(());
        }
        let printed = noted(&errata.edition, |note| {
            collected(|sink| print_errata(&errata, &draft.game.print, note, sink))
        })?;
        self.notes.extend(printed.notes);
        for Download { name, content } in printed.made {
            let has_answers = is_for_the_host(&errata.edition, &name);
            self.errata.push(Erratum { name, sheet: sheet.map(String::from), content, has_answers });
        }
        Ok(())
    }
}
