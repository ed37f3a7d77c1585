//! From the files that an author has chosen to a piece of work.

use std::path::{Component, Path, PathBuf};

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::archive::unpack;
use super::progress::Workshop;
use super::project::{Attachments, EditionFile, check_total, load_all, loader_of, slashed};
use super::reading::Reading;
use super::trouble::note_in_words;
use crate::draft::{Draft, Text};
use crate::edit::written_like;
use crate::error::{Error, Problem, and_list};
use crate::files::{extension, resolved};
use crate::limits;
use crate::read::holds_tables;
use crate::value::decode;
use crate::write;

/// A piece of work, with all that had to be assumed to read it.
#[derive(Serialize)]
pub struct Opened {
    pub editions: Vec<EditionFile>,
    pub files: Attachments,
    pub cards: usize,
    pub notes: Vec<String>,
}

/// Opens an edition with its pictures, a class set, an archive of those, a spreadsheet or a level pack.
pub fn open(chosen: Attachments, reading: &Reading, workshop: Workshop) -> Result<Opened, Error> {
    let files = unpacked(chosen)?;
    let editions = edition_paths(&files);
    if !editions.is_empty() {
        return open_editions(&editions, files, reading, workshop);
    }
    if let Some(table) = table_path(&files) {
        return open_table(&table, files, reading, workshop);
    }
    let fix = "choose a file that “Save to a file” made, a spreadsheet, or a game’s file of levels; finished pages can’t be opened again";
    let problem = Problem::new("there are no puzzles in this", fix);
    Err(problem.in_file(Path::new(files.keys().next().map_or("", String::as_str))).into())
}

/// A sheet's name, its headers, and whether an edition names its file.
pub type Sheet = (String, Vec<String>, bool);

/// Each sheet of the table among some files. A file that can't be read has none.
pub fn headers(chosen: Attachments) -> Result<Vec<Sheet>, Error> {
    let files = unpacked(chosen)?;
    let loader = loader_of(&files);
    let editions = edition_paths(&files);
    let table = match editions.first() {
        None => table_path(&files),
        Some(edition) => {
            let named = loader.included_files(Path::new(edition));
            let is_named = |path: &PathBuf| named.iter().any(|name| name.file_name() == path.file_name());
            files.keys().map(PathBuf::from).find(|path| holds_tables(path) && is_named(path))
        }
    };
    let sheets = table.and_then(|path| loader.headers(&path).ok()).unwrap_or_default();
    Ok(sheets.into_iter().map(|(name, headers)| (name, headers, !editions.is_empty())).collect())
}

fn unpacked(chosen: Attachments) -> Result<Attachments, Problem> {
    let mut files = Attachments::new();
    for (name, content) in chosen {
        if extension(Path::new(&name)) == "zip" {
            files.extend(unpack(&name, &content.0)?);
        } else {
            files.insert(name, content);
        }
        check_total(files.values().map(|content| content.0.len()).sum())?;
    }
    Ok(files)
}

/// The first spreadsheet or level pack.
fn table_path(files: &Attachments) -> Option<PathBuf> {
    files.keys().map(PathBuf::from).find(|path| holds_tables(path))
}

/// The TOML files nearest to the top, but for those that another names as its words, or avoids.
fn edition_paths(files: &Attachments) -> Vec<String> {
    let loader = loader_of(files);
    let mut paths: Vec<_> =
        files.keys().filter(|path| extension(Path::new(path)) == "toml").cloned().collect();
    let included: Vec<_> = paths.iter().flat_map(|path| loader.included_files(Path::new(path))).collect();
    paths.retain(|path| included.iter().all(|other| other.file_name() != Path::new(path).file_name()));
    let depth = |path: &String| path.matches('/').count();
    let least = paths.iter().map(depth).min();
    paths.retain(|path| Some(depth(path)) == least);
    // Set 100 comes after set 99.
    paths.sort_by_key(|path| (path.replace(|c: char| c.is_ascii_digit(), ""), path.len()));
    paths
}

fn open_editions(
    paths: &[String],
    mut files: Attachments,
    reading: &Reading,
    workshop: Workshop,
) -> Result<Opened, Error> {
    let mut notes = Vec::new();
    let loader = loader_of(&files);
    let included = paths.iter().flat_map(|path| loader.included_files(Path::new(path)));
    move_into_place(&mut files, &Vec::from_iter(included));
    let mut editions = Vec::new();
    for path in paths {
        let text = reading.written_into(as_saved(Path::new(path), &files[path].0, &mut notes)?)?;
        editions.push(EditionFile { path: path.clone(), text });
    }
    let mut manuscripts = load_all(&loader_of(&files), &editions)?;
    let is_class_set = manuscripts.iter().all(|one| one.draft().game.about.text(Text::Set).is_some());
    if paths.len() > 1 && !is_class_set {
        notes.push(Problem::note(format!(
            "Only {} was opened, and not {}.",
            paths[0],
            and_list(&paths[1..])
        )));
        editions.truncate(1);
        manuscripts.truncate(1);
    }
    files.retain(|path, _| !paths.contains(path));
    let cards = manuscripts.iter().map(|one| one.draft().cards.len()).sum();
    limits::check_printed(cards)?;
    manuscripts.iter().try_for_each(|one| refuse_unchecked_columns(one.draft(), workshop))?;
    move_into_place(&mut files, &Vec::from_iter(manuscripts.iter().flat_map(|one| named_files(one.draft()))));
    Ok(Opened { editions, files, cards, notes: notes.iter().map(note_in_words).collect() })
}

/// An edition's text, with the line ends and the byte-order mark that it came with, so that saving changes neither.
fn as_saved(path: &Path, bytes: &[u8], notes: &mut Vec<Problem>) -> Result<String, Problem> {
    let text = decode(path, bytes, notes)?;
    let saved = String::from_utf8_lossy(bytes);
    Ok(if written_like("", &saved) == text { saved.into() } else { written_like(&saved, &text) })
}

/// A table becomes an edition file, with the PARs and keys that it claims.
fn open_table(
    path: &Path,
    mut files: Attachments,
    reading: &Reading,
    workshop: Workshop,
) -> Result<Opened, Error> {
    let mut loader = loader_of(&files);
    if !reading.board.is_empty() {
        loader.boards = loader.open_boards(&reading.board)?;
    }
    loader.choices = reading.choices()?;
    let mut notes = Vec::new();
    let draft = loader.edition(path, &mut notes)?;
    limits::check_printed(draft.cards.len())?;
    refuse_unchecked_columns(&draft, workshop)?;
    let text = write::edition(&draft, &[], path.parent().unwrap_or(Path::new("")));
    let editions = vec![EditionFile { path: slashed(&path.with_extension("toml")), text }];
    files.remove(&slashed(path));
    load_all(&loader_of(&files), &editions)?;
    let notes = notes.iter().map(note_in_words).collect();
    Ok(Opened { editions, files, cards: draft.cards.len(), notes })
}

/// Once the work is open, the columns that were not read are out of sight. So this is the time to ask about them.
fn refuse_unchecked_columns(draft: &Draft, workshop: Workshop) -> Result<(), Error> {
    if draft.unread_numbers.is_empty() {
        return Ok(());
    }
    let findings = workshop.check(draft).unchecked_columns();
    if findings.is_empty() {
        return Ok(());
    }
    Err(Error::refusal(findings.into_iter().map(|finding| finding.problem)))
}

/// The images and fonts that a draft names.
pub fn named_files(draft: &Draft) -> Vec<PathBuf> {
    let (game, look) = (&draft.game, &draft.game.about.look);
    let mut paths: Vec<PathBuf> =
        game.art(draft.cards.iter().map(|card| &card.face)).into_iter().map(Into::into).collect();
    paths.extend(look.logo.iter().chain(look.font_files()).chain(&game.print.fonts).cloned());
    // A bundled name or a folder has no ending, and is no file to choose.
    paths.extend(game.avoid.iter().filter(|path| path.extension().is_some()).cloned());
    paths
}

/// Puts each file at the path where it is wanted. A browser gives chosen files without their folders, and the
/// author's system may not mind letter case, the form of an accent or the kind of slash.
fn move_into_place(files: &mut Attachments, wanted: &[PathBuf]) {
    let wanted: Vec<_> =
        wanted.iter().filter(|path| stays_inside(path)).map(|path| slashed(&resolved(path))).collect();
    let mut moved = Vec::new();
    for path in wanted.iter().filter(|path| !files.contains_key(*path)) {
        let (whole, name) = (folded(path), folded_name(path));
        let is_clear = wanted.iter().all(|other| folded(other) == whole || folded_name(other) != name);
        let found = sole_file(files, &whole).or_else(|| sole_file(files, &name).filter(|_| is_clear));
        moved.extend(found.map(|found| (found.clone(), path, files[found].clone())));
    }
    for (old, new, content) in moved {
        if !wanted.contains(&old) {
            files.remove(&old);
        }
        files.insert(new.clone(), content);
    }
}

/// The file that has this folded path, unless there are several.
fn sole_file<'a>(files: &'a Attachments, path: &str) -> Option<&'a String> {
    let mut found = files.keys().filter(|other| folded(other) == path);
    found.next().filter(|_| found.next().is_none())
}

fn folded(path: &str) -> String {
    path.nfc().collect::<String>().to_lowercase().replace('\\', "/")
}

fn folded_name(path: &str) -> String {
    folded(path).rsplit('/').next().unwrap_or_default().into()
}

/// Whether an archive could hold a file at this path.
fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
