//! The corrections that bring a published copy up to date.

use rustc_hash::{FxHashMap, FxHashSet};

use super::boards::is_drawn_otherwise;
use super::comparison::Comparison;
use crate::draft::{Draft, Layout};
use crate::error::Error;
use crate::value::CardId;
use crate::verify::edition::{Card, Edition};
use crate::verify::finding::{Code, Finding};
use crate::verify::report::Report;

/// What no slip can mend: the edition itself must change.
const UNMENDABLE: [Code; 2] = [Code::RETIRED_ID_REUSED, Code::PAPER_SOLVES];

/// What owners of an old printing must be told, with the edition that replaces it.
pub struct Errata {
    /// The edition as it is now, but in the published layout and under the published numbers, since
    /// that is what the owners hold.
    pub edition: Edition,
    /// What is wrong in their copy.
    pub corrections: Corrections,
    /// What the comparison found, for the author.
    pub findings: Vec<Finding>,
}

/// Cards are given by their position in today's edition, in rising order.
#[derive(Debug, Default, PartialEq)]
pub struct Corrections {
    /// The cards whose printed faces are wrong.
    pub replaced: Vec<usize>,
    /// The cards whose printed answers or check codes are wrong.
    pub rekeyed: Vec<usize>,
    /// The cards that were scored and are now for practice, or the reverse.
    pub reassigned: Vec<usize>,
    /// The printed cards that are gone, by their ids, or by their numbers where those were printed.
    pub withdrawn: Vec<String>,
    /// Whether the wiring in the printed switch reference is wrong or incomplete.
    pub rewired: bool,
    /// Whether the printed board is wrong.
    pub new_board: bool,
    /// Whether a number in the printed rules is wrong.
    pub new_rules: bool,
    /// Whether later printings are cards where this one is a booklet, or the reverse.
    pub new_layout: bool,
}

impl Errata {
    /// The cards at some positions.
    pub fn cards(&self, positions: &[usize]) -> Vec<&Card> {
        positions.iter().map(|&position| &self.edition.cards()[position]).collect()
    }

    /// Whether there is nothing to tell the owners.
    pub fn is_empty(&self) -> bool {
        self.corrections == Corrections::default()
    }
}

impl Report {
    /// The corrections to `old`. The present edition must be sound.
    pub(crate) fn errata(mut self, old: &Report) -> Result<Errata, Error> {
        let findings = Comparison { now: &self, then: old }.findings();
        let corrections = if old.draft.game.about.layout.is_for_pencil() {
            Corrections::in_pencil(&self, &old.draft, &findings)
        } else {
            Corrections::new(&self, old, &findings)
        };
        self.findings.extend(findings.iter().filter(|finding| UNMENDABLE.contains(&finding.kind)).cloned());
        self.draft.game.about.layout = old.draft.game.about.layout;
        let mut edition = self.into_edition()?;
        let (positions, numbers) = (old.positions(), old.draft.numbers());
        for card in &mut edition.cards {
            card.number = positions.get(&card.face.id).and_then(|&position| numbers[position]);
        }
        Ok(Errata { edition, corrections, findings })
    }
}

impl Corrections {
    /// A worksheet or a book has neither points nor a loose board: each puzzle shows all that it depends on.
    fn in_pencil(report: &Report, then: &Draft, findings: &[Finding]) -> Self {
        let (changed, broken) =
            (cards_with(findings, Code::CARD_CHANGED), cards_with(findings, Code::KEY_BROKEN));
        let positions = report.positions();
        let mut corrections = Self::default();
        for (old, number) in then.cards.iter().zip(then.numbers()) {
            let id = &old.face.id;
            let Some(&position) = positions.get(id) else {
                corrections.withdrawn.push(number.map_or(id.to_string(), |number| number.to_string()));
                continue;
            };
            let new_picture =
                changed.contains(&**id) || old.face.board != report.draft.cards[position].face.board;
            if new_picture {
                corrections.replaced.push(position);
            }
            if new_picture || broken.contains(&**id) {
                corrections.rekeyed.push(position);
            }
        }
        corrections.replaced.sort_unstable();
        corrections.rekeyed.sort_unstable();
        corrections
    }

    fn new(report: &Report, old: &Report, findings: &[Finding]) -> Self {
        let (now, then) = (&report.draft, &old.draft);
        let changed = cards_with(findings, Code::CARD_CHANGED);
        let broken = cards_with(findings, Code::KEY_BROKEN);
        let reassigned = cards_with(findings, Code::PRACTICE_CHANGED);
        // Every card states its most presses.
        let new_limit =
            now.game.extra_presses != then.game.extra_presses && then.game.about.layout == Layout::Cards;

        let mut corrections = Self {
            new_board: holds(findings, Code::BOARD_CHANGED),
            new_rules: holds(findings, Code::RULES_CHANGED),
            new_layout: holds(findings, Code::LAYOUT_CHANGED) && !now.game.about.layout.is_for_pencil(),
            rewired: holds(findings, Code::WIRING_CHANGED),
            ..Self::default()
        };
        let published = old.positions();
        // Many cards share a board, so each pair of boards is compared once.
        let mut redrawn = FxHashMap::default();
        for (position, card) in now.cards.iter().enumerate() {
            let id = &*card.face.id;
            let Some(&old_position) = published.get(&card.face.id) else { continue };
            // Every card and every answer draws the board.
            let (was, is) = (&then.cards[old_position].face.board, &card.face.board);
            let is_redrawn = *redrawn.entry((was, is)).or_insert_with(|| is_drawn_otherwise(was, is));
            corrections.new_board |= is_redrawn;
            let new_picture = is_redrawn || changed.contains(id);
            if new_picture || new_limit || reassigned.contains(id) {
                corrections.replaced.push(position);
            }
            if new_picture || broken.contains(id) {
                corrections.rekeyed.push(position);
            }
            if reassigned.contains(id) {
                corrections.reassigned.push(position);
            }
        }
        let positions = report.positions();
        let published_ids = then.cards.iter().map(|card| &card.face.id);
        corrections.withdrawn =
            published_ids.filter(|id| !positions.contains_key(id)).map(CardId::to_string).collect();
        // A new switch alone spoils no copy, but new pages may depend on it.
        if corrections != Self::default()
            && now.main_board().switches().len() != then.main_board().switches().len()
        {
            corrections.rewired = true;
        }
        corrections
    }
}

fn holds(findings: &[Finding], code: Code) -> bool {
    findings.iter().any(|finding| finding.kind == code)
}

fn cards_with(findings: &[Finding], code: Code) -> FxHashSet<&str> {
    findings.iter().filter(|finding| finding.kind == code).filter_map(Finding::card).collect()
}
