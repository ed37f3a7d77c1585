//! `generate --append`: an edition that new cards are added to.

use std::path::{Path, PathBuf};

use crate::cli::stage::Stage;
use crate::cli::terminal;
use crate::edit;
use crate::error::{Error, Problem, SHOWN};
use crate::files::{Disk, Files, folder_of};
use crate::publish::Record;
use crate::publish::compare::Changes;
use crate::read::Loader;
use crate::solve::Solvers;
use crate::value::decode;
use crate::verify::{Quiet, Report};
use crate::write;

/// The edition as it was found.
pub struct Earlier {
    path: PathBuf,
    text: String,
    pub report: Report,
}

impl Earlier {
    /// Reads and proves the edition. No other run can append to it until the stage ends.
    pub fn open(path: &Path, loader: &Loader, solvers: &Solvers, stage: &mut Stage) -> Result<Self, Error> {
        stage.edit(path);
        let text = String::from_utf8(Disk.read(path)?)
            .map_err(|_| Problem::new("the file is not UTF-8", "save it as UTF-8").in_file(path))?;
        let report = loader.edition(path, &mut Vec::new())?.check_with(solvers, &Quiet);
        Ok(Self { path: path.into(), text, report })
    }

    /// The file with more editions to avoid and more text at its end, in the file's own kind of line end.
    pub fn with(&self, avoid: &[PathBuf], more: &str) -> Result<String, Problem> {
        let mut text = decode(&self.path, self.text.as_bytes(), &mut Vec::new())?;
        let (folder, known) = (folder_of(&self.path), &self.report.draft().game.avoid);
        let all = write::avoided(&[known, avoid].concat(), folder);
        if all != write::avoided(known, folder) {
            text = edit::with_list(&text, "avoid", &all).map_err(|problem| problem.in_file(&self.path))?;
        }
        Ok(edit::written_like(&self.text, &format!("{}\n\n{more}", text.trim_end())))
    }

    /// Says what the new cards would mean for copies on paper. There may be none, so these are notes.
    pub fn note_harm_to_paper(&self, longer: &Report) {
        let record = Record::open(&self.report);
        let changes = Changes::between(&record, longer);
        for finding in changes.on_rolled_puzzles().iter().chain(&changes.on_solved_cards()).take(SHOWN) {
            terminal::note(format_args!("if this edition is already printed: {}", finding.message()));
        }
    }

    /// An editor does not wait for its turn, so a save during a long search must be noticed.
    pub fn check_unchanged(&self) -> Result<(), Problem> {
        if Disk.read(&self.path)? == self.text.as_bytes() {
            return Ok(());
        }
        let cause = "the file was changed while the cards were being made, so none were added";
        Err(Problem::new(cause, "run the command again").in_file(&self.path))
    }
}
