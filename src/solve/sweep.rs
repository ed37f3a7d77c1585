//! Breadth-first search over all patterns of up to 25 bits, 64 patterns to a machine word.

/// The largest table of minima has an entry for each of 2^25 patterns.
pub const TABLE_BITS: usize = 25;

/// For each of the six bits that index within a word: the positions at which it is 0.
const CLEAR: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// A step away from the origin.
pub(super) struct Move {
    /// The bits that it flips.
    pub flips: u32,
    /// The bits that must be 0 before it, and those that must be 1.
    pub needs: [u32; 2],
}

/// The fewest moves between the nearest origin and each pattern.
pub struct Distances {
    entries: Vec<u8>,
    is_complete: bool,
}

impl Distances {
    /// The entry of a pattern that no moves reach.
    pub const UNREACHED: u8 = u8::MAX;

    pub(super) fn sweep(bits: usize, origins: &[u32], moves: &[Move]) -> Self {
        let mut distances = vec![Self::UNREACHED; 1 << bits];
        let mut next = vec![0_u64; distances.len().div_ceil(64)];
        let mut seen = next.clone();
        let mut frontier = Vec::new();
        origins.iter().for_each(|&origin| next[origin as usize / 64] |= 1 << (origin % 64));
        for distance in 0..Self::UNREACHED {
            frontier.clear();
            for (index, (next, seen)) in next.iter_mut().zip(&mut seen).enumerate() {
                let mut new = std::mem::take(next) & !*seen;
                *seen |= new;
                if new != 0 {
                    frontier.push((index, new));
                }
                while new != 0 {
                    distances[index * 64 + new.trailing_zeros() as usize] = distance;
                    new &= new - 1;
                }
            }
            if frontier.is_empty() {
                break;
            }
            moves.iter().for_each(|step| step.apply(&frontier, &mut next));
        }
        Self { entries: distances, is_complete: frontier.is_empty() }
    }

    /// The same for patterns that are mere indices, from the origin 0, where none is further than a byte can say.
    pub(super) fn breadth_first<Next: Iterator<Item = usize>>(
        size: usize,
        next: impl Fn(usize) -> Next,
    ) -> Self {
        let mut entries = vec![Self::UNREACHED; size];
        entries[0] = 0;
        for distance in 0.. {
            let mut is_last = true;
            for index in 0..size {
                if entries[index] == distance {
                    is_last = false;
                    next(index).for_each(|after| entries[after] = entries[after].min(distance + 1));
                }
            }
            if is_last {
                break;
            }
        }
        Self { entries, is_complete: true }
    }

    /// Just the first so many entries.
    pub(super) fn first(&self, size: usize) -> Self {
        Self { entries: self.entries[..size].into(), is_complete: self.is_complete }
    }

    /// A pattern's distance, if it is reached.
    pub fn get(&self, pattern: u32) -> Option<usize> {
        Some(self.entries[pattern as usize]).filter(|&distance| distance != Self::UNREACHED).map(usize::from)
    }

    /// Whether a pattern that is not reached never would be. An entry is a byte, so the sweep can end early.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// All entries, by pattern.
    pub fn bytes(&self) -> &[u8] {
        &self.entries
    }

    /// The patterns at one distance, in rising order.
    pub fn at(&self, distance: usize) -> Vec<u32> {
        (0..self.entries.len() as u32).filter(|&pattern| self.get(pattern) == Some(distance)).collect()
    }

    /// How many patterns lie at each distance, from 0 to the greatest.
    pub fn histogram(&self) -> Vec<u64> {
        let mut counts = [0; 256];
        self.entries.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
        let last = counts[..255].iter().rposition(|&count| count > 0);
        counts[..last.map_or(0, |last| last + 1)].into()
    }

    /// The way back to the origin that at each step takes the first move that is `allowed` and gets
    /// nearer.
    pub(super) fn descend(
        &self,
        from: u32,
        flips: &[u32],
        allowed: impl Fn(u32, usize) -> bool,
    ) -> Option<Vec<usize>> {
        let distance = self.get(from)?;
        let (mut pattern, mut way) = (from, Vec::with_capacity(distance));
        for left in (0..distance as u8).rev() {
            let nearer =
                |i: &usize| allowed(pattern, *i) & (self.entries[(pattern ^ flips[*i]) as usize] == left);
            let step = (0..flips.len()).find(nearer)?;
            pattern ^= flips[step];
            way.push(step);
        }
        Some(way)
    }
}

impl Move {
    fn apply(&self, frontier: &[(usize, u64)], next: &mut [u64]) {
        let [clear, set] = self.needs.map(|bits| bits as usize);
        let mut within = u64::MAX;
        for (bit, positions) in CLEAR.into_iter().enumerate() {
            if (clear | set) >> bit & 1 == 1 {
                within &= if clear >> bit & 1 == 1 { positions } else { !positions };
            }
        }
        for &(index, word) in frontier.iter().filter(|(index, _)| index & ((clear | set) >> 6) == set >> 6) {
            let mut word = word & within;
            // XOR on the low six bits of every position in a word is a swap of blocks per bit.
            for (bit, clear) in CLEAR.iter().enumerate() {
                if self.flips >> bit & 1 == 1 {
                    word = ((word & clear) << (1 << bit)) | ((word >> (1 << bit)) & clear);
                }
            }
            next[index ^ (self.flips as usize / 64)] |= word;
        }
    }
}
