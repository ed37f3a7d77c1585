//! The OpenDocument format.

use std::io::{BufReader, Cursor, Read};
use std::ops::RangeInclusive;

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::archive::{Archive, attribute, damaged, within_limits};
use super::book::{Area, Book, Cells, Marks, value};
use crate::error::Problem;

/// The part that holds all sheets.
pub(super) const CONTENT: &str = "content.xml";

/// No count is taken as larger than this, which is twice the rows of a sheet, so that none overflows.
const MOST_REPEATS: u64 = 1 << 21;

pub(super) fn read(bytes: &[u8], archive: &mut Archive, book: &mut Book) -> Result<(), Problem> {
    let mut marks = survey(archive.by_name(CONTENT).map_err(damaged)?)?;
    let mut ods = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    for sheet in ods.sheets_metadata().to_vec() {
        let range = ods.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::new();
        for (row, column, data) in range.used_cells() {
            if let Some(value) = value(data.clone()) {
                book.count(Some(&value))?;
                cells.insert((top as usize + row, left as usize + column), value);
            }
        }
        book.add(&sheet, cells, marks.remove(&sheet.name).unwrap_or_default())?;
    }
    Ok(())
}

/// The marks of each sheet, by its name.
///
/// For ODS, calamine tells of no merged cell or hidden row, and gives the same for a formula without a result
/// as for one that gave empty text. It also makes every copy of a repeated cell, up to 100 million of them
/// from a few bytes. So this first measures the area that the filled cells span, and the text in them.
fn survey(content: impl Read) -> Result<FxHashMap<String, Marks>, Problem> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut survey = Survey::default();
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => survey.begin_sheet(attribute(&tag, "name").unwrap_or_default()),
                "table:table-row" => survey.begin_row(&tag),
                "table:table-cell" | "table:covered-table-cell" => survey.begin_cell(&tag),
                // LibreOffice saves a formula's empty text as an empty paragraph, and no value.
                "text:p" => survey.lacks_value = false,
                "text:s" => survey.add_text(times(&tag, "c")),
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref().ends_with("table-cell") => survey.end_cell(),
            Event::Text(text) => survey.add_text(text.trim().len() as u64),
            Event::Eof => break,
            _ => {}
        }
        within_limits(survey.earlier_cells.saturating_add(survey.sheet.cells()), survey.bytes)?;
        buffer.clear();
    }
    survey.begin_sheet(String::new());
    Ok(survey.earlier_marks)
}

fn times(tag: &BytesStart, name: &str) -> u64 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).min(MOST_REPEATS)
}

#[derive(Default)]
struct Survey {
    earlier_marks: FxHashMap<String, Marks>,
    earlier_cells: u64,
    bytes: u64,
    sheet: SheetSurvey,
    /// The rows and columns that the present element stands for.
    rows: Span,
    columns: Span,
    /// Whether the present cell has a formula, and so far no result.
    lacks_value: bool,
}

#[derive(Default)]
struct SheetSurvey {
    name: String,
    marks: Marks,
    /// How far the filled cells reach.
    height: u64,
    width: u64,
}

/// Some rows or columns in a run, from 0.
#[derive(Clone, Copy, Default)]
struct Span {
    first: u64,
    count: u64,
}

impl Span {
    fn end(self) -> u64 {
        self.first + self.count
    }

    /// The run that follows this one.
    fn next(self, count: u64) -> Self {
        Self { first: self.end(), count }
    }

    fn range(self) -> RangeInclusive<usize> {
        self.first as usize..=(self.first + self.count.max(1) - 1) as usize
    }
}

impl SheetSurvey {
    fn cells(&self) -> u64 {
        self.height.saturating_mul(self.width).max(self.marks.count())
    }
}

impl Survey {
    fn begin_sheet(&mut self, name: String) {
        let done = std::mem::replace(&mut self.sheet, SheetSurvey { name, ..SheetSurvey::default() });
        self.earlier_cells += done.cells();
        self.earlier_marks.insert(done.name, done.marks);
        self.rows = Span::default();
    }

    fn begin_row(&mut self, tag: &BytesStart) {
        self.rows = self.rows.next(times(tag, "number-rows-repeated"));
        self.columns = Span::default();
        if attribute(tag, "visibility").is_some_and(|visibility| visibility != "visible") {
            self.sheet.marks.hidden_rows.push(self.rows.range());
        }
    }

    fn begin_cell(&mut self, tag: &BytesStart) {
        self.columns = self.columns.next(times(tag, "number-columns-repeated"));
        let has_value = tag.attributes().flatten().any(|found| found.key.as_ref().starts_with("office:"));
        let has_formula = attribute(tag, "formula").is_some();
        self.lacks_value = has_formula && !has_value;
        if has_value || has_formula {
            self.sheet.height = self.rows.end();
            self.sheet.width = self.sheet.width.max(self.columns.end());
            // A value can stand in an attribute. Most of a tag is markup, so a quarter of it counts.
            self.add_text(tag.len() as u64 / 4);
        }
        let rows = Span { count: times(tag, "number-rows-spanned"), ..self.rows };
        let columns = Span { count: times(tag, "number-columns-spanned"), ..self.columns };
        if rows.count > 1 || columns.count > 1 {
            self.sheet.marks.merged.push(Area { rows: rows.range(), columns: columns.range() });
        }
    }

    fn end_cell(&mut self) {
        if std::mem::take(&mut self.lacks_value) {
            self.sheet.marks.unsaved.push(Area { rows: self.rows.range(), columns: self.columns.range() });
        }
    }

    /// Counts some text once for each copy of the present cell.
    fn add_text(&mut self, bytes: u64) {
        let copies = (self.rows.count * self.columns.count).max(1);
        self.bytes = self.bytes.saturating_add(copies.saturating_mul(bytes));
    }
}
