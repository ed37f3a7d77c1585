//! The editions inside the program that `build --examples` prints, with their art.

use std::path::Path;

use super::load::Loader;
use crate::draft::Draft;
use crate::error::{Error, gather};
use crate::files::Overlay;

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../cards/", $name)))),*] };
}

/// Their files, by their paths under `cards`.
pub static FILES: &[(&str, &str)] = files!(
    "after-hours.toml" "last-one-out.toml" "skerry-lights.toml"
    "skerry-lights/cover.svg" "skerry-lights/map.svg"
    "skerry-lights/dusk.svg" "skerry-lights/fog.svg" "skerry-lights/gale.svg"
    "skerry-lights/dusk-back.svg" "skerry-lights/fog-back.svg" "skerry-lights/gale-back.svg"
);

/// The sets of the example of worksheets, which are printed as one.
static CLASS_SET: &[(&str, &str)] = files!(
    "class-set/set-01.toml" "class-set/set-02.toml" "class-set/set-03.toml" "class-set/set-04.toml"
    "class-set/set-05.toml" "class-set/set-06.toml" "class-set/set-07.toml" "class-set/set-08.toml"
);

/// The folder that messages name.
const FOLDER: &str = "(built in)";

/// Reads every example that is printed on its own.
pub fn drafts() -> Result<Vec<Draft>, Error> {
    read(FILES)
}

/// Reads the sets of the class set.
pub fn class_set() -> Result<Vec<Draft>, Error> {
    read(CLASS_SET)
}

fn read(files: &[(&str, &'static str)]) -> Result<Vec<Draft>, Error> {
    let paths = files.iter().map(|(name, text)| (Path::new(FOLDER).join(name), *text));
    let loader = Loader::new(Overlay(paths.collect()));
    let editions = files.iter().filter(|(name, _)| name.ends_with(".toml"));
    gather(editions.map(|(name, _)| loader.edition(&Path::new(FOLDER).join(name), &mut Vec::new())))
}
