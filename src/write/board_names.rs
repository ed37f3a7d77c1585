//! The names by which a file that is being written refers to boards.

use std::path::Path;
use std::sync::Arc;

use super::edition::named_board;
use crate::draft::{BaseBoard, Boards};
use crate::limits;
use crate::puzzle::Board;
use crate::read::board::shorthand_of;

/// A board as a card refers to it. One that needs a table is declared, under something like the name that is proposed.
pub fn refer(declared: &mut Boards, proposed: &str, board: &Arc<Board>) -> BaseBoard {
    BaseBoard { name: name_in(declared, proposed, board).map(Into::into), board: board.clone() }
}

/// The default board has no name.
fn name_in(declared: &mut Boards, proposed: &str, board: &Arc<Board>) -> Option<String> {
    if declared.default.as_deref().is_some_and(|default| is_same(default, board)) {
        return None;
    }
    if let Some((name, _)) = declared.named.iter().find(|(_, named)| is_same(named, board)) {
        return Some(name.clone());
    }
    if let Some(shorthand) =
        shorthand_of(board).filter(|name| board.is_whole() && declared.find(name).is_none())
    {
        return Some(shorthand);
    }
    let stem: String = proposed
        .chars()
        .filter(|&c| c.is_alphanumeric() || " -_".contains(c))
        .take(limits::NAME_CHARS / 2)
        .collect();
    let stem = if stem.starts_with(char::is_alphabetic) { stem.trim().to_owned() } else { "board".into() };
    let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    let name = names.find(|name| declared.find(name).is_none())?;
    declared.named.push((name.clone(), board.clone()));
    Some(name)
}

/// Two paths to one picture can be spelled differently, so boards are compared as they would be written.
fn is_same(a: &Board, b: &Board) -> bool {
    a == b
        || a.geometry().backdrop().is_some()
            && named_board("", a, Path::new("")) == named_board("", b, Path::new(""))
}
