//! Whether a panel opens to more than one set of switches. A PAR counts only the shortest, but a lock takes any.

use std::sync::Arc;

use crate::draft::Draft;
use crate::error::{Problem, SHOWN, counted};
use crate::puzzle::Board;
use crate::solve::{DEFAULT_LIMIT, Size, Solver};

/// More than this is no number that a person reads.
const MOST_SPELLED_OUT: u64 = 1 << 20;
/// Up to this many, the sets are few enough to list.
const MOST_LISTED: u64 = 9;

/// The sets of presses that have the same effect on a board, if there are several.
pub struct OtherWays {
    /// How many there are for each effect, in words.
    pub count: String,
    size: Size,
    /// Some presses that cancel. With those added, any solution is another.
    pub quiet: Vec<usize>,
    /// All that cancel are made of these.
    basis: Vec<Vec<usize>>,
}

impl OtherWays {
    pub const ADVICE: &str = "a real panel should watch its lamps, and not its switches";

    pub fn on(board: &Arc<Board>) -> Option<Self> {
        let solver = Solver::new(board.clone(), DEFAULT_LIMIT);
        let (basis, size) = (solver.quiet(), solver.keys_each());
        let is_short = size.exact().is_some_and(|size| size <= MOST_SPELLED_OUT);
        Some(Self {
            count: if is_short { size.to_string() } else { size.in_powers() },
            size,
            quiet: basis.iter().min_by_key(|presses| presses.len())?.clone(),
            basis,
        })
    }

    /// The same as a clause.
    pub fn in_words(&self, board: &Board) -> String {
        format!(
            "{} different sets of switches reach the target, since pressing {} changes no lamp",
            self.count,
            board.spell(&self.quiet)
        )
    }

    /// A key of free play and then all other sets that do the same, from the shortest. `None` if they are too many.
    pub fn all_like(&self, board: &Board, key: &[usize]) -> Option<Vec<Vec<usize>>> {
        self.size.exact().filter(|&size| size <= MOST_LISTED)?;
        let mut sets = vec![board.without_rounds(key)];
        for quiet in &self.basis {
            let mut next = 0;
            while let Some(set) = sets.get(next) {
                let other = board.without_rounds(&[&set[..], quiet].concat());
                if !sets.contains(&other) {
                    sets.push(other);
                }
                next += 1;
            }
        }
        sets[0] = key.into();
        sets[1..].sort_by_key(Vec::len);
        Some(sets)
    }
}

impl Draft {
    /// A note for each of the first few boards that have other ways. It counts the cards that are wanted, by their positions.
    pub(crate) fn notes_on_other_ways(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Problem> {
        let notes = self.cards_by_board().into_iter().filter_map(|(board, mut cards)| {
            cards.retain(|&card| is_wanted(card));
            let first = &self.cards[*cards.first()?].face.id;
            let ways = OtherWays::on(board)?.in_words(board);
            let others = if cards.len() > 1 {
                format!(" and {}", counted(cards.len() - 1, "more card"))
            } else {
                String::new()
            };
            Some(Problem::new(format!("on {first}{others}, {ways}"), OtherWays::ADVICE).at(&self.game.place))
        });
        notes.take(SHOWN).collect()
    }
}
