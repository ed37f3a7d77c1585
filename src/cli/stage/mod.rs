//! Writes files beside their destinations, and moves them into place only when all are whole.

mod inputs;
mod lock;
mod scratch;
mod swap;

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::Problem;
use crate::files::folder_of;
use lock::Lock;
use scratch::Scratch;
use swap::Staged;

pub use inputs::Inputs;
pub use scratch::clear_abandoned;

/// As many links as Linux follows before it gives up.
const MOST_LINKS: usize = 40;

/// What is staged. It is global so that a signal can clear it, or wait for a commit that has begun.
static PENDING: Mutex<Pending> =
    Mutex::new(Pending { files: Vec::new(), scratch: Scratch::new(), new_folders: Vec::new(), turn: None });

struct Pending {
    files: Vec<Staged>,
    scratch: Scratch,
    new_folders: Vec<PathBuf>,
    turn: Option<Lock>,
}

impl Pending {
    fn lock() -> MutexGuard<'static, Self> {
        PENDING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let destination = follow_links(path)?;
        let earlier = destination.metadata().ok();
        if earlier.as_ref().is_some_and(|found| !found.is_file()) {
            return Err(io::Error::other("something that is not a file has its name"));
        }
        let folder = folder_of(&destination);
        let missing: Vec<_> =
            folder.ancestors().take_while(|above| !above.exists()).map(PathBuf::from).collect();
        self.new_folders.extend(missing.into_iter().rev());
        fs::create_dir_all(folder)?;
        let (mut file, content) = self.scratch.create(folder)?;
        if let Some(earlier) = &earlier {
            take_over_access(&file, earlier);
        }
        file.write_all(bytes)?;
        file.sync_data().or_else(unless_unsupported)?;
        self.files.push(Staged { path: path.into(), destination, content: Some(content) });
        Ok(())
    }

    fn discard(&mut self) {
        self.files.clear();
        self.scratch = Scratch::new();
        self.turn = None;
        self.new_folders.drain(..).rev().for_each(|folder| _ = fs::remove_dir(folder));
    }
}

/// Some disks can't be asked to flush, such as a Mac's network shares, and each system says so by another
/// code. So only those errors count which mean that the data is not stored.
fn unless_unsupported(error: io::Error) -> io::Result<()> {
    /// `EIO` has this number on every Unix, and no kind of its own.
    const DEVICE_FAILED: i32 = 5;
    let is_lost = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
        || cfg!(unix) && error.raw_os_error() == Some(DEVICE_FAILED);
    if is_lost { Err(error) } else { Ok(()) }
}

/// The file that a path leads to, even if that is still to be made. To replace a link itself would cut
/// it off from that file.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links lead round in a circle"))
}

/// Gives a new file the owner and mode of the one that it replaces, before it holds anything private.
/// Only root can give a file away, and some disks have no modes, so a failure is no error.
fn take_over_access(file: &fs::File, earlier: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, None, Some(earlier.gid()));
        _ = fchown(file, Some(earlier.uid()), None);
    }
    _ = file.set_permissions(earlier.permissions());
}

/// Makes Ctrl-C and SIGTERM remove the staged files before the program ends. If a handler can't be
/// set, the next run clears what is left.
pub fn clean_up_on_signals() {
    _ = ctrlc::set_handler(|| {
        let mut pending = Pending::lock();
        pending.discard();
        std::process::exit(130);
    });
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
        std::thread::spawn(move || {
            for signal in signals.forever() {
                let mut pending = Pending::lock();
                pending.discard();
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

/// One command's output. Dropped without a commit, it leaves no trace.
pub struct Stage {
    /// The one input that it is meant to rewrite.
    edited: Option<PathBuf>,
}

impl Stage {
    pub fn new() -> Self {
        Self { edited: None }
    }

    /// Lets the stage rewrite a file that is also read. It waits until no other run is changing that, and
    /// keeps others waiting until it ends. Some network disks have no locks, and there it does neither.
    pub fn edit(&mut self, path: &Path) {
        let turn = follow_links(path).ok().and_then(|file| scratch::lock_for(&file));
        Pending::lock().turn = turn;
        self.edited = Some(path.into());
    }

    /// Stages a file that replaces an earlier one of its name, and keeps that one's link and mode.
    pub fn add(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        Pending::lock().add(path, bytes).map_err(|error| {
            let fix = "check the folder's permissions and free space, or choose another --out";
            Problem::new(format!("can't write the file: {error}"), fix).in_file(path)
        })
    }

    /// Stages a file that people edit: another one of its name is replaced only under `force`.
    pub fn add_new(&self, path: &Path, bytes: &[u8], force: bool) -> Result<(), Problem> {
        self.refuse_input(path)?;
        if !force && path.symlink_metadata().is_ok() {
            return Err(Problem::new("the file exists", "choose another name, or add --force to replace it")
                .in_file(path));
        }
        self.add(path, bytes)
    }

    /// Stages the deletion of a file.
    pub fn remove(&self, path: &Path) {
        Pending::lock().files.push(Staged { path: path.into(), destination: path.into(), content: None });
    }

    fn refuse_input(&self, path: &Path) -> Result<(), Problem> {
        if self.edited.as_deref() == Some(path) || !Inputs::contain(path) {
            return Ok(());
        }
        let cause = "this file is also an input of the command, and what it holds would be lost";
        Err(Problem::new(cause, "choose another --out").in_file(path))
    }

    /// Moves all files into place, or else none.
    pub fn commit(self) -> Result<(), Problem> {
        let mut pending = Pending::lock();
        // A picture may have been read only after the file of its name was staged.
        pending.files.iter().try_for_each(|file| self.refuse_input(&file.path))?;
        let files = std::mem::take(&mut pending.files);
        swap::all_or_none(files, &mut pending.scratch)?;
        pending.new_folders.clear();
        Ok(())
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        Pending::lock().discard();
        Inputs::forget();
    }
}

/// Writes one file that people edit.
pub fn write_new(path: &Path, bytes: &[u8], force: bool) -> Result<(), Problem> {
    let stage = Stage::new();
    stage.add_new(path, bytes, force)?;
    stage.commit()
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_flush_is_no_error_but_a_full_or_broken_one_is() {
        let fails = |code| unless_unsupported(io::Error::from_raw_os_error(code)).is_err();
        // These are EINVAL, ENOTTY, a Mac's ENOTSUP and Linux's; then EIO and ENOSPC.
        assert_eq!([22, 25, 45, 95, 5, 28].map(fails), [false, false, false, false, true, true]);
    }
}
