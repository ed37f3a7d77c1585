//! Pages to PDF bytes.

use lopdf::{Dictionary, Document, Object, SaveOptions};
use typst::diag::SourceResult;
use typst::foundations::Smart;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::forms;

/// A PDF as Typst wrote it. It takes far less memory than its objects do.
pub(super) struct Exported {
    pages: Vec<u8>,
    /// The PDF of its stamps, if it has any.
    stamps: Option<Vec<u8>>,
}

impl Exported {
    pub fn parse(self) -> Document {
        let load = |bytes: Vec<u8>| Document::load_mem(&bytes).expect("Typst writes valid PDF");
        let mut document = load(self.pages);
        if let Some(stamps) = self.stamps {
            forms::put_back(&mut document, load(stamps)).expect("each page has a size and a content");
        }
        document
    }
}

/// Exports with tags as PDF/UA-1, or without either.
pub(super) fn export(document: &PagedDocument, tagged: bool) -> SourceResult<Exported> {
    let Some([lighter, stamps]) = forms::lift(document) else {
        return Ok(Exported { pages: write(document, tagged)?, stamps: None });
    };
    Ok(Exported { pages: write(&lighter, tagged)?, stamps: Some(write(&stamps, false)?) })
}

fn write(document: &PagedDocument, tagged: bool) -> SourceResult<Vec<u8>> {
    // Typst would claim UA-1 even for an untagged file.
    let standards =
        PdfStandards::new(if tagged { &[PdfStandard::Ua_1] } else { &[] }).expect("one standard can't clash");
    let options = PdfOptions {
        standards,
        tagged,
        creator: Smart::Custom(Some("lampwright".into())),
        ..PdfOptions::default()
    };
    typst_pdf::pdf(document, &options)
}

/// Asks viewers not to scale the print, and packs the many small objects of the tag tree.
pub(super) fn finish(mut document: Document) -> Vec<u8> {
    let catalog = document.catalog_mut().expect("a PDF has a catalog");
    let mut preferences = catalog
        .get(b"ViewerPreferences")
        .and_then(Object::as_dict)
        .cloned()
        .unwrap_or_else(|_| Dictionary::new());
    preferences.set("PrintScaling", Object::Name(b"None".to_vec()));
    catalog.set("ViewerPreferences", preferences);
    // False is the default, and older versions of Poppler complain when it is spelled out.
    if let Ok(marks) = catalog.get_mut(b"MarkInfo").and_then(Object::as_dict_mut) {
        marks.remove(b"Suspects");
    }
    let options = SaveOptions::builder()
        .use_object_streams(true)
        .use_xref_streams(true)
        .max_objects_per_stream(200)
        .compression_level(3);
    let mut bytes = Vec::new();
    document.save_with_options(&mut bytes, options.build()).expect("written to memory");
    bytes
}
