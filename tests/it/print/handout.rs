//! A worksheet of the author's own: questions, hidden PARs and impossible puzzles.

use crate::desk::Desk;

/// On a row of five, just the patterns with an even number of A1, B1, D1 and E1 can be solved.
const ROW: &str = "layout = 'worksheet'\n[board]\nrows = 1\ncolumns = 5\n[[card]]\nid = 'A'\nstart = 'ALL'\n[[card]]\nid = 'B'\n";

fn desk_with(second_card: &str) -> Desk {
    let desk = Desk::new();
    desk.edition("e.toml", &format!("{ROW}{second_card}"));
    desk
}

#[test]
fn that_a_card_is_impossible_is_a_claim_that_is_proved_and_recorded() {
    let desk = desk_with("start = 'A1'\nimpossible = true");
    let report = desk.json(0, "check e.toml --strict");
    assert_eq!(report["editions"][0]["cards"][1]["status"], "unsolvable");
    assert_eq!(report["editions"][0]["claims_checked"], 1);
    desk.run("freeze e.toml --out record.toml");
    desk.run("check e.toml --against record.toml --strict");
    desk.run("check record.toml");
    desk.edition("old.toml", &format!("{ROW}start = 'A1 B1'"));
    let said = desk.exits(1, "check e.toml --against old.toml").out;
    assert!(said.contains("PAR was 1 and is now none, as it is impossible"), "{said}");
    desk.fails(1, "explain e.toml B", &["even number of the lamps A1, B1, D1, E1"]);
    assert!(!desk.exits(1, "explain e.toml B").err.contains("impossible = true"));
    desk_with("start = 'A1'").fails(1, "build e.toml", &["add impossible = true"]);

    let solvable = desk_with("start = 'A1 B1'\nimpossible = true");
    assert_eq!(solvable.json(1, "check e.toml")["editions"][0]["findings"][0]["code"], "solvable");
    solvable.fails(1, "build e.toml", &["marked as impossible, but can be solved in 1 press"]);
    desk_with("start = 'A1'\nimpossible = true\npar = 2").fails(2, "check e.toml", &["can't have `par`"]);
}

#[test]
fn the_sheet_does_not_tell_which_puzzle_is_impossible_and_the_key_proves_it() {
    let desk = desk_with("start = 'A1 B1 E1'\nimpossible = true");
    assert!(desk.run("build e.toml --html --images png").err.contains("no page to play on"));
    let sheet = desk.pdf("output/e/worksheets.pdf");
    assert!(
        !sheet.text().contains("PAR")
            && sheet.text().contains("at least one of these puzzles can’t be solved")
    );
    assert!(!sheet.strings("Alt").concat().contains("Difficulty"), "bars would tell too");
    let key = desk.pdf("output/e/answer-guide.pdf").text();
    for part in
        ["2 · Impossible", "START: 3 shaded ON", "among A1, B1, D1, E1.", "3 at START, stays odd", "needs 0"]
    {
        assert!(key.contains(part), "no {part} in {key}");
    }
    assert!(desk.path("output/e/images/B-answer.png").exists() && !desk.path("output/e/play.html").exists());

    desk.write("cards.toml", desk.text("e.toml").replace("worksheet", "cards"));
    desk.fails(2, "build cards.toml", &["B has no solution", "layout = \"worksheet\""]);
}

#[test]
fn hidden_pars_are_on_no_page_of_the_players_and_take_older_files_with_them() {
    for (layout, file) in [("worksheet", "worksheets"), ("book", "book")] {
        let desk = Desk::new();
        desk.run(&format!("generate --layout {layout} --count 6 --seed 1 --out e.toml"));
        for more in ["4x4 --par 3", "4x4 --par 3 --lit-only", "5x5 --logic 1"] {
            desk.run(&format!("generate --board {more} --count 1 --seed 1 --append --out e.toml"));
        }
        let states_a_par = || {
            let pages = desk.pdf(&format!("output/e/{file}.pdf")).pages;
            let is_count =
                |text: &str| text.strip_suffix(" rings").is_some_and(|count| count.parse::<usize>().is_ok());
            pages
                .iter()
                .flat_map(|page| &page.runs)
                .any(|run| run.text.contains("PAR") || is_count(&run.text))
        };
        desk.run("build e.toml --answers separate --html");
        assert!(states_a_par());
        desk.run("build e.toml --answers separate --omit par");
        assert!(!states_a_par() && !desk.path("output/e/play.html").exists(), "{layout}");
    }
    let desk = Desk::new();
    desk.fails(2, "build lights-at-closing --omit par", &["rest on PAR", "--omit"]);
    desk.run("generate --layout worksheet --spell Lamplight --seed 1 --out riddle.toml");
    desk.fails(2, "build riddle.toml --omit par", &["a box for each press"]);
}

#[test]
fn the_authors_questions_have_tables_and_lines_and_the_teachers_page_stays_in_the_key() {
    let desk = desk_with(
        "start = 'A1 B1'\n[rules]\ntext = '''\nWhy?\n___\n___\n\n| Press | #panic() |\n|---|---|\n| first | |\n\n---\n\nNow solve.\n'''\n\
         [[page]]\ntitle = 'Notes'\nin_key = true\ntext = 'Because of parity.'",
    );
    desk.run("build e.toml");
    let sheets = desk.pdf("output/e/worksheets.pdf");
    let [questions, puzzles] = &sheets.pages[..] else { panic!("{} pages", sheets.pages.len()) };
    assert!(questions.text().contains("Test 1") && puzzles.text().contains("Test 2"), "the foot has numbers");
    assert!(
        puzzles.text().contains("Now solve.")
            && puzzles.text().contains("PAR 2")
            && !questions.text().contains('|')
    );
    let ([_, asked], [_, head]) = (questions.find("Why?").at, questions.find("#panic()").at);
    let between =
        Vec::from_iter(questions.cuts(1, 150.0).into_iter().filter(|y| (asked..head - 6.0).contains(y)));
    assert!(between.len() == 2 && between[1] - between[0] > 8.0, "{between:?}");
    assert!(
        questions.find("first").at[1] > head
            && questions.find("#panic()").at[0] > questions.find("first").at[0]
    );
    assert!(!sheets.text().contains("parity"));
    assert!(desk.pdf("output/e/answer-guide.pdf").pages[0].text().contains("Because of parity."));
}
