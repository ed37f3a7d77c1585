//! One card, from a TOML table or a spreadsheet row.

use rustc_hash::FxHashMap;

use super::draft::{CardId, Claimed, DraftCard, Face};
use super::notation::{keys, lamps};
use super::value::{Fields, Value};
use super::{board, limits};
use crate::error::{Place, Problem, Problems};
use crate::puzzle::{Board, Lights, Puzzle};

/// A card's keys, which are also a spreadsheet's columns.
pub const KEYS: [&str; 10] =
    ["id", "title", "section", "practice", "lit_only", "start", "target", "par", "key", "text"];

/// Reads cards, and remembers their ids.
#[derive(Default)]
pub struct Reader {
    ids: FxHashMap<CardId, Place>,
}

impl Reader {
    /// Reads a card. Without a board, it still reports what it can.
    pub fn read(
        &mut self,
        fields: &Fields,
        board: Option<&Board>,
        problems: &mut Problems,
    ) -> Option<DraftCard> {
        fields.require("id", "\"C1\"", problems);
        fields.require("start", "[1, 2]", problems);
        let id = self.unique_id(fields, problems);
        let mut text = |key| fields.read(key, problems, Value::text).filter(|text| !text.is_empty());
        let (title, section, text) = (text("title"), text("section"), text("text"));
        let practice = fields.read("practice", problems, Value::flag).unwrap_or(false);
        let par = fields.read("par", problems, |value| value.count(0, limits::PRESSES)).map(Claimed);
        let board = board?;
        let lit_only = fields.read("lit_only", problems, |value| board::allow_lit_only(board, value.flag()?));
        let start =
            fields.read("start", problems, |value| lamps::read(value, board.geometry()).map(Lights::only));
        let target = fields
            .read("target", problems, |value| lamps::read(value, board.geometry()).map(Lights::only))
            .unwrap_or_else(|| board.dark());
        let key = fields.read("key", problems, |value| keys::read(value, board));
        let puzzle = Puzzle { start: start?, target, lit_only: lit_only.unwrap_or(false) };
        let place = fields.get("id")?.place.clone();
        Some(DraftCard { face: Face { id: id?, title, section, text, practice, puzzle }, par, key, place })
    }

    pub fn unique_id(&mut self, fields: &Fields, problems: &mut Problems) -> Option<CardId> {
        let place = &fields.get("id")?.place;
        fields.read("id", problems, |value| {
            let id = CardId::read(value)?;
            match self.ids.insert(id.clone(), place.clone()) {
                Some(first) => Err(Problem::new(
                    format!("`{id}` is already used at {first}"),
                    "give each card its own id; letter case does not count",
                )),
                None => Ok(id),
            }
        })
    }
}
