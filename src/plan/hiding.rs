//! What an edition keeps from its players, held against what its product would print.

use crate::error::{Problem, Remedy};
use crate::publish::Publication;
use crate::settings::print::{Answers, Print};

/// Refuses an edition whose pages would tell what they are meant to hide, or would be untrue without it.
pub(super) fn check_secrets(publication: &Publication, settings: &Print) -> Result<(), Problem> {
    let product = publication.about().product;
    if let Some(card) = publication.first_impossible().filter(|_| !product.is_handout()) {
        let cause = format!("{} has no solution, and only a worksheet can hold such a puzzle", card.id());
        return Err(Problem::new(cause, Remedy::Worksheet).or("take that puzzle out"));
    }
    if publication.hides_pars(settings) {
        check_without_pars(publication)?;
    }
    if settings.answers == Answers::Next
        && product.is_handout()
        && let Some(cards) = publication.repeat_of_an_earlier_set()
    {
        let [later, first] =
            cards.map(|card| format!("{} of set {}", card.id(), card.set.as_deref().unwrap_or_default()));
        let cause = format!("{later} repeats {first}, whose answer would be in print by then");
        return Err(Problem::new(cause, "give it another puzzle"));
    }
    Ok(())
}

fn check_without_pars(publication: &Publication) -> Result<(), Problem> {
    let product = publication.about().product;
    if !product.is_for_pencil() {
        let cause = format!("the rules of {} rest on PAR, so it can't be left out", product.noun());
        return Err(Problem::new(cause, Remedy::KeepPars).or(Remedy::Worksheet));
    }
    if publication.cards().iter().any(|card| card.face.letters.is_some()) {
        let cause = "the PARs are hidden, but a riddle has a box for each press, which would tell them";
        let without_riddle = Problem::new(cause, "do without the riddle and its letters");
        return Err(if publication.first_impossible().is_some() {
            without_riddle
        } else {
            without_riddle.or(Remedy::KeepPars)
        });
    }
    Ok(())
}

/// Refuses the page to play on where PARs are hidden, since it counts each press against those.
pub(super) fn check_play_page(publication: &Publication, settings: &Print) -> Result<(), Problem> {
    if publication.hides_pars(settings) {
        return Err(Problem::note(
            "there is no page to play on, since it would show the PARs that the paper hides",
        ));
    }
    Ok(())
}
