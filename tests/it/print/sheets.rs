//! Measurements of the card sheets.

use super::pdf::{Page, near};
use crate::desk::Desk;

const CARDS: &str = "output/deck/cards.pdf";

fn deck(count: usize) -> Desk {
    let desk = Desk::new();
    desk.run(&format!("generate --board 4x4:wrap --par 6-9 --count {count} --target any --seed 1 --prefix ID --out deck.toml"));
    desk
}

#[test]
fn no_card_vanishes_and_big_decks_stay_small() {
    for count in [1, 8, 9, 10, 19, 1000] {
        let desk = deck(count);
        desk.run("build deck.toml --part cards");
        let pdf = desk.pdf(CARDS);
        let ids = pdf
            .pages
            .iter()
            .flat_map(|page| &page.runs)
            .filter_map(|run| run.text.strip_prefix("ID")?.parse::<usize>().ok());
        assert!(ids.eq(1..=count) && pdf.pages.len() == count.div_ceil(9), "{count}");
        assert!(desk.read(CARDS).len() < 2_000_000 && pdf.strings("Alt").len() == 2 * count);
        assert_eq!(desk.files("output/deck"), ["cards.pdf"]);
    }
}

#[test]
fn cards_have_their_size_and_keep_off_the_edges() {
    let desk = deck(20);
    for (flags, page, card, grid, margin) in [
        ("", [210.0, 297.0], [63.5, 88.9], [3, 3], 6.35),
        ("--paper letter", [215.9, 279.4], [63.5, 88.9], [3, 3], 6.35),
        ("--card bridge", [210.0, 297.0], [57.15, 88.9], [3, 3], 6.35),
        ("--card tarot", [210.0, 297.0], [69.85, 120.65], [2, 2], 6.35),
        ("--card mini", [297.0, 210.0], [44.45, 63.5], [6, 3], 6.35),
        ("--card 90x130", [210.0, 297.0], [90.0, 130.0], [2, 2], 6.35),
        ("--margin 12.7", [297.0, 210.0], [63.5, 88.9], [4, 2], 12.7),
    ] {
        desk.run(&format!("build deck.toml --part cards {flags}"));
        let sheet = &desk.pdf(CARDS).pages[0];
        for axis in [0, 1] {
            let cuts = sheet.cuts(axis, 1.5 * card[1 - axis]);
            assert!(near(sheet.size[axis], page[axis]) && cuts.len() == grid[axis] + 1, "{flags}: {cuts:?}");
            assert!(cuts.windows(2).all(|pair| near(pair[1] - pair[0], card[axis])), "{flags}");
            let inked = sheet.lines.iter().flatten().chain(sheet.runs.iter().map(|run| &run.at));
            inked.for_each(|at| {
                assert!((margin - 0.01..page[axis] - margin + 0.01).contains(&at[axis]), "{flags}: {at:?}")
            });
        }
    }
    desk.fails(2, "build deck.toml --card 300x400", &["larger than the paper", "190x284"]);
}

/// The middles of the café awning's rods, each of which is centred on its face.
fn rods(page: &Page, width: f64) -> Vec<[f64; 2]> {
    let level = page.lines.iter().filter(|[a, b]| near(a[1], b[1]) && near((a[0] - b[0]).abs(), width));
    level.map(|[a, b]| [(a[0] + b[0]) / 2.0, a[1]]).collect()
}

#[test]
fn each_back_lies_behind_its_front() {
    let desk = deck(5);
    for (flags, size) in [
        ("duplex-long", 63.5),
        ("duplex-short", 63.5),
        ("hand", 63.5),
        ("fold", 63.5),
        ("duplex-long --margin 12.7", 63.5),
        ("duplex-short --margin 12.7", 63.5),
        ("duplex-long --back-offset -1.5,2", 63.5),
    ] {
        desk.run(&format!("build deck.toml --part cards --theme cafe --backs {flags}"));
        let pdf = desk.pdf(CARDS);
        let (front, back) = (&pdf.pages[0], &pdf.pages[usize::from(flags != "fold")]);
        let ([width, height], offset) =
            (front.size, if flags.contains("offset") { [-1.5, 2.0] } else { [0.0; 2] });
        // Turning over on an upright edge mirrors x. On a level edge, and in a fold, it mirrors y.
        let upright_edge = flags != "fold" && flags.starts_with("duplex-short") == (width > height);
        let through = |at: [f64; 2]| {
            if upright_edge {
                [width - at[0] + offset[0], at[1] - offset[1]]
            } else {
                [at[0], height - at[1]]
            }
        };
        for id in (1..=if flags == "fold" { 4 } else { 5 }).map(|number| format!("ID{number:02}")) {
            let (on_front, on_back) = (front.find(&id), back.find(&format!("{id} · PAR")));
            let holding = |rods: Vec<[f64; 2]>, at: [f64; 2], reach: f64| {
                rods.into_iter()
                    .filter(|rod| {
                        (rod[0] - at[0]).abs() < size / 2.0 && (0.0..reach).contains(&(at[1] - rod[1]))
                    })
                    .min_by(|a, b| a[1].total_cmp(&b[1]))
                    .unwrap()
            };
            // The rods hang 4 mm and 7 mm below the tops of their faces.
            let ours = holding(rods(front, size - 8.0), on_front.at, 55.0);
            let theirs = holding(
                rods(back, size - 14.0).into_iter().map(through).collect(),
                through(on_back.at),
                80.0,
            );
            assert!(
                near(ours[0], theirs[0]) && near(ours[1] - 4.0, theirs[1] - 7.0),
                "{flags} {id}: {ours:?} {theirs:?}"
            );
            assert_eq!(on_back.upside_down, !upright_edge);
        }
    }
}

#[test]
fn duplex_fronts_fall_on_odd_pages_and_hand_feeding_takes_all_fronts_first() {
    let desk = deck(10);
    let is_back = |flags: &str, name: &str| {
        desk.run(&format!("build deck.toml {flags}"));
        let pages = desk.pdf(&format!("output/deck/{name}.pdf")).pages;
        let with_cards = pages.iter().enumerate().filter(|(_, page)| page.text().contains("ID"));
        with_cards.map(|(index, page)| (index % 2, page.text().contains("· PAR"))).collect::<Vec<_>>()
    };
    for (flags, sheets) in [("", 2), ("--large-print", 5)] {
        let sides = is_back(&format!("--part play-kit --backs duplex-long {flags}"), "play-kit");
        assert_eq!(sides, [(0, false), (1, true)].repeat(sheets), "{flags}");
    }
    assert_eq!(is_back("--part cards --backs hand", "cards"), [(0, false), (1, false), (0, true), (1, true)]);
}

#[test]
fn cut_lines_meet_the_printed_cards() {
    let desk = deck(14);
    for flags in ["", "--paper letter --card tarot --backs fold"] {
        desk.run(&format!("build deck.toml --part cards --cut-files {flags}"));
        let (printed, cut) = (desk.pdf(CARDS), desk.pdf("output/deck/cut-lines.pdf"));
        assert_eq!(
            (cut.pages.len(), cut.strings("Name")),
            (printed.pages.len(), vec!["Cut".into(), "Fold".into()])
        );
        for (number, (printed, cut)) in printed.pages.iter().zip(&cut.pages).enumerate() {
            let svg = desk.text(&format!("output/deck/cut-lines-{}.svg", number + 1));
            let drawn = svg
                .lines()
                .filter(|line| line.contains("<line"))
                .map(|line| line.split('"').filter_map(|part| part.parse().ok()).collect::<Vec<f64>>());
            assert!(cut.lines.len() >= 4 && drawn.clone().count() == cut.lines.len());
            for line in drawn.chain(cut.lines.iter().map(|line| line.concat())) {
                assert!(
                    printed.lines.iter().any(|other| other
                        .concat()
                        .iter()
                        .zip(&line)
                        .all(|(a, b)| near(*a, *b))),
                    "{line:?}"
                );
            }
        }
    }
}

#[test]
fn a_reprint_has_only_its_cards_and_a_flag_beats_the_file() {
    let desk = deck(12);
    desk.write("deck.toml", desk.text("deck.toml") + "\n[print]\npaper = 'letter'\ncard = 'mini'\n")
        .run("build deck.toml --only id03,ID11 --paper a4");
    let sheet = &desk.pdf("output/deck/reprint.pdf").pages[0];
    assert!(
        near(sheet.size[0], 297.0)
            && sheet.text().matches("ID").count() == 2
            && sheet.text().contains("ID11")
    );
    assert_eq!(desk.files("output/deck"), ["reprint.pdf"]);
    desk.fails(2, "build deck.toml --only ID99", &["`ID99`"]);
}
