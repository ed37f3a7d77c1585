//! What a booklet holds besides its presets.

use serde::Serialize;

use super::example::Example;
use super::face::{FaceView, runs};
use super::lamps::Lamps;
use super::printing::Printing;
use crate::read::board::shorthand_of;
use crate::verify::{Card, Chased, Edition, Rolled};

#[derive(Serialize)]
pub(super) struct BookletView {
    /// The chapters of presets: a first card and a number of cards.
    pub chapters: Vec<[usize; 2]>,
    /// The first of them that is LIT ONLY.
    first_lit_only: Option<usize>,
    /// Whether every pattern can be solved, so that coins may choose the lamps.
    all_solvable: bool,
    /// Whether no pattern has two sets of switches, so that any presses on different lamps are a shortest key.
    one_key_each: bool,
    rolled: Vec<FaceView>,
    /// The BOARD argument for `lampwright solve`, if the board has a shorthand.
    shorthand: Option<String>,
    keychain: bool,
    chase: Option<ChaseView>,
    /// The lesson on LIT ONLY.
    detour: Option<Example>,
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

/// Given only where LIT ONLY turns every pattern dark, and that is what all cards ask.
#[derive(Serialize)]
pub(super) struct LitFacts {
    patterns: u64,
    by_minimum: Vec<u64>,
    by_extra: Vec<u64>,
}

impl LitFacts {
    pub fn new(printing: &Printing) -> Option<Self> {
        let edition = printing.edition;
        let has_lit_only = edition.cards().iter().any(|card| card.face.puzzle.lit_only);
        if !(has_lit_only && is_all_solvable(edition) && is_all_to_dark(edition)) {
            return None;
        }
        let census = edition.main_solver().lit_census().filter(|census| census.lost == 0)?;
        Some(Self {
            patterns: census.by_minimum.iter().sum(),
            by_minimum: census.by_minimum,
            by_extra: census.by_extra,
        })
    }
}

/// Whether all cards have one board, with no holes or jams of their own. Only then is anything said of
/// all patterns.
fn has_one_board(edition: &Edition) -> bool {
    let base = &edition.cards()[0].face.base.board;
    edition.cards().iter().all(|card| card.face.board == *base)
}

fn is_all_solvable(edition: &Edition) -> bool {
    has_one_board(edition) && edition.main_solver().linear().rank() == edition.main_board().lamps()
}

/// The ready-rolled puzzles of an edition; only a booklet has any.
pub(super) fn rolled(printing: &Printing) -> Vec<Rolled> {
    if printing.is_booklet() { printing.edition.deck().rolled() } else { Vec::new() }
}

impl BookletView {
    pub fn new(printing: &Printing, cards: &[&Card]) -> Self {
        let edition = printing.edition;
        let (board, deck, rolled) = (edition.main_board(), edition.deck(), rolled(printing));
        let chapters = runs(cards);
        Self {
            first_lit_only: chapters.iter().position(|[first, _]| cards[*first].face.puzzle.lit_only),
            chapters,
            all_solvable: is_all_solvable(edition),
            one_key_each: has_one_board(edition) && edition.main_solver().linear().nullity() == 0,
            shorthand: shorthand_of(board),
            keychain: is_keychain(edition),
            chase: deck
                .chased(&rolled)
                .filter(|_| is_keychain(edition))
                .map(|chased| ChaseView::new(edition, &chased)),
            detour: deck.detour(&rolled).map(|proved| Example::on_no_card(printing, &proved)),
            rolled: rolled
                .into_iter()
                .map(|Rolled { id, proved }| FaceView::bare(printing, id, &proved))
                .collect(),
            lit_only: LitFacts::new(printing),
        }
    }
}

fn is_all_to_dark(edition: &Edition) -> bool {
    edition.cards().iter().all(|card| card.face.puzzle.target.is_dark())
}

/// Whether every card is to turn the keychain's board dark, for which there are methods to print.
pub(super) fn is_keychain(edition: &Edition) -> bool {
    has_one_board(edition) && edition.main_board().is_keychain() && is_all_to_dark(edition)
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
