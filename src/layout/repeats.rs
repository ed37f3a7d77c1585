//! What a template sets once, put in all its places.
//!
//! Typst can't reuse the layout of anything that has tags, and even `place` has those. A template has two ways
//! round that:
//!
//! - A drawing goes into a tiling, which Typst lays out just once, and that fills a box with the label `stamp`.
//!   Viewers blur a tiling, so here it becomes the drawing itself, without tags.
//! - A text that needs its tags is labelled `original:KEY`, and empty boxes of its size follow as `repeat:KEY`.

use rustc_hash::FxHashMap;
use typst::introspection::{Location, Tag};
use typst::layout::{Frame, FrameItem, FrameParent, GroupItem};
use typst::visualize::{Paint, Shape, Tiling};
use typst_layout::PagedDocument;

use super::frames::{changed, changed_document, holding, untagged};

/// The labels of a stamp, and of one whose pieces of text a screen reader must be able to tell apart.
pub(super) const STAMP: &str = "stamp";
const READ_STAMP: &str = "read-stamp";

/// A document with all that repeats in place.
pub(super) fn filled(document: PagedDocument) -> PagedDocument {
    let mut filler = Filler::default();
    changed_document(&document, &mut |item| filler.item(item)).unwrap_or(document)
}

#[derive(Default)]
struct Filler {
    drawings: FxHashMap<Tiling, Frame>,
    originals: FxHashMap<String, Frame>,
    copies: usize,
}

impl Filler {
    fn item(&mut self, item: &FrameItem) -> Option<FrameItem> {
        let FrameItem::Group(group) = item else { return None };
        let label = group.label?.resolve();
        let frame = if [STAMP, READ_STAMP].contains(&&*label) {
            self.drawing(group)?
        } else if let Some(key) = label.strip_prefix("original:") {
            let original = self.within(&group.frame);
            self.originals.insert(key.into(), original.clone());
            original
        } else {
            let original = self.originals.get(label.strip_prefix("repeat:")?)?;
            self.copies += 1;
            with_new_tags(original, self.copies)
        };
        Some(holding(group, frame))
    }

    fn within(&mut self, frame: &Frame) -> Frame {
        changed(frame, &mut |item| self.item(item)).unwrap_or_else(|| frame.clone())
    }

    fn drawing(&mut self, stamp: &GroupItem) -> Option<Frame> {
        let tiling = stamp.frame.items().find_map(|(_, item)| match item {
            FrameItem::Shape(Shape { fill: Some(Paint::Tiling(tiling)), .. }, _) => Some(tiling),
            _ => None,
        })?;
        if !self.drawings.contains_key(tiling) {
            let drawing = untagged(&self.within(tiling.frame()));
            self.drawings.insert(tiling.clone(), drawing);
        }
        self.drawings.get(tiling).cloned()
    }
}

/// Tags are told apart by their locations, so each copy needs its own.
fn with_new_tags(frame: &Frame, copy: usize) -> Frame {
    let moved = |location: Location| location.variant(copy);
    let mut change = |item: &FrameItem| match item {
        FrameItem::Tag(Tag::Start(element, flags)) => {
            let mut element = element.clone();
            element.set_location(moved(element.location()?));
            Some(FrameItem::Tag(Tag::Start(element, *flags)))
        }
        FrameItem::Tag(Tag::End(location, key, flags)) => {
            Some(FrameItem::Tag(Tag::End(moved(*location), *key, *flags)))
        }
        FrameItem::Group(group @ GroupItem { parent: Some(parent), .. }) => {
            let parent = Some(FrameParent { location: moved(parent.location), ..*parent });
            Some(holding(&GroupItem { parent, ..group.clone() }, with_new_tags(&group.frame, copy)))
        }
        _ => None,
    };
    changed(frame, &mut change).unwrap_or_else(|| frame.clone())
}
