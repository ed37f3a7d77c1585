//! When two cards are one puzzle: they have the same lamps and the same answer, whatever else is jammed or cut
//! out, and however the board is turned or mirrored. A board that wraps can be shifted too. Two switchboards
//! must also have their switches in the same cells.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::bits::IndexSet;
use super::board::{Board, Wiring};
use super::challenge::Puzzle;
use super::grid::Grid;
use super::rule::Rule;
use super::turns::Turn;

/// The state of a place at START, that at TARGET, and whether it is a switch cell.
const MARKS: usize = 3;

/// A puzzle's lamps, with its board turned to a standard position. Cards that are one puzzle share it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StandardPicture {
    /// A grid, lying on its long side.
    grid: Option<Grid>,
    cells: usize,
    states: usize,
    rule: Rule,
    /// Each mark of each place has a member for each state but OFF.
    lamps: IndexSet,
}

impl StandardPicture {
    /// That of the difference in free play, and of both patterns where order matters.
    pub fn of(board: &Board, puzzle: &Puzzle) -> Self {
        let (marks, _) = Turns::of(board).to_standard(board, puzzle);
        let (marks, width) = (marks.as_flattened(), board.states() - 1);
        let lit = (0..marks.len()).filter(|&at| marks[at] > 0);
        Self {
            grid: board.geometry().grid().map(lying),
            cells: marks.len() / MARKS,
            states: board.states(),
            rule: puzzle.rule,
            lamps: IndexSet::of(width * marks.len(), lit.map(|at| width * at + usize::from(marks[at]) - 1)),
        }
    }
}

fn lying(Grid { rows, columns, wrap }: Grid) -> Grid {
    Grid { rows: rows.min(columns), columns: rows.max(columns), wrap }
}

/// The ways in which a board fits onto itself.
enum Turns<'a> {
    /// Listed switches need not turn with their lamps.
    Still,
    Grid(Grid),
    Links(&'a [Turn]),
}

/// A grid can be mirrored each way, and a square one over its diagonal too.
const MIRRORS: usize = 8;

impl<'a> Turns<'a> {
    fn of(board: &'a Board) -> Self {
        match (board.wiring(), board.geometry().grid()) {
            (Wiring::Listed, _) => Self::Still,
            (_, Some(grid)) => Self::Grid(grid),
            (_, None) => Self::Links(board.geometry().turns()),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Still => 1,
            Self::Grid(grid) => MIRRORS * if grid.wrap { grid.cells() } else { 1 },
            Self::Links(turns) => turns.len(),
        }
    }

    /// The cell that one turn brings to a place.
    fn cell(&self, turn: usize, place: usize) -> usize {
        match self {
            Self::Still => place,
            Self::Links(turns) => turns[turn][place],
            &Self::Grid(grid @ Grid { rows, columns, .. }) => {
                let (shift, long_side) = (turn / MIRRORS, lying(grid).columns);
                let (mut row, mut column) = (place / long_side, place % long_side);
                if rows > columns || rows == columns && turn & 4 != 0 {
                    (row, column) = (column, row);
                }
                let row = if turn & 1 != 0 { rows - 1 - row } else { row };
                let column = if turn & 2 != 0 { columns - 1 - column } else { column };
                (row + shift / columns) % rows * columns + (column + shift) % columns
            }
        }
    }

    /// The lamps in the standard position, and the turns that lead there. It is the one that has its lit lamps
    /// earliest, so most turns are ruled out by a place or two.
    fn to_standard(&self, board: &Board, puzzle: &Puzzle) -> (Vec<[u8; MARKS]>, Vec<usize>) {
        let (geometry, Puzzle { start, target, .. }) = (board.geometry(), puzzle.identity(board));
        let mut marks = vec![[0; MARKS]; geometry.cell_count()];
        for lamp in 0..board.lamps() {
            marks[geometry.cell(lamp)] = [start.state(lamp), target.state(lamp), 0];
        }
        geometry.switch_cells().iter().for_each(|&cell| marks[cell] = [0, 0, 1]);
        let marks = &marks;
        let turned = |turn: usize| (0..marks.len()).map(move |place| marks[self.cell(turn, place)]);
        let (mut best, mut turns) = (Vec::from_iter(turned(0)), vec![0]);
        for turn in 1..self.count() {
            match turned(turn).cmp(best.iter().copied()) {
                Ordering::Greater => (best, turns) = (turned(turn).collect(), vec![turn]),
                Ordering::Equal => turns.push(turn),
                Ordering::Less => {}
            }
        }
        (best, turns)
    }
}

/// A puzzle with a shortest key.
#[derive(Clone, Copy)]
pub struct Answered<'a> {
    /// Its board, with all holes and jams.
    pub board: &'a Board,
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// The presses.
    pub key: &'a [usize],
}

impl Answered<'_> {
    /// Of two puzzles with one standard picture: whether they have an answer in common.
    fn shares_an_answer(self, other: Self) -> bool {
        self.board.wiring() == other.board.wiring()
            && self.board.geometry().graph() == other.board.geometry().graph()
            && self.key.len() == other.key.len()
            && (self.key_solves(other) || other.key_solves(self))
    }

    fn key_solves(self, other: Self) -> bool {
        let solves = |names: Vec<String>| {
            let key: Option<Vec<_>> = names.iter().map(|name| other.board.switch_named(name)).collect();
            key.is_some_and(|key| other.puzzle.replay(other.board, &key).is_ok())
        };
        if self.board.wiring() == Wiring::Listed {
            return solves(self.board.owned_names(self.key));
        }
        let (places, turns, geometry) =
            (self.places_of_key(), Turns::of(other.board), other.board.geometry());
        let (_, standard) = turns.to_standard(other.board, other.puzzle);
        standard
            .into_iter()
            .any(|turn| solves(places.iter().map(|&at| geometry.cell_name(turns.cell(turn, at))).collect()))
    }

    /// Where its presses are in the standard position.
    fn places_of_key(self) -> Vec<usize> {
        let (turns, geometry) = (Turns::of(self.board), self.board.geometry());
        let (_, standard) = turns.to_standard(self.board, self.puzzle);
        let mut places = vec![0; geometry.cell_count()];
        for place in 0..places.len() {
            places[turns.cell(standard[0], place)] = place;
        }
        self.key.iter().filter_map(|&switch| Some(places[self.board.cell_of(switch)?])).collect()
    }
}

/// The different puzzles among some cards, each under what its first card is called.
pub struct Originals<'a, Name>(FxHashMap<StandardPicture, Vec<(Answered<'a>, Name)>>);

impl<Name> Default for Originals<'_, Name> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<'a, Name: Copy> Originals<'a, Name> {
    /// The name of the original that a card repeats.
    pub fn find(&self, card: Answered) -> Option<Name> {
        original_among(self.0.get(&StandardPicture::of(card.board, card.puzzle))?, card)
    }

    /// The same, and a card that repeats none becomes an original itself.
    pub fn meet(&mut self, card: Answered<'a>, name: Name) -> Option<Name> {
        let alike = self.0.entry(StandardPicture::of(card.board, card.puzzle)).or_default();
        let original = original_among(alike, card);
        if original.is_none() {
            alike.push((card, name));
        }
        original
    }
}

fn original_among<Name: Copy>(alike: &[(Answered, Name)], card: Answered) -> Option<Name> {
    alike.iter().find(|(original, _)| original.shares_an_answer(card)).map(|(_, name)| *name)
}
