//! Edits keep a switchboard one, with its answer and its letters.

use serde_json::{Value, json};

use super::{board, card, dealt, open, pars, recipe, set};
use crate::draft::{Face, Text};
use crate::edit::{Chapter, Manuscript, Style, spelled, with_board_renewed, with_sheet_count};
use crate::solve::{DEFAULT_LIMIT, Solvers};

const LETTERED: &str = r##"format = 1
title = "Pets"
riddle = "Who pulls the cart?"
layout = "worksheet"

[[card]]
id = "S1"
board = "5x5:king"
start = ["??#..", "?#.?.", ".??.?", "#?#.?", ".#???"]
par = 5
key = "B1 A2 B3 C5 D5"
letters = "AHOBRCDFGSEI"
"##;

fn face(manuscript: &Manuscript) -> &Face {
    &manuscript.draft().cards[0].face
}

/// The first card's shortest solution.
fn key(manuscript: &Manuscript) -> String {
    let report = manuscript.draft().clone().check();
    face(manuscript).board.spell(report.sound_key(0).unwrap())
}

fn answer(manuscript: &Manuscript) -> Option<String> {
    spelled(manuscript.draft(), &Solvers::new(DEFAULT_LIMIT))
}

fn grades(manuscript: &Manuscript) -> Vec<usize> {
    manuscript.draft().clone().check().logic_grades().into_iter().map(Option::unwrap).collect()
}

fn switchboards(choices: Value) -> Value {
    let mut all = json!({"style": "switchboards", "board": "chosen"});
    all.as_object_mut().unwrap().extend(choices.as_object().unwrap().clone());
    all
}

fn chapters(manuscript: &Manuscript) -> Vec<&str> {
    Chapter::all(manuscript.draft()).iter().map(|chapter| chapter.name).collect()
}

#[test]
fn whichever_cell_is_turned_or_cut_the_puzzle_can_be_solved_and_each_switch_has_a_letter() {
    for pattern in ["king", "sight"] {
        let first =
            board(&open(LETTERED), json!({"do": "shape", "shorthand": format!("5x5:{pattern}")})).unwrap();
        for (cell, kind) in (0..25).flat_map(|cell| [(cell, "turn"), (cell, "hole")]) {
            let changed = card(&first, 0, json!({"do": kind, "cell": cell})).unwrap();
            let [had, has] =
                [&first, &changed].map(|one| face(one).board.geometry().switch_in(cell).is_some());
            assert_eq!(has, kind == "turn" && !had);
            assert!(pars(&changed.without_riddle().unwrap())[0] <= 5, "{}", changed.text());
            assert_eq!(face(&changed).letters.as_ref().unwrap().len(), face(&changed).board.switches().len());
        }
    }
}

#[test]
fn turning_a_lamp_and_turning_it_back_changes_no_other_lamp() {
    let first = open(LETTERED);
    for lamp in 0..face(&first).board.lamps() {
        let cell = face(&first).board.geometry().cell(lamp);
        let turn = |from: &Manuscript| card(from, 0, json!({"do": "turn", "cell": cell})).unwrap();
        let back = turn(&turn(&first));
        let changed = face(&back).puzzle.start.on() ^ face(&first).puzzle.start.on();
        assert!(changed.iter().all(|other| other == lamp), "{}", back.text());
        assert_eq!(face(&back).letters, face(&first).letters);
    }
}

#[test]
fn the_first_switch_cell_ends_jams_and_the_last_one_stays_under_sight() {
    let turned = card(&open(super::COMMENTED), 1, json!({"do": "turn", "cell": 4})).unwrap();
    let own = &turned.draft().cards[1].face.board;
    assert_eq!((own.switch_cell_names(), own.jammed().len(), pars(&turned)[1]), (vec!["B2".into()], 0, 1));
    let lone = open("format = 1\ntitle = 'T'\n[[card]]\nid = 1\nboard = '2x2:sight'\nstart = ['?#', '#.']\n");
    let refusal = card(&lone, 0, json!({"do": "turn", "cell": 0})).err().unwrap();
    assert!(refusal.to_string().contains("no switch left"));
}

#[test]
fn a_changed_board_keeps_the_answer_and_no_claim_that_it_may_have_made_false() {
    let shaped =
        |from: &Manuscript, name: &str| board(from, json!({"do": "shape", "shorthand": name})).unwrap();
    let larger = shaped(&open(LETTERED), "6x7:king");
    assert_eq!((key(&larger), answer(&larger)), (key(&open(LETTERED)), Some("HORSE".into())));
    for name in ["4x4:king", "1x2", "5x5:knight:wrap", "hexagon:3"] {
        let changed = shaped(&larger, name);
        let report = changed.draft().clone().check();
        assert!(face(&changed).board.is_switchboard(), "{name}");
        assert!(report.findings().iter().all(|finding| finding.code() != "unsolvable"), "{name}");
    }
    let plus = open(
        "format = 1\ntitle = 'T'\nboard = { rows = 1, columns = 3 }\n[[card]]\nid = 1\nstart = ['??#']\nkey = 'B1'\n",
    );
    assert!(shaped(&plus, "1x3:sight").draft().cards[0].key.is_none());
    for edit in
        [json!({"do": "free"}), json!({"do": "list-switches"}), json!({"do": "shape", "shorthand": "ring:9"})]
    {
        assert!(board(&larger, edit).err().unwrap().to_string().contains("switchboards need"));
    }
}

#[test]
fn a_riddle_goes_only_when_its_answer_would_be_garbled() {
    let (first, solvers) = (open(LETTERED), Solvers::new(DEFAULT_LIMIT));
    let after = |edit| card(&first, 0, edit).unwrap().true_to_riddle_of(&first, &solvers).unwrap();
    for kept in [json!({"do": "copy"}), json!({"do": "blank"}), json!({"do": "turn", "cell": 0})] {
        assert_eq!(answer(&after(kept)).as_deref(), Some("HORSE"));
    }
    let pressed = after(json!({"do": "press", "switch": "A1"}));
    assert_eq!((&face(&pressed).letters, pressed.draft().game.about.text(Text::Riddle)), (&None, None));
}

#[test]
fn more_sheets_and_renewed_ones_have_the_grades_and_the_answer_of_the_first() {
    let choices = json!({"difficulty": "rising", "count": 3, "spell": "A sea horse", "holes": 1});
    let first = dealt(&open(LETTERED), switchboards(choices)).unwrap();
    let (solvers, two) =
        (Solvers::new(DEFAULT_LIMIT), switchboards(json!({"difficulty": "rising", "sheets": 2, "seed": 2})));
    let class = with_sheet_count(&first, &recipe(two.clone()), &solvers).unwrap();
    let renewed = with_board_renewed(&class, None, &recipe(two), &solvers, &mut Vec::new()).unwrap();
    for sheet in class.iter().chain(&renewed) {
        assert_eq!((Style::of(sheet.draft()), face(sheet).own_holes().len()), (Style::Switchboards, 1));
        assert_eq!((answer(sheet).unwrap(), grades(sheet)), ("ASEAHORSE".into(), grades(&first[0])));
    }
    assert!(
        face(&class[0]).board != face(&class[1]).board && face(&class[0]).board != face(&renewed[0]).board
    );
    let more = first[0]
        .with_more_cards(&recipe(switchboards(json!({"count": 1}))), &solvers, &mut Vec::new())
        .unwrap();
    assert_eq!((answer(&more).unwrap(), grades(&more)[3]), ("ASEAHORSE".into(), 1));
    let jammed = &dealt(&first[0], json!({"board": "4x4", "style": "logic", "count": 1})).unwrap()[0];
    assert_eq!(first[0].draft().game.about.text(Text::Spells), Some("A sea horse"));
    assert!(!jammed.text().contains("riddle") && !jammed.text().contains("spells"));
}

#[test]
fn a_books_chapters_come_and_go_with_their_puzzles_and_keep_what_the_author_wrote() {
    let book = set(&open(LETTERED), "layout", "book".into()).unwrap();
    let easy = switchboards(json!({"count": 16}));
    let first = dealt(&book, easy.clone()).unwrap().remove(0);
    assert_eq!(chapters(&first), ["First light", "The hive"]);
    let named = first.rename_section("The hive", "Bees").unwrap();
    let own = set(&named, "sections.Bees.text", "Buzz.".into()).unwrap();
    let again = dealt(&own, easy).unwrap().remove(0);
    assert_eq!(
        (chapters(&again), Chapter::all(again.draft())[1].text),
        (vec!["First light", "Bees"], Some("Buzz."))
    );
    let alike =
        dealt(&named, switchboards(json!({"board": "own", "difficulty": "rising", "count": 2}))).unwrap();
    assert_eq!((chapters(&alike[0]), grades(&alike[0])), (vec!["First light", "Bees"], vec![1, 1]));
    let squares = dealt(&own, switchboards(json!({"board": "5x5:king", "count": 2}))).unwrap();
    assert_eq!(chapters(&squares[0]), ["Bees"]);
}
