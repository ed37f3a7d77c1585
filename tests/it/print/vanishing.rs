//! What an author gives is printed or refused, and never just left out.

use crate::desk::{Desk, repository};

const CARD: &str = "[[card]]\nid = 'A'\nboard = '3x3'\nstart = 'ALL'\n";
const PICTURE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 2'><path d='M0 0h3v2H0z' fill='red'/></svg>";

#[test]
fn a_long_title_shrinks_on_the_spine_until_it_is_refused() {
    let desk = Desk::new();
    desk.run("generate --board 5x5 --par 5 --count 120 --layout book --seed 1 --title TITLE --author \"The Lamplighters\" --out b.toml");
    let edition = desk.text("b.toml");
    let build = "build b.toml --part cover --per-page 1";
    let title = "The Very Big Book of Lamp Puzzles for Long Winter Evenings by the Fire, Volume 2";
    desk.write("b.toml", edition.replace("TITLE", title)).run(build);
    let spine = desk.pdf("output/b/cover.pdf").pages[0].find(&format!("{title} · The Lamplighters")).points;
    assert!((7.0..12.0).contains(&spine), "{spine}");
    desk.write("b.toml", edition.replace("TITLE", &title.repeat(4))).fails(
        2,
        build,
        &["does not fit", "shorten"],
    );
}

#[test]
fn every_card_lists_its_jammed_switches() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --board 8x8:king --logic 1 --count 4 --seed 1 --out e.toml");
    desk.run("build e.toml --part cards");
    assert_eq!(desk.pdf("output/e/cards.pdf").text().matches("Jammed:").count(), 4);
}

#[test]
fn emphasis_shows_in_every_body_font() {
    let desk = Desk::new();
    for name in ["Jersey10-Regular.ttf", "Vollkorn-Bold.ttf"] {
        desk.write(name, std::fs::read(repository(&format!("assets/fonts/{name}"))).unwrap());
    }
    let with_font =
        |font: &str| desk.edition("e.toml", &format!("theme = 'pocket'\nbody_font = '{font}'\n{CARD}"));
    for (font, faces) in [
        ("Jersey 10", ["Jersey10-Regular", "Inter-Bold"]),
        ("Jersey10-Regular.ttf", ["Jersey10-Regular", "Inter-Bold"]),
        ("Vollkorn", ["Vollkorn-Regular", "Vollkorn-Bold"]),
    ] {
        with_font(font).run("build e.toml --part rules");
        let fonts = desk.pdf("output/e/rules.pdf").fonts();
        assert!(faces.iter().all(|face| fonts.contains(face)), "{font}: {fonts}");
    }
    with_font("Vollkorn-Bold.ttf").fails(2, "build e.toml", &["Vollkorn-Bold.ttf", "only a bold face"]);
}

#[test]
fn each_pupil_gets_the_authors_pages_after_their_own_sheet() {
    let desk = Desk::new();
    for set in ["01", "02"] {
        let page = "[[page]]\ntitle = 'Questions'\ntext = 'Does the order matter?'";
        desk.edition(&format!("class/{set}.toml"), &format!("layout = 'worksheet'\n{page}\n{CARD}"));
    }
    assert!(!desk.run("build class --collate").err.contains("note"));
    let pages = desk.pdf("output/class/worksheets.pdf").pages;
    let has_them = pages.iter().map(|page| page.text().contains("Does the order matter?"));
    assert_eq!(Vec::from_iter(has_them), [false, true, false, true]);
}

#[test]
fn every_layout_prints_the_authors_texts_and_a_cards_own_picture() {
    let desk = Desk::new();
    let keys = ["subtitle", "tagline", "intro", "notice", "author", "copyright", "credit", "edition"];
    let texts: String = keys.iter().map(|key| format!("{key} = 'My {key}'\n")).collect();
    let rest = format!(
        "rules.text = 'My rules'\nsections.Dusk.text = 'My section'\n{CARD}section = 'Dusk'\nimage = 'p.svg'"
    );
    desk.write("p.svg", PICTURE);
    for (layout, pdfs) in [
        ("cards", &["play-kit"][..]),
        ("booklet", &["booklet"]),
        ("worksheet", &["worksheets"]),
        ("book", &["book", "cover"]),
    ] {
        desk.edition("e.toml", &format!("layout = '{layout}'\n{texts}{rest}")).run("build e.toml");
        let pdfs: Vec<_> = pdfs.iter().map(|name| desk.pdf(&format!("output/e/{name}.pdf"))).collect();
        let text: String = pdfs.iter().map(|pdf| pdf.text().to_lowercase()).collect();
        for key in keys.iter().chain(&["rules", "section"]) {
            assert!(text.contains(&format!("my {key}")), "a {layout} has no {key}");
        }
        // The theme has no colour of its own.
        assert!(pdfs[0].has_colour(), "a {layout} has no picture");
    }
}

#[test]
fn every_layout_prints_a_sections_picture() {
    let desk = Desk::new();
    desk.write("p.svg", PICTURE);
    for (layout, part) in
        [("cards", "cards"), ("booklet", "booklet"), ("worksheet", "worksheets"), ("book", "book")]
    {
        let rest = format!("layout = '{layout}'\nsections.Dusk.image = 'p.svg'\n{CARD}section = 'Dusk'");
        desk.edition("e.toml", &rest).run(&format!("build e.toml --part {part}"));
        assert!(desk.pdf(&format!("output/e/{part}.pdf")).has_colour(), "{layout}");
    }
}

#[test]
fn a_card_whose_lamps_leave_no_room_for_its_picture_is_refused() {
    let desk = Desk::new();
    desk.write("p.svg", PICTURE)
        .edition("e.toml", "[[card]]\nid = 'A'\nboard = '19x19'\nstart = 'ALL'\nimage = 'p.svg'");
    desk.fails(2, "build e.toml --part cards", &["card A", "no room for its picture", "--card tarot"]);
    desk.run("build e.toml --part cards --card tarot");
}

#[test]
fn large_print_has_room_for_the_built_in_words_of_every_language() {
    let desk = Desk::new();
    for layout in ["cards", "book"] {
        desk.run(&format!(
            "generate --lamps 7 --logic 2 --count 1 --layout {layout} --seed 1 --out {layout}.toml"
        ));
    }
    for language in ["de", "es", "fr"] {
        desk.run(&format!("build cards.toml book.toml --large-print --language {language}"));
    }
    assert!(desk.pdf("output/book/book.pdf").text().contains("DÉPART"));
}

#[test]
fn the_contents_have_room_for_page_numbers_of_four_digits() {
    let desk = Desk::new();
    desk.run("generate --board 5x5 --par 5 --count 2000 --layout book --seed 1 --out b.toml");
    desk.run("build b.toml --large-print --part book");
    let book = desk.pdf("output/b/book.pdf");
    let answers = book.pages.iter().rposition(|page| page.text().contains("Each answer lists")).unwrap() + 1;
    // A number that begins with 1 is narrower.
    assert!(answers > 2000 && book.pages[2].text().contains(&answers.to_string()));
}
