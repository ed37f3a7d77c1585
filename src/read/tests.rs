use std::path::Path;

use proptest::prelude::*;

use super::board;
use super::load::Loader;
use super::notation::{keys, lamps};
use super::table::names::{FIRST_KEYS, column_key};
use crate::draft::look::Colour;
use crate::draft::{Boards, Draft};
use crate::files::Memory;
use crate::limits;
use crate::puzzle::{Board, Geometry, LampSet};
use crate::testing::{board, closing, draft, seeded};
use crate::value::Value;
use crate::write::{self, TableFormat};

#[test]
fn patterns_are_read_as_people_write_them() {
    let read = |text: &str, board: &Board| lamps::parse(text, board.geometry()).map(|lamps| lamps.numbers());
    for text in [
        "1-3, 7",
        "1 2 3 7",
        "[1,2,3,7]",
        "1–3; 7",
        "1 to 3 and 7",
        "7, 1..3,",
        "１－３\u{a0}７",
        "1.0, 2, 3, 7",
        "1 2 3\n7",
    ] {
        assert_eq!(read(text, &closing()), Ok(vec![1, 2, 3, 7]), "{text}");
    }
    for text in [
        ".#./..#/...",
        "-x-|--X|---|",
        "010/001/000",
        "_*_\n__*\n___\n",
        ". # ./. . #/. . .",
        ".#./..#/…",
        ".#...#...",
        "010 001 000",
        "b1, C2",
        "2 6",
    ] {
        assert_eq!(read(text, &board("3x3")), Ok(vec![2, 6]), "{text}");
    }
    assert_eq!((read("None", &closing()), read(" all ", &board("1x2"))), (Ok(vec![]), Ok(vec![1, 2])));
    for start in [
        "['.#.', '..#', '...']",
        "['010', '001', '000']",
        "[[0, 1, 0], [0, 0, 1], [0, 0, 0]]",
        "['2', '6']",
        "['B1', 6]",
    ] {
        let card =
            draft(&format!("board = {{ rows = 3, columns = 3 }}\ncard = [{{ id = 1, start = {start} }}]"))
                .cards
                .remove(0);
        assert_eq!(card.face.puzzle.start.on().numbers(), [2, 6], "{start}");
    }
}

#[test]
fn named_lamps_are_read_by_name_before_anything_else() {
    let names = ["False", "True", "May 1", "Zoë-Ann"].map(String::from);
    let geometry = Geometry::numbered(4).named(names.into());
    for (text, expected) in [
        ("True, False, true", None),
        ("true, false, may  1, 4", Some(vec![1, 2, 3, 4])),
        ("May 1", Some(vec![3])),
        ("[\"Zoe\u{308}-ann\", \"True\"]", Some(vec![2, 4])),
        ("True False", Some(vec![1, 2])),
        ("2-3", Some(vec![2, 3])),
        ("all", Some(vec![1, 2, 3, 4])),
    ] {
        assert_eq!(lamps::parse(text, &geometry).ok().map(|lamps| lamps.numbers()), expected, "{text}");
    }
}

#[test]
fn an_unclear_pattern_names_its_cause() {
    for (name, text, cause) in [
        ("5x5", "", "write NONE"),
        ("5x5", "0, 1", "lamps start at 1"),
        ("5x5", "26", "no lamp 26"),
        ("5x5", "1-4, 3", "lamp C1 is listed twice"),
        ("5x5", "4-2", "backwards"),
        ("5x5", "4.6", "as text"),
        ("5x5", "03-Jan", "date"),
        ("5x5", "1/3/2026", "date"),
        ("5x5", "2026-01-03 00:00:00", "date"),
        ("3x3", "012/210/000", "two states"),
        ("3x3", "012 210 000", "two states"),
        ("3x3", "012210000", "two states"),
        ("3x2", "01/12/20", "two states"),
        ("5x5", "0120/2100/0003", "two states"),
        ("5x5", "#NAME?", "formula"),
        ("5x5", "F1", "no lamp `f1`"),
        ("5x5", "A1-C1", "not a list"),
        ("2x2", "#./.", "row 2 of the picture has 1 lamp"),
        ("2x2", "#./../..", "3 rows"),
        ("2x2", "o./..", "neither ON nor OFF"),
        ("lights-at-closing", "#..#...", "not a grid"),
        ("lights-at-closing", "1-99999999999", "no lamp"),
    ] {
        let problem = lamps::parse(text, board(name).geometry()).unwrap_err().to_string();
        assert!(problem.contains(cause), "{text}: {problem}");
    }
}

#[test]
fn keys_are_read_where_they_are_clear() {
    for text in ["D F", "d, f", "DF", "d → f", "D->F", "D then F"] {
        assert_eq!(keys::parse(text, &closing()), Ok(vec![3, 5]), "{text}");
    }
    assert_eq!(keys::parse("a11a1", &board("11x1")), Ok(vec![10, 0]));
    let named = |names: &[&str]| {
        Board::listed(Geometry::numbered(1), names.iter().map(|&name| (name.into(), LampSet::all(1))))
    };
    assert_eq!(keys::parse("AB a-b", &named(&["A", "B", "AB", "a-b"])), Ok(vec![2, 3]));
    for (text, names, cause) in [
        ("ABA", &["A", "B", "AB"][..], "more than one way"),
        ("12", &["1", "2"], "more than one way"),
        ("AQ", &["A"], "no switch"),
    ] {
        assert!(keys::parse(text, &named(names)).unwrap_err().cause.contains(cause), "{text}");
    }
}

#[test]
fn all_errors_come_at_once_with_line_and_fix() {
    let text = "format = 1\ntitel = \"Oops\"\nlayout = \"boklet\"\n[board]\nlamps = 3\n[board.switches]\nA = [1, 4]\na = [2]\n\"B,C\" = [3]\n\
        [print]\npaper = \"a5\"\n[words]\nset = \"Satz {nummer}\"\n[[card]]\nid = \"X\"\nstart = [0]\nlit_only = true\nkey = \"Z\"\n[[card]]\nid = \"x\"\npar = -1\n";
    let error = Draft::from_toml("bad.toml", text).unwrap_err();
    assert!(!error.is_refusal());
    insta::assert_snapshot!(error);
}

#[test]
fn faulty_files_name_their_cause() {
    let many = format!(
        "format = 1\ntitle = 'x'\nboard = {{ rows = 2, columns = 2 }}\n{}",
        "[[card]]\nid = 'a'\nstart = [9]\n".repeat(600)
    );
    for (text, cause) in [
        ("title = “Mine”", "curly quotes"),
        ("format = 1\nblurb = \"One.\n\nTwo.\"", "before and after a text of several lines"),
        ("[board.switches]\nBig lever = [1]", "this name holds a space"),
        ("format = 1\nboard = 'ring:6'", "only a card can name its board in one word"),
        ("title\u{a0}= 'Mine'", "no-break"),
        ("", "the file is empty"),
        ("format = 1\ntrim = 'a5'", "put it under [print]"),
        ("format = 1\n[[card]]\nisbn = 1", "put it at the top of the file"),
        ("format = 1\n[board]\nauthor = 'Us'", "put it at the top of the file"),
        ("format = 1\n[print]\nback = 'duplex'", "did you mean `backs`? If not, put it at the top"),
        ("format = 1\ncover = \"C:\\Users\\me.png\"", "a backslash starts an escape"),
        ("format = 2\nnovelty = 1", "upgrade"),
        ("card = { id = 1, start = 1 }", "no board"),
        ("title = 1\ntitle = 2", "twice"),
        ("board = { rows = 33, columns = 32 }", "limit is 1,024"),
        ("board = { lamps = 2, rows = 1, columns = 2 }", "does not go with"),
        ("cards = 'other.csv'", "can't name other files"),
        (&format!("title = {}", "[".repeat(100_000)), "not valid TOML"),
        (&"[[card]]\n".repeat(100_001), "limit is 100,000"),
        (&format!("title = [{}]", "[],{},".repeat(1_000_000)), "counts as 5: the limit is 12,000,000"),
        (&many, "1199 errors in all"),
    ] {
        let error = Draft::from_toml("bad.toml", text).unwrap_err().to_string();
        assert!(error.contains(cause) && error.len() < 6_000, "{cause}: {error}");
    }
}

#[test]
fn a_short_file_gets_all_its_syntax_errors_and_a_long_one_the_first() {
    for (comment, errors) in [(1, 2), (1 << 20, 1)] {
        let text = format!("# {}\nformat = one\ntitle = two\n", "-".repeat(comment));
        let error = Draft::from_toml("test.toml", &text).unwrap_err();
        assert_eq!(error.problems().len(), errors);
        assert_eq!(error.problems()[0].place.to_string(), "test.toml:2");
    }
}

fn loader<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Loader {
    Loader { boards: Boards::only(closing()), ..Loader::new(Memory::from_iter(files)) }
}

fn open(name: &str, bytes: &[u8]) -> Result<Draft, String> {
    loader([(name, bytes)]).edition(name.as_ref(), &mut Vec::new()).map_err(|error| error.to_string())
}

#[test]
fn an_edition_and_its_files_load_from_memory_alone() {
    let edition =
        "format = 1\ntitle = 'T'\ncards = 'a.csv'\nwords = '../de.toml'\nboard = { rows = 2, columns = 2 }";
    let files = [("game/e.toml", edition), ("game/a.csv", "id,start\nA,1"), ("de.toml", "start = 'Anfang'")];
    let loader = loader(files.map(|(name, text)| (name, text.as_bytes())));
    let draft = loader.edition("./game/e.toml".as_ref(), &mut Vec::new()).unwrap();
    assert_eq!((draft.cards.len(), draft.game.about.all_words(&[])["start"].as_str()), (1, "Anfang"));
    assert_eq!(loader.files.list("game".as_ref(), &["csv"]), Ok(vec!["game/a.csv".into()]));
    assert!(loader.files.list("gone".as_ref(), &["csv"]).is_err());
    assert!(loader.edition("cards/keychain.toml".as_ref(), &mut Vec::new()).is_err(), "it read the disk");
}

fn as_toml(draft: &Draft) -> String {
    write::cards(&draft.cards, Path::new("."))
}

#[test]
fn spreadsheets_read_the_same_however_they_were_saved() {
    let clean =
        "id,title,start,target,par,key,practice\nA,Zoë,\"4,6\",1-4,2,D F,true\nB,,\"2,5,6\",NONE,,,\n";
    let expected = as_toml(&open("a.csv", clean.as_bytes()).unwrap());
    assert!(expected.contains("title = \"Zoë\"\npractice = true\nstart = [4, 6]\ntarget = [1, 2, 3, 4]\npar = 2\nkey = [\"D\", \"F\"]"));
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let untidy = "sep=;\nMy cards;;\n\n Par ;Notes; ID ;TARGET ON;Start On;Key;Practice;Title\n3.0;;;;;;;\n"
        .replace(
            "3.0;;;;;;;",
            "2 presses;see me;A;1,2,3,4;4,6;d → f;x;Zoe\u{308}\n;;;;\n;only a note\n;;B;none;2,5,6;;no;",
        );
    for bytes in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("```csv\n{}```\n", clean.replace(",2,", ",2.00E+00,")).into_bytes(),
        clean.replace(",2,", ",2.0,").into_bytes(),
        utf16(&format!("\u{feff}{clean}")),
        encoding_rs::WINDOWS_1252.encode(clean).0.into_owned(),
        untidy.replace(';', "\t").into_bytes(),
        untidy.clone().into_bytes(),
    ] {
        assert_eq!(as_toml(&open("a.csv", &bytes).unwrap()), expected);
    }
    let mut notes = Vec::new();
    loader([("a.csv", untidy.as_bytes())]).edition("a.csv".as_ref(), &mut notes).unwrap();
    assert!(notes[0].cause.ends_with("ignored columns: `Notes`"));
}

#[test]
fn spreadsheet_errors_name_the_cell() {
    for (text, cause) in [
        ("id,start\n\nA,\n", "cell B3: start: the pattern is empty"),
        ("id,start\nA,4,6\n", "cell C2: this row has more cells"),
        ("id,start,title\nA,1,\"open\nB,2,x\n", "cell C2: a quote opens"),
        ("id,start,title\nA,1,\"open", "cell C2: a quote opens"),
        ("id,start,notes\nA,1,\"open\nB,2,\"closed\"\n", "cell C2: a quote opens"),
        ("id,start,notes\nA,1,\"open\nB,2,\"open too\n", "cell C2: a quote opens"),
        ("id,start,notes\nA,1,\"two \"\"good\"\"\nlines\"\nB,,\n", "cell B3: start: the pattern is empty"),
        ("id,start,title\nA,1, \"Zoë\"\n", "cell C2: a space stands before the quote"),
        ("id,start,targt\nA,1,2\n", "cell C1: the column `targt` may be a slip for `target`"),
        ("id,start,Start\nA,1,2\n", "two columns"),
        ("name,lamps\nA,1\n", "no header row"),
        ("id,strat\nA,1\n", "cell B1: the column `strat` may be a slip for `start`"),
        ("id,start\n", "no cards"),
        ("", "the table is empty"),
        (",,\n\n", "the table is empty"),
        ("id,start,par\nA,1,3\n,,3\n", "cell A3: this row has neither"),
    ] {
        let error = open("a.csv", text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn exports_read_back_the_same_and_run_no_formula() {
    let mut edition = Draft::load("lights-at-closing").unwrap();
    let titles = ["=1+1", "+cmd", "-2", "@SUM(A1)", "'=quoted", "a \"b\", c; d", "=\"x\"", "'tis", "#N/A"];
    edition.cards.iter_mut().zip(titles).for_each(|(card, title)| card.face.title = Some(title.into()));
    let csv = TableFormat::Csv.write(&edition, Path::new("."));
    let mut cells = csv::Reader::from_reader(&csv[..]).into_records().flatten().map(|row| row[1].to_owned());
    assert!(cells.all(|title| !title.starts_with(['=', '+', '-', '@'])));
    assert_eq!(as_toml(&open("a.csv", &csv).unwrap()), as_toml(&edition));
    let toml = write::edition(&edition, &["a\nb = 1".into()], Path::new(""));
    let typed = open("a.toml", format!("\u{feff}{}", toml.replace('\n', "\r\n")).as_bytes()).unwrap();
    assert_eq!(
        (as_toml(&typed), &typed.game.about, &typed.game.boards),
        (as_toml(&edition), &edition.game.about, &edition.game.boards)
    );
}

#[test]
fn a_light_accent_is_darkened_for_print() {
    assert_eq!(Colour::read(&Value::Text("#ff0".into())).unwrap().printable().to_string(), "#707000");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_pattern_reads_back_in_both_forms(rows in 1..6_usize, columns in 1..30_usize, on in prop::collection::vec(any::<usize>(), 0..20)) {
        let grid = crate::puzzle::Grid { rows, columns, wrap: false };
        let (board, lamps) = (Board::listed(Geometry::of_grid(grid), []), LampSet::of(grid.cells(), on.iter().map(|lamp| lamp % grid.cells())));
        let picture = crate::testing::picture(&board, &lamps);
        for text in [board.list(&lamps), picture.replace('#', "1").replace('.', "0"), picture.replace('#', "x").replace('.', "-"), picture] {
            prop_assert_eq!(lamps::parse(&text, board.geometry()), Ok(lamps.clone()), "{}", text);
        }
    }

    #[test]
    fn stray_text_is_read_or_refused_with_a_fix(text in "([0-9a-gx#.,;:/|\"\n é…→-]|wrap|king|id|start|par){0,14}") {
        let (grid, listed) = (board("3x3"), closing());
        let lamps = lamps::parse(&text, grid.geometry()).map(|lamps| lamps.last() < Some(9));
        let key = keys::parse(&text, &listed).map(|key| keys::parse(&listed.names(&key).join(" "), &listed) == Ok(key));
        let shorthand = board::shorthand(&format!("3{text}")).map(|board| board.lamps() <= limits::LAMPS);
        for result in [lamps, key, shorthand] {
            prop_assert!(result.unwrap_or_else(|problem| !problem.fix.is_empty()));
        }
        let cards = open("a.csv", format!("id,start,{text}").as_bytes());
        prop_assert!(cards.map_or_else(|error| error.contains("fix:"), |draft| !draft.cards.is_empty()));
    }

    #[test]
    fn headers_survive_case_and_spacing(key in prop::sample::select(FIRST_KEYS.to_vec()), upper: bool, pad in "[ \u{a0}*]{0,2}") {
        let spelled = if upper { key.to_uppercase().replace('_', " ") } else { key.replace('_', "-") };
        prop_assert_eq!(column_key(&format!("{pad}{spelled}{pad}")), Some(key));
    }
}
