//! The letters on switches, and the riddle whose answer they spell.

use super::manuscript::{Manuscript, cards_in};
use super::tables::{self, table_in};
use crate::draft::{Draft, Face, Text, answer};
use crate::error::Error;
use crate::puzzle::Posed;
use crate::solve::{Linear, Solvers};

/// What the pressed switches of an edition spell. It is `None` without letters, and if a card that has some lacks
/// one shortest solution.
pub fn spelled(draft: &Draft, solvers: &Solvers) -> Option<String> {
    let mut text = String::new();
    for face in draft.cards.iter().map(|card| &card.face).filter(|face| !face.practice) {
        let Some(letters) = &face.letters else { continue };
        let outcome = solvers.of(&face.board).solve(&face.puzzle);
        let key = &outcome.solution().filter(|solution| solution.count == Some(1))?.key;
        text += &answer::spelled_by(key, letters);
    }
    (!text.is_empty()).then_some(text)
}

pub(super) fn has_letters(draft: &Draft) -> bool {
    draft.cards.iter().any(|card| card.face.letters.is_some())
}

impl Manuscript {
    /// The edition with the same puzzles, but with neither letters nor a riddle.
    pub fn without_riddle(&self) -> Result<Self, Error> {
        let mut document = self.document_with_cards()?;
        cards_in(&mut document).iter_mut().for_each(|card| tables::remove(card, "letters"));
        self.remove_question(&mut document);
        self.rewritten(document)
    }

    /// Takes out the riddle's question, in every language, and its answer.
    pub(super) fn remove_question(&self, document: &mut toml_edit::DocumentMut) {
        tables::remove(document, "riddle");
        tables::remove(document, "spells");
        for (code, translation) in &self.draft().game.about.translations {
            if translation.texts.contains_key("riddle") {
                tables::remove(table_in(table_in(document, "translations"), code), "riddle");
            }
        }
    }

    /// The edition after a change to its puzzles. If that has garbled the riddle's answer, the riddle goes.
    pub fn true_to_riddle_of(self, before: &Self, solvers: &Solvers) -> Result<Self, Error> {
        let answer = spelled(before.draft(), solvers);
        if answer.is_none() || answer == spelled(self.draft(), solvers) {
            return Ok(self);
        }
        self.without_riddle()
    }

    /// The edition after the author has changed some letters, which now give its answer. If that has another length,
    /// nothing is known of its words.
    pub fn relettered_from(self, before: &Self, solvers: &Solvers) -> Result<Self, Error> {
        let [old, new] = [before, &self].map(|one| spelled(one.draft(), solvers).unwrap_or_default());
        let Some(stated) = self.draft().game.about.text(Text::Spells).filter(|_| old != new) else {
            return Ok(self);
        };
        let mut letters = new.chars();
        let in_words = |word: &String| String::from_iter(letters.by_ref().take(word.chars().count()));
        let words = Vec::from_iter(answer::words(stated).iter().map(in_words)).join(" ");
        let fits = old.chars().count() == new.chars().count() && new.chars().all(char::is_alphanumeric);
        self.set(&["spells".into()], &fits.then_some(words).into())
    }
}

/// Letters with which a new puzzle spells what a card did, if it has as many presses.
pub(super) fn letters_like(old: &Face, Posed { board, puzzle }: &Posed) -> Option<String> {
    let old_letters = old.letters.as_deref().filter(|_| board.is_switchboard())?;
    let old_key = Linear::new(&old.board).any_key(&old.puzzle.difference()).ok()?;
    let key = Linear::new(board).any_key(&puzzle.difference()).ok()?;
    let spelled = answer::spelled_by(&Vec::from_iter(old_key.iter()), old_letters);
    let mut share = spelled.chars();
    let places = (0..board.switches().len()).map(|switch| if key.has(switch) { share.next() } else { None });
    (key.count() == old_key.count()).then(|| with_decoys(places.collect(), old_letters))
}

/// Fills the gaps among some letters from a stock. A decoy that repeats its neighbour would let a wrong ring spell the
/// right word, so such are passed over.
pub(super) fn with_decoys(mut letters: Vec<Option<char>>, stock: &str) -> String {
    // Taken backwards, the stock does not spell its own word among the decoys.
    let mut decoys = stock.chars().rev().cycle();
    for gap in 0..letters.len() {
        if letters[gap].is_none() {
            let before = letters[..gap].last().copied().flatten();
            let after = letters[gap..].iter().find_map(|letter| *letter);
            let mut offered = decoys.by_ref().take(stock.chars().count());
            let unlike = offered.find(|&decoy| ![before, after].contains(&Some(decoy)));
            letters[gap] = unlike.or_else(|| decoys.next());
        }
    }
    letters.into_iter().flatten().collect()
}
