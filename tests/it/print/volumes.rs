//! Booklets and guides that are too long to be set in one piece.

use super::guide::{all_flaps, key_of};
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
fn a_long_guide_has_each_key_in_order_and_a_cover_for_every_few_sheets() {
    let desk = Desk::new();
    desk.run("generate --board 5x5 --par 5 --count 250 --seed 1 --out c.toml");
    desk.run("build c.toml --part answer-guide");
    let guide = desk.pdf("output/c/answer-guide.pdf");
    let flaps = all_flaps(&guide);
    assert_eq!(flaps.len(), 250);
    for (card, flap) in
        desk.json(0, "check c.toml")["editions"][0]["cards"].as_array().unwrap().iter().zip(flaps)
    {
        assert!(flap.has(card["id"].as_str().unwrap()) && flap.presses("Answer") == key_of(card), "{card}");
    }
    let (last, others) = guide.pages.split_last().unwrap();
    assert!(last.text().starts_with("That is all."));
    let covers: Vec<_> =
        (0..others.len()).filter(|&at| others[at].text().contains("Keep this cover on top")).collect();
    assert_eq!(covers[0], 0);
    for (cover, next) in covers.iter().zip(covers[1..].iter().chain([&others.len()])) {
        let sheets = next - cover - 1;
        assert!(sheets <= 6 && others[*cover].text().contains(&format!("the next {sheets} sheet")));
    }
}
