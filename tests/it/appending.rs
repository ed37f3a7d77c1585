//! Rewriting a user's file loses nothing.

use std::process::Stdio;

use crate::desk::Desk;

const APPEND: &str = "generate --board 5x5 --append --out e.toml";

fn edition(top: &str, ids: &[&str]) -> Desk {
    let cards: String = ids.iter().map(|id| format!("[[card]]\nid = '{id}'\nstart = 'ALL'\n")).collect();
    let desk = Desk::new();
    desk.edition("e.toml", &format!("{top}\nboard = {{ rows = 5, columns = 5 }}\n{cards}"));
    desk
}

fn ids(desk: &Desk) -> String {
    let checked = desk.json(0, "check e.toml");
    let cards = checked["editions"][0]["cards"].as_array().unwrap();
    cards.iter().map(|card| card["id"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn new_cards_pass_over_ids_that_are_retired_or_taken() {
    for (top, before, flags, expected) in [
        ("retired = ['c02', 'C04']", &["C01"][..], "--par 3,3", "C01 C03 C05"),
        ("", &["c01", "c02"], "--par 3", "c01 c02 C03"),
        ("", &["C00", "C01"], "--par 3 --practice", "C00 C01 C02 C03"),
        ("", &["C07"], "--par 3 --practice", "C07 C00 C08"),
    ] {
        let desk = edition(top, before);
        desk.run(&format!("{APPEND} {flags}"));
        assert_eq!(ids(&desk), expected);
    }
}

#[test]
fn a_file_from_windows_keeps_its_line_ends() {
    let desk = edition("", &["C01"]);
    desk.write("e.toml", desk.text("e.toml").replace('\n', "\r\n")).run(&format!("{APPEND} --par 3"));
    assert_eq!(ids(&desk), "C01 C02");
    assert!(!desk.text("e.toml").replace("\r\n", "").contains('\n'));
}

#[test]
fn appends_at_the_same_time_all_count() {
    let desk = edition("", &["C01"]);
    let start = |seed| {
        desk.command(&format!("{APPEND} --par 6 --seed {seed}")).stderr(Stdio::null()).spawn().unwrap()
    };
    for mut run in [1, 2, 3, 4, 5, 6].map(start) {
        assert!(run.wait().unwrap().success());
    }
    assert_eq!(ids(&desk), "C01 C02 C03 C04 C05 C06 C07");
    assert_eq!(desk.list(""), ["e.toml"]);
}

#[test]
fn no_new_card_is_solved_by_the_example_of_the_edition_that_it_joins_or_avoids() {
    let wiring =
        "board = { lamps = 5, switches = { A = [1, 2], B = [2, 3], C = [3, 4], D = [4, 5], E = [5] } }";
    // The invented example is A and B, and the practice card's key is A, B, C. Ten puzzles have PAR 2.
    for (card, left) in [("start = 'ALL'", 9), ("start = [1, 4], practice = true", 8)] {
        for flags in ["--append --out e.toml", "--avoid e.toml --out new.toml"] {
            let desk = Desk::new();
            desk.edition(
                "e.toml",
                &format!("{wiring}\n[[card]]\nid = 'A'\n{}\n", card.replace(", p", "\np")),
            );
            desk.run("freeze e.toml --out record.toml");
            let order = format!("generate --board e.toml --par 2 --seed 1 {flags} --count");
            desk.fails(1, &format!("{order} 10"), &[&format!("just {left} can be used")]);
            assert!(!desk.run(&format!("{order} {left}")).err.contains("solves"));
            desk.run("check e.toml --against record.toml --strict");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_rewritten_file_keeps_its_link_and_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    for line in [
        &format!("{APPEND} --par 3"),
        "generate --board 3x3 --par 3 --force --out e.toml",
        "freeze keychain --force --out e.toml",
    ] {
        let desk = edition("", &["C01"]);
        let before = desk.text("e.toml");
        desk.write("private/real.toml", &before);
        std::fs::set_permissions(desk.path("private/real.toml"), PermissionsExt::from_mode(0o600)).unwrap();
        std::fs::remove_file(desk.path("e.toml")).unwrap();
        symlink("private/real.toml", desk.path("e.toml")).unwrap();
        desk.run(line);
        assert!(desk.path("e.toml").is_symlink() && desk.text("private/real.toml") != before, "{line}");
        assert_eq!(desk.path("e.toml").metadata().unwrap().permissions().mode() & 0o777, 0o600, "{line}");
        assert_eq!(desk.list("private"), ["real.toml"]);
    }
}

#[cfg(unix)]
#[test]
fn a_save_during_the_search_is_not_overwritten() {
    use std::io::Write;

    let desk = edition("", &["C01"]);
    assert!(std::process::Command::new("mkfifo").arg(desk.path("slow.toml")).status().unwrap().success());
    let run =
        desk.command(&format!("{APPEND} --par 3 --avoid slow.toml")).stderr(Stdio::piped()).spawn().unwrap();
    // This returns when the run has read the edition, and waits for the one to avoid.
    let mut pipe = std::fs::File::create(desk.path("slow.toml")).unwrap();
    let saved = desk.text("e.toml").replace("Test", "Renamed");
    desk.write("e.toml", &saved);
    pipe.write_all(saved.as_bytes()).unwrap();
    drop(pipe);
    let output = run.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("was changed")
    );
    assert_eq!(desk.text("e.toml"), saved);
}

#[test]
fn no_new_card_is_solved_by_the_example_of_an_avoided_worksheet() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --par 4 --count 2 --layout worksheet --seed 1 --out old.toml");
    // Of the 36 pairs of switches, six lie side by side as the example's do, and four are its corner, turned.
    let order = "generate --board 3x3 --par 2 --seed 1 --avoid old.toml --count 36";
    desk.fails(1, order, &["just 26 can be used"]);
}
