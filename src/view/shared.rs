//! The parts that all views have. None of them knows a card's key.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::error::letters;
use crate::format::{About, Layout, Text, name_of};
use crate::puzzle::{Board, CheckCodes, Grid, LampSet};
use crate::verify::{Card, Edition, Proved};

/// What an edition says about itself.
#[derive(Serialize)]
pub struct AboutView {
    title: String,
    #[serde(flatten)]
    texts: BTreeMap<&'static str, Option<String>>,
    accent: String,
    layout: &'static str,
    /// The same, as the first templates read it.
    booklet: bool,
    right_to_left: bool,
}

impl AboutView {
    pub fn new(about: &About) -> Self {
        Self {
            title: about.title.clone(),
            texts: Text::KEYS
                .into_iter()
                .map(|(key, kind)| (key, about.text(kind).map(String::from)))
                .collect(),
            accent: about.accent.printable().to_string(),
            layout: name_of(about.layout, &Layout::NAMES),
            booklet: about.layout == Layout::Booklet,
            right_to_left: about.runs_right_to_left(),
        }
    }
}

/// Some lamps, as a picture and as a list.
#[derive(Serialize)]
pub struct Lamps {
    /// A line per row, with `#` for these lamps and `.` for the others.
    picture: String,
    /// Empty if there are none.
    list: String,
    count: usize,
}

impl Lamps {
    pub fn new(board: &Board, lamps: &LampSet) -> Self {
        let mut picture = String::new();
        for lamp in 0..board.lamps() {
            picture.extend((lamp > 0 && lamp % columns(board) == 0).then_some('\n'));
            picture.push(if lamps.has(lamp) { '#' } else { '.' });
        }
        Self {
            picture,
            list: if lamps.is_empty() { String::new() } else { board.list(lamps) },
            count: lamps.count(),
        }
    }

    /// The lamps on which some presses fall, on a board whose switches sit on lamps.
    pub fn pressed(board: &Board, presses: &[usize]) -> Self {
        Self::new(board, &board.seats(presses))
    }
}

/// Lamps to a row. Every picture uses the same rows, so that a card can be held against the board.
fn columns(board: &Board) -> usize {
    let lamps = board.lamps();
    board
        .geometry()
        .grid()
        .map_or_else(|| lamps.div_ceil(lamps.div_ceil((2 * lamps).isqrt().max(8))), |grid| grid.columns)
}

/// The lamps and their wiring.
#[derive(Serialize)]
pub struct BoardView {
    lamps: usize,
    rows: usize,
    columns: usize,
    /// The column letters of a grid.
    letters: Option<Vec<String>>,
    wrap: bool,
    pub(super) pattern: Option<&'static str>,
    /// Every listed switch; with a pattern, samples from the middle, an edge and a corner.
    switches: Vec<Step>,
}

impl BoardView {
    pub fn new(board: &Board) -> Self {
        let mut shown: Vec<_> = match board.geometry().grid().filter(|_| board.pattern().is_some()) {
            Some(Grid { rows, columns, .. }) => {
                vec![(rows - 1) / 2 * columns + (columns - 1) / 2, (columns - 1) / 2, 0]
            }
            None => (0..board.switches().len()).collect(),
        };
        shown.dedup();
        Self {
            lamps: board.lamps(),
            rows: board.lamps().div_ceil(columns(board)),
            columns: columns(board),
            letters: board.geometry().grid().map(|grid| (0..grid.columns).map(letters).collect()),
            wrap: board.geometry().grid().is_some_and(|grid| grid.wrap),
            pattern: board.pattern().map(|pattern| pattern.name()),
            switches: shown.into_iter().map(|switch| Step::new(board, switch, board.flips(switch))).collect(),
        }
    }
}

/// A switch with some lamps: those that it flips, or those that are ON after its press.
#[derive(Serialize)]
pub struct Step {
    name: String,
    /// The lamp that the switch sits on, from 0.
    at: Option<usize>,
    lamps: Lamps,
}

impl Step {
    fn new(board: &Board, switch: usize, lamps: &LampSet) -> Self {
        Self {
            name: board.switches()[switch].name.clone(),
            at: board.pattern().map(|_| switch),
            lamps: Lamps::new(board, lamps),
        }
    }

    /// A solution, press by press.
    pub fn all(proved: &Proved) -> Vec<Self> {
        let board = proved.board();
        let lamps = board.trace(&proved.puzzle().start, proved.key());
        lamps.zip(proved.key()).map(|(lamps, &switch)| Self::new(board, switch, lamps.on())).collect()
    }
}

/// What is printed on a card.
#[derive(Serialize)]
pub struct FaceView {
    pub id: String,
    title: Option<String>,
    section: Option<String>,
    text: Option<String>,
    pub set: Option<String>,
    practice: bool,
    lit_only: bool,
    start: Lamps,
    target: Lamps,
    par: usize,
    most_presses: Option<usize>,
    code: String,
}

/// Makes the faces of one edition.
pub struct Faces<'a> {
    edition: &'a Edition,
    codes: CheckCodes,
}

impl<'a> Faces<'a> {
    pub fn new(edition: &'a Edition) -> Self {
        Self { edition, codes: CheckCodes::new(edition.main_board()) }
    }

    pub fn of(&self, card: &Card) -> FaceView {
        FaceView {
            title: card.face.title.clone(),
            section: card.face.section.clone(),
            text: card.face.text.clone().or(self.edition.about().text(Text::OnEachCard).map(String::from)),
            set: card.set.clone(),
            practice: card.face.practice,
            most_presses: self.edition.most_presses(card),
            ..self.bare(card.id().into(), &card.proved)
        }
    }

    /// The face of a puzzle that is no card.
    pub fn bare(&self, id: String, proved: &Proved) -> FaceView {
        let (board, puzzle) = (proved.board(), proved.puzzle());
        assert!(board == &**self.edition.main_board(), "the pages draw one board");
        FaceView {
            id,
            title: None,
            section: None,
            text: None,
            set: None,
            practice: false,
            lit_only: puzzle.lit_only,
            start: Lamps::new(board, puzzle.start.on()),
            target: Lamps::new(board, puzzle.target.on()),
            par: proved.par(),
            most_presses: None,
            code: self.codes.of(puzzle),
        }
    }
}

/// Runs of cards that share a heading, a set and a kind of play: their first position and their length.
pub fn runs(cards: &[&Card]) -> Vec<[usize; 2]> {
    let together = |a: &&Card, b: &&Card| {
        (&a.face.section, &a.set, a.face.puzzle.lit_only) == (&b.face.section, &b.set, b.face.puzzle.lit_only)
    };
    cards
        .chunk_by(together)
        .scan(0, |next, run| Some([std::mem::replace(next, *next + run.len()), run.len()]))
        .collect()
}
