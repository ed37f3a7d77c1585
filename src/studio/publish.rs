//! Records of what was printed.

use std::path::Path;

use super::archive::one_file;
use super::pages::finished;
use super::progress::Workshop;
use super::project::{Attachments, Download, EditionFile, slashed};
use crate::edit::Manuscript;
use crate::error::{Error, gather};
use crate::write;

/// The editions with every PAR and key spelled out, as `freeze` writes them.
pub fn record(manuscripts: &[Manuscript], workshop: Workshop) -> Result<Download, Error> {
    let records = gather(manuscripts.iter().map(|one| {
        let frozen = finished(one.draft(), manuscripts.len() > 1, workshop)?.frozen();
        let text = write::record(&frozen, one.path().parent().unwrap_or(Path::new("")));
        Ok(EditionFile { path: slashed(one.path()), text })
    }))?;
    Ok(one_file("record", &records, &Attachments::new())?)
}
