//! What the published paper shows besides its cards: examples, lessons and ready-rolled puzzles.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::comparison::Comparison;
use crate::format::{Face, Layout, Theme};
use crate::puzzle::{Board, Posed, Puzzle};
use crate::solve::chase;
use crate::verify::examples::{LEAST_SECRET_PAR, Secrets};
use crate::verify::finding::{Code, Finding};
use crate::verify::report::Report;

/// A solution that is in people's hands.
struct Printed {
    /// The board that it is shown on.
    board: Arc<Board>,
    /// What it does to a card that it solves, in words for the card's author.
    harm: String,
    presses: Vec<usize>,
    /// Whether the lamps on the way are shown, so that each run of its presses solves something too.
    in_steps: bool,
}

impl Printed {
    fn steps(example: &str, board: &Arc<Board>, presses: Vec<usize>) -> Self {
        Self {
            harm: format!("the published {example} solves it"),
            board: board.clone(),
            presses,
            in_steps: true,
        }
    }
}

/// Every solution that some version prints for an edition, besides the keys of its scored cards.
///
/// A record does not say which version printed it. Version 0.1.0 showed each practice card and took
/// the first fitting chase, even if that gave a card away. So where the choices differ, both count.
fn printed_solutions(report: &Report) -> Vec<Printed> {
    let deck = report.deck();
    let board = report.draft.main_board();
    let mut printed = Vec::new();
    for (position, key) in deck.practice_keys() {
        let face = &report.draft.cards[position].face;
        printed.push(Printed::steps(
            &format!("solution of the practice card {}", face.id),
            &face.board,
            key.to_vec(),
        ));
    }
    let layout = report.draft.game.about.layout;
    if layout.is_for_pencil() {
        let one_set = 0..report.draft.cards.len();
        for example in deck.lessons(layout, &[one_set]).into_iter().filter_map(|lesson| lesson.example) {
            printed.push(Printed::steps(
                "solved example",
                &example.board().clone().into(),
                example.key().to_vec(),
            ));
        }
        return printed;
    }
    if deck.harmless_practice().is_empty()
        && let Some(example) = deck.invented_example()
    {
        printed.push(Printed::steps("worked example", board, example.key().to_vec()));
    }
    if layout != Layout::Booklet {
        return printed;
    }
    let rolled = deck.rolled();
    for puzzle in &rolled {
        let harm = format!("it was published as the ready-rolled puzzle {}", puzzle.id);
        printed.push(Printed {
            board: board.clone(),
            harm,
            presses: puzzle.proved.key().to_vec(),
            in_steps: false,
        });
    }
    if report.draft.game.about.look.theme != Some(Theme::CLASSIC)
        && let Some(detour) = deck.detour(&rolled)
    {
        printed.push(Printed::steps("lesson on LIT ONLY", board, detour.key().to_vec()));
    }
    for chased in [deck.chased(&rolled), deck.chased_unguarded(&rolled)].into_iter().flatten() {
        let steps = Printed::steps("example of light chasing", board, chase::presses(&chased.passes));
        // The page ends with the shortest key that is left of those presses.
        printed.push(Printed {
            board: board.clone(),
            harm: steps.harm.clone(),
            presses: chased.proved.key().to_vec(),
            in_steps: false,
        });
        printed.push(steps);
    }
    printed
}

impl Report {
    /// The puzzles that its examples solve with some run of their presses, in free play and under LIT ONLY.
    pub(crate) fn solved_by_examples(&self) -> Vec<Posed> {
        let mut solved = Vec::new();
        for Printed { board, presses, .. } in printed_solutions(self) {
            for run in (LEAST_SECRET_PAR..=presses.len()).flat_map(|length| presses.windows(length)) {
                let puzzles =
                    [false, true].map(|lit_only| Puzzle { lit_only, ..Puzzle::to_dark(board.effect(run)) });
                solved.extend(puzzles.map(|puzzle| Posed { board: board.clone(), puzzle }));
            }
        }
        solved
    }
}

impl<'a> Comparison<'a> {
    /// A finding for each new scored card whose answer the published paper shows.
    pub(super) fn solved_by_paper(self) -> Vec<Finding> {
        let new_puzzles = self.new_puzzles();
        if new_puzzles.is_empty() {
            return Vec::new();
        }
        let mut secrets =
            Secrets::new(new_puzzles.into_iter().map(|(index, face)| (&face.board, (index, &face.puzzle))));
        // The examples of a worksheet or a book have boards of their own.
        secrets.on_any_board =
            self.sole_boards().is_some() && !self.then.draft.game.about.layout.is_for_pencil();
        let mut harms = BTreeMap::new();
        for printed in printed_solutions(self.then) {
            for card in self.solved_by(&printed, &secrets) {
                harms.entry(card).or_insert_with(|| printed.harm.clone());
            }
        }
        let mut findings = Vec::new();
        for (index, harm) in harms {
            let card = &self.now.draft.cards[index];
            let message = format!("{harm} (see {})", self.then.draft.game.place);
            findings.push(Code::PAPER_SOLVES.on(
                &card.face.id,
                &card.place,
                message,
                "give the card another puzzle",
            ));
        }
        findings
    }

    /// The scored cards that are new or have another puzzle, by position.
    fn new_puzzles(self) -> Vec<(usize, &'a Face)> {
        let published = self.then.positions();
        let is_mixed = self.sole_boards().is_none();
        let mut puzzles = Vec::new();
        for (index, card) in self.now.draft.cards.iter().enumerate() {
            let before = published.get(&card.face.id);
            let is_new = before.is_none_or(|&old| {
                let old = &self.then.draft.cards[old].face;
                old.puzzle != card.face.puzzle || is_mixed && old.board != card.face.board
            });
            if is_new && !card.face.practice {
                puzzles.push((index, &card.face));
            }
        }
        puzzles
    }

    fn solved_by(self, printed: &Printed, secrets: &Secrets) -> Vec<usize> {
        let mut cards = secrets.solved_by(&printed.board, &printed.presses);
        if printed.in_steps {
            let by_runs = secrets.solved_by_runs(&printed.board, &printed.presses).into_iter();
            cards.extend(
                by_runs.filter(|&card| self.now.minimum(card).is_none_or(|par| par >= LEAST_SECRET_PAR)),
            );
        }
        cards
    }

    /// What to say if a booklet printed now would have other ready-rolled puzzles than the published one.
    pub(super) fn rolled_change(self) -> Option<String> {
        if [self.then, self.now].iter().any(|report| report.draft.game.about.layout != Layout::Booklet) {
            return None;
        }
        let [before, after] = [self.then, self.now].map(rolled_patterns);
        let ids = before.keys().chain(after.keys());
        let first = ids.filter(|&id| before.get(id) != after.get(id)).min()?;
        Some(format!(
            "the ready-rolled puzzles differ from the published ones, from {first} on, so a guide \
             printed now fits only booklets printed now"
        ))
    }
}

/// The lamps of each ready-rolled puzzle, by its id.
fn rolled_patterns(report: &Report) -> BTreeMap<String, Vec<usize>> {
    let rolled = report.deck().rolled().into_iter();
    rolled.map(|puzzle| (puzzle.id, puzzle.proved.puzzle().start.on().numbers())).collect()
}
