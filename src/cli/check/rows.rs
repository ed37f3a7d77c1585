//! What a check says about each card.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::cli::lamps_json::PuzzleLamps;
use crate::puzzle::{CheckCodes, Rule};
use crate::reason::Grade;
use crate::solve::{Difficulty, Solution};
use crate::verify::Report;

/// Difficulty is estimated up to this many cards; it costs more than the proofs do.
const ESTIMATED: usize = 2_500;

#[derive(Serialize)]
pub struct Row<'a> {
    pub id: &'a str,
    /// A name under `[boards]`, or a shorthand; `None` for the default board.
    board: Option<&'a str>,
    holes: Vec<String>,
    jammed: Vec<&'a str>,
    switch_cells: Vec<String>,
    #[serde(flatten)]
    lamps: PuzzleLamps,
    lit_only: bool,
    toggle: bool,
    pub status: &'static str,
    pub minimum: Option<usize>,
    pub key: Option<Vec<&'a str>>,
    pub shortest_solutions: Option<u64>,
    pub check_code: String,
    pub difficulty: Option<Difficulty>,
    pub logic: Option<Grade>,
}

pub fn rows(report: &Report) -> Vec<Row<'_>> {
    let cards = &report.draft().cards;
    let boards = report.draft().cards_by_board().into_par_iter();
    let codes: FxHashMap<_, _> = boards.map(|(board, _)| (board, CheckCodes::new(board))).collect();
    let grades = report.logic_grades();
    let row = |index: usize| {
        let (face, outcome) = (&cards[index].face, &report.outcomes()[index]);
        let board = &face.board;
        let solution = outcome.solution();
        let estimated = solution.filter(|solution| cards.len() <= ESTIMATED && !solution.key.is_empty());
        Row {
            id: &face.id,
            board: face.base.name.as_deref(),
            holes: board.geometry().hole_names(),
            jammed: board.jammed_names(),
            switch_cells: board.switch_cell_names(),
            lamps: PuzzleLamps::new(board, &face.puzzle),
            lit_only: face.puzzle.rule == Rule::LitOnly,
            toggle: face.puzzle.rule == Rule::Toggle,
            status: outcome.status(),
            minimum: report.minimum(index),
            key: report.sound_key(index).map(|key| board.names(key)),
            shortest_solutions: solution.and_then(Solution::exact_count),
            check_code: codes[board].of(&face.puzzle),
            difficulty: estimated.map(|solution| Difficulty::estimate(board, &face.puzzle, solution)),
            logic: grades[index],
        }
    };
    (0..cards.len()).into_par_iter().map(row).collect()
}
