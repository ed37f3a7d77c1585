//! A spreadsheet is read as the person who opens it sees it, or else refused with the cause.

use rust_xlsxwriter::utility::row_col_to_cell;

use crate::desk::Desk;
use crate::workbooks::{archive, ods_of};

/// A sheet for both formats. Rows are split by `;` and cells by `|`. The cell `=` is a formula with no
/// saved result, `=^` one that it shares with another cell, `=""` one that gave empty text,
/// and `=#REF!` one that failed.
#[derive(Default)]
struct Sheet {
    name: &'static str,
    cells: &'static str,
    /// The top row, left column, rows and columns of each merged cell.
    merged: &'static [[usize; 4]],
    hidden_rows: &'static [usize],
    hidden: bool,
}

fn sheet(cells: &'static str) -> Sheet {
    Sheet { name: "Cards", cells, ..Sheet::default() }
}

fn reference(row: usize, column: usize) -> String {
    row_col_to_cell(row as u32, column as u16)
}

impl Sheet {
    fn as_xlsx(&self) -> String {
        let mut xml = String::from("<worksheet><sheetData>");
        for (row, cells) in self.cells.split(';').enumerate() {
            xml += &format!("<row r='{}' hidden='{}'>", row + 1, u8::from(self.hidden_rows.contains(&row)));
            for (column, cell) in cells.split('|').enumerate().filter(|(_, cell)| !cell.is_empty()) {
                let rest = match cell {
                    "=" => "><f>A1</f><v></v>".into(),
                    "=^" => "><f t='shared' si='0'/>".into(),
                    "=\"\"" => " t='str'><f>A1</f><v></v>".into(),
                    "=#REF!" => " t='e'><f>A1</f><v>#REF!</v>".into(),
                    text => format!(" t='inlineStr'><is><t>{text}</t></is>"),
                };
                xml += &format!("<c r='{}'{rest}</c>", reference(row, column));
            }
            xml += "</row>";
        }
        xml += "</sheetData><mergeCells>";
        for &[top, left, rows, columns] in self.merged {
            xml += &format!(
                "<mergeCell ref='{}:{}'/>",
                reference(top, left),
                reference(top + rows - 1, left + columns - 1)
            );
        }
        xml + "</mergeCells></worksheet>"
    }

    fn as_ods(&self) -> String {
        let style = if self.hidden { "hidden" } else { "shown" };
        let mut xml = format!("<table:table table:name='{}' table:style-name='{style}'>", self.name);
        for (row, cells) in self.cells.split(';').enumerate() {
            let visibility = if self.hidden_rows.contains(&row) { "filter" } else { "visible" };
            xml += &format!("<table:table-row table:visibility='{visibility}'>");
            for (column, cell) in cells.split('|').enumerate() {
                xml += "<table:table-cell";
                for [.., rows, columns] in self.merged.iter().filter(|merged| merged[..2] == [row, column]) {
                    xml += &format!(
                        " table:number-rows-spanned='{rows}' table:number-columns-spanned='{columns}'"
                    );
                }
                xml += &match cell {
                    "" => ">".into(),
                    "=" | "=^" => " table:formula='of:=[.A1]'>".into(),
                    "=\"\"" => " table:formula='of:=[.A1]'><text:p/>".into(),
                    "=#REF!" => {
                        " office:value-type='string' calcext:value-type='error'><text:p>#REF!</text:p>".into()
                    }
                    text => format!(" office:value-type='string'><text:p>{text}</text:p>"),
                };
                xml += "</table:table-cell>";
            }
            xml += "</table:table-row>";
        }
        xml + "</table:table>"
    }
}

fn xlsx_of(sheets: &[Sheet]) -> Vec<u8> {
    let relationship = |id: usize, kind: &str, target: &str| {
        format!("<Relationship Id='r{id}' Type='x/relationships/{kind}' Target='{target}'/>")
    };
    let (mut listed, mut related, mut parts) = (String::new(), String::new(), Vec::new());
    for (number, sheet) in sheets.iter().enumerate() {
        let state = if sheet.hidden { "hidden" } else { "visible" };
        listed += &format!("<sheet name='{}' state='{state}' r:id='r{number}'/>", sheet.name);
        related += &relationship(number, "worksheet", &format!("s{number}.xml"));
        parts.push((format!("xl/s{number}.xml"), sheet.as_xlsx()));
    }
    let main = relationship(0, "officeDocument", "xl/workbook.xml");
    parts.push(("_rels/.rels".into(), format!("<Relationships>{main}</Relationships>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{related}</Relationships>")));
    parts.push(("xl/workbook.xml".into(), format!("<workbook><sheets>{listed}</sheets></workbook>")));
    archive(&parts.iter().map(|(name, xml)| (name.as_str(), xml.as_bytes(), 1)).collect::<Vec<_>>())
}

/// Exports the same sheets from XLSX and from ODS, and returns the cards as `id,section,start,target`
/// with all that was said on the way.
#[track_caller]
fn export(code: i32, sheets: &[Sheet], flags: &str) -> (Vec<String>, String) {
    let desk = Desk::new();
    desk.write("a.xlsx", xlsx_of(sheets))
        .write("a.ods", ods_of(&sheets.iter().map(Sheet::as_ods).collect::<String>()));
    let [xlsx, ods] = ["xlsx", "ods"]
        .map(|kind| desk.exits(code, &format!("export a.{kind} --board lights-at-closing {flags}")));
    assert_eq!((&xlsx.out, xlsx.err.replace("a.xlsx", "a.ods")), (&ods.out, ods.err));
    let rows = xlsx.out.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>());
    (rows.map(|cells| [0, 2, 5, 6].map(|column| cells[column]).join(",")).collect(), xlsx.err)
}

#[test]
fn a_merged_cell_counts_for_each_of_its_rows() {
    // C3 still holds what it did before the merge, which nobody can see.
    let cells = "id|start|target|section;A|1|3|Easy;B|4|7|;C|5||";
    let merged = Sheet { merged: &[[1, 2, 2, 1], [1, 3, 3, 1]], ..sheet(cells) };
    assert_eq!(export(0, &[merged], "").0, ["A,Easy,1,3", "B,Easy,4,3", "C,Easy,5,NONE"]);

    let tall_card =
        Sheet { merged: &[[1, 0, 2, 1], [1, 1, 2, 1]], ..sheet("id|start|notes;A|1|first;||second") };
    assert_eq!(export(0, &[tall_card], "").0, ["A,,1,NONE"]);

    let two_tiers = "id|start|More;||target|section;A|1|2|Easy";
    let two_tiers = Sheet { merged: &[[0, 0, 2, 1], [0, 1, 2, 1], [0, 2, 1, 2]], ..sheet(two_tiers) };
    assert_eq!(export(0, &[two_tiers], "").0, ["A,Easy,1,2"]);

    let across = Sheet { merged: &[[1, 1, 1, 2]], ..sheet("id|start|target;A|1|") };
    assert!(export(2, &[across], "").1.contains("cell C2: the cell for `target` is merged"));
}

#[test]
fn a_formula_without_a_result_names_its_cell() {
    let said = export(2, &[sheet("id|start|target;A|1|3;B|4|=")], "").1;
    assert!(said.contains("cell C3") && said.contains("open the file in a spreadsheet program"), "{said}");
    assert!(export(2, &[sheet("id|start|target;A|1|=^")], "").1.contains("cell C2"));
    assert!(export(2, &[sheet("id|start|=;A|1|3")], "").1.contains("cell C1: this is a formula"));
    assert!(export(2, &[sheet("id|start|title;A|1|=#REF!")], "").1.contains("C2: title: a formula failed"));
    assert_eq!(export(0, &[sheet("id|start|target|notes;A|1|=\"\"|=")], "").0, ["A,,1,NONE"]);

    let desk = Desk::new();
    desk.write("a.xlsx", xlsx_of(&[sheet("id|start|best;A|1|=")]));
    assert!(desk.exits(1, "check a.xlsx --board 3x3").out.contains("[unchecked-column]"));

    // This library saves 0 for each formula, which would pass for `false`.
    let mut book = rust_xlsxwriter::Workbook::new();
    let cards = book.add_worksheet().write_row(0, 0, ["id", "start", "lit_only"]).unwrap();
    cards.write_row(1, 0, ["A", "ALL"]).unwrap().write_formula(1, 2, "=1=1").unwrap();
    desk.write("a.xlsx", book.save_to_buffer().unwrap()).fails(
        2,
        "check a.xlsx --board 3x3",
        &["cell C2", "not saved"],
    );
}

#[test]
fn a_hidden_sheet_gives_way_to_a_visible_one() {
    let old = || Sheet { name: "Old", hidden: true, ..sheet("id|start;OLD|2") };
    assert_eq!(export(0, &[old(), sheet("id|start;A|1")], ""), (vec!["A,,1,NONE".into()], String::new()));
    assert_eq!(export(0, &[old(), sheet("Départ;1")], "").0, ["1,,1,NONE"]);
    assert_eq!(export(0, &[old(), sheet("id|start;A|1")], "--sheet old").0, ["OLD,,2,NONE"]);
    assert!(
        export(2, &[old(), sheet("id|strat;A|1")], "").1.contains("`Cards`, cell B1: the column `strat`")
    );
    assert!(export(2, &[old(), sheet("id|lamps;A|1")], "").1.contains("no header row"));
    let (cards, said) = export(0, &[old(), sheet("Read me first")], "");
    assert!(cards == ["OLD,,2,NONE"] && said.contains("this sheet is hidden"));
}

#[test]
fn hidden_rows_are_read_with_a_note() {
    let (cards, said) =
        export(0, &[Sheet { hidden_rows: &[2, 3, 4], ..sheet("id|start;A|1;B|2;;C|3;D|4") }], "");
    assert_eq!(cards.len(), 4);
    assert!(said.contains("read 2 hidden rows too, beginning with row 3"), "{said}");
}

#[test]
fn an_error_saved_in_a_csv_file_names_its_cell_and_that_cause_alone() {
    let desk = Desk::new();
    for (row, cell) in [
        ("A,#REF!,1,,", "B2"),
        ("#NAME?,x,1,,", "A2"),
        ("A,x,#N/A,,", "C2"),
        ("A,x,#NUM!,,", "C2"),
        ("A,#BEZUG!,1,,", "B2"),
        ("A,x,1,Err:502,", "D2"),
    ] {
        let said = desk
            .write("a.csv", format!("id,title,start,par,notes\n{row}\n"))
            .exits(2, "check a.csv --board 3x3")
            .err;
        assert!(said.contains(&format!("cell {cell}")) && said.contains("a formula failed"), "{said}");
        assert_eq!(said.matches("error:").count(), 1, "{said}");
    }
    desk.write("a.csv", "id,title,start,notes\n#1,#Wow!,#X./.../...,#REF!\n").run("check a.csv --board 3x3");
}

#[test]
fn files_that_cannot_be_read_are_named_for_what_they_are() {
    let compound_file = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec();
    let stream_name: Vec<_> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let locked_ods = archive(&[
        ("META-INF/manifest.xml", b"<manifest:encryption-data/>", 1),
        ("content.xml", b"\xff<<", 1),
    ]);
    let desk = Desk::new();
    desk.write("folder.numbers/Index.zip", "").fails(
        2,
        "check folder.numbers --board 3x3",
        &["Apple Numbers"],
    );
    for (name, bytes, cause) in [
        ("a.numbers", archive(&[("Index/Document.iwa", b"", 1)]), "Apple Numbers"),
        ("renamed.xlsx", archive(&[("Index/Document.iwa", b"", 1)]), "Apple Numbers"),
        ("a.xlsx", [compound_file.clone(), stream_name].concat(), "is encrypted"),
        ("a.ods", locked_ods, "is encrypted"),
        ("a.xls", compound_file.clone(), "in the old .xls format"),
        ("renamed.csv", compound_file, "in the old .xls format"),
    ] {
        desk.write(name, bytes).fails(2, &format!("check {name} --board 3x3"), &[name, cause]);
    }
}

#[test]
fn a_guessed_encoding_is_named_in_a_note() {
    let desk = Desk::new();
    for (encoding, title) in [
        (encoding_rs::WINDOWS_1252, "„Schöne Grüße“"),
        (encoding_rs::WINDOWS_1251, "Привет"),
        (encoding_rs::SHIFT_JIS, "あかりを消して"),
        (encoding_rs::UTF_8, "Groß…"),
    ] {
        let text = format!("id,start,title\nA,1,{title}\n");
        let said = desk.write("a.csv", encoding.encode(&text).0).run("export a.csv --board 3x3");
        assert!(said.out.contains(title), "{}", said.out);
        let is_noted = said.err.contains(&format!("read as {}", encoding.name()));
        assert_eq!(is_noted, encoding != encoding_rs::UTF_8, "{title}");
    }
}

#[test]
fn text_that_cannot_be_decoded_is_refused() {
    let desk = Desk::new();
    desk.write("mixed.csv", b"\xef\xbb\xbfid,start,title\nA,1,Zo\xc3\xab\nB,2,Zo\xeb");
    desk.fails(2, "check mixed.csv --board 3x3", &["mixed.csv:3", "mixes"]);
    desk.write("wide.csv", Vec::from_iter("id,start\nA,1".encode_utf16().flat_map(u16::to_le_bytes)));
    desk.fails(2, "check wide.csv --board 3x3", &["wide.csv", "without a byte-order mark"]);
}
