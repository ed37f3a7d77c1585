//! A move log, replayed by the game's rules.

use serde::Serialize;

use crate::verify::{Card, Edition};

/// The points for an attempt at a scored card.
#[derive(Clone, Copy, Serialize)]
pub struct Scoring {
    /// For a match within PAR.
    pub par: usize,
    /// For a match within the extra presses.
    pub extra: usize,
    /// For anything else.
    pub miss: usize,
}

/// The scoring of every game. The views carry it to the pages and to the screen.
pub const SCORING: Scoring = Scoring { par: 2, extra: 1, miss: 0 };

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The lamps matched TARGET.
    Matched,
    /// The most presses allowed were used up.
    OutOfPresses,
    /// The next press was on a lamp that the rule did not allow.
    ForbiddenPress,
    /// The next press was on a jammed switch.
    JammedPress,
    /// The log ended first.
    Stopped,
}

/// The result of an attempt.
#[derive(Debug, PartialEq)]
pub struct Attempt {
    /// How it ended.
    pub ending: Ending,
    /// The presses that count.
    pub presses: usize,
    /// The score; `None` in a booklet, which has no points.
    pub points: Option<usize>,
}

impl Edition {
    pub(crate) fn score(&self, card: &Card, log: &[usize]) -> Attempt {
        let (puzzle, most) = (&card.face.puzzle, self.game().most_presses(card.par()));
        let (mut lamps, mut presses) = (puzzle.start.clone(), 0);
        let ending = loop {
            match log.get(presses) {
                _ if lamps == puzzle.target => break Ending::Matched,
                _ if Some(presses) == most => break Ending::OutOfPresses,
                None => break Ending::Stopped,
                Some(&switch) if card.proved.board().is_jammed(switch) => break Ending::JammedPress,
                Some(&switch) if !puzzle.allows(card.proved.board(), &lamps, presses, switch) => {
                    break Ending::ForbiddenPress;
                }
                Some(&switch) => card.proved.board().press(&mut lamps, switch),
            }
            presses += 1;
        };
        let earned = if ending != Ending::Matched || card.face.practice {
            SCORING.miss
        } else if presses <= card.par() {
            SCORING.par
        } else {
            SCORING.extra
        };
        Attempt { ending, presses, points: most.map(|_| earned) }
    }
}
