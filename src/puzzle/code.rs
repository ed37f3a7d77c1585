//! Check codes. They are on paper in people's hands, so this recipe can never change;
//! `docs/format.md` spells it out.

use sha2::{Digest, Sha256};

use super::bits::LampSet;
use super::board::Board;
use super::challenge::Puzzle;

/// Crockford's base 32, which has no I, L, O or U to misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Makes the check codes of one board.
pub struct CheckCodes(Sha256);

impl CheckCodes {
    /// Digests the wiring once.
    pub fn new(board: &Board) -> Self {
        let mut lines: Vec<_> = (board.switches().iter())
            .map(|switch| format!("{}={}\n", switch.name.to_ascii_uppercase(), numbers(&switch.flips)))
            .collect();
        lines.sort();
        Self(Sha256::new_with_prefix(format!("lamps={}\n{}", board.lamps(), lines.concat())))
    }

    /// A card's four-character code.
    pub fn of(&self, puzzle: &Puzzle) -> String {
        let (start, target) = (numbers(puzzle.start.on()), numbers(puzzle.target.on()));
        let text = format!("start={start}\ntarget={target}\nlit_only={}\n", puzzle.lit_only);
        let digest = self.0.clone().chain_update(text).finalize();
        let bits = u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]);
        [27, 22, 17, 12].map(|shift| char::from(ALPHABET[(bits >> shift) as usize % 32])).iter().collect()
    }
}

fn numbers(lamps: &LampSet) -> String {
    lamps.numbers().iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}
