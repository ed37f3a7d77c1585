//! The bookmarks of a volume.

use lopdf::{Document, Object, ObjectId, Result};

use super::volume::root;

/// Puts the bookmarks of `volume` after those of `whole`.
pub(super) fn append(whole: &mut Document, volume: &mut Document) -> Result<()> {
    let Some(theirs) = root(volume, "Outlines") else { return Ok(()) };
    let Some(first) = linked(volume, theirs, "First") else { return Ok(()) };
    let ours = root(whole, "Outlines");
    let Some((ours, our_last)) = ours.zip(ours.and_then(|ours| linked(whole, ours, "Last"))) else {
        whole.catalog_mut()?.set("Outlines", theirs);
        return Ok(());
    };
    let mut last = first;
    let mut next = Some(first);
    while let Some(bookmark) = next {
        volume.get_dictionary_mut(bookmark)?.set("Parent", ours);
        last = bookmark;
        next = linked(volume, bookmark, "Next");
    }
    volume.get_dictionary_mut(first)?.set("Prev", our_last);
    whole.get_dictionary_mut(our_last)?.set("Next", first);
    let count = shown(whole, ours)? + shown(volume, theirs)?;
    let top = whole.get_dictionary_mut(ours)?;
    top.set("Last", last);
    top.set("Count", count);
    volume.objects.remove(&theirs);
    Ok(())
}

fn linked(document: &Document, from: ObjectId, key: &str) -> Option<ObjectId> {
    document.get_dictionary(from).ok()?.get(key.as_bytes()).and_then(Object::as_reference).ok()
}

/// How many bookmarks are in view when the document opens.
fn shown(document: &Document, top: ObjectId) -> Result<i64> {
    document.get_dictionary(top)?.get(b"Count")?.as_i64()
}
