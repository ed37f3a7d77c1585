//! New drafts. Their PARs are claims like anyone's, which the verifier checks again.

pub mod ladder;
mod pick;
mod sets;
mod supply;
#[cfg(test)]
mod tests;
pub mod wiring;

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

use crate::error::{Error, Place};
use crate::format::{CardId, Claimed, DraftCard, Face};
use crate::puzzle::Puzzle;
use crate::solve::Solver;
use pick::{Candidate, Picker};

pub use sets::Overlap;

/// Which end of the difficulty estimate to favour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taste {
    /// Cards on which helpful-looking presses help.
    Gentle,
    /// Cards on which they mislead.
    Tricky,
}

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct Order {
    /// One PAR for each scored card.
    pub pars: Vec<usize>,
    /// The source of all chance.
    pub seed: u64,
    /// Whether TARGET may be any pattern, and not only the dark board.
    pub any_target: bool,
    /// Whether the cards are LIT ONLY.
    pub lit_only: bool,
    /// Whether a practice card comes first.
    pub practice: bool,
    /// The difficulty to favour.
    pub taste: Option<Taste>,
    /// Whether to favour symmetric pictures that are not their own key.
    pub pretty: bool,
    /// Whether to favour cards on which LIT ONLY costs extra presses.
    pub detours: bool,
    /// Puzzles that must not come up again.
    pub avoid: Vec<Puzzle>,
}

/// The cards of one edition, in order, with any practice card first.
pub struct Deck {
    practice: Option<Candidate>,
    scored: Vec<Candidate>,
}

/// How the cards of a deck are called.
#[derive(Default)]
pub struct Naming<'a> {
    /// What each id begins with.
    pub prefix: &'a str,
    /// What each title begins with.
    pub noun: &'a str,
    /// The number before the first card's.
    pub after: usize,
    /// The ids that are in use or retired. Their numbers are passed over.
    pub taken: FxHashSet<CardId>,
    /// The heading over the cards.
    pub section: Option<&'a str>,
    /// Whether to write the keys.
    pub keys: bool,
}

/// Makes one deck, or with `sets` that many of close difficulty.
pub fn generate(solver: &Solver, order: &Order, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    let mut needs = BTreeMap::<usize, usize>::new();
    order.pars.iter().for_each(|&par| *needs.entry(par).or_default() += 1);
    let mut picker = Picker::new(solver, order);
    picker.check_supply(&needs)?;
    let practice = order.practice.then(|| picker.practice(&needs)).transpose()?;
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
        places.sort_by_key(|&place| order.pars[place]);
        let mut placed: Vec<_> = places.into_iter().zip(hand).collect();
        placed.sort_by_key(|(place, _)| *place);
        Deck { practice: practice.clone(), scored: placed.into_iter().map(|(_, card)| card).collect() }
    };
    Ok(hands.into_iter().map(deck).collect())
}

impl Candidate {
    /// The card with this id: a scored one with the number in its title, or else the practice card.
    fn card(&self, id: CardId, number: Option<usize>, naming: &Naming) -> DraftCard {
        DraftCard {
            face: Face {
                id,
                title: Some(number.map_or("Practice".into(), |number| format!("{} {number}", naming.noun))),
                section: naming.section.map(String::from),
                text: None,
                practice: number.is_none(),
                puzzle: self.puzzle.clone(),
            },
            par: Some(Claimed(self.par())),
            key: naming.keys.then(|| self.solution.key.clone()),
            place: Place::Nowhere,
        }
    }
}

impl Deck {
    /// The cards, named.
    pub fn cards(&self, naming: &Naming) -> Vec<DraftCard> {
        let digits = (naming.after + self.scored.len()).to_string().len().max(2);
        let id = |number: usize| CardId::new(&format!("{}{number:0digits$}", naming.prefix));
        let is_free = |number: &usize| !naming.taken.contains(&id(*number));
        let mut numbers = (naming.after + 1..).filter(is_free);
        let mut cards = Vec::new();
        if let Some(candidate) = &self.practice {
            let number = Some(0).filter(is_free).or_else(|| numbers.next()).expect("numbers never run out");
            cards.push(candidate.card(id(number), None, naming));
        }
        for (candidate, number) in self.scored.iter().zip(numbers) {
            cards.push(candidate.card(id(number), Some(number), naming));
        }
        cards
    }

    /// How many cards are an earlier or avoided one turned, mirrored or shifted.
    pub fn look_alikes(&self) -> usize {
        self.scored.iter().filter(|card| card.look_alike).count()
    }

    /// The mean of the cards' difficulty scores.
    pub fn difficulty(&self) -> usize {
        self.scored.iter().map(|card| card.score).sum::<usize>() / self.scored.len().max(1)
    }
}

/// A portable source of chance. Each purpose has its own stream, so that one never shifts another.
struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self(rng)
    }

    /// A number below `sides`, drawn in the same way on 32-bit and 64-bit machines.
    fn below(&mut self, sides: usize) -> usize {
        self.0.random_range(0..sides as u64) as usize
    }

    /// Takes one of the items, if there is one.
    fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
