//! Changes to pages that Typst has finished.

use typst::layout::{Frame, FrameItem, GroupItem};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

/// Gives what takes the place of an item. Where it gives nothing for a group, it is asked about the items within.
pub(super) type Change<'a> = &'a mut dyn FnMut(&FrameItem) -> Option<FrameItem>;

/// A document with some of its items changed. `None` if none is.
pub(super) fn changed_document(document: &PagedDocument, change: Change) -> Option<PagedDocument> {
    let mut pages = None;
    for (index, page) in document.pages().iter().enumerate() {
        if let Some(frame) = changed(&page.frame, change) {
            pages.get_or_insert_with(|| document.pages().to_vec())[index].frame = frame;
        }
    }
    Some(PagedDocument::new(pages?.into(), document.info().clone()))
}

/// The same for a frame.
pub(super) fn changed(frame: &Frame, change: Change) -> Option<Frame> {
    let mut items = None;
    for (index, (_, item)) in frame.items().enumerate() {
        if let Some(item) = change(item).or_else(|| changed_within(item, change)) {
            items.get_or_insert_with(|| Vec::from_iter(frame.items().cloned()))[index].1 = item;
        }
    }
    let items = items?;
    let mut copy = Frame::new(frame.size(), frame.kind());
    copy.push_multiple(items);
    Some(copy)
}

/// The same for what a group holds.
pub(super) fn changed_within(item: &FrameItem, change: Change) -> Option<FrameItem> {
    let FrameItem::Group(group) = item else { return None };
    Some(holding(group, changed(&group.frame, change)?))
}

/// A group with another content.
pub(super) fn holding(group: &GroupItem, frame: Frame) -> FrameItem {
    FrameItem::Group(GroupItem { frame, ..group.clone() })
}

/// An item as a group, if it is a box that a template has labelled so.
pub(super) fn labelled<'a>(item: &'a FrameItem, wanted: &str) -> Option<&'a GroupItem> {
    let FrameItem::Group(group) = item else { return None };
    group.label.is_some_and(|label| *label.resolve() == *wanted).then_some(group)
}

/// The pages of a document, as they can be imposed.
pub(super) fn untagged_pages(document: &PagedDocument) -> impl Iterator<Item = Page> {
    document.pages().iter().map(|page| Page { frame: untagged(&page.frame), ..page.clone() })
}

/// A copy without the tags and links, which refer to the reading order.
pub(super) fn untagged(frame: &Frame) -> Frame {
    let mut copy = Frame::hard(frame.size());
    for (at, item) in frame.items() {
        match item {
            FrameItem::Tag(_) | FrameItem::Link(..) => {}
            FrameItem::Group(group) => {
                let frame = untagged(&group.frame);
                copy.push(*at, FrameItem::Group(GroupItem { frame, parent: None, ..group.clone() }));
            }
            other => copy.push(*at, other.clone()),
        }
    }
    copy
}
