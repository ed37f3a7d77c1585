//! The lesson with which a booklet shows that under LIT ONLY a lamp may need pressing twice.

use rustc_hash::FxHashSet;

use crate::draft::{Role, Topic};
use crate::puzzle::{Board, Puzzle, Rule};
use crate::verify::Shown;
use crate::verify::leaks::{Deck, Exposure, has_legal_order};

/// Only this many switches are tried, which makes some 100,000 keys.
const SWITCHES_TRIED: usize = 12;

impl Deck<'_> {
    /// A LIT ONLY puzzle whose shortest key begins and ends on one lamp, with two to four presses
    /// between. It resembles no printed puzzle, and no run of its presses solves one.
    pub fn detour(&self, rolled: &[Shown]) -> Option<Shown> {
        let board = self.board();
        if !self.cards.iter().any(|card| card.face.puzzle.rule == Rule::LitOnly && card.face.board == *board)
        {
            return None;
        }
        let rolled: FxHashSet<_> = rolled.iter().map(|puzzle| puzzle.proved.puzzle().gap(board)).collect();
        let mut taken = self.likenesses();
        taken.extend(rolled.iter().map(|lamps| self.likeness(lamps)));
        let secrets = self.secrets();
        let proved = keys(board).find_map(|key| {
            let puzzle = Puzzle { rule: Rule::LitOnly, ..Puzzle::to_dark(board.effect(&key)) };
            let is_fit = puzzle.replay(board, &key).is_ok()
                && !has_legal_order(board, &puzzle, &key[1..key.len() - 1])
                && !taken.contains(&self.likeness(&puzzle.start))
                && secrets.withstand(&Exposure::steps(board, &key))
                && !runs(&key).any(|run| rolled.contains(&board.after(&board.dark(), run)));
            if is_fit { self.prove(puzzle)?.with_key(key) } else { None }
        })?;
        Some(self.show(Role::lesson(Topic::Order(Rule::LitOnly)), proved))
    }
}

/// Every key of that form, the shorter ones first.
fn keys(board: &Board) -> impl Iterator<Item = Vec<usize>> {
    let switches = board.switches().len().min(SWITCHES_TRIED);
    let different_switches = [3, 4, 5].into_iter().flat_map(move |count| {
        let digits =
            move |number: usize| (0..count).map(|place| number / switches.pow(place) % switches).collect();
        (0..switches.pow(count)).map(digits)
    });
    different_switches
        .filter(|presses: &Vec<usize>| (1..presses.len()).all(|at| !presses[..at].contains(&presses[at])))
        .map(|presses| [&presses[..], &presses[..1]].concat())
}

fn runs(key: &[usize]) -> impl Iterator<Item = &[usize]> {
    (1..=key.len()).flat_map(|length| key.windows(length))
}
