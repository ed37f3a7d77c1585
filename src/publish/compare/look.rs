//! New cards must match the deck that they go into.

use std::path::PathBuf;

use crate::draft::look::{Look, Typeface};
use crate::draft::{Game, Text};
use crate::error::Problem;
use crate::files::Files;
use crate::settings::print::Print;
use crate::settings::table::{Form, Group, SETTINGS};

/// Chooses between what was published and what the edition has today.
struct Choice<'a> {
    /// Only a record with `made_with` knows the flags of its printing. Where another is silent, today's edition counts.
    is_complete: bool,
    files: &'a dyn Files,
    /// The published files that are gone, and have given way to today's.
    missing: Vec<PathBuf>,
}

/// Gives today's game the product, look, language and sizes that were published. Its texts stay today's. Returns a
/// note for each file that could not be taken over.
pub(super) fn dress_as_published(now: &mut Game, then: &Game) -> Vec<Problem> {
    let mut choice =
        Choice { is_complete: then.made_with.is_some(), files: &*now.files, missing: Vec::new() };
    now.about.product = then.about.product;
    now.about.look = choice.look(&now.about.look, &then.about.look);
    now.print = choice.settings(&now.print, &then.print);
    let language = then.about.language();
    if (choice.is_complete || then.about.texts.contains_key(&Text::Language))
        && language != now.about.language()
    {
        now.about.texts.insert(Text::Language, language.into());
        now.about.words = then.about.words.clone();
    }
    let note = |path: &PathBuf| {
        let cause = format!(
            "it was printed with {}, which is missing, so the errata have what the edition has today",
            path.display()
        );
        Problem::new(cause, "if that looks otherwise, put the file back").at(&then.place)
    };
    choice.missing.iter().map(note).collect()
}

impl Choice<'_> {
    /// The published value, or today's where that is unknown.
    fn value<T: Clone>(&self, now: &Option<T>, then: &Option<T>) -> Option<T> {
        if then.is_some() || self.is_complete { then.clone() } else { now.clone() }
    }

    /// Whether some published files are all there. The others are remembered.
    fn has<'p>(&mut self, paths: impl IntoIterator<Item = &'p PathBuf>) -> bool {
        let known = self.missing.len();
        self.missing.extend(paths.into_iter().filter(|path| self.files.find(path).is_none()).cloned());
        self.missing.len() == known
    }

    fn file(&mut self, now: &Option<PathBuf>, then: &Option<PathBuf>) -> Option<PathBuf> {
        if self.has(then) { self.value(now, then) } else { now.clone() }
    }

    fn typeface(&mut self, now: &Option<Typeface>, then: &Option<Typeface>) -> Option<Typeface> {
        match then {
            Some(Typeface::Files(paths)) if !self.has(paths) => now.clone(),
            _ => self.value(now, then),
        }
    }

    fn look(&mut self, now: &Look, then: &Look) -> Look {
        let mut sections = then.sections.clone();
        sections.retain(|section| self.has(section.image.iter().chain(&section.back)));
        // A section may have been renamed since.
        let was_plain = self.is_complete && then.sections.is_empty();
        for section in now.sections.iter().filter(|_| !was_plain) {
            if sections.iter().all(|published| published.name != section.name) {
                sections.push(section.clone());
            }
        }
        Look {
            theme: self.value(&now.theme, &then.theme),
            accent: self.value(&now.accent, &then.accent),
            logo: self.file(&now.logo, &then.logo),
            cover: self.file(&now.cover, &then.cover),
            back: self.file(&now.back, &then.back),
            heading_font: self.typeface(&now.heading_font, &then.heading_font),
            body_font: self.typeface(&now.body_font, &then.body_font),
            sections,
        }
    }

    fn settings(&mut self, now: &Print, then: &Print) -> Print {
        let mut settings = Print::default();
        for setting in SETTINGS.iter().filter(|setting| !matches!(setting.form, Form::Folder | Form::Files)) {
            let [today, printed] = [now, then].map(|print| print.given_for(setting.key));
            let value = if setting.group == Group::Look { self.value(&today, &printed) } else { today };
            if let Some(value) = value {
                setting.set(&mut settings, value, None).expect("it was read before");
            }
        }
        // Without any templates the cards would be of another design, so printing must fail until a flag names them.
        let has_no_others = now.templates.is_none();
        settings.templates =
            if has_no_others { then.templates.clone() } else { self.file(&now.templates, &then.templates) };
        // Today's texts may need today's fonts.
        settings.fonts = then.fonts.clone();
        settings.fonts.retain(|font| !now.fonts.contains(font) && self.has([font]));
        settings.fonts.extend(now.fonts.iter().cloned());
        settings
    }
}
