//! The editions inside the program that `build --examples` prints, with their art.

use std::path::Path;

use super::load::Loader;
use crate::draft::Draft;
use crate::embedded;
use crate::error::{Error, gather};
use crate::files::Overlay;

/// The examples that are printed on their own, by their names under `cards`.
const EDITIONS: [&str; 6] = [
    "after-hours.toml",
    "blown-fuses.toml",
    "lamp-family.toml",
    "last-one-out.toml",
    "maths-circle.toml",
    "skerry-lights.toml",
];

/// The folder of the example of worksheets, whose sets are printed as one.
const CLASS_SET: &str = "class-set/";

/// The folder that messages name.
const FOLDER: &str = "(built in)";

/// All files under `cards`, by their paths there.
pub fn files() -> Vec<(&'static str, &'static str)> {
    embedded::texts(&embedded::CARDS, "")
}

/// Reads every example that is printed on its own.
pub fn drafts() -> Result<Vec<Draft>, Error> {
    read(|name| EDITIONS.contains(&name))
}

/// Reads the sets of the class set.
pub fn class_set() -> Result<Vec<Draft>, Error> {
    read(|name| name.starts_with(CLASS_SET) && name.ends_with(".toml"))
}

fn read(is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Draft>, Error> {
    let path = |name| Path::new(FOLDER).join(name);
    let loader = Loader::new(Overlay(files().into_iter().map(|(name, text)| (path(name), text)).collect()));
    let wanted = files().into_iter().filter(|(name, _)| is_wanted(name));
    gather(wanted.map(|(name, _)| loader.edition(&path(name), &mut Vec::new())))
}
