//! The flags of `generate`.

use std::path::PathBuf;

use crate::cli::help;
use crate::cli::input::Limit;
use crate::cli::rule_flags::RuleFlags;
use crate::cli::style_flags::StyleFlags;
use crate::draft::Product;
use crate::generate::{Brief, Taste};

/// Other commands take cells for this flag, so a cell here is a likely slip.
fn count_of_holes(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .map_err(|_| "say how many holes to cut; for holes in set places, use a file with `holes` as --board")
}

#[derive(clap::Args)]
pub struct Args {
    /// A bundled name, FILE, FILE#NAME, or 5x5, 6x6:king:wrap, 5x5:mod3, hexagon:3, merlin; several share the cards in their order. A worksheet or a book needs none
    #[arg(long, required_unless_present_any = ["lamps", "layout"], conflicts_with_all = ["lamps", "switches"], help_heading = help::BOARD)]
    pub board: Vec<String>,
    /// Cut this many holes into the grid of each card, leaving it in one piece
    #[arg(long, value_name = "N", conflicts_with = "lamps", value_parser = count_of_holes, help_heading = help::BOARD)]
    pub holes: Option<usize>,
    /// Invent a wiring with this many lamps, in place of --board
    #[arg(long, value_name = "N", help_heading = help::BOARD)]
    pub lamps: Option<usize>,
    /// The switches of an invented wiring [default: as many as lamps]
    #[arg(long, value_name = "M", requires = "lamps", help_heading = help::BOARD)]
    pub switches: Option<usize>,
    /// 3,3,4 is a card each; 3-5 with --count is a rising ladder
    #[arg(long, value_name = "LIST", required_unless_present_any = ["logic", "layout", "switchboard"], help_heading = help::CARDS)]
    pub par: Option<String>,
    /// Make cards that need no guess: a grade from 1 to 3, or a ladder such as 1-3. On a board, it jams a few switches
    #[arg(long, value_name = "LIST", help_heading = help::CARDS)]
    pub logic: Option<String>,
    /// With --logic, make each card a switchboard on its board, and jam nothing
    #[arg(long, conflicts_with_all = ["lamps", "rule"], help_heading = help::CARDS)]
    pub switchboard: bool,
    /// Give switchboards letters, so that the pressed switches of each set spell this
    #[arg(long, value_name = "TEXT", conflicts_with = "append", help_heading = help::CARDS)]
    pub spell: Option<String>,
    /// The question that those letters answer
    #[arg(long, value_name = "TEXT", conflicts_with = "append", help_heading = help::CARDS)]
    pub riddle: Option<String>,
    /// How many scored cards
    #[arg(long, value_name = "N", help_heading = help::CARDS)]
    pub count: Option<usize>,
    /// The same seed gives the same file [default: drawn, and recorded in the file]
    #[arg(long, value_name = "S", help_heading = help::CARDS)]
    pub seed: Option<u64>,
    /// Make this many class sets, in the folder --out
    #[arg(long, value_name = "K", requires = "out", value_parser = clap::value_parser!(u16).range(1..=1000), help_heading = help::CARDS)]
    pub sets: Option<u16>,
    /// What the cards aim for: off, all, any, or a pattern [default: the board's own; any on a panel of listed switches]
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, help_heading = help::CARDS)]
    pub target: Option<String>,
    /// Make only cards that have one shortest solution
    #[arg(long, help_heading = help::CARDS)]
    pub unique: bool,
    #[command(flatten)]
    pub rule: RuleFlags,
    /// Add a practice card
    #[arg(long, help_heading = help::CARDS)]
    pub practice: bool,
    /// Favour one end of the difficulty estimate
    #[arg(long, value_enum, help_heading = help::FAVOURS)]
    pub difficulty: Option<Taste>,
    /// On a grid, favour symmetric pictures that are not their own key
    #[arg(long, help_heading = help::FAVOURS)]
    pub pretty: bool,
    /// Favour cards on which LIT ONLY or TOGGLE costs extra presses
    #[arg(long, requires = "rule", help_heading = help::FAVOURS)]
    pub detours: bool,
    /// Repeat none of this edition's cards, and make none that its examples solve; can be repeated
    #[arg(long, value_name = "EDITION", help_heading = help::CARDS)]
    pub avoid: Vec<PathBuf>,
    /// The edition's title
    #[arg(long, conflicts_with = "append", help_heading = help::NAMES)]
    pub title: Option<String>,
    /// Whose name stands on a book
    #[arg(long, value_name = "NAME", conflicts_with = "append", help_heading = help::NAMES)]
    pub author: Option<String>,
    /// The form that the edition takes on paper
    #[arg(long, value_enum, conflicts_with = "append", help_heading = help::NAMES)]
    pub layout: Option<Product>,
    #[command(flatten, next_help_heading = help::NAMES)]
    pub style: StyleFlags,
    /// The heading over the new cards
    #[arg(long, help_heading = help::NAMES)]
    pub section: Option<String>,
    /// What the ids begin with [default: C, or S for sets]
    #[arg(long, help_heading = help::NAMES)]
    pub prefix: Option<String>,
    /// What the cards' titles begin with [default: Challenge, Preset in a booklet, and none in a worksheet or a book]
    #[arg(long, value_name = "TEXT", help_heading = help::NAMES)]
    pub card_title: Option<String>,
    /// Write the keys into the file
    #[arg(long, help_heading = help::WRITING)]
    pub keys: bool,
    /// Where to write: an edition, or by its ending a .csv spreadsheet or a .json level pack [default: standard output]
    #[arg(long, value_name = "PATH", help_heading = help::WRITING)]
    pub out: Option<PathBuf>,
    /// Add the cards to the edition in --out, with no twin of those that it has
    #[arg(long, requires = "out", conflicts_with_all = ["sets", "theme", "language"], help_heading = help::WRITING)]
    pub append: bool,
    /// Replace existing files
    #[arg(long, help_heading = help::WRITING)]
    pub force: bool,
    #[command(flatten, next_help_heading = None)]
    pub limit: Limit,
}

impl Args {
    /// What these flags ask for. The seed is theirs, or else one that was drawn.
    pub fn brief(&self, seed: u64) -> Brief {
        Brief {
            board: self.board.clone(),
            holes: self.holes,
            lamps: self.lamps,
            switches: self.switches,
            par: self.par.clone(),
            logic: self.logic.clone(),
            switchboard: self.switchboard,
            spell: self.spell.clone(),
            riddle: self.riddle.clone(),
            count: self.count,
            seed,
            sets: self.sets.map(usize::from),
            target: self.target.clone(),
            unique: self.unique,
            rule: self.rule.rule(),
            practice: self.practice,
            difficulty: self.difficulty,
            pretty: self.pretty,
            detours: self.detours,
            avoid: self.avoid.clone(),
            title: self.title.clone(),
            author: self.author.clone(),
            layout: self.layout,
            style: self.style.restyling(),
            section: self.section.clone(),
            prefix: self.prefix.clone(),
            card_title: self.card_title.clone(),
            keys: self.keys,
            append: self.append,
            limit: Some(self.limit.limit),
        }
    }
}
