//! What a booklet holds besides its presets.

use serde::Serialize;

use super::shared::{FaceView, Faces, Lamps, runs};
use crate::format::Layout;
use crate::format::board::shorthand_of;
use crate::verify::{Card, Chased, Edition, Rolled};

#[derive(Serialize)]
pub struct BookletView {
    /// The chapters of presets: a first card and a number of cards.
    chapters: Vec<[usize; 2]>,
    /// Whether every pattern can be solved, so that coins may choose the lamps.
    all_solvable: bool,
    rolled: Vec<FaceView>,
    /// The BOARD argument for `lampwright solve`, if the board has a shorthand.
    shorthand: Option<String>,
    keychain: bool,
    chase: Option<ChaseView>,
    lit_only: Option<LitFacts>,
}

#[derive(Serialize)]
struct ChaseView {
    passes: Vec<PassView>,
    end: Lamps,
    tally: [usize; 16],
    /// The lamps pressed an odd number of times.
    odd: Lamps,
    presses: usize,
    minimum: usize,
}

#[derive(Serialize)]
struct PassView {
    row: usize,
    before: Lamps,
    pressed: Lamps,
}

/// Given only where LIT ONLY solves every pattern.
#[derive(Serialize)]
struct LitFacts {
    patterns: u64,
    by_minimum: Vec<u64>,
    by_extra: Vec<u64>,
}

/// The ready-rolled puzzles of an edition; only a booklet has any.
pub(super) fn rolled(edition: &Edition) -> Vec<Rolled> {
    if edition.about().layout == Layout::Booklet { edition.deck().rolled() } else { Vec::new() }
}

impl BookletView {
    pub fn new(edition: &Edition, cards: &[&Card]) -> Self {
        let (board, solver, faces) = (edition.main_board(), edition.main_solver(), Faces::new(edition));
        let rolled = rolled(edition);
        let all_solvable = solver.linear().rank() == board.lamps();
        let census = (all_solvable && cards.iter().any(|card| card.face.puzzle.lit_only))
            .then(|| solver.lit_census())
            .flatten();
        Self {
            chapters: runs(cards),
            all_solvable,
            shorthand: shorthand_of(board),
            keychain: board.is_keychain(),
            chase: edition.deck().chased(&rolled).map(|chased| ChaseView::new(edition, &chased)),
            rolled: rolled.into_iter().map(|Rolled { id, proved }| faces.bare(id, &proved)).collect(),
            lit_only: (census.filter(|census| census.lost == 0)).map(|census| LitFacts {
                patterns: census.by_minimum.iter().sum(),
                by_minimum: census.by_minimum,
                by_extra: census.by_extra,
            }),
        }
    }
}

impl ChaseView {
    fn new(edition: &Edition, Chased { proved, passes, tally }: &Chased) -> Self {
        let board = edition.main_board();
        let pass = |pass: &crate::solve::chase::Pass| PassView {
            row: pass.row + 1,
            before: Lamps::new(board, pass.before.on()),
            pressed: Lamps::pressed(board, &pass.presses),
        };
        Self {
            passes: passes.iter().map(pass).collect(),
            end: Lamps::new(board, proved.puzzle().target.on()),
            tally: *tally,
            odd: Lamps::pressed(board, proved.key()),
            presses: tally.iter().sum(),
            minimum: proved.par(),
        }
    }
}
