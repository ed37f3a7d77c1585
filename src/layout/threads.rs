//! Volumes that need no page numbers, set side by side.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::job::Pages;
use super::join::join;
use super::pdf::Exported;
use crate::error::Error;

/// The most volumes that are set at once. Each holds all its pages in memory.
const THREADS: usize = 4;

/// One PDF/UA-1 of volumes that are set side by side.
pub(super) fn side_by_side<'a, T: Sync>(
    volumes: &[T],
    set: impl Fn(&T) -> Result<Pages<'a>, Error> + Sync,
) -> Result<Vec<u8>, Error> {
    let exported = in_turn(volumes, |volume| {
        let tagged = set(volume)?.tagged().map(Exported::parse);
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
