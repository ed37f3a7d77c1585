//! Each edition has a folder of its own, in which every file fits it.

use crate::desk::Desk;

const CARD: &str = "board = { rows = 3, columns = 3 }\n[[card]]\nid = 'A'\nstart = 'ALL'\n";
const OTHER_CARD: &str = "board = { rows = 3, columns = 3 }\n[[card]]\nid = 'A'\nstart = 'A1'\n";

#[test]
fn projects_and_classes_are_named_after_their_folders() {
    let desk = Desk::new();
    for (name, seed) in [("7a", 1), ("7b", 2)] {
        desk.run(&format!(
            "generate --board 4x4 --par 3 --layout worksheet --sets 2 --seed {seed} --out {name}"
        ));
        desk.run(&format!("build {name}/ --collate --part answer-guide"));
    }
    desk.run("init porch");
    desk.run("init attic");
    desk.run("build porch/edition.toml attic/edition.toml --part cards");
    assert_eq!(desk.list("output"), ["7a", "7b", "attic", "porch"]);
    let within = desk.command("build edition.toml --part cards").current_dir(desk.path("porch")).output();
    assert!(within.unwrap().status.success());
    assert_eq!(desk.list("porch/output"), ["porch"]);
}

#[test]
fn another_editions_files_are_replaced_only_by_force() {
    let desk = Desk::new();
    desk.edition("may/quiz.toml", CARD).edition("june/quiz.toml", OTHER_CARD);
    desk.run("build may/quiz.toml --part answer-guide");
    let key = desk.read("output/quiz/answer-guide.pdf");
    for line in ["build june/quiz.toml --part cards", "errata june/quiz.toml --against may/quiz.toml"] {
        desk.fails(2, line, &["another edition", "may/quiz.toml", "--out", "--force"]);
    }
    assert_eq!(desk.read("output/quiz/answer-guide.pdf"), key);
    desk.run("build june/quiz.toml --part cards --force");
    assert_eq!(desk.files("output/quiz"), ["cards.pdf"]);

    // The same edition may be changed, or moved.
    desk.edition("june/quiz.toml", CARD).run("build june/quiz.toml --part cards");
    desk.edition("july/quiz.toml", CARD).run("build july/quiz.toml --part cards");
}

#[test]
fn in_a_folder_without_a_list_only_an_earlier_build_is_replaced() {
    let desk = Desk::new();
    desk.edition("quiz.toml", CARD).write("output/quiz/cards.pdf", "%PDF-1.7 of my own");
    desk.fails(2, "build quiz.toml --part cards", &["cards.pdf", "may be yours", "--force"]);
    assert_eq!(desk.text("output/quiz/cards.pdf"), "%PDF-1.7 of my own");

    desk.run("build quiz.toml --part cards --html --force");
    std::fs::remove_file(desk.path("output/quiz/.written-by-lampwright")).unwrap();
    let said = desk.run("build quiz.toml --part cards --no-hints").err;
    assert!(said.contains("play.html may be from an earlier build"), "{said}");
}

#[test]
fn a_file_stays_until_the_edition_changes_and_other_peoples_stay_for_good() {
    let desk = Desk::new();
    desk.edition("d.toml", CARD).run("build d.toml --part cards --html --images svg");
    desk.write("output/d/notes.txt", "mine").write("output/d/images/A.svg", "retouched");
    desk.edition("d.toml", &format!("# A remark.\n{CARD}")).run("build d.toml --part board --paper letter");
    assert_eq!(desk.files("output/d"), ["board.pdf", "cards.pdf", "images", "notes.txt", "play.html"]);

    desk.edition("d.toml", OTHER_CARD).fails(0, "build d.toml --part board", &["deleted", "cards.pdf"]);
    assert_eq!(desk.files("output/d"), ["board.pdf", "images", "notes.txt"]);
    assert_eq!(desk.list("output/d/images"), ["A.svg"]);
    desk.fails(2, "build d.toml --part board --images svg", &["A.svg", "may be yours", "--force"]);
    assert_eq!(desk.text("output/d/images/A.svg"), "retouched");
}

#[test]
fn a_file_goes_when_it_shows_what_the_settings_now_hide() {
    let desk = Desk::new();
    desk.edition("d.toml", CARD).run("build d.toml --part cards --html");
    desk.run("build d.toml --part board --no-hints");
    assert_eq!(desk.files("output/d"), ["board.pdf", "cards.pdf"]);
    desk.run("build d.toml --part board --no-hints --html");
    desk.run("build d.toml --part board");
    assert_eq!(desk.files("output/d"), ["board.pdf", "cards.pdf", "play.html"]);

    desk.edition("b.toml", &format!("layout = 'book'\n{CARD}")).run("build b.toml --part book");
    desk.run("build b.toml --answers separate --part answer-guide");
    assert_eq!(desk.files("output/b"), ["answer-guide.pdf"]);
}

#[test]
fn a_cover_goes_with_the_pages_that_it_fits() {
    let desk = Desk::new();
    desk.edition("b.toml", &format!("layout = 'book'\n{CARD}")).run("build b.toml --part cover");
    desk.run("build b.toml --part book");
    assert_eq!(desk.files("output/b"), ["book.pdf", "cover.pdf"]);
    desk.run("build b.toml --part book --trim a5");
    assert_eq!(desk.files("output/b"), ["book.pdf"]);
}

#[test]
fn cutting_files_go_with_the_cards_that_they_fit() {
    let desk = Desk::new();
    desk.run("build lights-at-closing --cut-files");
    for (flags, stays) in
        [("--language fr", true), ("--part rules --card tarot", true), ("--card tarot", false)]
    {
        desk.run(&format!("build lights-at-closing {flags}"));
        assert_eq!(desk.path("output/lights-at-closing/cut-lines-1.svg").exists(), stays, "{flags}");
    }
}

#[test]
fn errata_go_when_they_no_longer_hold() {
    let desk = Desk::new();
    desk.edition("d.toml", CARD).run("freeze d.toml --out first.toml");
    for next in ["errata d.toml --against first.toml", "build d.toml --part cards"] {
        desk.edition("d.toml", OTHER_CARD).run("errata d.toml --against first.toml");
        desk.run("build d.toml --part cards");
        assert_eq!(desk.files("output/d"), ["cards.pdf", "errata-guide.pdf", "errata.pdf"]);
        desk.edition("d.toml", CARD).run(next);
        assert_eq!(desk.files("output/d"), ["cards.pdf"]);
    }
}

#[test]
fn a_picture_that_the_edition_uses_is_not_built_over() {
    let desk = Desk::new();
    desk.edition("d.toml", CARD).run("build d.toml --part cards --images svg");
    let picture = desk.read("output/d/images/A.svg");
    desk.edition("d.toml", &format!("{CARD}image = 'output/d/images/A.svg'"));
    desk.fails(2, "build d.toml --part cards --images svg --force", &["A.svg", "also an input"]);
    desk.run("build d.toml --part cards");
    assert_eq!(desk.read("output/d/images/A.svg"), picture);
}

#[test]
fn a_list_of_version_0_3_still_tells_which_files_hold_hints() {
    let desk = crate::third_release::fixtures();
    desk.run("build toys.toml --part board --no-hints --out built");
    assert_eq!(desk.files("built/toys"), ["board.pdf"]);
}
