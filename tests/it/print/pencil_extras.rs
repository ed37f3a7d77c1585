//! What comes after the first printing of a worksheet or a book: pictures, reprints and errata.

use crate::desk::Desk;

const LAYOUTS: [&str; 2] = ["worksheet", "book"];
const A: &str = "{ id = 'A', start = '.#./###/.#.' }";
const B: &str = "{ id = 'B', start = '#.#/.../#.#' }";
const C: &str = "{ id = 'C', start = 'ALL' }";

fn write(desk: &Desk, layout: &str, more: &str, cards: &[&str]) {
    let board = "board = { rows = 3, columns = 3 }";
    desk.edition("e.toml", &format!("layout = '{layout}'\n{more}\n{board}\ncard = [{}]", cards.join(", ")));
}

#[test]
fn each_puzzle_has_a_bare_picture_and_one_with_its_answer() {
    let desk = Desk::new();
    write(&desk, "worksheet", "", &[A, B]);
    desk.run("build e.toml --images svg");
    let names = ["A-answer.svg", "A.svg", "B-answer.svg", "B.svg"];
    assert_eq!(desk.list("output/e/images"), [&names[..], &["pages"]].concat());
    let rings = |name: &str| {
        desk.text(&format!("output/e/images/{name}.svg")).matches("stroke-linecap=\"round\"").count()
    };
    assert_eq!(["A", "A-answer", "B", "B-answer"].map(rings), [0, 1, 0, 4]);

    write(&desk, "book", "", &[B]);
    desk.run("build e.toml --images png");
    assert!(desk.read("output/e/images/B-answer.png").starts_with(b"\x89PNG"));
    assert!(!desk.list("output/e/images").iter().any(|name| name.starts_with('A')));
}

#[test]
fn a_picture_is_wide_enough_for_the_caption_of_a_narrow_target() {
    let desk = Desk::new();
    let card = "[[card]]\nid = 'A'\nstart = 'NONE'\ntarget = 'ALL'";
    desk.edition("e.toml", &format!("layout = 'book'\n[board]\nrows = 1\ncolumns = 1\n{card}"));
    desk.run("build e.toml --images svg --language fr");
    assert_eq!(desk.list("output/e/images"), ["A-answer.svg", "A.svg"]);
}

#[test]
fn a_reprint_keeps_the_numbers_of_its_puzzles() {
    for layout in LAYOUTS {
        let desk = Desk::new();
        write(&desk, layout, "", &[A, B, C]);
        desk.run("build e.toml --only C");
        assert_eq!(desk.files("output/e"), ["reprint.pdf"]);
        let puzzles = desk.pdf("output/e/reprint.pdf").pages[0].puzzles();
        assert_eq!(Vec::from_iter(puzzles.iter().map(|puzzle| (puzzle.number, puzzle.par))), [(3, 5)]);
        assert_eq!(puzzles[0].foot.starts_with("C · "), layout == "worksheet");
    }
}

#[test]
fn errata_speak_of_the_published_numbers_and_keep_the_answers_apart() {
    for layout in LAYOUTS {
        let desk = Desk::new();
        write(&desk, layout, "", &[A, B, C]);
        desk.run("freeze e.toml --out old.toml");
        write(&desk, layout, "retired = ['A']", &[B, "{ id = 'C', start = '##./##./...' }"]);
        desk.run("errata e.toml --against old.toml");
        let (slip, guide) = (desk.pdf("output/e/errata.pdf"), desk.pdf("output/e/errata-guide.pdf"));
        assert!(slip.text().contains("cross out: 3.") && slip.text().contains("Skip 1."), "{}", slip.text());
        let puzzle = &slip.pages[0].puzzles()[0];
        assert_eq!((puzzle.number, puzzle.rows.join("/")), (3, "##./##./...".into()));
        assert!(guide.text().contains(puzzle.code()) && !guide.pages[0].text().contains(puzzle.code()));
    }
}

#[test]
fn a_frozen_book_prints_as_it_did() {
    let desk = Desk::new();
    desk.write("e.toml", include_str!("../../fixtures/boards/book.toml"));
    desk.run("freeze e.toml --out old.toml");
    desk.run("build e.toml old.toml");
    for name in ["book.pdf", "cover.pdf", "answer-guide.pdf"] {
        assert!(desk.read(&format!("output/e/{name}")) == desk.read(&format!("output/old/{name}")), "{name}");
    }
    assert!(desk.pdf("output/e/cover.pdf").text().contains("One. Two."));
}
