//! `lampwright score`.

use std::path::PathBuf;

use super::input::Input;
use super::result::{Format, Verdict};
use super::terminal;
use crate::error::{Problem, counted};
use crate::puzzle::Board;
use crate::read::notation::keys;
use crate::score::Ending;

#[derive(clap::Args)]
pub struct Args {
    /// A TOML file, a spreadsheet, a level pack or a bundled name
    edition: PathBuf,
    /// The card's id
    card: String,
    /// The move log, such as "B F G"
    #[arg(required = true)]
    presses: Vec<String>,
    /// The form of the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    input: Input,
}

impl Args {
    /// Each argument may be a name with spaces, or a word of one that a shell has split.
    fn log(&self, board: &Board) -> Result<Vec<usize>, Problem> {
        keys::parse(&self.presses.join(","), board).or_else(|_| keys::parse(&self.presses.join(" "), board))
    }

    pub fn run(self) -> Verdict {
        let draft = self.input.one_card(&self.edition, &self.card)?;
        let log = self.log(draft.main_board()).map_err(|problem| problem.in_option("PRESSES"))?;
        let edition = self.input.solved(draft)?;
        let card = &edition.cards()[0];
        let attempt = edition.score(card, &log);
        if attempt.presses < log.len() {
            terminal::note(format_args!(
                "the attempt was over before the last {} in the log",
                counted(log.len() - attempt.presses, "press")
            ));
        }
        if self.format == Format::Json {
            let solved = attempt.ending == Ending::Matched;
            terminal::print_json(
                &serde_json::json!({ "solved": solved, "presses": attempt.presses, "points": attempt.points }),
            )?;
            return Ok(true);
        }
        let presses = counted(attempt.presses, "press");
        let story = match attempt.ending {
            Ending::Matched => format!("solved in {presses}"),
            Ending::OutOfPresses => format!("not solved in the {presses} allowed"),
            Ending::ForbiddenPress => {
                let state = card.face.puzzle.rule.forbidden_state(attempt.presses);
                format!("not solved: press {} is on a lamp that is {state}", attempt.presses + 1)
            }
            Ending::JammedPress => format!("not solved: press {} is on a jammed switch", attempt.presses + 1),
            Ending::Stopped => format!("not solved after {presses}"),
        };
        let points =
            attempt.points.map_or("a booklet has no points".into(), |points| counted(points, "point"));
        let practice = if card.face.practice { ", as on any practice card" } else { "" };
        terminal::print(&format!("{}, PAR {}: {story}; {points}{practice}", card.id(), card.par()))?;
        Ok(true)
    }
}
