//! A game with its own art, fonts, rules and pages, from the edition file alone.

use crate::desk::{Desk, repository};

const KIT: &str = "output/look/play-kit.pdf";
const RED_ART: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='30' height='20'><path d='M0 0h30v20H0z' fill='#f00'/></svg>";

fn with_every_key() -> Desk {
    let desk = Desk::new();
    desk.write("look.toml", std::fs::read(repository("tests/fixtures/boards/look.toml")).unwrap())
        .write("art.svg", RED_ART)
        .write("body.ttf", std::fs::read(repository("assets/fonts/Jersey10-Regular.ttf")).unwrap());
    desk
}

fn blank_png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_image_data(&vec![128; (width * height) as usize]).unwrap();
    writer.finish().unwrap();
    bytes
}

fn first_pixel(desk: &Desk, name: &str) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(desk.read(name))).read_info().unwrap();
    reader.next_row().unwrap().unwrap().data()[..3].to_vec()
}

#[test]
fn the_authors_rules_pages_and_fonts_are_printed_and_optional_pages_left_out() {
    let desk = with_every_key();
    assert!(!desk.run("build look.toml").err.contains("note"));
    let kit = desk.pdf(KIT);
    let text = kit.text();
    assert!(
        ["Take turns", "The story", "Once there was a lamp."].iter().all(|own| text.contains(own)),
        "{text}"
    );
    assert!(!text.contains("operator") && !text.contains("Move log") && !text.contains('*'));
    assert!(text.contains(&format!("{} sheets", kit.pages.len())));
    assert!(kit.fonts().contains("Vollkorn") && kit.fonts().contains("Jersey"));
    let cards = kit.pages.last().unwrap();
    assert!(cards.find("lines").at[1] > cards.find("Two").at[1] + 1.0, "the line break survives");
    assert!(!desk.pdf("output/look/answer-guide.pdf").text().contains("Hint"));

    desk.run("build look.toml --language de --omit none");
    let text = desk.pdf(KIT).text();
    assert!(text.contains("Schau") && text.contains("Morgen") && !text.contains("Dawn"));
    assert_eq!(desk.pdf(KIT).pages.len(), kit.pages.len() + 1);
    desk.fails(2, "build look.toml --omit move-lag", &["did you mean `move-log`"]);
}

#[test]
fn a_booklet_can_do_without_every_optional_page() {
    let desk = Desk::new();
    desk.run("build keychain --omit rules,example,tips,board,random,make-your-own,method,hints");
    assert!(!desk.path("output/keychain/board.pdf").exists());
    let (booklet, guide) =
        (desk.pdf("output/keychain/booklet.pdf"), desk.pdf("output/keychain/answer-guide.pdf"));
    assert_eq!((booklet.pages.len(), guide.pages.len()), (20, 5));
    assert!(!booklet.text().contains("R01") && !guide.text().contains("R01"));
}

#[test]
fn art_runs_into_the_bleed_and_each_section_has_its_back() {
    let desk = with_every_key();
    desk.write("look.toml", desk.text("look.toml").replacen("back = \"art.svg\"", "", 1));
    assert!(!desk.run("build look.toml --part cards --images png --mono=false").err.contains("note"));
    let corners =
        ["L1", "back-Dawn", "back"].map(|name| first_pixel(&desk, &format!("output/look/images/{name}.png")));
    assert_eq!(corners, [[255, 0, 0], [255, 0, 0], [255, 255, 255]]);
}

#[test]
fn a_coarse_image_and_a_white_bleed_are_noted() {
    let desk = with_every_key();
    let game = desk.text("look.toml").replace("cover = \"art.svg\"", "cover = 'photo.png'");
    desk.write("look.toml", game).write("photo.png", blank_png(717, 400));
    desk.fails(0, "build look.toml", &["photo.png prints at 100 dpi"]);
    desk.write("photo.png", blank_png(1500, 800));
    assert!(!desk.run("build look.toml").err.contains("dpi"));

    let card = |reach: &str| {
        format!(
            "#let bleed = json(\"/style.json\").bleed * {reach}\n#let front(width, height) = card => \
             place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: blue))"
        )
    };
    let build = "build look.toml --part board --images svg --templates own --out images";
    desk.write("own/kit/card.typ", card("0mm")).fails(0, build, &["leaves the bleed white"]);
    assert!(!desk.write("own/kit/card.typ", card("1mm")).run(build).err.contains("bleed"));
}

#[test]
fn faults_in_art_and_sections_are_named() {
    let desk = with_every_key();
    let game = desk.text("look.toml");
    desk.write("art.svg", "<svg").fails(2, "build look.toml", &["art.svg", "can't be read"]);
    std::fs::remove_file(desk.path("art.svg")).unwrap();
    desk.fails(2, "build look.toml", &["art.svg", "can't read the file"]);
    for (old, new, causes) in [
        ("[sections.Dawn]", "[sections.Down]", ["look.toml:26", "did you mean `Dawn`"]),
        ("\"Vollkorn\"", "'Comic'", ["look.toml:7", "name its file"]),
        ("[translations.de]", "[translations.german]", ["look.toml:37", "ISO 639"]),
    ] {
        desk.write("look.toml", game.replace(old, new)).fails(2, "check look.toml", &causes);
    }
    assert!(!desk.path("output").exists());
}

#[test]
fn the_authors_text_never_runs_as_typst() {
    let desk = Desk::new();
    let hostile = "#panic() $x$ <c> @d // e";
    desk.edition(
        "game.toml",
        &format!("board = {{ rows = 3, columns = 3 }}\npage = {{ title = '#panic()', text = '{hostile}' }}\ncard = {{ id = 'A', start = 'ALL' }}"),
    );
    desk.run("build game.toml");
    assert!(desk.pdf("output/game/play-kit.pdf").text().contains(hostile));
}

#[test]
fn a_record_and_a_spreadsheet_keep_the_look() {
    let desk = with_every_key();
    desk.run("freeze look.toml --out records/look.toml");
    desk.run("build look.toml --language de --out first");
    desk.run("build records/look.toml --language de --out again");
    assert!(desk.read("first/look/play-kit.pdf") == desk.read("again/look/play-kit.pdf"));

    desk.run("export look.toml --out sheets/cards.csv");
    desk.run("freeze sheets/cards.csv --board 3x3 --out back.toml");
    assert!(desk.text("back.toml").contains("text = \"Two\\nlines\"\nimage = \"art.svg\""));
    desk.write("notes.csv", "id,start,image\nA,ALL,art.svg\nB,1 2 4,ask the illustrator");
    desk.fails(2, "check notes.csv --board 3x3", &["cell C3", "the name of an image file"]);
}

#[test]
fn the_examples_come_from_inside_the_program() {
    let desk = Desk::new();
    assert!(!desk.run("build --examples").err.contains("note"));
    assert_eq!(
        desk.list("output"),
        [
            "after-hours",
            "blown-fuses",
            "class-set",
            "lamp-family",
            "last-one-out",
            "maths-circle",
            "skerry-lights"
        ]
    );
    let kit = desk.pdf("output/skerry-lights/play-kit.pdf").text();
    assert!(
        ["Bell Rock", "The Ninth Wave", "SK24 · PAR 6", "The keeper’s handbook"]
            .iter()
            .all(|text| kit.contains(text))
    );

    let checked =
        desk.json(0, &format!("check --strict \"{}\"", repository("cards/skerry-lights.toml").display()));
    let grades: Vec<_> = checked["editions"][0]["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card["logic"].as_u64().unwrap())
        .collect();
    assert_eq!(grades[1..], [[1; 8], [2; 8], [3; 8]].concat());
}
