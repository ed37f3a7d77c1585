//! Each link and picture in the manual leads somewhere.

use std::path::{Path, PathBuf};

use crate::desk::repository;

fn read(page: &Path) -> String {
    std::fs::read_to_string(page).unwrap()
}

/// The README and the pages under `docs`.
pub fn pages() -> Vec<PathBuf> {
    let files = std::fs::read_dir(repository("docs")).unwrap().flatten().map(|entry| entry.path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain([repository("README.md")]).collect()
}

/// Where the links of a page lead, but for those to the web.
fn targets(page: &str) -> Vec<&str> {
    let outside_code = page.split('`').step_by(2);
    let links = outside_code.flat_map(|text| text.split("](").skip(1));
    links.filter_map(|link| link.split(')').next()).filter(|target| !target.starts_with("https:")).collect()
}

/// The anchors that GitHub gives the headings of a page.
fn anchors(page: &str) -> Vec<String> {
    let headings =
        page.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_matches(['#', ' ']));
    let is_kept = |sign: char| sign.is_alphanumeric() || sign == ' ' || sign == '-';
    headings
        .map(|heading| heading.to_lowercase().replace(|sign| !is_kept(sign), "").replace(' ', "-"))
        .collect()
}

fn leads_somewhere(page: &Path, target: &str) -> bool {
    let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
    let file = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    file.exists() && (anchor.is_empty() || anchors(&read(&file)).iter().any(|known| known == anchor))
}

#[test]
fn no_link_is_broken() {
    let mut broken = Vec::new();
    for page in pages() {
        for target in targets(&read(&page)) {
            if !leads_somewhere(&page, target) {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = read(&repository("README.md"));
    for page in pages().iter().filter(|page| !page.ends_with("README.md")) {
        let path = format!("docs/{}", page.file_name().unwrap().display());
        assert!(targets(&readme).contains(&path.as_str()), "{path}");
    }
}
