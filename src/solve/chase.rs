//! Light chasing on the keychain. Richard Gault proved that it always ends; a test runs it on
//! every pattern.

use crate::puzzle::{Board, LampSet, Lights};

/// One look along a row, and the presses that it calls for.
pub struct Pass {
    /// The row that is read, from 0. Its lit lamps are pressed one row down; from the bottom row,
    /// that wraps to the top.
    pub row: usize,
    /// The lamps before these presses.
    pub before: Lights,
    /// The presses, from left to right.
    pub presses: Vec<usize>,
}

/// Chases `lamps` to the dark board, leaving out passes with nothing to press. `None` on any other
/// board, where the method need not end.
pub fn chase(board: &Board, lamps: &LampSet) -> Option<Vec<Pass>> {
    if !board.is_keychain() {
        return None;
    }
    let (mut lamps, mut passes) = (lamps.clone(), Vec::new());
    let mut read = |lamps: &mut LampSet, row: usize| {
        let presses: Vec<_> =
            lamps.iter().filter(|lamp| lamp / 4 == row).map(|lamp| (lamp + 4) % 16).collect();
        if !presses.is_empty() {
            let effect = board.effect(&presses);
            passes.push(Pass { row, before: Lights::only(lamps.clone()), presses });
            *lamps ^= &effect;
        }
    };
    while !lamps.is_empty() {
        (0..3).for_each(|row| read(&mut lamps, row));
        if lamps.first().is_some_and(|lamp| lamp >= 4) {
            read(&mut lamps, 3);
        }
    }
    Some(passes)
}

/// All presses of a chase, in order.
pub fn presses(passes: &[Pass]) -> Vec<usize> {
    passes.iter().flat_map(|pass| pass.presses.iter().copied()).collect()
}

/// How often each of the sixteen lamps is pressed. The odd ones are the shortest key.
pub fn tally(passes: &[Pass]) -> [usize; 16] {
    let mut tally = [0; 16];
    presses(passes).into_iter().for_each(|switch| tally[switch] += 1);
    tally
}
