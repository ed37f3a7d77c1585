//! Fills the places of each set. A set is dealt knowing only the sets before it, so ordering one more changes
//! none of them.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::finder::{Finder, LogicCard, Offers, Vacancy};
use super::keys::Presses;
use super::ledger::Ledger;
use super::places::{self, DeckPlace};
use super::shortage;
use crate::error::Error;
use crate::generate::deck::Deck;
use crate::generate::pick::{Candidate, Freshness};
use crate::generate::request::Request;
use crate::puzzle::Board;
use crate::puzzle::symmetry::{Likeness, likeness};
use crate::solve::{Solution, Solvers};
use crate::verify::leaks::Exposure;

/// This many places are searched side by side, before any of them is filled. It is fixed, so that the cards
/// do not depend on the number of cores.
const BATCH: usize = 32;
/// A deck gets as much searching as one with this many lamps on its cards would, so that a short one has
/// better chains and still takes about a second at most.
const CARE_TO_SHARE: usize = 4_000;
/// Past this many times the usual search, a chain hardly improves.
const MOST_CARE: usize = 10;
/// The practice card has this PAR where it can. That is short to show, and still needs each kind of step.
const PRACTICE_PAR: usize = 3;

/// Makes one deck, or with `sets` that many with the same boards, grades, hard steps and PARs.
pub(in crate::generate) fn deal(
    solvers: &Solvers,
    request: &Request,
    sets: Option<usize>,
) -> Result<Vec<Deck>, Error> {
    let places = places::ladder(request);
    places::check(request, &places)?;
    let ledger = |board| (board, Ledger::new(board, &request.avoid, &request.shown));
    let ledgers = request.boards.iter().map(ledger).collect();
    let lamps: usize = places.iter().map(|place| request.boards[place.board].lamps()).sum();
    // All sets get the same care, and how many there will be must not change the first.
    let care = if sets.is_some() { 1 } else { (CARE_TO_SHARE / lamps).clamp(1, MOST_CARE) };
    let mut dealer = Dealer { solvers, request, ledgers, care };
    let practice = request.practice.then(|| dealer.practice(places[0])).transpose()?;
    let first = dealer.first_set(&places)?;
    let mut decks = vec![deck(practice.as_ref(), &first)];
    for set in 1..sets.unwrap_or(1) {
        let cards = dealer.set_like(&first, set)?;
        decks.push(deck(practice.as_ref(), &cards));
    }
    Ok(decks)
}

struct Dealer<'a> {
    solvers: &'a Solvers,
    request: &'a Request,
    ledgers: FxHashMap<&'a Arc<Board>, Ledger>,
    care: usize,
}

impl Dealer<'_> {
    /// The easiest card of the first board. All sets share it, and its presses solve none of their cards.
    fn practice(&mut self, first: DeckPlace) -> Result<LogicCard, Error> {
        let request = self.request;
        let place = DeckPlace { index: request.cards(), presses: Presses::Exactly(PRACTICE_PAR), ..first };
        let short = Vacancy { place, set: 0, most_hard: usize::MAX, models: &[] };
        let any = Vacancy { place: DeckPlace { presses: first.presses, ..place }, ..short };
        let finder = self.finder(&short);
        let found =
            [&short, &any].into_iter().find_map(|vacancy| finder.find(vacancy, finder.offers(vacancy, 0)));
        let card = found.ok_or_else(|| self.shortage(&any, 0, 1))?;
        for ledger in self.ledgers.values_mut() {
            ledger.bar(&card.posed);
            ledger.shown.push(Exposure::steps(&card.posed.board, &card.key));
        }
        Ok(card)
    }

    /// A board may give fewer hard steps than were asked for. So the boards are dealt from the last to the
    /// first, and none gets more than the next one begins with.
    fn first_set(&mut self, places: &[DeckPlace]) -> Result<Vec<LogicCard>, Error> {
        let mut runs: Vec<Vec<LogicCard>> = Vec::new();
        for run in places.chunk_by(DeckPlace::is_beside).rev() {
            let next =
                runs.last().map(|next| next[0].effort).filter(|next| next.grade == run[0].effort.grade);
            let most_hard = next.map_or(usize::MAX, |next| next.hard);
            let mut vacancies = Vec::new();
            for place in run.iter().rev() {
                let effort = next.map_or(place.effort, |next| place.effort.min(next));
                vacancies.push(Vacancy {
                    place: DeckPlace { effort, ..*place },
                    set: 0,
                    most_hard,
                    models: &[],
                });
            }
            let mut cards = self.fill(&vacancies)?;
            cards.reverse();
            cards.sort_by_key(|card| {
                (card.effort, if self.request.pars.is_empty() { card.key.len() } else { 0 })
            });
            runs.push(cards);
        }
        Ok(runs.into_iter().rev().flatten().collect())
    }

    /// A later set, which matches the first card for card.
    fn set_like(&mut self, first: &[LogicCard], set: usize) -> Result<Vec<LogicCard>, Error> {
        let mut vacancies = Vec::new();
        for models in first.chunk_by(|a, b| (a.board, a.effort) == (b.board, b.effort)) {
            for LogicCard { board, effort, key, .. } in models {
                let presses = Presses::Exactly(key.len());
                let place = DeckPlace { index: vacancies.len(), board: *board, effort: *effort, presses };
                vacancies.push(Vacancy { place, set, most_hard: effort.hard, models });
            }
        }
        self.fill(&vacancies)
    }

    fn fill(&mut self, vacancies: &[Vacancy]) -> Result<Vec<LogicCard>, Error> {
        let mut cards: Vec<LogicCard> = Vec::new();
        // The first place goes alone, so that an order that can't be met at all is refused the sooner.
        let (first, rest) = vacancies.split_at(1);
        for batch in [first].into_iter().chain(rest.chunks(BATCH)) {
            let offers: Vec<Offers> =
                batch.par_iter().map(|vacancy| self.finder(vacancy).offers(vacancy, 0)).collect();
            for (vacancy, offers) in batch.iter().zip(offers) {
                let Some(card) = self.finder(vacancy).find(vacancy, offers) else {
                    return Err(self.shortage(vacancy, cards.len(), vacancies.len()));
                };
                let ledger = self.ledgers.get_mut(&self.request.boards[card.board]);
                ledger.expect("each board has one").enter(&card.posed, vacancy.set);
                cards.push(card);
            }
        }
        Ok(cards)
    }

    fn finder(&self, vacancy: &Vacancy) -> Finder<'_> {
        let base = &self.request.boards[vacancy.place.board];
        Finder {
            solvers: self.solvers,
            request: self.request,
            base,
            ledger: &self.ledgers[base],
            care: self.care,
        }
    }

    fn shortage(&self, vacancy: &Vacancy, found: usize, need: usize) -> Error {
        let problem = shortage::explain(&self.finder(vacancy), vacancy, found, need);
        self.request.blame(Error::refusal([problem]), &self.request.boards[vacancy.place.board])
    }
}

fn deck(practice: Option<&LogicCard>, cards: &[LogicCard]) -> Deck {
    let likenesses: Vec<Likeness> =
        cards.par_iter().map(|card| likeness(&card.posed.board, &card.posed.puzzle)).collect();
    let mut seen = FxHashSet::default();
    let mut scored = Vec::new();
    for (card, likeness) in cards.iter().zip(likenesses) {
        let is_new = seen.insert((card.board, likeness.clone()));
        let freshness = if is_new { Freshness::New } else { Freshness::Shifted };
        scored.push((card.board, Candidate { freshness, ..candidate(card, likeness) }));
    }
    let practice = practice.map(|card| candidate(card, likeness(&card.posed.board, &card.posed.puzzle)));
    Deck { practice, scored, ..Deck::default() }
}

/// Hard steps order these cards, so they need no estimate of difficulty.
fn candidate(card: &LogicCard, likeness: Likeness) -> Candidate {
    let solution = Solution { key: card.key.clone(), count: Some(1) };
    Candidate { posed: card.posed.clone(), solution, likeness, score: 0, freshness: Freshness::New }
}
