//! The flags, words and templates of version 0.2, which people may have put into scripts or copied.

use crate::desk::Desk;
use crate::second_release::fixtures;

#[test]
fn each_command_keeps_its_flags() {
    let desk = fixtures();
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

/// Writes a small edition of each layout that uses the released words, and gives their names.
fn one_of_each_layout(desk: &Desk) -> String {
    let layouts = ["cards", "booklet", "worksheet", "book"];
    for layout in layouts {
        let order = "--board 4x4 --logic 1-2 --count 3 --title Attic --seed 1";
        let edition = desk.run(&format!("generate {order} --layout {layout}")).out;
        desk.write(&format!("my-{layout}.toml"), format!("words = 'words.toml'\n{edition}"));
    }
    layouts.map(|layout| format!("my-{layout}.toml")).join(" ")
}

#[test]
fn copies_of_the_words_and_of_all_templates_print_each_layout() {
    let desk = fixtures();
    let editions = one_of_each_layout(&desk);
    desk.run(&format!("build {editions} lights-at-closing keychain --templates templates --host-chart"));
    for (pdf, expected) in [
        ("my-cards/play-kit", "C03"),
        ("my-cards/answer-guide", "C03"),
        ("my-booklet/booklet", "Attic"),
        ("my-worksheet/worksheets", "Attic"),
        ("my-book/book", "Attic"),
        ("my-book/cover", "Attic"),
        ("lights-at-closing/play-kit", "LC05"),
        ("lights-at-closing/host-chart", "Lights at Closing"),
        ("keychain/booklet", "LIT ONLY"),
    ] {
        assert!(desk.pdf(&format!("output/{pdf}.pdf")).text().contains(expected), "{pdf}");
    }
}

/// A copy replaces the built-in template of the same path.
#[test]
fn each_template_keeps_its_path() {
    let desk = fixtures();
    for folder in desk.list("templates") {
        for name in desk.list(&format!("templates/{folder}")) {
            assert!(desk.run(&format!("template {folder}/{name}")).out.starts_with("//"), "{folder}/{name}");
        }
    }
}
