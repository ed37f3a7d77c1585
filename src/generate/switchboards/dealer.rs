//! Deals the switchboards of each set. A set is dealt knowing only the sets before it, so ordering one more changes
//! none of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::arrangement::{Arrangement, Needs, Uses, picture_of};
use super::courts::with_courts;
use super::key::{self, KeyOrder};
use super::pace::Pace;
use crate::error::{Error, Problem, Remedy, counted};
use crate::generate::climb::random_lights;
use crate::generate::deck::{Deck, Extras};
use crate::generate::dice::Dice;
use crate::generate::pick::{Candidate, Freshness};
use crate::generate::request::{Request, Taste};
use crate::generate::syllabus::Lot;
use crate::puzzle::symmetry::likeness;
use crate::puzzle::{Board, Posed, Puzzle, StandardPicture};
use crate::solve::Solution;
use crate::verify::leaks::{Exposure, Spoiled};

/// This many arrangements are searched for side by side. It is fixed, so that the cards do not depend on the number of cores.
const BATCH: usize = 16;
/// A key move may come again after this many others, which fill a page. There are too few for a whole book.
const MOVES_REMEMBERED: usize = 6;

/// Makes one deck, or with `sets` that many with the same boards, grades, hard steps and PARs.
pub(in crate::generate) fn deal(request: &Request, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    let lots = request.lots();
    let bases = bases(request, &lots);
    let mut orders = ladder(request, &lots, &bases);
    let shares = shares_of_the_text(request, &lots, &orders)?;
    for (order, share) in orders.iter_mut().zip(&shares) {
        order.par = order.par.or(share.map(<[_]>::len));
        check_par(order).map_err(|problem| request.blame(Error::refusal([problem]), order.base))?;
    }
    let mut dealer = Dealer::new(request);
    let practice = request.practice.then(|| dealer.practice(orders[0])).transpose()?;
    let mut decks = Vec::new();
    for set in 0..sets.unwrap_or(1) {
        let mut arrangements = dealer.arrangements(&orders, set)?;
        if set == 0 && orders.iter().all(|order| order.par.is_none()) {
            sort_each_stretch(&mut arrangements, &lots);
        }
        let mut deck = Deck { practice: practice.clone(), ..Deck::default() };
        for (place, arrangement) in arrangements.iter().enumerate() {
            let mut dice = dealer.dice(Stream::Key, set, place);
            let wanted = KeyOrder { par: orders[place].par, is_lettered: shares[place].is_some() };
            let card = dealer
                .card(arrangement, wanted, &mut dice)
                .ok_or_else(|| dealer.shortage(&orders, place, set))?;
            let letters = request.spelling.as_ref().zip(shares[place]);
            let letters = letters.map(|(text, share)| {
                text.lettering(share, &card.solution.key, arrangement.chain.len(), &mut dice)
            });
            orders[place] =
                Needs { pace: arrangement.pace, is_exact: true, par: Some(card.par()), ..orders[place] };
            deck.scored.push((lots[place].board, card));
            deck.extras.push(Extras { chapter: lots[place].chapter, letters });
        }
        decks.push(deck);
    }
    Ok(decks)
}

/// The board of each card, before any holes that are cut at random.
fn bases(request: &Request, lots: &[Lot]) -> Vec<Arc<Board>> {
    let base = |(place, lot): (usize, &Lot)| {
        let board = &request.boards[lot.board];
        if lot.has_courts { with_courts(board, place).into() } else { board.clone() }
    };
    lots.iter().enumerate().map(base).collect()
}

/// The places of the cards that have the same board, grade and chapter. Each such stretch is a ladder of its own.
fn stretches(lots: &[Lot]) -> Vec<Vec<usize>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    lots.iter().zip(0..).for_each(|(lot, place)| places.entry(lot).or_default().push(place));
    places.into_values().collect()
}

/// Within each stretch, the hard steps rise.
fn ladder<'a>(request: &Request, lots: &[Lot], bases: &'a [Arc<Board>]) -> Vec<Needs<'a>> {
    let mut rungs = vec![(0, 0); lots.len()];
    for stretch in stretches(lots) {
        // A taste keeps to one half of a ladder that is twice as long.
        let (below, cards) = match request.taste {
            None => (0, stretch.len()),
            Some(Taste::Gentle) => (0, 2 * stretch.len()),
            Some(Taste::Tricky) => (stretch.len(), 2 * stretch.len()),
        };
        stretch.into_iter().zip(below..).for_each(|(place, position)| rungs[place] = (position, cards));
    }
    let order = |(place, (position, cards)): (usize, (usize, usize))| {
        let (base, holes) = (&*bases[place], request.holes);
        let pace = Pace::on_ladder(base.lamps() - holes, lots[place].grade, position, cards);
        Needs {
            base,
            holes,
            pace,
            is_exact: false,
            is_pretty: request.pretty,
            par: request.pars.get(place).copied(),
        }
    };
    rungs.into_iter().enumerate().map(order).collect()
}

/// For each card, the letters that it spells, if any.
fn shares_of_the_text<'a>(
    request: &'a Request,
    lots: &[Lot],
    orders: &[Needs],
) -> Result<Vec<Option<&'a [char]>>, Error> {
    let mut shares = vec![None; lots.len()];
    let Some(text) = &request.spelling else { return Ok(shares) };
    let chapter = |lot: &Lot| lot.chapter.ok_or(lot.board);
    let ends_a_chapter =
        |place: usize| lots.get(place + 1).is_none_or(|next| chapter(next) != chapter(&lots[place]));
    let places: Vec<_> =
        (0..lots.len()).filter(|&place| !text.is_for_chapter_ends || ends_a_chapter(place)).collect();
    let cut = text.shares(&Vec::from_iter(places.iter().map(|&place| orders[place].pace.steps)));
    for (place, share) in
        places.into_iter().zip(cut.map_err(|problem| Error::refusal([problem.in_option("--spell")]))?)
    {
        shares[place] = Some(share);
    }
    Ok(shares)
}

fn check_par(order: &Needs) -> Result<(), Problem> {
    let Some(par) = order.par.filter(|par| !(1..=order.pace.steps).contains(par)) else { return Ok(()) };
    let cause = format!(
        "PAR {par} is out of reach, since such a switchboard has {}",
        counted(order.pace.steps, "switch")
    );
    Err(Problem::new(cause, "ask for about half as many").or(Remedy::AnyPar))
}

/// A search may give a hard step more or fewer than was asked for.
fn sort_each_stretch(arrangements: &mut [Arrangement], lots: &[Lot]) {
    for stretch in stretches(lots) {
        let mut sorted: Vec<_> = stretch.iter().map(|&place| arrangements[place].clone()).collect();
        sorted.sort_by_key(|arrangement| arrangement.pace);
        stretch.into_iter().zip(sorted).for_each(|(place, arrangement)| arrangements[place] = arrangement);
    }
}

/// Whether a reader would remember its key move from those.
fn is_among_the_last(arrangement: &Arrangement, key_moves: &[StandardPicture]) -> bool {
    key_moves.iter().rev().take(MOVES_REMEMBERED).any(|known| arrangement.key_move.as_ref() == Some(known))
}

#[derive(Clone, Copy)]
enum Stream {
    Arrangement,
    Key,
    Practice,
}

/// Remembers what has been dealt.
struct Dealer<'a> {
    request: &'a Request,
    /// For each arrangement, how many cards have it, and the last set that does. An arrangement never comes twice in a set.
    arrangements: FxHashMap<StandardPicture, (usize, Option<usize>)>,
    /// The key moves of the set that is being dealt, in order.
    key_moves: Vec<StandardPicture>,
    /// How many cards are each puzzle.
    puzzles: FxHashMap<StandardPicture, usize>,
    avoided: FxHashSet<StandardPicture>,
    shown: Vec<Exposure>,
}

impl<'a> Dealer<'a> {
    fn new(request: &'a Request) -> Self {
        let (arrangements, key_moves, puzzles, avoided) = Default::default();
        let mut dealer =
            Self { request, arrangements, key_moves, puzzles, avoided, shown: request.shown.clone() };
        request
            .avoid
            .iter()
            .filter(|posed| posed.board.is_switchboard())
            .for_each(|posed| dealer.avoid(posed));
        dealer
    }

    /// Keeps a puzzle from coming up, and its arrangement as long as there are others.
    fn avoid(&mut self, Posed { board, puzzle }: &Posed) {
        self.arrangements.entry(picture_of(board)).or_default().0 += 1;
        self.avoided.insert(StandardPicture::of(board, puzzle));
    }

    fn dice(&self, stream: Stream, set: usize, place: usize) -> Dice {
        Dice::new(self.request.seed, (stream as u64) << 56 | (set as u64) << 32 | place as u64)
    }

    /// A card like the first. All sets share it, and its presses solve none of their cards.
    fn practice(&mut self, first: Needs) -> Result<Candidate, Error> {
        let (order, mut dice) = (Needs { par: None, ..first }, self.dice(Stream::Practice, 0, 0));
        let arrangement = order.find(&|arrangement| self.uses(arrangement, 0), &mut dice);
        let card = arrangement.and_then(|arrangement| {
            self.card(&arrangement, KeyOrder { par: None, is_lettered: false }, &mut dice)
        });
        let card = card.ok_or_else(|| self.shortage(&[order], 0, 0))?;
        self.avoid(&card.posed);
        self.shown.push(card.shown());
        Ok(card)
    }

    fn uses(&self, arrangement: &Arrangement, set: usize) -> Option<Uses> {
        let (times, last_set) = self.arrangements.get(&arrangement.picture).copied().unwrap_or_default();
        let is_move_known = is_among_the_last(arrangement, &self.key_moves);
        (last_set != Some(set)).then_some(Uses { arrangement: times, is_move_known })
    }

    fn arrangements(&mut self, orders: &[Needs], set: usize) -> Result<Vec<Arrangement>, Error> {
        let mut arrangements = Vec::new();
        self.key_moves.clear();
        while arrangements.len() < orders.len() {
            // The first goes alone, so that an order that can't be met at all is refused the sooner.
            let batch = arrangements.len()
                ..orders.len().min(arrangements.len() + if arrangements.is_empty() { 1 } else { BATCH });
            let find = |dealer: &Self, place: usize| {
                let found = orders[place].find(
                    &|arrangement| dealer.uses(arrangement, set),
                    &mut dealer.dice(Stream::Arrangement, set, place),
                );
                found.ok_or_else(|| dealer.shortage(orders, place, set))
            };
            let offers: Vec<_> =
                batch.clone().into_par_iter().with_max_len(1).map(|place| find(self, place)).collect();
            let known = self.key_moves.len();
            for (place, offer) in batch.zip(offers) {
                let mut arrangement = offer?;
                // An earlier card of the batch may have taken its arrangement or its key move.
                let was_new = !is_among_the_last(&arrangement, &self.key_moves[..known]);
                if self.uses(&arrangement, set).is_none_or(|uses| was_new && uses.is_move_known) {
                    arrangement = find(self, place)?;
                }
                self.key_moves.extend(arrangement.key_move.clone());
                let (times, last_set) = self.arrangements.entry(arrangement.picture.clone()).or_default();
                (*times, *last_set) = (*times + 1, Some(set));
                arrangements.push(arrangement);
            }
        }
        Ok(arrangements)
    }

    fn card(&mut self, arrangement: &Arrangement, order: KeyOrder, dice: &mut Dice) -> Option<Candidate> {
        let (board, spoiled) = (&arrangement.board, Spoiled::on(&arrangement.board, &self.shown));
        let uses = |key: &[usize]| {
            let puzzle = Puzzle::to_dark(board.effect(key));
            let picture = StandardPicture::of(board, &puzzle);
            let is_barred = self.avoided.contains(&picture) || spoiled.contains(&puzzle);
            (!is_barred).then(|| self.puzzles.get(&picture).copied().unwrap_or(0))
        };
        let key = key::choose(arrangement, order, uses, dice)?;
        let target = self.request.target_on(board).unwrap_or_else(|| random_lights(board, dice));
        let puzzle = Puzzle { start: board.before(&target, &key), target, rule: self.request.rule };
        *self.puzzles.entry(StandardPicture::of(board, &puzzle)).or_default() += 1;
        Some(Candidate {
            likeness: likeness(board, &puzzle),
            posed: Posed { board: board.clone(), puzzle },
            solution: Solution { key, count: Some(1) },
            score: 0,
            freshness: Freshness::New,
        })
    }

    fn shortage(&self, orders: &[Needs], place: usize, set: usize) -> Error {
        let Needs { base, pace, .. } = orders[place];
        let found = orders[..place]
            .iter()
            .filter(|earlier| earlier.base == base && earlier.pace.grade == pace.grade)
            .count();
        let kind = format!("of logic grade {}", pace.grade);
        let problem = match (set, found) {
            (0, 0) => Problem::new(
                format!("the search found no switchboard {kind} on this board"),
                "ask for a lower grade, or use a larger board or another pattern",
            ),
            (0, _) => Problem::new(
                format!("the search found only {} {kind}", counted(found, "different switchboard")),
                "ask for fewer, or use a larger board",
            ),
            _ => Problem::new(
                format!("the search found too few switchboards {kind} for set {}", set + 1),
                "ask for fewer sets or fewer cards, or use a larger board",
            ),
        };
        self.request.blame(Error::refusal([problem]), base)
    }
}
