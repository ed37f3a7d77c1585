//! Changes as findings.

use rustc_hash::FxHashSet;

use super::changes::Changes;
use crate::draft::DraftCard;
use crate::verify::{Code, Finding, reuse};

const UNDO_OR_MEND: &str = "undo that, or issue errata";
const KEEP_OLD_GUIDE: &str = "the old booklets need their old guide";

impl Changes<'_> {
    /// All of them: on the edition as a whole, on the published cards, and on the new ones.
    pub fn findings(&self) -> Vec<Finding> {
        let overall = [
            (Code::BOARD_CHANGED, self.board.as_slice(), UNDO_OR_MEND),
            (Code::WIRING_CHANGED, &self.wiring, ""),
            (Code::RULES_CHANGED, &self.rules, ""),
            (Code::LAYOUT_CHANGED, self.layout.as_slice(), ""),
            (Code::NUMBER_CHANGED, self.numbers.as_slice(), "add new cards at the end"),
        ];
        let place = &self.pair.now.draft().game.place;
        let mut findings = Vec::new();
        for (code, changes, fix) in overall {
            findings.extend(changes.iter().map(|change| code.overall(place, change.clone(), fix)));
        }
        findings.extend(self.on_rolled_puzzles());
        findings.extend(self.on_published_cards());
        findings.extend(self.on_added_cards());
        findings.extend(self.on_solved_cards());
        findings
    }

    /// That a booklet printed now would have other ready-rolled puzzles.
    pub fn on_rolled_puzzles(&self) -> Option<Finding> {
        let place = &self.pair.now.draft().game.place;
        self.rolled.clone().map(|change| Code::ROLLED_CHANGED.overall(place, change, KEEP_OLD_GUIDE))
    }

    fn on_published_cards(&self) -> Vec<Finding> {
        let [then, now] = self.pair.drafts();
        let retired: FxHashSet<_> = now.game.retired.iter().collect();
        let mut findings = Vec::new();
        for (old, changes) in then.cards.iter().zip(&self.published) {
            let Some(card) = changes.position.map(|position| &now.cards[position]) else {
                if !retired.contains(&old.face.id) {
                    let fix = "put it back, or list its id under `retired`";
                    findings.push(Code::CARD_REMOVED.on(
                        &old.face.id,
                        &old.place,
                        "this published card is gone",
                        fix,
                    ));
                }
                continue;
            };
            for (code, change, fix) in [
                (Code::BOARD_CHANGED, &changes.board, UNDO_OR_MEND),
                (Code::CARD_CHANGED, &changes.face, UNDO_OR_MEND),
                (Code::KEY_BROKEN, &changes.key, ""),
                (Code::PRACTICE_CHANGED, &changes.practice, ""),
            ] {
                findings.extend(change.iter().map(|change| code.on(&card.face.id, &card.place, change, fix)));
            }
        }
        findings
    }

    pub(super) fn on_added_cards(&self) -> Vec<Finding> {
        let [then, now] = self.pair.drafts();
        // An id that is still listed as retired has its finding already.
        let mut once_retired: FxHashSet<_> = then.game.retired.iter().collect();
        for id in &now.game.retired {
            once_retired.remove(id);
        }
        let added = self.added.iter().map(|&position| &now.cards[position]);
        let note = |card: &DraftCard| {
            Code::CARD_ADDED.on(&card.face.id, &card.place, "new since the published edition", "")
        };
        added.map(|card| reuse(card, &once_retired).unwrap_or_else(|| note(card))).collect()
    }

    /// On each new card whose answer the published paper shows. Errata mend an older printing's cards, but not this.
    pub fn on_solved_cards(&self) -> Vec<Finding> {
        let [then, now] = self.pair.drafts();
        let finding = |(&position, noun): (&usize, &String)| {
            let (card, cause) =
                (&now.cards[position], format!("the published {noun} solves it (see {})", then.game.place));
            Code::PAPER_SOLVES.on(&card.face.id, &card.place, cause, "give the card another puzzle")
        };
        self.solved.iter().map(finding).collect()
    }
}
