//! The folders that are inside the program. `build.rs` lists them too.

use include_dir::{Dir, include_dir};

/// The bundled games and the examples, with their art.
pub static CARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/cards");
/// The Typst templates, the words and the starters.
pub static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
/// The studio's page.
pub static STUDIO_PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/studio/page");

/// The text of a file in one of those folders.
pub fn text(root: &'static Dir, path: &str) -> Option<&'static str> {
    root.get_file(path)?.contents_utf8()
}

/// The path and the text of each file with some ending in a folder and in those below, in the order of the paths.
pub fn texts(folder: &'static Dir, ending: &str) -> Vec<(&'static str, &'static str)> {
    let own = folder.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
    let mut found: Vec<_> = own.filter(|(path, _)| path.ends_with(ending)).collect();
    found.extend(folder.dirs().flat_map(|inner| texts(inner, ending)));
    found.sort_unstable();
    found
}
