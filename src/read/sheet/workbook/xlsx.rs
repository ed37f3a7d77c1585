//! Excel's format.

use std::io::{BufRead, BufReader, Cursor};

use calamine::{Reader, SheetType, Xlsx};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::archive::{Archive, attribute, damaged, part_name, within_limits};
use super::book::{Area, Book, Cells, Marks, value};
use crate::error::Problem;

pub(super) fn read(bytes: &[u8], archive: &mut Archive, book: &mut Book) -> Result<(), Problem> {
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut parts = Parts::new(archive);
    let contents = Contents::read(&mut parts)?;
    let mut sheets = xlsx.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    for sheet in sheets {
        // Cell by cell: one stray cell in a far corner would make a dense range enormous.
        let mut reader = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            if let Some(value) = value(cell.get_value().clone().into()) {
                book.count(Some(&value))?;
                let (row, column) = cell.get_position();
                cells.insert((row as usize, column as usize), value);
            }
        }
        let part = contents.sheets.get(&sheet.name).ok_or_else(|| damaged("a sheet is missing"))?;
        book.add(&sheet, cells, marks(parts.open(part)?, contents.never_calculated)?)?;
    }
    Ok(())
}

/// The XML files of a workbook, by name.
struct Parts<'a, 'b> {
    archive: &'a mut Archive<'b>,
    indices: FxHashMap<String, usize>,
}

impl<'a, 'b> Parts<'a, 'b> {
    fn new(archive: &'a mut Archive<'b>) -> Self {
        let indices =
            (0..archive.len()).filter_map(|index| Some((part_name(archive, index)?, index))).collect();
        Self { archive, indices }
    }

    fn open(&mut self, name: &str) -> Result<impl BufRead, Problem> {
        let index =
            self.indices.get(&name.to_lowercase()).ok_or_else(|| damaged(format!("{name} is missing")))?;
        Ok(BufReader::new(self.archive.by_index(*index).map_err(damaged)?))
    }

    /// Shows each opening tag of a part to `visit`, with its name.
    fn each_tag(&mut self, name: &str, mut visit: impl FnMut(&str, &BytesStart)) -> Result<(), Problem> {
        let mut reader = xml_reader(self.open(name)?);
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(tag) => visit(tag.local_name().as_ref(), &tag),
                Event::Eof => return Ok(()),
                _ => {}
            }
            buffer.clear();
        }
    }
}

/// A reader that is as forgiving as calamine's, and gives every element a start and an end.
fn xml_reader<R: BufRead>(part: R) -> quick_xml::Reader<R> {
    let mut reader = quick_xml::Reader::from_reader(part);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    reader
}

/// What the workbook's main part says.
#[derive(Default)]
struct Contents {
    /// The part that holds each sheet, by the sheet's name.
    sheets: FxHashMap<String, String>,
    /// Whether its writer left all formulas for the next program to work out.
    never_calculated: bool,
}

impl Contents {
    fn read(parts: &mut Parts) -> Result<Self, Problem> {
        let mut main = "xl/workbook.xml".to_owned();
        parts.each_tag("_rels/.rels", |_, tag| {
            if attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
                main = resolve("", &attribute(tag, "Target").unwrap_or_default());
            }
        })?;
        let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
        let mut targets = FxHashMap::default();
        parts.each_tag(&format!("{folder}_rels/{file}.rels"), |_, tag| {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        })?;
        let mut contents = Self::default();
        parts.each_tag(&main, |name, tag| match name {
            "sheet" => {
                let part = attribute(tag, "id").and_then(|id| Some(resolve(folder, targets.get(&id)?)));
                contents.sheets.extend(attribute(tag, "name").zip(part));
            }
            "calcPr" => contents.never_calculated = is_set(tag, "fullCalcOnLoad"),
            _ => {}
        })?;
        Ok(contents)
    }
}

fn resolve(folder: &str, target: &str) -> String {
    target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from)
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// What has been seen of the cell that is being read.
#[derive(Default)]
struct OpenCell {
    /// Whether it is marked as the text that a formula gave, which may be empty.
    holds_text: bool,
    has_formula: bool,
    /// The saved value, once its element has begun.
    saved: Option<String>,
}

impl OpenCell {
    fn is_unsaved(&self, never_calculated: bool) -> bool {
        self.has_formula
            && match self.saved.as_deref() {
                None => true,
                Some("") => !self.holds_text,
                // The XlsxWriter libraries save 0 for every formula.
                Some(saved) => never_calculated && saved == "0",
            }
    }
}

fn marks(sheet: impl BufRead, never_calculated: bool) -> Result<Marks, Problem> {
    let mut reader = xml_reader(sheet);
    let mut buffer = Vec::new();
    let mut marks = Marks::default();
    // A row or cell without a reference follows the one before it.
    let (mut row, mut column) = (0, 0);
    let mut cell = OpenCell::default();
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "row" => {
                    row = attribute(&tag, "r").and_then(|number| row_index(&number)).unwrap_or(row);
                    if is_set(&tag, "hidden") {
                        marks.hidden_rows.push(row..=row);
                    }
                }
                "c" => {
                    (row, column) =
                        attribute(&tag, "r").and_then(|name| position(&name)).unwrap_or((row, column));
                    let holds_text = matches!(attribute(&tag, "t").as_deref(), Some("str" | "inlineStr"));
                    cell = OpenCell { holds_text, ..OpenCell::default() };
                }
                "f" => cell.has_formula = true,
                "v" | "is" => cell.saved = Some(String::new()),
                "mergeCell" => marks.merged.extend(attribute(&tag, "ref").and_then(|corners| area(&corners))),
                _ => {}
            },
            Event::Text(text) => {
                if let Some(saved) = &mut cell.saved {
                    saved.push_str(text.trim());
                }
            }
            Event::End(tag) if tag.local_name().as_ref() == "c" => {
                if std::mem::take(&mut cell).is_unsaved(never_calculated) {
                    marks.unsaved.push(Area { rows: row..=row, columns: column..=column });
                }
                column += 1;
            }
            Event::End(tag) if tag.local_name().as_ref() == "row" => (row, column) = (row + 1, 0),
            Event::Eof => return Ok(marks),
            _ => {}
        }
        within_limits(marks.count(), 0)?;
        buffer.clear();
    }
}

fn row_index(number: &str) -> Option<usize> {
    number.parse::<u32>().ok()?.checked_sub(1).map(|index| index as usize)
}

/// The row and column of a reference such as `C3`.
fn position(name: &str) -> Option<(usize, usize)> {
    let (letters, number) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    // Excel's last column is XFD.
    if !(1..=3).contains(&letters.len()) {
        return None;
    }
    let digits = letters.bytes().map(|letter| usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    Some((row_index(number)?, digits.fold(0, |column, digit| column * 26 + digit) - 1))
}

/// The cells between two corners, such as `C2:C3`.
fn area(corners: &str) -> Option<Area> {
    let (first, second) = corners.split_once(':')?;
    let (first, second) = (position(first)?, position(second)?);
    Some(Area {
        rows: first.0.min(second.0)..=first.0.max(second.0),
        columns: first.1.min(second.1)..=first.1.max(second.1),
    })
}
