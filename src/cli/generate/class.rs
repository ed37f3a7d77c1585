//! The folder of a class's sets.

use std::path::Path;

use crate::cli::stage::Stage;
use crate::error::{Problem, counted};
use crate::files::{Disk, Files};
use crate::generate::set_made_as;

/// The name of a set's file.
pub fn file_name(set: usize) -> String {
    format!("set-{set:02}.toml")
}

/// Deletes the sets that an earlier run made beyond today's number, since `build` would print them too.
pub fn remove_later_sets(folder: &Path, sets: usize, force: bool, stage: &Stage) -> Result<(), Problem> {
    let mut later = Disk.list(folder, &["toml"])?;
    later.retain(|path| {
        let made_as = Disk.read(path).ok().and_then(|bytes| set_made_as(&String::from_utf8_lossy(&bytes)));
        made_as.is_some_and(|set| set > sets && path.ends_with(file_name(set)))
    });
    if !later.is_empty() && !force {
        let cause = format!(
            "the folder has {} more from an earlier run, which would be printed too",
            counted(later.len(), "set")
        );
        return Err(
            Problem::new(cause, "choose another folder, or add --force to delete those").in_file(folder)
        );
    }
    later.iter().for_each(|path| stage.remove(path));
    Ok(())
}
