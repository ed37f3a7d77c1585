//! What can be wrong with a page, and how to say it.

use crate::draft::Product;
use crate::error::{Problem, quoted};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    MissingGlyph(char),
    TooSmall,
    NoRoomForArt,
    Overflow,
    Overlap,
}

#[derive(Debug)]
pub struct Flaw {
    pub card: Option<String>,
    pub kind: Kind,
    pub(super) text: String,
}

impl Flaw {
    /// Whether more room could cure it.
    pub fn is_of_space(&self) -> bool {
        !matches!(self.kind, Kind::MissingGlyph(_))
    }

    /// Whether it is text over other text.
    pub fn is_overlap(&self) -> bool {
        self.kind == Kind::Overlap
    }

    pub fn problem(&self, product: Product, roomier: Option<&str>) -> Problem {
        let larger = roomier.filter(|_| self.card.is_some()).map(|size| format!("--card {size}"));
        let problem = match self.kind {
            Kind::MissingGlyph(sign) => Problem::new(
                format!("no font has {sign:?} (U+{:04X}), in {}", u32::from(sign), quoted(&self.text)),
                "add a font that has it with --font FILE, or with `font` under [print]",
            ),
            Kind::TooSmall if product.is_for_pencil() => Problem::new(
                "the board is too large to be written on at this size",
                "put fewer puzzles on a page with --per-page, give a book a larger --trim, or use a smaller board",
            ),
            Kind::TooSmall => Problem::new(
                "the board is too large to be legible at this size",
                larger.map_or(
                    "print it on larger cards (--card, or layout = \"cards\" for a booklet), or use a smaller board".into(),
                    |flag| format!("it fits with {flag}"),
                ),
            ),
            Kind::NoRoomForArt => Problem::new(
                "its lamps leave no room for its picture",
                larger.map_or("leave out its `image`".into(), |flag| format!("use {flag}, or leave out its `image`")),
            ),
            Kind::Overflow | Kind::Overlap => Problem::new(
                format!(
                    "the text {}, at {}",
                    if self.is_overlap() { "lies over other text" } else { "does not fit its place" },
                    quoted(&self.text)
                ),
                larger.map_or("shorten it".into(), |flag| format!("use {flag}, or a shorter text")),
            ),
        };
        self.card.as_ref().map_or(problem.clone(), |id| problem.of(&format!("card {id}")))
    }
}
