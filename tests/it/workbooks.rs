//! XLSX and ODS files.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::desk::Desk;

const CHECK: &str = "check --board lights-at-closing";

fn xlsx(tabs: &[&str], fill: impl Fn(&mut Worksheet)) -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Read me first").unwrap();
    for tab in tabs {
        let sheet = book.add_worksheet().set_name(*tab).unwrap();
        sheet
            .write_row(1, 1, ["ID", "Start On", "Par", "Practice"])
            .unwrap()
            .write_row(2, 1, ["A", "6, 7"])
            .unwrap();
        fill(sheet);
    }
    book.save_to_buffer().unwrap()
}

pub fn archive(parts: &[(&str, &[u8], usize)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, times) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        (0..*times).for_each(|_| zip.write_all(bytes).unwrap());
    }
    zip.finish().unwrap().into_inner()
}

fn ods(last_row: &str) -> Vec<u8> {
    let cell = |text| {
        format!("<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>")
    };
    let row =
        |cells: [&'static str; 2]| format!("<table:table-row>{}</table:table-row>", cells.map(cell).concat());
    let rows = [row(["id", "start"]), row(["A", "6, 7"]), last_row.into()].concat();
    ods_of(&format!("<table:table table:name=\"Cards\">{rows}</table:table>"))
}

/// An ODS file of these `table:table` elements. The style `hidden` hides one.
pub fn ods_of(tables: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:automatic-styles><style:style style:name=\"hidden\">\
         <style:table-properties table:display=\"false\"/></style:style></office:automatic-styles>\
         <office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    );
    let kind = b"application/vnd.oasis.opendocument.spreadsheet";
    archive(&[
        ("mimetype", kind, 1),
        ("META-INF/manifest.xml", b"<manifest:manifest/>", 1),
        ("content.xml", content.as_bytes(), 1),
    ])
}

#[test]
fn workbooks_read_like_any_edition() {
    let desk = Desk::new();
    // A note in the last cell of all must not make the reader fill the space between.
    let typed = |sheet: &mut Worksheet| {
        _ = sheet
            .write(2, 3, 1.0)
            .unwrap()
            .write(2, 4, true)
            .unwrap()
            .write(1_048_575, 16_383, "note")
            .unwrap()
    };
    let padding = "<table:table-row table:number-rows-repeated=\"1048000\"><table:table-cell table:number-columns-repeated=\"1024\"/></table:table-row>";
    desk.write("a.xlsx", xlsx(&["Cards"], typed))
        .write("b.ods", ods(padding))
        .write("two.xlsx", xlsx(&["Old", "New"], |_| {}));
    desk.write("named.toml", "format = 1\ntitle = 'T'\ncards = 'two.xlsx'\nsheet = 'new'\nboard = { lamps = 7, switches = { A = [6, 7] } }");
    for edition in ["a.xlsx", "b.ods", "two.xlsx --sheet New", "named.toml"] {
        let cards = &desk.json(0, &format!("{CHECK} {edition}"))["editions"][0]["cards"];
        assert_eq!(
            (&cards[0]["start"], &cards[0]["key"], cards.as_array().unwrap().len()),
            (&json!([6, 7]), &json!(["A"]), 1)
        );
    }
    desk.fails(2, &format!("{CHECK} two.xlsx"), &["`Old`, `New`", "--sheet"]);
    desk.fails(2, "check a.xlsx", &["--board"]);
}

#[test]
fn lamps_that_became_numbers_or_dates_name_their_cell() {
    let (desk, date) = (Desk::new(), ExcelDateTime::from_ymd(2026, 1, 3).unwrap());
    desk.write("number.xlsx", xlsx(&["Cards"], |sheet| _ = sheet.write(2, 2, 4.6).unwrap()));
    desk.write(
        "date.xlsx",
        xlsx(&["Cards"], |sheet| {
            _ = sheet.write_with_format(2, 2, &date, &Format::new().set_num_format("d-mmm")).unwrap()
        }),
    );
    for name in ["number", "date"] {
        desk.fails(
            2,
            &format!("{CHECK} {name}.xlsx"),
            &["sheet `Cards`, cell C3", name, "format the cell as text"],
        );
    }
}

#[test]
fn a_small_workbook_that_unpacks_to_a_huge_one_is_refused() {
    let desk = Desk::new();
    let repeated = "<table:table-row table:number-rows-repeated=\"1000000\"><table:table-cell table:number-columns-repeated=\"1000\" \
        office:value-type=\"float\" office:value=\"1\"/></table:table-row>";
    desk.write("a.xlsx", archive(&[("xl/sharedStrings.xml", &[b' '; 1 << 20], 257)]))
        .write("b.ods", ods(repeated));
    for name in ["a.xlsx", "b.ods"] {
        assert!(desk.read(name).len() < 2 << 20);
        desk.fails(2, &format!("{CHECK} {name}"), &[name, "limit"]);
    }
    desk.write("cut.xlsx", &xlsx(&["Cards"], |_| {})[..900]).fails(
        2,
        &format!("{CHECK} cut.xlsx"),
        &["damaged"],
    );
}
