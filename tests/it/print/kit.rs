//! What the kit and the guide say.

use std::collections::BTreeSet;

use super::pdf::Run;
use crate::desk::{CLOSING, Desk};

const KIT: &str = "output/game/play-kit.pdf";
const GUIDE: &str = "output/game/answer-guide.pdf";

fn built(edition: &str, flags: &str) -> Desk {
    let desk = Desk::new();
    desk.write("game.toml", edition).run(&format!("build game.toml {flags}"));
    desk
}

#[test]
fn the_first_game_has_each_card_once_and_no_scored_key() {
    for paper in ["a4", "letter"] {
        let desk = built(CLOSING, &format!("--paper {paper}"));
        let (kit, guide) = (desk.pdf(KIT), desk.pdf(GUIDE));
        assert_eq!((kit.pages.len(), guide.pages.len()), (5, 10));
        let hidden = [
            kit.text(),
            kit.strings("Alt").join(" "),
            kit.strings("Title").join(" "),
            guide.strings("Title").join(" "),
            guide.pages[0].text(),
        ];
        let hidden = hidden.concat().replace(',', "").replace("A B C D E F G", "all the switches");
        for (index, card) in desk.json(0, "check game.toml")["editions"][0]["cards"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
            .skip(1)
        {
            let key: Vec<_> =
                card["key"].as_array().unwrap().iter().map(|switch| switch.as_str().unwrap()).collect();
            let (id, code, page) =
                (card["id"].as_str().unwrap(), card["check_code"].as_str().unwrap(), &guide.pages[index]);
            let counts = [(&kit.pages[3].text(), id), (&kit.text(), code), (&page.text(), code)];
            assert_eq!(counts.map(|(text, part)| text.matches(part).count()), [1, 1, 1]);
            assert!(!hidden.contains(&key.join(" ")) && !hidden.contains(&key.concat()), "{id}");
            let turned: Vec<_> = page.runs.iter().filter(|run| run.upside_down).collect();
            let pressed = turned.iter().filter_map(|run| run.text.strip_prefix("Press "));
            assert_eq!(BTreeSet::from_iter(pressed), key.iter().copied().collect(), "the deductions of {id}");
            assert!(
                turned[1..].iter().map(|run| run.text.as_str()).take(key.len()).eq(key.iter().copied()),
                "{id}"
            );
            let stop = page.find("Stop here");
            assert!(
                page.find("Hint 2").at[1] < stop.at[1] && turned.iter().all(|run| run.at[1] > stop.at[1])
            );
            assert_eq!(
                page.text().matches("LC0").count(),
                page.text().matches(id).count() + page.text().matches("also spoils").count(),
                "one card to a page"
            );
        }
        assert!(kit.strings("Alt").contains(&"START. Lamps ON: 2, 5, 6, 7. All others are OFF.".into()));
        if paper == "a4" {
            insta::assert_snapshot!(kit.text());
        }
    }
}

#[test]
fn a_card_shows_the_switches_that_work_under_the_lamps_that_they_flip() {
    let edition =
        "format = 1\ntitle = 'Test'\nboard = { lamps = 4, switches = { P = [1, 3], Q = [2, 3, 4], R = [4] } }
card = [{ id = 'A', title = 'Probe', start = [1, 3, 4], jammed = ['Q'] }]";
    let wiring = |flags: &str| {
        let pages = built(edition, flags).pdf(KIT).pages;
        let page = pages.into_iter().find(|page| page.text().contains("Probe")).unwrap();
        let lamp_over = |run: &Run| {
            let is_label = |label: &&Run| ["1", "2", "3", "4"].contains(&&*label.text);
            let mut labels = page.runs.iter().filter(is_label);
            labels.rfind(|label| (label.at[0] - run.at[0]).abs() < 1.5).unwrap().text.clone()
        };
        let letters = page.runs.iter().filter(|run| ["P", "Q", "R"].contains(&&*run.text));
        Vec::from_iter(letters.map(|run| run.text.clone() + &lamp_over(run)))
    };
    assert_eq!(wiring(""), ["P1", "P3", "R4"]);
    assert!(wiring("--omit switch-reference").is_empty());
}

#[test]
fn the_rules_follow_the_edition() {
    let changed = CLOSING
        .replace("extra_presses = 2", "extra_presses = 4")
        .replace("cards_per_game = 3", "cards_per_game = 5");
    let text = built(&changed.replace("practice = true", ""), "").pdf(KIT).text();
    for expected in ["PAR + 4", "Pick 5 different", "score out of 10", "This puzzle is only an example"] {
        assert!(text.contains(expected), "{expected}");
    }
    assert!(!text.contains("PAR + 2") && !text.contains("practice card"));
}

#[test]
fn other_boards_print_and_state_their_own_sheet_count() {
    let desk = Desk::new();
    for (board, flags) in [
        ("--lamps 3 --switches 4", ""),
        ("--lamps 12 --switches 20", "--large-print"),
        ("--board 9x9", "--backs hand"),
        ("--board 3x4:knight:wrap --lit-only --target any", "--card mini"),
    ] {
        desk.run(&format!("generate {board} --par 1,2,2 --seed 1 --out game.toml --force"));
        desk.run(&format!("build game.toml {flags}"));
        let kit = desk.pdf(KIT);
        assert!(
            kit.text()
                .contains(&format!("100%: {} sheets", kit.pages.len() - usize::from(flags.contains("hand")))),
            "{board}"
        );
        assert!(
            kit.text().contains("C03") && desk.pdf(GUIDE).text().to_uppercase().contains("THE ANSWER TO C03")
        );
    }
}

#[test]
fn users_text_prints_as_typed() {
    let titles =
        ["#panic() $x$ *b*", "Łukasz, Zoë", "Ελένη, Дарья", "a -- b ... \\n <c> @d", "{code} {list}"];
    let edition = (1..).zip(titles).fold(CLOSING.to_owned(), |text, (number, title)| {
        text.replace(&format!("\"Closing panel {number}\""), &format!("'{title}'"))
    });
    let desk = built(&edition, "");
    for text in [desk.pdf(KIT).text(), desk.pdf(GUIDE).text()] {
        titles.iter().for_each(|title| assert!(text.contains(title), "{title}"));
    }
}

#[test]
fn what_cannot_be_printed_legibly_is_an_error_that_names_the_card() {
    let (desk, titled) = (Desk::new(), |title: &str| CLOSING.replace("Closing panel 4", title));
    desk.write("game.toml", titled("灯")).fails(
        2,
        "build game.toml",
        &["card LC04", "'灯' (U+706F)", "--font"],
    );
    desk.write("game.toml", titled(&"Wide words ".repeat(60))).fails(
        2,
        "build game.toml --part cards",
        &["card LC04", "does not fit"],
    );
    desk.edition("big.toml", "board = { rows = 22, columns = 22 }\ncard = [{ id = 'all', start = 'ALL' }]")
        .fails(2, "build big.toml", &["card all", "--card tarot"]);
    assert_eq!(desk.list(""), ["big.toml", "game.toml"]);
    desk.run("build big.toml --card tarot");

    let long = "Last orders, please, and mind the step. ".repeat(5);
    desk.write("game.toml", titled(&long)).run("build game.toml --part cards");
    let cards = desk.pdf("output/game/cards.pdf");
    assert!(cards.text().contains(long.trim()) && cards.pages[0].runs.iter().all(|run| run.points > 5.49));
}

#[test]
fn large_print_has_nothing_under_18_points() {
    let desk = Desk::new();
    desk.run("build --large-print --calibration --backs duplex-long --paper letter");
    for name in [
        "lights-at-closing/play-kit",
        "lights-at-closing/answer-guide",
        "keychain/booklet",
        "keychain/board",
        "keychain/answer-guide",
        "keychain/calibration",
    ] {
        let pdf = desk.pdf(&format!("output/{name}.pdf"));
        let least = pdf
            .pages
            .iter()
            .flat_map(|page| &page.runs)
            .filter(|run| !run.lamps)
            .min_by(|a, b| a.points.total_cmp(&b.points))
            .unwrap();
        assert!(least.points > 17.99, "{name}: {least:?}");
    }
}

#[test]
fn every_pdf_asks_for_no_scaling_and_only_tagged_ones_claim_access() {
    let desk = Desk::new();
    desk.run("build keychain --zine --simplex --cut-files");
    for name in desk.list("output/keychain").iter().filter(|name| name.ends_with(".pdf")) {
        let (path, pdf) = (format!("output/keychain/{name}"), desk.pdf(&format!("output/keychain/{name}")));
        let catalog = pdf.document.catalog().unwrap();
        assert_eq!(
            catalog
                .get(b"ViewerPreferences")
                .unwrap()
                .as_dict()
                .unwrap()
                .get(b"PrintScaling")
                .unwrap()
                .as_name()
                .unwrap(),
            b"None"
        );
        let in_reading_order =
            ["booklet.pdf", "board.pdf", "answer-guide.pdf", "cards.pdf"].contains(&name.as_str());
        assert_eq!(
            (
                catalog.has(b"StructTreeRoot"),
                String::from_utf8_lossy(&desk.read(&path)).contains("<pdfuaid:part>")
            ),
            (in_reading_order, in_reading_order),
            "{name}"
        );
        let ruler = |page: &super::pdf::Page| {
            page.lines.iter().any(|[a, b]| super::pdf::near((a[0] - b[0]).hypot(a[1] - b[1]), 50.0))
        };
        assert!(
            pdf.pages.iter().any(ruler) || ["booklet.pdf", "cut-lines.pdf"].contains(&name.as_str()),
            "{name}"
        );
    }
}

#[test]
fn collated_sets_share_their_rules_and_board() {
    let desk = Desk::new();
    desk.run("generate --board lights-at-closing --par 3,4,5 --sets 12 --practice --seed 1 --out class");
    desk.run("build class --collate");
    let (kit, guide) = (desk.pdf("output/class/play-kit.pdf"), desk.pdf("output/class/answer-guide.pdf"));
    assert_eq!((kit.pages.len(), kit.text().matches("Here is practice card").count()), (4 + 12, 1));
    for set in 1..=12 {
        assert_eq!(kit.pages[2 + set].text().matches(&format!("Set {set}")).count(), 4);
        assert_eq!(guide.text().matches(&format!("S{set:02}-03")).count(), 1);
    }
}
