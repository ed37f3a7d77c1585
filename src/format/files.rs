//! Reading files within the limits, in the encodings that people save.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{BUNDLED, encoding, limits, value};
use crate::error::{Place, Problem, Source};

/// A file's bytes.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| {
        Problem::new(format!("can't read the file: {error}"), "check the path and its permissions")
            .in_file(path)
    };
    let within_limit = |bytes| limits::check_size(bytes).map_err(|problem| problem.in_file(path));
    let file = File::open(path).map_err(failed)?;
    within_limit(file.metadata().map_err(failed)?.len())?;
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

/// The files in a folder that have one of these extensions, in name order.
pub fn list(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problem> {
    let failed =
        |error| Problem::new(format!("can't read the folder: {error}"), "check the path").in_file(folder);
    let entries =
        folder.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>()).map_err(failed)?;
    let shown = entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> =
        shown.map(|entry| entry.path()).filter(|path| extensions.contains(&&*extension(path))).collect();
    paths.sort();
    Ok(paths)
}

/// A path's extension in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A file's text, with `\n` for every kind of line end.
pub(super) fn read_text(path: &Path, notes: &mut Vec<String>) -> Result<String, Problem> {
    decode(path, &read(path)?, notes)
}

pub(super) fn decode(path: &Path, bytes: &[u8], notes: &mut Vec<String>) -> Result<String, Problem> {
    let fix = "save the file as UTF-8 text";
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (encoding::guess(bytes), 0));
    if encoding == WINDOWS_1252 {
        notes.push(format!(
            "{}: this does not look like UTF-8, so it was read as Windows-1252; if letters look wrong, {fix}",
            path.display()
        ));
    }
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if encoding == UTF_8
        && mark == 0
        && let Some(character) = encoding::doubtful_character(&text)
    {
        notes.push(format!(
            "{}: it was read as UTF-8, which gives a `{character}`; if that is wrong, {fix}",
            path.display()
        ));
    }
    let mut text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']).to_owned();
    if text.contains('\0') {
        return Err(
            Problem::new("this is not a text file in UTF-8, UTF-16 or Windows-1252", fix).in_file(path)
        );
    }
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    // Text that was copied out of Markdown may have brought its fences along.
    if let Some((_, inner)) =
        text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```")?.split_once('\n'))
    {
        text = format!("\n{inner}");
    }
    if damaged {
        let at = text.find('\u{fffd}').unwrap_or(0);
        let place = Place::Text(Source::new(&path.display().to_string(), text), at);
        return Err(Problem::new(
            format!("a character here is not {}: the file mixes encodings", encoding.name()),
            fix,
        )
        .at(&place));
    }
    Ok(text)
}

/// For a file that does not exist, points to the bundled names.
pub(super) fn suggest_bundled(problem: Problem, path: &Path) -> Problem {
    if path.exists() {
        return problem;
    }
    let names = BUNDLED.map(|(name, _)| name);
    let fix = match value::nearest(&path.to_string_lossy(), &names) {
        Some(name) => format!("did you mean the bundled `{name}`?"),
        None => format!("check the path, or use a bundled name: {}", names.join(", ")),
    };
    Problem { fix, ..problem }
}
