//! Finds the place of each solution that an edition lists. The pages say something of each, which must be true.

use std::ops::Range;

use super::choose::{Family, MOST_PASSES, ROLLED_COUNT, fits_topic};
use super::showing::Showing;
use crate::draft::{Product, Purpose, Topic};
use crate::error::{Error, Problem, Problems};
use crate::puzzle::Rule;
use crate::solve::chase;
use crate::verify::Shown;
use crate::verify::leaks::Deck;

/// What a row must be like to have a place.
type Need = &'static str;

impl Showing {
    /// Just these solutions, unless one gives a card away or has no place.
    pub(super) fn listed(
        deck: &Deck,
        product: Product,
        sets: &[Range<usize>],
        rows: &[Shown],
    ) -> Result<Self, Error> {
        refuse_leaks(deck, rows)?;
        let mut showing = Self::default();
        let mut unplaced = Vec::new();
        if product.is_for_pencil() {
            unplaced = showing.place_lessons(deck, product, sets, rows);
        } else {
            for row in rows {
                unplaced.extend(showing.place(deck, product, row).err().map(|need| (row, need)));
            }
        }
        let problem = |(row, need): (&Shown, Need)| {
            let cause = format!("the pages have no place for this {}: {need}", row.role.noun());
            Problem::new(cause, "correct the row, or delete it").at(&row.place)
        };
        unplaced.into_iter().map(problem).collect::<Problems>().finish(Some(showing))
    }

    /// Places a row among the pages of a kit or a booklet.
    fn place(&mut self, deck: &Deck, product: Product, row: &Shown) -> Result<(), Need> {
        let (board, puzzle, key) = (row.proved.board(), row.proved.puzzle(), row.proved.key());
        let has_its_rule = deck.cards.iter().any(|card| card.face.puzzle.rule == puzzle.rule);
        if row.role.purpose != Purpose::Example {
            need(product.has_presets(), "a kit of cards shows only the kind `example`")?;
            need(board == deck.board(), "it must be on the board of the first card")?;
        }
        match row.role.purpose {
            Purpose::Example => {
                let has_its_board = deck.cards.iter().any(|card| card.face.board == *board);
                need(has_its_board && has_its_rule, "it must have the board and the rule of a card")?;
                self.examples.push(row.clone());
            }
            Purpose::Rolled => {
                need(
                    puzzle.rule == Rule::Free && puzzle.target.is_dark(),
                    "it must turn all lamps OFF in free play",
                )?;
                need(self.rolled.len() < ROLLED_COUNT, "their page is full")?;
                self.rolled.push(row.clone());
            }
            Purpose::Lesson => {
                let is_detour = puzzle.rule == Rule::LitOnly && key.len() > 2 && key.first() == key.last();
                need(is_detour, "in a booklet, it must be LIT ONLY, and begin and end with the same press")?;
                need(has_its_rule && self.detour.is_none(), "a booklet has one, if some card is LIT ONLY")?;
                self.detour = Some(row.clone());
            }
            Purpose::Chase => {
                need(
                    deck.is_keychain() && self.chase.is_none(),
                    "a booklet has one, if all its cards can be chased",
                )?;
                let passes = chase::chase(board, puzzle.start.on()).unwrap_or_default();
                need(passes.len() <= MOST_PASSES, "it has more steps than its page can show")?;
                self.chase = Some(row.clone());
            }
        }
        Ok(())
    }

    /// Gives each lesson of a worksheet or a book the first row that fits it, and returns the other rows.
    fn place_lessons<'a>(
        &mut self,
        deck: &Deck,
        product: Product,
        sets: &[Range<usize>],
        rows: &'a [Shown],
    ) -> Vec<(&'a Shown, Need)> {
        let topics: Vec<_> = rows.iter().map(topic_of).collect();
        let mut is_placed = vec![false; rows.len()];
        self.lessons = deck.lessons_with(product, sets, &mut |topic, family| {
            let fits =
                |&at: &usize| topics[at] == Ok(topic) && Family::of(rows[at].proved.board()) == *family;
            let position = (0..rows.len()).find(fits)?;
            is_placed[position] = true;
            Some(rows[position].clone())
        });
        let others = (0..rows.len()).filter(|&at| !is_placed[at]);
        let otherwise = "no card on such a board needs a lesson on its topic, or an earlier row gives it";
        others.map(|at| (&rows[at], topics[at].err().unwrap_or(otherwise))).collect()
    }
}

fn need(is_met: bool, need: Need) -> Result<(), Need> {
    if is_met { Ok(()) } else { Err(need) }
}

/// The topic that a row states, or else the first that it can show. Jams are there to be reasoned about.
fn topic_of(row: &Shown) -> Result<Topic, Need> {
    let is_solved_example = matches!(row.role.purpose, Purpose::Example | Purpose::Lesson);
    need(is_solved_example, "a worksheet or a book shows only the kind `lesson`")?;
    let mut topics = Topic::NAMES.map(|(_, topic)| topic);
    topics.sort_by_key(|topic| *topic == Topic::Presses && !row.proved.board().jammed().is_empty());
    let mut allowed = topics.into_iter().filter(|topic| row.role.topic.is_none_or(|stated| stated == *topic));
    let need = "it must turn all lamps OFF, by two presses that overlap, by steps that need no guess, or under \
                LIT ONLY, as its `topic` says";
    allowed.find(|&topic| fits_topic(topic, &row.proved)).ok_or(need)
}

/// A check holds rows against their own edition. Other sets and avoided editions are known only here.
fn refuse_leaks(deck: &Deck, rows: &[Shown]) -> Result<(), Error> {
    let secrets = deck.secrets();
    for row in rows {
        let Some(&position) = row.solved_cards(&secrets).first() else { continue };
        let card = match deck.cards.get(position) {
            Some(card) => format!("the card {}", card.face.id),
            None => format!(
                "the card {} of an edition under `avoid`",
                deck.avoided[position - deck.cards.len()].id
            ),
        };
        let fix = "show another, or delete [[shown]] to have the examples chosen";
        let problem = Problem::new(format!("the {} solves {card}", row.role.noun()), fix);
        return Err(Error::refusal([problem.at(&row.place)]));
    }
    Ok(())
}
