//! Changes to an edition's texts and settings.

use std::path::Path;

use toml_edit::visit_mut::{VisitMut, visit_value_mut};
use toml_edit::{Table, Value};

use super::manuscript::Manuscript;
use super::phrases::translate_usual_texts;
use super::tables::{self, table_in};
use crate::error::Error;
use crate::read::toml::TRANSLATED_KEYS;

impl Manuscript {
    /// Gives a key a value, or removes it for null. `path` has the names of its tables, and then its own.
    /// While the edition is printed in a translation, its texts are changed there.
    pub fn set(&self, path: &[String], value: &serde_json::Value) -> Result<Self, Error> {
        let mut document = self.document()?;
        let Some((key, outer)) = path.split_last() else { return Ok(self.clone()) };
        let language = self.draft().game.about.language();
        let mut outer: Vec<_> = outer.iter().map(String::as_str).collect();
        let mut value = value.clone();
        let has_translation = self.draft().game.about.translations.contains_key(language);
        if outer.is_empty() && has_translation && TRANSLATED_KEYS.contains(&&**key) {
            outer = vec!["translations", language];
            // With no key there, the untranslated text would be printed.
            if value.as_str().unwrap_or_default().trim().is_empty() && document.contains_key(key) {
                value = false.into();
            }
        }
        put(outer.into_iter().fold(document.as_table_mut(), table_in), key, &value);
        let changed = self.rewritten(&document)?;
        let new_language = changed.draft().game.about.language();
        if new_language == language {
            return Ok(changed);
        }
        translate_usual_texts(&mut document, language, new_language);
        self.rewritten(document)
    }

    /// Names the file `new` wherever the edition names the one at `old`.
    pub fn replace_file(&self, old: &Path, new: &str) -> Result<Self, Error> {
        let mut document = self.document_with_cards()?;
        FileNames { folder: self.folder(), old, new }.visit_document_mut(&mut document);
        self.rewritten(document)
    }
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
