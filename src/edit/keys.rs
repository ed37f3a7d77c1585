//! Changes to an edition's texts and settings.

use std::path::Path;

use toml_edit::visit_mut::{VisitMut, visit_value_mut};
use toml_edit::{DocumentMut, Table, Value};

use super::manuscript::{Manuscript, cards_in};
use super::phrases::translate_usual_texts;
use super::tables::{self, table_in};
use crate::error::{Error, Problem, quoted};

impl Manuscript {
    /// Gives a key a value, or removes it for null. `path` has the names of its tables, and then its own.
    /// A text that is printed in a translation is changed there.
    pub fn set(&self, path: &[String], value: &serde_json::Value) -> Result<Self, Error> {
        let mut document = self.document()?;
        let Some((key, outer)) = path.split_last() else { return Ok(self.clone()) };
        let language = self.draft().game.about.language();
        let mut outer: Vec<_> = outer.iter().map(String::as_str).collect();
        if outer.is_empty() && is_translated(&document, language, key) {
            outer = vec!["translations", language];
        }
        put(outer.into_iter().fold(document.as_table_mut(), table_in), key, value);
        let changed = self.rewritten(&document)?;
        let new_language = changed.draft().game.about.language();
        if new_language == language {
            return Ok(changed);
        }
        translate_usual_texts(&mut document, language, new_language);
        self.rewritten(document)
    }

    /// Gives all cards of a section, and its look, another name.
    pub fn rename_section(&self, old: &str, new: &str) -> Result<Self, Error> {
        let cards = &self.draft().cards;
        if new.trim().is_empty() {
            return Err(Problem::new("the name is empty", "write a name").into());
        }
        if cards.iter().any(|card| card.face.section.as_deref() == Some(new.trim())) {
            return Err(Problem::new(format!("{} is taken", quoted(new)), "choose another name").into());
        }
        let mut document = self.document_with_cards()?;
        for (table, card) in cards_in(&mut document).iter_mut().zip(cards) {
            if card.face.section.as_deref() == Some(old) {
                tables::set(table, "section", new.into());
            }
        }
        if document.contains_key("sections") {
            tables::rename(table_in(&mut document, "sections"), old, new);
        }
        self.rewritten(document)
    }

    /// Names the file `new` wherever the edition names the one at `old`.
    pub fn replace_file(&self, old: &Path, new: &str) -> Result<Self, Error> {
        let mut document = self.document_with_cards()?;
        FileNames { folder: self.folder(), old, new }.visit_document_mut(&mut document);
        self.rewritten(document)
    }
}

fn is_translated(document: &DocumentMut, language: &str, key: &str) -> bool {
    document.get("translations").and_then(|all| all.get(language)?.get(key)).is_some()
}

/// Sets a key to a value as JSON gives it, or removes it for null.
pub(super) fn put(table: &mut Table, key: &str, value: &serde_json::Value) {
    match as_toml(value) {
        Some(value) => tables::set(table, key, value),
        None => tables::remove(table, key),
    }
}

fn as_toml(value: &serde_json::Value) -> Option<Value> {
    use serde_json::Value as Json;
    match value {
        Json::Bool(flag) => Some((*flag).into()),
        Json::Number(number) => number.as_i64().map(Value::from).or(number.as_f64().map(Value::from)),
        Json::String(text) => Some(text.into()),
        Json::Array(items) => Some(items.iter().filter_map(as_toml).collect()),
        Json::Null | Json::Object(_) => None,
    }
}

/// Visits every text, and replaces those that lead to one file.
struct FileNames<'a> {
    folder: &'a Path,
    old: &'a Path,
    new: &'a str,
}

impl VisitMut for FileNames<'_> {
    fn visit_value_mut(&mut self, value: &mut Value) {
        let path = value.as_str().map(|text| self.folder.join(text.replace('\\', "/")));
        if path.is_some_and(|path| path == self.old) {
            let decor = value.decor().clone();
            *value = self.new.into();
            *value.decor_mut() = decor;
        }
        visit_value_mut(self, value);
    }
}
