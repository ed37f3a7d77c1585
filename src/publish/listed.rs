//! Finds the place of each solution that an edition lists. The pages say something of each, which must be true.

use std::ops::Range;

use super::choose::{Family, MOST_PASSES, ROLLED_COUNT, fits_topic};
use super::showing::Showing;
use crate::draft::{Product, Purpose, Topic};
use crate::error::{Error, Problem};
use crate::puzzle::{Board, Rule};
use crate::solve::chase;
use crate::value::name_of;
use crate::verify::Shown;
use crate::verify::leaks::Deck;

/// Why a row has no place, and what would give it one.
type Misfit = (String, &'static str);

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
                unplaced.extend(showing.place(deck, product, row).err().map(|misfit| (row, misfit)));
            }
        }
        if unplaced.is_empty() {
            return Ok(showing);
        }
        Err(Error::refusal(unplaced.into_iter().map(|(row, (cause, fix))| {
            let cause = format!("the pages have no place for this {}, since {cause}", row.role.noun());
            Problem::new(cause, fix).or("delete the row").at(&row.place)
        })))
    }

    /// Places a row among the pages of a kit or a booklet.
    fn place(&mut self, deck: &Deck, product: Product, row: &Shown) -> Result<(), Misfit> {
        let (board, puzzle, key) = (row.proved.board(), row.proved.puzzle(), row.proved.key());
        let has_its_rule = deck.cards.iter().any(|card| card.face.puzzle.rule == puzzle.rule);
        if row.role.purpose != Purpose::Example {
            need(
                product.has_presets(),
                "a kit of cards shows only worked examples",
                "write kind = \"example\"",
            )?;
            need(board == deck.board(), "it is not on the board of the first card", "put it on that board")?;
        }
        match row.role.purpose {
            Purpose::Example => {
                let has_its_board = deck.cards.iter().any(|card| card.face.board == *board);
                need(
                    has_its_board,
                    "no card has its board, with those holes and jams",
                    "give it the board of a card",
                )?;
                need(
                    has_its_rule,
                    "no card is played by its rule",
                    "give it the `lit_only` or `toggle` of a card",
                )?;
                self.examples.push(row.clone());
            }
            Purpose::Rolled => {
                let is_plain = puzzle.rule == Rule::Free && puzzle.target.is_dark();
                need(
                    is_plain,
                    "it does not turn all lamps OFF in free play",
                    "leave out `lit_only` and `toggle`, and write target = \"NONE\"",
                )?;
                need(
                    self.rolled.len() < ROLLED_COUNT,
                    format!("their page is full with {ROLLED_COUNT}"),
                    "",
                )?;
                self.rolled.push(row.clone());
            }
            Purpose::Lesson => {
                let is_detour = puzzle.rule == Rule::LitOnly && key.len() > 2 && key.first() == key.last();
                let fix = "show a LIT ONLY puzzle whose key begins and ends with the same press";
                need(is_detour, "a booklet's lesson is on detours, and this has none", fix)?;
                need(has_its_rule, "no card is LIT ONLY", "")?;
                need(self.detour.replace(row.clone()).is_none(), "an earlier row gives the lesson", "")?;
            }
            Purpose::Chase => {
                need(
                    deck.is_keychain(),
                    "some card has another board or a TARGET, and so can't be chased",
                    "",
                )?;
                let steps = chase::chase(board, puzzle.start.on()).map_or(0, |passes| passes.len());
                let cause = format!("it takes {steps} steps, and their page has room for {MOST_PASSES}");
                need(steps <= MOST_PASSES, cause, "choose another pattern")?;
                need(self.chase.replace(row.clone()).is_none(), "an earlier row gives the chase", "")?;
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
    ) -> Vec<(&'a Shown, Misfit)> {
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
        others
            .map(|at| {
                (
                    &rows[at],
                    topics[at]
                        .clone()
                        .map_or_else(|misfit| misfit, |topic| self.unwanted(deck, &rows[at], topic)),
                )
            })
            .collect()
    }

    /// Why a sound lesson was not placed.
    fn unwanted(&self, deck: &Deck, row: &Shown, topic: Topic) -> Misfit {
        let family = Family::of(row.proved.board());
        let is_alike = |board: &Board| Family::of(board) == family;
        if !deck.cards.iter().any(|card| is_alike(&card.face.board)) {
            return (
                "a press works otherwise on its board than on any card's".into(),
                "use a small board like theirs",
            );
        }
        let name = name_of(topic, &Topic::NAMES);
        let mut taught = self
            .lessons
            .iter()
            .filter(|lesson| lesson.topic == topic)
            .filter_map(|lesson| lesson.example.as_ref());
        if taught.any(|example| is_alike(example.proved.board())) {
            return (format!("an earlier row teaches `{name}`"), "");
        }
        (format!("it teaches `{name}`, and these cards get no lesson on that"), "")
    }
}

fn need(is_met: bool, cause: impl Into<String>, fix: &'static str) -> Result<(), Misfit> {
    if is_met { Ok(()) } else { Err((cause.into(), fix)) }
}

/// The topic that a row states, or else the first that it can show. Jams are there to be reasoned about.
fn topic_of(row: &Shown) -> Result<Topic, Misfit> {
    let is_solved_example = matches!(row.role.purpose, Purpose::Example | Purpose::Lesson);
    need(is_solved_example, "a worksheet or a book shows only lessons", "write kind = \"lesson\"")?;
    need(row.proved.puzzle().target.is_dark(), "it does not turn all lamps OFF", "leave out its `target`")?;
    let mut topics = Topic::NAMES.map(|(_, topic)| topic);
    topics.sort_by_key(|topic| *topic == Topic::Presses && !row.proved.board().jammed().is_empty());
    let mut allowed = topics.into_iter().filter(|topic| row.role.topic.is_none_or(|stated| stated == *topic));
    allowed.find(|&topic| fits_topic(topic, &row.proved)).ok_or_else(|| match row.role.topic {
        Some(topic) => {
            (format!("it does not show `{}`", name_of(topic, &Topic::NAMES)), "leave out its `topic`")
        }
        None => ("it shows nothing that a lesson teaches".into(), "show two presses that overlap"),
    })
}

/// A check holds rows against their own edition. Other sets and avoided editions are known only here.
fn refuse_leaks(deck: &Deck, rows: &[Shown]) -> Result<(), Error> {
    let secrets = deck.secrets();
    for row in rows {
        let Some(&position) = row.solved_cards(&secrets).first() else { continue };
        let card = match deck.cards.get(position) {
            Some(card) => format!("the card {}", card.face.id),
            None => format!(
                "the card {} of an edition under `avoid`, or of another set",
                deck.avoided[position - deck.cards.len()].id
            ),
        };
        let fix = "show another, or delete [[shown]] to have the examples chosen";
        let problem = Problem::new(format!("the {} solves {card}", row.role.noun()), fix);
        return Err(Error::refusal([problem.at(&row.place)]));
    }
    Ok(())
}
