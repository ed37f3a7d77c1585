//! A request to decks of cards.

use std::collections::BTreeMap;

use super::deck::Deck;
use super::pick::{Candidate, Picker};
use super::request::Request;
use super::sets;
use crate::error::Error;
use crate::solve::Solver;

/// Makes one deck, or with `sets` that many of close difficulty.
pub fn generate(solver: &Solver, request: &Request, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    let mut needs = BTreeMap::<usize, usize>::new();
    request.pars.iter().for_each(|&par| *needs.entry(par).or_default() += 1);
    let mut picker = Picker::new(solver, request);
    picker.check_supply(&needs)?;
    let practice = request.practice.then(|| picker.practice(&needs)).transpose()?;
    let hands = match sets {
        Some(sets) => sets::deal(&mut picker, &needs, sets)?,
        None => vec![
            needs
                .iter()
                .map(|(&par, &need)| picker.exactly(par, need, need))
                .collect::<Result<Vec<_>, _>>()?
                .concat(),
        ],
    };
    let deck = |mut hand: Vec<Candidate>| {
        // Each PAR's cards go into that PAR's places on the ladder, the gentlest first.
        hand.sort_by_key(|card| (card.par(), card.score));
        let mut places: Vec<_> = (0..hand.len()).collect();
        places.sort_by_key(|&place| request.pars[place]);
        let mut placed: Vec<_> = places.into_iter().zip(hand).collect();
        placed.sort_by_key(|(place, _)| *place);
        Deck { practice: practice.clone(), scored: placed.into_iter().map(|(_, card)| card).collect() }
    };
    Ok(hands.into_iter().map(deck).collect())
}
