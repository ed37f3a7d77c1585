//! Finds the arrangement of one card, and judges each that a search offers by its real chain.

use std::sync::Arc;

use super::anneal::anneal;
use super::pace::{Pace, is_well_spread};
use super::site::Site;
use super::taste::Wish;
use crate::generate::dice::Dice;
use crate::generate::holes::{cut_at_random, cut_in_pairs};
use crate::puzzle::{Board, LampSet, Puzzle, StandardPicture};
use crate::reason::{Chain, Step};
use crate::solve::DEFAULT_LIMIT;

/// From this many cells on, an arrangement is symmetric. A smaller board would have too few such.
const SYMMETRIC_FROM: usize = 49;
/// The searches for one card. Two or three are usual, so the last are only met where a board has little to give.
const SEARCHES: usize = 48;
/// A board of up to this many cells has only a step or two of three lamps, so the first is its key move.
const ONE_MOVE_UP_TO: usize = 49;
/// After this many, a key move that the reader knows is put up with.
const SEARCHES_FOR_A_NEW_MOVE: usize = 6;
/// On a large board each search is long, so all together cover no more than this many cells.
const CELLS_SEARCHED: usize = 8_000;
/// Up to this many steps, a card of grade 2 has just the hard steps that its ladder asks for. More steps make that
/// slow to hit, and one more or fewer is not felt.
const EXACT_UP_TO: usize = 32;

/// A board with its switch cells.
#[derive(Clone)]
pub(super) struct Arrangement {
    pub board: Arc<Board>,
    pub chain: Vec<Step>,
    pub pace: Pace,
    /// What it shares with itself turned or mirrored.
    pub picture: StandardPicture,
    /// The same for the cells of its key move. A small board has a few that come very easily.
    pub key_move: Option<StandardPicture>,
}

/// What earlier cards have had of an arrangement.
pub(super) struct Uses {
    /// How many cards of other sets or editions have it.
    pub arrangement: usize,
    /// Whether a card of this set has its key move.
    pub is_move_known: bool,
}

/// What a card needs of its arrangement.
#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    pub base: &'a Board,
    pub holes: usize,
    pub pace: Pace,
    /// Whether it must have just those hard steps, as in a class set after the first.
    pub is_exact: bool,
    /// Whether even a small board should be symmetric.
    pub is_pretty: bool,
    pub par: Option<usize>,
}

/// The picture of a switchboard's arrangement.
pub(super) fn picture_of(board: &Board) -> StandardPicture {
    StandardPicture::of(board, &Puzzle::to_dark(board.no_lamps()))
}

/// That of a step's lamps and switch, on the board that the switchboard was made from.
fn picture_of_step(whole: &Board, board: &Board, step: &Step) -> StandardPicture {
    let cells = step.lamps.iter().map(|&lamp| board.geometry().cell(lamp)).chain(board.cell_of(step.switch));
    let lamps = LampSet::of(whole.lamps(), cells.filter_map(|cell| whole.geometry().lamp_in(cell)));
    StandardPicture::of(whole, &Puzzle::to_dark(lamps))
}

impl Needs<'_> {
    /// The best arrangement that is found. `uses` gives `None` for one that can't be had.
    pub fn find(&self, uses: &impl Fn(&Arrangement) -> Option<Uses>, dice: &mut Dice) -> Option<Arrangement> {
        let searches = SEARCHES.min(CELLS_SEARCHED / self.base.lamps());
        let mut best: Option<([usize; 4], Arrangement)> = None;
        for search in 0..searches {
            let is_symmetric =
                (self.is_pretty || self.base.lamps() >= SYMMETRIC_FROM) && 2 * search < searches;
            let Some(arrangement) = self.search(is_symmetric, dice) else { continue };
            let Some(uses) = uses(&arrangement) else { continue };
            let is_dull = !is_well_spread(&arrangement.chain, self.pace.grade);
            let faults = [
                usize::from(is_dull),
                uses.arrangement,
                self.steps_amiss(arrangement.pace),
                usize::from(uses.is_move_known),
            ];
            if best.as_ref().is_none_or(|(fewest, _)| faults < *fewest) {
                best = Some((faults, arrangement));
            }
            let enough = [0, 0, 0, usize::from(search >= SEARCHES_FOR_A_NEW_MOVE)];
            if best.as_ref().is_some_and(|(fewest, _)| *fewest <= enough) {
                break;
            }
        }
        best.map(|(_, arrangement)| arrangement)
    }

    fn steps_amiss(&self, found: Pace) -> usize {
        let is_loose = self.pace.grade > 2 || self.pace.steps > EXACT_UP_TO;
        let hard = found.hard.abs_diff(self.pace.hard).saturating_sub(usize::from(is_loose));
        // On a small board, each switch more or fewer changes its few spare lamps by two.
        let all = found.steps.abs_diff(self.pace.steps).saturating_sub(1);
        hard + if self.pace.steps <= EXACT_UP_TO { all } else { 0 }
    }

    /// An arrangement that has the grade, if one search finds such.
    fn search(&self, is_symmetric: bool, dice: &mut Dice) -> Option<Arrangement> {
        let in_pairs = is_symmetric.then(|| cut_in_pairs(self.base, self.holes, dice)).flatten();
        let board = match in_pairs {
            _ if self.holes == 0 => self.base.clone(),
            Some(board) => board,
            None => cut_at_random(self.base, self.holes, dice),
        };
        let partners = is_symmetric.then(|| mirror_images(&board)).flatten();
        let partners = partners.unwrap_or_else(|| Vec::from_iter(0..board.lamps()));
        let switches = match board.lamps().div_ceil(64) {
            1 => self.anneal_in::<1>(&board, &partners, dice),
            2 => self.anneal_in::<2>(&board, &partners, dice),
            3 => self.anneal_in::<3>(&board, &partners, dice),
            _ => self.anneal_in::<{ crate::limits::LAMPS / 64 }>(&board, &partners, dice),
        };
        if switches.count() < self.par.unwrap_or(1) || switches.count() == board.lamps() {
            return None;
        }
        let (whole, board) = (&board, board.with_switch_cells(&switches));
        let chain = Chain::opening(&board, DEFAULT_LIMIT);
        let pace = Pace::of(&chain, self.pace.grade);
        let grade =
            chain.iter().map(|step| step.lamps.len()).max().filter(|_| chain.len() == switches.count());
        let fits = grade == Some(pace.grade) && (!self.is_exact || pace.hard == self.pace.hard);
        let first_triple = chain.iter().find(|step| step.lamps.len() > 2);
        let key_move = first_triple
            .filter(|_| whole.lamps() <= ONE_MOVE_UP_TO)
            .map(|step| picture_of_step(whole, &board, step));
        fits.then(|| Arrangement { key_move, picture: picture_of(&board), board: board.into(), chain, pace })
    }

    fn anneal_in<const WORDS: usize>(&self, board: &Board, partners: &[usize], dice: &mut Dice) -> LampSet {
        let wish = Wish { pace: self.pace, is_exact: self.is_exact };
        LampSet::of(board.lamps(), anneal(&Site::<WORDS>::of(board), partners, wish, dice))
    }
}

/// Where a half turn takes each lamp, or on a triangle a mirror. `None` if the holes have no such symmetry.
fn mirror_images(board: &Board) -> Option<Vec<usize>> {
    let (geometry, lamps) = (board.geometry(), 0..board.lamps());
    if geometry.grid().is_some() {
        return lamps.map(|lamp| geometry.lamp_in(geometry.cell_count() - 1 - geometry.cell(lamp))).collect();
    }
    let pairings = geometry.turns().iter().filter(|turn| lamps.clone().all(|lamp| turn[turn[lamp]] == lamp));
    pairings.min_by_key(|turn| lamps.clone().filter(|&lamp| turn[lamp] == lamp).count()).cloned()
}
