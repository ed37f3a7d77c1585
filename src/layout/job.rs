//! Typesetting one view, under one set of print settings.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde_json::json;
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst_layout::{Page, PagedDocument};

use super::answer_order::AnswerOrder;
use super::assets::Assets;
use super::frames::labelled;
use super::inspect::{self, Flaw};
use super::order::{KitPart, Order};
use super::press::Press;
use super::sink::Note;
use super::world::World;
use super::{pdf, repeats, sheets};
use crate::art::Gallery;
use crate::draft::{Game, Product};
use crate::error::{Error, Place, Problem, Problems, SHOWN, counted};
use crate::settings::Theme;
use crate::settings::print::{OPTIONAL, Optional, Print};
use crate::settings::printers::BookPrinter;
use crate::view::Excerpt;

/// Below this, single pixels show on paper.
const LEAST_DPI: f64 = 200.0;
/// Printers of books ask for 300. A picture that was made for just that loses a little when it is cropped.
const LEAST_DPI_FOR_A_PRESS: f64 = 295.0;

/// All that it takes to set an edition's views.
pub struct Job<'a> {
    assets: Assets,
    gallery: &'a Gallery,
    pub settings: &'a Print,
    theme: Theme,
    product: Product,
    /// The edition, for messages.
    pub place: &'a Place,
    /// What should be noted. Each comes up in many documents, and is kept once, under its text.
    warnings: Mutex<BTreeMap<String, Problem>>,
    /// All that templates were given, for the tests of what players can see.
    #[cfg(test)]
    pub handed: Mutex<Vec<(&'static str, super::world::Data)>>,
}

/// Pages that passed inspection.
pub struct Pages<'a> {
    pub document: PagedDocument,
    world: World<'a>,
}

/// How the pages of one template differ from the edition's others.
#[derive(Clone, Copy)]
struct Surface {
    /// How far art must reach past the edges of a card.
    bleed: f64,
    /// Whether they keep their colour in a book that is printed in black ink.
    is_cover: bool,
    /// Whether they are worksheets or parts of those, which may have a size of their own.
    is_worksheet: bool,
}

fn bytes(data: &impl Serialize) -> Bytes {
    Bytes::new(serde_json::to_vec(data).expect("plain data"))
}

impl<'a> Job<'a> {
    pub fn new(game: &'a Game, settings: &'a Print, gallery: &'a Gallery) -> Result<Self, Error> {
        Ok(Self {
            assets: Assets::load(settings, &*game.files)?,
            gallery,
            settings,
            theme: game.about.theme(),
            product: game.about.product,
            place: &game.place,
            warnings: Mutex::default(),
            #[cfg(test)]
            handed: Default::default(),
        })
    }

    /// Whether the kit has one of its parts.
    pub fn keeps_part(&self, part: KitPart) -> bool {
        match part {
            KitPart::Rules => self.settings.keeps(Optional::Rules),
            KitPart::Board => self.settings.keeps(Optional::Board),
            KitPart::SwitchReference => self.settings.keeps(Optional::SwitchReference),
            KitPart::MoveLog => self.settings.keeps(Optional::MoveLog),
            _ => true,
        }
    }

    /// Tells of all that may have come out otherwise than the templates' author meant.
    pub fn finish(self, note: Note) {
        let warnings = self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.assets.notes.iter().chain(warnings.values().take(SHOWN)).for_each(note);
        if warnings.len() > SHOWN {
            note(&Problem::note(format!(
                "{} from the templates",
                counted(warnings.len() - SHOWN, "more warning")
            )));
        }
    }

    /// Sets a players' template, and returns the pages with their flaws.
    pub(super) fn attempt(&self, view: &Excerpt, order: &Order) -> Result<(Pages<'_>, Vec<Flaw>), Error> {
        let surface = Surface {
            bleed: order.bleed(),
            is_cover: matches!(order, Order::Cover(_)),
            is_worksheet: matches!(order, Order::Worksheets { .. }),
        };
        self.compile(order.template(), bytes(view), bytes(order), surface)
    }

    /// Sets a template that may see keys.
    pub(super) fn set_answers(&self, view: &impl Serialize, order: &AnswerOrder) -> Result<Pages<'_>, Error> {
        let surface = Surface {
            is_worksheet: matches!(order, AnswerOrder::Strips { .. }),
            bleed: order.bleed(),
            is_cover: false,
        };
        let (pages, flaws) = self.compile(order.template(), bytes(view), bytes(order), surface)?;
        self.refuse(&flaws, None).map(|()| pages)
    }

    /// The printer whose rules a book must follow.
    fn book_printer(&self) -> Option<&BookPrinter> {
        self.settings.book_printer().filter(|_| self.product.is_paperback())
    }

    /// The content of `style.json`.
    fn style(&self, Surface { bleed, is_cover, is_worksheet }: Surface) -> serde_json::Value {
        let Print { paper, large_print, low_ink, mono, .. } = *self.settings;
        let omitted = OPTIONAL.iter().filter(|(_, page)| !self.settings.keeps(*page)).map(|(name, _)| *name);
        json!({
            "theme": self.theme.name(),
            "paper": if is_worksheet { sheets::worksheet_size(self.settings) } else { sheets::paper_size(paper) },
            "margin": sheets::margin(self.settings),
            "bleed": bleed,
            "large_print": large_print,
            "paperback": self.product.is_paperback(),
            "low_ink": low_ink,
            "mono": mono || self.book_printer().is_some() && !is_cover,
            "omit": omitted.collect::<Vec<_>>(),
            "logo": self.gallery.logo(),
            "heading_font": self.gallery.fonts.heading,
            "body_font": self.gallery.fonts.body,
        })
    }

    /// Sets the template `main` in a fresh world that holds just this view and this order.
    fn compile(
        &self,
        main: &'static str,
        view: Bytes,
        order: Bytes,
        surface: Surface,
    ) -> Result<(Pages<'_>, Vec<Flaw>), Error> {
        let data = [("view.json", view), ("style.json", bytes(&self.style(surface))), ("order.json", order)];
        #[cfg(test)]
        self.handed.lock().unwrap().push((main, data.clone()));
        let world = World { assets: &self.assets, gallery: self.gallery, main, data };
        let compiled = typst::compile::<PagedDocument>(&world);
        self.warn(compiled.warnings.iter().map(|warning| world.warning(warning)));
        let document = repeats::filled(compiled.output.map_err(|errors| world.explain(&errors))?);
        let flaws = self.inspect(&document, surface.bleed);
        self.check_pictures(&document)?;
        Ok((Pages { document, world }, flaws))
    }

    /// Notes what is doubtful in a document, and returns what is wrong.
    fn inspect(&self, document: &PagedDocument, bleed: f64) -> Vec<Flaw> {
        let mut flaws = inspect::flaws(document);
        // Someone's own template may lay text over text on purpose.
        if self.assets.has_own_templates() {
            let overlaps = flaws.extract_if(.., |flaw| flaw.is_overlap());
            self.warn(overlaps.map(|flaw| flaw.problem(self.product, None).at(self.place)));
        }
        if bleed > 0.0 && inspect::stops_at_the_trim(document, bleed) {
            let fix = "let it run on by the `bleed` of style.json, or a cut that is off shows white";
            self.warn([Problem::new(
                "a card's colour or art ends at its edge, and leaves the bleed white",
                fix,
            )]);
        }
        flaws
    }

    /// A coarse picture is worth a note, and is an error where a printer is named that asks for finer ones.
    fn check_pictures(&self, document: &PagedDocument) -> Result<(), Error> {
        let printer = self.book_printer();
        let least_dpi = if printer.is_some() { LEAST_DPI_FOR_A_PRESS } else { LEAST_DPI };
        let problems = inspect::coarse_images(document, least_dpi).into_iter().map(|(content, dpi)| {
            let origin = self.gallery.origin_of(&content).unwrap_or("an image".as_ref()).display();
            let harm = printer
                .map_or("will look blurred".into(), |printer| format!("{} asks for 300", printer.name));
            let fix = "use one with 300 pixels to the inch, or an SVG file";
            Problem::new(format!("{origin} prints at {dpi} dpi, and {harm}"), fix)
        });
        if printer.is_some() {
            return problems.collect::<Problems>().finish(Some(()));
        }
        self.warn(problems);
        Ok(())
    }

    pub fn warn(&self, warnings: impl IntoIterator<Item = Problem>) {
        let by_text = warnings.into_iter().map(|warning| (warning.to_string(), warning));
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).extend(by_text);
    }

    /// As [`Job::attempt`], with any flaw an error.
    pub(super) fn set(&self, view: &Excerpt, order: &Order) -> Result<Pages<'_>, Error> {
        let (pages, flaws) = self.attempt(view, order)?;
        self.refuse(&flaws, None).map(|()| pages)
    }

    /// Turns flaws into an error; `roomier` is a `--card` that would cure those of space.
    pub(super) fn refuse(&self, flaws: &[Flaw], roomier: Option<&str>) -> Result<(), Error> {
        flaws
            .iter()
            .map(|flaw| flaw.problem(self.product, roomier).at(self.place))
            .collect::<Problems>()
            .finish(Some(()))
    }
}

impl Pages<'_> {
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// The first page on which a template has labelled a box so.
    pub(super) fn page_with(&self, label: &str) -> Option<&Page> {
        self.document.pages().iter().find(|page| has_label(&page.frame, label))
    }

    /// The pages as PDF/UA-1.
    pub fn accessible_pdf(&self) -> Result<Vec<u8>, Error> {
        Ok(pdf::finish(self.tagged()?.parse()))
    }

    /// The same, not yet written out, to be joined with others.
    pub(super) fn tagged(&self) -> Result<pdf::Exported, Error> {
        pdf::export(&self.document, true).map_err(|errors| self.world.explain(&errors))
    }

    /// The pages for a press, not yet written out.
    pub(super) fn pressed(&self, press: Press) -> Result<pdf::Exported, Error> {
        pdf::export(&press.prepare(&self.document), false).map_err(|errors| self.world.explain(&errors))
    }

    /// Another arrangement of pages, which has no reading order and so no tags.
    pub fn plain_pdf(&self, document: &PagedDocument) -> Result<Vec<u8>, Error> {
        let exported = pdf::export(document, false).map_err(|errors| self.world.explain(&errors))?;
        Ok(pdf::finish(exported.parse()))
    }
}

fn has_label(frame: &Frame, wanted: &str) -> bool {
    frame.items().any(|(_, item)| {
        labelled(item, wanted).is_some()
            || matches!(item, FrameItem::Group(group) if has_label(&group.frame, wanted))
    })
}

/// Frees what Typst remembers of earlier documents.
pub fn clear_typst_cache() {
    typst::comemo::evict(0);
}

/// Frees what Typst has not needed for the last few changes of an edition. Undoing one is then still quick.
pub fn age_typst_cache() {
    const CHANGES_KEPT: usize = 5;
    typst::comemo::evict(CHANGES_KEPT);
}
