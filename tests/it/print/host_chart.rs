//! The chart for someone who runs a real panel.

use super::pdf::PLAIN_TRIM;
use crate::desk::Desk;

const CHART: &str = "output/game/host-chart.pdf";

#[test]
fn each_row_of_a_table_leads_to_target() {
    let desk = Desk::new();
    let wiring = [("P", 0b011), ("Q", 0b110), ("R", 0b111)];
    desk.edition(
        "game.toml",
        "board = { lamps = 3, switches = { P = [1, 2], Q = [2, 3], R = [1, 2, 3] } }\ncard = { id = 'A', start = [1], target = [2] }",
    );
    desk.run("build game.toml --host-chart");
    let chart = desk.pdf(CHART);
    assert!(chart.pages[0].text().contains("For the host alone") && chart.pages.len() == 2);
    let runs = &chart.pages[1].runs;
    // A picture ends with its lit lamps. Those of START, TARGET, ON and OFF come first. Each other is followed by its three
    // numbers, and then its presses.
    let pictures = (1..runs.len()).filter(|&at| runs[at - 1].lamps && !runs[at].lamps).map(|at| at - 1);
    let pictures = pictures.filter(|&at| runs[at].text != PLAIN_TRIM).skip(4);
    let mut seen = Vec::new();
    for at in pictures {
        let position: u8 =
            runs[at].text.chars().enumerate().map(|(lamp, sign)| u8::from(sign != '_') << lamp).sum();
        let presses =
            runs[at + 4..].iter().find(|run| run.text != "START").unwrap().text.replace("Solved", "");
        let flips =
            wiring.iter().filter(|(name, _)| presses.contains(name)).fold(0, |all, (_, flips)| all ^ flips);
        assert_eq!(position ^ flips, 0b010, "{position:03b}: {presses}");
        seen.push(position);
    }
    seen.sort_unstable();
    assert_eq!(seen, Vec::from_iter(0..8));
}

#[test]
fn a_large_board_gets_a_rule_for_each_switch_in_every_theme() {
    let desk = Desk::new();
    desk.edition("game.toml", "card = [{ id = 'A', board = '4x4:wrap', start = 'ALL' }, { id = 'B', board = '5x5', start = 'ALL' }]");
    desk.run("build game.toml --part host-chart");
    assert_eq!(desk.files("output/game"), ["host-chart.pdf"]);
    let pages = desk.pdf(CHART).pages;
    assert!(
        pages[1].text().contains("Press B2 B1, A2, B2, C2, B3")
            && pages[1].text().contains("the fewest presses")
    );
    assert!(
        pages[2].text().contains("a shorter way may exist")
            && pages[2].text().contains("Never needed: D5 and E5.")
    );
    desk.run("build keychain --host-chart");
    assert!(
        desk.pdf("output/keychain/host-chart.pdf")
            .text()
            .contains("forbidden under LIT ONLY. Allow that press")
    );
}

#[test]
fn the_row_of_start_is_marked_and_the_chart_says_how_to_reset() {
    let desk = Desk::new();
    desk.edition(
        "game.toml",
        "board = { lamps = 3, switches = { P = [1, 2], Q = [2, 3], R = [1, 2, 3] } }\ncard = { id = 'A', start = [1], target = [2] }",
    );
    desk.run("build game.toml --host-chart");
    let page = desk.pdf(CHART).pages.remove(1);
    let marks: Vec<_> = (0..page.runs.len()).filter(|&at| page.runs[at].text == "START").collect();
    let [mark] = marks[..] else { panic!("{marks:?}") };
    assert_eq!(page.runs[mark + 1].text, "P");
    assert!(page.text().contains("then press the switches of the row marked START."));
}

#[test]
fn it_names_the_lamps_and_lists_each_set_that_opens_the_panel() {
    let desk = Desk::new();
    let board =
        "board = { lamps = ['Door', 'Dial', 'Safe'], switches = { P = [1, 2], Q = [2, 3], R = [1, 3] } }";
    desk.edition("game.toml", &format!("{board}\ncard = {{ id = 'A', start = [1, 2] }}"))
        .run("build game.toml --host-chart");
    let text = desk.pdf(CHART).pages[1].text().replace('\u{a0}', " ");
    let code = desk.json(0, "check game.toml")["editions"][0]["cards"][0]["check_code"].clone();
    for wanted in ["1 Door · 2 Dial · 3 Safe", "2 different sets", "1. P 2. Q, R", code.as_str().unwrap()] {
        assert!(text.contains(wanted), "{wanted} in {text}");
    }
}
