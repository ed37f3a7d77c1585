//! The files of errata.

use super::drawable::check_drawable;
use crate::error::Error;
use crate::format::limits;
use crate::format::print::Print;
use crate::layout::{Job, Kit, Note, Section, Sink};
use crate::verify::published::Errata;
use crate::view::{GuideView, PlayerView};

/// Makes the players' slip and, if an answer has changed, the host's.
pub fn print_errata(errata: &Errata, settings: &Print, note: Note, sink: Sink) -> Result<(), Error> {
    check_drawable(&errata.edition)?;
    let job = Job::new(errata.edition.game(), settings)?;
    let printed = errata_files(&job, errata, sink);
    job.finish(note);
    printed
}

pub(super) fn errata_files(job: &Job, errata: &Errata, sink: Sink) -> Result<(), Error> {
    let corrections = &errata.corrections;
    limits::check_printed(corrections.replaced.len().max(corrections.rekeyed.len()))
        .map_err(|problem| problem.at(job.place))?;
    let mut sections = vec![Section::Errata];
    if corrections.new_board {
        sections.push(Section::Board);
    }
    if corrections.rewired || corrections.new_board {
        sections.push(Section::SwitchReference);
    }
    if !corrections.replaced.is_empty() {
        sections.push(Section::Cards);
    }
    sink("errata.pdf", Kit::new(job, PlayerView::errata(errata))?.pdf(&sections)?)?;
    if corrections.rekeyed.is_empty() {
        return Ok(());
    }
    sink("errata-guide.pdf", job.guide_pdf(&GuideView::errata(errata))?)
}
