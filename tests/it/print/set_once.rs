//! What repeats is set once, and is still there in each place, with its tags.

use lopdf::Object;

use super::pdf::Pdf;
use crate::desk::Desk;

/// A picture of 400 strokes, none like another.
fn busy_picture() -> String {
    let strokes =
        (0..400).map(|n| format!("<path d='M{} 0L{} 40' stroke='red'/>", n * 37 % 101, n * 53 % 397));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='40'>{}</svg>",
        String::from_iter(strokes)
    )
}

/// The number of times that the file spells out a stroke.
fn strokes_written(pdf: &Pdf) -> usize {
    let streams =
        pdf.document.objects.values().filter_map(|object| object.as_stream().ok()?.get_plain_content().ok());
    let operators = streams.filter_map(|bytes| lopdf::content::Content::decode(&bytes).ok());
    operators.flat_map(|content| content.operations).filter(|operation| operation.operator == "S").count()
}

#[test]
fn a_drawing_on_eighteen_cards_is_in_the_file_once() {
    let desk = Desk::new();
    desk.write("art.svg", busy_picture());
    desk.run("generate --board 4x4:wrap --par 5-7 --count 18 --seed 1 --out deck.toml");
    desk.write("deck.toml", desk.text("deck.toml").replace("[[card]]", "[[card]]\nimage = 'art.svg'"));
    desk.run("build deck.toml --part cards");
    let pdf = desk.pdf("output/deck/cards.pdf");
    for page in &pdf.pages {
        assert!((9 * 400..10 * 400).contains(&page.shapes.len()), "{}", page.shapes.len());
        assert_eq!(page.runs.iter().filter(|run| run.text == "START").count(), 9);
    }
    assert!((400..800).contains(&strokes_written(&pdf)), "{}", strokes_written(&pdf));
    let has_pattern =
        |object: &Object| object.as_stream().is_ok_and(|stream| stream.dict.has(b"PatternType"));
    assert!(!pdf.document.objects.values().any(has_pattern), "viewers blur a pattern");
}

#[test]
fn a_stamp_is_inspected_like_the_rest_of_its_card() {
    let desk = Desk::new();
    let card = r#"#import "/base/type.typ": owned, stamp
#let front(width, height) = card => owned(card.id, box(card.id + stamp(width, height / 2, "雪")))"#;
    desk.write("mine/kit/card.typ", card);
    desk.fails(2, "build lights-at-closing --part cards --templates mine", &["U+96EA", "LC00", "LC08"]);
}

#[test]
fn each_worksheet_has_the_rules_of_its_own_puzzles_with_their_tags() {
    let desk = Desk::new();
    let starts = ["A1 B1 A2", "A1 B1 C1 B2", "B1 C1 C2", "A1 A2 B2 A3"];
    for (set, start) in starts.iter().enumerate() {
        let (board, rule) = ("board = { rows = 3, columns = 3 }", ["", "lit_only = true"][set % 2]);
        let head = format!("format = 1\ntitle = 'T'\nlayout = 'worksheet'\nset = '{set}'\n{board}");
        desk.write(
            &format!("class/{set}.toml"),
            format!("{head}\n[[card]]\nid = 'A{set}'\nstart = '{start}'\n{rule}"),
        );
    }
    desk.run("build class --collate --omit example");
    let pdf = desk.pdf("output/class/worksheets.pdf");
    let has = |words: &str| Vec::from_iter(pdf.pages.iter().map(|page| page.text().contains(words)));
    assert_eq!(has("Each lamp is its own switch"), [true; 4]);
    assert_eq!(has("Odd or even"), [true, false, true, false]);
    // Each sheet has a picture of one press among its rules.
    let mut descriptions = pdf.strings("Alt");
    descriptions.retain(|alt| alt.contains(" flips "));
    assert_eq!(descriptions.len(), 4, "{:?}", pdf.strings("Alt"));
}
