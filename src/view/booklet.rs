//! What a booklet holds besides its presets.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::example::Example;
use super::face::{Aim, FaceView, common_aim, runs};
use super::lamps::Lamps;
use super::printing::{Base, Printing};
use super::rule::RuleView;
use crate::publish::{PrintedCard, Publication};
use crate::puzzle::Rule;
use crate::read::board::shorthand_of;
use crate::solve::chase;
use crate::verify::Proved;

#[derive(Serialize)]
pub(super) struct BookletView {
    /// The chapters of presets: a first card and a number of cards.
    pub chapters: Vec<[usize; 2]>,
    /// For each of them, the page that opens it, if it brings a new board or TOGGLE.
    openings: Vec<Option<Opening>>,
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

/// What the first page of a chapter says of all its cards.
#[derive(Serialize)]
struct Opening {
    /// A position among the view's boards.
    board: usize,
    rule: RuleView,
    aim: Aim,
    /// The TARGET, if they share one.
    target: Option<Lamps>,
}

/// Where each chapter keeps to one board and there are several, a chapter teaches its own.
fn openings(printing: &Printing, cards: &[&PrintedCard], chapters: &[[usize; 2]]) -> Vec<Option<Opening>> {
    let chapters = Vec::from_iter(chapters.iter().map(|&[first, count]| &cards[first..first + count]));
    let has_one_board =
        |chapter: &&[&PrintedCard]| chapter.iter().all(|card| Base::of(card) == Base::of(chapter[0]));
    let is_a_tour = printing.bases.len() > 1 && chapters.iter().all(has_one_board);
    let mut taught = FxHashSet::default();
    let mut opening = |chapter: &[&PrintedCard]| {
        let (face, board) = (&chapter[0].face, printing.base_of(chapter[0]));
        let is_toggle = face.puzzle.rule.alternates();
        let is_alike = |card: &&PrintedCard| {
            (&card.face.board, &card.face.puzzle.target) == (&face.board, &face.puzzle.target)
        };
        ((is_a_tour || is_toggle) && taught.insert((board, is_toggle))).then(|| Opening {
            board,
            rule: RuleView::of(face.puzzle.rule),
            aim: common_aim(chapter.iter().copied()),
            target: chapter.iter().all(is_alike).then(|| Lamps::lit(&face.board, &face.puzzle.target)),
        })
    };
    chapters.into_iter().map(&mut opening).collect()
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
        if !(has_lit_only
            && is_all_solvable(publication)
            && is_all_to_dark(publication)
            && publication.main_board().target().is_dark())
        {
            return None;
        }
        let census = publication.main_solver().census(Rule::LitOnly).filter(|census| census.lost == 0)?;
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
    has_one_board(publication) && publication.main_solver().patterns_per_solvable().is_one()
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
            openings: openings(printing, cards, &chapters),
            chapters,
            all_solvable: is_all_solvable(publication),
            one_key_each: has_one_board(publication) && publication.main_solver().keys_each().is_one(),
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
