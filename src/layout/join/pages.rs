//! The pages of a volume, and the labels that a viewer shows for them.

use lopdf::{Document, Object, Result, dictionary};

use super::volume::{adopt, required_root, root, shift_keys};

/// Puts the pages of `volume` after those of `whole`.
pub(super) fn append(whole: &mut Document, volume: &mut Document) -> Result<()> {
    append_labels(whole, volume)?;
    let (ours, theirs) = (required_root(whole, "Pages")?, required_root(volume, "Pages")?);
    let count = adopt((whole, ours), (volume, theirs), "Kids", "Parent")?;
    whole.get_dictionary_mut(ours)?.set("Count", count as i64);
    Ok(())
}

pub(super) fn count(document: &Document) -> Result<i64> {
    document.get_dictionary(required_root(document, "Pages")?)?.get(b"Count")?.as_i64()
}

fn append_labels(whole: &mut Document, volume: &mut Document) -> Result<()> {
    if root(whole, "PageLabels").is_none() && root(volume, "PageLabels").is_none() {
        return Ok(());
    }
    let before = count(whole)?;
    let mut labels = take_labels(whole, 1)?;
    let mut theirs = take_labels(volume, before + 1)?;
    shift_keys(&mut theirs, before)?;
    labels.append(&mut theirs);
    let id = whole.add_object(dictionary! { "Nums" => labels });
    whole.catalog_mut()?.set("PageLabels", id);
    Ok(())
}

/// Pages without labels are counted from `first`, or they would go on with those of the volume before.
fn take_labels(document: &mut Document, first: i64) -> Result<Vec<Object>> {
    match root(document, "PageLabels").and_then(|id| document.objects.remove(&id)) {
        Some(mut tree) => Ok(std::mem::take(tree.as_dict_mut()?.get_mut(b"Nums")?.as_array_mut()?)),
        None => Ok(vec![0.into(), dictionary! { "S" => "D", "St" => first }.into()]),
    }
}
