//! What can be wrong with a page, and how to say it.

use crate::draft::Product;
use crate::error::{Fix, Problem, Remedy, quoted};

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
        let larger =
            roomier.filter(|_| self.card.is_some()).map(|size| Fix::from(Remedy::CardSize(size.into())));
        let problem = match self.kind {
            Kind::MissingGlyph(sign) => Problem::new(
                format!("no font has {sign:?} (U+{:04X}), in {}", u32::from(sign), quoted(&self.text)),
                Fix::from("leave that sign out").or(Remedy::AddFont),
            ),
            Kind::TooSmall if product.is_for_pencil() => {
                Problem::new("the board is too large to be written on at this size", Remedy::FewerPerPage)
                    .or(Remedy::LargerPage)
                    .or("use a smaller board")
            }
            Kind::TooSmall => Problem::new(
                "the board is too large to be legible at this size",
                larger.unwrap_or_else(|| Fix::from(Remedy::LargerCards).or("use a smaller board")),
            ),
            Kind::NoRoomForArt => {
                Problem::new("its lamps leave no room for its picture", larger.unwrap_or_default())
                    .or("leave out its `image`")
            }
            Kind::Overflow | Kind::Overlap => Problem::new(
                format!(
                    "the text {}, at {}",
                    if self.is_overlap() { "lies over other text" } else { "does not fit its place" },
                    quoted(&self.text)
                ),
                larger.unwrap_or_default().or("shorten it"),
            ),
        };
        self.card.as_ref().map_or(problem.clone(), |id| problem.of(&format!("card {id}")))
    }
}
