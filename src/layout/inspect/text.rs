//! The search for missing glyphs, and for text that leaves its place or lies over other text. Templates
//! mark boxes with labels:
//!
//! - `card:ID`: all within belongs to that card, and must stay within;
//! - `slot`: text must stay within;
//! - `too-small`: lamps that could not be drawn at a legible size;
//! - `no-room-for-art`: a card's picture that had to give way to them.

use std::collections::BTreeSet;

use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst::text::TextItem;
use typst_layout::PagedDocument;

use super::flaw::{Flaw, Kind};
use super::overlap::{Run, overlapping};

/// How far a line may hang out of its box, in points: rounding, and punctuation that overhangs.
const SLACK: f64 = 1.5;

/// The flaws of a document, one of each kind per card.
pub fn flaws(document: &PagedDocument) -> Vec<Flaw> {
    let mut search = Search::default();
    for page in document.pages() {
        search.frame(&page.frame, &[(page.frame.size(), Transform::identity())], None);
        for run in overlapping(std::mem::take(&mut search.runs)) {
            search.note(run.card.as_deref(), Kind::Overlap, run.text);
        }
    }
    search.flaws
}

#[derive(Default)]
struct Search<'a> {
    /// The text of the present page.
    runs: Vec<Run<'a>>,
    flaws: Vec<Flaw>,
    seen: BTreeSet<(Option<String>, Kind)>,
}

/// A box that text must stay in, and the way from the current frame's coordinates to its own.
type Bound = (Size, Transform);

impl<'a> Search<'a> {
    fn note(&mut self, card: Option<&str>, kind: Kind, text: &str) {
        // A board that is too large is so on every card.
        let owner = card.filter(|_| kind != Kind::TooSmall).map(String::from);
        if self.seen.insert((owner, kind.clone())) {
            self.flaws.push(Flaw { card: card.map(String::from), kind, text: text.trim().into() });
        }
    }

    fn frame(&mut self, frame: &'a Frame, bounds: &[Bound], card: Option<&str>) {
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
                    match label.as_deref() {
                        Some("too-small") => self.note(card, Kind::TooSmall, ""),
                        Some("no-room-for-art") => self.note(card, Kind::NoRoomForArt, ""),
                        _ => self.frame(&group.frame, &inner, owner.or(card)),
                    }
                }
                _ => {}
            }
        }
    }

    fn text(&mut self, text: &'a TextItem, at: Point, bounds: &[Bound], card: Option<&str>) {
        for glyph in text.glyphs.iter().filter(|glyph| glyph.id == 0) {
            let sign = text.text.get(glyph.range()).and_then(|cluster| cluster.chars().next());
            self.note(card, Kind::MissingGlyph(sign.unwrap_or(char::REPLACEMENT_CHARACTER)), &text.text);
        }
        self.runs.extend(Run::new(text, at, bounds[0].1, card));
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
