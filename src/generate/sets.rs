//! Class sets: the same PAR ladder, close difficulty, and keys that repeat as little as they can.
//!
//! Each set is dealt knowing only the sets before it, so ordering one more changes none of them.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::deck::Deck;
use super::pick::{Candidate, Freshness, Picker};
use crate::error::Error;
use crate::puzzle::symmetry::Likeness;
use crate::puzzle::{Originals, StandardPicture};

/// Each set adds this many candidates per card to choose from.
const CHOICE: usize = 4;
/// The first set draws this many more, from which each PAR's usual score is taken.
const SAMPLE: usize = 60;

#[derive(Default)]
struct Pool {
    offers: Vec<Offer>,
    /// The position of each picture among the `puzzles`.
    positions: FxHashMap<StandardPicture, usize>,
    puzzles: Vec<Holders>,
    usual_score: i64,
}

/// A card, which is one way to turn a puzzle.
struct Offer {
    card: Candidate,
    puzzle: usize,
    uses: usize,
}

/// Who has a puzzle, turned in any way.
struct Holders {
    sets: Vec<usize>,
    is_avoided: bool,
}

impl Pool {
    fn add(&mut self, cards: Vec<Candidate>) {
        for card in cards {
            let puzzle = *self.positions.entry(card.picture()).or_insert(self.puzzles.len());
            if puzzle == self.puzzles.len() {
                // What a card repeats is either in the pool before it, or in another edition.
                self.puzzles
                    .push(Holders { sets: Vec::new(), is_avoided: card.freshness == Freshness::Repeat });
            }
            self.offers.push(Offer { card, puzzle, uses: 0 });
        }
    }

    /// How often an offer's puzzle has been used, and how often in just this position.
    fn uses(&self, offer: &Offer) -> [usize; 2] {
        let holders = &self.puzzles[offer.puzzle];
        [holders.sets.len() + usize::from(holders.is_avoided), offer.uses]
    }
}

pub(super) fn deal(
    picker: &mut Picker,
    needs: &BTreeMap<usize, usize>,
    sets: usize,
) -> Result<Vec<Vec<Candidate>>, Error> {
    let mut pools = Vec::new();
    for (&par, &need) in needs {
        let cards = picker.exactly(par, need, need + SAMPLE)?;
        let usual_score = (cards.iter().map(|card| card.score).sum::<usize>() / cards.len()) as i64;
        let mut pool = Pool { usual_score, ..Pool::default() };
        pool.add(cards);
        pools.push((par, need, pool));
    }
    // The scarcest PARs go first, so that the others can make up for what they force.
    pools.sort_by_key(|(_, need, pool)| pool.offers.len() * 100 / need);
    let deal_set = |set: usize| {
        let mut hand = Hand { set, shared: vec![0; set], ..Hand::default() };
        for (par, need, pool) in &mut pools {
            pool.add(picker.take(*par, CHOICE * *need));
            hand.take(pool, *need);
        }
        hand.cards
    };
    Ok((0..sets).map(deal_set).collect())
}

#[derive(Default)]
struct Hand {
    set: usize,
    cards: Vec<Candidate>,
    likenesses: FxHashSet<Likeness>,
    /// The cards in common with each earlier set.
    shared: Vec<usize>,
    /// How far the scores so far lie above the usual ones.
    drift: i64,
}

impl Hand {
    fn take(&mut self, pool: &mut Pool, need: usize) {
        let mut offered: Vec<_> = (0..pool.offers.len()).rev().collect();
        offered.sort_by_key(|&index| pool.uses(&pool.offers[index]));
        offered.truncate(need + 200);
        for _ in 0..need {
            let best = (0..offered.len().min(250))
                .min_by_key(|&at| self.cost(pool, &pool.offers[offered[at]]))
                .expect("a pool holds enough for one set");
            let offer = &mut pool.offers[offered.remove(best)];
            let holders = &mut pool.puzzles[offer.puzzle];
            let is_new_shape = self.likenesses.insert(offer.card.likeness.clone());
            let freshness = if holders.is_avoided || holders.sets.last() == Some(&self.set) {
                Freshness::Repeat
            } else if is_new_shape {
                Freshness::New
            } else {
                Freshness::Shifted
            };
            if holders.sets.last() != Some(&self.set) {
                holders.sets.iter().for_each(|&set| self.shared[set] += 1);
                holders.sets.push(self.set);
            }
            offer.uses += 1;
            self.drift += offer.card.score as i64 - pool.usual_score;
            self.cards.push(Candidate { freshness, ..offer.card.clone() });
        }
    }

    /// What speaks against an offer. Earlier parts count first.
    fn cost(&self, pool: &Pool, offer: &Offer) -> impl Ord + use<> {
        let sets = &pool.puzzles[offer.puzzle].sets;
        (
            sets.last() == Some(&self.set),
            pool.uses(offer),
            self.likenesses.contains(&offer.card.likeness),
            sets.iter().filter_map(|&set| self.shared.get(set)).max().copied(),
            (self.drift + offer.card.score as i64 - pool.usual_score).abs(),
        )
    }
}

/// How far class sets repeat one another.
#[derive(Debug, PartialEq)]
pub struct Overlap {
    /// The different puzzles in all sets.
    pub puzzles: usize,
    /// The most sets that hold one puzzle.
    pub most_sets: usize,
    /// The most puzzles that two sets share.
    pub most_shared: usize,
}

impl Overlap {
    /// Measures the scored cards of some decks. Cards with the same lamps and answer count as one puzzle.
    pub fn of(decks: &[Deck]) -> Self {
        let (mut originals, mut holders) = (Originals::default(), Vec::<Vec<usize>>::new());
        let mut most_shared = 0;
        for (set, deck) in decks.iter().enumerate() {
            let mut shared = vec![0; set];
            for (_, card) in &deck.scored {
                let Some(puzzle) = originals.meet(card.answered(), holders.len()) else {
                    holders.push(vec![set]);
                    continue;
                };
                if holders[puzzle].last() != Some(&set) {
                    holders[puzzle].iter().for_each(|&earlier| shared[earlier] += 1);
                    holders[puzzle].push(set);
                }
            }
            most_shared = shared.into_iter().fold(most_shared, usize::max);
        }
        Self {
            puzzles: holders.len(),
            most_sets: holders.iter().map(Vec::len).max().unwrap_or(0),
            most_shared,
        }
    }
}
