//! Text that is broken into lines.

use textwrap::{Options, WordSplitter};

use crate::cli::draw::LINE_WIDTH;

/// A no-break space, which joins the words of a phrase that must stay on one line.
const GLUE: &str = "\u{a0}";

/// A phrase that no line will end in.
pub fn unbroken(phrase: &str) -> String {
    phrase.replace(' ', GLUE)
}

/// Text in lines of the full width.
pub fn paragraph(text: &str) -> String {
    wrap(text, LINE_WIDTH).join("\n")
}

/// A paragraph as lines of at most `width` columns, as far as its words allow.
pub fn wrap(paragraph: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(paragraph, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_measured_in_columns_and_end_in_no_name_or_phrase() {
        let text = format!("so {} far-left-lamp 灯灯灯 灯灯", unbroken("press A1"));
        assert_eq!(wrap(&text, 9), ["so", "press A1", "far-left-lamp", "灯灯灯", "灯灯"]);
    }
}
