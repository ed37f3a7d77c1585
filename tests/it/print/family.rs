//! What the pages say of more states, of TOGGLE and of the toys.

use crate::desk::Desk;

/// All the words of the files that an edition is built into, in each layout.
fn printed(order: &str) -> Vec<(&'static str, String)> {
    let desk = Desk::new();
    let in_layout = |layout| {
        desk.run(&format!("generate {order} --count 6 --seed 1 --layout {layout} --out {layout}.toml"));
        desk.run(&format!("build {layout}.toml --host-chart"));
        let files = desk.list(&format!("output/{layout}")).into_iter().filter(|name| name.ends_with(".pdf"));
        (layout, files.map(|name| desk.pdf(&format!("output/{layout}/{name}")).text()).collect())
    };
    ["cards", "booklet", "worksheet", "book"].map(in_layout).into()
}

#[test]
fn with_more_states_no_page_says_that_two_presses_cancel() {
    for (layout, text) in printed("--board 3x3:mod4 --par 3-6") {
        assert!(text.contains("4 states"), "{layout}");
        for sentence in
            ["undoes the first press", "flips twice and ends", "odd number", "either pressed once"]
        {
            assert!(!text.contains(sentence), "{layout}: {sentence}");
        }
    }
}

#[test]
fn under_toggle_each_layout_gives_its_rule_and_no_other() {
    for (layout, text) in printed("--board 4x4 --toggle --par 3-5") {
        assert!(text.contains("TOGGLE") && text.contains("one that is OFF"), "{layout}");
        assert!(text.contains("3. Press"), "{layout} has no example");
        assert!(!text.contains("LIT ONLY") && !text.contains("never changes the result"), "{layout}");
    }
}

#[test]
fn each_chapter_of_the_tour_has_its_own_rules_and_example_and_names_no_toy() {
    let desk = Desk::new();
    desk.write("tour.toml", include_str!("../../../cards/lamp-family.toml"));
    desk.run("build tour.toml");
    let pages: Vec<_> = desk.pdf("output/tour/booklet.pdf").pages.iter().map(|page| page.text()).collect();
    for (chapter, rule) in [
        ("The Magic Square", "Turn START into exactly TARGET"),
        ("Knight Lights", "Turn all lamps ON"),
        ("Turn and Turn About", "TOGGLE: First press a lamp that is ON"),
        ("Counting to Three", "3 states"),
        ("The Globe", "but not the lamp itself"),
        ("The Cube", "goes on from the same letter"),
    ] {
        let opening = pages.iter().position(|page| page.starts_with(chapter)).expect(chapter);
        assert!(
            pages[opening].contains(rule) && pages[opening + 1].contains("A worked example"),
            "{chapter}"
        );
    }
    assert!(["merlin", "orbix", "xl-25"].iter().all(|name| !pages.concat().to_lowercase().contains(name)));
    // The cube's lamps have numbers for names, which must not be taken for states.
    let boards = desk.pdf("output/tour/board.pdf").pages;
    let piled: Vec<_> = boards.iter().map(|page| page.text().contains("pile of that many coins")).collect();
    assert_eq!(piled[..6], [false, false, false, true, false, false]);
}

#[test]
fn what_is_printed_only_for_two_states_is_refused() {
    let desk = Desk::new();
    desk.edition("a.toml", "layout = 'worksheet'\ncard = { id = 'a', board = '1x3:mod3', start = '1?1' }");
    desk.fails(2, "build a.toml", &["switchboard", "two states"]);
    desk.edition("b.toml", "card = { id = 'a', board = '1x3:mod3', start = '100' }");
    desk.fails(2, "build b.toml --printer gamecrafter", &["3 states", "print the kit at home"]);
}

#[test]
fn each_layout_says_where_the_edges_of_a_cube_join() {
    let desk = Desk::new();
    for (layout, flags, file) in [
        ("cards", "--card 90x125", "play-kit"),
        ("booklet", "", "booklet"),
        ("worksheet", "", "worksheets"),
        ("book", "", "book"),
    ] {
        desk.run(&format!(
            "generate --board cube:3 --par 2,3 --seed 1 --layout {layout} --out {layout}.toml"
        ));
        desk.run(&format!("build {layout}.toml {flags}"));
        assert!(
            desk.pdf(&format!("output/{layout}/{file}.pdf")).text().contains("the same letter"),
            "{layout}"
        );
    }
}

#[test]
fn the_tour_fits_its_pages_in_large_print() {
    let desk = Desk::new();
    desk.write("tour.toml", include_str!("../../../cards/lamp-family.toml"));
    assert!(!desk.run("build tour.toml --large-print").err.contains("note"));
    assert!(desk.pdf("output/tour/booklet.pdf").text().contains("Your presses"));
}
