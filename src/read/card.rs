//! One card, from a TOML table, a spreadsheet row or a level.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::board::{
    Catalogue, Changes, Size, named_or_drawn, read_count, read_jammed, read_letters, read_rule, read_states,
    read_switch_cells, rewired,
};
use super::notation::lamps::{drawn_size, marked_holes, read_holes};
use super::notation::{keys, states};
use crate::draft::{BaseBoard, Claimed, DraftCard, Face};
use crate::error::{Fix, Place, Problem, Problems, Remedy};
use crate::puzzle::{Board, LampSet, Pattern, Puzzle, Rule};
use crate::value::{CardId, Fields, Value};

/// A card's keys, in the order in which they are written.
pub const KEYS: [&str; 18] = [
    "id",
    "title",
    "section",
    "practice",
    "lit_only",
    "toggle",
    "board",
    "holes",
    "jammed",
    "switch_cells",
    "start",
    "target",
    "par",
    "key",
    "impossible",
    "letters",
    "text",
    "image",
];

/// Those that say which board a card has, if it is no switchboard.
pub const BOARD_KEYS: [&str; 3] = ["board", "holes", "jammed"];

/// Those that an exported sheet has only if some card needs them.
pub const RARE_KEYS: [&str; 5] = ["toggle", "switch_cells", "impossible", "letters", "image"];

/// Reads ids, and remembers them.
#[derive(Default)]
pub struct Ids(FxHashMap<CardId, Place>);

impl Ids {
    /// Reads an id that no earlier card has.
    pub fn read(&mut self, fields: &Fields, problems: &mut Problems) -> Option<CardId> {
        let place = &fields.get("id")?.place;
        fields.read("id", problems, |value| {
            let id = CardId::read(value)?;
            match self.0.insert(id.clone(), place.clone()) {
                Some(first) => Err(Problem::new(
                    format!("`{id}` is already used at {first}"),
                    "give each card its own id; letter case does not count",
                )),
                None => Ok(id),
            }
        })
    }
}

/// Reads the cards of one edition.
pub struct CardReader {
    ids: Ids,
    pub catalogue: Catalogue,
    /// What to do about a card without a board. It is said once, and not at all if the default is faulty.
    no_board_fix: Option<Fix>,
    /// Whether a card's picture may decide the size of its board.
    sizes_by_pictures: bool,
    has_guessed_a_square: bool,
}

impl CardReader {
    pub fn new(catalogue: Catalogue, no_board_fix: Option<Fix>) -> Self {
        Self {
            ids: Ids::default(),
            catalogue,
            no_board_fix,
            sizes_by_pictures: false,
            has_guessed_a_square: false,
        }
    }

    /// The reader with which a card that states no size has that of its picture.
    pub fn sizing_by_pictures(self) -> Self {
        Self { sizes_by_pictures: true, ..self }
    }

    /// Whether it has taken a flat run of cells for a square.
    pub fn has_guessed_a_square(&self) -> bool {
        self.has_guessed_a_square
    }

    /// Reads a card, whose image is looked for in `folder`. Without a board, it still reports what it can.
    pub fn read(
        &mut self,
        fields: &Fields,
        folder: Option<&Path>,
        problems: &mut Problems,
    ) -> Option<DraftCard> {
        fields.require("id", "\"C1\"", problems);
        fields.require("start", "[1, 2]", problems);
        let id = self.ids.read(fields, problems);
        let [title, section] = ["title", "section"]
            .map(|key| fields.read(key, problems, Value::text).filter(|text| !text.is_empty()));
        let text = fields.read("text", problems, Value::lines).filter(|text| !text.is_empty());
        let image = fields.read("image", problems, |value| value.path(folder));
        let practice = fields.read("practice", problems, Value::flag).unwrap_or(false);
        let par = fields.read("par", problems, Claimed::read);
        let impossible =
            fields.read("impossible", problems, |value| read_impossible(value, fields, practice));
        let base = self.base(fields, problems)?;
        let board = self.own_board(&base.board, fields, problems)?;
        let puzzle = read_puzzle(fields, &board, problems);
        let key = fields.read("key", problems, |value| keys::read(value, &board));
        let letters = fields.read("letters", problems, |value| read_letters(value, &board)).flatten();
        let face =
            Face { id: id?, title, section, text, image, letters, practice, board, base, puzzle: puzzle? };
        Some(DraftCard {
            face,
            par,
            key,
            impossible: impossible.unwrap_or(false),
            place: fields.get("id")?.place.clone(),
        })
    }

    /// The board that a card refers to, with any `wrap`, `pattern` and `states` that a table gives it.
    pub fn base(&mut self, fields: &Fields, problems: &mut Problems) -> Option<BaseBoard> {
        let base = self.stated_base(fields, problems)?;
        let wrap = fields.read("wrap", problems, Value::flag);
        let pattern = fields.read("pattern", problems, |value| value.choice(&Pattern::NAMES));
        let states = fields.read_or("states", problems, |value| read_states(value).map(Some), || None)?;
        let found = match rewired(&base.board, wrap, pattern, states) {
            Ok(None) => return Some(base),
            Ok(Some(shorthand)) => self.catalogue.find(&shorthand),
            Err(problem) => Err(problem),
        };
        problems.keep(found.map_err(|problem| problem.at(fields.place)))?
    }

    /// By the card's `board`, else by its size, else the default.
    fn stated_base(&mut self, fields: &Fields, problems: &mut Problems) -> Option<BaseBoard> {
        if self.catalogue.is_overfull() {
            return None;
        }
        if fields.get("board").is_some() {
            let base = fields.read("board", problems, |value| self.catalogue.find(&board_name(value)?))??;
            problems.keep(check_size(fields, &base.board))?;
            return Some(base);
        }
        let default = self.catalogue.default_base();
        let default_board = default.as_ref().map(|base| &*base.board);
        if let Some(size) = self.size(fields, default_board, problems)? {
            let shorthand = size.shorthand(default_board).map_err(|problem| problem.at(fields.place));
            if let Some(shorthand) = problems.keep(shorthand)? {
                return problems
                    .keep(self.catalogue.find(&shorthand).map_err(|problem| problem.at(fields.place)))?;
            }
        }
        if default.is_none()
            && let Some(fix) = self.no_board_fix.take()
        {
            problems.push(Problem::new("this card has no board", fix).at(fields.place));
        }
        default
    }

    /// The size that a card states or shows, if any. The outer `None` means a problem.
    fn size(
        &mut self,
        fields: &Fields,
        default: Option<&Board>,
        problems: &mut Problems,
    ) -> Option<Option<Size>> {
        let [rows, columns] = ["rows", "columns"]
            .map(|key| fields.read_or(key, problems, |value| read_count(value).map(Some), || None));
        let (rows, columns) = (rows?, columns?);
        if let Some(sides) = rows.zip(columns) {
            return Some(Some(Size::Grid(sides.into())));
        }
        if fields.get("size").is_some() {
            return fields.read("size", problems, Size::read).map(Some);
        }
        let drawn = self.drawn_size(fields, default);
        if rows.or(columns).is_none() {
            return Some(drawn.map(Size::Grid));
        }
        let default_grid = default.and_then(|board| board.geometry().grid());
        let Some(other) = drawn.or(default_grid.map(|grid| [grid.rows, grid.columns])) else {
            problems.push(
                Problem::new("this card has only one of `rows` and `columns`", "give both").at(fields.place),
            );
            return None;
        };
        Some(Some(Size::Grid([rows.unwrap_or(other[0]), columns.unwrap_or(other[1])])))
    }

    /// The size of a card's picture, unless the default board has the say.
    fn drawn_size(&mut self, fields: &Fields, default: Option<&Board>) -> Option<[usize; 2]> {
        let start = &fields.get("start").filter(|_| self.sizes_by_pictures)?.value;
        let drawn = drawn_size(start)?;
        if let Some(default) = default {
            // Rows of a hexagon are no grid, and a run of 36 cells may well be 4x9.
            let grid = default.geometry().grid()?;
            if drawn.is_flat
                && (grid.cells() == drawn.size[0] * drawn.size[1] || states::read(start, default).is_ok())
            {
                return None;
            }
        }
        self.has_guessed_a_square |= drawn.is_flat;
        Some(drawn.size)
    }

    /// The base board with the card's jams, and with the holes and switch cells that it names or that its START marks.
    pub fn own_board(
        &mut self,
        base: &Arc<Board>,
        fields: &Fields,
        problems: &mut Problems,
    ) -> Option<Arc<Board>> {
        let geometry = base.geometry();
        let named =
            fields.read_or("holes", problems, |value| read_holes(value, geometry), || base.no_lamps());
        let jammed = fields.read_or("jammed", problems, |value| read_jammed(value, base), Vec::new);
        let switch_cells = switch_cells(base, fields, problems);
        let mut holes = named?;
        if let Some(marked) = fields.get("start").and_then(|entry| marked_holes(&entry.value, geometry)) {
            holes.add_all(&marked);
        }
        let board =
            self.catalogue.variant(base, Changes { holes, jammed: jammed?, switch_cells: switch_cells? });
        let blamed = ["holes", "jammed", "switch_cells", "start"].into_iter().find_map(|key| fields.get(key));
        problems.keep(board.map_err(|problem| problem.at(blamed.map_or(fields.place, |entry| &entry.place))))
    }
}

/// A card without a solution can state none, and can't be shown solved.
fn read_impossible(value: &Value, fields: &Fields, practice: bool) -> Result<bool, Problem> {
    let clash =
        ["par", "key"].into_iter().find(|key| fields.get(key).is_some()).or(practice.then_some("practice"));
    match clash {
        Some(key) if value.flag()? => Err(Problem::new(
            format!("a card without a solution can't have `{key}`"),
            "remove one of the two",
        )),
        _ => value.flag(),
    }
}

fn switch_cells(base: &Board, fields: &Fields, problems: &mut Problems) -> Option<LampSet> {
    let read = |value: &Value| read_switch_cells(value, base.geometry());
    let named = fields.read_or("switch_cells", problems, read, || base.no_lamps())?;
    fields.read_or("start", problems, |start| named_or_drawn(named.clone(), start, base), || named.clone())
}

/// Refuses a size that a table states beside a card's `board`, unless the two agree.
fn check_size(fields: &Fields, board: &Board) -> Result<(), Problem> {
    let grid = board.geometry().grid();
    for entry in fields.entries {
        let agrees = match &*entry.key {
            "rows" => read_count(&entry.value).map(|rows| grid.is_none_or(|grid| grid.rows == rows)),
            "columns" => {
                read_count(&entry.value).map(|columns| grid.is_none_or(|grid| grid.columns == columns))
            }
            "size" => Size::read(&entry.value).map(|size| size.fits(board)),
            _ => continue,
        };
        if !agrees.map_err(|problem| problem.of(&entry.key).at(&entry.place))? {
            let cause = format!("this card's `{}` contradicts its `board`", entry.key);
            return Err(Problem::new(cause, "correct one of them").or(Remedy::Ignore(None)).at(&entry.place));
        }
    }
    Ok(())
}

fn board_name(value: &Value) -> Result<String, Problem> {
    value.text().map_err(|_| {
        value.unexpected("a board's name", "write a shorthand such as \"5x5\", or a name under [boards]")
    })
}

/// Reads START, TARGET and the rule of play.
pub fn read_puzzle(fields: &Fields, board: &Board, problems: &mut Problems) -> Option<Puzzle> {
    let stated = Rule::KEYS.map(|(key, rule)| (rule, fields.read(key, problems, Value::flag) == Some(true)));
    let blamed = Rule::KEYS.into_iter().zip(stated).rfind(|(_, (_, is_wanted))| *is_wanted);
    let rule = blamed.and_then(|((key, _), _)| fields.read(key, problems, |_| read_rule(board, stated)));
    let [start, target] =
        ["start", "target"].map(|key| fields.read(key, problems, |value| states::read(value, board)));
    Some(Puzzle {
        start: start?,
        target: target.unwrap_or_else(|| board.target().clone()),
        rule: rule.unwrap_or_default(),
    })
}
