//! All that differs between a record and the edition as it is now.

use std::collections::BTreeMap;

use super::boards::board_change;
use super::cards::CardChanges;
use super::edition::{layout_change, rule_changes};
use super::pair::Pair;
use crate::publish::record::Record;
use crate::verify::Report;

/// What has changed since a record, each in words for the author.
pub struct Changes<'a> {
    pub(super) pair: Pair<'a>,
    /// The one board that all cards have.
    pub(super) board: Option<String>,
    pub(super) wiring: Vec<String>,
    pub(super) rules: Vec<String>,
    pub(super) layout: Option<String>,
    pub(super) numbers: Option<String>,
    pub(super) rolled: Option<String>,
    /// Each published card, in their order.
    pub(super) published: Vec<CardChanges>,
    /// Today's cards whose ids were not published, by position.
    pub(super) added: Vec<usize>,
    /// Today's new cards that the published paper solves, by position.
    pub(super) solved: BTreeMap<usize, String>,
}

impl<'a> Changes<'a> {
    pub fn between(record: &'a Record, now: &'a Report) -> Self {
        let pair = Pair { now, record };
        let [old, new] = pair.drafts();
        Self {
            pair,
            board: pair.sole_boards().and_then(|[then, now]| board_change(then, now)),
            wiring: pair.wiring_changes(),
            rules: rule_changes(old, new),
            layout: layout_change(old, new),
            numbers: pair.number_change(),
            rolled: pair.rolled_change(),
            published: pair.published_cards(),
            added: pair.added_cards(),
            solved: pair.solved_by_paper(),
        }
    }
}
