//! What joining does to the objects of any volume.

use lopdf::{Dictionary, Document, Object, ObjectId, Result};

/// Raises the number of every object, so that none clashes with those of the volumes before.
pub(super) fn renumber(volume: &mut Document, shift: u32) {
    let objects = std::mem::take(&mut volume.objects).into_iter();
    volume.objects = objects.map(|((id, generation), object)| ((id + shift, generation), object)).collect();
    volume.objects.values_mut().for_each(|object| shift_references(object, shift));
    volume.trailer.iter_mut().for_each(|(_, object)| shift_references(object, shift));
    volume.max_id += shift;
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

/// The object that the catalog names under this key, if there is one.
pub(super) fn root(document: &Document, key: &str) -> Option<ObjectId> {
    document.catalog().ok()?.get(key.as_bytes()).ok()?.as_reference().ok()
}

/// The same for a key that every document has.
pub(super) fn required_root(document: &Document, key: &str) -> Result<ObjectId> {
    document.catalog()?.get(key.as_bytes())?.as_reference()
}

/// The dictionaries that are objects of their own, such as pages, links and tags.
pub(super) fn dictionaries(document: &mut Document) -> impl Iterator<Item = &mut Dictionary> {
    document.objects.values_mut().filter_map(|object| object.as_dict_mut().ok())
}

/// Moves the children of `old` to `new`, and returns how many that then has. `down` is the key that lists
/// them, and `up` the one by which they name their parent.
pub(super) fn adopt(
    (whole, new): (&mut Document, ObjectId),
    (volume, old): (&mut Document, ObjectId),
    down: &str,
    up: &str,
) -> Result<usize> {
    let mut children =
        std::mem::take(volume.get_dictionary_mut(old)?.get_mut(down.as_bytes())?.as_array_mut()?);
    for child in &children {
        volume.get_dictionary_mut(child.as_reference()?)?.set(up, new);
    }
    volume.objects.remove(&old);
    let family = whole.get_dictionary_mut(new)?.get_mut(down.as_bytes())?.as_array_mut()?;
    family.append(&mut children);
    Ok(family.len())
}

/// Raises the keys of a number tree, which lists keys and values by turns.
pub(super) fn shift_keys(numbers: &mut [Object], shift: i64) -> Result<()> {
    for key in numbers.iter_mut().step_by(2) {
        *key = (key.as_i64()? + shift).into();
    }
    Ok(())
}
