//! Several files as one ZIP archive, and back.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::project::{Attachments, Content, Download, EditionFile, MOST_BYTES, check_total, slashed};
use crate::error::Problem;
use crate::limits;

/// The most files in an archive: art for a long deck.
const MOST_FILES: usize = 2_000;

/// An archive of some files. PDFs and pictures are packed already, so nothing is compressed.
pub fn pack<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Content, Problem> {
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, options).map_err(|error| {
            Problem::new(format!("{name} can't be put into an archive: {error}"), "give it another name")
        })?;
        writer.write_all(bytes).expect("written to memory");
    }
    Ok(Content(writer.finish().expect("written to memory").into_inner()))
}

/// Some editions as one file: the edition itself if it stands alone, and else an archive.
pub fn one_file(stem: &str, editions: &[EditionFile], files: &Attachments) -> Result<Download, Problem> {
    if let ([alone], true) = (editions, files.is_empty()) {
        return Ok(Download { name: format!("{stem}.toml"), content: Content(alone.text.clone().into()) });
    }
    let editions = editions.iter().map(|file| (&*file.path, file.text.as_bytes()));
    let others = files.iter().map(|(path, content)| (&**path, &*content.0));
    Ok(Download { name: format!("{stem}.zip"), content: pack(editions.chain(others))? })
}

/// The files in an archive, without hidden ones, and without any folder that holds them all.
pub fn unpack(name: &str, bytes: &[u8]) -> Result<Attachments, Problem> {
    let mut files = read_all(bytes).map_err(|problem| problem.in_file(Path::new(name)))?;
    while let Some(folder) = common_folder(&files) {
        files = files.into_iter().map(|(path, content)| (path[folder.len()..].into(), content)).collect();
    }
    Ok(files)
}

fn read_all(bytes: &[u8]) -> Result<Attachments, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    limits::check(archive.len(), MOST_FILES, "files", "pack just the edition and its pictures")?;
    let mut files = Attachments::new();
    let mut total = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let Some(path) = entry.enclosed_name().map(|path| slashed(&path)) else { continue };
        if entry.is_dir() || path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX") {
            continue;
        }
        // The size that an archive declares may be a lie.
        let mut content = Vec::new();
        entry.take((MOST_BYTES + 1 - total) as u64).read_to_end(&mut content).map_err(damaged)?;
        total += content.len();
        check_total(total)?;
        files.insert(path, Content(content));
    }
    Ok(files)
}

fn common_folder(files: &Attachments) -> Option<String> {
    let folder = format!("{}/", files.keys().next()?.split_once('/')?.0);
    files.keys().all(|path| path.starts_with(&folder)).then_some(folder)
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("the archive can't be read: {error}"), "unpack it, and choose the files themselves")
}
