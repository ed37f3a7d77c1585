//! Typesetting one view, under one set of print settings.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde_json::json;
use typst::foundations::Bytes;
use typst_layout::PagedDocument;

use super::assets::Assets;
use super::inspect::{self, Flaw};
use super::order::Order;
use super::sink::Note;
use super::world::World;
use super::{pdf, sheets};
use crate::error::{Error, Place, Problems, SHOWN, counted};
use crate::format::Game;
use crate::format::print::Print;
use crate::view::{Excerpt, GuideView};

/// All that it takes to set an edition's views.
pub struct Job<'a> {
    assets: Assets,
    pub settings: &'a Print,
    /// The edition, for messages.
    pub place: &'a Place,
    /// Typst's warnings. Each comes up in many documents, and is kept once.
    warnings: Mutex<BTreeSet<String>>,
    /// All that templates were given, for the tests of what players can see.
    #[cfg(test)]
    pub handed: Mutex<Vec<(&'static str, super::world::Data)>>,
}

/// Pages that passed inspection.
pub struct Pages<'a> {
    pub document: PagedDocument,
    world: World<'a>,
}

fn bytes(data: &impl Serialize) -> Bytes {
    Bytes::new(serde_json::to_vec(data).expect("plain data"))
}

impl<'a> Job<'a> {
    pub fn new(game: &'a Game, settings: &'a Print) -> Result<Self, Error> {
        Ok(Self {
            assets: Assets::load(game, settings)?,
            settings,
            place: &game.place,
            warnings: Mutex::default(),
            #[cfg(test)]
            handed: Default::default(),
        })
    }

    /// Tells of all that may have come out otherwise than the templates' author meant.
    pub fn finish(self, note: Note) {
        let warnings = self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.assets.notes.iter().chain(warnings.iter().take(SHOWN)).for_each(|text| note(text));
        if warnings.len() > SHOWN {
            note(&format!("{} from the templates", counted(warnings.len() - SHOWN, "more warning")));
        }
    }

    /// Sets a players' template, and returns the pages with their flaws.
    pub(super) fn attempt(&self, view: &Excerpt, order: &Order) -> Result<(Pages<'_>, Vec<Flaw>), Error> {
        self.compile(order.template(), bytes(view), bytes(order))
    }

    /// The answer guide. No other template is ever given a view with keys.
    pub fn guide_pdf(&self, view: &GuideView) -> Result<Vec<u8>, Error> {
        let (pages, flaws) = self.compile("guide.typ", bytes(view), bytes(&json!({})))?;
        self.refuse(&flaws, None)?;
        pages.accessible_pdf()
    }

    /// Sets the template `main` in a fresh world that holds just this view and this order.
    fn compile(
        &self,
        main: &'static str,
        view: Bytes,
        order: Bytes,
    ) -> Result<(Pages<'_>, Vec<Flaw>), Error> {
        let Print { paper, large_print, low_ink, .. } = *self.settings;
        let style = json!({
            "paper": sheets::paper_size(paper),
            "margin": sheets::margin(self.settings),
            "large_print": large_print,
            "low_ink": low_ink,
            "logo": self.assets.logo,
        });
        let data = [("view.json", view), ("style.json", bytes(&style)), ("order.json", order)];
        #[cfg(test)]
        self.handed.lock().unwrap().push((main, data.clone()));
        let world = World { assets: &self.assets, main, data };
        let compiled = typst::compile::<PagedDocument>(&world);
        let warnings = compiled.warnings.iter().map(|warning| world.warning(warning));
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).extend(warnings);
        let document = compiled.output.map_err(|errors| world.explain(&errors))?;
        let flaws = inspect::flaws(&document);
        Ok((Pages { document, world }, flaws))
    }

    /// As [`Job::attempt`], with any flaw an error.
    pub(super) fn set(&self, view: &Excerpt, order: &Order) -> Result<Pages<'_>, Error> {
        let (pages, flaws) = self.attempt(view, order)?;
        self.refuse(&flaws, None).map(|()| pages)
    }

    /// Turns flaws into an error; `roomier` is a `--card` that would cure those of space.
    pub(super) fn refuse(&self, flaws: &[Flaw], roomier: Option<&str>) -> Result<(), Error> {
        flaws.iter().map(|flaw| flaw.problem(roomier).at(self.place)).collect::<Problems>().finish(Some(()))
    }
}

impl Pages<'_> {
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// The pages as PDF/UA-1.
    pub fn accessible_pdf(&self) -> Result<Vec<u8>, Error> {
        self.tagged().map(pdf::finish)
    }

    /// The same, not yet written out, to be joined with others.
    pub fn tagged(&self) -> Result<lopdf::Document, Error> {
        pdf::export(&self.document, true).map_err(|errors| self.world.explain(&errors))
    }

    /// Another arrangement of pages, which has no reading order and so no tags.
    pub fn plain_pdf(&self, document: &PagedDocument) -> Result<Vec<u8>, Error> {
        pdf::export(document, false).map(pdf::finish).map_err(|errors| self.world.explain(&errors))
    }
}

/// Frees what Typst remembers of earlier documents.
pub fn clear_typst_cache() {
    typst::comemo::evict(0);
}
