//! The top level of an edition file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::boards::read_boards;
use super::syntax;
use crate::error::{Error, Place, Problem, Problems};
use crate::format::card::{self, CardReader};
use crate::format::draft::print::Print;
use crate::format::draft::settings::SETTINGS;
use crate::format::draft::words::{self, Words};
use crate::format::draft::{About, Boards, CardId, Draft, DraftCard, Game, Layout, Text, look};
use crate::format::files::Files;
use crate::format::limits;
use crate::format::value::{Entry, Fields, Value, decode, names_of};

/// The top-level keys, besides [`Text::KEYS`].
pub(super) const KEYS: [&str; 14] = [
    "format", "title", "layout", "accent", "logo", "words", "retired", "board", "boards", "rules", "print",
    "card", "cards", "sheet",
];
pub(super) const RULE_KEYS: [&str; 2] = ["extra_presses", "cards_per_game"];

/// Reads the cards of a draft from the file that it names, and from this sheet of it.
pub type CardsFrom<'a> = &'a mut dyn FnMut(&mut Draft, &Path, Option<String>) -> Result<(), Error>;

/// Reads an edition. Files that it names are looked for in `folder`.
pub fn read(
    path: &Path,
    text: String,
    folder: Option<&Path>,
    files: &Arc<dyn Files>,
    cards_from: CardsFrom,
) -> Result<Draft, Error> {
    let root = syntax::parse(&path.display().to_string(), text)?;
    let mut problems = Problems::default();
    let Some(top) = open(&root, &mut problems)? else { return problems.finish(None) };
    top.require("format", "1", &mut problems);
    top.require("title", "\"My game\"", &mut problems);
    let before = problems.count();
    let shelf = read_boards(&top, folder, &mut problems);
    let boards_are_sound = problems.count() == before;
    let game =
        read_game(&top, Game::new(path, files.clone(), shelf.declared().clone()), folder, &mut problems)?;
    let mut draft = Draft::new(game, Vec::new());
    let tab = top.read("sheet", &mut problems, Value::text);
    match (top.get("card"), top.get("cards")) {
        (Some(_), Some(entry)) => {
            let cause = "the cards are both listed here and named as a file";
            problems.push(Problem::new(cause, "keep [[card]] or `cards`").at(&entry.place));
        }
        (Some(entry), None) => {
            let fix = "add [board] with `rows` and `columns` or with `lamps` and [board.switches], or give the card one, as board = \"5x5\"";
            let reader = CardReader::new(shelf, top.get("board").is_none().then_some(fix));
            draft.cards = read_cards(entry, reader, &mut problems);
        }
        (None, Some(Entry { value: Value::List(_) | Value::Table(..), place, .. })) => {
            problems
                .push(Problem::new("`cards` names a spreadsheet", "start each card with [[card]]").at(place));
        }
        (None, Some(_)) => {
            let file = top.read("cards", &mut problems, |value| value.path(folder));
            if let Some(file) = file.filter(|_| boards_are_sound)
                && let Err(error) = cards_from(&mut draft, &file, tab)
            {
                problems.sort();
                return Err(problems.into_error().and(error));
            }
        }
        (None, None) => problems.push(no_cards().at(top.place)),
    }
    read_rules(&top, &mut draft, &mut problems);
    problems.finish(Some(draft))
}

/// Reads an edition file but for its boards, rules and cards, which it need not have.
pub fn game_of(path: &Path, text: String, files: &Arc<dyn Files>) -> Result<Game, Error> {
    let root = syntax::parse(&path.display().to_string(), text)?;
    let mut problems = Problems::default();
    let Some(top) = open(&root, &mut problems)? else { return problems.finish(None) };
    let game =
        read_game(&top, Game::new(path, files.clone(), Boards::default()), path.parent(), &mut problems)?;
    problems.finish(Some(game))
}

fn read_game(
    top: &Fields,
    mut game: Game,
    folder: Option<&Path>,
    problems: &mut Problems,
) -> Result<Game, Error> {
    game.about = read_about(top, folder, problems);
    if let Some(entry) = top.get("words") {
        game.about.words = read_words(entry, folder, &*game.files, problems)?;
    }
    game.retired = top
        .read("retired", problems, |list| list.items().iter().map(CardId::read).collect())
        .unwrap_or_default();
    game.print = read_print(top, folder, problems);
    Ok(game)
}

/// Reads `words`, which is a table or the name of a file that holds one.
fn read_words(
    entry: &Entry,
    folder: Option<&Path>,
    files: &dyn Files,
    problems: &mut Problems,
) -> Result<Words, Error> {
    if !matches!(entry.value, Value::Text(_)) {
        return Ok(words::read(&entry.value, &entry.place, problems));
    }
    let path = entry.value.path(folder).map_err(|problem| problem.at(&entry.place))?;
    let text = decode(&path, &files.read(&path)?, &mut Vec::new())?;
    Ok(words::read(&syntax::parse(&path.display().to_string(), text)?, &entry.place, problems))
}

fn read_print(top: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Print {
    let mut settings = Print::default();
    let keys: Vec<_> = SETTINGS.iter().map(|setting| setting.key).collect();
    if let Some(table) = subtable(top, "print", &keys, problems) {
        for setting in SETTINGS {
            table.read(setting.key, problems, |value| setting.set(&mut settings, value, folder));
        }
    }
    settings
}

/// The files of cards and words that an edition names.
pub fn included_files(path: &Path, text: String) -> Vec<PathBuf> {
    let Ok(Value::Table(_, entries)) = syntax::parse("", text) else { return Vec::new() };
    let named = entries.iter().filter(|entry| ["cards", "words"].contains(&entry.key.as_str()));
    named.filter_map(|entry| entry.value.path(path.parent()).ok()).collect()
}

/// Reads only the boards of an edition file.
pub fn boards_of(path: &Path, text: String) -> Result<Boards, Error> {
    let root = syntax::parse(&path.display().to_string(), text)?;
    let mut problems = Problems::default();
    let Some(top) = open(&root, &mut problems)? else { return problems.finish(None) };
    if top.get("board").or(top.get("boards")).is_none() {
        let fix = "add [board] with `lamps` and [board.switches], or with `rows` and `columns`";
        problems.push(Problem::new("the edition has no board", fix).at(top.place));
    }
    let shelf = read_boards(&top, path.parent(), &mut problems);
    problems.finish(Some(shelf.declared().clone()))
}

/// A later format may have any keys, so its number is judged before all else.
fn open<'a>(root: &'a Value, problems: &mut Problems) -> Result<Option<Fields<'a>>, Problem> {
    let top = Fields::open(root, &Place::Nowhere, &[&KEYS[..], &names_of(&Text::KEYS)].concat(), problems);
    match top.as_ref().and_then(|top| top.get("format")) {
        Some(Entry { value, place, .. }) if value.count(1, 1).is_err() => Err(value
            .unexpected("format 1", "write format = 1, or upgrade lampwright if the file is from a later one")
            .at(place)),
        _ => Ok(top),
    }
}

fn subtable<'a>(top: &Fields<'a>, key: &str, known: &[&str], problems: &mut Problems) -> Option<Fields<'a>> {
    top.get(key).and_then(|entry| Fields::open(&entry.value, &entry.place, known, problems))
}

fn no_cards() -> Problem {
    Problem::new(
        "the edition has no cards",
        "add a [[card]] with an id and a start, or name a spreadsheet as cards = \"cards.csv\"",
    )
}

fn read_title(value: &Value) -> Result<String, Problem> {
    let title = value.text()?;
    if title.is_empty() { Err(Problem::new("it is empty", "name the game")) } else { Ok(title) }
}

fn read_about(top: &Fields, folder: Option<&Path>, problems: &mut Problems) -> About {
    let mut texts = BTreeMap::new();
    for (key, kind) in Text::KEYS {
        let read = if kind == Text::Language { look::language } else { Value::text };
        if let Some(text) = top.read(key, problems, read).filter(|text| !text.is_empty()) {
            texts.insert(kind, text);
        }
    }
    About {
        texts,
        title: top.read("title", problems, read_title).unwrap_or_default(),
        layout: top.read("layout", problems, |value| value.choice(&Layout::NAMES)).unwrap_or_default(),
        accent: top.read("accent", problems, look::Colour::read).unwrap_or_default(),
        logo: top.read("logo", problems, |value| value.path(folder)),
        words: Words::default(),
    }
}

fn read_rules(top: &Fields, draft: &mut Draft, problems: &mut Problems) {
    let cards_are_whole = problems.is_empty();
    let Some(rules) = subtable(top, "rules", &RULE_KEYS, problems) else { return };
    if let Some(extra) = rules.read("extra_presses", problems, |value| value.count(0, limits::RULE_NUMBER)) {
        draft.game.extra_presses = extra;
    }
    let scored = draft.scored();
    draft.game.cards_per_game =
        rules.read("cards_per_game", problems, |value| match value.count(1, limits::RULE_NUMBER)? {
            wanted if cards_are_whole && wanted > scored.max(1) => Err(Problem::new(
                format!("a game takes {wanted} scored cards, but the edition has {scored}"),
                "lower the number or add cards",
            )),
            wanted => Ok(wanted),
        });
}

fn read_cards(entry: &Entry, mut reader: CardReader, problems: &mut Problems) -> Vec<DraftCard> {
    let tables = entry.value.items();
    let some = if tables.is_empty() { Err(no_cards()) } else { limits::check_cards(tables.len()) };
    if problems.keep(some.map_err(|problem| problem.at(&entry.place))).is_none() {
        return Vec::new();
    }
    let read = |table| {
        let fields = Fields::open(table, &entry.place, &card::KEYS, problems)?;
        reader.read(&fields, problems)
    };
    tables.iter().filter_map(read).collect()
}
