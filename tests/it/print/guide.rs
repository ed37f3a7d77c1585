//! Looking things up in a long guide, as a reader does.

use std::collections::BTreeMap;

use super::pdf::Pdf;
use crate::desk::Desk;

/// The numbered paragraphs of the pages whose foot names this part.
pub fn paragraphs(guide: &Pdf, part: &str) -> BTreeMap<usize, String> {
    let mut found = BTreeMap::<usize, String>::new();
    let mut number = 0;
    for page in guide.pages.iter().filter(|page| page.text().contains(&format!("· {part}"))) {
        for run in page.runs.iter().filter(|run| !run.lamps && run.at[1] < page.size[1] - 14.0) {
            if run.text.parse() == Ok(found.keys().next_back().map_or(0, |last| last + 1))
                || found.is_empty() && run.text.parse::<usize>().is_ok()
            {
                number = run.text.parse().unwrap();
                found.insert(number, String::new());
            } else if let Some(text) = found.get_mut(&number) {
                *text += &format!(" {}", run.text);
            }
        }
    }
    found
        .into_iter()
        .map(|(number, text)| (number, text.split_whitespace().collect::<Vec<_>>().join(" ")))
        .collect()
}

/// The four numbers after a puzzle's code in the index.
fn numbers(guide: &Pdf, code: &str) -> Vec<usize> {
    let index = guide.pages[1].text();
    let after = index.split_once(&format!(" {code} ")).unwrap().1;
    after.split(' ').take(4).map(|number| number.trim_start_matches('*').parse().unwrap()).collect()
}

pub fn whole_answer(answers: &BTreeMap<usize, String>, number: usize) -> String {
    let (first, rest) = answers[&number].split_once(" (on to ").unwrap();
    format!("{first}, {}", answers[&rest.trim_end_matches(')').parse().unwrap()])
}

#[test]
fn the_index_leads_to_each_key_and_no_paragraph_names_a_puzzle() {
    let desk = Desk::new();
    desk.run("build keychain --part answer-guide");
    let guide = desk.pdf("output/keychain/answer-guide.pdf");
    let (hints, answers) = (paragraphs(&guide, "Hints"), paragraphs(&guide, "Answers"));
    assert_eq!((hints.len(), answers.len()), (3 * 73, 2 * 73));
    let all_text: String = hints.values().chain(answers.values()).cloned().collect();
    for card in desk.json(0, "check keychain")["editions"][0]["cards"].as_array().unwrap() {
        let key: Vec<String> = serde_json::from_value(card["key"].clone()).unwrap();
        let (id, code) = (card["id"].as_str().unwrap(), card["check_code"].as_str().unwrap());
        let numbers = numbers(&guide, code);
        assert_eq!(whole_answer(&answers, numbers[3]), key.join(", ") + ".", "{id}");
        assert!(!all_text.contains(id) && !all_text.contains(code) && !all_text.contains("Preset"));
        let strongest = &hints[&numbers[2]];
        assert!(key.iter().any(|switch| strongest.contains(switch)), "{id}: {strongest}");
    }
}

#[test]
fn the_deductions_of_a_long_deck_press_just_its_keys() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --logic 1-2 --count 13 --seed 1 --out game.toml");
    desk.run("build game.toml --part answer-guide");
    let guide = desk.pdf("output/game/answer-guide.pdf");
    let (hints, answers) = (paragraphs(&guide, "Hints"), paragraphs(&guide, "Answers"));
    for card in desk.json(0, "check game.toml")["editions"][0]["cards"].as_array().unwrap() {
        let numbers = numbers(&guide, card["check_code"].as_str().unwrap());
        let answer = whole_answer(&answers, numbers[3]);
        let mut pressed: Vec<_> = answer.split("Press ").skip(1).map(|rest| &rest[..2]).collect();
        let mut key: Vec<String> = serde_json::from_value(card["key"].clone()).unwrap();
        pressed.sort_unstable();
        key.sort_unstable();
        assert_eq!(pressed, key, "{answer}");
        assert!(
            !hints[&numbers[0]].to_lowercase().contains("press"),
            "the free hint only says where to look"
        );
    }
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
