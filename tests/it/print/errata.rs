//! The slips for the owners of a published edition.

use crate::desk::{CLOSING, Desk};

#[test]
fn errata_hold_replacement_cards_and_keep_the_keys_apart() {
    let desk = Desk::new();
    desk.write("game.toml", CLOSING).run("errata game.toml --against lights-at-closing");
    assert_eq!(desk.list(""), ["game.toml"]);
    desk.write(
        "game.toml",
        CLOSING
            .replace("start = [4, 5]", "start = [2, 4, 5, 6]")
            .replace("[1, 4, 6, 7]\npar = 5", "[1, 4, 6, 7]"),
    );
    desk.run("errata game.toml --against lights-at-closing");
    let (slip, guide) = (desk.pdf("output/game/errata.pdf"), desk.pdf("output/game/errata-guide.pdf"));
    assert!(
        slip.pages[0].text().contains("Throw out LC08,")
            && slip.pages[1].text().contains("2, 4, 5, 6")
            && !slip.text().contains("LC07")
    );
    desk.write("game.toml", CLOSING.replace("extra_presses = 2", "extra_presses = 1"));
    desk.fails(
        0,
        "errata game.toml --against lights-at-closing",
        &["deleted output/game/errata-guide.pdf", "[twin]"],
    );
    assert!(!desk.pdf("output/game/errata.pdf").text().contains("corrected answers"));
    assert!(
        guide.pages[1].text().contains("A B C D F G")
            && !(slip.text() + &guide.pages[0].text()).contains("A B C")
    );
}

const ERRATA: &str = "errata game.toml --against lights-at-closing";
const SLIP: &str = "output/game/errata.pdf";

#[test]
fn an_eighth_lamp_brings_a_new_board_and_every_card_with_its_new_code() {
    let desk = Desk::new();
    desk.write("game.toml", CLOSING.replace("lamps = 7", "lamps = 8"));
    let said = desk.exits(1, "check game.toml --against lights-at-closing").out;
    assert!(said.contains("published as 7 lamps, and is now 8 lamps"), "{said}");
    desk.run(ERRATA);
    let (slip, guide) = (desk.pdf(SLIP).text(), desk.pdf("output/game/errata-guide.pdf").text());
    assert!(["The board has changed", "The board", "Fuse box"].iter().all(|part| slip.contains(part)));
    let checked = desk.json(0, "check game.toml");
    let cards = checked["editions"][0]["cards"].as_array().unwrap();
    assert_eq!(cards.len(), 9);
    for code in cards.iter().map(|card| card["check_code"].as_str().unwrap()) {
        assert!(slip.contains(code) && guide.contains(code), "{code}");
    }
}

#[test]
fn a_changed_practice_flag_is_told_to_the_author_and_the_owners() {
    let desk = Desk::new();
    let swapped =
        CLOSING.replace("practice = true", "").replace("id = \"LC04\"", "id = \"LC04\"\npractice = true");
    desk.write("game.toml", swapped).fails(0, ERRATA, &["LC00", "LC04", "[published-practice-changed]"]);
    let slip = desk.pdf(SLIP).text();
    for line in [
        "Throw out LC00 and LC04",
        "worth no points: LC04",
        "No longer for practice: LC00",
        "practice card LC04",
    ] {
        assert!(slip.contains(line), "{line}");
    }
    assert_eq!(desk.files("output/game"), ["errata.pdf"]);
}

#[test]
fn after_a_change_of_layout_the_slip_still_fits_the_published_copy() {
    let desk = Desk::new();
    let booklet = CLOSING.replace("[board]", "layout = 'booklet'\n[board]");
    desk.write("game.toml", &booklet).fails(0, ERRATA, &["[published-layout-changed]"]);
    assert!(desk.pdf(SLIP).text().contains("now comes as a booklet"));
    desk.write("game.toml", booklet.replace("[4, 5]\ntarget = [1, 4, 6, 7]", "[5]\ntarget = [1, 6, 7]"))
        .run(ERRATA);
    assert!(desk.pdf(SLIP).pages[1].text().contains("Limit: "));
}

#[test]
fn a_new_card_that_the_published_rules_solve_stops_the_check_and_the_errata() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --par 3,3 --seed 1 --out old.toml");
    desk.run("build old.toml --part rules");
    let rules = desk.pdf("output/old/rules.pdf").text();
    assert!(rules.contains("1. Press B2") && rules.contains("2. Press C2"));
    desk.write("new.toml", desk.text("old.toml") + "[[card]]\nid = 'C03'\nstart = '.##./#..#/.##./....'");
    assert!(desk.exits(1, "check new.toml --against old.toml").out.contains("[published-paper-solves]"));
    desk.fails(1, "errata new.toml --against old.toml", &["C03", "worked example"]);
}

#[test]
fn errata_have_the_published_look_language_and_sizes_without_being_told() {
    let desk = Desk::new();
    let printing = "--theme pocket --language de --paper letter --card tarot";
    desk.write("game.toml", CLOSING).run(&format!("freeze game.toml --out record.toml {printing}"));
    let changed = CLOSING.replace("extra_presses = 2", "extra_presses = 1");
    desk.write("game.toml", &changed).write("old.toml", CLOSING);
    desk.run(&format!("errata game.toml --against old.toml --out told {printing}"));
    // The edition has since been given another look and other sizes too.
    desk.write("game.toml", format!("accent = '#1f5f8b'\n{changed}\n[print]\nmono = true\nmargin = 9\n"));
    desk.run("errata game.toml --against record.toml");
    assert!(desk.read("output/game/errata.pdf") == desk.read("told/game/errata.pdf"));
    let slip = desk.pdf("output/game/errata.pdf");
    assert!(
        slip.fonts().contains("PixelLamps") && slip.text().contains("ZIEL") && slip.pages[0].size[0] > 215.0
    );
    desk.run("errata game.toml --against record.toml --language fr");
    assert!(!desk.pdf("output/game/errata.pdf").text().contains("ZIEL"));
}

#[test]
fn errata_against_the_record_of_another_game_are_refused() {
    Desk::new().fails(2, "errata lights-at-closing --against keychain", &["another game, `Pocket Lamps`"]);
}

#[test]
fn a_record_prints_what_its_edition_did() {
    let desk = Desk::new();
    desk.copy("tests/fixtures/jammed-examples/class-set", "class");
    for (edition, name, file) in
        [("keychain", "keychain", "booklet"), ("class/set-01.toml", "set-01", "worksheets")]
    {
        desk.run(&format!("freeze {edition} --out records/{name}.toml"));
        desk.run(&format!("build {edition} --part {file} --out first"));
        desk.run(&format!("build records/{name}.toml --part {file} --out again"));
        assert!(
            desk.read(&format!("first/{name}/{file}.pdf")) == desk.read(&format!("again/{name}/{file}.pdf"))
        );
    }
}

#[test]
fn errata_never_lose_the_published_templates_or_art_in_silence() {
    let desk = Desk::new();
    let card = "#let front(width, height) = card => box(width: width, height: height)[Mine]";
    let logo = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"#;
    desk.write("game.toml", format!("logo = 'logo.svg'\n{CLOSING}"))
        .write("logo.svg", logo)
        .write("mine/kit/card.typ", card);
    desk.fails(2, "freeze game.toml --out record.toml --templates mien", &["mien", "not there"]);
    desk.run("freeze game.toml --out record.toml --templates mine");
    desk.write("game.toml", desk.text("game.toml").replace("extra_presses = 2", "extra_presses = 1"));
    desk.write("moved/record.toml", desk.text("record.toml"));
    desk.fails(2, "errata game.toml --against moved/record.toml", &["mine", "can't read the folder"]);
    desk.fails(
        0,
        "errata game.toml --against moved/record.toml --templates mine",
        &["logo.svg, which is missing"],
    );
    assert!(desk.pdf("output/game/errata.pdf").text().contains("Mine"));
}

#[test]
fn an_example_with_an_aim_of_its_own_states_it() {
    let desk = Desk::new();
    let example = "{ kind = 'example', start = 'NONE', target = 'A1 B1 A2' }";
    for (layout, file) in [("booklet", "booklet"), ("cards", "play-kit")] {
        let game = format!(
            "layout = '{layout}'\nboard = {{ rows = 3, columns = 3 }}\ncard = {{ id = 'A', start = 'ALL' }}"
        );
        desk.edition("game.toml", &format!("{game}\nshown = [{example}]"))
            .run(&format!("build game.toml --part {file}"));
        assert!(
            desk.pdf(&format!("output/game/{file}.pdf")).text().contains("TARGET: A1, B1, A2."),
            "{layout}"
        );
    }
}

#[test]
fn one_corrected_puzzle_of_a_book_takes_a_page_and_its_answer_another_under_a_cover() {
    let desk = Desk::new();
    let book = |start: &str| {
        let cards = format!("card = [{{ id = 'A', start = '{start}' }}, {{ id = 'B', start = 'ALL' }}]");
        format!("layout = 'book'\nboard = {{ rows = 3, columns = 3 }}\n{cards}")
    };
    desk.edition("first.toml", &book("#.#/.../#.#")).edition("game.toml", &book("##./##./..."));
    desk.run("errata game.toml --against first.toml");
    let (slip, guide) = (desk.pdf(SLIP), desk.pdf("output/game/errata-guide.pdf"));
    assert_eq!([slip.pages.len(), guide.pages.len(), slip.pages[0].puzzles().len()], [1, 2, 1]);
    assert!(guide.text().contains("Hint 1") && !slip.text().contains("Hint"));
}
