//! The files of errata.

use super::build::form_of;
use super::form::{ERRATA, ERRATA_GUIDE};
use super::job::with_job;
use crate::error::Error;
use crate::layout::{Job, KitPart, Note, Sink};
use crate::limits;
use crate::publish::compare::Errata;
use crate::view::{GuideView, PlayerView, Printing};

/// Makes the players' slip and, if an answer has changed, the host's.
pub fn print_errata(errata: &Errata, note: Note, sink: Sink) -> Result<(), Error> {
    errata.notes.iter().for_each(note);
    with_job(&errata.publication, errata.publication.settings(), note, |job, printing| {
        errata_files(job, printing, errata, sink)
    })
}

pub(super) fn errata_files(job: &Job, printing: &Printing, errata: &Errata, sink: Sink) -> Result<(), Error> {
    let corrections = &errata.corrections;
    limits::check_printed(corrections.replaced.len().max(corrections.rekeyed.len()))
        .map_err(|problem| problem.at(job.place))?;
    let mut kit_parts = vec![KitPart::Errata];
    if corrections.new_board {
        kit_parts.push(KitPart::Board);
    }
    if corrections.rewired || corrections.new_board {
        kit_parts.push(KitPart::SwitchReference);
    }
    if !corrections.replaced.is_empty() {
        kit_parts.push(KitPart::Cards);
    }
    let form = form_of(printing.publication);
    sink(ERRATA, form.errata(job, PlayerView::errata(printing, errata), &kit_parts)?)?;
    if corrections.rekeyed.is_empty() {
        return Ok(());
    }
    sink(ERRATA_GUIDE, form.guide(job, &GuideView::errata(printing, errata))?)
}
