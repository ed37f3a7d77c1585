//! The files of the studio's page, which are inside the program.

use std::path::Path;

use crate::embedded::STUDIO_PAGE;
use crate::files::extension;

static FONTS: [(&str, &[u8]); 4] = [
    ("fonts/Inter-Regular.woff2", include_bytes!("../../../assets/fonts/Inter-Regular.woff2")),
    ("fonts/Inter-Bold.woff2", include_bytes!("../../../assets/fonts/Inter-Bold.woff2")),
    ("fonts/Vollkorn-Bold.woff2", include_bytes!("../../../assets/fonts/Vollkorn-Bold.woff2")),
    ("fonts/OFL.txt", include_bytes!("../../../assets/fonts/OFL.txt")),
];

/// The media type and the content of the file at a path of the server.
pub fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let font = || FONTS.iter().find(|(name, _)| *name == wanted).map(|(_, content)| *content);
    let content = STUDIO_PAGE.get_file(wanted).map(|file| file.contents()).or_else(font)?;
    let kind = match &*extension(Path::new(wanted)) {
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

    #[test]
    fn the_page_is_served_and_nothing_else() {
        assert!(file("/").is_some_and(|(kind, _)| kind.starts_with("text/html")));
        assert!(file("/../Cargo.toml").is_none() && file("/Cargo.toml").is_none());
    }
}
