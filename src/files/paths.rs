//! Paths as names, without a look at any file.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

/// A path's extension in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a path has the extension of a picture. Only its content tells whether that can be printed.
pub fn is_image(path: &Path) -> bool {
    ["png", "jpg", "jpeg", "jfif", "gif", "webp", "svg", "svgz", "heic", "heif", "avif", "tif", "tiff", "bmp"]
        .contains(&&*extension(path))
}

/// A path without its `.` and `..` parts.
pub fn resolved(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if resolved.pop() => {}
            other => resolved.push(other),
        }
    }
    resolved
}

/// The folder that holds a file, even one named without a folder.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The way from `folder` to `path`, with `/` between its parts on every system.
pub fn relative(path: &Path, folder: &Path) -> String {
    let absolute = |path: &Path| {
        resolved(&std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into()))
    };
    let way = pathdiff::diff_paths(absolute(path), absolute(folder)).unwrap_or_else(|| path.into());
    if way.as_os_str().is_empty() { ".".into() } else { way.to_string_lossy().replace(MAIN_SEPARATOR, "/") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_to_a_path_leads_up_and_then_down() {
        for (path, folder, way) in [
            ("art/a.png", "", "art/a.png"),
            ("a.png", "out/new", "../../a.png"),
            ("./game", "game/x/..", "."),
        ] {
            assert_eq!(relative(path.as_ref(), folder.as_ref()), way);
        }
    }
}
