//! The files of the studio's page, which are inside the program.

use std::path::Path;

use crate::files::extension;

macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../../../", $folder, "/", $name)))),*]
    };
}

type Files = &'static [(&'static str, &'static [u8])];

const PAGE: Files = files!("studio/page":
    "engine/host.js" "engine/lanes.js" "engine/types.js" "index.html" "main.js" "panels/basics.js"
    "panels/board-drawing.js" "panels/board.js" "panels/chapters.js" "panels/download.js" "panels/preview.js"
    "panels/publish.js" "panels/puzzle.js" "panels/puzzles.js" "panels/settings.js" "panels/verdict.js"
    "parts/basics.js" "parts/board.js" "parts/clicks.js" "parts/dialog.js" "parts/fields.js" "parts/icons.js"
    "parts/keeping.js" "parts/measures.js" "parts/names.js" "parts/play.js" "parts/progress.js"
    "parts/typing.js" "parts/versions.js" "parts/view.js" "pictures/book.webp" "pictures/booklet.webp"
    "pictures/cards.webp" "pictures/icon.svg" "pictures/keychain.webp" "pictures/lights-at-closing.webp"
    "pictures/skerry-lights.webp" "pictures/worksheets.webp" "play-frame.html" "screens/editor.js"
    "screens/home.js" "screens/kept.js" "screens/opening.js" "style/base.css" "style/boards.css"
    "style/controls.css" "style/editor.css" "style/home.css" "work/address.js" "work/attach.js"
    "work/chance.js" "work/database.js" "work/downloads.js" "work/files.js" "work/keeper.js" "work/listing.js"
    "work/losses.js" "work/proofs.js" "work/recipes.js" "work/shelf.js" "work/trail.js" "work/work.js"
);

const FONTS: Files = files!("assets": "fonts/Inter-Regular.woff2" "fonts/Inter-Bold.woff2" "fonts/Vollkorn-Bold.woff2" "fonts/OFL.txt");

/// The media type and the content of the file at a path of the server.
pub fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, content) = PAGE.iter().chain(FONTS).find(|(name, _)| *name == wanted)?;
    let kind = match &*extension(Path::new(name)) {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "webp" => "image/webp",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Some((kind, content))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files_under(folder: &Path) -> usize {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| if path.is_dir() { files_under(&path) } else { 1 }).sum()
    }

    #[test]
    fn every_file_of_the_page_is_served_and_nothing_else() {
        assert_eq!(PAGE.len(), files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("studio/page")));
        assert!(file("/").is_some_and(|(kind, _)| kind.starts_with("text/html")));
        assert!(file("/../Cargo.toml").is_none() && file("/Cargo.toml").is_none());
    }
}
