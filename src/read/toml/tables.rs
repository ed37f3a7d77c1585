//! Opens the tables of an edition file. A key that is in the wrong one is told where it belongs.

use crate::draft::Text;
use crate::error::{Place, Problems};
use crate::settings::table::SETTINGS;
use crate::value::{Fields, Value, names_of};

/// The top-level keys, besides [`Text::KEYS`].
const KEYS: [&str; 28] = [
    "format",
    "made_with",
    "title",
    "layout",
    "theme",
    "accent",
    "logo",
    "cover",
    "back",
    "heading_font",
    "body_font",
    "words",
    "retired",
    "avoid",
    "board",
    "boards",
    "rules",
    "print",
    "sections",
    "page",
    "translations",
    "card",
    "cards",
    "shown",
    "sheet",
    "column",
    "ignore",
    "count_from",
];

/// Every top-level key.
pub fn top_keys() -> Vec<&'static str> {
    [&KEYS[..], &names_of(&Text::KEYS)].concat()
}

/// Where a key can stand, if that is at the top level or among the settings.
fn home_of(key: &str) -> Option<&'static str> {
    if top_keys().contains(&key) {
        Some("at the top of the file, above the first name in square brackets")
    } else {
        SETTINGS.iter().any(|setting| setting.key == key).then_some("under [print]")
    }
}

pub(super) fn open_top<'a>(root: &'a Value, problems: &mut Problems) -> Option<Fields<'a>> {
    open_table(root, &Place::Nowhere, &top_keys(), problems)
}

pub(super) fn open_table<'a>(
    value: &'a Value,
    at: &Place,
    known: &[&str],
    problems: &mut Problems,
) -> Option<Fields<'a>> {
    Fields::open_with_homes(value, at, known, home_of, problems)
}

/// Opens the table under a key, if that is there.
pub(super) fn open_under<'a>(
    top: &Fields<'a>,
    key: &str,
    known: &[&str],
    problems: &mut Problems,
) -> Option<Fields<'a>> {
    top.get(key).and_then(|entry| open_table(&entry.value, &entry.place, known, problems))
}
