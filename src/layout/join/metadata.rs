//! What a joined document says about itself.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lopdf::{Document, Object, Result};
use sha2::{Digest, Sha256};

use super::pages;
use super::volume::{required_root, root};

/// Typst's identifiers have this many bytes.
const IDENTIFIER_BYTES: usize = 16;

/// Drops what a later volume says about itself, and makes the identifier of `whole` depend on it too.
pub(super) fn absorb(whole: &mut Document, volume: &mut Document) -> Result<()> {
    let digest = Sha256::new().chain_update(identifier(whole)?).chain_update(identifier(volume)?).finalize();
    let joint = Object::string_literal(STANDARD.encode(&digest[..IDENTIFIER_BYTES]));
    whole.trailer.set("ID", vec![joint.clone(), joint]);
    let info = volume.trailer.get(b"Info").and_then(Object::as_reference).ok();
    let catalog = volume.trailer.get(b"Root")?.as_reference()?;
    for spent in [root(volume, "Metadata"), info, Some(catalog)].into_iter().flatten() {
        volume.objects.remove(&spent);
    }
    Ok(())
}

/// Writes the page count and the identifier of the whole over those of its first volume.
pub(super) fn update(whole: &mut Document) -> Result<()> {
    let (count, id) =
        (pages::count(whole)?.to_string(), String::from_utf8_lossy(identifier(whole)?).into_owned());
    let stream = whole.get_object_mut(required_root(whole, "Metadata")?)?.as_stream_mut()?;
    let mut xml = String::from_utf8_lossy(&stream.get_plain_content()?).into_owned();
    for (element, text) in [("xmpTPg:NPages", &count), ("xmpMM:InstanceID", &id), ("xmpMM:DocumentID", &id)] {
        replace_text(&mut xml, element, text);
    }
    stream.set_plain_content(xml.into());
    Ok(())
}

fn identifier(document: &Document) -> Result<&[u8]> {
    document.trailer.get(b"ID")?.as_array()?.last().unwrap_or(&Object::Null).as_str()
}

/// A title can't be taken for an element, since its angle brackets are escaped.
fn replace_text(xml: &mut String, element: &str, text: &str) {
    let opening = format!("<{element}>");
    if let Some((from, to)) = xml.find(&opening).zip(xml.find(&format!("</{element}>"))) {
        xml.replace_range(from + opening.len()..to, text);
    }
}
