//! Text that is broken into lines.

use crate::cli::draw::LINE_WIDTH;

/// Joins the words of a phrase that must stay on one line. Names never hold it.
const GLUE: char = '\0';

/// A phrase that no line will end in.
pub fn unbroken(phrase: &str) -> String {
    phrase.replace(' ', &GLUE.to_string())
}

/// Text in lines of the full width.
pub fn paragraph(text: &str) -> String {
    wrap(text, LINE_WIDTH).join("\n")
}

/// A paragraph as lines of at most `width` columns, as far as its words allow.
pub fn wrap(paragraph: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ').map(|word| word.replace(GLUE, " ")) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines
}
