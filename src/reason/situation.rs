//! Positions that show each kind of step on a real board. They have no lamps ON or OFF, and so solve no card.

use super::step::{Grade, Step};
use crate::puzzle::Board;

/// A step, with all the switches of its lamps that are still open.
pub struct Situation {
    /// The lamps, and the switch that they decide.
    pub step: Step,
    /// The other open switches. Each flips just two of the lamps.
    pub shared: Vec<usize>,
}

impl Situation {
    /// The one for so many lamps that has the fewest switches around it, if the board has any. It tries every
    /// choice of lamps, so the board must be small.
    pub fn on(board: &Board, grade: Grade) -> Option<Self> {
        let switches = board.switches_by_lamp();
        let mut groups = vec![Vec::new()];
        for _ in 0..grade {
            let longer = |group: &Vec<usize>| {
                let next = group.last().map_or(0, |last| last + 1);
                Vec::from_iter((next..board.lamps()).map(|lamp| [&group[..], &[lamp]].concat()))
            };
            groups = groups.iter().flat_map(longer).collect();
        }
        groups.sort_by_key(|lamps| lamps.iter().map(|&lamp| switches[lamp].len()).sum::<usize>());
        groups.into_iter().find_map(|lamps| Self::at(board, &lamps))
    }

    fn at(board: &Board, lamps: &[usize]) -> Option<Self> {
        let flipping_just = |some: Vec<usize>| {
            let is_so = move |switch: &usize| {
                lamps.iter().all(|lamp| board.flips(*switch).has(*lamp) == some.contains(lamp))
            };
            (0..board.switches().len()).filter(is_so)
        };
        // With fewer shared switches than these, one of the lamps would do alone.
        let shared = match *lamps {
            [a, b] => {
                Some(Vec::from_iter(flipping_just(vec![a, b]).take(2))).filter(|both| both.len() == 2)?
            }
            [a, b, c] => [[a, b], [b, c], [a, c]]
                .map(|pair| flipping_just(pair.into()).next())
                .into_iter()
                .collect::<Option<_>>()?,
            _ => Vec::new(),
        };
        // A switch that sits on one of the lamps would be harder to tell from it.
        let mut extras = lamps.iter().flat_map(|&lamp| flipping_just(vec![lamp]));
        let switch = extras.find(|&switch| board.seat(switch).is_some_and(|seat| !lamps.contains(&seat)))?;
        Some(Self { step: Step { lamps: lamps.into(), switch }, shared })
    }
}
