//! New cards must match the deck that they go into.

use std::path::PathBuf;

use crate::draft::look::{Look, SectionLook, Typeface};
use crate::draft::{Game, Text};
use crate::settings::print::Print;
use crate::settings::table::{Form, Group, SETTINGS};

/// Gives today's game the layout, look, language and sizes that were published. Its texts stay today's.
pub(super) fn dress_as_published(now: &mut Game, then: &Game) {
    // Only a record with `made_with` knows the flags of its printing. Where another is silent, today's edition counts.
    let is_complete = then.made_with.is_some();
    let files = now.files.clone();
    let is_there = |path: &PathBuf| files.find(path).is_some();
    now.about.product = then.about.product;
    now.about.look = published_look(&now.about.look, &then.about.look, is_complete, is_there);
    now.print = published_settings(&now.print, &then.print, is_complete, is_there);
    let language = then.about.language();
    if (is_complete || then.about.texts.contains_key(&Text::Language)) && language != now.about.language() {
        now.about.texts.insert(Text::Language, language.into());
        now.about.words = then.about.words.clone();
    }
}

/// The published choice, or today's where that is unknown or can't be used.
fn published<T: Clone>(
    now: &Option<T>,
    then: &Option<T>,
    is_complete: bool,
    is_usable: impl Fn(&T) -> bool,
) -> Option<T> {
    match then {
        Some(choice) if is_usable(choice) => then.clone(),
        None if is_complete => None,
        _ => now.clone(),
    }
}

/// A picture or a font that is gone gives way to today's.
fn published_look(
    now: &Look,
    then: &Look,
    is_complete: bool,
    is_there: impl Fn(&PathBuf) -> bool + Copy,
) -> Look {
    let has_its_files = |typeface: &Typeface| match typeface {
        Typeface::Files(paths) => paths.iter().all(is_there),
        Typeface::BuiltIn(_) => true,
    };
    let has_its_art = |section: &&SectionLook| section.image.iter().chain(&section.back).all(is_there);
    let mut sections: Vec<_> = then.sections.iter().filter(has_its_art).cloned().collect();
    for section in &now.sections {
        let was_plain = is_complete && then.sections.is_empty();
        if !was_plain && sections.iter().all(|published| published.name != section.name) {
            sections.push(section.clone());
        }
    }
    Look {
        theme: published(&now.theme, &then.theme, is_complete, |_| true),
        accent: published(&now.accent, &then.accent, is_complete, |_| true),
        logo: published(&now.logo, &then.logo, is_complete, is_there),
        cover: published(&now.cover, &then.cover, is_complete, is_there),
        back: published(&now.back, &then.back, is_complete, is_there),
        heading_font: published(&now.heading_font, &then.heading_font, is_complete, has_its_files),
        body_font: published(&now.body_font, &then.body_font, is_complete, has_its_files),
        sections,
    }
}

fn published_settings(
    now: &Print,
    then: &Print,
    is_complete: bool,
    is_there: impl Fn(&PathBuf) -> bool + Copy,
) -> Print {
    let mut settings = Print::default();
    for setting in SETTINGS.iter().filter(|setting| !matches!(setting.form, Form::Folder | Form::Files)) {
        let [today, printed] = [now, then].map(|print| print.given_for(setting.key));
        let value = if setting.group == Group::Look {
            published(&today, &printed, is_complete, |_| true)
        } else {
            today
        };
        if let Some(value) = value {
            setting.set(&mut settings, value, None).expect("it was read before");
        }
    }
    settings.templates = published(&now.templates, &then.templates, is_complete, is_there);
    // Today's texts may need today's fonts.
    settings.fonts = then
        .fonts
        .iter()
        .filter(|font| is_there(font) && !now.fonts.contains(font))
        .chain(&now.fonts)
        .cloned()
        .collect();
    settings
}
