//! The editions inside the program.

use std::path::Path;

use crate::error::Problem;
use crate::files::Files;
use crate::value::nearest;

/// The editions inside the program, by name. A bare `build` prints these.
pub static BUNDLED: [(&str, &str); 2] = [
    ("lights-at-closing", include_str!("../../cards/lights-at-closing.toml")),
    ("keychain", include_str!("../../cards/keychain.toml")),
];

/// Whether a bundled edition has this name.
pub fn is_name(path: &Path) -> bool {
    BUNDLED.iter().any(|(name, _)| path.as_os_str() == *name)
}

/// The bundled edition of this name, unless a file has it.
pub fn find(path: &Path, files: &dyn Files) -> Option<(&'static str, &'static str)> {
    BUNDLED.into_iter().find(|(name, _)| path.as_os_str() == *name && !files.is_file(path))
}

/// For a file that does not exist, points to the bundled names.
pub fn suggest(problem: Problem, path: &Path, files: &dyn Files) -> Problem {
    if files.find(path).is_some() {
        return problem;
    }
    let names = BUNDLED.map(|(name, _)| name);
    let fix = match nearest(&path.to_string_lossy(), &names) {
        Some(name) => format!("did you mean the bundled `{name}`?"),
        None => format!("check the path, or use a bundled name: {}", names.join(", ")),
    };
    problem.fixed_by(fix)
}
