//! The flags of the commands that work on one board.

use std::sync::Arc;

use super::help;
use crate::error::Error;
use crate::files::Disk;
use crate::puzzle::Board;
use crate::read::Loader;
use crate::read::board::{Changes, named_or_drawn, read_jammed, usual_shapes, variant};
use crate::read::notation::lamps::{marked_holes, read_holes};
use crate::value::Value;

#[derive(clap::Args)]
pub struct BoardFlags {
    #[arg(long, help = board_help(), help_heading = help::BOARD)]
    board: String,
    /// The cells of a grid that hold no lamp, such as "B2 D4"
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true, help_heading = help::BOARD)]
    holes: Option<String>,
    /// The switches that can't be pressed, such as "A1 E1"
    #[arg(long, value_name = "SWITCHES", help_heading = help::BOARD)]
    jammed: Option<String>,
}

fn board_help() -> String {
    format!("A bundled name, FILE, FILE#NAME, or 5x5, 6x6:king:wrap, 5x5:mod3, {}", usual_shapes().join(", "))
}

impl BoardFlags {
    /// The board with its holes and jams. A START may mark holes too, and the cells of a switchboard's switches.
    pub fn open(&self, start: &str) -> Result<Arc<Board>, Error> {
        let base = Loader::new(Disk).open_board(&self.board)?;
        let start = Value::Text(start.into());
        let [holes, jammed] =
            [&self.holes, &self.jammed].map(|text| Value::Text(text.clone().unwrap_or_default()));
        let mut holes =
            read_holes(&holes, base.geometry()).map_err(|problem| problem.in_option("--holes"))?;
        if let Some(marked) = marked_holes(&start, base.geometry()) {
            holes.add_all(&marked);
        }
        let jammed = read_jammed(&jammed, &base).map_err(|problem| problem.in_option("--jammed"))?;
        let switch_cells =
            named_or_drawn(base.no_lamps(), &start, &base).map_err(|problem| problem.in_option("--start"))?;
        Ok(variant(&base, &Changes { holes, jammed, switch_cells })?.into())
    }
}
