//! The top level of an edition file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::about::{check_sections, read_about};
use super::boards::read_boards;
use super::choices::read_choices;
use super::other_files::as_other_file;
use super::shown::read_shown;
use super::syntax;
use super::tables::{open_table, open_top, open_under};
use crate::draft::{Boards, Draft, DraftCard, Game};
use crate::error::{Error, Problem, Problems, Source};
use crate::files::Files;
use crate::limits;
use crate::read::board::Catalogue;
use crate::read::bundled;
use crate::read::card::{self, CardReader};
use crate::read::table::Choices;
use crate::settings::print::Print;
use crate::settings::table::SETTINGS;
use crate::settings::words::{self, Words};
use crate::value::{CardId, Entry, Fields, Value, decode};

pub const RULE_KEYS: [&str; 3] = ["extra_presses", "cards_per_game", "text"];

/// Reads the cards of a draft from the file that it names, in the way that it says.
pub type CardsFrom<'a> = &'a mut dyn FnMut(&mut Draft, &Path, Choices) -> Result<(), Error>;

/// Reads an edition. Files that it names are looked for in `folder`.
pub fn read(
    path: &Path,
    text: String,
    folder: Option<&Path>,
    files: &Arc<dyn Files>,
    cards_from: CardsFrom,
) -> Result<Draft, Error> {
    with_top_level(path, text, |top, problems| {
        top.require("format", "1", problems);
        top.require("title", "\"My game\"", problems);
        let before = problems.count();
        let catalogue = read_boards(top, folder, problems);
        let boards_are_sound = problems.count() == before;
        let game =
            read_game(top, Game::new(path, files.clone(), catalogue.declared().clone()), folder, problems)?;
        let mut draft = Draft::new(game, Vec::new());
        let before = problems.count();
        let choices = read_choices(top, problems);
        let can_read_a_table = boards_are_sound && problems.count() == before;
        if let Some(file) = cards_file(top, folder, problems).filter(|_| can_read_a_table) {
            cards_from(&mut draft, &file, choices)?;
        } else if top.get("cards").is_none() {
            draft.cards = read_cards(top, catalogue, folder, problems);
        }
        if problems.is_empty() {
            check_sections(top, &draft.cards, problems);
        }
        read_rules(top, &mut draft, problems);
        if boards_are_sound {
            draft.shown = read_shown(top, &draft, problems);
        }
        Ok(draft)
    })
}

/// Parses a file and has it read. The result is an error if the reader has found any problem.
fn with_top_level<T>(
    path: &Path,
    text: String,
    read: impl FnOnce(&Fields, &mut Problems) -> Result<T, Error>,
) -> Result<T, Error> {
    let source = Source::new(&path.display().to_string(), text);
    let result = syntax::parse(&source).and_then(|root| {
        let mut problems = Problems::default();
        let Some(top) = open(&root, &mut problems)? else { return problems.finish(None) };
        match read(&top, &mut problems) {
            Ok(value) => problems.finish(Some(value)),
            Err(in_other_file) => {
                problems.sort();
                Err(problems.into_error().and(in_other_file))
            }
        }
    });
    result.map_err(|error| {
        as_other_file(&source.text, error.count()).map_or(error, |problem| problem.in_file(path).into())
    })
}

/// The spreadsheet or level pack that holds the cards.
fn cards_file(top: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Option<PathBuf> {
    let entry = top.get("cards")?;
    let problem = if top.get("card").is_some() {
        Problem::new("the cards are both listed here and named as a file", "keep [[card]] or `cards`")
    } else if let Value::List(_) | Value::Table(..) = entry.value {
        Problem::new("`cards` names a spreadsheet", "start each card with [[card]]")
    } else {
        return top.read("cards", problems, |value| value.path(folder));
    };
    problems.push(problem.at(&entry.place));
    None
}

/// Reads an edition file but for its boards, rules and cards, which it need not have.
pub fn game_of(path: &Path, text: String, files: &Arc<dyn Files>) -> Result<Game, Error> {
    let game = Game::new(path, files.clone(), Boards::default());
    with_top_level(path, text, |top, problems| read_game(top, game, path.parent(), problems))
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
    game.avoid = top
        .read("avoid", problems, |list| list.items().iter().map(|item| read_avoided(item, folder)).collect())
        .unwrap_or_default();
    game.made_with = top.read("made_with", problems, Value::text);
    game.print = read_print(top, folder, problems);
    Ok(game)
}

/// A bundled name, or a path. No such file is read here, so an edition given as text may name one.
fn read_avoided(item: &Value, folder: Option<&Path>) -> Result<PathBuf, Problem> {
    let name = item.path(Some(Path::new("")))?;
    Ok(folder.filter(|_| !bundled::is_name(&name)).map_or(name.clone(), |folder| folder.join(&name)))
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
    Ok(words::read(&syntax::parse(&Source::new(&path.display().to_string(), text))?, &entry.place, problems))
}

fn read_print(top: &Fields, folder: Option<&Path>, problems: &mut Problems) -> Print {
    let mut settings = Print::default();
    let keys: Vec<_> = SETTINGS.iter().map(|setting| setting.key).collect();
    if let Some(table) = open_under(top, "print", &keys, problems) {
        for setting in SETTINGS {
            table.read(setting.key, problems, |value| setting.set(&mut settings, value, folder));
        }
    }
    settings
}

/// The files of cards and words that an edition names, and then the editions that it avoids.
pub fn included_files(path: &Path, text: String) -> Vec<PathBuf> {
    let Ok(Value::Table(_, entries)) = syntax::parse(&Source::new("", text)) else { return Vec::new() };
    let named = entries.iter().filter(|entry| ["cards", "words"].contains(&entry.key.as_str()));
    let avoided = entries.iter().filter(|entry| entry.key == "avoid").flat_map(|entry| entry.value.items());
    let avoided = avoided.filter_map(|item| read_avoided(item, path.parent()).ok());
    named.filter_map(|entry| entry.value.path(path.parent()).ok()).chain(avoided).collect()
}

/// Reads only the boards of an edition file.
pub fn boards_of(path: &Path, text: String) -> Result<Boards, Error> {
    with_top_level(path, text, |top, problems| {
        Ok(read_boards(top, path.parent(), problems).declared().clone())
    })
}

/// A later format may have any keys, so its number is judged before all else.
fn open<'a>(root: &'a Value, problems: &mut Problems) -> Result<Option<Fields<'a>>, Problem> {
    let top = open_top(root, problems);
    match top.as_ref().and_then(|top| top.get("format")) {
        Some(Entry { value, place, .. }) if value.count(1, 1).is_err() => Err(value
            .unexpected("format 1", "write format = 1, or upgrade lampwright if the file is from a later one")
            .at(place)),
        _ => Ok(top),
    }
}

fn no_cards() -> Problem {
    Problem::new(
        "the edition has no cards",
        "add a [[card]] with an id and a start, or name a spreadsheet as cards = \"cards.csv\"",
    )
}

fn read_rules(top: &Fields, draft: &mut Draft, problems: &mut Problems) {
    let cards_are_whole = problems.is_empty();
    draft.game.extra_presses = draft.usual_extra_presses();
    let Some(rules) = open_under(top, "rules", &RULE_KEYS, problems) else { return };
    draft.game.about.own_rules =
        rules.read("text", problems, Value::prose).filter(|text| !text.trim().is_empty());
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

fn read_cards(
    top: &Fields,
    catalogue: Catalogue,
    folder: Option<&Path>,
    problems: &mut Problems,
) -> Vec<DraftCard> {
    let place = top.get("card").map_or(top.place, |entry| &entry.place);
    let tables = top.get("card").map_or(&[][..], |entry| entry.value.items());
    let some = if tables.is_empty() { Err(no_cards()) } else { limits::check_cards(tables.len()) };
    if problems.keep(some.map_err(|problem| problem.at(place))).is_none() {
        return Vec::new();
    }
    let fix = "add [board] with `rows` and `columns`, or with `lamps` and [board.switches]; or give the card one, as board = \"5x5\"";
    let mut reader = CardReader::new(catalogue, top.get("board").is_none().then(|| fix.into()));
    let mut cards = Vec::with_capacity(tables.len());
    for table in tables {
        if let Some(fields) = open_table(table, place, &card::KEYS, problems) {
            cards.extend(reader.read(&fields, folder, problems));
        }
    }
    cards
}
