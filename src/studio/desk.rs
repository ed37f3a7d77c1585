//! What the author sees of an edition: its boards, and its cards with their verdicts. It holds no key.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::fields;
use super::open::named_files;
use super::progress::Workshop;
use super::project::slashed;
use super::trouble::Remark;
use crate::draft::{BaseBoard, Draft, Face};
use crate::edit::{Chapter, Manuscript, Style, bases_of, places_of, spelled};
use crate::files::resolved;
use crate::puzzle::spot::nearest_apart;
use crate::puzzle::{Board, Geometry, Lights, Rule, USUAL_STATES, bends};
use crate::read::board::{shorthand, shorthand_with_states, usual_shapes};
use crate::reason::{Grade, HIGHEST_GRADE, Position, Reach};
use crate::solve::{Budget, DEFAULT_LIMIT, Outcome};
use crate::verify::Report;
use crate::view::{BoardView, Stub};

/// Lamps are given by their cells, which stay the same when a hole is cut.
#[derive(Serialize)]
pub struct Desk {
    values: serde_json::Map<String, serde_json::Value>,
    choices: BTreeMap<String, Vec<String>>,
    /// The shorthand of each regular figure or toy that a board can be.
    figures: Vec<String>,
    /// Those of them that can hold a switchboard.
    switchboard_figures: Vec<String>,
    style: Style,
    /// The answer to the riddle, as the puzzles spell it.
    spelled: Option<String>,
    sections: Vec<SectionView>,
    pages: Vec<PageView>,
    boards: Vec<EditedBoard>,
    cards: Vec<CardView>,
    /// The images and fonts that the edition names, and those of them that are not there.
    files: Vec<String>,
    missing: Vec<String>,
}

#[derive(Serialize)]
struct SectionView {
    name: String,
    text: Option<String>,
    /// Whether it came with its puzzles, and has nothing of the author's.
    is_untouched: bool,
}

#[derive(Serialize)]
struct PageView {
    title: String,
    text: String,
    in_key: bool,
}

#[derive(Serialize)]
struct EditedBoard {
    #[serde(flatten)]
    board: BoardView,
    /// What cards call it; nothing for the default board.
    name: Option<String>,
    /// Whatever its states are.
    shorthand: Option<String>,
    has_names: bool,
    can_be_a_switchboard: bool,
    /// In per cent of the drawing area, where the lamps are neither on a grid nor in a row. Unlike the spots of
    /// a page, they stay where they are while another lamp is moved.
    places: Option<Vec<[f64; 2]>>,
    picture: Option<String>,
    /// For each link, the places that it passes through to get round other lamps.
    bends: Vec<Vec<[f64; 2]>>,
    stubs: Vec<Stub>,
}

#[derive(Serialize)]
struct CardView {
    id: String,
    /// What its page calls it.
    label: String,
    title: Option<String>,
    section: Option<String>,
    text: Option<String>,
    image: Option<String>,
    practice: bool,
    impossible: bool,
    lit_only: bool,
    toggle: bool,
    /// Its position among the boards.
    board: usize,
    holes: Vec<usize>,
    jammed: Vec<String>,
    switch_cells: Vec<usize>,
    letters: Option<String>,
    /// A cell stands here as many times as its lamp's state.
    start: Vec<usize>,
    target: Vec<usize>,
    /// The proved minimum.
    par: Option<usize>,
    solutions: Option<u64>,
    /// A switchboard has it whatever its lamps show, so that it can be watched while the cells are arranged.
    grade: Option<Grade>,
    /// The cells of a switchboard whose switches no reasoning decides.
    stuck: Vec<usize>,
    /// The lamps that show why it can't be solved.
    blamed: Vec<usize>,
    remarks: Vec<Remark>,
}

impl Desk {
    pub fn of(manuscript: &Manuscript, workshop: Workshop) -> Self {
        let draft = manuscript.draft();
        let bases = bases_of(draft);
        let named = named_files(draft);
        Self {
            values: fields::values(manuscript),
            choices: fields::choices(),
            figures: usual_shapes(),
            switchboard_figures: usual_shapes().into_iter().filter(|name| can_hold_switches(name)).collect(),
            style: Style::of(draft),
            spelled: spelled(draft, workshop.solvers),
            sections: sections(draft),
            pages: draft
                .game
                .about
                .pages
                .iter()
                .map(|page| PageView {
                    title: page.title.clone(),
                    text: page.text.clone(),
                    in_key: page.in_key,
                })
                .collect(),
            cards: cards(&workshop.check(draft), &bases),
            boards: bases.into_iter().map(EditedBoard::of).collect(),
            files: named.iter().map(|path| slashed(&resolved(path))).collect(),
            missing: named
                .iter()
                .filter(|path| !draft.game.files.is_file(path))
                .map(|path| slashed(path))
                .collect(),
        }
    }
}

fn can_hold_switches(figure: &str) -> bool {
    shorthand(figure).is_ok_and(|board| board.can_be_a_switchboard() && board.target().is_dark())
}

fn sections(draft: &Draft) -> Vec<SectionView> {
    let view = |chapter: &Chapter| SectionView {
        name: chapter.name.into(),
        text: chapter.text.map(String::from),
        is_untouched: chapter.is_untouched(),
    };
    Chapter::all(draft).iter().map(view).collect()
}

fn cells(board: &Board, lights: &Lights) -> Vec<usize> {
    lights.steps().map(|lamp| board.geometry().cell(lamp)).collect()
}

impl EditedBoard {
    fn of(BaseBoard { name, board }: &BaseBoard) -> Self {
        let (view, geometry) = (BoardView::new(board), board.geometry());
        let places = places_of(geometry);
        Self {
            name: name.as_deref().map(String::from),
            shorthand: shorthand_with_states(board, USUAL_STATES),
            has_names: !geometry.given_names().is_empty(),
            can_be_a_switchboard: board.can_be_a_switchboard(),
            bends: places.as_deref().map_or(Vec::new(), |places| bends_among(places, &view.links)),
            stubs: places.as_deref().map_or(Vec::new(), |places| stubs_among(places, geometry)),
            places,
            picture: geometry.backdrop().map(|path| slashed(&resolved(path))),
            board: view,
        }
    }
}

/// The page draws a lamp at this share of the way to the nearest other, but no wider than this many per cent.
const LAMP_WIDTH: (f64, f64) = (0.78, 15.0);

fn bends_among(places: &[[f64; 2]], links: &[[usize; 2]]) -> Vec<Vec<[f64; 2]>> {
    let lamp = (nearest_apart(places) * LAMP_WIDTH.0).clamp(1.0, LAMP_WIDTH.1);
    let scaled =
        |points: &[[f64; 2]], by: f64| points.iter().map(|point| point.map(|length| length * by)).collect();
    let in_lamps: Vec<_> = scaled(places, 1.0 / lamp);
    bends(&in_lamps, links).iter().map(|bend| scaled(bend, lamp)).collect()
}

/// The halves of a figure's seams. Its places are its spots, moved and scaled.
fn stubs_among(places: &[[f64; 2]], geometry: &Geometry) -> Vec<Stub> {
    let mut stubs = Stub::all(geometry);
    let step = if stubs.is_empty() { 0.0 } else { nearest_apart(places) };
    for Stub { cell, end, .. } in &mut stubs {
        let from = geometry.given_spots()[*cell].point();
        *end = [0, 1].map(|axis| places[*cell][axis] + step * (end[axis] - from[axis]));
    }
    stubs
}

fn cards(report: &Report, bases: &[&BaseBoard]) -> Vec<CardView> {
    let draft = report.draft();
    let positions: FxHashMap<_, _> = bases.iter().map(|base| &base.name).zip(0..).collect();
    let mut remarks = FxHashMap::<_, Vec<_>>::default();
    for finding in report.findings() {
        remarks.entry(finding.card()).or_default().push(Remark::of(finding));
    }
    let (grades, labels) = (report.logic_grades(), draft.labels());
    let mut cards = Vec::new();
    for (index, (card, outcome)) in draft.cards.iter().zip(report.outcomes()).enumerate() {
        let Face { id, board, puzzle, .. } = &card.face;
        let solution = outcome.solution().filter(|solution| !solution.key.is_empty());
        let mut remarks = remarks.remove(&Some(&**id)).unwrap_or_default();
        if let Outcome::Unsolvable(obstacle) = outcome {
            remarks.iter_mut().for_each(|remark| remark.explain(board, puzzle, obstacle));
        }
        let (grade, stuck) = match solution.and(grades[index]) {
            None if board.is_switchboard() => reasoned_through(board),
            grade => (grade, Vec::new()),
        };
        cards.push(CardView {
            id: id.to_string(),
            label: labels[index].clone(),
            title: card.face.title.clone(),
            section: card.face.section.clone(),
            text: card.face.text.clone(),
            image: card.face.image.as_deref().map(slashed),
            practice: card.face.practice,
            impossible: card.impossible,
            lit_only: puzzle.rule == Rule::LitOnly,
            toggle: puzzle.rule == Rule::Toggle,
            board: positions[&card.face.base.name],
            holes: board.geometry().holes(),
            jammed: board.jammed_names().into_iter().map(String::from).collect(),
            switch_cells: board.geometry().switch_cells().into(),
            letters: card.face.letters.clone(),
            start: cells(board, &puzzle.start),
            target: cells(board, &puzzle.target),
            par: solution.map(|solution| solution.key.len()),
            solutions: solution.and_then(|solution| solution.exact_count()),
            grade,
            stuck,
            blamed: blamed(outcome).map_or(Vec::new(), |lamps| cells(board, &lamps)),
            remarks,
        });
    }
    cards
}

/// A switchboard's grade, or else the cells at which reasoning gets stuck. It has neither if that takes too long to tell.
fn reasoned_through(board: &Board) -> (Option<Grade>, Vec<usize>) {
    let (reach, mut budget) = (Reach::new(board), Budget::of_limit(DEFAULT_LIMIT));
    let mut position = Position::new(&reach);
    let tally = position.settle(HIGHEST_GRADE, &mut budget);
    if position.is_finished() {
        return (tally.grade(), Vec::new());
    }
    if budget.is_spent() {
        return (None, Vec::new());
    }
    (None, position.open().iter().filter_map(|switch| board.cell_of(switch)).collect())
}

fn blamed(outcome: &Outcome) -> Option<Lights> {
    if let Outcome::Unsolvable(obstacle) = outcome { obstacle.marked() } else { None }
}

/// The switches of a card's key, if it has one.
pub fn key(draft: &Draft, position: usize, workshop: Workshop) -> Option<Vec<String>> {
    let card = draft.cards.get(position)?;
    let report = workshop.check(&draft.part(vec![card.clone()]));
    Some(card.face.board.owned_names(report.sound_key(0)?))
}
