//! The booklet, and its sheets as they come out of a printer.

use super::pdf::{Page, Run, near};
use crate::desk::Desk;

/// Whether a cell of a sheet holds this page, text for text, each in its place and the right way up.
fn holds(sheet: &Page, [column, row]: [usize; 2], turned: bool, page: &Page) -> bool {
    let placed = |run: &Run| {
        let at = |axis: usize, cell: usize| {
            cell as f64 * page.size[axis] + if turned { page.size[axis] - run.at[axis] } else { run.at[axis] }
        };
        sheet.runs.iter().any(|other| {
            other.text == run.text
                && other.upside_down == (turned != run.upside_down)
                && near(other.at[0], at(0, column))
                && near(other.at[1], at(1, row))
        })
    };
    !page.runs.is_empty() && page.runs.iter().all(placed)
}

#[test]
fn flipped_cut_nested_and_folded_the_pages_are_in_order() {
    let (desk, mut counts) = (Desk::new(), Vec::new());
    for (cards, paper) in [(1, "a4"), (24, "letter"), (50, "a4"), (50, "letter"), (75, "a4")] {
        desk.run(&format!(
            "generate --board 5x5 --par 3-6 --count {cards} --layout booklet --seed 1 --out b.toml --force"
        ));
        desk.run(&format!("build b.toml --paper {paper} --simplex"));
        let [pages, sides, piles] = ["booklet", "booklet-print", "booklet-simplex"]
            .map(|name| desk.pdf(&format!("output/b/{name}.pdf")).pages);
        // Cutting across gives two leaves per sheet. A flip on the long edge keeps top and bottom, and
        // puts the back's left behind the front's right.
        let leaves = sides
            .chunks(2)
            .flat_map(|sheet| [0, 1].map(|row| (&sheet[0], &sheet[1], row)))
            .take(pages.len() / 4);
        // Nested with the fronts outside, and folded: a reader goes in through the right-hand halves of
        // the fronts, and out through their left-hand halves.
        let inward = leaves.clone().flat_map(|(front, back, row)| [(front, [1, row]), (back, [0, row])]);
        let outward = leaves
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .flat_map(|(front, back, row)| [(back, [1, row]), (front, [0, row])]);
        let read: Vec<_> = inward.chain(outward).collect();
        assert_eq!((read.len(), sides.len()), (pages.len(), 2 * pages.len().div_ceil(8)));
        assert!(
            read.iter().zip(&pages).all(|((side, cell), page)| holds(side, *cell, false, page)),
            "{cards} on {paper}"
        );

        let stacked = [[0, 0], [1, 0], [0, 1], [1, 1]]
            .into_iter()
            .flat_map(|cell| piles.iter().map(move |sheet| (sheet, cell)));
        assert!(
            piles.len() * 4 == pages.len()
                && stacked.zip(&pages).all(|((sheet, cell), page)| holds(sheet, cell, false, page))
        );
        let text = pages.iter().map(Page::text).collect::<String>();
        assert!((1..=cards).all(|card| text.matches(&format!("C{card:02} ·")).count() == 1));
        assert!(
            !text.contains("chasing") && !desk.pdf("output/b/answer-guide.pdf").text().contains("odd-cross")
        );
        counts.push(pages.len());
    }
    assert_eq!(counts, [12, 16, 24, 28, 28]);
}

#[test]
fn the_keychain_booklet_is_whole_and_holds_no_key() {
    let desk = Desk::new();
    for paper in ["a4", "letter"] {
        desk.run(&format!("build --paper {paper} --out {paper}"));
        assert_eq!(
            desk.files(&format!("{paper}/keychain")),
            ["answer-guide.pdf", "board.pdf", "booklet-print.pdf", "booklet.pdf", "play.html"]
        );
        assert_eq!(
            desk.files(&format!("{paper}/lights-at-closing")),
            ["answer-guide.pdf", "play-kit.pdf", "play.html"]
        );
        let [booklet, guide, board] = ["booklet", "answer-guide", "board"]
            .map(|name| desk.pdf(&format!("{paper}/keychain/{name}.pdf")));
        assert!(booklet.pages.len() == 28 && guide.pages.len() <= 6 && board.pages.len() == 1);
        assert!(
            board.pages[0].runs.iter().filter(|run| run.lamps && run.text.starts_with('.')).all(|run| run
                .points
                * 25.4
                / 72.0
                >= 30.0 * 1.05)
        );
        let (text, alts, answers) = (booklet.text(), booklet.strings("Alt"), guide.text());
        for card in desk.json(0, "check keychain")["editions"][0]["cards"].as_array().unwrap() {
            let key: Vec<_> =
                card["key"].as_array().unwrap().iter().map(|switch| switch.as_str().unwrap()).collect();
            assert!(text.contains(&format!(
                "{} · {}",
                card["id"].as_str().unwrap(),
                card["check_code"].as_str().unwrap()
            )));
            assert!(
                card["id"] == "P32"
                    || alts.iter().all(|alt| !alt.contains(&format!(": {}.", key.join(", ")))),
                "{}",
                card["id"]
            );
        }
        // The contents name the warning too, so look for the words of its own page.
        let warning = text.find("You can’t unlearn it").expect("a page that warns of spoilers");
        assert!(warning < text.find("Go down rows 1 to 3").expect("the steps of the chase"));
        assert!(
            booklet.pages[25..27]
                .iter()
                .all(|page| page.runs.iter().filter(|run| !run.upside_down).count() == 1)
        );
        assert!(!text.contains(".pdf") && !text.contains("lampwright solve"));
        assert!(text.contains("65,536") && answers.contains("31,728"));
        assert!(
            !text.contains("odd-cross")
                && answers.contains("odd-cross")
                && !guide.pages[0].text().contains("PAR 2")
        );
    }
}

#[test]
fn the_zine_has_its_panels_in_folding_order() {
    let desk = Desk::new();
    desk.run("generate --lamps 12 --switches 20 --par 2-6 --layout booklet --seed 1 --out listed.toml");
    desk.fails(0, "build listed.toml --zine --split", &["zine.pdf", "--split changes nothing here"]);
    desk.run("build keychain --part zine");
    let sheet = &desk.pdf("output/keychain/zine.pdf").pages[0];
    let panel = |text| {
        let run = sheet.find(text);
        ((run.at[0] / 74.25) as usize, run.at[1] > 105.0, run.upside_down)
    };
    let top = ["Pocket Lamps", "Folding", "P13", "P09"].map(panel);
    let bottom = ["How to play", "A press", "P01", "P05"].map(panel);
    assert_eq!(
        (top, bottom),
        ([0, 1, 2, 3].map(|column| (column, false, true)), [0, 1, 2, 3].map(|column| (column, true, false)))
    );
}
