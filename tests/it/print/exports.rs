//! Card images and deck sheets.

use crate::desk::Desk;

fn size(desk: &Desk, name: &str) -> (u32, u32) {
    let reader = png::Decoder::new(std::io::Cursor::new(desk.read(name))).read_info().unwrap();
    assert_eq!(reader.info().color_type, png::ColorType::Rgb);
    reader.info().size()
}

fn with_ids(desk: &Desk, ids: &[&str]) {
    let cards: String =
        (1..).zip(ids).map(|(lamp, id)| format!("[[card]]\nid = '{id}'\nstart = [{lamp}]\n")).collect();
    desk.edition("d.toml", &format!("board = {{ rows = 3, columns = 3 }}\n{cards}"));
}

#[test]
fn images_have_print_on_demand_sizes() {
    let desk = Desk::new();
    with_ids(&desk, &["a", "b"]);
    for (flags, expected) in [
        ("", (825, 1125)),
        ("--bleed makeplayingcards", (822, 1122)),
        ("--bleed none --card tarot", (825, 1425)),
    ] {
        desk.run(&format!("build d.toml --part board --images png {flags}"));
        assert_eq!(
            [size(&desk, "output/d/images/a.png"), size(&desk, "output/d/images/back.png")],
            [expected; 2]
        );
    }
}

#[test]
fn deck_sheets_fit_tabletop_simulator() {
    let desk = Desk::new();
    desk.run("generate --board 3x3 --par 4 --count 70 --seed 1 --out d.toml");
    desk.run("build d.toml --part board --tts");
    assert_eq!(desk.list("output/d/tts"), ["back.png", "deck-1-10x7-69.png", "deck-2-2x2-1.png"]);
    assert_eq!(size(&desk, "output/d/tts/deck-1-10x7-69.png"), (4090, 4011));
}

#[test]
fn ids_stay_in_the_folder_and_only_own_images_are_deleted() {
    let desk = Desk::new();
    with_ids(&desk, &["../../up", "a/b", "a\\b", "CON", "back", "gone"]);
    desk.write("output/d/images/mine.svg", "mine").run("build d.toml --part board --images svg");
    let list = "output/d/.written-by-lampwright";
    desk.write("precious.svg", desk.read("output/d/images/back.svg"));
    desk.write(list, desk.text(list).replace("images/back.svg", "../../precious.svg"));
    with_ids(&desk, &["../../up", "a/b", "a\\b", "CON", "back"]);
    desk.run("build d.toml --part board --images svg --force");
    assert_eq!(
        desk.list("output/d/images"),
        ["_CON.svg", "______up.svg", "a_b.svg", "a_b_2.svg", "back.svg", "back_2.svg", "mine.svg"]
    );
    assert_eq!(desk.list(""), ["d.toml", "output", "precious.svg"]);
    desk.write("...toml", desk.text("d.toml")).fails(2, "build ...toml", &["folder of its own"]);
}

#[test]
fn our_own_stale_cut_files_and_deck_sheets_are_deleted() {
    let desk = Desk::new();
    let build = |cards: usize| {
        desk.run(&format!("generate --board 3x3 --par 4 --count {cards} --seed 1 --out d.toml --force"));
        desk.run("build d.toml --part cards --card tarot --cut-files --tts");
    };
    build(13);
    let edited = format!("<?xml version='1.0'?>\n{}", desk.text("output/d/cut-lines-4.svg"));
    desk.write("output/d/cut-lines-4.svg", edited)
        .write("output/d/cut-lines-2-copy.svg", desk.read("output/d/cut-lines-2.svg"));
    desk.write("output/d/tts/deck-2-2x2-1.png", "mine");
    desk.run("build d.toml --only C01 --tts --cut-files");
    assert!(desk.path("output/d/cut-lines-2.svg").exists());
    assert!(desk.path("output/d/tts/deck-1-5x3-13.png").exists(), "a reprint says nothing about the deck");
    build(3);
    let cut_files: Vec<_> = desk.list("output/d").into_iter().filter(|name| name.ends_with(".svg")).collect();
    assert_eq!(cut_files, ["cut-lines-1.svg", "cut-lines-2-copy.svg", "cut-lines-4.svg"]);
    assert_eq!(desk.list("output/d/tts"), ["back.png", "deck-1-2x2-3.png", "deck-2-2x2-1.png"]);
}

#[test]
fn the_play_page_takes_the_art_that_fits_and_names_the_rest() {
    let desk = Desk::new();
    let drawing = |points: usize| {
        let line: String = (0..points).map(|point| format!("L{point} {}", point % 9)).collect();
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 5{line}'/></svg>")
    };
    desk.edition(
        "d.toml",
        "cover = 'art.svg'\nboard = { rows = 3, columns = 3 }\n[[card]]\nid = 1\nstart = 'ALL'",
    );
    for (points, fits) in [(3, true), (30_000, false)] {
        desk.write("art.svg", drawing(points));
        let said = desk.run("build d.toml --part answer-guide --html").err;
        let page = desk.text("output/d/play.html");
        assert_eq!(page.contains("\"data:image/svg+xml,"), fits);
        assert_eq!(said.contains("play.html leaves out art.svg"), !fits, "{said}");
        assert!(page.len() < 400_000);
    }
}
