//! The solutions that the pages show besides the cards' keys, each in its place.

use std::ops::Range;

use super::choose::{Dice, Lesson};
use crate::draft::Product;
use crate::verify::Shown;
use crate::verify::leaks::Deck;

/// The solutions that the pages show besides the cards' keys.
#[derive(Default)]
pub struct Showing {
    /// The worked examples of the rules that are on no card.
    pub examples: Vec<Shown>,
    /// The lessons of a worksheet or a book.
    pub lessons: Vec<Lesson>,
    /// A booklet's ready-rolled puzzles.
    pub rolled: Vec<Shown>,
    /// Its lesson on LIT ONLY.
    pub detour: Option<Shown>,
    /// Its example of light chasing.
    pub chase: Option<Shown>,
}

impl Showing {
    /// Chooses them for a deck in some sets.
    pub(super) fn choose(deck: &Deck, product: Product, sets: &[Range<usize>], dice: Dice) -> Self {
        let mut showing = Self { lessons: deck.lessons(product, sets), ..Self::default() };
        if !product.is_for_pencil() {
            showing.examples = deck.invented_examples();
        }
        if product.has_presets() {
            showing.rolled = deck.rolled(dice);
            showing.detour = deck.detour(&showing.rolled);
            showing.chase = deck.chased(&showing.rolled);
        }
        showing
    }

    /// All of them, each once.
    pub(super) fn all(&self) -> Vec<&Shown> {
        let of_lessons = self.lessons.iter().filter_map(|lesson| lesson.example.as_ref());
        let mut all: Vec<&Shown> = Vec::new();
        for shown in
            self.examples.iter().chain(of_lessons).chain(&self.detour).chain(&self.chase).chain(&self.rolled)
        {
            if !all.iter().any(|earlier| earlier.is_same_as(shown)) {
                all.push(shown);
            }
        }
        all
    }
}
