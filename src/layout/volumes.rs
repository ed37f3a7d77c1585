//! How a long document is cut into volumes.

use std::ops::Range;

use serde::Serialize;

/// The cards that a volume has of one chapter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Run {
    pub chapter: usize,
    /// How many of that chapter's cards are in earlier volumes.
    pub before: usize,
    /// The position of its first card in the volume.
    pub first: usize,
    pub count: usize,
}

/// Some cards that are set together.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Volume {
    pub cards: Range<usize>,
    pub runs: Vec<Run>,
}

/// Shares chapters of these lengths among volumes of at most `size` cards. Only a longer chapter is split.
pub(super) fn cut(lengths: impl IntoIterator<Item = usize>, size: usize) -> Vec<Volume> {
    let mut volumes = Vec::new();
    let mut volume = Volume::default();
    for (chapter, length) in lengths.into_iter().enumerate() {
        for before in (0..length).step_by(size) {
            let count = size.min(length - before);
            if volume.cards.len() + count > size {
                let next = Volume { cards: volume.cards.end..volume.cards.end, runs: Vec::new() };
                volumes.push(std::mem::replace(&mut volume, next));
            }
            volume.runs.push(Run { chapter, before, first: volume.cards.len(), count });
            volume.cards.end += count;
        }
    }
    volumes.push(volume);
    volumes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_chapters_share_a_volume_and_only_long_ones_are_split() {
        let volumes = cut([2, 3, 12, 1], 5);
        let cards: Vec<_> = volumes.iter().map(|volume| volume.cards.clone()).collect();
        assert_eq!(cards, [0..5, 5..10, 10..15, 15..18]);
        let last = [
            Run { chapter: 2, before: 10, first: 0, count: 2 },
            Run { chapter: 3, before: 0, first: 2, count: 1 },
        ];
        assert_eq!(volumes[3].runs, last);
    }
}
