//! The product `book`: a paperback of pencil puzzles, and its cover.

use super::form::{Form, Offer, UnusedFlag};
use super::unused_flags;
use super::worksheet::print_pencil_extras;
use crate::error::Error;
use crate::layout::book::{Book, answers_pdf, cover_pdf};
use crate::layout::{Job, KitPart, Sink, glimpse, pencil};
use crate::publish::PrintedCard;
use crate::settings::print::{Answers, Part, Print};
use crate::view::{GuideView, PlayerView, Printing};

pub(super) struct Paperback;

impl Form for Paperback {
    fn offers(&self, job: &Job) -> Vec<Offer> {
        let guide = Offer::when(job.settings.answers == Answers::Separate, Part::AnswerGuide);
        vec![Offer::always(Part::Book), Offer::always(Part::Cover), guide]
    }

    fn unused_flags(&self, settings: &Print) -> Vec<UnusedFlag> {
        [
            unused_flags::for_scissors(settings),
            unused_flags::for_sheets(settings),
            unused_flags::for_worksheets(settings),
        ]
        .concat()
    }

    fn glimpse(&self, job: &Job, printing: &Printing, card: usize) -> Result<String, Error> {
        let view = PlayerView::of_all(printing);
        glimpse::book_page(job, &view, card)
    }

    fn print(
        &self,
        job: &Job,
        printing: &Printing,
        cards: &[&PrintedCard],
        parts: &[Part],
        sink: Sink,
    ) -> Result<(), Error> {
        let view = PlayerView::new(printing, cards);
        let (book, extras) = rayon::join(
            || print_book(job, printing, &view, parts, sink),
            || print_pencil_extras(job, printing, cards, &view, sink),
        );
        book.and(extras)
    }

    fn guide(&self, job: &Job, view: &GuideView) -> Result<Vec<u8>, Error> {
        // A few corrections share one sheet, where a book's lists would each begin a page.
        if view.is_errata() { pencil::key_pdf(job, view) } else { answers_pdf(job, view) }
    }

    fn errata(&self, job: &Job, view: PlayerView, _: &[KitPart]) -> Result<Vec<u8>, Error> {
        pencil::loose_pdf(job, &view)
    }
}

/// The cover must fit the pages, so those are set for either.
fn print_book(
    job: &Job,
    printing: &Printing,
    view: &PlayerView,
    parts: &[Part],
    sink: Sink,
) -> Result<(), Error> {
    if !parts.contains(&Part::Book) && !parts.contains(&Part::Cover) {
        return Ok(());
    }
    let answers = job.settings.answers.are_in_the_book().then(|| GuideView::new(printing));
    let book = Book::set(job, view, answers.as_ref())?;
    let length = book.length();
    let (cover, pages) = rayon::join(
        || parts.contains(&Part::Cover).then(|| cover_pdf(job, view, length)),
        || parts.contains(&Part::Book).then(|| book.into_pdf()),
    );
    for (part, pdf) in [(Part::Cover, cover), (Part::Book, pages)] {
        if let Some(pdf) = pdf {
            sink(&part.file_name(), pdf?)?;
        }
    }
    Ok(())
}
