//! Boards that are small enough for a lesson, and on which a press works as it does on a card's board.

use crate::error::letters;
use crate::puzzle::{Board, Geometry, Pattern, Wiring, comb_rows};
use crate::read::board::shorthand;

/// Boards that a reader takes to have one rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Family {
    /// The shorthands of its tiny boards, the best for a lesson first.
    members: Vec<String>,
    /// That of its cards. Where switches are listed, the tiny boards only lend theirs.
    wiring: Wiring,
    states: usize,
    /// Whether some of their cells are to become switches.
    pub is_switchboard: bool,
}

impl Family {
    pub fn of(board: &Board) -> Self {
        let wraps = board.geometry().grid().is_some_and(|grid| grid.wrap);
        let (sizes, ending) = match board.wiring() {
            Wiring::Pattern(pattern) if board.is_switchboard() => {
                // No two cells of a smaller board share two knight's moves.
                let sizes =
                    if pattern == Pattern::Knight { &["3x3", "3x4", "4x4"][..] } else { &["3x3", "3x4"] };
                (sizes, format!(":{}{}", pattern.name(), if wraps { ":wrap" } else { "" }))
            }
            Wiring::Pattern(pattern) if wraps => (&["3x3", "3x4"][..], format!(":{}:wrap", pattern.name())),
            Wiring::Pattern(pattern) => (&["2x3", "3x3", "2x2", "2x4"][..], format!(":{}", pattern.name())),
            Wiring::Links if comb_rows(board.geometry()).is_some() => {
                (&["hexagon:2", "triangle:3", "triangle:4"][..], String::new())
            }
            Wiring::Links | Wiring::Neighbours => (&["ring:5", "ring:6", "ring:4"][..], String::new()),
            Wiring::Listed => (&["1x4", "2x2", "1x5", "2x3"][..], String::new()),
        };
        let members = sizes.iter().map(|size| format!("{size}{ending}")).collect();
        Self {
            members,
            wiring: board.wiring(),
            states: board.states(),
            is_switchboard: board.is_switchboard(),
        }
    }

    /// Its tiny boards, before [`Family::dress`].
    pub fn members(&self) -> Vec<Board> {
        let boards = self.members.iter().map(|name| shorthand(name).expect("a shorthand"));
        let wired = boards.map(|board| match self.wiring {
            Wiring::Neighbours => Board::linked(board.geometry().without_shorthand(), self.wiring),
            _ => board,
        });
        wired.map(|board| board.with_states(self.states)).collect()
    }

    /// A member as the lesson shows it. A list has no use for jams, so it just leaves those switches out.
    /// Switches that must sit on their lamps are named by them.
    pub fn dress(&self, member: Board, are_seated: bool) -> Board {
        if self.wiring != Wiring::Listed {
            return member;
        }
        let name = |switch: usize| if are_seated { (switch + 1).to_string() } else { letters(switch) };
        let wiring = (0..member.switches().len()).map(|switch| (name(switch), member.flips(switch).clone()));
        Board::listed(Geometry::numbered(member.lamps()), wiring).with_states(self.states)
    }
}

/// A board with each set of jams that leaves at least `least_open` switches, the fewest jams first.
pub(super) fn with_any_jams(board: &Board, least_open: usize) -> impl Iterator<Item = Board> {
    let switches = board.switches().len();
    let mut sets: Vec<u32> = (0..1 << switches).collect();
    sets.retain(|set| set.count_ones() as usize + least_open <= switches);
    sets.sort_by_key(|set| set.count_ones());
    sets.into_iter().map(move |set| {
        board.with_jammed(&Vec::from_iter((0..switches).filter(|switch| set >> switch & 1 == 1)))
    })
}
