//! Records of what was printed, and errata for what has changed since.

use std::path::Path;

use serde::Serialize;

use super::archive::one_file;
use super::open::open;
use super::pages::{collected, noted};
use super::progress::Workshop;
use super::project::{Attachments, Content, Download, EditionFile, load_all, loader_of, slashed};
use super::reading::Reading;
use super::trouble::{Remark, Trouble};
use crate::edit::Manuscript;
use crate::error::{Error, Problem, counted, gather};
use crate::format::toml::write;
use crate::plan::{is_for_the_host, print_errata};

/// The editions with every PAR and key spelled out, as `freeze` writes them.
pub fn record(manuscripts: &[Manuscript], workshop: Workshop) -> Result<Download, Error> {
    let records = gather(manuscripts.iter().map(|one| {
        let frozen = workshop.check(one.draft()).into_edition()?.frozen();
        let text = write::record(&frozen, one.path().parent().unwrap_or(Path::new("")));
        Ok(EditionFile { path: slashed(one.path()), text })
    }))?;
    Ok(one_file("record", &records, &Attachments::new())?)
}

/// What has become wrong in a printed copy.
#[derive(Default, Serialize)]
pub struct Comparison {
    remarks: Vec<Remark>,
    errata: Vec<Erratum>,
    /// Why no errata can be made.
    troubles: Vec<Trouble>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Erratum {
    name: String,
    content: Content,
    has_answers: bool,
}

/// Compares each sheet with its record in the chosen files.
pub fn compare(
    manuscripts: &[Manuscript],
    chosen: Attachments,
    workshop: Workshop,
) -> Result<Comparison, Error> {
    let opened = open(chosen, &Reading::default(), workshop)?;
    let records = load_all(&loader_of(&opened.files), &opened.editions)?;
    if records.len() > manuscripts.len() {
        let cause = format!(
            "the record has {}, and there are only {} now",
            counted(records.len(), "sheet"),
            manuscripts.len()
        );
        return Err(Problem::new(cause, "choose the record of these sheets").into());
    }
    let mut comparison = Comparison::default();
    for (now, record) in manuscripts.iter().zip(&records) {
        let prefix = if records.len() > 1 { format!("{}-", now.draft().game.name) } else { String::new() };
        if let Err(error) = comparison.add(now, record, &prefix, workshop) {
            comparison.troubles.extend(Trouble::all(&error));
        }
    }
    Ok(comparison)
}

impl Comparison {
    fn add(
        &mut self,
        now: &Manuscript,
        record: &Manuscript,
        prefix: &str,
        workshop: Workshop,
    ) -> Result<(), Error> {
        let mut draft = now.draft().clone();
        // New cards should match the deck that they go into.
        let look = &mut draft.game.about.look;
        look.theme = record.draft().game.about.look.theme.or(look.theme);
        let old = workshop.check(record.draft());
        let errata = workshop.check(&draft).errata(&old)?;
        self.remarks.extend(errata.findings.iter().map(Remark::of));
        if errata.is_empty() {
            return Ok(());
        }
        let printed = noted(&errata.edition, |note| {
            collected(|sink| print_errata(&errata, &draft.game.print, note, sink))
        })?;
        self.notes.extend(printed.notes);
        for Download { name, content } in printed.made {
            self.errata.push(Erratum {
                has_answers: is_for_the_host(&errata.edition, &name),
                name: format!("{prefix}{name}"),
                content,
            });
        }
        Ok(())
    }
}
