//! Records of what was printed.

use std::path::Path;

use super::archive::one_file;
use super::pages::finished;
use super::progress::Workshop;
use super::project::{Attachments, Download, EditionFile, slashed};
use crate::edit::Manuscript;
use crate::error::{Error, gather};
use crate::publish::Publication;
use crate::write;

/// The record of each sheet, as `freeze` writes it.
pub fn record(manuscripts: &[Manuscript], workshop: Workshop) -> Result<Download, Error> {
    let editions =
        gather(manuscripts.iter().map(|one| finished(one.draft(), manuscripts.len() > 1, workshop)))?;
    let class = Publication::collate(&editions, "").ok().filter(Publication::is_collated);
    let records = gather(manuscripts.iter().zip(&editions).map(|(one, edition)| {
        let record = Publication::record(edition, class.as_ref())?;
        let text = write::record(&record, one.path().parent().unwrap_or(Path::new("")));
        Ok(EditionFile { path: slashed(one.path()), text })
    }))?;
    Ok(one_file("record", &records, &Attachments::new())?)
}
