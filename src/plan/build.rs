//! Every file of a build.

use super::booklet::PocketBooklet;
use super::cards::CardKit;
use super::drawable::check_drawable;
use super::form::{Form, Offer};
use crate::error::{Error, Problem, gather, quoted};
use crate::format::print::{Extra, PARTS, Part, Print};
use crate::format::{Layout, limits};
use crate::layout::cut::{CUT_LINES, cut_files};
use crate::layout::{Job, Kit, Note, Section, Sink, images};
use crate::verify::{Card, Edition};
use crate::view::{GuideView, PlayerView};
use crate::web;

const REPRINT: &str = "reprint.pdf";
const PLAY_PAGE: &str = "play.html";

fn form_of(edition: &Edition) -> &'static dyn Form {
    match edition.about().layout {
        Layout::Cards => &CardKit,
        Layout::Booklet => &PocketBooklet,
    }
}

/// Makes every file that the settings ask for.
pub fn print_edition(edition: &Edition, settings: &Print, note: Note, sink: Sink) -> Result<(), Error> {
    check_drawable(edition)?;
    let job = Job::new(edition.game(), settings)?;
    let printed = edition_files(&job, edition, sink);
    job.finish(note);
    printed
}

/// A note for each setting that this edition's layout has no use for.
pub fn idle_settings(edition: &Edition, settings: &Print) -> Vec<String> {
    let idle = form_of(edition).idle_flags(settings).into_iter();
    idle.map(|(flag, purpose)| format!("{flag} changes nothing here: it is for {purpose}")).collect()
}

/// The names of all documents that a change of cards outdates. The calibration sheet is about the printer.
pub fn documents_of_cards() -> Vec<String> {
    let parts = PARTS.into_iter().filter(|(_, part)| *part != Part::Calibration);
    parts.map(|(_, part)| part.file_name()).chain([REPRINT, CUT_LINES, PLAY_PAGE].map(String::from)).collect()
}

pub(super) fn edition_files(job: &Job, edition: &Edition, sink: Sink) -> Result<(), Error> {
    let cards = selection(edition, job.settings)?;
    let parts = wanted_parts(edition, job.settings)?;
    let (players, guide) = rayon::join(
        || {
            print_for_players(
                &Kit::new(job, PlayerView::new(edition, &cards))?,
                form_of(edition),
                &parts,
                sink,
            )
        },
        || print_guide(job, edition, &parts, sink),
    );
    players.and(guide)?;
    if job.settings.wants(Extra::Html) {
        sink(PLAY_PAGE, web::page(edition, !job.settings.no_hints).into())?;
    }
    Ok(())
}

fn print_guide(job: &Job, edition: &Edition, parts: &[Part], sink: Sink) -> Result<(), Error> {
    if !parts.contains(&Part::AnswerGuide) {
        return Ok(());
    }
    sink(&Part::AnswerGuide.file_name(), job.guide_pdf(&GuideView::new(edition))?)
}

fn print_for_players(kit: &Kit, form: &dyn Form, parts: &[Part], sink: Sink) -> Result<(), Error> {
    let settings = kit.job.settings;
    let own: Vec<_> =
        parts.iter().copied().filter(|part| ![Part::AnswerGuide, Part::Calibration].contains(part)).collect();
    form.print(kit, &own, sink)?;
    if !settings.only.is_empty() {
        sink(REPRINT, kit.pdf(&[Section::Cards])?)?;
    }
    if parts.contains(&Part::Calibration) {
        sink(&Part::Calibration.file_name(), kit.pdf(&[Section::Calibration])?)?;
    }
    if let Some(kind) = settings.images {
        images::card_images(kit, kind, sink)?;
    }
    if settings.wants(Extra::Tts) {
        images::deck_sheets(kit, sink)?;
    }
    if settings.wants(Extra::CutFiles) {
        cut_files(kit, sink)?;
    }
    Ok(())
}

/// The cards that `--only` names, or all.
fn selection<'a>(edition: &'a Edition, settings: &Print) -> Result<Vec<&'a Card>, Error> {
    let unknown = |id: &str| {
        Problem::new(format!("--only names {}, which is no card", quoted(id)), "check the id")
            .at(edition.place())
    };
    gather(settings.only.iter().map(|id| Ok(edition.card(id).ok_or_else(|| unknown(id))?)))?;
    let wanted = |card: &&Card| settings.only.is_empty() || settings.only.contains(&card.face.id);
    let cards: Vec<_> = edition.cards().iter().filter(wanted).collect();
    limits::check_printed(cards.len()).map_err(|problem| problem.at(edition.place()))?;
    Ok(cards)
}

/// The PDFs to make, besides a reprint.
fn wanted_parts(edition: &Edition, settings: &Print) -> Result<Vec<Part>, Problem> {
    let mut offers = Vec::new();
    if settings.only.is_empty() {
        offers = form_of(edition).offers(settings);
        offers.push(Offer::always(Part::AnswerGuide));
    } else if settings.part.is_some() {
        return Err(Problem::new("--only and --part each choose what to print", "give one of them"));
    }
    offers.push(Offer::when(settings.wants(Extra::Calibration), Part::Calibration));
    let Some(part) = settings.part else {
        return Ok(offers.iter().filter(|offer| offer.is_wanted).map(|offer| offer.part).collect());
    };
    if offers.iter().any(|offer| offer.part == part) {
        return Ok(vec![part]);
    }
    let names: Vec<_> = offers.iter().map(|offer| offer.part.name()).collect();
    let cause = format!("this edition has no part `{}`", part.name());
    Err(Problem::new(cause, format!("its parts are {}", names.join(", "))).at(edition.place()))
}
