//! The editions inside the program that `build --examples` prints, with their art.

use std::path::Path;

use super::draft::Draft;
use super::files::Overlay;
use super::load::Loader;
use crate::error::{Error, gather};

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../cards/", $name)))),*] };
}

/// Their files, by their paths under `cards`.
const FILES: &[(&str, &str)] = files!(
    "after-hours.toml" "skerry-lights.toml"
    "skerry-lights/cover.svg" "skerry-lights/map.svg"
    "skerry-lights/dusk.svg" "skerry-lights/fog.svg" "skerry-lights/gale.svg"
    "skerry-lights/dusk-back.svg" "skerry-lights/fog-back.svg" "skerry-lights/gale-back.svg"
);

/// The folder that messages name.
const FOLDER: &str = "(built in)";

/// Reads every example.
pub fn drafts() -> Result<Vec<Draft>, Error> {
    let paths = FILES.iter().map(|(name, text)| (Path::new(FOLDER).join(name), *text));
    let loader = Loader::new(Overlay(paths.collect()));
    let editions = FILES.iter().filter(|(name, _)| name.ends_with(".toml"));
    gather(editions.map(|(name, _)| loader.edition(&Path::new(FOLDER).join(name), &mut Vec::new())))
}
