//! Joins tagged PDFs that Typst made from one set of templates.
//!
//! Typst holds a whole document in memory and exports it on one thread. A long deck is therefore set
//! in volumes, side by side, and their pages and tag trees are joined here.

use lopdf::{Dictionary, Document, Object, ObjectId, Result};

/// The objects of a volume that others must be hung from.
struct Roots {
    pages: ObjectId,
    tags: ObjectId,
    /// The one `Document` element at the top of the tag tree.
    top_tag: ObjectId,
}

impl Roots {
    fn of(volume: &Document) -> Result<Self> {
        let catalog = volume.catalog()?;
        let tags = catalog.get(b"StructTreeRoot")?.as_reference()?;
        let top_tag = volume
            .get_dictionary(tags)?
            .get(b"K")?
            .as_array()?
            .first()
            .unwrap_or(&Object::Null)
            .as_reference()?;
        Ok(Self { pages: catalog.get(b"Pages")?.as_reference()?, tags, top_tag })
    }
}

/// Appends `volume`. The title, language and bookmarks of `whole` stay as they are.
pub(super) fn append(whole: &mut Document, mut volume: Document) -> Result<()> {
    let shift = whole.max_id;
    whole.max_id += volume.max_id;
    volume.objects = std::mem::take(&mut volume.objects)
        .into_iter()
        .map(|((id, generation), object)| ((id + shift, generation), object))
        .collect();
    volume.objects.values_mut().for_each(|object| shift_references(object, shift));
    volume.trailer.iter_mut().for_each(|(_, object)| shift_references(object, shift));
    let (ours, theirs) = (Roots::of(whole)?, Roots::of(&volume)?);

    // The parent tree leads from a page's number to the tags of its content.
    let first_key = whole.get_dictionary(ours.tags)?.get(b"ParentTreeNextKey")?.as_i64()?;
    let their_tags = volume.get_dictionary_mut(theirs.tags)?;
    let next_key = first_key + their_tags.get(b"ParentTreeNextKey")?.as_i64()?;
    let mut parents = std::mem::take(parent_tree(their_tags)?);
    for key in parents.iter_mut().step_by(2) {
        *key = (key.as_i64()? + first_key).into();
    }
    let our_tags = whole.get_dictionary_mut(ours.tags)?;
    parent_tree(our_tags)?.append(&mut parents);
    our_tags.set("ParentTreeNextKey", next_key);
    for page in volume.page_iter().collect::<Vec<_>>() {
        let page = volume.get_dictionary_mut(page)?;
        if let Ok(key) = page.get(b"StructParents").and_then(Object::as_i64) {
            page.set("StructParents", key + first_key);
        }
    }

    adopt(whole, ours.top_tag, &mut volume, theirs.top_tag, "K", "P")?;
    let pages = adopt(whole, ours.pages, &mut volume, theirs.pages, "Kids", "Parent")?;
    whole.get_dictionary_mut(ours.pages)?.set("Count", pages as i64);
    for spent in [theirs.pages, theirs.tags, theirs.top_tag, volume.trailer.get(b"Root")?.as_reference()?] {
        volume.objects.remove(&spent);
    }
    whole.objects.extend(volume.objects);
    Ok(())
}

fn parent_tree(tags: &mut Dictionary) -> Result<&mut Vec<Object>> {
    tags.get_mut(b"ParentTree")?.as_dict_mut()?.get_mut(b"Nums")?.as_array_mut()
}

/// Moves the children of `old` to `new`, and returns how many that then has.
fn adopt(
    whole: &mut Document,
    new: ObjectId,
    volume: &mut Document,
    old: ObjectId,
    down: &str,
    up: &str,
) -> Result<usize> {
    let mut children =
        std::mem::take(volume.get_dictionary_mut(old)?.get_mut(down.as_bytes())?.as_array_mut()?);
    for child in &children {
        volume.get_dictionary_mut(child.as_reference()?)?.set(up, new);
    }
    let family = whole.get_dictionary_mut(new)?.get_mut(down.as_bytes())?.as_array_mut()?;
    family.append(&mut children);
    Ok(family.len())
}

fn shift_references(object: &mut Object, shift: u32) {
    match object {
        Object::Reference(id) => id.0 += shift,
        Object::Array(items) => items.iter_mut().for_each(|item| shift_references(item, shift)),
        Object::Dictionary(entries) | Object::Stream(lopdf::Stream { dict: entries, .. }) => {
            entries.iter_mut().for_each(|(_, item)| shift_references(item, shift));
        }
        _ => {}
    }
}
