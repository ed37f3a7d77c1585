//! The theme that an edition is printed in.

use super::art::load_gallery;
use super::drawable::{check_classic, check_links};
use crate::error::{Error, and_list};
use crate::layout::{Job, Note, classic_file_in};
use crate::settings::print::Print;
use crate::settings::{Theme, words};
use crate::verify::Edition;
use crate::view::Printing;

/// Chooses the theme and reads the art, has something set with them, and passes on the notes of all that.
pub(super) fn with_job<T>(
    edition: &Edition,
    settings: &Print,
    note: Note,
    set: impl FnOnce(&Job, &Printing) -> Result<T, Error>,
) -> Result<T, Error> {
    check_links(edition)?;
    let theme = choose_theme(edition, settings, note)?;
    let gallery = load_gallery(edition, settings, theme)?;
    let job = Job::new(edition.game(), settings, theme, &gallery)?;
    let result = set(&job, &Printing::new(edition, settings, theme, &gallery));
    job.finish(note);
    result
}

/// The theme, with a note wherever the author could expect something else.
pub(super) fn choose_theme(edition: &Edition, settings: &Print, note: Note) -> Result<Theme, Error> {
    let about = edition.about();
    let own_classic = match &settings.templates {
        Some(folder) => classic_file_in(folder, &*edition.game().files)?,
        None => None,
    };
    let mut theme = about.look.theme.unwrap_or(Theme::PLAIN);
    if let Some(path) = own_classic.filter(|_| theme != Theme::CLASSIC) {
        note(&format!("{} replaces a classic template, so the theme is classic", path.display()));
        theme = Theme::CLASSIC;
    } else if let (None, Some(key)) = (about.look.theme, about.words.unknown_to(theme).first()) {
        note(&format!(
            "{}: only the classic pages have the word `{key}`, so the theme is classic; name a `theme` to choose",
            edition.place()
        ));
        theme = Theme::CLASSIC;
    }
    if theme == Theme::CLASSIC {
        check_classic(edition)?;
    }
    let unprinted = unprinted(edition, settings, theme);
    if !unprinted.is_empty() {
        note(&format!("{}: the theme {theme} has no use for {}", edition.place(), and_list(&unprinted)));
    }
    if about.words.0.is_empty() && words::file(Theme::PLAIN, about.language()).is_none() {
        note(&format!(
            "{}: no words are built in for the language `{}`, so the pages are in English; translate what `lampwright words` prints, and name that file as `words`",
            edition.place(),
            about.language()
        ));
    }
    Ok(theme)
}

/// What the author has given, and a theme does not print.
fn unprinted(edition: &Edition, settings: &Print, theme: Theme) -> Vec<String> {
    let about = edition.about();
    let mut unprinted = Vec::new();
    match about.words.unknown_to(theme)[..] {
        [] => {}
        [key] => unprinted.push(format!("the word `{key}`")),
        [key, ..] => unprinted.push(format!("`{key}` and some other words")),
    }
    if theme != Theme::CLASSIC {
        return unprinted;
    }
    let language = about.language();
    let is_untranslated = language != "en" && about.words.0.is_empty();
    let later = [
        (!edition.game().art(edition.cards().iter().map(|card| &card.face)).is_empty(), "art"),
        (about.look.heading_font.is_some() || about.look.body_font.is_some(), "your fonts"),
        (!about.look.sections.is_empty(), "[sections]"),
        (about.own_rules.is_some() || !about.pages.is_empty(), "your own rules and pages"),
        (!settings.omitted.is_empty(), "--omit"),
        (is_untranslated && words::file(Theme::PLAIN, language).is_some(), "the built-in translations"),
    ];
    unprinted.extend(later.into_iter().filter(|(is_given, _)| *is_given).map(|(_, what)| what.to_owned()));
    unprinted
}
