//! The built-in templates.

use std::collections::BTreeSet;

use crate::embedded;
use crate::error::Problem;
use crate::value::choice;

/// Templates without a folder would replace nothing, and be passed over in silence. People may have these names
/// from the theme `classic`, so each is refused with the template that does its work.
const SUCCESSORS: [(&str, &str); 25] = [
    ("back.typ", "kit/back.typ"),
    ("board.typ", "kit/board.typ"),
    ("booklet.typ", "booklet/booklet.typ"),
    ("booklet-chapters.typ", "booklet/chapter.typ"),
    ("booklet-methods.typ", "booklet/method.typ"),
    ("booklet-parts.typ", "booklet/page.typ"),
    ("calibration.typ", "kit/calibration.typ"),
    ("card.typ", "kit/card.typ"),
    ("errata.typ", "kit/errata.typ"),
    ("example.typ", "draw/example.typ"),
    ("faces.typ", "kit/faces.typ"),
    ("guide.typ", "guide/guide.typ"),
    ("guide-compact.typ", "guide/flaps.typ"),
    ("guide-page.typ", "guide/card-pages.typ"),
    ("kit.typ", "kit/kit.typ"),
    ("lamps.typ", "draw/lamps.typ"),
    ("log.typ", "kit/log.typ"),
    ("marks.typ", "booklet/marks.typ"),
    ("ornaments.typ", "themes/cafe.typ"),
    ("parts.typ", "base/blocks.typ"),
    ("reference.typ", "kit/reference.typ"),
    ("rules.typ", "kit/rules.typ"),
    ("sheets.typ", "kit/sheets.typ"),
    ("theme.typ", "themes/cafe.typ"),
    ("zine.typ", "booklet/zine.typ"),
];

/// Every template, by the path under which `--templates` replaces it.
pub fn all() -> Vec<(&'static str, &'static str)> {
    embedded::texts(&embedded::TEMPLATES, ".typ")
}

/// The folders that those are in.
pub fn folders() -> BTreeSet<&'static str> {
    all().into_iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect()
}

/// The text of a template, whose ending may be left out.
pub fn named(name: &str) -> Result<&'static str, Problem> {
    let name = format!("{}.typ", name.trim_end_matches(".typ"));
    refuse_classic(&name)?;
    choice(&name, &all())
}

/// Refuses the name of a template of the theme `classic`.
pub(super) fn refuse_classic(name: &str) -> Result<(), Problem> {
    let Some((_, successor)) = SUCCESSORS.iter().find(|(old, _)| *old == name) else { return Ok(()) };
    Err(Problem::new(
        format!("{name} was a template of the theme `classic`, which is gone"),
        format!("use {successor}, and begin it from what `lampwright template {successor}` prints"),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::THEMES;

    #[test]
    fn every_theme_and_every_successor_has_its_file() {
        let themes =
            all().into_iter().filter_map(|(path, _)| path.strip_prefix("themes/")?.strip_suffix(".typ"));
        assert_eq!(BTreeSet::from_iter(themes), BTreeSet::from(THEMES));
        for (old, successor) in SUCCESSORS {
            assert!(named(old).is_err() && named(successor).is_ok(), "{old}");
        }
    }
}
