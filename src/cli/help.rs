//! What `--help` says besides the flags: the headings over them, and each command's examples.

use clap::Command;
use clap::builder::{StyledStr, Styles};

pub const BOARD: &str = "The board";
pub const RULE: &str = "The rule";
pub const PUZZLE: &str = "The puzzle";
pub const CARDS: &str = "The cards";
pub const FAVOURS: &str = "Which cards to favour";
pub const NAMES: &str = "Names and look";
pub const WRITING: &str = "Where to write";
pub const LOOK: &str = "Paper and look";
pub const FILES: &str = "Which files to make";
pub const EXPORTS: &str = "For a printer on demand, or another program";
pub const TABLES: &str = "Reading a spreadsheet or a level pack";
pub const PUBLISHED: &str = "Guarding what is printed";
pub const STRICTNESS: &str = "What counts as a failure";
pub const REPORT: &str = "The report";

/// What someone might want, and the arguments that do it. The tests run each.
const EXAMPLES: &[(&str, &str)] = &[
    ("Open the studio in your browser", "studio"),
    ("Print both bundled games", "build"),
    ("Print your game in black and white, with a page to play on", "build game.toml --mono --html"),
    ("Print the cards of a spreadsheet on US Letter paper", "build cards.csv --board 3x3 --paper letter"),
    ("Prove every PAR and key of your game", "check game.toml"),
    ("See whether an edit has broken what you printed", "check game.toml --against printed.toml"),
    ("Check a level pack that has its own names for things", "check levels.json --column start=cells"),
    ("Record what you are about to print", "freeze game.toml --out first-printing.toml"),
    ("Print a slip for the owners of the last printing", "errata game.toml --against printed.toml"),
    ("Take your cards to a spreadsheet", "export game.toml --out game.csv"),
    ("Write levels for a game to read", "export game.toml --out game.json"),
    ("Make nine cards of rising PAR", "generate --board 5x5 --par 4-9 --count 9 --out five.toml"),
    ("Invent a game with eight lamps", "generate --lamps 8 --par 2-5 --practice --out eight.toml"),
    ("Make thirty worksheets that need no guess", "generate --layout worksheet --sets 30 --out class"),
    ("Make a puzzle book", "generate --layout book --count 200 --out book.toml"),
    ("Switch off a fully lit grid", "solve --board 5x5 --start ALL"),
    ("Solve a picture, and tell how to reason it out", "solve --board 3x3 --start .#./##./.## --explain"),
    ("Tell how to reason out a card", "explain lights-at-closing LC01"),
    ("Give just the first hint", "explain lights-at-closing LC01 --hint 1"),
    ("Score a player's log", "score lights-at-closing LC01 \"B F G\""),
    ("See how many puzzles each PAR has", "analyze --board 4x4:wrap"),
    ("Start a card game in the folder my-game", "init my-game"),
    ("Start a puzzle book", "init my-book --layout book"),
    ("Keep the pages up to date while you edit", "watch game.toml"),
    ("Save the schema for your editor", "schema > edition.schema.json"),
    ("Save the German words, to change some", "words --language de > meine.toml"),
    ("List the templates", "template"),
    ("Save a theme, to change it", "template themes/plain.typ > plain.typ"),
    ("Save the completions for Bash", "completions bash > lampwright.bash"),
    ("Save the manual page", "man > lampwright.1"),
];

/// Ends the help of each of the program's commands with its examples.
pub fn with_examples(program: Command) -> Command {
    program.mut_subcommands(|command| {
        let examples = examples_of(command.get_name());
        command.after_help(examples)
    })
}

fn examples_of(command: &str) -> StyledStr {
    let styles = Styles::default();
    let heading = styles.get_header();
    let mut text = format!("{heading}Examples:{heading:#}");
    for (wish, arguments) in EXAMPLES {
        if arguments.split(' ').next() == Some(command) {
            text += &format!("\n  {wish}:\n    lampwright {arguments}");
        }
    }
    text.into()
}
