//! The changes to an edition as a whole.

use rustc_hash::{FxHashMap, FxHashSet};

use super::boards::{board_change, wiring_changes};
use super::pair::Pair;
use crate::draft::{Draft, Face};
use crate::error::{Problem, quoted};

/// Errata against another game's record would withdraw puzzles that nobody has printed.
pub fn refuse_another_game(record: &Draft, now: &Draft) -> Result<(), Problem> {
    let title = &record.game.about.title;
    // On a small board, a few puzzles may agree by chance.
    if *title == now.game.about.title || 2 * kept_cards(record, now) >= record.cards.len() {
        return Ok(());
    }
    let cause = format!("that is the record of another game, {}", quoted(title));
    Err(Problem::new(
        cause,
        "choose the record of this game; if you have renamed it, give the record its new title",
    ))
}

/// How many published cards still have their START, even if their lamps have been renamed or renumbered.
pub fn kept_cards(record: &Draft, now: &Draft) -> usize {
    let faces: FxHashMap<_, _> = now.cards.iter().map(|card| (&card.face.id, &card.face)).collect();
    let has_same_start = |old: &Face, new: &Face| {
        let [was, is] = [old, new].map(|face| face.puzzle.start.on());
        was == is || old.board.list(was) == new.board.list(is)
    };
    let published = record.cards.iter().map(|card| &card.face);
    published.filter(|old| faces.get(&old.id).is_some_and(|new| has_same_start(old, new))).count()
}

impl Pair<'_> {
    /// The first puzzle of a worksheet or a book that would now be printed under another number.
    pub(super) fn number_change(self) -> Option<String> {
        let [then, now] = self.drafts();
        if !now.game.about.product.is_for_pencil() || !then.game.about.product.is_for_pencil() {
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
    pub(super) fn wiring_changes(self) -> Vec<String> {
        if let Some([then, now]) = self.sole_boards() {
            return wiring_changes(then, now);
        }
        let positions = self.now.positions();
        let mut compared = FxHashSet::default();
        let mut changes = Vec::new();
        for old in &self.then().draft().cards {
            let Some(&index) = positions.get(&old.face.id) else { continue };
            let (then, now) = (&old.face.board, &self.now.draft().cards[index].face.board);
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

pub(super) fn rule_changes(then: &Draft, now: &Draft) -> Vec<String> {
    let mut rules = vec![("extra_presses", then.game.extra_presses, now.game.extra_presses)];
    // Where neither states `cards_per_game`, it follows the number of cards and is no promise.
    if now.game.cards_per_game.is_some() || then.game.cards_per_game.is_some() {
        rules.push(("cards_per_game", then.game_size(), now.game_size()));
    }
    let changed = rules.into_iter().filter(|(_, was, is)| was != is);
    changed.map(|(rule, was, is)| format!("{rule} was published as {was}, and is now {is}")).collect()
}

pub(super) fn layout_change(then: &Draft, now: &Draft) -> Option<String> {
    let (then, now) = (then.game.about.product, now.game.about.product);
    let scoring = match (then.is_card_game(), now.is_card_game()) {
        (false, true) => ", which have points and a limit on presses",
        (true, false) => ", which has no points and no limit on presses",
        _ => "",
    };
    (then != now)
        .then(|| format!("the layout was published as {}, and is now {}{scoring}", then.noun(), now.noun()))
}
