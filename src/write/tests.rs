//! Editions of every kind of board, written as a table and read back.

use std::path::Path;

use proptest::prelude::*;

use super::TableFormat;
use crate::draft::{Boards, Claimed, Draft, DraftCard, Face};
use crate::files::Memory;
use crate::puzzle::{Board, LampSet, Lights, Puzzle};
use crate::read::Loader;
use crate::solve::{DEFAULT_LIMIT, Solver};
use crate::testing::{draft, seeded};

/// The tables of default boards. Those after the first `WITH_SHORTHANDS` have none.
const BOARDS: [&str; 19] = [
    "rows = 3\ncolumns = 3",
    "rows = 1\ncolumns = 4",
    "rows = 4\ncolumns = 1",
    "rows = 2\ncolumns = 2",
    "rows = 3\ncolumns = 2",
    "rows = 3\ncolumns = 4\nwrap = true",
    "rows = 4\ncolumns = 3\npattern = 'king'",
    "rows = 3\ncolumns = 3\npattern = 'row-column'\nwrap = true",
    "rows = 3\ncolumns = 4\nholes = 'B2'",
    "shape = 'hexagon'\nsize = 2",
    "shape = 'triangle'\nsize = 2",
    "shape = 'triangle'\nsize = 4",
    "shape = 'ring'\nsize = 4",
    "shape = 'ring'\nsize = 12",
    "lamps = 4\nswitches = { A = [1, 2], B = [2, 3, 4], X = [3, 4], '=D' = [4] }",
    "lamps = 3\nswitches = { 3 = [3], 1 = [1, 2], 2 = [2, 3] }",
    "rows = 2\ncolumns = 2\nswitches = { Top = [1, 2], 'Left side' = [1, 3], C = [4] }",
    "lamps = 4\nlinks = [[1, 2], [2, 3], [3, 1], [3, 4]]",
    "lamps = ['Bar', 'North Point', 'Ness']\nlinks = [[1, 2], [2, 3]]",
];
const WITH_SHORTHANDS: usize = 14;
const TITLES: [&str; 4] = ["Dusk", "=1+1", "\"Zoë\", she said; 'no'", "007"];

/// The choices for one card: each number is a set of lamps or switches, or picks one of some things.
type Choices = (u8, [u64; 3], usize, bool);

fn members(bits: u64, size: usize) -> LampSet {
    LampSet::of(size, (0..size).filter(|member| bits >> member & 1 == 1))
}

/// A board with holes, jams or switch cells, where it can have them.
fn varied(base: &Board, kind: u8, bits: u64) -> Board {
    // Each is taken with a chance of one in four, and the last lamp never.
    let few = members(bits & (bits >> 16) & ((1 << (base.lamps() - 1)) - 1), base.lamps());
    match kind % 4 {
        1 if base.pattern().is_some() => base.with_holes(&few).unwrap(),
        2 => {
            base.with_jammed(&Vec::from_iter(few.iter().filter(|&switch| switch + 1 < base.switches().len())))
        }
        3 if base.can_be_a_switchboard() && !few.is_empty() => base.with_switch_cells(&few),
        _ => base.clone(),
    }
}

fn card(
    model: &DraftCard,
    number: usize,
    (kind, [variant, start, target], title, is_lit_only): Choices,
) -> DraftCard {
    let board = std::sync::Arc::new(varied(&model.face.base.board, kind, variant));
    let [start, target] =
        [start, target * (target % 2)].map(|bits| Lights::only(members(bits, board.lamps())));
    let rule =
        crate::testing::rule(is_lit_only && board.unseated_switch().is_none() && !board.is_switchboard());
    let puzzle = Puzzle { start, target, rule };
    let key =
        Solver::new(board.clone(), DEFAULT_LIMIT).solve(&puzzle).solution().map(|found| found.key.clone());
    let id = crate::value::CardId::new(&number.to_string());
    let face = Face {
        id,
        title: TITLES.get(title).map(|title| (*title).into()),
        board,
        puzzle,
        ..model.face.clone()
    };
    let par = key.as_ref().map(|key| Claimed(key.len()));
    DraftCard {
        face,
        par,
        impossible: key.is_none(),
        key: key.filter(|key| !key.is_empty()),
        ..model.clone()
    }
}

fn facts(draft: &Draft) -> Vec<impl PartialEq + std::fmt::Debug> {
    let facts = |DraftCard { face, par, key, impossible, .. }: &DraftCard| {
        (face.id.clone(), face.title.clone(), face.posed(), *par, key.clone(), *impossible)
    };
    draft.cards.iter().map(facts).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn cards_read_back_the_same_or_the_format_says_that_it_lacks_their_board(
        board in 0..BOARDS.len(),
        choices in prop::collection::vec((any::<u8>(), any::<[u64; 3]>(), 0..=TITLES.len(), any::<bool>()), 1..4),
    ) {
        let mut edition = draft(&format!("card = {{ id = 'A', start = 'ALL' }}\n[board]\n{}", BOARDS[board]));
        edition.cards = choices.into_iter().zip(1..).map(|(choices, number)| card(&edition.cards[0], number, choices)).collect();
        for name in ["cards.csv", "cards.json"].map(Path::new) {
            let format = TableFormat::of(name).unwrap();
            let file = format.write(&edition, Path::new(""));
            let read = |boards: Boards| {
                let files = Memory::from_iter([(name.to_owned(), file.clone())]);
                Loader { boards, ..Loader::new(files) }.edition(name, &mut Vec::new())
            };
            let shown = String::from_utf8_lossy(&file);
            prop_assert_eq!(format.shortfall(&edition).is_none(), board < WITH_SHORTHANDS);
            let mut ways = vec![read(edition.game.boards.clone())];
            match read(Boards::default()) {
                alone if board < WITH_SHORTHANDS => ways.push(alone),
                alone => prop_assert!(alone.is_err(), "it was read on another board: {shown}"),
            }
            for way in ways {
                let back = way.map_err(|error| TestCaseError::fail(format!("{error}\n{shown}")))?;
                prop_assert!(facts(&back) == facts(&edition), "{shown}");
            }
        }
    }
}
