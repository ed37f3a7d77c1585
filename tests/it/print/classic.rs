//! The first release's templates and words, which people may have copied.

use crate::desk::{CLOSING, Desk};

const KIT: &str = "output/lights-at-closing/play-kit.pdf";

#[test]
fn the_classic_pages_say_what_they_always_said() {
    let desk = Desk::new();
    desk.run("build --theme classic");
    insta::assert_snapshot!(desk.pdf(KIT).text());
    let pages = ["lights-at-closing/answer-guide", "keychain/booklet"]
        .map(|name| desk.pdf(&format!("output/{name}.pdf")).pages.len());
    assert_eq!(pages, [10, 24]);
}

#[test]
fn each_released_template_alone_still_builds_both_games() {
    let desk = Desk::new();
    desk.run("build --theme classic --out classic");
    let listed = desk.run("template").out;
    let released: Vec<_> = listed.lines().filter(|name| !name.contains('/')).collect();
    assert_eq!(released.len(), 25);
    for name in released {
        desk.write(&format!("{name}-alone/{name}"), desk.run(&format!("template {name}")).out);
        desk.fails(0, &format!("build --templates {name}-alone"), &["so the theme is classic"]);
        for file in ["lights-at-closing/play-kit.pdf", "keychain/booklet.pdf", "keychain/answer-guide.pdf"] {
            assert!(
                desk.read(&format!("output/{file}")) == desk.read(&format!("classic/{file}")),
                "{name}: {file}"
            );
        }
    }
}

#[test]
fn released_words_load_under_every_theme_and_choose_classic_if_none_is_named() {
    let desk = Desk::new();
    let game = CLOSING.replace("theme = \"cafe\"", "words = 'mine.toml'");
    let words = desk.run("words --theme classic").out.replace("Three steps repeat", "Round we go");
    desk.write("game.toml", game).write("mine.toml", words.replace("\"TARGET\"", "\"GOAL\""));
    desk.fails(0, "build game.toml", &["only the classic pages have the word"]);
    assert!(desk.pdf("output/game/play-kit.pdf").text().contains("Round we go"));
    desk.fails(0, "build game.toml --theme pocket", &["the theme pocket has no use for"]);
    let text = desk.pdf("output/game/play-kit.pdf").text();
    assert!(text.contains("GOAL") && text.contains("Set the table"));
    // Today's words, and those that both have, choose nothing.
    desk.write("mine.toml", desk.run("words").out);
    assert!(!desk.run("build game.toml").err.contains("note"));
}

#[test]
fn text_over_text_is_found() {
    let desk = Desk::new();
    // The first release's cover in large print, where the steps ran into the line above them.
    let mended = desk.run("template guide.typ").out;
    desk.write("old/guide.typ", mended.replace("if large { (105mm, 36mm) }", "if false { }"));
    let build = "build lights-at-closing --large-print --paper letter";
    desk.fails(0, &format!("{build} --templates old"), &["lies over other text, at `Keep this cover"]);
    assert!(!desk.run(&format!("{build} --theme classic")).err.contains("note"));
}

#[test]
fn errata_match_the_published_theme() {
    let desk = Desk::new();
    let changed = CLOSING.replace("extra_presses = 2", "extra_presses = 1");
    desk.write("game.toml", changed).write("old.toml", CLOSING.replace("\"cafe\"", "'classic'"));
    desk.run("errata game.toml --against old.toml");
    assert!(desk.pdf("output/game/errata.pdf").text().contains("Most presses allowed"));
    desk.write("old.toml", CLOSING.replace("theme = \"cafe\"", ""));
    desk.fails(0, "errata game.toml --against old.toml", &["names no theme", "--theme classic"]);
}
