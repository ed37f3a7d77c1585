//! The ZIP archive around a workbook. A small one can unpack to a huge one, so it is measured first.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use quick_xml::events::BytesStart;
use zip::ZipArchive;

use crate::error::Problem;
use crate::limits;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const ZIP: &[u8] = b"PK\x03\x04";
/// Microsoft's compound file, which holds an old .xls workbook or an encrypted new one.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/// Whether these bytes begin as a workbook does, whatever the file is called.
pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Opens a workbook that is within the limits, and says what any other file is.
pub(super) fn open(bytes: &[u8]) -> Result<Archive<'_>, Problem> {
    if bytes.starts_with(COMPOUND_FILE) {
        let stream_name: Vec<_> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
        if holds(bytes, &stream_name) {
            return Err(encrypted());
        }
        return Err(Problem::new("this is a workbook in the old .xls format", "save it as .xlsx or .csv"));
    }
    if !bytes.starts_with(b"PK") {
        let fix = "save it as .xlsx; if it is text, give it a name that ends in .csv";
        return Err(Problem::new("this is not an XLSX or ODS workbook", fix));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has_part = |ending: &str| {
        (0..archive.len()).filter_map(|index| part_name(&archive, index)).any(|name| name.ends_with(ending))
    };
    if has_part(".iwa") || has_part("index.zip") {
        return Err(numbers_file());
    }
    measure(&mut archive)?;
    if let Ok(mut manifest) = archive.by_name("META-INF/manifest.xml") {
        let mut listed = Vec::new();
        manifest.read_to_end(&mut listed).map_err(damaged)?;
        if holds(&listed, b"encryption-data") {
            return Err(encrypted());
        }
    }
    Ok(archive)
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// A part's name in lower case and with forward slashes, since writers differ in both.
pub(super) fn part_name(archive: &Archive, index: usize) -> Option<String> {
    Some(archive.name_for_index(index)?.ok()?.replace('\\', "/").to_lowercase())
}

/// Unpacks every part into nothing, since the sizes that an archive declares may be lies.
fn measure(archive: &mut Archive) -> Result<(), Problem> {
    let mut bytes = 0_u64;
    for index in 0..archive.len() {
        if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(encrypted());
        }
        let part = archive.by_index(index).map_err(damaged)?;
        within_limits(0, bytes.saturating_add(part.size()))?;
        bytes +=
            io::copy(&mut part.take(limits::UNPACKED_BYTES + 1 - bytes), &mut io::sink()).map_err(damaged)?;
        within_limits(0, bytes)?;
    }
    Ok(())
}

pub(super) fn within_limits(cells: u64, bytes: u64) -> Result<(), Problem> {
    let fix = "copy just the cards into a new workbook, or save them as CSV";
    if bytes > limits::UNPACKED_BYTES {
        let cause =
            format!("the workbook unpacks to more than the limit of {} MiB", limits::UNPACKED_BYTES >> 20);
        return Err(Problem::new(cause, fix));
    }
    limits::check(cells.try_into().unwrap_or(usize::MAX), limits::CELLS, "cells", fix)
}

/// The value of an XML attribute, by its name without a prefix.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

pub(super) fn damaged(error: impl Display) -> Problem {
    Problem::new(
        format!("the workbook is damaged: {error}"),
        "open it in a spreadsheet program and save it again as .xlsx",
    )
}

fn encrypted() -> Problem {
    Problem::new("the workbook is encrypted with a password", "open it, and save a copy without the password")
}

pub fn numbers_file() -> Problem {
    Problem::new(
        "this is an Apple Numbers file, which only Numbers can read",
        "in Numbers, choose File > Export To > Excel or CSV",
    )
}
