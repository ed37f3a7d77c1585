//! A card as someone wrote it.

use std::path::PathBuf;
use std::sync::Arc;

use super::boards::BaseBoard;
use crate::error::{Place, Problem};
use crate::limits;
use crate::puzzle::{Board, Posed, Puzzle};
use crate::value::{CardId, Value};

/// All of a card that players may see, but for its PAR.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// Unique in its edition, whatever the letter case.
    pub id: CardId,
    /// A name.
    pub title: Option<String>,
    /// The heading that it stands under.
    pub section: Option<String>,
    /// Some lines of flavour.
    pub text: Option<String>,
    /// Its art.
    pub image: Option<PathBuf>,
    /// On a switchboard, a letter for each switch. Those of its key spell part of a riddle's answer.
    pub letters: Option<String>,
    /// Whether its solution is printed in the rules.
    pub practice: bool,
    /// The board that it is played on, with all holes, jams and switch cells.
    pub board: Arc<Board>,
    /// What that was made from.
    pub base: BaseBoard,
    /// What it asks for.
    pub puzzle: Puzzle,
}

impl Face {
    /// The coordinates of the holes that it adds to its base board.
    pub fn own_holes(&self) -> Vec<String> {
        self.base.holes_added_by(&self.board)
    }

    /// Its puzzle on its board.
    pub fn posed(&self) -> Posed {
        Posed { board: self.board.clone(), puzzle: self.puzzle.clone() }
    }

    /// A value that two cards share exactly when they are twins.
    pub fn identity(&self) -> Posed {
        Posed { board: self.board.clone(), puzzle: self.puzzle.identity(&self.board) }
    }
}

/// What a worksheet or a book calls each of some cards: the scored ones are counted from 1.
pub fn numbers<'a>(faces: impl Iterator<Item = &'a Face>) -> Vec<Option<usize>> {
    let mut numbers = 1..;
    faces.map(|face| if face.practice { None } else { numbers.next() }).collect()
}

/// A PAR as stated. Only the verifier can turn a card's minimum into something printable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claimed(pub usize);

impl Claimed {
    /// Reads a PAR.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        value.count(0, limits::PRESSES).map(Self)
    }
}

/// A card with its claims.
#[derive(Clone, Debug)]
pub struct DraftCard {
    /// What it shows.
    pub face: Face,
    /// The stated PAR.
    pub par: Option<Claimed>,
    /// The stated key.
    pub key: Option<Vec<usize>>,
    /// Whether it is stated to have no solution.
    pub impossible: bool,
    /// Where it was written.
    pub place: Place,
}
