//! After any run of edits, each card is the puzzle that it was, or a note has said otherwise.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{board, card, open};
use crate::edit::Manuscript;
use crate::puzzle::LampSet;

const LISTED: &str = r#"format = 1
title = "Listed"
board = { lamps = 5, switches = { A = [1, 2], B = [2, 3], C = [3, 4, 5], D = [1, 5], E = [4] } }
card = [
  { id = "P1", start = [1, 3], par = 2, key = "A B" },
  { id = "P2", start = "2 5", target = [4], jammed = "C", par = 3 },
  { id = "P3", start = [3, 4, 5], key = "C" },
]
"#;

const LINKED: &str = r#"format = 1
title = "Linked"
board = { rows = 2, columns = 3 }
card = [
  { id = "G1", start = "A1 B1 A2", key = "A1" },
  { id = "G2", start = "1 2 3 5", jammed = "C2", par = 1 },
  { id = "G3", start = "C1 C2 B2", lit_only = true, key = "C2" },
]
"#;

/// Some look like the numbers, the usual names or the switches of other lamps.
const NAMES: [&str; 10] = ["Pier", "Old Mill", "Lamp 2", "Lamp 4", "3", "1", "A", "B1", "Mill", "Old"];

/// Lamps by the marks that this test gives them, which follow a lamp through every edit.
type Marked = BTreeSet<usize>;

/// A puzzle, whatever its lamps and switches are called.
#[derive(Debug, PartialEq)]
struct Meaning {
    start: Marked,
    /// Nothing stands for all lamps.
    target: Option<Marked>,
    working: Vec<Marked>,
    jams: usize,
    lit_only: bool,
}

fn meanings(edition: &Manuscript, marks: &[usize]) -> BTreeMap<String, Meaning> {
    let marked = |lamps: &LampSet| lamps.iter().map(|lamp| marks[lamp]).collect::<Marked>();
    let mut meanings = BTreeMap::new();
    for face in edition.draft().cards.iter().map(|card| &card.face) {
        let meaning = Meaning {
            start: marked(face.puzzle.start.on()),
            target: Some(marked(face.puzzle.target.on())).filter(|lamps| lamps.len() < marks.len()),
            working: face.board.switches().iter().map(|switch| marked(&switch.flips)).collect(),
            jams: face.board.jammed().len(),
            lit_only: face.puzzle.rule.is_ordered(),
        };
        meanings.insert(face.id.to_string(), meaning);
    }
    meanings
}

fn any_edit(dice: &mut ChaCha8Rng, lamps: usize) -> Value {
    let kinds =
        ["name-lamp", "name-lamp", "name-lamp", "move-lamp", "add-lamp", "remove-lamp", "name-switch"];
    let rarer = ["add-switch", "remove-switch", "move", "copy", "remove"];
    let among = if dice.random_bool(0.75) { &kinds[..] } else { &rarer };
    json!({
        "do": among[dice.random_range(0..among.len())],
        "cell": dice.random_range(0..lamps),
        "switch": dice.random_range(0..5),
        "to": dice.random_range(0..3),
        "name": NAMES[dice.random_range(0..NAMES.len())],
        "place": [dice.random_range(3..98), dice.random_range(3..98)],
    })
}

/// Checks what an edit did to a card against what its notes say.
fn assert_told(id: &str, before: &Meaning, after: &Meaning, notes: &[String]) {
    let Some(note) = notes.first() else { return assert_eq!(before, after, "{id} changed without a word") };
    assert!(after.start.is_subset(&before.start), "{id} has other lamps");
    let has_lost = after.start != before.start
        || after.target.is_some() && after.target != before.target
        || (after.jams, after.lit_only) != (before.jams, before.lit_only);
    let is_named = note.split([' ', ',']).any(|word| word == id);
    assert!(is_named || !has_lost, "{id} is not in: {note}");
}

#[test]
fn each_card_stays_the_same_puzzle_unless_a_note_says_that_it_changed() {
    let (mut silent, mut noted) = (0, 0);
    for seed in 0..60 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut edition = board(&open([LISTED, LINKED][seed as usize % 2]), json!({"do": "free"})).unwrap();
        let mut marks = Vec::from_iter(0..edition.draft().main_board().lamps());
        for step in 0..20 {
            let (edit, mut notes) = (any_edit(&mut dice, marks.len()), Vec::new());
            let before = meanings(&edition, &marks);
            let changed = match serde_json::from_value(edit.clone()) {
                Ok(edit) => edition.edit_board(None, &edit, &mut notes),
                Err(_) => card(&edition, dice.random_range(0..3), edit.clone()),
            };
            edition = match changed {
                Ok(changed) => changed,
                Err(error) => {
                    let said = error.to_string();
                    assert!(
                        !said.contains("listed twice") && !said.contains("has no lamp"),
                        "{edit}: {said}"
                    );
                    continue;
                }
            };
            if edit["do"] == "remove-lamp" {
                marks.remove(edit["cell"].as_u64().unwrap() as usize);
            } else if edit["do"] == "add-lamp" {
                marks.push(100 + step);
            }
            for (id, after) in meanings(&edition, &marks) {
                before.get(&id).inspect(|before| assert_told(&id, before, &after, &notes));
            }
            let report = edition.draft().clone().check();
            assert!(!report.findings().iter().any(|finding| finding.code().starts_with("wrong-")), "{edit}");
            *(if notes.is_empty() { &mut silent } else { &mut noted }) += 1;
        }
    }
    assert!(silent > 400 && noted > 200, "{silent} edits were silent, and {noted} had a note");
}

#[test]
fn new_names_leave_each_claim_in_those_names() {
    let mut edition = board(&open(LISTED), json!({"do": "name-lamp", "cell": 0, "name": "Pier"})).unwrap();
    edition = board(&edition, json!({"do": "name-switch", "switch": 1, "name": "Horn"})).unwrap();
    let first = &edition.draft().cards[0];
    assert_eq!(first.face.board.names(first.key.as_ref().unwrap()), ["A", "Horn"]);
    assert_eq!(first.par.unwrap().0, 2);
}
