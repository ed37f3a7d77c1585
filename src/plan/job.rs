//! What all documents of an edition begin with: the checks, the notes and the art.

use std::collections::BTreeSet;

use super::art::load_gallery;
use super::hiding::check_secrets;
use crate::draft::About;
use crate::error::{Error, Problem, Remedy, and_list, quoted};
use crate::layout::{Job, Note};
use crate::limits;
use crate::publish::Publication;
use crate::puzzle::{MOST_DRAWN_LINKS, group_by_board};
use crate::settings::print::Print;
use crate::settings::words;
use crate::view::Printing;

/// Reads the art, has something set with it, and passes on the notes of all that.
pub(super) fn with_job<T>(
    publication: &Publication,
    settings: &Print,
    note: Note,
    set: impl FnOnce(&Job, &Printing) -> Result<T, Error>,
) -> Result<T, Error> {
    check_links(publication)?;
    check_states(publication, settings).map_err(|problem| problem.at(publication.place()))?;
    check_secrets(publication, settings).map_err(|problem| problem.at(publication.place()))?;
    let others = [note_on_own_texts(publication), note_on_teachers_pages(publication.about())];
    for problem in notes_on_words(publication.about()).into_iter().chain(others.into_iter().flatten()) {
        note(&problem.at(publication.place()));
    }
    let gallery = load_gallery(publication, settings)?;
    let job = Job::new(publication.game(), settings, &gallery)?;
    let result = set(&job, &Printing::new(publication, settings, &gallery));
    job.finish(note);
    result
}

/// Refuses a board whose links could not all be seen.
fn check_links(publication: &Publication) -> Result<(), Problem> {
    for (board, _) in group_by_board(publication.cards().iter().map(|card| (&card.face.base.board, ()))) {
        let links = board.geometry().graph().map_or(0, |graph| graph.links().count());
        let fix = "list its switches in place of its links";
        limits::check(links, MOST_DRAWN_LINKS, "links on a board to print", fix)
            .map_err(|problem| problem.at(publication.place()))?;
    }
    Ok(())
}

/// Refuses the forms that have just two sides to a lamp.
fn check_states(publication: &Publication, settings: &Print) -> Result<(), Problem> {
    for card in publication.cards().iter().filter(|card| card.face.board.has_more_states()) {
        let has = || format!("the lamps of {} have {} states", card.id(), card.face.board.states());
        if card.face.board.is_switchboard() {
            let cause = format!("{}, but the printed rules of a switchboard count odd and even", has());
            return Err(Problem::new(cause, "give it two states, or put a switch on each lamp"));
        }
        if settings.card_printer().is_some() && publication.about().product.is_card_game() {
            let cause = format!("{}, but a printer's deck has a card with two sides for each lamp", has());
            return Err(Problem::new(cause, "print the kit at home, which has numbered markers"));
        }
    }
    Ok(())
}

/// Where the author could expect other words than the pages have.
fn notes_on_words(about: &About) -> Vec<Problem> {
    let mut notes = Vec::new();
    let retired = Vec::from_iter(about.words.retired().into_iter().map(quoted));
    if !retired.is_empty() {
        let cause = format!("no page prints {} any more", and_list(&retired));
        notes.push(Problem::new(cause, "you can delete that from your words"));
    }
    if about.words.0.is_empty() && words::file(about.language()).is_none() {
        let cause = format!(
            "no words are built in for the language `{}`, so the pages are in English",
            about.language()
        );
        notes.push(Problem::new(cause, Remedy::Translate));
    }
    notes
}

/// Where the built-in words are translated, and some of the author's are not.
fn note_on_own_texts(publication: &Publication) -> Option<Problem> {
    let about = publication.about();
    let faces = publication.cards().iter().map(|card| &card.face);
    let of_cards =
        faces.flat_map(|face| [&face.title, &face.section, &face.text]).filter_map(Option::as_deref);
    let missing = about.untranslated(of_cards);
    let (first, count) = (quoted(missing.first()?), BTreeSet::from_iter(&missing).len());
    let code = about.language();
    let cause = match count {
        1 => format!(
            "the edition's own text {first} has no translation into `{code}`, and is printed as it is"
        ),
        _ => format!(
            "{count} of the edition's own texts, such as {first}, have no translation into `{code}`, and are printed as they are"
        ),
    };
    Some(Problem::new(cause, format!("add them to the edition under [translations.{code}]")))
}

fn note_on_teachers_pages(about: &About) -> Option<Problem> {
    let page = about.pages.iter().find(|page| page.in_key && !about.product.is_handout())?;
    Some(Problem::note(format!(
        "the page {} is for the key of a worksheet, and is not printed",
        quoted(&page.title)
    )))
}
