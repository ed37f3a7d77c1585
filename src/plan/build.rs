//! Every file of a build.

use super::book::Paperback;
use super::booklet::PocketBooklet;
use super::cards::CardKit;
use super::chart::print_chart;
use super::form::{ERRATA_GUIDE, Form, Offer};
use super::hiding::check_play_page;
use super::job::with_job;
use super::worksheet::Worksheets;
use crate::draft::Product;
use crate::error::{Error, Problem, gather, quoted};
use crate::layout::deck::PRINTER_FOLDER;
use crate::layout::{Job, Note, Sink, images};
use crate::limits;
use crate::publish::{PrintedCard, Publication};
use crate::settings::print::{Extra, Part, Print};
use crate::view::{GuideView, Printing};
use crate::web;

/// The PDFs that are kept from the players.
const HOSTS_PARTS: [Part; 2] = [Part::AnswerGuide, Part::HostChart];
/// The page to play on.
pub const PLAY_PAGE: &str = "play.html";

pub(super) fn form_of(publication: &Publication) -> &'static dyn Form {
    match publication.about().product {
        Product::Cards => &CardKit,
        Product::Booklet => &PocketBooklet,
        Product::Worksheet => &Worksheets,
        Product::Book => &Paperback,
    }
}

/// Makes every file that the settings ask for.
pub fn print_edition(
    publication: &Publication,
    settings: &Print,
    note: Note,
    sink: Sink,
) -> Result<(), Error> {
    with_job(publication, settings, note, |job, printing| edition_files(job, printing, sink))
}

/// Whether a file of a build or of errata holds answers, and is kept from the players.
pub fn is_for_the_host(publication: &Publication, name: &str) -> bool {
    if name.starts_with("images/") {
        return publication.about().product.is_for_pencil() && images::shows_an_answer(name);
    }
    // A printer's files are one order, which has the answers in it.
    name.starts_with(PRINTER_FOLDER)
        || name == ERRATA_GUIDE
        || HOSTS_PARTS.iter().any(|part| part.file_name() == name)
}

/// A note for each setting that this edition's product has no use for.
pub fn unused_settings(publication: &Publication) -> Vec<String> {
    let unused = form_of(publication).unused_flags(publication.settings()).into_iter();
    unused.map(|(flag, purpose)| format!("{flag} changes nothing here: it is for {purpose}")).collect()
}

pub(super) fn edition_files(job: &Job, printing: &Printing, sink: Sink) -> Result<(), Error> {
    let publication = printing.publication;
    let cards = selection(publication, job.settings)?;
    let parts = wanted_parts(publication, job)?;
    let (for_the_host, for_players): (Vec<_>, Vec<_>) =
        parts.iter().partition(|part| HOSTS_PARTS.contains(part));
    let (players, host) = rayon::join(
        || form_of(publication).print(job, printing, &cards, &for_players, sink),
        || print_for_the_host(job, printing, &for_the_host, sink),
    );
    players.and(host)?;
    if job.settings.wants(Extra::Html) {
        match check_play_page(publication, job.settings) {
            Ok(()) => sink(PLAY_PAGE, page_to_play(job, printing)?.into())?,
            Err(note) => job.warn([note.at(job.place)]),
        }
    }
    Ok(())
}

pub(super) fn page_to_play(job: &Job, printing: &Printing) -> Result<String, Problem> {
    check_play_page(printing.publication, job.settings)?;
    web::page(printing, !job.settings.no_hints, |note| job.warn([Problem::note(note)]))
}

fn print_for_the_host(job: &Job, printing: &Printing, parts: &[Part], sink: Sink) -> Result<(), Error> {
    if parts.contains(&Part::AnswerGuide) {
        sink(
            &Part::AnswerGuide.file_name(),
            form_of(printing.publication).guide(job, &GuideView::new(printing))?,
        )?;
    }
    if parts.contains(&Part::HostChart) {
        print_chart(job, printing, sink)?;
    }
    Ok(())
}

/// The cards that `--only` names, or all.
fn selection<'a>(publication: &'a Publication, settings: &Print) -> Result<Vec<&'a PrintedCard>, Error> {
    let unknown = |id: &str| {
        Problem::new(format!("--only names {}, which is no card", quoted(id)), "check the id")
            .at(publication.place())
    };
    gather(settings.only.iter().map(|id| Ok(publication.card(id).ok_or_else(|| unknown(id))?)))?;
    let wanted = |card: &&PrintedCard| settings.only.is_empty() || settings.only.contains(&card.face.id);
    let cards: Vec<_> = publication.cards().iter().filter(wanted).collect();
    limits::check_printed(cards.len()).map_err(|problem| problem.at(publication.place()))?;
    Ok(cards)
}

/// All PDFs that an edition can have, besides a reprint.
pub(super) fn offers(publication: &Publication, job: &Job) -> Vec<Offer> {
    let mut offers = form_of(publication).offers(job);
    offers.push(Offer::when(job.settings.wants(Extra::HostChart), Part::HostChart));
    if !publication.about().product.is_for_pencil() {
        offers.push(Offer::when(job.settings.wants(Extra::Calibration), Part::Calibration));
    }
    offers
}

/// The PDFs to make, besides a reprint.
fn wanted_parts(publication: &Publication, job: &Job) -> Result<Vec<Part>, Problem> {
    let settings = job.settings;
    let mut offers = offers(publication, job);
    if !settings.only.is_empty() {
        if settings.part.is_some() {
            return Err(Problem::new("--only and --part each choose what to print", "give one of them"));
        }
        offers.retain(|offer| offer.part == Part::Calibration);
    }
    let Some(part) = settings.part else {
        return Ok(offers.iter().filter(|offer| offer.is_wanted).map(|offer| offer.part).collect());
    };
    if offers.iter().any(|offer| offer.part == part) {
        return Ok(vec![part]);
    }
    let names: Vec<_> = offers.iter().map(|offer| offer.part.name()).collect();
    let cause = format!("this edition has no part `{}`", part.name());
    Err(Problem::new(cause, format!("its parts are {}", names.join(", "))).at(publication.place()))
}
