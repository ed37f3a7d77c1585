//! The author's answers on how to read a spreadsheet or a level pack.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml_edit::{Array, DocumentMut, Item, value};

use crate::edit::written_like;
use crate::error::Problem;
use crate::read::notation::indices::CountFrom;
use crate::read::table::Choices;
use crate::read::table::names::NamedColumn;
use crate::value::Value;

/// Stands in place of a key for a column that is to be left out.
const LEFT_OUT: &str = "ignore";

/// How to read a spreadsheet or a level pack, where it does not tell. An empty text is no answer.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reading {
    pub board: String,
    pub sheet: String,
    /// The headers of the columns that hold START, TARGET, PAR and the title.
    pub start: String,
    pub target: String,
    pub par: String,
    pub title: String,
    /// The key of any other column, or [`LEFT_OUT`], by its header.
    pub columns: BTreeMap<String, String>,
    /// "0" or "1".
    pub count_from: String,
}

impl Reading {
    /// The same as the loader takes it.
    pub fn choices(&self) -> Result<Choices, Problem> {
        let usual =
            [("start", &self.start), ("target", &self.target), ("par", &self.par), ("title", &self.title)];
        let others = self.columns.iter().map(|(header, key)| (key.as_str(), header));
        let answers = usual
            .into_iter()
            .chain(others)
            .filter(|(key, header)| !key.is_empty() && !header.trim().is_empty());
        let (ignored, named): (Vec<_>, Vec<_>) = answers.partition(|(key, _)| *key == LEFT_OUT);
        let mut named: Vec<_> = named.into_iter().map(|(key, header)| format!("{key}={header}")).collect();
        named.sort();
        named.dedup();
        let count_from = Some(&self.count_from).filter(|number| !number.is_empty());
        Ok(Choices {
            tab: Some(self.sheet.trim().to_owned()).filter(|name| !name.is_empty()),
            columns: NamedColumn::parse_all(&named)?,
            columns_are_optional: false,
            ignored: ignored.into_iter().map(|(_, header)| header.clone()).collect(),
            count_from: count_from.map(|number| CountFrom::read(&Value::Text(number.clone()))).transpose()?,
        })
    }

    /// The text of an edition that names a table, with these answers as its keys. One that is no TOML stays as it is.
    pub fn written_into(&self, text: String) -> Result<String, Problem> {
        let Choices { tab, columns, ignored, count_from, .. } = self.choices()?;
        let has_answers = tab.is_some() || !columns.is_empty() || !ignored.is_empty() || count_from.is_some();
        let document = text.parse::<DocumentMut>().ok();
        let Some(mut document) = document.filter(|document| has_answers && document.contains_key("cards"))
        else {
            return Ok(text);
        };
        if let Some(tab) = tab {
            document["sheet"] = value(tab);
        }
        if let Some(from) = count_from {
            document["count_from"] = value(from as i64);
        }
        if !ignored.is_empty() {
            let mut names = listed(document.get("ignore"));
            names.extend(ignored);
            document["ignore"] = value(names);
        }
        if document.get("column").is_none_or(Item::is_table_like) {
            columns.into_iter().for_each(|column| document["column"][column.key] = value(column.header));
        }
        Ok(written_like(&text, &document.to_string()))
    }
}

/// The items of a list, or a lone value as a list of one.
fn listed(item: Option<&Item>) -> Array {
    let Some(given) = item.and_then(Item::as_value) else { return Array::new() };
    given.as_array().cloned().unwrap_or_else(|| Array::from_iter([given.clone()]))
}
