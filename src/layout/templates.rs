//! The built-in templates.

use crate::settings::Theme;

macro_rules! templates {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../templates/", $folder, $name)))),*]
    };
}

// These lists are statics, since a constant's files would be embedded again wherever it is used.

/// The templates of the first release, which are the theme `classic`. They know no folders.
pub static CLASSIC: &[(&str, &str)] = templates!("classic/":
    "back.typ" "board.typ" "booklet.typ" "booklet-chapters.typ" "booklet-methods.typ" "booklet-parts.typ"
    "calibration.typ" "card.typ" "errata.typ" "example.typ" "faces.typ" "guide.typ" "guide-compact.typ"
    "guide-page.typ" "kit.typ" "lamps.typ" "log.typ" "marks.typ" "ornaments.typ" "parts.typ" "reference.typ"
    "rules.typ" "sheets.typ" "theme.typ" "zine.typ"
);

/// The templates that all other themes share, in folders by what they make.
static THEMED: &[(&str, &str)] = templates!("":
    "base/blocks.typ" "base/data.typ" "base/measures.typ" "base/page.typ" "base/paint.typ" "base/prose.typ"
    "base/reasons.typ" "base/type.typ" "base/words.typ"
    "book/answers.typ" "book/book.typ" "book/chapter.typ" "book/cover.typ" "book/cover-art.typ" "book/front.typ"
    "book/lessons.typ" "book/names.typ" "book/page.typ"
    "booklet/back-cover.typ" "booklet/booklet.typ" "booklet/chapter.typ" "booklet/marks.typ"
    "booklet/method.typ" "booklet/name-strip.typ" "booklet/own.typ" "booklet/page.typ" "booklet/puzzle.typ"
    "booklet/rules.typ" "booklet/ways.typ" "booklet/zine.typ"
    "draw/art.typ" "draw/basics.typ" "draw/diagram.typ" "draw/example.typ" "draw/lamps.typ"
    "draw/links.typ" "draw/matrix.typ" "draw/presses.typ" "draw/samples.typ" "draw/steps.typ"
    "guide/answer.typ" "guide/card-pages.typ" "guide/columns.typ" "guide/cover.typ" "guide/guide.typ"
    "guide/host-chart.typ" "guide/index.typ" "guide/lists.typ" "guide/method.typ" "guide/sentences.typ"
    "guide/sets.typ"
    "kit/back.typ" "kit/board.typ" "kit/calibration.typ" "kit/card-layout.typ" "kit/card-parts.typ"
    "kit/card.typ" "kit/errata.typ" "kit/faces.typ" "kit/kit.typ" "kit/log.typ" "kit/mat.typ"
    "kit/pieces.typ" "kit/playing-area.typ" "kit/reference.typ" "kit/rules-game.typ" "kit/rules-lamps.typ"
    "kit/rules-opening.typ" "kit/rules.typ" "kit/sheets.typ" "kit/table.typ"
    "pencil/answer-pictures.typ" "pencil/board.typ" "pencil/drawing.typ" "pencil/example.typ"
    "pencil/page.typ" "pencil/pictures.typ" "pencil/puzzle.typ" "pencil/rules.typ" "pencil/shape.typ"
    "pencil/signs.typ" "pencil/table.typ"
    "worksheet/key.typ" "worksheet/loose.typ" "worksheet/teacher.typ" "worksheet/worksheets.typ"
);

/// The folders that those are in.
pub const FOLDERS: [&str; 9] =
    ["base", "book", "booklet", "draw", "guide", "kit", "pencil", "themes", "worksheet"];

/// Every template, by the path under which `--templates` replaces it.
pub fn all() -> Vec<(&'static str, &'static str)> {
    CLASSIC.iter().chain(THEMED).copied().chain(Theme::templates()).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::files::{Disk, Files};

    #[test]
    fn every_template_and_theme_is_built_in() {
        let on_disk = FOLDERS
            .iter()
            .flat_map(|folder| Disk.list(&Path::new("templates").join(folder), &["typ"]).unwrap());
        let listed = all().into_iter().skip(CLASSIC.len()).map(|(name, _)| Path::new("templates").join(name));
        assert_eq!(std::collections::BTreeSet::from_iter(on_disk), listed.collect());
    }
}
