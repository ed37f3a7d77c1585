//! The wiring as a matrix over GF(2).
//!
//! In free play a second press undoes the first and order is irrelevant, so a key is a set of
//! switches, and its effect is the XOR of their lamps. The keys of a puzzle are any one key XOR each
//! *quiet set*: a set of switches that changes nothing.

use std::collections::BTreeMap;

use crate::puzzle::{Board, IndexSet, LampSet, SwitchSet};

/// A reachable change that flips `lamp` and no other pivot's lamp.
struct Pivot {
    lamp: usize,
    effect: LampSet,
    key: SwitchSet,
}

/// The result of Gauss-Jordan elimination on a board.
pub struct Linear {
    lamps: usize,
    switches: usize,
    pivots: Vec<Pivot>,
    quiet: Vec<SwitchSet>,
}

impl Linear {
    /// Eliminates, switch by switch.
    pub fn new(board: &Board) -> Self {
        assert!(!board.has_more_states(), "a second press must undo the first");
        let switches = board.switches().len();
        let mut pivots: Vec<Pivot> = Vec::new();
        let mut quiet = Vec::new();
        for switch in 0..switches {
            let (mut effect, mut key) = (board.flips(switch).clone(), SwitchSet::of(switches, [switch]));
            for pivot in pivots.iter().filter(|pivot| board.flips(switch).has(pivot.lamp)) {
                effect ^= &pivot.effect;
                key ^= &pivot.key;
            }
            let Some(lamp) = effect.first() else {
                quiet.push(key);
                continue;
            };
            for pivot in pivots.iter_mut().filter(|pivot| pivot.effect.has(lamp)) {
                pivot.effect ^= &effect;
                pivot.key ^= &key;
            }
            pivots.push(Pivot { lamp, effect, key });
        }
        pivots.sort_by_key(|pivot| pivot.lamp);
        Self { lamps: board.lamps(), switches, pivots, quiet }
    }

    /// The number of switches.
    pub fn switches(&self) -> usize {
        self.switches
    }

    /// The wiring reaches 2^rank differences.
    pub fn rank(&self) -> usize {
        self.pivots.len()
    }

    /// Each solvable puzzle has 2^nullity keys.
    pub fn nullity(&self) -> usize {
        self.quiet.len()
    }

    /// A basis of the quiet sets. The last switch of each is in no other, and does what the rest of
    /// its set does together.
    pub fn quiet(&self) -> &[SwitchSet] {
        &self.quiet
    }

    /// For each switch, some lamps: [`Linear::any_key`] presses it if an odd number of those must change.
    pub fn deciding_lamps(&self) -> Vec<LampSet> {
        let mut deciding = vec![LampSet::none(self.lamps); self.switches];
        for pivot in &self.pivots {
            pivot.key.iter().for_each(|switch| deciding[switch].flip(pivot.lamp));
        }
        deciding
    }

    /// Some key for a difference. If there is none: a set of lamps of which every switch flips an
    /// even number, and the difference an odd number.
    pub fn any_key(&self, difference: &LampSet) -> Result<SwitchSet, LampSet> {
        let (rest, key) = self.reduce(difference);
        let witness = |lamp| {
            let partners = self.pivots.iter().filter(|pivot| pivot.effect.has(lamp)).map(|pivot| pivot.lamp);
            LampSet::of(self.lamps, partners.chain([lamp]))
        };
        // Any leftover lamp gives a proof; the smallest of a few is the easiest to check by hand.
        rest.iter().take(16).map(witness).min_by_key(LampSet::count).map_or(Ok(key), Err)
    }

    /// Lamps to flip, so that a difference has a key. If one or two will do and leave `spare` alone, it is the
    /// fewest of those. It is empty if the difference has a key as it is.
    pub fn repair(&self, difference: &LampSet, spare: Option<usize>) -> LampSet {
        let (leftover, _) = self.reduce(difference);
        if leftover.is_empty() {
            return leftover;
        }
        let lamps = (0..self.lamps).filter(|&lamp| Some(lamp) != spare);
        let by_leftover: BTreeMap<_, _> =
            lamps.map(|lamp| (self.reduce(&LampSet::of(self.lamps, [lamp])).0, lamp)).collect();
        if let Some(&lamp) = by_leftover.get(&leftover) {
            return LampSet::of(self.lamps, [lamp]);
        }
        for (own, &first) in &by_leftover {
            if let Some(&second) = by_leftover.get(&(own ^ &leftover)) {
                return LampSet::of(self.lamps, [first, second]);
            }
        }
        leftover
    }

    /// What no presses can take away of a difference, and a key for all else of it.
    fn reduce(&self, difference: &LampSet) -> (LampSet, SwitchSet) {
        let (mut rest, mut key) = (difference.clone(), SwitchSet::none(self.switches));
        for pivot in self.pivots.iter().filter(|pivot| difference.has(pivot.lamp)) {
            rest ^= &pivot.effect;
            key ^= &pivot.key;
        }
        (rest, key)
    }

    /// A reachable difference as a number below 2^rank. XOR of differences is XOR of their numbers.
    pub fn index(&self, difference: &LampSet) -> u32 {
        self.pivots.iter().enumerate().map(|(bit, pivot)| u32::from(difference.has(pivot.lamp)) << bit).sum()
    }

    /// The lamp that sets each bit of an index.
    #[cfg(test)]
    pub fn pivot_lamps(&self) -> impl Iterator<Item = usize> {
        self.pivots.iter().map(|pivot| pivot.lamp)
    }

    /// The difference that has this index.
    pub fn difference(&self, index: u32) -> LampSet {
        let mut lamps = LampSet::none(self.lamps);
        IndexSet::from_word(index.into()).iter().for_each(|bit| lamps ^= &self.pivots[bit].effect);
        lamps
    }
}

/// A basis of the quiet sets in which each has a pivot: a switch that is in no other.
pub(super) struct Echelon {
    /// Pivot and quiet set, in the order in which the pivots were chosen.
    pub rows: Vec<(usize, SwitchSet)>,
}

impl Echelon {
    /// Takes as pivots the earliest switches of `order` that will serve.
    pub fn new(quiet: &[SwitchSet], order: impl Iterator<Item = usize>) -> Self {
        let mut waiting = quiet.to_vec();
        let mut rows: Vec<(usize, SwitchSet)> = Vec::new();
        for switch in order {
            let Some(found) = waiting.iter().position(|set| set.has(switch)) else { continue };
            let row = waiting.swap_remove(found);
            let others = waiting.iter_mut().chain(rows.iter_mut().map(|(_, set)| set));
            others.filter(|set| set.has(switch)).for_each(|set| *set ^= &row);
            rows.push((switch, row));
        }
        Self { rows }
    }

    /// The one key with the effect of `key` that presses every pivot, or none of them.
    pub fn with_pivots(&self, key: &SwitchSet, pressed: bool) -> SwitchSet {
        let mut result = key.clone();
        self.rows.iter().filter(|(pivot, _)| key.has(*pivot) != pressed).for_each(|(_, set)| result ^= set);
        result
    }
}
