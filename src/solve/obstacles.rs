//! What rules a puzzle with an order out, without any search.

use super::linear::Linear;
use super::outcome::Obstacle;
use crate::puzzle::{Board, Geometry, Graph, LampSet, Puzzle, Rule};

/// What those reasons need to know of a board.
pub(super) struct Obstacles {
    all: LampSet,
    /// The groups of lamps that no switch joins, such as the two colours under `diagonal`.
    islands: Vec<LampSet>,
    /// Some lamps of which every switch flips an odd number, if there are such.
    counter: Option<LampSet>,
}

impl Obstacles {
    pub fn on(board: &Board) -> Self {
        let mut links = Vec::new();
        for switch in board.switches() {
            links.extend(switch.flips.iter().zip(switch.flips.iter().skip(1)).map(<[usize; 2]>::from));
        }
        let pieces = Graph::new(board.lamps(), links).pieces();
        let islands = pieces.into_iter().map(|piece| LampSet::of(board.lamps(), piece)).collect();
        Self { all: LampSet::all(board.lamps()), islands, counter: counter(board) }
    }

    pub fn of(&self, puzzle: &Puzzle) -> Option<Obstacle> {
        if puzzle.start == puzzle.target {
            return None;
        }
        if puzzle.rule == Rule::LitOnly { self.dead_island(puzzle) } else { self.out_of_turn(puzzle) }
    }

    /// A group of lamps that must change needs a lit lamp to begin with, and ends with a dark one.
    fn dead_island(&self, puzzle: &Puzzle) -> Option<Obstacle> {
        let difference = puzzle.difference();
        self.islands.iter().filter(|island| island.shared(&difference) > 0).find_map(|island| {
            if island.shared(puzzle.start.on()) == 0 {
                return Some(Obstacle::NoFirstPress(island.clone()));
            }
            (island.shared(puzzle.target.on()) == island.count())
                .then(|| Obstacle::NoLastPress(island.clone()))
        })
    }

    /// Under TOGGLE, an odd number of presses leaves the last lamp pressed OFF, and an even number leaves it ON.
    fn out_of_turn(&self, puzzle: &Puzzle) -> Option<Obstacle> {
        if puzzle.start.is_dark() {
            return Some(Obstacle::NoFirstPress(self.all.clone()));
        }
        let counter = self.counter.as_ref()?;
        let is_odd = counter.shared(&puzzle.difference()) % 2 == 1;
        let is_impossible = if is_odd { *puzzle.target.on() == self.all } else { puzzle.target.is_dark() };
        is_impossible.then(|| Obstacle::WrongTurn(counter.clone()))
    }
}

/// Such lamps are a key to turning everything ON, on the board where lamps and switches have changed places.
fn counter(board: &Board) -> Option<LampSet> {
    let switches = board.switches().len();
    let by_lamp =
        board.switches_by_lamp().into_iter().map(|reached| (String::new(), LampSet::of(switches, reached)));
    let mirrored = Board::listed(Geometry::numbered(switches), by_lamp);
    let key = Linear::new(&mirrored).any_key(&LampSet::all(switches)).ok()?;
    Some(LampSet::of(board.lamps(), key.iter()))
}
