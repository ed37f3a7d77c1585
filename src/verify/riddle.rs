//! Holds a riddle against the letters that the keys spell.

use super::finding::{Code, Finding};
use super::report::Report;
use crate::draft::{Text, answer};

impl Report {
    /// What keeps the players from spelling the answer to the riddle, if there is one.
    pub(super) fn judge_riddle(&self) -> Vec<Finding> {
        let game = &self.draft.game;
        let stated = game.about.texts.get(&Text::Spells);
        if stated.is_none() && !game.about.texts.contains_key(&Text::Riddle) {
            return Vec::new();
        }
        let (mut spelled, mut findings) = (String::new(), Vec::new());
        let cards = self.draft.cards.iter().zip(&self.outcomes);
        for (card, outcome) in cards.filter(|(card, _)| !card.face.practice) {
            let Some(letters) = &card.face.letters else { continue };
            // A card without a key has a finding of its own.
            let Some(solution) = outcome.solution() else { return findings };
            if solution.count != Some(1) {
                let cause =
                    "it has several shortest solutions, so its letters need not spell the riddle's answer";
                let fix = "add lamps until just one is left, or delete its `letters`";
                findings.push(Code::BROKEN_RIDDLE.on(&card.face.id, &card.place, cause, fix));
            }
            spelled += &answer::spelled_by(&solution.key, letters);
        }
        if let Some(stated) = stated
            && answer::words(stated).concat() != answer::words(&spelled).concat()
        {
            let cause = "the keys do not spell the answer that `spells` states".into();
            let fix = "undo the change to the cards that have letters, or to their order; or generate them again; \
                       or delete `spells`, `riddle` and all `letters`";
            findings.push(Code::BROKEN_RIDDLE.overall(&game.place, cause, fix));
        } else if spelled.is_empty() {
            let cause = "no scored card has letters, so the riddle is not printed".into();
            findings.push(Code::IDLE_RIDDLE.overall(&game.place, cause, "give some switchboards `letters`"));
        }
        findings
    }
}
