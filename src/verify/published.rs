//! What has become wrong since an edition was published.

use rustc_hash::FxHashSet;

use super::claims::{judge_key, lowered, reuse};
use super::{Code, Edition, Finding, Report};
use crate::error::Error;
use crate::puzzle::Board;

/// What owners of an old printing must be told, with the edition that replaces it.
pub struct Errata {
    /// The edition as it is now.
    pub edition: Edition,
    /// The positions of the cards whose printed faces are wrong.
    pub replaced: Vec<usize>,
    /// The positions of the cards whose printed answers are wrong.
    pub rekeyed: Vec<usize>,
    /// The ids of printed cards that are gone.
    pub withdrawn: Vec<String>,
    /// Whether the printed switch reference is wrong or incomplete.
    pub rewired: bool,
    /// Whether the printed board is wrong.
    pub new_board: bool,
    /// Whether a number in the printed rules is wrong.
    pub new_rules: bool,
}

impl Errata {
    /// The cards at some positions.
    pub fn cards(&self, positions: &[usize]) -> Vec<&super::Card> {
        positions.iter().map(|&position| &self.edition.cards()[position]).collect()
    }
}

impl Report {
    /// Adds the findings of a comparison with the published edition.
    pub(crate) fn compare(&mut self, old: &Report) {
        let findings = self.changes(old);
        self.findings.extend(findings);
    }

    fn changes(&self, old: &Report) -> Vec<Finding> {
        let (now, then) = (&self.draft, &old.draft);
        let mut findings: Vec<_> = wiring_changes(&then.board, &now.board)
            .map(|change| Code::WIRING_CHANGED.overall(&now.place, change))
            .collect();
        // Where neither states `cards_per_game`, it follows the number of cards and is no promise.
        let stated = now.cards_per_game.or(then.cards_per_game).is_some();
        let sizes = stated.then(|| ("cards_per_game", then.game_size(), now.game_size()));
        for (rule, was, is) in
            [("extra_presses", then.extra_presses, now.extra_presses)].into_iter().chain(sizes)
        {
            findings.extend((was != is).then(|| {
                Code::RULES_CHANGED
                    .overall(&now.place, format!("{rule} was published as {was}, and is now {is}"))
            }));
        }
        let (positions, retired) = (self.positions(), lowered(&now.retired));
        for (old_index, card) in then.cards.iter().enumerate() {
            let id = card.face.id.to_lowercase();
            match positions.get(&id) {
                Some(&index) => findings.extend(self.card_changes(index, old, old_index)),
                None if retired.contains(&id) => {}
                None => findings.push(Code::CARD_REMOVED.on(
                    &card.face.id,
                    &card.place,
                    "this published card is gone; put it back, or list its id under `retired`",
                )),
            }
        }
        let (published, retired_then) = (old.positions(), &lowered(&then.retired) - &retired);
        for card in now.cards.iter().filter(|card| !published.contains_key(&card.face.id.to_lowercase())) {
            findings.push(reuse(card, &retired_then).unwrap_or_else(|| {
                Code::CARD_ADDED.on(&card.face.id, &card.place, "new since the published edition")
            }));
        }
        findings
    }

    fn card_changes(&self, index: usize, old: &Report, old_index: usize) -> Vec<Finding> {
        let (card, board) = (&self.draft.cards[index], &self.draft.board);
        let facts = |report: &Report, index: usize, par: Option<usize>| {
            let (puzzle, board) = (&report.draft.cards[index].face.puzzle, &report.draft.board);
            let par = par.map_or("unknown".into(), |par| par.to_string());
            [
                ("START", board.list(&puzzle.start)),
                ("TARGET", board.list(&puzzle.target)),
                ("PAR", par),
                ("LIT ONLY", puzzle.lit_only.to_string()),
            ]
        };
        // The old PAR is the one that was printed, true or not; the new one is the one that would be.
        let printed = old.draft.cards[old_index].par.map(|par| par.0).or(old.minimum(old_index));
        let both = facts(old, old_index, printed).into_iter().zip(facts(
            self,
            index,
            self.minimum(index).or(card.par.map(|par| par.0)),
        ));
        let changes: Vec<_> = both
            .filter(|(was, is)| was != is)
            .map(|((name, was), (_, is))| format!("{name} was {was} and is now {is}"))
            .collect();
        let changed = (!changes.is_empty())
            .then(|| (Code::CARD_CHANGED, format!("{}; undo that, or issue errata", changes.join("; "))));
        let broken = old.key(old_index).and_then(|key| {
            let renumbered =
                old.draft.board.names(key).into_iter().map(|name| board.switch_named(name).ok_or(name));
            match renumbered.collect::<Result<Vec<_>, _>>() {
                Ok(key) => {
                    judge_key(board, &card.face.puzzle, &key, self.minimum(index)).map(|(_, fault)| fault)
                }
                Err(name) => Some(format!("presses {name}, which is gone")),
            }
        });
        let broken = broken.map(|fault| (Code::KEY_BROKEN, format!("the published key {fault}")));
        let practice = match (old.draft.cards[old_index].face.practice, card.face.practice) {
            (true, false) => Some("it is now scored, but the published rules print its solution"),
            (false, true) => Some("the rules now print its solution, but it was published as a scored card"),
            _ => None,
        };
        changed
            .into_iter()
            .chain(broken)
            .chain(practice.map(|message| (Code::PRACTICE_CHANGED, message.into())))
            .map(|(code, message)| code.on(&card.face.id, &card.place, message))
            .collect()
    }

    /// The corrections to `old`; `None` if all of it still holds. The present edition must be sound.
    pub(crate) fn errata(mut self, old: &Report) -> Result<Option<Errata>, Error> {
        let changes = self.changes(old);
        self.findings.extend(changes.iter().filter(|change| change.kind == Code::RETIRED_ID_REUSED).cloned());
        let with = |code: Code| {
            changes
                .iter()
                .filter(|change| change.kind == code)
                .filter_map(Finding::card)
                .collect::<FxHashSet<_>>()
        };
        let (changed, broken, added) =
            (with(Code::CARD_CHANGED), with(Code::KEY_BROKEN), with(Code::CARD_ADDED));
        let (now, then) = (&self.draft, &old.draft);
        // Every card states its most presses, so a new allowance makes them all wrong.
        let new_limit =
            now.extra_presses != then.extra_presses && now.about.layout == crate::format::Layout::Cards;
        let is_replaced = |id: &str| changed.contains(id) || new_limit && !added.contains(id);
        let select = |test: &dyn Fn(&str) -> bool| {
            (0..now.cards.len()).filter(|&i| test(&now.cards[i].face.id)).collect::<Vec<_>>()
        };
        let (replaced, rekeyed) =
            (select(&is_replaced), select(&|id| changed.contains(id) || broken.contains(id)));
        let positions = self.positions();
        let ids = then.cards.iter().map(|card| card.face.id.clone());
        let withdrawn: Vec<_> = ids.filter(|id| !positions.contains_key(&id.to_lowercase())).collect();
        let new_rules = changes.iter().any(|change| change.kind == Code::RULES_CHANGED);
        let miswired = changes.iter().any(|change| change.kind == Code::WIRING_CHANGED);
        let needed = miswired || new_rules || !rekeyed.is_empty() || !withdrawn.is_empty();
        let rewired = miswired || now.board.switches().len() != then.board.switches().len();
        let new_board = (now.board.lamps(), now.board.grid()) != (then.board.lamps(), then.board.grid());
        let edition = self.into_edition()?;
        Ok(needed.then_some(Errata { edition, replaced, rekeyed, withdrawn, rewired, new_board, new_rules }))
    }
}

fn wiring_changes<'a>(then: &'a Board, now: &'a Board) -> impl Iterator<Item = String> {
    then.switches().iter().filter_map(|old| {
        match now.switch_named(&old.name).map(|switch| now.flips(switch)) {
            None => Some(format!("the published switch {} is gone", old.name)),
            Some(flips) if flips.numbers() == old.flips.numbers() => None,
            Some(flips) => Some(format!(
                "switch {} was published as flipping {}, and now flips {}",
                old.name,
                then.list(&old.flips),
                now.list(flips)
            )),
        }
    })
}
