//! Every theme, language and kind of board, on every paper.

use std::collections::BTreeSet;

use super::pdf::{PLAIN_TRIM, Page};
use crate::desk::{CLOSING, Desk, repository};

/// The orders for a kit or a booklet on each kind of board.
const BOARDS: [&str; 8] = [
    "--board 5x5 --logic 1-3 --count 3 --practice",
    "--board 5x5 --holes 3 --par 3-5 --count 14",
    "--board hexagon:3 --par 3,4",
    "--board ring:8 --board triangle:4 --board 4x4:wrap --board lights-at-closing --par 2-4 --count 4",
    "--lamps 12 --switches 14 --par 3,4",
    "--board 3x4:knight:wrap --lit-only --target any --par 2,3",
    "--board skerry.toml --logic 2 --count 2 --target all",
    "--board 6x6 --par 21",
];
const LOOKS: [&str; 6] = [
    "--theme plain --language de --paper letter --backs duplex-long",
    "--theme cafe --language fr --low-ink --margin 12.7",
    "--theme pocket --language es --mono --card tarot",
    "--theme plain --language fr --large-print --paper letter --backs fold",
    "--theme cafe --language de --large-print",
    "--theme pocket --paper letter --zine --simplex --split --calibration",
];
/// A page with no more lines than this, the one at its foot included, holds a stray line.
const STRAY_LINES: usize = 3;

fn is_stray(page: &Page) -> bool {
    let lines: BTreeSet<_> = page.runs.iter().map(|run| (run.at[1] / 2.0).round() as i64).collect();
    let has_backs = page.text().contains("· PAR");
    lines.len() <= STRAY_LINES
        && !has_backs
        && !page.runs.iter().any(|run| run.lamps && run.text != PLAIN_TRIM)
}

/// Builds with no error and no note of a flaw, and reads every page back.
fn assert_flawless(desk: &Desk, edition: &str, flags: &str) {
    let out = desk.path("spread");
    _ = std::fs::remove_dir_all(&out);
    let said = desk.run(&format!("build {edition} {flags} --host-chart --out spread")).err;
    let notes: Vec<_> =
        said.lines().filter(|line| line.starts_with("note") && !line.contains("changes nothing")).collect();
    assert_eq!(notes, [""; 0], "{edition} {flags}");
    let folder = format!("spread/{}", desk.list("spread")[0]);
    let in_reading_order = ["play-kit.pdf", "booklet.pdf", "answer-guide.pdf", "host-chart.pdf"];
    for name in desk.list(&folder).iter().filter(|name| in_reading_order.contains(&name.as_str())) {
        let pdf = desk.pdf(&format!("{folder}/{name}"));
        assert!(!pdf.text().contains('{'), "{edition} {flags}: a blank is left in {name}");
        // Covers and last pages are meant to say little.
        for (index, page) in pdf.pages.iter().enumerate().take(pdf.pages.len() - 1).skip(1) {
            assert!(
                !is_stray(page),
                "{edition} {flags}: page {} of {name} has just: {}",
                index + 1,
                page.text()
            );
        }
        let least = if flags.contains("large") { 17.99 } else { 5.49 };
        let small = pdf.pages.iter().flat_map(|page| &page.runs).find(|run| !run.lamps && run.points < least);
        assert!(small.is_none(), "{edition} {flags} {name}: {small:?}");
    }
}

#[test]
fn every_kind_of_board_prints_without_a_flaw() {
    let desk = Desk::new();
    let skerry = std::fs::read_to_string(repository("cards/skerry-lights.toml")).unwrap();
    desk.write(
        "skerry.toml",
        skerry.replace("\"skerry-lights/", &format!("\"{}/", repository("cards/skerry-lights").display())),
    );
    for (index, board) in BOARDS.iter().enumerate() {
        for (turn, layout) in ["cards", "cards", "booklet"].into_iter().enumerate() {
            desk.run(&format!("generate {board} --layout {layout} --seed 1 --force --out game.toml"));
            assert_flawless(&desk, "game.toml", LOOKS[(index + 2 * turn) % LOOKS.len()]);
        }
    }
}

/// The names of the files in a folder of `templates`, without their endings.
fn built_in(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(repository(&format!("templates/{folder}"))).unwrap().flatten();
    files.map(|file| file.path().file_stem().unwrap().display().to_string()).collect()
}

/// This finds a new shape, theme or language by itself, and so tests it from the day that it is added.
#[test]
fn each_built_in_shape_theme_and_language_prints_in_each_layout() {
    let desk = Desk::new();
    let help = desk.run("solve --help").out;
    let is_shape = |word: &&str| word.split_once(':').is_some_and(|(_, size)| size.parse::<u8>().is_ok());
    let shapes: Vec<_> = help.split([' ', ',', '\n']).filter(is_shape).collect();
    let (themes, languages) = (built_in("themes"), built_in("words"));
    assert!(shapes.contains(&"ring:12"), "{help}");
    for turn in 0..shapes.len().max(themes.len()).max(languages.len()) {
        let (shape, theme) = (shapes[turn % shapes.len()], &themes[turn % themes.len()]);
        // Larger cubes need larger cards and a second page, and have a test of their own.
        let shape = if shape.starts_with("cube") { "cube:1" } else { shape };
        let flags = format!("--theme {theme} --language {} --html", languages[turn % languages.len()]);
        for layout in ["cards", "booklet", "worksheet", "book"] {
            let order = format!("--board {shape} --par 2,3 --layout {layout} --seed 1");
            desk.run(&format!("generate {order} --force --out game.toml"));
            if layout == "book" {
                // A book of two puzzles gets a note for being too thin to bind.
                assert!(!desk.run(&format!("build game.toml {flags}")).err.contains("in English"), "{flags}");
            } else {
                assert_flawless(&desk, "game.toml", &flags);
            }
        }
    }
}

#[test]
fn the_bundled_games_print_without_a_flaw_in_every_look() {
    let desk = Desk::new();
    for look in LOOKS {
        assert_flawless(&desk, "lights-at-closing", look);
        assert_flawless(&desk, "keychain", look);
    }
}

#[test]
fn the_bundled_games_keep_their_page_budgets_and_leave_no_english() {
    let desk = Desk::new();
    for (language, paper) in [("de", "letter"), ("fr", "a4"), ("es", "letter")] {
        desk.run(&format!("build --language {language} --paper {paper}"));
        for (name, most) in [
            ("lights-at-closing/play-kit", 6),
            ("lights-at-closing/answer-guide", 10),
            ("keychain/booklet", 28),
            ("keychain/answer-guide", 6),
        ] {
            let pdf = desk.pdf(&format!("output/{name}.pdf"));
            assert!(
                pdf.pages.len() <= most && pdf.strings("Lang").contains(&language.into()),
                "{language} {name}"
            );
            let text = pdf.text();
            for english in [" the ", "panel 1", "Preset", "LIT ONLY", "First edition"] {
                assert!(!text.contains(english), "{language} {name}: {english}");
            }
        }
    }
}

#[test]
fn a_theme_changes_type_and_lamps_and_mono_takes_all_colour() {
    let desk = Desk::new();
    desk.write("game.toml", CLOSING.replace("theme = \"cafe\"", ""));
    for (theme, fonts) in [
        ("", ["Inter", "RoundLamps"]),
        ("--theme cafe", ["Vollkorn", "BulbLamps"]),
        ("--theme pocket", ["Jersey", "PixelLamps"]),
    ] {
        for mono in ["", "--mono"] {
            desk.run(&format!("build game.toml {theme} {mono}"));
            for name in ["play-kit", "answer-guide"] {
                let pdf = desk.pdf(&format!("output/game/{name}.pdf"));
                assert!(fonts.iter().all(|font| pdf.fonts().contains(font)), "{theme} {name}");
                assert_eq!(pdf.has_colour(), mono.is_empty() && !theme.is_empty(), "{theme} {mono} {name}");
            }
        }
    }
    desk.fails(2, "build game.toml --theme pockit", &["--theme", "did you mean `pocket`"]);
}

#[test]
fn large_print_takes_a_long_key_and_a_long_title_and_idle_flags_fail_nothing() {
    let desk = Desk::new();
    let title = "The Remarkably Long and Winding Title of a Puzzle Game Maker";
    desk.run(&format!("generate --board 6x6 --par 5,21 --seed 1 --title \"{title}\" --out game.toml"));
    let card = format!("title = '{title}'");
    desk.write("game.toml", desk.text("game.toml").replace("title = \"Challenge 1\"", &card));
    let key = desk.json(0, "check game.toml")["editions"][0]["cards"][1]["key"].clone();
    let key: Vec<String> = serde_json::from_value(key).unwrap();
    for theme in ["plain", "cafe"] {
        let said = desk.run(&format!("build game.toml --large-print --paper letter --theme {theme}")).err;
        assert!(!said.contains("note"), "{said}");
        assert!(desk.pdf("output/game/answer-guide.pdf").text().contains(&key.join(", ")), "{theme}");
        desk.fails(0, &format!("build keychain --card 300x400 --theme {theme}"), &["--card changes nothing"]);
        desk.run(&format!("build --large-print --backs fold --theme {theme}"));
    }
}

#[test]
fn a_card_is_drawn_with_its_own_holes_and_jams_and_each_board_gets_a_sheet() {
    let desk = Desk::new();
    desk.edition(
        "game.toml",
        "board = { rows = 2, columns = 3 }\ncard = [{ id = 'H', holes = 'B1', start = 'A1 A2' }, \
         { id = 'J', jammed = 'C2', start = 'A1 B1 A2' }, { id = 'R', board = 'ring:5', start = [1, 2, 5] }]",
    );
    desk.run("build game.toml --split");
    let cards = &desk.pdf("output/game/cards.pdf").pages[0];
    let lamps: Vec<_> = cards
        .runs
        .iter()
        .filter(|run| run.lamps && run.text != PLAIN_TRIM)
        .map(|run| run.text.as_str())
        .collect();
    assert_eq!(lamps[..6], ["L_o", "Loo", "LLo", "Loo", "___", "__J"]);
    assert!(["Jammed: C2", "Board 2"].iter().all(|text| cards.text().contains(text)));
    let (boards, rules) =
        (desk.pdf("output/game/board.pdf").text(), desk.pdf("output/game/rules.pdf").text());
    assert!(
        ["Board 1", "Board 2", "joined to it by a line", "No lamp", "Jammed"]
            .iter()
            .all(|text| boards.contains(text))
    );
    assert!(["Jammed switches", "Gaps", "Several boards"].iter().all(|text| rules.contains(text)));
}

#[test]
fn a_card_lines_up_with_the_log() {
    let desk = Desk::new();
    desk.run("build lights-at-closing");
    let pages = desk.pdf("output/lights-at-closing/play-kit.pdf").pages;
    // On each page, the first 1 and the first 7 that stand level are the ends of a row of lamps.
    let span = |page: usize| {
        let runs = &pages[page].runs;
        let level_pairs = runs.windows(7).filter(|row| row[0].text == "1" && row[6].text == "7");
        level_pairs.map(|row| row[6].at[0] - row[0].at[0]).next().unwrap()
    };
    let [card, log] = [3, 4].map(span);
    assert!((log - card).abs() < 0.3, "{card} {log}");
}
