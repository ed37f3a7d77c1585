//! Looking things up in a guide, as a reader does.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::pdf::{Page, Pdf, Run, near};
use crate::desk::Desk;

/// What lies under one flap, from its outer end inwards.
pub struct Flap {
    /// The top left and the bottom right corner.
    corners: [[f64; 2]; 2],
    pub runs: Vec<Run>,
}

/// The level lines of a page that are long enough to be cuts, each with its left end, its right end and its height.
fn cuts(page: &Page) -> Vec<[f64; 3]> {
    let level = page.lines.iter().filter(|[a, b]| near(a[1], b[1]) && b[0] - a[0] > 80.0 && a[1] > 30.0);
    level.map(|[a, b]| [a[0], b[0], a[1]]).collect()
}

/// The flaps of a page.
fn flaps(page: &Page) -> Vec<Flap> {
    let cuts = cuts(page);
    let under = |&[left, right, top]: &[f64; 3]| {
        let bottom = cuts
            .iter()
            .filter(|cut| near(cut[0], left) && cut[2] > top + 1.0)
            .map(|cut| cut[2])
            .reduce(f64::min)?;
        let is_in =
            |run: &&Run| (left - 0.1..right).contains(&run.at[0]) && (top..bottom).contains(&run.at[1]);
        Some(Flap {
            corners: [[left, top], [right, bottom]],
            runs: page.runs.iter().filter(is_in).cloned().collect(),
        })
    };
    cuts.iter().filter_map(under).collect()
}

/// Each flap that has an answer under it.
pub fn all_flaps(guide: &Pdf) -> Vec<Flap> {
    guide
        .pages
        .iter()
        .flat_map(flaps)
        .filter(|flap| flap.runs.iter().any(|run| run.text.starts_with("Answer")))
        .collect()
}

impl Flap {
    pub fn has(&self, text: &str) -> bool {
        self.runs.iter().any(|run| run.text == text)
    }

    /// The runs of the box that has this label.
    fn part(&self, label: &str) -> &[Run] {
        let is_label = |run: &Run| run.text.starts_with("Hint ") || run.text.starts_with("Answer");
        let Some(at) = self.runs.iter().position(|run| run.text.starts_with(label)) else { return &[] };
        self.runs[at + 1..].split(is_label).next().unwrap()
    }

    pub fn words(&self, label: &str) -> String {
        let runs = self.part(label).iter().filter(|run| !run.lamps);
        runs.flat_map(|run| run.text.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    /// The cells of a box's grid that have a dot, row by row, or else those with numbers in their order.
    pub fn presses(&self, label: &str) -> Vec<String> {
        let (rows, numbers): (Vec<_>, Vec<_>) = self.part(label).iter().partition(|run| run.lamps);
        let name = |column: usize, row: usize| format!("{}{}", char::from(b'A' + column as u8), row + 1);
        let mut ordered = BTreeMap::new();
        let cell = rows[1].at[1] - rows[0].at[1];
        for run in numbers {
            let [across, down] = [run.at[0] - rows[0].at[0], run.at[1] - rows[0].at[1] + cell]
                .map(|length| (length / cell) as usize);
            ordered.extend(
                run.text
                    .split(',')
                    .filter_map(|number| Some((number.parse::<usize>().ok()?, name(across, down)))),
            );
        }
        let dots = rows
            .iter()
            .enumerate()
            .flat_map(|(row, run)| run.text.match_indices('Z').map(move |(column, _)| name(column, row)));
        dots.chain(ordered.into_values()).collect()
    }
}

pub fn key_of(card: &Value) -> Vec<String> {
    serde_json::from_value(card["key"].clone()).unwrap()
}

#[test]
fn each_flap_has_one_puzzle_whose_picture_is_its_key() {
    let desk = Desk::new();
    for paper in ["a4", "letter"] {
        desk.run(&format!("build keychain --part answer-guide --paper {paper}"));
        let guide = desk.pdf("output/keychain/answer-guide.pdf");
        let flaps = all_flaps(&guide);
        assert_eq!((flaps.len(), guide.pages.len()), (73, 6));
        let cards = desk.json(0, "check keychain")["editions"][0]["cards"].as_array().unwrap().clone();
        for (card, flap) in cards.iter().zip(&flaps) {
            assert!(flap.has(card["check_code"].as_str().unwrap()), "{card} is in its turn");
            assert_eq!(flap.presses("Answer"), key_of(card), "{card}");
        }
        assert!(flaps[31].has("Preset 32") && !flaps[31].has("Hint 1"), "its PAR says all");
    }
}

#[test]
fn the_cover_has_no_answer_and_its_cuts_lie_over_those_of_each_sheet() {
    let desk = Desk::new();
    desk.run("build keychain --part answer-guide");
    let guide = desk.pdf("output/keychain/answer-guide.pdf");
    let (cover, under) = (flaps(&guide.pages[0]), all_flaps(&guide));
    assert!(guide.pages[0].runs.iter().all(|run| !run.lamps || !run.text.contains(['Z', 'Y'])));
    for flap in under {
        let is_over = |other: &&Flap| {
            other.corners.concat().iter().zip(flap.corners.concat()).all(|(a, b)| near(*a, b))
        };
        assert!(cover.iter().find(is_over).unwrap().has(&flap.runs[0].text), "{:?}", flap.runs[0]);
        // The name is at the edge of the paper, and each box lies further in than the one before.
        let edge = if flap.corners[0][0] < 50.0 { 0.0 } else { guide.pages[0].size[0] };
        let depths = |runs: &[Run]| runs.iter().map(|run| (run.at[0] - edge).abs()).collect::<Vec<_>>();
        let boxes =
            [&flap.runs[..3], flap.part("Hint 1"), flap.part("Hint 2"), flap.part("Answer")].map(depths);
        for pair in boxes.windows(2) {
            assert!(pair[0].iter().all(|outer| pair[1].iter().all(|inner| outer < inner)), "{boxes:?}");
        }
    }
}

#[test]
fn the_deductions_of_a_long_deck_press_just_its_keys() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --logic 1-2 --count 13 --seed 1 --out game.toml");
    desk.run("build game.toml --part answer-guide");
    let flaps = all_flaps(&desk.pdf("output/game/answer-guide.pdf"));
    assert_eq!(flaps.len(), 13);
    for (card, flap) in
        desk.json(0, "check game.toml")["editions"][0]["cards"].as_array().unwrap().iter().zip(flaps)
    {
        let steps = flap.words("Answer");
        let pressed: BTreeSet<_> = steps.split("Press ").skip(1).map(|rest| rest[..2].to_owned()).collect();
        assert_eq!(pressed, BTreeSet::from_iter(key_of(card)), "{steps}");
        assert_eq!(flap.presses("Answer"), key_of(card));
        assert!(flap.has("Hint 1 · free") && !flap.words("Hint 1").contains("So press"));
    }
}

#[test]
fn named_lamps_go_by_their_letters_in_hints_and_answers_alike() {
    let desk = Desk::new();
    desk.run(&format!(
        "build \"{}\" --part answer-guide",
        crate::desk::repository("cards/skerry-lights.toml").display()
    ));
    let flaps = all_flaps(&desk.pdf("output/skerry-lights/answer-guide.pdf"));
    assert_eq!(flaps.len(), 25);
    assert!(
        flaps[3].words("Hint 2").starts_with("First press I.")
            && flaps[3].words("Answer").contains("Press I")
    );
}

#[test]
fn twins_are_warned_of_on_the_cover_and_above_their_hints() {
    let desk = Desk::new();
    desk.run("build lights-at-closing --part answer-guide");
    let pages = desk.pdf("output/lights-at-closing/answer-guide.pdf").pages;
    assert!(pages[0].text().contains("LC01 and LC02 are twins"));
    let warned: Vec<_> = pages.iter().filter(|page| page.text().contains("also spoils")).collect();
    assert!(warned.len() == 2 && warned[0].text().contains("also spoils LC02"));
    assert!(warned.iter().all(|page| page.find("Take care").at[1] < page.find("Hint 1").at[1]));
}

#[test]
fn a_teachers_key_keeps_each_set_on_one_page_and_marks_other_solutions() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --par 3-7 --count 6 --sets 14 --seed 1 --out class");
    desk.run("build class --collate --part answer-guide");
    let guide = desk.pdf("output/class/answer-guide.pdf");
    assert_eq!(guide.pages.len(), 3);
    for edition in desk.json(0, "check class")["editions"].as_array().unwrap() {
        let cards = edition["cards"].as_array().unwrap();
        let page =
            guide.pages.iter().find(|page| page.text().contains(cards[0]["id"].as_str().unwrap())).unwrap();
        for card in cards {
            let star = if card["shortest_solutions"] == 1 { "" } else { " *" };
            let line =
                format!("{}{star} {}", card["id"].as_str().unwrap(), card["check_code"].as_str().unwrap());
            assert!(page.text().contains(&line), "{line}");
        }
    }
}
