//! What a template that sees keys is asked to set. No other template is ever given one.

use serde::Serialize;

use crate::format::Theme;

/// A stretch of a guide with numbered lists.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum GuidePart {
    Cover,
    Index,
    Hints,
    Answers,
    Method,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum AnswerOrder<'a> {
    /// The answer guide, or a volume of it with the hints or answers from one number up to another.
    Guide { parts: &'a [GuidePart], numbers: Option<[usize; 2]> },
    /// The host's chart, which the classic templates do not have.
    Chart {},
}

impl AnswerOrder<'_> {
    /// The template that fills it.
    pub fn template(&self, theme: Theme) -> &'static str {
        match self {
            Self::Guide { .. } if theme == Theme::CLASSIC => "guide.typ",
            Self::Guide { .. } => "guide/guide.typ",
            Self::Chart {} => "guide/host-chart.typ",
        }
    }
}
