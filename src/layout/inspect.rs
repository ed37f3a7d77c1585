//! Typst is silent about missing glyphs and about text that leaves its place, so the laid-out pages
//! are searched for both. Templates mark boxes with labels:
//!
//! - `card:ID`: all within belongs to that card, and must stay within;
//! - `slot`: text must stay within;
//! - `too-small`: lamps that could not be drawn at a legible size.

use std::collections::BTreeSet;

use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst::text::TextItem;
use typst_layout::PagedDocument;

use crate::error::{Problem, quoted};

/// How far a line may hang out of its box, in points: rounding, and punctuation that overhangs.
const SLACK: f64 = 1.5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    MissingGlyph(char),
    TooSmall,
    Overflow,
}

#[derive(Debug)]
pub(super) struct Flaw {
    pub card: Option<String>,
    pub kind: Kind,
    text: String,
}

impl Flaw {
    /// Whether more room could cure it.
    pub fn is_of_space(&self) -> bool {
        !matches!(self.kind, Kind::MissingGlyph(_))
    }

    pub fn problem(&self, roomier: Option<&str>) -> Problem {
        let larger = roomier.filter(|_| self.card.is_some()).map(|size| format!("--card {size}"));
        let problem = match self.kind {
            Kind::MissingGlyph(sign) => Problem::new(
                format!("no font has {sign:?} (U+{:04X}), in {}", u32::from(sign), quoted(&self.text)),
                "add a font that has it with --font FILE, or with `font` under [print]",
            ),
            Kind::TooSmall => Problem::new(
                "the board is too large to be legible at this size",
                larger.map_or(
                    "print it on larger cards (--card, or layout = \"cards\" for a booklet), or use a smaller board".into(),
                    |flag| format!("it fits with {flag}"),
                ),
            ),
            Kind::Overflow => Problem::new(
                format!("the text does not fit its place, at {}", quoted(&self.text)),
                larger.map_or("shorten it".into(), |flag| format!("use {flag}, or a shorter text")),
            ),
        };
        self.card.as_ref().map_or(problem.clone(), |id| problem.of(&format!("card {id}")))
    }
}

/// The flaws of a document, one of each kind per card.
pub(super) fn flaws(document: &PagedDocument) -> Vec<Flaw> {
    let mut search = Search::default();
    for page in document.pages() {
        search.frame(&page.frame, &[(page.frame.size(), Transform::identity())], None);
    }
    search.flaws
}

#[derive(Default)]
struct Search {
    flaws: Vec<Flaw>,
    seen: BTreeSet<(Option<String>, Kind)>,
}

/// A box that text must stay in, and the way from the current frame's coordinates to its own.
type Bound = (Size, Transform);

impl Search {
    fn note(&mut self, card: Option<&str>, kind: Kind, text: &str) {
        // A board that is too large is so on every card.
        let owner = card.filter(|_| kind != Kind::TooSmall).map(String::from);
        if self.seen.insert((owner, kind.clone())) {
            self.flaws.push(Flaw { card: card.map(String::from), kind, text: text.trim().into() });
        }
    }

    fn frame(&mut self, frame: &Frame, bounds: &[Bound], card: Option<&str>) {
        for (at, item) in frame.items() {
            match item {
                FrameItem::Text(text) => self.text(text, *at, bounds, card),
                FrameItem::Group(group) => {
                    let step = Transform::translate(at.x, at.y).pre_concat(group.transform);
                    let mut inner: Vec<_> =
                        bounds.iter().map(|(size, way)| (*size, way.pre_concat(step))).collect();
                    let label = group.label.map(|label| label.resolve());
                    let owner = label.as_deref().and_then(|label| label.strip_prefix("card:"));
                    if owner.is_some() || label.as_deref() == Some("slot") {
                        inner.push((group.frame.size(), Transform::identity()));
                    }
                    if label.as_deref() == Some("too-small") {
                        self.note(card, Kind::TooSmall, "");
                    } else {
                        self.frame(&group.frame, &inner, owner.or(card));
                    }
                }
                _ => {}
            }
        }
    }

    fn text(&mut self, text: &TextItem, at: Point, bounds: &[Bound], card: Option<&str>) {
        for glyph in text.glyphs.iter().filter(|glyph| glyph.id == 0) {
            let sign = text.text.get(glyph.range()).and_then(|cluster| cluster.chars().next());
            self.note(card, Kind::MissingGlyph(sign.unwrap_or(char::REPLACEMENT_CHARACTER)), &text.text);
        }
        let corners = [at - Point::with_y(text.size * 0.66), at + Point::with_x(text.width())];
        let within = |value: Abs, most: Abs| (-SLACK..=most.to_pt() + SLACK).contains(&value.to_pt());
        let holds = |(size, way): &Bound| {
            corners
                .iter()
                .map(|corner| corner.transform(*way))
                .all(|at| within(at.x, size.x) && within(at.y, size.y))
        };
        if !text.text.trim().is_empty() && !bounds.iter().all(holds) {
            self.note(card, Kind::Overflow, &text.text);
        }
    }
}
