//! Word of how long work is going.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use serde_json::json;

use crate::draft::{Draft, Face};
use crate::solve::{Outcome, Solvers};
use crate::verify::{Progress, Report};

/// Proving is told of in this many steps.
const STEPS: usize = 25;
/// Fewer cards than this are proved in no time, unless their board is a slow one.
const MANY_CARDS: usize = 1000;

/// The solvers, and someone to tell of their work.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub solvers: &'a Solvers,
    pub listener: &'a (dyn Fn(&str) + Sync),
}

impl Workshop<'_> {
    /// Says what is being done, and which share of it is done if that is known.
    pub fn tell(&self, doing: &str, share: Option<f64>) {
        (self.listener)(&json!({ "progress": { "doing": doing, "share": share } }).to_string());
    }

    /// Solves and judges the cards of a draft.
    pub fn check(&self, draft: &Draft) -> Report {
        let cards = draft.cards.len();
        let proving =
            Proving { workshop: *self, cards, done: 0.into(), is_long: (cards >= MANY_CARDS).into() };
        draft.clone().check_with(self.solvers, &proving)
    }
}

struct Proving<'a> {
    workshop: Workshop<'a>,
    cards: usize,
    done: AtomicUsize,
    is_long: AtomicBool,
}

impl Progress for Proving<'_> {
    fn may_be_slow(&self) {
        self.is_long.store(true, Ordering::Relaxed);
    }

    fn solved(&self, _: &Face, _: &Outcome) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if self.is_long.load(Ordering::Relaxed) && done.is_multiple_of(self.cards.div_ceil(STEPS)) {
            self.workshop.tell("Proving the puzzles", Some(done as f64 / self.cards as f64));
        }
    }
}
