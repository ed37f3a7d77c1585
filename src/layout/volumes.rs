//! A long document, set in volumes on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};

/// The most volumes that are set at once. Each holds all its pages in memory.
const THREADS: usize = 4;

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
