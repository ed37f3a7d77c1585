//! What a booklet holds besides its presets.

use serde::Serialize;

use super::example::Example;
use super::face::{FaceView, runs};
use super::lamps::Lamps;
use super::printing::Printing;
use crate::publish::{PrintedCard, Publication};
use crate::puzzle::Rule;
use crate::read::board::shorthand_of;
use crate::solve::chase;
use crate::verify::Proved;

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
        let publication = printing.publication;
        let has_lit_only = publication.cards().iter().any(|card| card.face.puzzle.rule == Rule::LitOnly);
        if !(has_lit_only && is_all_solvable(publication) && is_all_to_dark(publication)) {
            return None;
        }
        let census = publication.main_solver().lit_census().filter(|census| census.lost == 0)?;
        Some(Self {
            patterns: census.by_minimum.iter().sum(),
            by_minimum: census.by_minimum,
            by_extra: census.by_extra,
        })
    }
}

/// Whether all cards have one board, with no holes or jams of their own. Only then is anything said of
/// all patterns.
fn has_one_board(publication: &Publication) -> bool {
    let base = &publication.cards()[0].face.base.board;
    publication.cards().iter().all(|card| card.face.board == *base)
}

fn is_all_solvable(publication: &Publication) -> bool {
    has_one_board(publication)
        && publication.main_solver().linear().rank() == publication.main_board().lamps()
}

impl BookletView {
    pub fn new(printing: &Printing, cards: &[&PrintedCard]) -> Self {
        let publication = printing.publication;
        let (board, showing) = (publication.main_board(), publication.showing());
        let chapters = runs(cards);
        Self {
            first_lit_only: chapters
                .iter()
                .position(|[first, _]| cards[*first].face.puzzle.rule == Rule::LitOnly),
            chapters,
            all_solvable: is_all_solvable(publication),
            one_key_each: has_one_board(publication) && publication.main_solver().linear().nullity() == 0,
            shorthand: shorthand_of(board),
            keychain: publication.deck().is_keychain(),
            chase: showing.chase.as_ref().map(|chase| ChaseView::new(&chase.proved)),
            detour: showing.detour.as_ref().map(|detour| Example::on_no_card(printing, &detour.proved)),
            rolled: showing.rolled.iter().map(|rolled| FaceView::of_rolled(printing, rolled)).collect(),
            lit_only: LitFacts::new(printing),
        }
    }
}

fn is_all_to_dark(publication: &Publication) -> bool {
    publication.cards().iter().all(|card| card.face.puzzle.target.is_dark())
}

impl ChaseView {
    fn new(proved: &Proved) -> Self {
        let board = proved.board();
        let passes = chase::chase(board, proved.puzzle().start.on()).expect("a chase is on its own board");
        let tally = chase::tally(&passes);
        let pass = |pass: &chase::Pass| PassView {
            row: pass.row + 1,
            before: Lamps::new(board, pass.before.on()),
            pressed: Lamps::pressed(board, &pass.presses),
        };
        Self {
            passes: passes.iter().map(pass).collect(),
            end: Lamps::new(board, proved.puzzle().target.on()),
            tally,
            odd: Lamps::pressed(board, proved.key()),
            presses: tally.iter().sum(),
            minimum: proved.par(),
        }
    }
}
