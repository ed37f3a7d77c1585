//! Exit codes, messages and files of the commands that print no pages.

use crate::desk::{CLOSING, Desk, repository};

#[test]
fn check_reports_twins_and_strict_fails_on_them() {
    let desk = Desk::new();
    let said = desk.run("check lights-at-closing");
    insta::assert_snapshot!(said.out);
    assert_eq!(said.err, "");
    assert_eq!(desk.json(1, "check lights-at-closing --strict")["ok"], false);
    desk.fails(2, "check lights-at-closng", &["did you mean the bundled `lights-at-closing`"]);
}

#[test]
fn the_bundled_editions_match_their_published_records() {
    let (desk, path) = (Desk::new(), |name: &str| repository(name).display().to_string());
    for name in ["lights-at-closing", "keychain"] {
        let said = desk
            .run(&format!("check {name} --against \"{}\"", path(&format!("cards/published/{name}.toml"))));
        assert!(!said.out.contains("card-added"), "{name} needs freezing again");
    }
    // Beside the published cards, the expansion adds no twin to the one that they have.
    let expansion = std::fs::read_to_string(repository("cards/after-hours.toml")).unwrap();
    desk.write("both.toml", format!("{CLOSING}{}", &expansion[expansion.find("[[card]]").unwrap()..]));
    assert!(desk.run("check both.toml").out.contains("18 cards, 18 with a proved minimum; 1 twin"));
}

#[test]
fn a_drawn_seed_is_recorded() {
    let desk = Desk::new();
    let first = desk.run("generate --lamps 6 --par 2-4").out;
    assert_eq!(
        desk.run(first.lines().find_map(|line| line.strip_prefix("# lampwright ")).unwrap()).out,
        first
    );
    assert!(
        !first.contains("key =") && desk.run("generate --board 3x3 --par 2 --keys").out.contains("key =")
    );
}

#[test]
fn no_file_is_overwritten_unasked() {
    let desk = Desk::new();
    for line in
        ["generate --board 3x3 --par 2 --out edition.toml", "freeze keychain --out edition.toml", "init ."]
    {
        desk.write("edition.toml", "mine").fails(2, line, &["edition.toml", "--force"]);
        assert_eq!((desk.text("edition.toml"), desk.list("")), ("mine".into(), vec!["edition.toml".into()]));
        desk.run(&format!("{line} --force"));
        assert_ne!(desk.text("edition.toml"), "mine");
    }
    desk.write("cards.csv", "mine").fails(2, "export keychain --out cards.csv", &["--force"]);
    desk.run("export keychain --out cards.csv --force");
    desk.fails(2, "generate --board 3x3 --par 2 --out edition.toml", &["--append"]);
    let sets = |count: usize| format!("generate --board 3x3 --par 3,4 --seed 1 --sets {count} --out class");
    desk.run(&sets(2));
    assert!(desk.run(&sets(3)).err.contains("no puzzle is in two sets"));
    desk.write("class/set-02.toml", "edited").fails(2, &sets(4), &["set-02.toml"]);
    assert_eq!(desk.list("class").len(), 3);
}

#[test]
fn orders_that_cannot_be_met_exit_1() {
    let desk = Desk::new();
    desk.run("generate --board lights-at-closing --par 5 --count 21");
    desk.fails(1, "generate --board lights-at-closing --par 5 --count 22", &["just 21"]);
    desk.fails(1, "generate --board 5x5 --par 16", &["0 puzzles of PAR 16", "hardest PAR is 15"]);
    desk.fails(2, "generate --board lights-at-closing --par 3 --lit-only", &["sit on a lamp"]);
    assert!(desk.run("generate --board 4x4:wrap --par 1,1").err.contains("1 card with the lamps of another"));
}

#[test]
fn solve_and_analyze_draw_their_results() {
    let desk = Desk::new();
    let shown = [
        desk.run("solve --board lights-at-closing --start 4,6 --target 1-4"),
        desk.run("solve --board 5x5 --start -x---|xxx--|-x-x-|--xxx|---x-|"),
        desk.exits(1, "solve --board 4x4 --start 1"),
        desk.run("solve --board keychain --start A4 --method chase"),
        desk.run("analyze --board lights-at-closing"),
        desk.run("analyze --board 2x3 --lit-only"),
        desk.run("score lights-at-closing lc01 a a b f g"),
    ];
    insta::assert_snapshot!(shown.map(|said| said.out).join("\n"));
    desk.fails(1, "solve --board 5x5:wrap --start ALL --method chase", &["does not apply"]);
    desk.fails(2, "analyze --board 5x5:kinght", &["did you mean `knight`"]);
}

#[test]
fn solve_draws_each_kind_of_board() {
    let desk = Desk::new();
    desk.write("mixed.toml", include_str!("../fixtures/boards/mixed.toml"));
    let shown = [
        "3x3 --holes B2 --jammed A1 --start A3,B3,C3",
        "hexagon:3 --start 1,2,4,5",
        "triangle:4 --start 1-3",
        "ring:8 --start 8,1,2",
        "mixed.toml#kite --start 3,4 --lit-only",
        "mixed.toml#coast --start \"North Point, Skerry\"",
    ];
    insta::assert_snapshot!(shown.map(|flags| desk.run(&format!("solve --board {flags}")).out).join("\n"));
    assert_eq!(desk.json(0, "solve --board 5x5 --start ALL")["shortest_solutions"], 4);
    assert!(desk.json(0, "solve --board 3x3 --start ALL --lit-only")["shortest_solutions"].is_null());
}

#[test]
fn lamps_with_three_states_are_refused_in_those_words() {
    let desk = Desk::new();
    desk.write("a.csv", "id,start\nA,012/210/000\n");
    desk.edition(
        "a.toml",
        "board = { rows = 2, columns = 2 }\ncard = [{ id = 'A', start = [[0, 2], [1, 0]] }]",
    );
    for line in ["solve --board 3x3 --start 012/210/000", "check a.csv --board 3x3", "check a.toml"] {
        desk.fails(2, line, &["two states"]);
    }
    let said = desk.exits(2, "solve --board 3x3 --start 1-3-2026").err;
    assert!(!said.contains("date") && !said.contains("cell"), "{said}");
}

#[test]
fn hard_cards_are_reported_as_they_fail() {
    let desk = Desk::new();
    desk.write("hard.csv", "id,start\na,ALL\nb,ALL\n").fails(
        1,
        "check hard.csv --board 31x31:wrap --limit 1",
        &["can take seconds", "b met the solver's limit"],
    );
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let (desk, (reader, writer)) = (Desk::new(), std::io::pipe().unwrap());
    drop(reader);
    let output = desk.command("check lights-at-closing --strict").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(1), 0));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("huge.toml")).unwrap().set_len((32 << 20) + 1).unwrap();
    desk.fails(2, "check huge.toml", &["huge.toml", "32 MiB"]);
}

/// The limit on address space makes a run abort if it takes the memory that it must not.
#[cfg(target_os = "linux")]
#[test]
fn a_file_of_too_many_values_is_refused_before_it_is_parsed() {
    let desk = Desk::new();
    for item in ["1,", "[],", "{a.b.c=1},"] {
        desk.edition("long.toml", &format!("retired = [{}]", item.repeat(31_000_000 / item.len())));
        let script =
            format!("ulimit -v 2000000; exec '{}' check long.toml", env!("CARGO_BIN_EXE_lampwright"));
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains("too many values"), "{item} {said}");
    }
}

#[test]
fn completions_and_the_manual_come_from_the_binary() {
    let desk = Desk::new();
    assert!(desk.run("completions bash").out.contains("--against"));
    let manual = desk.run("man").out;
    assert!(
        manual.contains(".TH lampwright")
            && manual.contains("LAMPWRIGHT GENERATE")
            && manual.contains("avoid")
    );
}

#[test]
fn init_starts_each_layout() {
    let desk = Desk::new();
    for layout in ["cards", "booklet", "worksheet", "book"] {
        desk.run(&format!("init {layout} --layout {layout}"));
        desk.run(&format!("freeze {layout}/edition.toml --out {layout}.toml"));
        desk.run(&format!("check {layout}/edition.toml --strict"));
        let is_named = desk.text(&format!("{layout}.toml")).contains(&format!("layout = \"{layout}\""));
        assert_eq!(is_named, layout != "cards", "{layout}");
    }
}
