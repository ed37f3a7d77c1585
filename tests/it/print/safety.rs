//! A build that fails leaves earlier output whole.

use crate::desk::{CLOSING, Desk};

fn after_a_good_build(mishap: impl FnOnce(&Desk)) {
    let desk = Desk::new();
    desk.write("game.toml", CLOSING).run("build game.toml");
    let state = || {
        desk.list("output/game")
            .into_iter()
            .map(|name| (std::fs::read(desk.path("output/game").join(&name)).ok(), name))
            .collect::<Vec<_>>()
    };
    std::fs::create_dir(desk.path("output/game/play.html")).unwrap();
    let before = state();
    desk.write("game.toml", CLOSING.replace("Closing panel", "Changed panel"));
    mishap(&desk);
    assert!(state() == before && desk.list("output") == ["game"]);
}

#[test]
fn a_wrong_par_is_refused_with_its_true_minimum() {
    after_a_good_build(|desk| {
        desk.write("game.toml", CLOSING.replacen("par = 4", "par = 3", 1)).fails(
            1,
            "build keychain game.toml",
            &["game.toml:", "LC03", "the minimum is 4"],
        );
    });
}

#[test]
fn one_file_that_cannot_be_written_stops_all() {
    after_a_good_build(|desk| desk.fails(2, "build game.toml --html", &["play.html", "can't write"]));
}

#[test]
fn too_many_cards_to_print_are_refused_before_any_proof() {
    let (desk, rows) = (Desk::new(), (0..10_001).map(|card| format!("c{card},1\n")).collect::<String>());
    desk.write("many.csv", format!("id,start\n{rows}")).fails(
        2,
        "build many.csv --board 5x5",
        &["limit is 10,000"],
    );
}

#[test]
fn too_many_replacement_cards_are_refused_though_no_answer_changed() {
    let (desk, rows) = (Desk::new(), (0..10_001).map(|card| format!("c{card},1\n")).collect::<String>());
    let edition = "cards = 'many.csv'\nboard = { rows = 3, columns = 3 }";
    desk.write("many.csv", format!("id,start\n{rows}")).edition("old.toml", edition);
    desk.edition("new.toml", &format!("{edition}\nrules = {{ extra_presses = 1 }}"));
    desk.fails(2, "errata new.toml --against old.toml", &["limit is 10,000"]);
}

/// A limit on file size makes writes fail part way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk() {
    after_a_good_build(|desk| {
        let script = format!(
            "trap '' XFSZ; ulimit -f 20; exec '{}' build game.toml",
            env!("CARGO_BIN_EXE_lampwright")
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("free space")
        );
    });
}

#[cfg(unix)]
#[test]
fn ctrl_c() {
    after_a_good_build(|desk| {
        desk.run("generate --board 4x4:wrap --par 8 --count 3000 --out long.toml");
        let mut build =
            desk.command("build game.toml long.toml").stderr(std::process::Stdio::null()).spawn().unwrap();
        while !desk.list("output/game").iter().any(|name| name.starts_with('.')) {
            assert!(build.try_wait().unwrap().is_none(), "the build ended before it staged a file");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", build.id())]).status().unwrap();
        assert_eq!(build.wait().unwrap().code(), Some(130));
    });
}
