//! Class sets: the same PAR ladder, close difficulty, and keys that repeat as little as they can.
//!
//! Each set is dealt knowing only the sets before it, so ordering one more changes none of them.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::deck::Deck;
use super::pick::{Candidate, Picker};
use crate::error::Error;
use crate::puzzle::symmetry::Likeness;

/// Each set adds this many candidates per card to choose from.
const CHOICE: usize = 4;
/// The first set draws this many more, from which each PAR's usual score is taken.
const SAMPLE: usize = 60;

#[derive(Default)]
struct Pool {
    /// Each card with the sets that hold it.
    cards: Vec<(Candidate, Vec<usize>)>,
    usual_score: i64,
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
        pools.push((
            par,
            need,
            Pool { cards: cards.into_iter().map(|card| (card, Vec::new())).collect(), usual_score },
        ));
    }
    // The scarcest PARs go first, so that the others can make up for what they force.
    pools.sort_by_key(|(_, need, pool)| pool.cards.len() * 100 / need);
    let deal_set = |set: usize| {
        let mut hand = Hand { set, shared: vec![0; set], ..Hand::default() };
        for (par, need, pool) in &mut pools {
            pool.cards.extend(picker.take(*par, CHOICE * *need).into_iter().map(|card| (card, Vec::new())));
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
        let mut offered: Vec<_> = (0..pool.cards.len()).rev().collect();
        offered.sort_by_key(|&index| pool.cards[index].1.len());
        offered.truncate(need + 200);
        for _ in 0..need {
            let cost = |(card, holders): &(Candidate, Vec<usize>)| {
                let overlap = holders.iter().map(|&set| self.shared[set]).max();
                (
                    self.likenesses.contains(&card.likeness),
                    holders.len(),
                    overlap,
                    (self.drift + card.score as i64 - pool.usual_score).abs(),
                )
            };
            let best = (0..offered.len().min(250))
                .min_by_key(|&at| cost(&pool.cards[offered[at]]))
                .expect("a pool holds enough for one set");
            let (card, holders) = &mut pool.cards[offered.remove(best)];
            holders.iter().for_each(|&set| self.shared[set] += 1);
            holders.push(self.set);
            self.drift += card.score as i64 - pool.usual_score;
            self.cards.push(Candidate {
                look_alike: !self.likenesses.insert(card.likeness.clone()),
                ..card.clone()
            });
        }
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
    /// Measures the scored cards of some decks.
    pub fn of(decks: &[Deck]) -> Self {
        let (mut holders, mut most_shared) = (FxHashMap::<_, Vec<usize>>::default(), 0);
        for (set, deck) in decks.iter().enumerate() {
            let mut shared = vec![0; set];
            for (_, card) in &deck.scored {
                let holders = holders.entry(card.posed.identity()).or_default();
                holders.iter().for_each(|&earlier| shared[earlier] += 1);
                holders.push(set);
            }
            most_shared = shared.into_iter().fold(most_shared, usize::max);
        }
        Self {
            puzzles: holders.len(),
            most_sets: holders.values().map(Vec::len).max().unwrap_or(0),
            most_shared,
        }
    }
}
