//! Each printed rule is true of its board, and each link can be seen.

use crate::desk::Desk;
use crate::print::pdf::Pdf;

fn printed(layout: &str, part: &str, rest: &str) -> Pdf {
    let desk = Desk::new();
    desk.edition("e.toml", &format!("layout = '{layout}'\n{rest}"))
        .run(&format!("build e.toml --part {part}"));
    desk.pdf(&format!("output/e/{part}.pdf"))
}

/// A card that one press solves, on the board that these keys describe.
fn card_on(board: &str, start: &str) -> String {
    format!("[[card]]\nid = 'A'\nstart = '{start}'\n{board}\n")
}

#[test]
fn the_rule_on_holes_follows_the_pattern() {
    for (pattern, start, passes) in
        [("plus", "A1 A2", false), ("row-column", "A1 C1 A2 A3", true), ("knight", "A1 C2 B3", true)]
    {
        for (layout, part) in [("worksheet", "worksheets"), ("book", "book")] {
            let pdf =
                printed(layout, part, &card_on(&format!("board = '3x3:{pattern}'\nholes = 'B1'"), start));
            let text = pdf.text() + &pdf.strings("Alt").concat();
            let said = ["no press reaches across it", "it stops no press"].map(|rule| text.contains(rule));
            assert_eq!(said, [!passes, passes], "{pattern} in a {layout}");
        }
    }
}

#[test]
fn a_board_that_wraps_says_only_what_holds_for_its_size() {
    let sheet =
        |board: &str| printed("cards", "board", &card_on(&format!("board = '{board}'"), "ALL")).text();
    let says = |board| ["reached twice", "dashed lamps"].map(|rule| sheet(board).contains(rule));
    assert_eq!(says("4x4:wrap"), [false, true]);
    assert_eq!(says("4x4:knight:wrap"), [true, true]);
    assert_eq!(says("16x16:wrap"), [false, false]);
}

#[test]
fn a_book_promises_no_guessing_only_where_that_holds() {
    let graded = "{ id = 'A', board = '4x4', jammed = 'A1 B1 C1 D1', start = 'D3 C4 D4' }";
    let text = |cards: &str| printed("book", "book", &format!("card = [{cards}]")).text();
    let pure = text(graded);
    assert!(pure.contains("You never need to guess") && !pure.contains("Try it out"));
    let mixed = text(&format!("{graded}, {{ id = 'B', board = '5x5', start = 'ALL' }}"));
    assert!(!mixed.contains("You never need to guess") && mixed.contains("Unless a puzzle is marked"));
    // The rules and the lesson each name the mark, and the second puzzle has it.
    assert_eq!(mixed.matches("Try it out").count(), 3);
}

#[test]
fn methods_for_turning_the_keychain_dark_are_not_offered_for_other_targets() {
    for (target, is_offered) in [("NONE", true), ("A1 B2", false)] {
        let card = card_on(&format!("board = '4x4:wrap'\ntarget = '{target}'"), "ALL");
        assert_eq!(printed("booklet", "booklet", &card).text().contains("Light chasing"), is_offered);
        assert_eq!(printed("booklet", "answer-guide", &card).text().contains("odd-cross"), is_offered);
    }
}

#[test]
fn a_link_bends_round_a_lamp_that_lies_in_line_with_it() {
    let places = "lamps = [{ x = 0, y = 0 }, { x = 1, y = 0 }, { x = 2, y = 0 }]";
    let edition = |links: &str| {
        format!("board = {{ {places}, links = [{links}] }}\ncard = [{{ id = 'A', start = 'ALL' }}]")
    };
    for (layout, part) in [("cards", "board"), ("worksheet", "worksheets")] {
        let slanted = |links| {
            let pdf = printed(layout, part, &edition(links));
            let is_slanted =
                |[from, to]: &&[[f64; 2]; 2]| (0..2).all(|axis| (from[axis] - to[axis]).abs() > 0.01);
            pdf.pages[0].lines.iter().filter(is_slanted).count()
        };
        assert!(slanted("[1, 2], [2, 3], [1, 3]") >= slanted("[1, 2], [2, 3]") + 10, "{layout}");
    }
}

#[test]
fn no_text_of_a_card_image_crosses_the_safe_line() {
    const SAFE: f64 = 3.175;
    let desk = Desk::new();
    desk.run("generate --board 4x4 --logic 1 --count 1 --seed 1 --title Jiggly --out e.toml");
    for (size, [width, height]) in
        [("mini", [44.45, 63.5]), ("bridge", [57.15, 88.9]), ("poker", [63.5, 88.9])]
    {
        desk.run(&format!("build e.toml --part cards --card {size} --images png --bleed none"));
        let card = image::load_from_memory(&desk.read("output/e/images/C01.png")).unwrap().into_luma8();
        let in_mm = |pixel: u32| (f64::from(pixel) + 0.5) * 25.4 / 300.0;
        for (x, y, pixel) in card.enumerate_pixels() {
            let is_safe =
                (SAFE..width - SAFE).contains(&in_mm(x)) && (SAFE..height - SAFE).contains(&in_mm(y));
            assert!(is_safe || pixel[0] > 200, "{size}: ink at {x}, {y}");
        }
    }
}

#[test]
fn a_booklet_with_another_aim_names_that_of_its_example_and_its_scrambles() {
    for (target, said) in [("NONE", false), ("ALL", true)] {
        let card = card_on(&format!("board = '3x3'\ntarget = '{target}'"), "A1 C3");
        let pages = printed("booklet", "booklet", &card).pages;
        for text in ["only an example", "A puzzle that you roll", "Set a puzzle for a friend"] {
            let page = pages.iter().find(|page| page.text().contains(text)).unwrap();
            assert_eq!(page.text().contains("TARGET: all lamps OFF."), said, "{text}");
        }
    }
}

#[test]
fn a_book_of_lit_only_puzzles_teaches_no_free_play() {
    for lit_only in [false, true] {
        let card = card_on(&format!("board = '3x3'\nlit_only = {lit_only}"), "A1 B1 A2");
        let text = printed("book", "book", &card).text();
        assert_eq!(text.contains("order of the presses does not"), !lit_only);
    }
}
