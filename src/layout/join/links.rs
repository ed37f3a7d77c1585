//! Where links lead, within a volume and from one volume to another.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, Result, decode_text_string, text_string};

use super::volume::dictionaries;

/// A template can't link to a page of another volume. It links to `page:NUMBER:TEXT` in its place.
const PAGE_SCHEME: &str = "page:";

/// Has each link of a volume name its place itself, since another volume may use the same label for another.
pub(super) fn spell_out_places(volume: &mut Document) {
    let places = named_places(volume).unwrap_or_default();
    if places.is_empty() {
        return;
    }
    for link in dictionaries(volume) {
        if let Some(place) = link.get(b"Dest").and_then(Object::as_str).ok().and_then(|name| places.get(name))
        {
            link.set("Dest", place.clone());
        }
    }
}

fn named_places(volume: &Document) -> Result<BTreeMap<Vec<u8>, Object>> {
    let tree = volume.catalog()?.get(b"Names")?.as_dict()?.get(b"Dests")?.as_dict()?;
    let pairs = tree.get(b"Names")?.as_array()?.chunks_exact(2);
    pairs.map(|pair| Ok((pair[0].as_str()?.to_vec(), pair[1].clone()))).collect()
}

/// Leads the links to `page:NUMBER:TEXT` to their pages.
pub(super) fn lead_to_pages(whole: &mut Document) {
    let pages: Vec<_> = whole.page_iter().collect();
    for link in dictionaries(whole) {
        if let Some((page, text)) = wanted_page(link, &pages) {
            link.remove(b"A");
            link.set("Dest", vec![page.into(), "Fit".into()]);
            link.set("Contents", text_string(&text));
        }
    }
}

/// Typst gives a link its address as the text for a screen reader.
fn wanted_page(link: &Dictionary, pages: &[ObjectId]) -> Option<(ObjectId, String)> {
    link.get(b"A").ok()?.as_dict().ok()?.get(b"URI").ok()?;
    let address = decode_text_string(link.get(b"Contents").ok()?).ok()?;
    let (number, text) = address.strip_prefix(PAGE_SCHEME)?.split_once(':')?;
    Some((*pages.get(number.parse::<usize>().ok()?.checked_sub(1)?)?, text.into()))
}
