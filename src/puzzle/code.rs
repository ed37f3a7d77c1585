//! Check codes. They are on paper in people's hands, so this recipe can never change;
//! `docs/format.md` spells it out.

use sha2::{Digest, Sha256};

use super::bits::LampSet;
use super::board::Board;
use super::challenge::Puzzle;
use super::rule::Rule;

/// Crockford's base 32, which has no I, L, O or U to misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const PRINTED_CHARS: usize = 4;
/// 70 bits. Among the 100,000 cards that an edition can have, the chance of a clash is below 1 in 10^11.
const LONG_CHARS: usize = 14;

/// Makes the check codes of one board.
pub struct CheckCodes {
    wiring: Sha256,
    /// Each lamp's number.
    numbers: Vec<usize>,
    /// The last line, where lamps have more than two states.
    states: String,
}

impl CheckCodes {
    /// Digests the wiring once.
    pub fn new(board: &Board) -> Self {
        let numbers = board.geometry().numbers(&LampSet::all(board.lamps()));
        let mut lines: Vec<_> = (board.switches().iter())
            .map(|switch| {
                format!("{}={}\n", switch.name.to_ascii_uppercase(), listed(switch.flips.iter(), &numbers))
            })
            .collect();
        lines.sort();
        Self {
            wiring: Sha256::new_with_prefix(format!("lamps={}\n{}", board.lamps(), lines.concat())),
            numbers,
            states: if board.has_more_states() {
                format!("states={}\n", board.states())
            } else {
                String::new()
            },
        }
    }

    /// A card's four-character code.
    pub fn of(&self, puzzle: &Puzzle) -> String {
        self.spelled(puzzle, PRINTED_CHARS)
    }

    /// The same code, carried on until no two puzzles will share it. Browsers keep results under it.
    pub fn long(&self, puzzle: &Puzzle) -> String {
        self.spelled(puzzle, LONG_CHARS)
    }

    fn spelled(&self, puzzle: &Puzzle, chars: usize) -> String {
        let [start, target] =
            [&puzzle.start, &puzzle.target].map(|lamps| listed(lamps.steps(), &self.numbers));
        let text = format!("start={start}\ntarget={target}\nlit_only={}\n", puzzle.rule == Rule::LitOnly);
        let last_line = if puzzle.rule == Rule::Toggle { "toggle=true\n" } else { &self.states };
        let digest = self.wiring.clone().chain_update(text).chain_update(last_line).finalize();
        let bits = u128::from_be_bytes(*digest.first_chunk().expect("a digest has 32 bytes"));
        (1..=chars).map(|place| char::from(ALPHABET[(bits >> (128 - 5 * place)) as usize % 32])).collect()
    }
}

fn listed(lamps: impl Iterator<Item = usize>, numbers: &[usize]) -> String {
    lamps.map(|lamp| numbers[lamp].to_string()).collect::<Vec<_>>().join(",")
}
