//! The flags, themes and templates of version 0.2, which people may have put into scripts or copied.

use crate::desk::Desk;
use crate::second_release::fixtures;
use crate::third_release;

#[test]
fn each_command_keeps_its_flags() {
    for desk in [fixtures(), third_release::fixtures()] {
        let listed = desk.text("flags.txt");
        for line in listed.lines() {
            let (command, flags) = line.split_once(':').unwrap();
            let help = desk.run(&format!("{command} --help")).out;
            for flag in flags.split_whitespace() {
                assert!(help.split([' ', '\n', ',', '[']).any(|word| word == flag), "{command} {flag}");
            }
        }
        assert!(listed.lines().count() >= 15);
    }
}

#[test]
fn a_copied_theme_prints_the_same_cards_in_its_own_colour() {
    let desk = fixtures();
    desk.run("build lights-at-closing keychain --out built-in");
    let theme = desk.text("own-look/themes/cafe.typ");
    desk.write("own-look/themes/cafe.typ", theme.replace("#a8430e", "#1f5f8b"));
    desk.run("build lights-at-closing keychain --templates own-look");
    for name in ["lights-at-closing/play-kit", "lights-at-closing/answer-guide", "keychain/booklet"] {
        let [built_in, own] = ["built-in", "output"].map(|folder| desk.pdf(&format!("{folder}/{name}.pdf")));
        assert_eq!(own.text(), built_in.text(), "{name}");
    }
    let kit = "lights-at-closing/play-kit.pdf";
    assert!(desk.read(&format!("output/{kit}")) != desk.read(&format!("built-in/{kit}")));
}

#[test]
fn a_copy_that_no_longer_fits_is_to_be_copied_again() {
    let desk = Desk::new();
    let build = "build lights-at-closing --templates mine --part cards";
    let again = ["copy it again with `lampwright template kit/card.typ`"];
    desk.write("mine/kit/card.typ", "#import \"/base/data.typ\": a-name-that-is-gone")
        .fails(2, build, &again);
    // Here it is a built-in template that fails, since the copy lacks what that imports.
    desk.write("mine/kit/card.typ", "#let old-name = 1").fails(2, build, &again);
}

#[test]
fn an_edition_in_the_classic_theme_opens_as_cafe_and_its_lost_words_are_named() {
    let desk = fixtures();
    desk.fails(0, "build classic.toml", &["no page prints `guide-map` and `hint-calm`"]);
    let kit = desk.pdf("output/classic/play-kit.pdf");
    assert!(kit.text().contains("GOAL") && kit.fonts().contains("BulbLamps"));
    desk.run("freeze classic.toml --out record.toml");
    assert!(desk.text("record.toml").contains("hint-calm"));
}

#[test]
fn asking_for_the_classic_theme_or_its_templates_is_told_what_to_use() {
    let desk = Desk::new();
    desk.fails(2, "build --theme classic", &["--theme", "use `cafe`"]);
    desk.fails(2, "template card.typ", &["use kit/card.typ"]);
    desk.write("mine/card.typ", "").fails(2, "build --templates mine", &["card.typ", "use kit/card.typ"]);
    assert!(!desk.path("output").exists());
}
