//! The boards that an edition declares.

use std::sync::Arc;

use crate::puzzle::Board;

/// The boards that cards can refer to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Boards {
    /// The board of each card that names none.
    pub default: Option<Arc<Board>>,
    /// Those under `[boards]`, in the order written.
    pub named: Vec<(String, Arc<Board>)>,
}

impl Boards {
    /// A default board, and no other.
    pub fn only(board: Arc<Board>) -> Self {
        Self { default: Some(board), named: Vec::new() }
    }

    /// Finds a named board, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Arc<Board>> {
        let name = name.to_lowercase();
        self.named.iter().find(|(own, _)| own.to_lowercase() == name).map(|(_, board)| board)
    }
}

/// The board that a card refers to, before its own holes and jams.
#[derive(Clone, Debug, PartialEq)]
pub struct BaseBoard {
    /// A name under `[boards]`, or a shorthand; `None` for the default board.
    pub name: Option<Arc<str>>,
    /// The board.
    pub board: Arc<Board>,
}

impl BaseBoard {
    /// The coordinates of the holes that a board which is made from it has besides.
    pub fn holes_added_by(&self, board: &Board) -> Vec<String> {
        let mut holes = board.geometry().hole_names();
        holes.retain(|hole| self.board.geometry().lamp_named(hole).is_some());
        holes
    }
}
