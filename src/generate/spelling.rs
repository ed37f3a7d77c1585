//! A text that the pressed switches spell, puzzle by puzzle.

use super::dice::Dice;
use super::syllabus::LEAST_PAR;
use crate::draft::answer;
use crate::error::{Problem, counted};
use crate::value::Value;

/// The per cent of its switches that a puzzle with letters may press.
const PRESSED_SHARE: [usize; 2] = [27, 65];
/// A cut within a word is as bad as a puzzle that is three letters too long.
const CUT_IN_A_WORD: usize = 9;
/// The commonest letters of the languages that are built in. They make likely decoys for a text in Latin letters.
const COMMON: &str = "EEEAAIIONNRRSSTTLU";
/// A decoy is drawn this often, to be unlike the letters beside it.
const DRAWS: usize = 4;

/// The letters and digits of a text, in capitals.
#[derive(Clone, Debug)]
pub struct Spelling {
    /// As it was typed.
    pub text: String,
    letters: Vec<char>,
    /// The positions at which a word ends.
    word_ends: Vec<usize>,
    /// Whether only the last puzzle of each chapter has letters. Grown readers would guess the rest.
    pub(super) is_for_chapter_ends: bool,
}

impl Spelling {
    /// Reads a text. Its spaces and punctuation are dropped.
    pub fn new(text: &str, is_for_chapter_ends: bool) -> Result<Self, Problem> {
        let (mut letters, mut word_ends) = (Vec::new(), Vec::new());
        let text = answer::read(&Value::Text(text.into()))?;
        for word in answer::words(&text) {
            letters.extend(word.chars());
            word_ends.push(letters.len());
        }
        if letters.len() < 2 {
            return Err(Problem::new(
                "the text has fewer than two letters",
                "give a word or a short sentence",
            ));
        }
        Ok(Self { text, letters, word_ends, is_for_chapter_ends })
    }

    /// The letters for each of some puzzles that have about so many switches. A short text goes to the first few.
    pub(super) fn shares(&self, switches: &[usize]) -> Result<Vec<&[char]>, Problem> {
        let total = self.letters.len();
        let range = |switches: usize| {
            PRESSED_SHARE.map(|share| (switches * share / 100).max(LEAST_PAR).min(switches))
        };
        let (mut ranges, mut sums) = (Vec::new(), [0; 2]);
        for [least, most] in switches.iter().copied().map(range) {
            if sums[0] + least > total && sums[1] >= total {
                break;
            }
            ranges.push([least, most]);
            sums = [sums[0] + least, sums[1] + most];
        }
        if sums[1] < total {
            let cause = format!(
                "the text has {total} letters, and {} of this size can spell at most {}",
                counted(switches.len(), "puzzle"),
                sums[1]
            );
            return Err(Problem::new(cause, "shorten it, or ask for more puzzles"));
        }
        if sums[0] > total {
            ranges.iter_mut().for_each(|range| range[0] = 1);
        }
        Ok(self.cuts(&ranges).windows(2).map(|pair| &self.letters[pair[0]..pair[1]]).collect())
    }

    /// Where to cut the text into shares of these lengths: evenly, and between words where that can be done.
    fn cuts(&self, ranges: &[[usize; 2]]) -> Vec<usize> {
        let (total, room) = (self.letters.len(), ranges.iter().map(|range| range[1]).sum::<usize>());
        // For each length of text, the cheapest cuts that lead there.
        let mut best: Vec<Option<(usize, Vec<usize>)>> = vec![None; total + 1];
        best[0] = Some((0, vec![0]));
        for &[least, most] in ranges {
            let even = (2 * most * total + room) / (2 * room);
            let ending_at = |end: usize| {
                let cut = if self.word_ends.contains(&end) { 0 } else { CUT_IN_A_WORD };
                let ways = (least..=most.min(end)).filter_map(|length| {
                    let (cost, cuts) = best[end - length].as_ref()?;
                    Some((cost + cut + length.abs_diff(even).pow(2), cuts))
                });
                ways.min().map(|(cost, cuts)| (cost, [cuts, &[end][..]].concat()))
            };
            best = (0..=total).map(ending_at).collect();
        }
        best.pop().flatten().expect("the lengths can add up to the text's").1
    }

    /// A letter for each switch: those of a share on the pressed ones, and decoys on the others.
    pub(super) fn lettering(
        &self,
        share: &[char],
        key: &[usize],
        switches: usize,
        dice: &mut Dice,
    ) -> String {
        let mut decoys = self.letters.clone();
        if decoys.iter().any(char::is_ascii_alphabetic) {
            decoys.extend(COMMON.chars());
        }
        let mut letters = vec![None; switches];
        key.iter().zip(share).for_each(|(&switch, &letter)| letters[switch] = Some(letter));
        // A decoy that repeats its neighbour would let a wrong ring spell the right word.
        for switch in (0..switches).filter(|switch| !key.contains(switch)) {
            let beside = [letters[..switch].last(), letters[switch..].iter().find(|letter| letter.is_some())];
            let draws: Vec<_> = (0..DRAWS).map(|_| Some(decoys[dice.below(decoys.len())])).collect();
            letters[switch] =
                *draws.iter().find(|&letter| !beside.contains(&Some(letter))).unwrap_or(&draws[0]);
        }
        letters.into_iter().flatten().collect()
    }
}
