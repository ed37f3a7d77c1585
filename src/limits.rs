//! The stated limits. Each is checked before the memory that it guards is spent.

use crate::error::{Problem, grouped};

/// Lamps on a board.
pub const LAMPS: usize = 1024;
/// Switches on a board.
pub const SWITCHES: usize = 1024;
/// States of a lamp, so that each is one digit.
pub const STATES: usize = 9;
/// Different boards in an edition. A card with its own holes or jams has a board of its own.
pub const BOARDS: usize = 20_000;
/// Lamps in all those boards together, and switches likewise.
pub const LAMPS_IN_ALL: usize = 1_000_000;
/// Bytes in an input file.
pub const FILE_BYTES: u64 = 32 << 20;
/// Values in a TOML file. That is 120 for each of the most cards, and a generated one has under 70.
pub const TOML_VALUES: usize = 12_000_000;
/// Bytes that a workbook may unpack to.
pub const UNPACKED_BYTES: u64 = 256 << 20;
/// Lists and objects within one another, in JSON. A level pack needs about five.
pub const NESTING: usize = 32;
/// Cells in a spreadsheet, and values in a JSON file.
pub const CELLS: usize = 4_000_000;
/// Pixels in an image: a photograph of 48 megapixels, or an A4 page at 700 dpi.
pub const PIXELS: usize = 50_000_000;
/// Cards in an edition.
pub const CARDS: usize = 100_000;
/// Cards in one print.
pub const PRINTED_CARDS: usize = 10_000;
/// Characters in an id.
pub const ID_CHARS: usize = 40;
/// Characters in the name of a lamp, a switch or a board.
pub const NAME_CHARS: usize = 40;
/// Characters in any other text.
pub const TEXT_CHARS: usize = 2_000;
/// Characters in the author's own rules, or in one of their pages.
pub const PROSE_CHARS: usize = 50_000;
/// The author's own pages.
pub const PAGES: usize = 100;
/// Tables and rules in a host's chart. Each takes up to two pages.
pub const CHARTS: usize = 200;
/// Presses in a key or a move log.
pub const PRESSES: usize = 10_000;
/// The most that `extra_presses` and `cards_per_game` may be.
pub const RULE_NUMBER: usize = 50;

/// Refuses a count that is past its limit.
pub fn check(count: usize, limit: usize, things: &str, fix: &str) -> Result<(), Problem> {
    if count <= limit {
        Ok(())
    } else {
        Err(Problem::new(format!("too many {things}: the limit is {}", grouped(limit as u64)), fix))
    }
}

/// Refuses too many cards in an edition.
pub fn check_cards(count: usize) -> Result<(), Problem> {
    check(count, CARDS, "cards", "split them into several editions")
}

/// Refuses too many different boards in an edition, or too many lamps in them all.
pub fn check_boards(boards: usize, lamps_in_all: usize) -> Result<(), Problem> {
    let fix = "split the cards into several editions; each set of holes or jams makes a board of its own";
    check(boards, BOARDS, "different boards", fix)?;
    check(lamps_in_all, LAMPS_IN_ALL, "lamps or switches on all different boards together", fix)
}

/// Refuses too many cards in a print.
pub fn check_printed(count: usize) -> Result<(), Problem> {
    check(count, PRINTED_CARDS, "cards to print", "split them into several editions")
}

/// Refuses a file that is too large.
pub fn check_size(bytes: u64) -> Result<(), Problem> {
    let cause = || format!("the file is larger than the limit of {} MiB", FILE_BYTES >> 20);
    if bytes <= FILE_BYTES { Ok(()) } else { Err(Problem::new(cause(), "split it into smaller files")) }
}
