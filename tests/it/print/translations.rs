//! The author's own texts in another language.

use crate::desk::{Desk, repository};

const GAME: &str = "rules.text = \"Take turns.\\n\\nThe youngest begins.\"\nboard = { rows = 3, columns = 3 }
card = [{ id = 'A', title = 'Porch', start = 'ALL' }]
[translations.de.phrases]
'Take turns.' = 'Wechselt euch ab.'
Porch = 'Veranda'";

#[test]
fn own_rules_are_translated_line_by_line_and_what_is_left_is_noted() {
    let desk = Desk::new();
    desk.edition("game.toml", GAME);
    assert!(!desk.run("build game.toml --part play-kit").err.contains("translation"));
    let build = "build game.toml --part play-kit --language de";
    desk.fails(0, build, &["The youngest begins.", "has no translation into `de`", "[translations.de]"]);
    let kit = desk.pdf("output/game/play-kit.pdf").text();
    assert!(kit.contains("Wechselt euch ab. The youngest begins.") && !kit.contains("Take turns"));

    desk.edition("game.toml", &format!("{GAME}\n'The youngest begins.' = 'Wer am jüngsten ist, beginnt.'"));
    assert!(!desk.run(build).err.contains("translation"));
}

#[test]
fn skerry_lights_has_all_its_texts_in_each_language() {
    let (desk, edition) = (Desk::new(), repository("cards/skerry-lights.toml"));
    for language in ["de", "fr", "es"] {
        let build = format!("build \"{}\" --part answer-guide --language {language}", edition.display());
        let said = desk.run(&build).err;
        assert!(!said.contains("translation"), "{said}");
    }
}

#[test]
fn generated_titles_follow_the_language() {
    let desk = Desk::new();
    desk.run("generate --board 3x3 --par 3 --count 2 --practice --seed 1 --out game.toml");
    assert!(!desk.run("build game.toml --part cards --language fr").err.contains("translation"));
    let cards = desk.pdf("output/game/cards.pdf").text();
    assert!(cards.contains("Défi 2") && !cards.contains("Challenge") && !cards.contains("Practice"));
}
