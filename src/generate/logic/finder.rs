//! Finds the card for one place: jams that give its grade, and a key that is neither dull nor used.

use std::cmp::Reverse;
use std::sync::Arc;

use super::effort::Effort;
use super::jams::{Jams, Search, corners};
use super::keys;
use super::ledger::Ledger;
use super::places::DeckPlace;
use crate::generate::climb::with_target;
use crate::generate::dice::Dice;
use crate::generate::holes::cut_at_random;
use crate::generate::merit::Merit;
use crate::generate::request::Request;
use crate::puzzle::{Board, Posed, SwitchSet};
use crate::reason::Explainer;
use crate::solve::{Budget, Solvers};
use crate::verify::leaks::Spoiled;

/// The searches for one place, if none gives a card or all give one that another set has. They also end
/// when they have done the work that the limit allows a card.
const MOST_SEARCHES: usize = 24;
/// The searches for one place, if the cards that they give have only lesser flaws.
const SEARCHES_FOR_BETTER: usize = 3;
/// Of the chains that one search offers, this many are tried with keys.
const CHAINS_TRIED: usize = 12;
/// The keys that are drawn for one chain and PAR. A small board has few, and this many all but surely meet each.
const KEYS_DRAWN: usize = 120;
/// A preference takes the best of this many keys.
const KEYS_COMPARED: usize = 40;
/// In the costs of `jams.rs`: a chain that is avoided or in this set is worse than any other of its grade.
/// One that only other sets have is as bad as one with about three more jams, or twice that if several do.
const IN_THIS_SET: usize = 500;
const IN_OTHER_SETS: usize = 50;

/// A place in one set.
#[derive(Clone, Copy)]
pub(super) struct Vacancy<'a> {
    pub place: DeckPlace,
    /// From 0.
    pub set: usize,
    /// The most hard steps that keep the ladder rising.
    pub most_hard: usize,
    /// In a later set, the cards of the first that have this board and effort. That effort must be met exactly,
    /// and if no new chain does so, one of theirs serves again.
    pub models: &'a [LogicCard],
}

/// A card with its one key.
#[derive(Clone)]
pub(super) struct LogicCard {
    /// The position of its board among the request's.
    pub board: usize,
    pub posed: Posed,
    pub key: Vec<usize>,
    pub effort: Effort,
}

/// What one search gave.
pub(super) struct Offers {
    /// With the holes that were cut for this search.
    pub board: Arc<Board>,
    pub jams: Vec<Jams>,
    /// The steps that it took.
    pub work: u64,
    dice: Dice,
}

/// What is less than perfect about a card. Earlier fields count first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    shares_its_chain: bool,
    /// How often other sets have its picture, and how often this very card.
    repeats: [usize; 2],
    chain_is_avoided: bool,
    hard_steps_amiss: usize,
    lesser_steps_amiss: usize,
    chain_looks_alike: bool,
}

/// The best card so far.
type Best = Option<(Flaws, LogicCard)>;

/// Finds cards on one board.
pub(super) struct Finder<'a> {
    pub solvers: &'a Solvers,
    pub request: &'a Request,
    pub base: &'a Arc<Board>,
    pub ledger: &'a Ledger,
    /// How many times the usual effort to spend on the first search for a place.
    pub care: usize,
}

impl Finder<'_> {
    /// Runs one of the searches for a place. Each has its own chance, so they can run side by side.
    pub fn offers(&self, vacancy: &Vacancy, search: usize) -> Offers {
        let stream = [vacancy.set, vacancy.place.index, search].map(|part| part as u64);
        let mut dice = Dice::new(self.request.seed, 1 << 62 | stream[0] << 40 | stream[1] << 8 | stream[2]);
        let board = match self.request.holes {
            0 => self.base.clone(),
            holes => cut_at_random(self.base, holes, &mut dice).into(),
        };
        let uses = self.ledger.chain_uses(&board);
        let staleness = |jammed: &SwitchSet| match uses(jammed) {
            uses if uses.is_in(vacancy.set) || uses.is_avoided => IN_THIS_SET,
            uses => IN_OTHER_SETS * uses.times.min(2),
        };
        let mut budget = Budget::of_limit(self.solvers.limit());
        let search = Search {
            wanted: vacancy.place.effort,
            care: if search == 0 { self.care } else { 1 },
            // Corners are the easiest place to learn a step, so every other card may use them freely.
            corners: if vacancy.place.index % 2 == 1 { corners(&board) } else { board.no_lamps() },
            staleness: &staleness,
            dice: &mut dice,
            budget: &mut budget,
        };
        let jams = search.run(&board);
        Offers { board, jams, dice, work: Budget::of_limit(self.solvers.limit()).0 - budget.0 }
    }

    /// The best card from the offers of a first search, and of as many more as its flaws are worth.
    pub fn find(&self, vacancy: &Vacancy, mut offers: Offers) -> Option<LogicCard> {
        let mut best = None;
        let mut budget = Budget::of_limit(self.solvers.limit());
        for search in 1.. {
            self.consider(vacancy, &mut offers, &mut best);
            budget.charge(offers.work);
            if search >= self.searches_worth(vacancy, &best) || budget.is_spent() {
                break;
            }
            offers = self.offers(vacancy, search);
        }
        if best.as_ref().is_none_or(|(flaws, _)| flaws.shares_its_chain || flaws.repeats != [0, 0]) {
            for model in vacancy.models {
                self.try_chain(vacancy, &model.posed.board, model.effort, &mut offers.dice, &mut best);
            }
        }
        best.map(|(_, card)| card)
    }

    fn searches_worth(&self, vacancy: &Vacancy, best: &Best) -> usize {
        match best {
            Some((flaws, _)) if *flaws == Flaws::default() => 1,
            Some((flaws, _)) if flaws.repeats == [0, 0] && !flaws.shares_its_chain => SEARCHES_FOR_BETTER,
            // The first set's chains are there to fall back on, so a later one need not search as long.
            _ if !vacancy.models.is_empty() => MOST_SEARCHES / 3,
            _ => MOST_SEARCHES,
        }
    }

    fn consider(&self, vacancy: &Vacancy, offers: &mut Offers, best: &mut Best) {
        let uses = self.ledger.chain_uses(&offers.board);
        let fitting = offers.jams.iter().filter(|jams| {
            let is_free = self.request.may_share_chains || !uses(&jams.jammed).is_in(vacancy.set);
            let matches = vacancy.models.is_empty() || jams.effort == vacancy.place.effort;
            is_free && matches && jams.effort.hard <= vacancy.most_hard
        });
        for jams in fitting.take(CHAINS_TRIED) {
            let board = offers.board.with_jammed(&Vec::from_iter(jams.jammed.iter())).into();
            self.try_chain(vacancy, &board, jams.effort, &mut offers.dice, best);
            if best.as_ref().is_some_and(|(flaws, _)| *flaws == Flaws::default()) {
                return;
            }
        }
    }

    /// Makes a card on a jammed board, and keeps it if it is the best so far.
    fn try_chain(
        &self,
        vacancy: &Vacancy,
        board: &Arc<Board>,
        effort: Effort,
        dice: &mut Dice,
        best: &mut Best,
    ) {
        let uses = self.ledger.chain_uses(board)(&SwitchSet::none(board.switches().len()));
        let mut flaws = Flaws {
            shares_its_chain: uses.is_in(vacancy.set),
            repeats: [0, 0],
            chain_is_avoided: uses.is_avoided,
            hard_steps_amiss: effort.hard.abs_diff(vacancy.place.effort.hard),
            lesser_steps_amiss: effort.lesser.abs_diff(vacancy.place.effort.lesser),
            chain_looks_alike: self.ledger.has_chain_like(board, vacancy.set),
        };
        if flaws.shares_its_chain && !self.request.may_share_chains || !improves(flaws, best) {
            return;
        }
        let Some(Keyed { repeats, posed, key }) = self.best_key(vacancy, board, dice) else { return };
        flaws.repeats = repeats;
        if improves(flaws, best) {
            *best = Some((flaws, LogicCard { board: vacancy.place.board, posed, key, effort }));
        }
    }

    fn best_key(&self, vacancy: &Vacancy, board: &Arc<Board>, dice: &mut Dice) -> Option<Keyed> {
        let wanted = if self.request.has_preference() { KEYS_COMPARED } else { 1 };
        let explainer = Explainer::rough(board, self.solvers.limit());
        let spoiled = Spoiled::on(board, &self.ledger.shown);
        let mut usable: Vec<Keyed> = Vec::new();
        let mut fresh = 0;
        for par in keys::pars(board, vacancy.place.presses) {
            for keyed in (0..KEYS_DRAWN).filter_map(|_| self.draw_key(vacancy, board, par, dice)) {
                // Explaining is slow, and a small board's class draws little else than repeats.
                let is_no_better =
                    keyed.repeats != [0, 0] && usable.iter().any(|kept| kept.repeats <= keyed.repeats);
                if is_no_better || spoiled.contains(&keyed.posed.puzzle) {
                    continue;
                }
                if keys::ends_early(&explainer.explain(&keyed.posed.puzzle, &keyed.key)) {
                    continue;
                }
                fresh += usize::from(keyed.repeats == [0, 0]);
                usable.push(keyed);
                if fresh == wanted {
                    break;
                }
            }
            if fresh > 0 {
                break;
            }
        }
        usable.into_iter().min_by_key(|keyed| (keyed.repeats, Reverse(self.merit(&keyed.posed))))
    }

    fn draw_key(&self, vacancy: &Vacancy, board: &Arc<Board>, par: usize, dice: &mut Dice) -> Option<Keyed> {
        let key = keys::draw(board, par, dice);
        let posed = Posed {
            board: board.clone(),
            puzzle: with_target(board, &board.after(&board.dark(), &key), self.request, dice),
        };
        if keys::is_dull(board, &posed.puzzle, par) {
            return None;
        }
        Some(Keyed { repeats: self.ledger.repeats(&posed, vacancy.set)?, posed, key })
    }

    fn merit(&self, posed: &Posed) -> Merit {
        if !self.request.has_preference() {
            return Merit::default();
        }
        Merit::of(&self.solvers.of(&posed.board), self.request, &posed.puzzle)
    }
}

/// A key on a jammed board.
struct Keyed {
    repeats: [usize; 2],
    posed: Posed,
    key: Vec<usize>,
}

fn improves(flaws: Flaws, best: &Best) -> bool {
    best.as_ref().is_none_or(|(least, _)| flaws < *least)
}
