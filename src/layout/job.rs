//! Typesetting one view, under one set of print settings.

use serde::Serialize;
use serde_json::{Value, json};
use typst::foundations::Bytes;
use typst_layout::PagedDocument;

use super::assets::Assets;
use super::inspect::{self, Flaw};
use super::world::World;
use super::{pdf, sheets};
use crate::error::{Error, Place, Problems};
use crate::format::print::Print;

/// A view with all that it takes to set it. The players' job never holds the guide's view.
pub(super) struct Job<'a> {
    assets: &'a Assets,
    pub settings: &'a Print,
    /// The edition, for messages.
    pub place: &'a Place,
    view: Bytes,
}

/// Pages that passed inspection.
pub(super) struct Pages<'a> {
    pub document: PagedDocument,
    world: World<'a>,
}

fn bytes(data: &impl Serialize) -> Bytes {
    Bytes::new(serde_json::to_vec(data).expect("plain data"))
}

impl<'a> Job<'a> {
    pub fn new(assets: &'a Assets, settings: &'a Print, place: &'a Place, view: &impl Serialize) -> Self {
        Self { assets, settings, place, view: bytes(view) }
    }

    /// Sets the template `main`, which gets `order` as `order.json`, and returns the pages with their flaws.
    pub fn attempt(&self, main: &'a str, order: &Value) -> Result<(Pages<'a>, Vec<Flaw>), Error> {
        let Print { paper, large_print, low_ink, .. } = *self.settings;
        let style = json!({
            "paper": sheets::paper_size(paper),
            "margin": sheets::margin(self.settings),
            "large_print": large_print,
            "low_ink": low_ink,
            "logo": self.assets.logo,
        });
        let data =
            [("view.json", self.view.clone()), ("style.json", bytes(&style)), ("order.json", bytes(order))];
        let world = World { assets: self.assets, main, data };
        let document =
            typst::compile::<PagedDocument>(&world).output.map_err(|errors| world.explain(&errors))?;
        let flaws = inspect::flaws(&document);
        Ok((Pages { document, world }, flaws))
    }

    /// As [`Job::attempt`], with any flaw an error.
    pub fn set(&self, main: &'a str, order: &Value) -> Result<Pages<'a>, Error> {
        let (pages, flaws) = self.attempt(main, order)?;
        self.refuse(&flaws, None).map(|()| pages)
    }

    /// Turns flaws into an error; `roomier` is a `--card` that would cure those of space.
    pub fn refuse(&self, flaws: &[Flaw], roomier: Option<&str>) -> Result<(), Error> {
        flaws.iter().map(|flaw| flaw.problem(roomier).at(self.place)).collect::<Problems>().or(Some(()))
    }
}

impl Pages<'_> {
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// The pages as PDF/UA-1.
    pub fn accessible_pdf(&self) -> Result<Vec<u8>, Error> {
        pdf::export(&self.document, true).map_err(|errors| self.world.explain(&errors))
    }

    /// Another arrangement of pages, which has no reading order and so no tags.
    pub fn plain_pdf(&self, document: &PagedDocument) -> Result<Vec<u8>, Error> {
        pdf::export(document, false).map_err(|errors| self.world.explain(&errors))
    }
}
