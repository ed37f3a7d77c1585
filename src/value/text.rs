//! The text of a file, in the encodings that people save.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::encoding;
use crate::error::{Place, Problem, Source};

/// A file's text, with `\n` for every kind of line end.
pub fn decode(path: &Path, bytes: &[u8], notes: &mut Vec<String>) -> Result<String, Problem> {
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
