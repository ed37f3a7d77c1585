//! What is printed on a card.

use serde::Serialize;

use super::course::Course;
use super::lamps::Lamps;
use super::printing::Printing;
use super::rule::RuleView;
use crate::art::Picture;
use crate::draft::Text;
use crate::publish::PrintedCard;
use crate::puzzle::{Board, Lights, Puzzle, Rule};
use crate::verify::{Proved, Shown};

#[derive(Serialize)]
pub struct FaceView {
    pub id: String,
    /// What a worksheet or a book calls it, unless it is for practice.
    pub number: Option<usize>,
    title: Option<String>,
    pub section: Option<String>,
    text: Option<String>,
    image: Option<Picture>,
    pub set: Option<String>,
    practice: bool,
    rule: RuleView,
    lit_only: bool,
    /// Its position among the view's boards.
    board: usize,
    /// The cells that are holes on this card alone.
    holes: Vec<String>,
    jammed: Option<Jams>,
    /// Whether its switches have cells of their own, which its pictures show as `?`.
    pub is_switchboard: bool,
    /// Only for a switchboard of a worksheet or a book.
    course: Option<Course>,
    pub(super) letters: Option<String>,
    start: Lamps,
    target: Lamps,
    aim: Aim,
    /// `None` if it is hidden, or if the card is impossible.
    par: Option<usize>,
    most_presses: Option<usize>,
    level: Option<usize>,
    /// Whether it needs no guess.
    has_grade: bool,
    code: String,
}

#[derive(Serialize)]
struct Jams {
    names: Vec<String>,
    /// The lamps that jammed switches sit on.
    seats: Lamps,
}

/// A TARGET that can be said in words needs no picture.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Aim {
    Off,
    On,
    Pattern,
}

impl Aim {
    pub fn of(board: &Board, target: &Lights) -> Self {
        match target.on().count() {
            0 => Self::Off,
            lit if lit == board.lamps() && !board.has_more_states() => Self::On,
            _ => Self::Pattern,
        }
    }
}

/// What all these cards aim for; `pattern` if they differ.
pub(super) fn common_aim<'a>(cards: impl IntoIterator<Item = &'a PrintedCard>) -> Aim {
    let aims = cards.into_iter().map(|card| Aim::of(&card.face.board, &card.face.puzzle.target));
    aims.reduce(|a, b| if a == b { a } else { Aim::Pattern }).unwrap_or(Aim::Pattern)
}

impl FaceView {
    /// The number of cells in its pictures.
    pub fn cells(&self) -> usize {
        self.start.picture.lines().map(str::len).sum()
    }

    pub(super) fn of(printing: &Printing, card: &PrintedCard) -> Self {
        let (about, face) = (printing.about(), &card.face);
        let translated = |text: &Option<String>| text.as_deref().map(|text| about.translated(text));
        Self {
            id: card.id().into(),
            number: card.number,
            title: translated(&face.title),
            section: translated(&face.section),
            text: translated(&face.text).or(about.text(Text::OnEachCard).map(String::from)),
            image: printing.gallery.picture(face.image.as_deref()),
            letters: face.letters.clone(),
            course: printing.course(card),
            set: card.set.clone(),
            practice: face.practice,
            most_presses: card.par().and_then(|par| printing.publication.game().most_presses(par)),
            level: printing.level(card),
            has_grade: printing.grade(card).is_some(),
            ..Self::posed(&face.board, &face.puzzle, card.par()).on_the_board_of(printing, card, &face.puzzle)
        }
    }

    /// The face as players get it. A practice card keeps its PAR, which its solution shows.
    pub(super) fn for_players(printing: &Printing, card: &PrintedCard) -> Self {
        let face = Self::of(printing, card);
        if printing.hides_pars && !face.practice { Self { par: None, ..face } } else { face }
    }

    /// The face of a puzzle that is no card, though it is on the board of one.
    pub(super) fn bare(printing: &Printing, id: String, proved: &Proved) -> Self {
        let card = printing.publication.cards().iter().find(|card| card.face.board == *proved.board());
        Self {
            id,
            ..Self::of_lesson(proved).on_the_board_of(
                printing,
                card.expect("a card has its board"),
                proved.puzzle(),
            )
        }
    }

    /// The face of a ready-rolled puzzle.
    pub(super) fn of_rolled(printing: &Printing, rolled: &Shown) -> Self {
        Self::bare(printing, rolled.role.id.as_deref().unwrap_or_default().into(), &rolled.proved)
    }

    fn on_the_board_of(self, printing: &Printing, card: &PrintedCard, puzzle: &Puzzle) -> Self {
        Self {
            board: printing.base_of(card),
            holes: card.face.own_holes(),
            code: printing.code(&card.face.board, puzzle),
            ..self
        }
    }

    /// The face of a puzzle that comes with a board of its own.
    pub(super) fn of_lesson(proved: &Proved) -> Self {
        Self::posed(proved.board(), proved.puzzle(), Some(proved.par()))
    }

    fn posed(board: &Board, puzzle: &Puzzle, par: Option<usize>) -> Self {
        Self {
            id: String::new(),
            number: None,
            title: None,
            section: None,
            text: None,
            image: None,
            set: None,
            practice: false,
            rule: RuleView::of(puzzle.rule),
            lit_only: puzzle.rule == Rule::LitOnly,
            board: 0,
            holes: Vec::new(),
            jammed: Jams::of(board),
            is_switchboard: board.is_switchboard(),
            course: None,
            letters: None,
            start: Lamps::lit(board, &puzzle.start),
            target: Lamps::lit(board, &puzzle.target),
            aim: Aim::of(board, &puzzle.target),
            par,
            most_presses: None,
            level: None,
            has_grade: false,
            code: String::new(),
        }
    }
}

impl Jams {
    fn of(board: &Board) -> Option<Self> {
        if board.jammed().is_empty() {
            return None;
        }
        Some(Self {
            names: board.jammed_names().into_iter().map(String::from).collect(),
            seats: Lamps::new(board, &board.jammed_seats()),
        })
    }
}

/// Runs of cards that share a heading, a set and a kind of play: their first position and their length.
pub(super) fn runs(cards: &[&PrintedCard]) -> Vec<[usize; 2]> {
    let together = |a: &&PrintedCard, b: &&PrintedCard| {
        let kind = |card: &PrintedCard| (card.face.puzzle.rule, card.face.board.is_switchboard());
        (&a.face.section, &a.set, kind(a)) == (&b.face.section, &b.set, kind(b))
    };
    cards
        .chunk_by(together)
        .scan(0, |next, run| Some([std::mem::replace(next, *next + run.len()), run.len()]))
        .collect()
}
