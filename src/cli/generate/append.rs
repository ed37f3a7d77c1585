//! `generate --append`: an edition that new cards are added to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::cli::stage::Stage;
use crate::cli::terminal;
use crate::error::{Error, Problem, SHOWN};
use crate::format::files::{Disk, Files};
use crate::format::{CardId, Draft, Loader};
use crate::puzzle::Board;
use crate::solve::Solver;
use crate::verify::Report;

/// The edition as it was found.
pub struct Earlier {
    path: PathBuf,
    text: String,
    pub draft: Draft,
}

impl Earlier {
    /// Reads the edition. No other run can append to it until the stage ends.
    pub fn open(path: &Path, board: &Arc<Board>, stage: &Stage) -> Result<Self, Error> {
        stage.wait_for_turn(path);
        let text = String::from_utf8(Disk.read(path)?)
            .map_err(|_| Problem::new("the file is not UTF-8", "save it as UTF-8").in_file(path))?;
        Ok(Self { path: path.into(), text, draft: same_board(path, board)? })
    }

    /// The file with more text at its end, in the file's own kind of line end.
    pub fn followed_by(&self, more: &str) -> String {
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        self.text.trim_end().to_owned() + &format!("\n\n{more}").replace('\n', line_end)
    }

    /// The highest number that follows this prefix in a card's id, or 0.
    pub fn last_number(&self, prefix: &str) -> usize {
        let ids = self.draft.cards.iter().map(|card| &card.face.id);
        ids.filter_map(|id| id.strip_prefix(prefix)?.parse::<u32>().ok()).max().unwrap_or(0) as usize
    }

    /// The ids that no new card may have.
    pub fn taken_ids(&self) -> FxHashSet<CardId> {
        let ids = self.draft.cards.iter().map(|card| &card.face.id);
        ids.chain(&self.draft.game.retired).cloned().collect()
    }

    /// Says what the new cards would mean for copies on paper. There may be none, so these are notes.
    pub fn note_harm_to_paper(&self, longer: &Report, solver: &Arc<Solver>) {
        let before = self.draft.clone().check_with(solver.clone(), &|_, _| {});
        for finding in longer.harm_to_paper(&before).iter().take(SHOWN) {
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

/// An edition whose puzzles can be compared with the new ones.
pub fn same_board(path: &Path, board: &Arc<Board>) -> Result<Draft, Error> {
    let draft = Loader { board: Some(board.clone()), ..Loader::new(Disk) }.edition(path, &mut Vec::new())?;
    if (draft.game.board.lamps(), draft.game.board.geometry().grid())
        != (board.lamps(), board.geometry().grid())
    {
        return Err(Problem::new(
            "this edition has another board",
            "name only editions for the board in hand",
        )
        .in_file(path)
        .into());
    }
    Ok(draft)
}
