//! The toys that have a name. A new one is the table of its board in `assets/toys`, and a row in [`FILES`].

use std::sync::LazyLock;

use super::table;
use crate::error::{Place, Problems, Source};
use crate::puzzle::Board;
use crate::read::toml::syntax;
use crate::value::{Fields, choice};

/// Each toy's file, by its name.
const FILES: [(&str, &str); 3] = [
    ("merlin", include_str!("../../../assets/toys/merlin.toml")),
    ("xl-25", include_str!("../../../assets/toys/xl-25.toml")),
    ("orbix", include_str!("../../../assets/toys/orbix.toml")),
];

static TOYS: LazyLock<[(&str, Board); FILES.len()]> =
    LazyLock::new(|| FILES.map(|(name, text)| (name, read(name, text).expect("a toy's file is sound"))));

fn read(name: &str, text: &str) -> Option<Board> {
    let (root, mut problems) = (syntax::parse(&Source::new(name, text.into())).ok()?, Problems::default());
    let fields = Fields::open(&root, &Place::Nowhere, &table::KEYS, &mut problems)?;
    table::read(&fields, None, &mut problems).filter(|_| problems.is_empty())
}

/// The names of the toys.
pub fn toy_names() -> Vec<String> {
    FILES.map(|(name, _)| name.into()).into()
}

/// The toy of a name, in any spelling.
pub fn toy(name: &str) -> Option<&'static Board> {
    let position = choice(name, &Vec::from_iter(FILES.iter().map(|(name, _)| *name).zip(0..))).ok()?;
    TOYS.get::<usize>(position).map(|(_, board)| board)
}

/// The name of the toy that a board is, with any number of states. Each has a target of its own.
pub(super) fn toy_name(board: &Board) -> Option<&'static str> {
    if board.target().is_dark() {
        return None;
    }
    let is_it =
        |toy: &Board| toy.target() == board.target() && toy.clone().with_states(board.states()) == *board;
    TOYS.iter().find(|(_, toy)| is_it(toy)).map(|(name, _)| *name)
}
