//! What the cards on one board have used so far, whatever their holes and jams.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::puzzle::symmetry::{Likeness, likeness};
use crate::puzzle::{Board, LampSet, Posed, Puzzle, StandardPicture, SwitchSet, Wiring};
use crate::verify::leaks::Exposure;

/// How often something has been used.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    /// In all sets.
    pub times: usize,
    /// Whether the practice card has it, or an edition to avoid.
    pub is_avoided: bool,
    /// The last set that it is in.
    set: Option<usize>,
}

impl Uses {
    pub fn is_in(self, set: usize) -> bool {
        self.set == Some(set)
    }

    fn add(&mut self, set: usize) {
        self.times += 1;
        self.set = Some(set);
    }
}

/// A chain is known by its open switches, and a picture by the cells that must change, however the board is
/// turned. Cards with one picture can have one key although their jams differ, so they count as twins here.
pub(super) struct Ledger {
    base: Arc<Board>,
    chains: FxHashMap<SwitchSet, Uses>,
    chain_likenesses: FxHashMap<Likeness, Uses>,
    pictures: FxHashMap<StandardPicture, Uses>,
    cards: FxHashMap<Posed, usize>,
    /// What is printed solved, and so must solve no card.
    pub shown: Vec<Exposure>,
}

impl Ledger {
    /// A ledger for a board, with some puzzles that must not come up on it, and what is printed solved.
    pub fn new(base: &Arc<Board>, avoid: &[Posed], shown: &[Exposure]) -> Self {
        let mut ledger = Self {
            base: base.clone(),
            chains: FxHashMap::default(),
            chain_likenesses: FxHashMap::default(),
            pictures: FxHashMap::default(),
            cards: FxHashMap::default(),
            shown: shown.into(),
        };
        for posed in avoid {
            ledger.bar(posed);
        }
        ledger
    }

    /// Keeps a card's picture from coming up, and its chain as long as there are others.
    pub fn bar(&mut self, posed: &Posed) {
        self.pictures.entry(picture(posed)).or_default().is_avoided = true;
        if could_come_up(posed, &self.base) {
            self.chains.entry(self.chain(&posed.board)).or_default().is_avoided = true;
        }
    }

    /// Enters a card of a set.
    pub fn enter(&mut self, posed: &Posed, set: usize) {
        self.chains.entry(self.chain(&posed.board)).or_default().add(set);
        if let Some(likeness) = chain_likeness(&posed.board) {
            self.chain_likenesses.entry(likeness).or_default().add(set);
        }
        self.pictures.entry(picture(posed)).or_default().add(set);
        *self.cards.entry(posed.identity()).or_default() += 1;
    }

    /// The uses of the chain that a board has with any further jams. The search asks this very often.
    pub fn chain_uses(&self, board: &Board) -> impl Fn(&SwitchSet) -> Uses + use<'_> {
        let all_open = self.chain(board);
        let names = board.switches().iter().map(|switch| &switch.name);
        let on_base: Vec<_> = names.map(|name| self.base.switch_named(name)).collect();
        move |jammed| {
            let mut open = all_open.clone();
            jammed.iter().filter_map(|switch| on_base[switch]).for_each(|switch| open.set(switch, false));
            self.chains.get(&open).copied().unwrap_or_default()
        }
    }

    /// Whether a set has this board's chain, turned or mirrored.
    pub fn has_chain_like(&self, board: &Board, set: usize) -> bool {
        chain_likeness(board)
            .and_then(|likeness| self.chain_likenesses.get(&likeness))
            .is_some_and(|uses| uses.is_in(set))
    }

    /// How often other sets have this card's picture, and how often the very card; `None` if this set can't take it.
    pub fn repeats(&self, posed: &Posed, set: usize) -> Option<[usize; 2]> {
        let uses = self.pictures.get(&picture(posed)).copied().unwrap_or_default();
        if uses.is_in(set) || uses.is_avoided {
            return None;
        }
        Some([uses.times, self.cards.get(&posed.identity()).copied().unwrap_or(0)])
    }

    /// The open switches of a board with holes or jams, as the base board numbers them.
    fn chain(&self, board: &Board) -> SwitchSet {
        let named = board.switches().iter().filter_map(|switch| self.base.switch_named(&switch.name));
        SwitchSet::of(self.base.switches().len() + self.base.jammed().len(), named)
    }
}

/// A LIT ONLY card bars the free one that changes the same lamps, since its key would solve that.
fn picture(Posed { board, puzzle }: &Posed) -> StandardPicture {
    StandardPicture::of(board, &Puzzle::to_dark(puzzle.difference()))
}

/// Whether a puzzle to avoid has a picture that cards on this board could have.
pub(in crate::generate) fn could_come_up(posed: &Posed, base: &Board) -> bool {
    posed.board.geometry().has_outline_of(base.geometry())
}

/// What boards share if one's holes and jams are the other's turned or mirrored. Listed switches need not
/// turn with their lamps, so such a board has none.
fn chain_likeness(board: &Board) -> Option<Likeness> {
    if board.wiring() == Wiring::Listed {
        return None;
    }
    // Jams that are shifted make another chain, unless the grid wraps. A fully lit board can't be shifted.
    let wraps = board.geometry().grid().is_some_and(|grid| grid.wrap);
    let lit = if wraps { board.no_lamps() } else { LampSet::all(board.lamps()) };
    Some(likeness(board, &Puzzle::to_dark(lit)))
}
