//! The tags of a volume, which give a screen reader its structure.

use lopdf::{Dictionary, Document, Object, ObjectId, Result, dictionary};

use super::volume::{adopt, dictionaries, root, shift_keys};

/// Puts the tags of `volume` after those of `whole`. Its `number` keeps its ids apart from all others.
pub(super) fn append(whole: &mut Document, volume: &mut Document, number: usize) -> Result<()> {
    let Some((ours, theirs)) = root(whole, "StructTreeRoot").zip(root(volume, "StructTreeRoot")) else {
        return Ok(());
    };
    let (our_top, their_top) = (top_tag(whole, ours)?, top_tag(volume, theirs)?);
    adopt((whole, our_top), (volume, their_top), "K", "P")?;

    let our_tree = whole.get_dictionary_mut(ours)?;
    let mut their_tree = std::mem::take(volume.get_dictionary_mut(theirs)?);
    volume.objects.remove(&theirs);
    append_parents(our_tree, &mut their_tree, volume)?;
    append_ids(our_tree, &mut their_tree, volume, &format!("{number}-"))?;
    if let Ok(roles) = their_tree.get(b"RoleMap") {
        our_tree.get_mut(b"RoleMap")?.as_dict_mut()?.extend(roles.as_dict()?);
    }
    Ok(())
}

/// The one `Document` element at the top of a tree.
fn top_tag(document: &Document, tree: ObjectId) -> Result<ObjectId> {
    document.get_dictionary(tree)?.get(b"K")?.as_array()?.first().unwrap_or(&Object::Null).as_reference()
}

/// The parent tree leads from the key of a page or a link to its tags.
fn append_parents(ours: &mut Dictionary, theirs: &mut Dictionary, volume: &mut Document) -> Result<()> {
    let shift = ours.get(b"ParentTreeNextKey")?.as_i64()?;
    ours.set("ParentTreeNextKey", shift + theirs.get(b"ParentTreeNextKey")?.as_i64()?);
    let parents = entries(theirs, "ParentTree", "Nums")?;
    shift_keys(parents, shift)?;
    entries(ours, "ParentTree", "Nums")?.append(parents);
    for owner in dictionaries(volume) {
        for name in ["StructParents", "StructParent"] {
            if let Ok(Object::Integer(key)) = owner.get_mut(name.as_bytes()) {
                *key += shift;
            }
        }
    }
    Ok(())
}

/// The ID tree leads from an id to its tag. Notes and the heads of tables have one.
fn append_ids(
    ours: &mut Dictionary,
    theirs: &mut Dictionary,
    volume: &mut Document,
    prefix: &str,
) -> Result<()> {
    let Ok(ids) = entries(theirs, "IDTree", "Names") else { return Ok(()) };
    ids.iter_mut().for_each(|id| rename(id, prefix));
    dictionaries(volume).filter(|tag| tag.has_type(b"StructElem")).for_each(|tag| rename_within(tag, prefix));
    if !ours.has(b"IDTree") {
        ours.set("IDTree", dictionary! { "Names" => Vec::<Object>::new() });
    }
    let all = entries(ours, "IDTree", "Names")?;
    all.append(ids);
    all.as_chunks_mut::<2>().0.sort_by(|[a, _], [b, _]| a.as_str().ok().cmp(&b.as_str().ok()));
    Ok(())
}

/// Renames a tag's own id, and those by which a cell names its heads.
fn rename_within(tag: &mut Dictionary, prefix: &str) {
    if let Ok(id) = tag.get_mut(b"ID") {
        rename(id, prefix);
    }
    let Ok(Object::Array(attributes)) = tag.get_mut(b"A") else { return };
    for group in attributes.iter_mut().filter_map(|group| group.as_dict_mut().ok()) {
        if let Ok(Object::Array(heads)) = group.get_mut(b"Headers") {
            heads.iter_mut().for_each(|id| rename(id, prefix));
        }
    }
}

fn rename(id: &mut Object, prefix: &str) {
    if let Object::String(name, _) = id {
        name.splice(0..0, prefix.bytes());
    }
}

fn entries<'a>(tags: &'a mut Dictionary, tree: &str, list: &str) -> Result<&'a mut Vec<Object>> {
    tags.get_mut(tree.as_bytes())?.as_dict_mut()?.get_mut(list.as_bytes())?.as_array_mut()
}
