//! Booklets and guides that are too long to be set in one piece.

use std::collections::BTreeSet;

use super::guide::{paragraphs, whole_answer};
use crate::desk::Desk;

#[test]
fn a_long_booklet_has_each_preset_once_and_contents_that_lead_to_its_chapters() {
    let desk = Desk::new();
    desk.run(
        "generate --board 5x5 --par 4-9 --count 250 --seed 1 --layout booklet --section Dawn --out b.toml",
    );
    desk.run("generate --board 5x5 --par 10 --count 9 --seed 2 --section Dusk --append --out b.toml");
    desk.run("build b.toml");
    let booklet = desk.pdf("output/b/booklet.pdf");
    let (pages, sides) = (booklet.pages.len(), desk.pdf("output/b/booklet-print.pdf").pages.len());
    assert!(pages.is_multiple_of(4) && sides == 2 * pages.div_ceil(8));
    let text = booklet.text();
    for card in desk.json(0, "check b.toml")["editions"][0]["cards"].as_array().unwrap() {
        assert_eq!(text.matches(card["check_code"].as_str().unwrap()).count(), 1, "{card}");
    }
    let (contents, bookmarks) = (booklet.pages[1].text().replace(" .", ""), booklet.bookmarks());
    for chapter in ["Dawn", "Dusk"] {
        let (title, number) = bookmarks.iter().find(|(title, _)| title.contains(chapter)).unwrap();
        let page = &booklet.pages[number - 1];
        assert!(page.text().contains(chapter) && page.runs.iter().any(|run| run.text == number.to_string()));
        assert!(contents.contains(&format!("{title} {number}")), "{contents}");
    }
}

#[test]
fn the_index_of_a_long_guide_leads_to_each_key() {
    let desk = Desk::new();
    desk.run("generate --board 5x5 --par 5 --count 1501 --seed 1 --out c.toml");
    desk.run("build c.toml --part answer-guide --omit hints");
    let guide = desk.pdf("output/c/answer-guide.pdf");
    let answers = paragraphs(&guide, "Answers");
    assert_eq!(answers.len(), 2 * 1501);
    let text = guide.text();
    let mut used = BTreeSet::new();
    for card in desk.json(0, "check c.toml")["editions"][0]["cards"].as_array().unwrap() {
        let key: Vec<String> = serde_json::from_value(card["key"].clone()).unwrap();
        let line = format!("{} · {} ", card["id"].as_str().unwrap(), card["check_code"].as_str().unwrap());
        let number = text.split_once(&line).unwrap().1.split(' ').next().unwrap().parse().unwrap();
        assert!(whole_answer(&answers, number).starts_with(&key.join(", ")) && used.insert(number), "{line}");
    }
}
