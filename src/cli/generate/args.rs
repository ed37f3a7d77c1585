//! The flags of `generate`, and the command line that is recorded in what it writes.

use std::path::PathBuf;

use clap::ValueEnum;

use crate::cli::input::Limit;
use crate::cli::style_flags::StyleFlags;
use crate::error::shell_word;
use crate::format::Layout;
use crate::generate::{self, Taste};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Target {
    Off,
    Any,
    All,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Difficulty {
    Gentle,
    Tricky,
}

impl From<Target> for generate::Target {
    fn from(target: Target) -> Self {
        match target {
            Target::Off => Self::Off,
            Target::Any => Self::Any,
            Target::All => Self::All,
        }
    }
}

impl From<Difficulty> for Taste {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Gentle => Self::Gentle,
            Difficulty::Tricky => Self::Tricky,
        }
    }
}

/// Other commands take cells for this flag, so a cell here is a likely slip.
fn count_of_holes(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .map_err(|_| "say how many holes to cut; for holes in set places, use a file with `holes` as --board")
}

#[derive(clap::Args)]
pub struct Args {
    /// A bundled name, FILE, FILE#NAME, or 5x5, 6x6:king:wrap, hexagon:3; several share the cards in their order
    #[arg(long, required_unless_present = "lamps", conflicts_with_all = ["lamps", "switches"])]
    pub board: Vec<String>,
    /// Cut this many holes into the grid of each card, leaving it in one piece
    #[arg(long, value_name = "N", conflicts_with = "lamps", value_parser = count_of_holes)]
    pub holes: Option<usize>,
    /// Invent a wiring with this many lamps, in place of --board
    #[arg(long, value_name = "N")]
    pub lamps: Option<usize>,
    /// The switches of an invented wiring [default: as many as lamps]
    #[arg(long, value_name = "M", requires = "lamps")]
    pub switches: Option<usize>,
    /// 3,3,4 is a card each; 3-5 with --count is a rising ladder
    #[arg(long, value_name = "LIST", required_unless_present = "logic")]
    pub par: Option<String>,
    /// Jam a few switches, so that no card needs a guess: a grade from 1 to 3, or a ladder such as 1-3
    #[arg(long, value_name = "LIST")]
    pub logic: Option<String>,
    /// How many scored cards
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// The same seed gives the same file [default: drawn, and recorded in the file]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Make this many class sets, in the folder --out
    #[arg(long, value_name = "K", requires = "out", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub sets: Option<u16>,
    /// What the cards aim for [default: off on grids, shapes and links; any elsewhere]
    #[arg(long, value_enum)]
    pub target: Option<Target>,
    /// Make only cards that have one shortest solution
    #[arg(long)]
    pub unique: bool,
    /// Only a lamp that is ON may be pressed
    #[arg(long)]
    pub lit_only: bool,
    /// Add a practice card
    #[arg(long)]
    pub practice: bool,
    /// Favour one end of the difficulty estimate
    #[arg(long, value_enum)]
    pub difficulty: Option<Difficulty>,
    /// On a grid, favour symmetric pictures that are not their own key
    #[arg(long)]
    pub pretty: bool,
    /// Favour cards on which LIT ONLY costs extra presses
    #[arg(long, requires = "lit_only")]
    pub detours: bool,
    /// Make no twin of this edition's cards, nor of a worksheet's or a book's examples; can be repeated
    #[arg(long, value_name = "EDITION")]
    pub avoid: Vec<PathBuf>,
    /// The edition's title
    #[arg(long, conflicts_with = "append")]
    pub title: Option<String>,
    /// Whose name stands on a book
    #[arg(long, value_name = "NAME", conflicts_with = "append")]
    pub author: Option<String>,
    /// The form that the edition takes on paper
    #[arg(long, value_enum, conflicts_with = "append")]
    pub layout: Option<Layout>,
    #[command(flatten)]
    pub style: StyleFlags,
    /// The heading over the new cards
    #[arg(long)]
    pub section: Option<String>,
    /// What the ids begin with [default: C, or S for sets]
    #[arg(long)]
    pub prefix: Option<String>,
    /// What the cards' titles begin with [default: Challenge, Preset in a booklet, and none in a worksheet or a book]
    #[arg(long, value_name = "TEXT")]
    pub card_title: Option<String>,
    /// Write the keys into the file
    #[arg(long)]
    pub keys: bool,
    /// Where to write [default: standard output]
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,
    /// Add the cards to the edition in --out, with no twin of those that it has
    #[arg(long, requires = "out", conflicts_with_all = ["sets", "theme", "language"])]
    pub append: bool,
    /// Replace existing files
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub limit: Limit,
}

impl Args {
    /// The command with its seed, and without the flags that only say where the result goes.
    pub fn command(&self, seed: u64) -> String {
        fn name(choice: Option<impl ValueEnum>) -> Option<String> {
            Some(choice?.to_possible_value()?.get_name().into())
        }
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        let values = [
            ("holes", number(self.holes)),
            ("lamps", number(self.lamps)),
            ("switches", number(self.switches)),
            ("logic", self.logic.clone()),
            ("par", self.par.clone()),
            ("count", number(self.count)),
            ("seed", Some(seed.to_string())),
            ("target", name(self.target)),
            ("difficulty", name(self.difficulty)),
            ("title", self.title.clone()),
            ("author", self.author.clone()),
            ("layout", name(self.layout)),
            ("theme", self.style.theme.clone()),
            ("language", self.style.language.clone()),
            ("section", self.section.clone()),
            ("prefix", self.prefix.clone()),
            ("card-title", self.card_title.clone()),
            (
                "limit",
                (self.limit.limit != crate::solve::DEFAULT_LIMIT).then(|| self.limit.limit.to_string()),
            ),
        ];
        let avoided = self.avoid.iter().map(|path| ("avoid", Some(path.display().to_string())));
        let values = (self.board.iter().map(|board| ("board", Some(board.clone()))))
            .chain(values)
            .chain(avoided)
            .filter_map(|(flag, value)| Some(format!(" --{flag} {}", shell_word(&value?))));
        let switches = [
            ("unique", self.unique),
            ("lit-only", self.lit_only),
            ("practice", self.practice),
            ("pretty", self.pretty),
            ("detours", self.detours),
            ("keys", self.keys),
            ("append", self.append),
        ];
        let switches = switches.into_iter().filter(|(_, on)| *on).map(|(flag, _)| format!(" --{flag}"));
        format!("lampwright generate{}", values.chain(switches).collect::<String>())
    }
}
