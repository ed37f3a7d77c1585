//! What the first pages of a document must know of all the others.

use serde::Serialize;
use typst::foundations::{NativeElement, StyleChain};
use typst::introspection::Introspector;
use typst::model::HeadingElem;
use typst_layout::PagedDocument;

/// A line of the contents.
#[derive(Clone, Serialize)]
pub(super) struct Heading {
    title: String,
    level: usize,
    page: usize,
}

/// What follows the first volume.
#[derive(Clone, Default, Serialize)]
pub(super) struct Contents {
    pub headings: Vec<Heading>,
    /// The number of the last page.
    pub pages: usize,
}

impl Contents {
    /// Adds the pages of the next volume.
    pub fn extend(&mut self, volume: &PagedDocument) {
        let places = volume.introspector();
        for found in places.query(&HeadingElem::ELEM.select()) {
            let place = found.location().and_then(|location| places.page(location));
            let Some((heading, page)) = found.to_packed::<HeadingElem>().zip(place) else { continue };
            self.headings.push(Heading {
                title: heading.body.plain_text().into(),
                level: heading.resolve_level(StyleChain::default()).get(),
                page: self.pages + page.get(),
            });
        }
        self.pages += volume.pages().len();
    }
}
