//! The players' pages give no answer away.

use crate::desk::Desk;

const TORUS: &str = "board = { rows = 4, columns = 4, wrap = true }";
const PRACTICE: &str = "{ id = 'P1', practice = true, start = '#..#/.###/####/#..#', key = 'A1 B2 D3' }";
/// What is left of the practice card after its first press.
const REST: &str = "{ id = 'S1', start = '.#../####/####/...#' }";

#[test]
fn a_practice_card_that_gives_a_card_away_is_kept_out_of_the_rules() {
    let desk = Desk::new();
    desk.edition("game.toml", &format!("{TORUS}\ncard = [{PRACTICE}, {REST}]"));
    let said = desk.run("build game.toml").err;
    assert!(said.contains("S1: the steps of the practice card P1") && said.contains("[given-away]"));
    let kit = desk.pdf("output/game/play-kit.pdf").text();
    assert!(kit.contains("This puzzle is only an example") && !kit.contains("Press D3"));
    assert!(kit.contains("A practice card scores nothing"));
    // Its key is now a spoiler, so it may not lie face up at the end of the guide.
    let guide = desk.pdf("output/game/answer-guide.pdf");
    assert!(!guide.text().contains("The rules show this answer too"));
    assert!(guide.pages.last().unwrap().text().contains("That is all"));
}

#[test]
fn collated_rules_give_no_card_of_another_set_away() {
    let desk = Desk::new();
    desk.edition("class/a.toml", &format!("{TORUS}\ncard = [{PRACTICE}, {{ id = 'A', start = 'ALL' }}]"));
    desk.edition("class/b.toml", &format!("{TORUS}\ncard = [{REST}]"));
    desk.fails(0, "build class --collate", &["S1", "[given-away]"]);
    assert!(!desk.pdf("output/class/play-kit.pdf").text().contains("Press D3"));
}

#[test]
fn printing_some_sets_of_a_class_gives_no_card_of_the_others_away() {
    let desk = Desk::new();
    let rules = || {
        desk.run("build class/a.toml --force");
        desk.pdf("output/a/play-kit.pdf").text()
    };
    desk.edition(
        "class/a.toml",
        &format!("set = '01'\n{TORUS}\ncard = [{PRACTICE}, {{ id = 'A', start = 'ALL' }}]"),
    );
    assert!(rules().contains("Press D3"));
    desk.edition("class/b.toml", &format!("set = '02'\n{TORUS}\ncard = [{REST}]"));
    assert!(!rules().contains("Press D3"));
    desk.edition("class/c.toml", &format!("set = '03'\n{TORUS}\ncard = [{{ id = 'C', start = 'ALL' }}]"));
    desk.run("build class/a.toml class/c.toml --collate");
    assert!(!desk.pdf("output/collated/play-kit.pdf").text().contains("Press D3"));
}

#[test]
fn builds_repeat_to_the_byte_and_another_set_of_switches_changes_only_the_guide() {
    for (layout, flags) in [("cards", "--split"), ("booklet", "--simplex --zine")] {
        let [first, again, other] = ["B1 C1 A2 D2", "B1 C1 A2 D2", "A3 D3 B4 C4"].map(|key| {
            let desk = Desk::new();
            let card = format!("{{ id = 'S', start = '..../#..#/#..#/....', key = '{key}' }}");
            desk.edition(
                "game.toml",
                &format!("layout = '{layout}'\nboard = {{ rows = 4, columns = 4 }}\ncard = [{card}]"),
            );
            desk.run(&format!("build game.toml --html --cut-files {flags}"));
            desk
        });
        assert_eq!(first.files("output/game").len(), 10);
        for name in first.files("output/game") {
            let [first, again, other] =
                [&first, &again, &other].map(|desk| desk.read(&format!("output/game/{name}")));
            assert!(first == again, "{layout}: {name} does not repeat");
            assert_eq!(first == other, name != "answer-guide.pdf", "{layout}: {name}");
        }
    }
}
