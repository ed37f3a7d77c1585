//! Less than a whole build, for someone who is waiting at a screen.

use super::build::{form_of, offers, page_to_play};
use super::form::Offer;
use super::job::with_job;
use crate::error::Error;
use crate::layout::Note;
use crate::verify::Edition;
use crate::view::PlayerView;

/// The PDFs that an edition can have.
pub fn offered_parts(edition: &Edition) -> Result<Vec<Offer>, Error> {
    with_job(edition, edition.settings(), &|_| {}, |job, _| Ok(offers(edition, job)))
}

/// The text of the page to play on.
pub fn play_page(edition: &Edition, note: Note) -> Result<String, Error> {
    with_job(edition, edition.settings(), note, |job, printing| Ok(page_to_play(job, printing)?))
}

/// The players' page that has the card at a position, as SVG.
pub fn glimpse(edition: &Edition, card: usize, note: Note) -> Result<String, Error> {
    with_job(edition, edition.settings(), note, |job, printing| {
        form_of(edition).glimpse(job, PlayerView::new(printing, &Vec::from_iter(edition.cards())), card)
    })
}
