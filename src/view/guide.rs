//! What the answer guide shows.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::hints::HintView;
use super::shared::{AboutView, BoardView, FaceView, Faces, Lamps, Step, runs};
use crate::format::Layout;
use crate::reason::{Explainer, Grade, Hint};
use crate::solve::Difficulty;
use crate::verify::{Card, Edition, Proved, Rolled};

/// An edition with more cards than this gets the compact guide.
const PAGE_PER_CARD: usize = 12;

/// The data of an answer guide.
#[derive(Serialize)]
pub struct GuideView {
    about: AboutView,
    words: BTreeMap<String, String>,
    board: BoardView,
    compact: bool,
    errata: bool,
    entries: Vec<Entry>,
    /// Runs of entries under one heading: a first entry and a number of entries.
    chapters: Vec<[usize; 2]>,
    rolled: Vec<Entry>,
    /// Whether the odd-cross rule holds on this board.
    odd_cross: bool,
}

#[derive(Serialize)]
struct Entry {
    face: FaceView,
    /// Whether the rules show this key too, so that the guide need not hide it.
    in_rules: bool,
    key: Vec<String>,
    /// Where switches sit on lamps: the lamps to press, and the lamp of each press in order.
    map: Option<Lamps>,
    order: Option<Vec<usize>>,
    solutions: Option<u64>,
    difficulty: Difficulty,
    logic: Option<Grade>,
    graded_hints: [HintView; 3],
    /// Only in the full guide.
    steps: Option<Vec<Step>>,
    hints: Option<Hints>,
}

/// The hints that the first templates read, each true of the printed key. Together they never spell it out.
#[derive(Serialize)]
struct Hints {
    change: Lamps,
    /// Switches that the key leaves alone.
    unused: Vec<String>,
    /// Lamps that are right at START and that the key flips all the same.
    disturbed: usize,
    first_press: Option<String>,
}

pub(super) fn is_compact(edition: &Edition) -> bool {
    edition.about().layout == Layout::Booklet
        || edition.cards().len() > PAGE_PER_CARD
        || edition.is_collated()
}

impl GuideView {
    /// The guide to a whole edition.
    pub fn new(edition: &Edition) -> Self {
        Self::of(edition, &edition.cards().iter().collect::<Vec<_>>(), false)
    }

    pub(super) fn of(edition: &Edition, cards: &[&Card], errata: bool) -> Self {
        let (board, faces, compact) = (edition.main_board(), Faces::new(edition), is_compact(edition));
        let rolled = if errata { Vec::new() } else { super::booklet::rolled(edition) };
        let shown: FxHashSet<_> =
            edition.shown_practice().into_iter().map(|card| card.proved.key()).collect();
        let explainer = Explainer::rough(board, edition.main_solver().limit());
        let mut entries = Vec::new();
        for card in cards {
            let in_rules = card.face.practice && shown.contains(card.proved.key());
            let entry = Entry::new(faces.of(card), &card.proved, &explainer, compact);
            entries.push(Entry { in_rules, ..entry });
        }
        Self {
            about: AboutView::new(edition.about()),
            words: edition.about().words.all(),
            board: BoardView::new(board),
            compact,
            errata,
            entries,
            chapters: runs(cards),
            rolled: rolled
                .into_iter()
                .map(|Rolled { id, proved }| Entry::new(faces.bare(id, &proved), &proved, &explainer, true))
                .collect(),
            odd_cross: board.is_keychain() && !errata,
        }
    }
}

impl Entry {
    fn new(face: FaceView, proved: &Proved, explainer: &Explainer, compact: bool) -> Self {
        let board = proved.board();
        let key = proved.key();
        let explanation = explainer.explain(proved.puzzle(), key);
        Self {
            face,
            in_rules: false,
            key: board.owned_names(key),
            map: board.pattern().map(|_| Lamps::pressed(board, key)),
            order: proved.puzzle().lit_only.then(|| key.to_vec()),
            solutions: proved.solutions(),
            difficulty: proved.difficulty(),
            logic: explanation.grade(),
            graded_hints: Hint::all(board, proved.puzzle(), &explanation)
                .map(|hint| HintView::new(board, &hint)),
            steps: (!compact).then(|| Step::all(proved)),
            hints: (!compact).then(|| Hints::new(proved)),
        }
    }
}

impl Hints {
    fn new(proved: &Proved) -> Self {
        let board = proved.board();
        let (key, change) = (proved.key(), proved.puzzle().difference());
        let mut unused: Vec<_> = (0..board.switches().len()).filter(|switch| !key.contains(switch)).collect();
        // The most tempting come first, and some always stay unnamed.
        unused.sort_by_key(|&switch| {
            (change.shared(board.flips(switch)) == 0, change.distance(board.flips(switch)))
        });
        unused.truncate((unused.len() / 2).min(3));
        let is_flipped = |lamp: &usize| key.iter().any(|&switch| board.flips(switch).has(*lamp));
        // In free play, the press worth being told is one that no lamp gives away, and that looks least helpful.
        let by_lamp = board.switches_by_lamp();
        let is_hidden = |switch: usize| board.flips(switch).iter().all(|lamp| by_lamp[lamp].len() > 1);
        let telling =
            key.iter().max_by_key(|&&switch| (is_hidden(switch), change.distance(board.flips(switch))));
        let first = if proved.puzzle().lit_only { key.first() } else { telling };
        unused.sort_unstable();
        Self {
            change: Lamps::new(board, &change),
            unused: board.owned_names(&unused),
            disturbed: (0..board.lamps()).filter(|&lamp| !change.has(lamp)).filter(is_flipped).count(),
            first_press: first.filter(|_| key.len() > 1).map(|&switch| board.switches()[switch].name.clone()),
        }
    }
}
