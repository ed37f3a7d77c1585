//! The pages of a book, and the cover that fits them.
//!
//! The players' volumes are set from the players' view alone. All that they learn of the answers is where
//! those begin and how many pages they take.

use super::back::add_lists;
use crate::error::{Error, Problem};
use crate::layout::contents::Contents;
use crate::layout::job::Job;
use crate::layout::order::{BookPart, Order};
use crate::layout::paperback::{BookPage, Wrap, check_pages, check_trim, order_form};
use crate::layout::pencil::volumes;
use crate::layout::press::{self, Press};
use crate::layout::series::{Bound, Purpose, Series};
use crate::view::{FaceView, GuideView, PlayerView};

/// What a usual book has, from which its margins are first guessed: the pages before its first chapter, and
/// for each chapter.
const USUAL_PAGES: [f64; 2] = [9.0, 1.5];
/// Large print takes about this many times as much.
const LARGE_PRINT: f64 = 4.0;

/// The label by which the cover's template marks a title on the spine.
const SPINE_TEXT: &str = "spine-text";

/// A book that is set.
pub struct Book<'a>(Bound<'a>);

impl<'a> Book<'a> {
    /// Sets a book, with `answers` at its back if it is given any.
    pub fn set(job: &'a Job, view: &PlayerView, answers: Option<&GuideView>) -> Result<Self, Error> {
        if job.settings.book_printer().is_some() {
            check_trim(job.settings).map_err(|problem| problem.at(job.place))?;
        }
        let mut page = BookPage::new(job.settings, guess_pages(job, view, answers.is_some()));
        let mut is_guess = true;
        // The margins depend on the pages, and those on the margins. A margin that is too wide is narrowed
        // only once, since the book might then be thick enough to need it.
        loop {
            let pages = set_on(page, job, view, answers)?;
            let fitting = BookPage::new(job.settings, pages.count());
            if fitting.inner == page.inner || fitting.inner < page.inner && !is_guess {
                check_binding(job, pages.count())?;
                return Ok(Self(pages));
            }
            (page, is_guess) = (fitting, false);
        }
    }

    /// The number of its pages.
    pub fn length(&self) -> usize {
        self.0.count()
    }

    /// Its pages.
    pub fn into_pdf(self) -> Result<Vec<u8>, Error> {
        self.0.into_pdf()
    }
}

/// The back, the spine and the front of a book of so many pages, on one sheet. The back shows the first puzzle.
pub fn cover_pdf(job: &Job, view: &PlayerView, pages: usize) -> Result<Vec<u8>, Error> {
    let cover = job.set(&view.excerpt([0]), &Order::Cover(Wrap::new(job.settings, pages)))?;
    if job.settings.book_printer().is_none() {
        return cover.accessible_pdf();
    }
    job.warn([order_form(job.settings, pages, cover.page_with(SPINE_TEXT).is_some())]);
    Ok(press::bare(cover.pressed(Press::COVER)?.parse()))
}

/// What a printer that is named would refuse is an error. With none, KDP's limits are worth a note, unless the width
/// of the spine shows that the book goes elsewhere.
fn check_binding(job: &Job, pages: usize) -> Result<(), Problem> {
    let settings = job.settings;
    let verdict =
        check_trim(settings).and(check_pages(settings, pages)).map_err(|problem| problem.at(job.place));
    if settings.book_printer().is_some() {
        return verdict;
    }
    job.warn(verdict.err().filter(|_| settings.spine.is_none()));
    Ok(())
}

/// The page that a book of this many puzzles most likely has.
pub(in crate::layout) fn usual_page(job: &Job, view: &PlayerView) -> BookPage {
    BookPage::new(job.settings, guess_pages(job, view, job.settings.answers.are_in_the_book()))
}

/// A wrong guess costs only the time to set the book again.
fn guess_pages(job: &Job, view: &PlayerView, has_answers: bool) -> usize {
    let [front, chapter] = USUAL_PAGES;
    let scale = if job.settings.large_print { LARGE_PRINT } else { 1.0 };
    let pages_for = |face: &FaceView| {
        let [puzzle, answer] = usual_shares(face).map(|share| share * scale);
        let puzzle = job.settings.per_page.map_or(puzzle.min(1.0), |count| 1.0 / count as f64);
        puzzle + if has_answers { answer } else { 0.0 }
    };
    let cards: f64 = view.cards().iter().map(pages_for).sum();
    (front + chapter * view.chapter_lengths().len() as f64 + cards) as usize
}

/// The share of a page that a puzzle takes, and that its hints and answer take, as measured on pages of 6 × 9 inches.
fn usual_shares(face: &FaceView) -> [f64; 2] {
    match face.cells() {
        _ if !face.is_switchboard => [0.3, 0.13],
        ..=36 => [0.17, 0.06],
        37..90 => [0.5, 0.1],
        _ => [1.0, 0.25],
    }
}

fn set_on<'a>(
    page: BookPage,
    job: &'a Job,
    view: &PlayerView,
    answers: Option<&GuideView>,
) -> Result<Bound<'a>, Error> {
    let set = |part: BookPart, cards, first_page| {
        job.set(&view.excerpt(cards), &Order::Book { page: page.from(first_page), part })
    };
    let front = |contents: &Contents| set(BookPart::Front { contents }, 0..0, 1);
    let rest = |series: &mut Series<'a>| {
        for volume in volumes(job, view) {
            let part = BookPart::Chapters { runs: &volume.runs, per_page: job.settings.per_page };
            series.add(|first_page| set(part, volume.cards.clone(), first_page))?;
        }
        if let Some(answers) = answers {
            add_lists(job, answers, page, series)?;
        }
        // Each leaf has two sides.
        if series.next_page().is_multiple_of(2) {
            series.add_filler(|first_page| set(BookPart::Notes, 0..0, first_page))?;
        }
        Ok(())
    };
    let press = job.settings.book_printer().map(Press::inside);
    Bound::set(front, rest, press.map_or(Purpose::Reading, Purpose::Press))
}
