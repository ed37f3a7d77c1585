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
    desk.write("output/d/images/mine.svg", "mine")
        .write("precious.svg", "mine")
        .run("build d.toml --part board --images svg");
    let manifest = "output/d/images/.written-by-lampwright";
    desk.write(manifest, desk.text(manifest) + "../../../precious.svg\n");
    with_ids(&desk, &["../../up", "a/b", "a\\b", "CON", "back"]);
    desk.run("build d.toml --only CON --images svg");
    assert!(desk.path("output/d/images/gone.svg").exists(), "a reprint says nothing about other cards");
    desk.run("build d.toml --part board --images svg");
    assert_eq!(
        desk.list("output/d/images")[1..],
        ["_CON.svg", "______up.svg", "a_b.svg", "a_b_2.svg", "back.svg", "back_2.svg", "mine.svg"]
    );
    assert_eq!(desk.list(""), ["d.toml", "output", "precious.svg"]);
    desk.write("...toml", desk.text("d.toml")).fails(2, "build ...toml", &["folder of its own"]);
}
