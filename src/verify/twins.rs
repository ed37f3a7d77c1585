//! Cards that repeat an earlier one, of their own edition or of another.

use rustc_hash::FxHashMap;

use super::finding::{Code, Finding};
use super::leaks::LEAST_SECRET_PAR;
use super::report::Report;
use crate::puzzle::{Answered, Originals, Posed};

const SAME_PUZZLE: &str = "it has the same lamps and answer, perhaps turned, mirrored or under other jams";

/// Remembers the first card of each puzzle.
pub(super) struct Twins<'a> {
    report: &'a Report,
    first: FxHashMap<Posed, &'a str>,
    practice: FxHashMap<Posed, &'a str>,
    originals: Originals<'a, &'a str>,
}

impl<'a> Twins<'a> {
    pub fn new(report: &'a Report) -> Self {
        let cards = &report.draft.cards;
        let practice = cards.iter().filter(|card| card.face.practice);
        Self {
            report,
            first: FxHashMap::with_capacity_and_hasher(cards.len(), Default::default()),
            practice: practice.map(|card| (card.face.identity(), &*card.face.id)).collect(),
            originals: Originals::default(),
        }
    }

    /// A finding, if an earlier card is the same puzzle as the one at this position.
    pub fn meet(&mut self, index: usize) -> Option<Finding> {
        let card = &self.report.draft.cards[index];
        let message = self.exact_twin(index).or_else(|| self.turned_twin(index))?;
        Some(Code::TWIN.on(&card.face.id, &card.place, message, ""))
    }

    fn exact_twin(&mut self, index: usize) -> Option<String> {
        let face = &self.report.draft.cards[index].face;
        let identity = face.identity();
        let practice = self.practice.get(&identity);
        let first = *self.first.entry(identity).or_insert(&face.id);
        if first == &*face.id {
            return None;
        }
        let how = if face.puzzle.rule.is_ordered() {
            "START and TARGET are the same"
        } else {
            "the same lamps change"
        };
        let mut message = format!("a twin of {first}: {how}, so one key solves both");
        // A practice card with a longer key is kept out of the rules, under a finding of its own.
        if let Some(practice) = practice
            && self.report.minimum(index).is_some_and(|minimum| minimum < LEAST_SECRET_PAR)
        {
            message += &format!(
                "; the rules print the solution of the practice card {practice}, and so give it away"
            );
        }
        Some(message)
    }

    /// A solved pencil puzzle stays in view, to be copied. In a game, a level in a mirror is another level.
    fn turned_twin(&mut self, index: usize) -> Option<String> {
        let draft = &self.report.draft;
        if !draft.game.about.product.is_for_pencil() {
            return None;
        }
        let first = self.originals.meet(self.report.answered(index)?, &draft.cards[index].face.id)?;
        Some(format!("a twin of {first}: {SAME_PUZZLE}"))
    }
}

impl Report {
    /// Adds a finding for each card that repeats one of these other editions.
    pub(crate) fn avoid(&mut self, others: &[Report]) {
        let mut originals = Originals::default();
        for other in others {
            for (index, card) in other.draft.cards.iter().enumerate() {
                if let Some(answered) = other.answered(index) {
                    originals.meet(answered, (&card.face.id, &other.draft.game.place));
                }
            }
        }
        for (index, card) in self.draft.cards.iter().enumerate() {
            if let Some((id, edition)) = self.answered(index).and_then(|answered| originals.find(answered)) {
                let message = format!("a twin of {id} in {edition}: {SAME_PUZZLE}");
                self.findings.push(Code::TWIN.on(&card.face.id, &card.place, message, ""));
            }
        }
    }

    fn answered(&self, index: usize) -> Option<Answered<'_>> {
        let (face, key) = (&self.draft.cards[index].face, &self.outcomes[index].solution()?.key);
        Some(Answered { board: &face.board, puzzle: &face.puzzle, key })
    }
}
