//! How a long document is cut into volumes, and how those that need no page numbers are set side by side.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use super::job::Pages;
use super::join::join;
use crate::error::Error;

/// The most volumes that are set at once. Each holds all its pages in memory.
const THREADS: usize = 4;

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

/// One PDF/UA-1 of volumes that are set side by side.
pub(super) fn side_by_side<'a, T: Sync>(
    volumes: &[T],
    set: impl Fn(&T) -> Result<Pages<'a>, Error> + Sync,
) -> Result<Vec<u8>, Error> {
    let exported = in_turn(volumes, |volume| {
        let tagged = set(volume)?.tagged();
        if volumes.len() > 1 {
            forget_earlier_volumes();
        }
        tagged
    });
    Ok(join(exported.into_iter().collect::<Result<_, _>>()?)?)
}

/// What the latest volumes did not use of all that Typst remembers is of no more use.
pub(super) fn forget_earlier_volumes() {
    typst::comemo::evict(1);
}

/// Maps on a few threads, each of which finishes one item before it takes the next. Rayon would begin
/// further items whenever Typst waits on its own parallel work, and hold them all in memory.
pub(super) fn in_turn<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let threads = rayon::current_num_threads().min(THREADS).min(items.len());
    let mut done = std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(|| work_off(items, &next, &work))).collect();
        let mut done = work_off(items, &next, &work);
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Takes the next item until none is left, and gives the results with their positions.
fn work_off<T, R>(items: &[T], next: &AtomicUsize, work: &impl Fn(&T) -> R) -> Vec<(usize, R)> {
    let mut done = Vec::new();
    loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(item) = items.get(index) else { return done };
        done.push((index, work(item)));
    }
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
