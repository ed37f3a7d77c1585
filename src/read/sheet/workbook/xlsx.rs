//! Excel's format.

use std::io::{BufReader, Cursor};
use std::ops::RangeInclusive;

use calamine::{DataRef, Dimensions, Reader, SheetType, Xlsx};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::archive::{Archive, attribute, damaged, part_name, within_limits};
use super::book::{Area, Book, Cells, Marks, value};
use crate::error::Problem;
use crate::value::Value;

pub(super) fn read(bytes: &[u8], archive: &mut Archive, book: &mut Book) -> Result<(), Problem> {
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut extras = Extras::read(archive)?;
    let mut sheets = xlsx.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    for sheet in sheets {
        // Cell by cell: one stray cell in a far corner would make a dense range enormous.
        let mut reader = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let is_unsaved = cell.formula.is_some() && !extras.is_result(&cell.value);
            let value = if is_unsaved { Some(Value::Unsaved) } else { value(cell.value.into()) };
            if let Some(value) = value {
                book.count(Some(&value))?;
                cells.insert((cell.pos.0 as usize, cell.pos.1 as usize), value);
            }
        }
        drop(reader);
        let merged = xlsx.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        within_limits(merged.len() as u64, 0)?;
        let marks = Marks {
            merged: merged.into_iter().map(area).collect(),
            hidden_rows: extras.hidden_rows(&sheet.name)?,
            ..Marks::default()
        };
        book.add(&sheet, cells, marks)?;
    }
    Ok(())
}

fn area(Dimensions { start, end }: Dimensions) -> Area {
    Area { rows: start.0 as usize..=end.0 as usize, columns: start.1 as usize..=end.1 as usize }
}

/// The two things that calamine does not tell: which rows are hidden, and whether the formulas were ever worked out.
struct Extras<'a, 'b> {
    archive: &'a mut Archive<'b>,
    /// The index of each part in the archive, by the part's name.
    parts: FxHashMap<String, usize>,
    /// The part that holds each sheet, by the sheet's name.
    sheets: FxHashMap<String, String>,
    never_calculated: bool,
}

impl<'a, 'b> Extras<'a, 'b> {
    fn read(archive: &'a mut Archive<'b>) -> Result<Self, Problem> {
        let parts =
            (0..archive.len()).filter_map(|index| Some((part_name(archive, index)?, index))).collect();
        let mut extras = Self { archive, parts, sheets: FxHashMap::default(), never_calculated: false };
        let mut main = "xl/workbook.xml".to_owned();
        extras.each_tag("_rels/.rels", |_, tag| {
            if attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
                main = resolve("", &attribute(tag, "Target").unwrap_or_default());
            }
        })?;
        let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
        let mut targets = FxHashMap::default();
        extras.each_tag(&format!("{folder}_rels/{file}.rels"), |_, tag| {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        })?;
        let (mut sheets, mut never_calculated) = (FxHashMap::default(), false);
        extras.each_tag(&main, |name, tag| match name {
            "sheet" => {
                let part = attribute(tag, "id").and_then(|id| Some(resolve(folder, targets.get(&id)?)));
                sheets.extend(attribute(tag, "name").zip(part));
            }
            "calcPr" => never_calculated = is_set(tag, "fullCalcOnLoad"),
            _ => {}
        })?;
        Ok(Self { sheets, never_calculated, ..extras })
    }

    /// Whether a formula gave this value. The XlsxWriter libraries save 0 for each, which would pass for `false`.
    fn is_result(&self, saved: &DataRef) -> bool {
        let is_stand_in = self.never_calculated && *saved == DataRef::Float(0.0);
        *saved != DataRef::Empty && !is_stand_in
    }

    fn hidden_rows(&mut self, sheet: &str) -> Result<Vec<RangeInclusive<usize>>, Problem> {
        let part = self.sheets.get(sheet).cloned().ok_or_else(|| damaged("a sheet is missing"))?;
        let (mut hidden, mut number) = (Vec::new(), 0_usize);
        self.each_tag(&part, |name, tag| {
            if name == "row" {
                // A row without a number follows the one before it.
                number = attribute(tag, "r")
                    .and_then(|given| given.parse().ok())
                    .unwrap_or(number.saturating_add(1));
                if is_set(tag, "hidden") && number > 0 {
                    hidden.push(number - 1..=number - 1);
                }
            }
        })?;
        within_limits(hidden.len() as u64, 0)?;
        Ok(hidden)
    }

    /// Shows each opening tag of a part to `visit`, with its name.
    fn each_tag(&mut self, part: &str, mut visit: impl FnMut(&str, &BytesStart)) -> Result<(), Problem> {
        let index =
            self.parts.get(&part.to_lowercase()).ok_or_else(|| damaged(format!("{part} is missing")))?;
        let mut reader =
            quick_xml::Reader::from_reader(BufReader::new(self.archive.by_index(*index).map_err(damaged)?));
        // Calamine forgives this too.
        reader.config_mut().check_end_names = false;
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(tag) | Event::Empty(tag) => visit(tag.local_name().as_ref(), &tag),
                Event::Eof => return Ok(()),
                _ => {}
            }
            buffer.clear();
        }
    }
}

fn resolve(folder: &str, target: &str) -> String {
    target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from)
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}
