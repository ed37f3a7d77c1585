//! Writes files beside their destinations, and moves them into place only when all are whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::error::Problem;

/// What is staged. It is global so that Ctrl-C can clear it, or wait for a commit that has begun.
static PENDING: Mutex<Pending> = Mutex::new(Pending { files: Vec::new(), new_folders: Vec::new() });

struct Pending {
    files: Vec<(TempPath, PathBuf)>,
    new_folders: Vec<PathBuf>,
}

impl Pending {
    fn lock() -> MutexGuard<'static, Self> {
        PENDING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn discard(&mut self) {
        self.files.clear();
        self.new_folders.drain(..).rev().for_each(|folder| _ = fs::remove_dir(folder));
    }
}

/// Makes Ctrl-C remove the staged files before the program ends.
pub fn clean_up_on_interrupt() {
    // Without the handler, only hidden temporary files could be left behind.
    _ = ctrlc::set_handler(|| {
        let mut pending = Pending::lock();
        pending.discard();
        std::process::exit(130);
    });
}

/// One command's output. Dropped without a commit, it leaves no trace.
pub struct Stage(());

impl Stage {
    pub fn new() -> Self {
        Self(())
    }

    /// Stages a file that replaces an earlier one of its name.
    pub fn add(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let mut pending = Pending::lock();
        let folder = folder_of(path);
        let mut write = || {
            if path.metadata().is_ok_and(|found| !found.is_file()) {
                return Err(io::Error::other("something that is not a file has its name"));
            }
            let missing: Vec<_> =
                folder.ancestors().take_while(|above| !above.exists()).map(PathBuf::from).collect();
            pending.new_folders.extend(missing.into_iter().rev());
            fs::create_dir_all(folder)?;
            // Made by name, so that it gets the user's usual permissions.
            let mut file = tempfile::Builder::new()
                .prefix(".lampwright-")
                .make_in(folder, |name| File::create_new(name))?;
            file.as_file_mut().write_all(bytes)?;
            file.as_file().sync_data()?;
            Ok(file.into_temp_path())
        };
        let temporary = write().map_err(|error| unwritable(path, error))?;
        pending.files.push((temporary, path.into()));
        Ok(())
    }

    /// Stages a file that people edit: another one of its name is replaced only under `force`.
    pub fn add_new(&self, path: &Path, bytes: &[u8], force: bool) -> Result<(), Problem> {
        if !force && path.symlink_metadata().is_ok() {
            return Err(Problem::new("the file exists", "choose another name, or add --force to replace it")
                .in_file(path));
        }
        self.add(path, bytes)
    }

    /// Moves all files into place.
    pub fn commit(self) -> Result<(), Problem> {
        let mut pending = Pending::lock();
        for (temporary, path) in std::mem::take(&mut pending.files) {
            temporary.persist(&path).map_err(|failure| unwritable(&path, failure.error))?;
        }
        pending.new_folders.clear();
        Ok(())
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        Pending::lock().discard();
    }
}

/// Writes one file that people edit.
pub fn write_new(path: &Path, bytes: &[u8], force: bool) -> Result<(), Problem> {
    let stage = Stage::new();
    stage.add_new(path, bytes, force)?;
    stage.commit()
}

/// The folder that holds a file, even one named without a folder.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path, error: io::Error) -> Problem {
    Problem::new(
        format!("can't write the file: {error}"),
        "check the folder's permissions and free space, or choose another --out",
    )
    .in_file(path)
}
