//! The text of a file, in the encodings that people save.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::error::{Place, Problem, Source};

/// A file's text, with `\n` for every kind of line end.
pub fn decode(path: &Path, bytes: &[u8], notes: &mut Vec<Problem>) -> Result<String, Problem> {
    let fix = "save the file as UTF-8 text";
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let mut text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']).to_owned();
    if text.contains('\0') {
        let cause = "this is not a text file, or it is UTF-16 without a byte-order mark";
        return Err(Problem::new(cause, fix).in_file(path));
    }
    if encoding != UTF_8 && mark == 0 {
        notes.push(Problem::note(format!(
            "{}: this does not look like UTF-8, so it was read as {}; if letters look wrong, {fix}",
            path.display(),
            encoding.name()
        )));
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

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but takes seconds over a large file.
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
