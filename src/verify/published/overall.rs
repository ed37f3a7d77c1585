//! All findings of a comparison, and those on the edition as a whole.

use rustc_hash::FxHashSet;

use super::boards::{board_change, wiring_changes};
use super::comparison::{Comparison, UNDO_OR_MEND};
use crate::draft::{Draft, Layout};
use crate::verify::finding::{Code, Finding};
use crate::verify::report::Report;

const KEEP_OLD_GUIDE: &str = "the old booklets need their old guide";

impl Report {
    /// Adds the findings of a comparison with the published edition.
    pub(crate) fn compare(&mut self, old: &Report) {
        let findings = Comparison { now: self, then: old }.findings();
        self.findings.extend(findings);
    }

    /// Adds the cards that an older printing solves. Errata have mended its cards, but not its examples.
    pub(crate) fn compare_paper(&mut self, older: &Report) {
        let findings = Comparison { now: self, then: older }.solved_by_paper();
        self.findings.extend(findings);
    }

    /// What new cards alone can do to a published copy: be solved by it, or renumber its ready-rolled puzzles.
    pub(crate) fn harm_to_paper(&self, old: &Report) -> Vec<Finding> {
        let comparison = Comparison { now: self, then: old };
        let renumbered = comparison
            .rolled_change()
            .map(|message| Code::ROLLED_CHANGED.overall(&self.draft.game.place, message, KEEP_OLD_GUIDE));
        renumbered.into_iter().chain(comparison.solved_by_paper()).collect()
    }
}

impl Comparison<'_> {
    pub(super) fn findings(self) -> Vec<Finding> {
        let (now, then) = (&self.now.draft, &self.then.draft);
        let new_board = self.sole_boards().and_then(|[then, now]| board_change(then, now));
        let overall = [
            (Code::BOARD_CHANGED, Vec::from_iter(new_board), UNDO_OR_MEND),
            (Code::WIRING_CHANGED, self.wiring_changes(), ""),
            (Code::RULES_CHANGED, rule_changes(then, now), ""),
            (Code::LAYOUT_CHANGED, Vec::from_iter(layout_change(then, now)), ""),
            (Code::NUMBER_CHANGED, Vec::from_iter(self.number_change()), "add new cards at the end"),
            (Code::ROLLED_CHANGED, Vec::from_iter(self.rolled_change()), KEEP_OLD_GUIDE),
        ];
        let mut findings = Vec::new();
        for (code, messages, fix) in overall {
            findings.extend(messages.into_iter().map(|message| code.overall(&now.game.place, message, fix)));
        }
        findings.extend(self.published_cards());
        findings.extend(self.added_cards());
        findings.extend(self.solved_by_paper());
        findings
    }

    /// The first puzzle of a worksheet or a book that would now be printed under another number.
    fn number_change(self) -> Option<String> {
        let (now, then) = (&self.now.draft, &self.then.draft);
        if !now.game.about.layout.is_for_pencil() || !then.game.about.layout.is_for_pencil() {
            return None;
        }
        let (positions, numbers) = (self.now.positions(), now.numbers());
        then.cards.iter().zip(then.numbers()).find_map(|(card, was)| {
            let (was, is) = was.zip(numbers[*positions.get(&card.face.id)?])?;
            let id = &card.face.id;
            (was != is).then(|| format!("{id} was published as puzzle {was} and is now puzzle {is}, so answers printed now fit only puzzles printed now"))
        })
    }

    /// The changes of wiring, each once however many cards have that board.
    fn wiring_changes(self) -> Vec<String> {
        if let Some([then, now]) = self.sole_boards() {
            return wiring_changes(then, now);
        }
        let positions = self.now.positions();
        let mut compared = FxHashSet::default();
        let mut changes = Vec::new();
        for old in &self.then.draft.cards {
            let Some(&index) = positions.get(&old.face.id) else { continue };
            let (then, now) = (&old.face.board, &self.now.draft.cards[index].face.board);
            // A card on another board altogether has a finding of its own.
            if compared.insert((then, now)) && board_change(then, now).is_none() {
                changes.extend(
                    wiring_changes(then, now)
                        .into_iter()
                        .map(|change| format!("on the board of {}, {change}", old.face.id)),
                );
            }
        }
        changes
    }
}

fn rule_changes(then: &Draft, now: &Draft) -> Vec<String> {
    let mut rules = vec![("extra_presses", then.game.extra_presses, now.game.extra_presses)];
    // Where neither states `cards_per_game`, it follows the number of cards and is no promise.
    if now.game.cards_per_game.is_some() || then.game.cards_per_game.is_some() {
        rules.push(("cards_per_game", then.game_size(), now.game_size()));
    }
    let changed = rules.into_iter().filter(|(_, was, is)| was != is);
    changed.map(|(rule, was, is)| format!("{rule} was published as {was}, and is now {is}")).collect()
}

fn layout_change(then: &Draft, now: &Draft) -> Option<String> {
    let (then, now) = (then.game.about.layout, now.game.about.layout);
    let scoring = match (then, now) {
        _ if then == now => return None,
        (_, Layout::Cards) => ", which have points and a limit on presses",
        (Layout::Cards, _) => ", which has no points and no limit on presses",
        _ => "",
    };
    Some(format!("the layout was published as {}, and is now {}{scoring}", noun(then), noun(now)))
}

fn noun(layout: Layout) -> &'static str {
    match layout {
        Layout::Cards => "cards",
        Layout::Booklet => "a booklet",
        Layout::Worksheet => "a worksheet",
        Layout::Book => "a book",
    }
}
