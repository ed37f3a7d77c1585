//! The texts and settings of an edition as controls show them, and what can be chosen for each.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::draft::{Product, Text};
use crate::edit::Manuscript;
use crate::layout::LARGER_CARDS;
use crate::settings::print::{CARDS, OPTIONAL};
use crate::settings::printers::{PRINTERS, Printer};
use crate::settings::table::{Form, SETTINGS};
use crate::settings::{THEMES, words};
use crate::value::name_of;

/// The value of each key that has one. A setting stands under a name such as `print.paper`.
pub fn values(manuscript: &Manuscript) -> Map<String, Value> {
    let game = &manuscript.draft().game;
    let (about, look) = (&game.about, &game.about.look);
    let mut values = Map::new();
    for (key, text) in Text::KEYS {
        values.insert(key.into(), about.text(text).into());
    }
    for (key, path) in [("logo", &look.logo), ("cover", &look.cover), ("back", &look.back)] {
        values.insert(key.into(), json!(path));
    }
    let others = json!({
        "title": about.printed_title(),
        "language": about.language(),
        "layout": about.product.name(),
        "theme": about.theme().name(),
        "accent": look.accent.map(|colour| colour.to_string()),
        "shown": manuscript.draft().shown.as_ref().map(Vec::len),
        "rules.extra_presses": game.extra_presses,
        "rules.cards_per_game": game.cards_per_game,
        "rules.text": about.own_rules,
        "print.font": game.print.fonts.first(),
        "print.omit": Vec::from_iter(game.print.omitted.iter().map(|page| name_of(*page, &OPTIONAL))),
    });
    values.extend(others.as_object().cloned().unwrap_or_default());
    for setting in SETTINGS {
        let Some(given) = game.print.given_for(setting.key) else { continue };
        let value = match setting.form {
            Form::Flag => given.flag().ok().into(),
            _ => given.text().ok().map(|text| text.to_lowercase()).into(),
        };
        values.entry(format!("print.{}", setting.key)).or_insert(value);
    }
    values
}

/// The names that each key with a choice can take, so that a new theme or language needs no change to the page.
pub fn choices() -> BTreeMap<String, Vec<String>> {
    let owned = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    // An error may name any of these sizes as its cure.
    let larger = LARGER_CARDS.map(|[width, height]| format!("{width}x{height}"));
    let mut choices = BTreeMap::from([
        ("theme".into(), owned(&THEMES)),
        ("language".into(), owned(&words::LANGUAGES)),
        ("layout".into(), owned(&Product::NAMES.map(|(name, _)| name))),
        ("print.card".into(), [owned(&CARDS.map(|(name, _)| name)), larger.into()].concat()),
    ]);
    for setting in SETTINGS {
        if let Form::Choice(_, names) = setting.form {
            choices.insert(format!("print.{}", setting.key), owned(&names()));
        }
    }
    for (product, binds) in [(Product::Book, true), (Product::Cards, false)] {
        let makes_it = PRINTERS
            .iter()
            .filter(|(_, printer)| printer.is_none_or(|it| matches!(it, Printer::Books(_)) == binds));
        let mut names = Vec::from_iter(makes_it.map(|(name, _)| (*name).to_owned()));
        // The last is `none`, which the page shows first.
        names.rotate_right(1);
        choices.insert(format!("printers of {}", product.name()), names);
    }
    choices
}
