//! What the published paper shows besides its cards: examples, lessons and ready-rolled puzzles.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::comparison::Comparison;
use crate::draft::{About, Face, Layout};
use crate::verify::examples::{Deck, LEAST_SECRET_PAR, Scope, Secrets, Shown};
use crate::verify::finding::{Code, Finding};
use crate::verify::report::Report;

/// A solution that is in people's hands.
struct Printed {
    shown: Shown,
    /// What it does to a card that it solves, in words for the card's author.
    harm: String,
}

impl Printed {
    fn new(example: &str, shown: Shown) -> Self {
        Self { shown, harm: format!("the published {example} solves it") }
    }
}

/// Every solution that some version prints for an edition, besides the keys of its scored cards.
///
/// A record does not say which version printed it, so where their choices differ, all count. Version 0.1.0
/// showed each practice card and took the first fitting chase, even if that gave a card away.
fn printed_solutions(report: &Report) -> Vec<Printed> {
    let (mut deck, about) = (report.deck(), &report.draft.game.about);
    let mut printed = Vec::new();
    for (position, key) in deck.practice_keys() {
        let face = &report.draft.cards[position].face;
        let name = format!("solution of the practice card {}", face.id);
        printed.push(Printed::new(&name, Shown::steps(&face.board, key)));
    }
    for scope in [Scope::Anywhere, Scope::SameOutline] {
        deck.scope = scope;
        printed.extend(chosen_solutions(&deck, about));
    }
    let mut seen = FxHashSet::default();
    printed.retain(|printed| seen.insert(printed.shown.clone()));
    printed
}

/// Those that are chosen to fit the cards.
fn chosen_solutions(deck: &Deck, about: &About) -> Vec<Printed> {
    if about.layout.is_for_pencil() {
        let one_set = 0..deck.cards.len();
        let examples = deck.lessons(about.layout, &[one_set]).into_iter().filter_map(|lesson| lesson.example);
        return examples.map(|example| Printed::new("solved example", Shown::example(&example))).collect();
    }
    let mut printed = Vec::new();
    if deck.harmless_practice().is_empty()
        && let Some(example) = deck.invented_example()
    {
        printed.push(Printed::new("worked example", Shown::example(&example)));
    }
    if about.layout != Layout::Booklet {
        return printed;
    }
    let (board, rolled) = (deck.solver.board(), deck.rolled());
    for puzzle in &rolled {
        let harm = format!("it was published as the ready-rolled puzzle {}", puzzle.id);
        printed.push(Printed { shown: Shown::answer(board, puzzle.proved.key()), harm });
    }
    if let Some(detour) = deck.detour(&rolled) {
        printed.push(Printed::new("lesson on LIT ONLY", Shown::example(&detour)));
    }
    if let Some(chased) = deck.chased(&rolled) {
        let name = "example of light chasing";
        // The page ends with the shortest key that is left of the presses.
        printed.push(Printed::new(name, Shown::answer(board, chased.proved.key())));
        printed.push(Printed::new(name, Shown::chase(board, &chased.passes)));
    }
    printed
}

impl Report {
    /// The solutions that its pages show, besides the keys of its scored cards.
    pub(crate) fn shown(&self) -> Vec<Shown> {
        printed_solutions(self).into_iter().map(|printed| printed.shown).collect()
    }
}

impl<'a> Comparison<'a> {
    /// A finding for each new scored card whose answer the published paper shows.
    pub(super) fn solved_by_paper(self) -> Vec<Finding> {
        let new_puzzles = self.new_puzzles();
        if new_puzzles.is_empty() {
            return Vec::new();
        }
        // The examples of a worksheet or a book have boards of their own.
        let shares_a_board =
            self.sole_boards().is_some() && !self.then.draft.game.about.layout.is_for_pencil();
        let secrets = Secrets::new(
            new_puzzles.into_iter().map(|(index, face)| (&face.board, (index, &face.puzzle))),
            if shares_a_board { Scope::EveryBoard } else { Scope::Anywhere },
        );
        let mut harms = BTreeMap::new();
        for printed in printed_solutions(self.then) {
            for card in self.solved_by(&printed.shown, &secrets) {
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

    /// A card of PAR 1 has no secret, unless its very key is all that is shown.
    fn solved_by(self, shown: &Shown, secrets: &Secrets) -> Vec<usize> {
        let least = LEAST_SECRET_PAR.min(shown.presses.len());
        let mut cards = secrets.solved_by(shown);
        cards.retain(|&card| self.now.minimum(card).is_none_or(|par| par >= least));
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
