use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Manuscript, Style};
use crate::draft::Text;
use crate::error::Error;
use crate::files::Memory;
use crate::read::Loader;
use crate::settings::words;
use crate::solve::{DEFAULT_LIMIT, Solvers};
use crate::write;

mod class;
mod sameness;
mod switchboards;

const COMMENTED: &str = r#"# note 1
format = 1
title = "Hall" # note 2
subtitle = "Long" # note 3
retired = ["H9"]

[board] # note 4
rows = 3
# note 5
columns = 3

[print]
back_offset = [1, -0.5] # note 6

# note 7
[[card]]
id = "H1"
start = [
  1, # note 8
  2, 4,
]
par = 1 # note 9

# note 10
[[card]]
id = "H2"
jammed = "C3"
start = "2 4 5 6 8"
key = "B2"
"#;

const PANEL: &str = r#"format = 1
title = "Panel"
board = { lamps = 3, switches = { A = [1, 2], B = [2, 3], C = [3] } }
card = [{ id = "P1", start = [1, 3], jammed = "C" }]
"#;

fn open(text: &str) -> Manuscript {
    let files = Memory::from_iter([("cards.csv", "id,start\nS1,A1 B1 A2\n")]);
    Manuscript::open(&Loader::new(files), Path::new("own.toml"), text.into()).unwrap()
}

fn card(manuscript: &Manuscript, position: usize, edit: Value) -> Result<Manuscript, Error> {
    manuscript.edit_card(position, &serde_json::from_value(edit).unwrap())
}

fn board(manuscript: &Manuscript, edit: Value) -> Result<Manuscript, Error> {
    let name = manuscript.draft().cards[0].face.base.name.clone();
    manuscript.edit_board(name.as_deref(), &serde_json::from_value(edit).unwrap(), &mut Vec::new())
}

fn set(manuscript: &Manuscript, path: &str, value: Value) -> Result<Manuscript, Error> {
    manuscript.set(&Vec::from_iter(path.split('.').map(String::from)), &value)
}

fn recipe(changes: Value) -> super::Recipe {
    let mut recipe = json!({"board": "own", "difficulty": "easy", "style": "free", "count": 4, "sheets": 1, "holes": 0, "seed": 1});
    recipe.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(recipe).unwrap()
}

fn dealt(manuscript: &Manuscript, changes: Value) -> Result<Vec<Manuscript>, Error> {
    manuscript.with_new_cards(&recipe(changes), &Solvers::new(DEFAULT_LIMIT), &mut Vec::new())
}

fn start(manuscript: &Manuscript, position: usize) -> String {
    let face = &manuscript.draft().cards[position].face;
    face.board.list(face.puzzle.start.on())
}

fn ids(manuscript: &Manuscript) -> Vec<&str> {
    manuscript.draft().cards.iter().map(|card| &*card.face.id).collect()
}

fn pars(manuscript: &Manuscript) -> Vec<usize> {
    manuscript.draft().clone().check().into_edition().unwrap().cards().iter().map(|card| card.par()).collect()
}

fn assert_notes_survive(manuscript: &Manuscript, count: usize) {
    let text = manuscript.text();
    for number in 1..=count {
        assert_eq!(text.matches(&format!("# note {number}\n")).count(), 1, "note {number} in\n{text}");
    }
    assert!(text.contains("back_offset = [1, -0.5]") && text.contains(r#"retired = ["H9"]"#), "{text}");
}

#[test]
fn a_setting_changes_its_own_line_and_nothing_else() {
    for text in [COMMENTED.to_owned(), COMMENTED.replace('\n', "\r\n"), format!("\u{feff}{COMMENTED}")] {
        let changed = set(&open(&text), "title", "Way".into()).unwrap();
        assert_eq!(changed.text(), text.replace("Hall", "Way"));
    }
}

#[test]
fn a_removed_key_leaves_its_comment_and_a_new_one_gets_its_table() {
    let changed = set(&open(COMMENTED), "subtitle", Value::Null).unwrap();
    let changed = set(&changed, "rules.extra_presses", 1.into()).unwrap();
    assert_eq!(
        (changed.draft().game.about.text(Text::Subtitle), changed.draft().game.extra_presses),
        (None, 1)
    );
    assert_notes_survive(&changed, 10);
}

#[test]
fn text_stays_text_and_a_faulty_value_is_refused() {
    let title = "\"]] '''\\ # [board]";
    assert_eq!(set(&open(COMMENTED), "title", title.into()).unwrap().draft().game.about.title, title);
    let refusal = set(&open(COMMENTED), "isbn", "978-0-306-40615-8".into()).err().unwrap();
    assert!(refusal.problems()[0].cause.contains("isbn"), "{refusal}");
}

#[test]
fn a_changed_puzzle_loses_its_claims() {
    let changed = card(&open(COMMENTED), 0, json!({"do": "press", "switch": "C1"})).unwrap();
    assert_eq!((start(&changed, 0), pars(&changed)), ("A1, C1, A2, C2".into(), vec![2, 1]));
    assert_notes_survive(&changed, 10);
}

#[test]
fn an_unsolvable_card_is_mended_without_undoing_the_last_click_where_that_can_be() {
    for (shorthand, cell, expected_flips) in
        [("5x5", 1, Some(1)), ("4x4", 1, Some(2)), ("4x4:knight", 0, None)]
    {
        let sound = board(&open(COMMENTED), json!({"do": "shape", "shorthand": shorthand})).unwrap();
        let sound =
            card(&card(&sound, 1, json!({"do": "remove"})).unwrap(), 0, json!({"do": "clear"})).unwrap();
        let sound = card(&sound, 0, json!({"do": "press", "switch": "D4"})).unwrap();
        let broken = card(&sound, 0, json!({"do": "start", "cell": cell})).unwrap();
        let mended = card(&broken, 0, json!({"do": "mend", "spare": cell})).unwrap();
        assert!(mended.draft().clone().check().is_ok(), "{shorthand}");
        let [before, after] = [&broken, &mended].map(|one| &one.draft().cards[0].face.puzzle.start);
        if let Some(flips) = expected_flips {
            assert_eq!((before.difference(after).count(), after.is_on(cell)), (flips, true), "{shorthand}");
        }
    }
}

#[test]
fn a_hole_moves_no_lamp_that_was_given_by_its_number() {
    let in_card = card(&open(COMMENTED), 1, json!({"do": "hole", "cell": 0})).unwrap();
    let in_board = board(&open(COMMENTED), json!({"do": "hole", "cell": 0})).unwrap();
    let larger = board(&in_board, json!({"do": "shape", "shorthand": "4x5"})).unwrap();
    for changed in [&in_card, &in_board, &larger] {
        let own = &changed.draft().cards[1].face.board;
        assert_eq!(start(changed, 1), "B1, A2, B2, C2, B3");
        assert_eq!((own.geometry().hole_names(), own.jammed_names()), (vec!["A1".into()], vec!["C3"]));
    }
    assert_eq!(larger.draft().main_board().lamps(), 19);
}

#[test]
fn cards_move_with_their_comments_and_a_copy_gets_an_id_that_none_has_had() {
    let moved = card(&open(COMMENTED), 1, json!({"do": "move", "to": 0})).unwrap();
    assert!(moved.text().contains("# note 10\n[[card]]\nid = \"H2\""), "{}", moved.text());
    let copied = card(&moved, 0, json!({"do": "copy"})).unwrap();
    assert_eq!(ids(&copied), ["H2", "H10", "H1"]);
    assert_notes_survive(&copied, 10);
    assert_eq!(ids(&card(&copied, 0, json!({"do": "remove"})).unwrap()), ["H10", "H1"]);
    assert!(card(&open(PANEL), 0, json!({"do": "remove"})).is_err());
}

#[test]
fn cards_in_a_spreadsheet_move_into_the_file_when_one_changes() {
    let listed = open("format = 1\ntitle = \"T\"\ncards = \"cards.csv\"\n[board]\nrows = 3\ncolumns = 3\n");
    assert!(set(&listed, "title", "U".into()).unwrap().draft().has_table);
    let changed = card(&listed, 0, json!({"do": "start", "cell": 8})).unwrap();
    assert_eq!((changed.draft().has_table, start(&changed, 0)), (false, "A1, B1, A2, C3".into()));
}

#[test]
fn a_renamed_switch_keeps_its_place_and_its_jam() {
    let mut changed = open(PANEL);
    for edit in [
        json!({"do": "name-switch", "switch": 2, "name": "Fog horn"}),
        json!({"do": "name-switch", "switch": 0, "name": "Z"}),
        json!({"do": "wire", "switch": 0, "cell": 2}),
    ] {
        changed = board(&changed, edit).unwrap();
    }
    let own = changed.draft().main_board();
    assert_eq!((own.names(&[0, 1]), own.jammed_names()), (vec!["Z", "B"], vec!["Fog horn"]));
    assert_eq!(own.flips(0).numbers(), [1, 2, 3]);
    assert!(board(&changed, json!({"do": "name-switch", "switch": 1, "name": "z"})).is_err());
}

#[test]
fn a_grid_that_is_set_free_is_the_same_game() {
    let free = board(&open(COMMENTED), json!({"do": "picture", "file": "map.png"})).unwrap();
    assert_eq!(free.draft().main_board().geometry().backdrop(), Some(Path::new("map.png")));
    assert_eq!((pars(&free), free.draft().cards[1].face.board.jammed_names()), (vec![1, 1], vec!["9"]));
    let named = board(&free, json!({"do": "name-lamp", "cell": 1, "name": "Pier"})).unwrap();
    let fewer = board(&named, json!({"do": "remove-lamp", "cell": 0})).unwrap();
    assert_eq!(start(&fewer, 0), "Pier, Lamp 4");
    assert_eq!(fewer.draft().cards[1].face.board.jammed_names(), ["Lamp 9"]);
    assert_notes_survive(&fewer, 10);
}

#[test]
fn a_board_that_had_a_shorthand_gets_a_table_when_it_needs_one() {
    let short = open("format = 1\ntitle = \"T\"\n[[card]]\nid = 1\nboard = \"3x3\"\nstart = \"A1\"\n");
    let name = |edit| board(&short, edit).unwrap().draft().cards[0].face.base.name.clone().unwrap();
    assert_eq!(&*name(json!({"do": "shape", "shorthand": "ring:5"})), "ring:5");
    assert_eq!(&*name(json!({"do": "hole", "cell": 4})), "board-2");
}

#[test]
fn new_cards_keep_all_else_and_are_sound() {
    let [new] = &dealt(&open(COMMENTED), json!({"board": "4x4 hexagon:3"})).unwrap()[..] else { panic!() };
    assert_eq!(pars(new), [2, 2, 3, 3]);
    assert_eq!(
        Vec::from_iter(new.draft().cards.iter().map(|card| card.face.board.lamps())),
        [16, 16, 19, 19]
    );
    assert_notes_survive(new, 7);
    let more = new
        .with_more_cards(&recipe(json!({"count": 2})), &Solvers::new(DEFAULT_LIMIT), &mut Vec::new())
        .unwrap();
    assert_eq!(ids(&more)[3..], ["C04", "C05", "C06"]);
    assert!(more.draft().clone().check().findings().is_empty());
}

#[test]
fn no_cards_are_made_without_the_edition_that_they_must_avoid() {
    let avoiding = |name: &str| open(&COMMENTED.replace("retired", &format!("avoid = ['{name}']\nretired")));
    let more = |name| {
        avoiding(name).with_more_cards(
            &recipe(json!({"count": 2})),
            &Solvers::new(DEFAULT_LIMIT),
            &mut Vec::new(),
        )
    };
    assert!(more("cards.csv").is_ok());
    let replaced = dealt(&avoiding("first.toml"), json!({"board": "4x4"}));
    for error in [more("first.toml").err(), replaced.err()] {
        assert!(error.unwrap().to_string().contains("first.toml, which is missing"));
    }
}

#[test]
fn each_sheet_is_a_class_set_and_one_sheet_is_none() {
    let sets = dealt(&open(COMMENTED), json!({"board": "4x4", "style": "logic", "sheets": 3})).unwrap();
    assert_eq!(
        (sets[2].path(), sets[2].draft().game.about.text(Text::Set)),
        (Path::new("set-03.toml"), Some("03"))
    );
    assert_eq!((ids(&sets[2])[0], Style::of(sets[2].draft())), ("S03-01", Style::Logic));
    assert_eq!(dealt(&sets[2], json!({})).unwrap()[0].draft().game.about.text(Text::Set), None);
}

#[test]
fn hard_cards_are_as_hard_as_a_small_board_allows() {
    let small = json!({"board": "2x2", "difficulty": "hard", "count": 3});
    let mut notes = Vec::new();
    let lowered = open(COMMENTED).with_new_cards(&recipe(small), &Solvers::new(DEFAULT_LIMIT), &mut notes);
    assert_eq!(pars(&lowered.unwrap()[0]), [2, 3, 4]);
    assert!(notes[0].contains("PAR 6 to 8") && notes[0].contains("have PAR 2 to 4"), "{notes:?}");
    assert!(dealt(&open(COMMENTED), json!({"board": "2x2", "count": 50})).err().unwrap().is_refusal());
}

#[test]
fn texts_that_the_author_left_alone_follow_the_language() {
    let book =
        set(&open(include_str!("../../studio/examples/book.toml")), "subtitle", "Mine".into()).unwrap();
    let german = set(&book, "language", "de".into()).unwrap();
    let about = &german.draft().game.about;
    assert_eq!((&*about.title, about.text(Text::Subtitle)), ("Licht nach Mitternacht", Some("Mine")));
    let [name, text] = ["chapter-comb", "chapter-comb-text"].map(|key| words::built_in(key, "de"));
    assert!(about.look.sections.iter().any(|one| one.name == name && one.text.as_ref() == Some(&text)));
    let cards =
        set(&open(include_str!("../../studio/examples/cards.toml")), "language", "fr".into()).unwrap();
    assert_eq!(cards.draft().cards[2].face.title.as_deref(), Some("Défi 2"));
}

#[test]
fn a_translated_text_is_changed_where_it_is_printed_from() {
    let german = set(&open(crate::read::bundled::BUNDLED[0].1), "language", "de".into()).unwrap();
    let changed = set(&german, "tagline", "Neu".into()).unwrap();
    assert_eq!(changed.draft().game.about.text(Text::Tagline), Some("Neu"));
    assert!(changed.text().contains("Put one lamp right"));
}

#[test]
fn a_text_that_is_cleared_in_a_translation_stays_in_the_other_languages() {
    let german = set(&open(crate::read::bundled::BUNDLED[0].1), "language", "de".into()).unwrap();
    let cleared = set(&german, "tagline", Value::Null).unwrap();
    let written = open(&write::edition(cleared.draft(), &[], Path::new("")));
    for edition in [&cleared, &written] {
        assert_eq!(edition.draft().game.about.text(Text::Tagline), None);
        let english = set(edition, "language", "en".into()).unwrap();
        assert!(english.draft().game.about.text(Text::Tagline).unwrap().starts_with("Put one lamp right"));
    }
    assert!(set(&german, "title", "".into()).err().unwrap().to_string().contains("it is empty"));
}

#[test]
fn a_new_chapter_outlasts_new_puzzles() {
    let four = &dealt(&open(COMMENTED), json!({})).unwrap()[0];
    let split = four.add_section("Early", 0).unwrap().add_section("Late", 3).unwrap();
    let sections = |edition: &Manuscript| {
        Vec::from_iter(edition.draft().cards.iter().map(|card| card.face.section.clone().unwrap()))
    };
    assert_eq!(sections(&split), ["Early", "Early", "Early", "Late"]);
    assert_eq!(sections(&dealt(&split, json!({})).unwrap()[0]), ["Early", "Early", "Late", "Late"]);
    assert!(split.add_section("Later", 3).is_err() && split.add_section("Late", 1).is_err());
}

/// Some edit of a board or a card, whose numbers may well name nothing.
fn any_edit(dice: &mut ChaCha8Rng) -> (bool, Value) {
    let [cell, other] = [0; 2].map(|_| dice.random_range(0..11));
    let switch = ["A", "B2", "3", "Lamp 2"][cell % 4];
    let (place, name) = ([cell * 9, other * 9], ["Pier", "ALL", "a,b", "7", "É \"x\""][other % 5]);
    let shorthand = ["1x1", "2x4:king", "3x3:wrap", "ring:5", "triangle:3", "3x3:sight"][other % 6];
    let of_cards = [
        "start", "target", "press", "jam", "hole", "clear", "copy", "blank", "move", "trust", "mend", "turn",
    ];
    let of_boards = "shape panel hole free picture add-lamp move-lamp name-lamp remove-lamp link list-switches \
                     clear-lamps seat-switches add-switch name-switch remove-switch wire";
    if dice.random_bool(0.4) {
        let kind = of_cards[dice.random_range(0..of_cards.len())];
        return (true, json!({"do": kind, "cell": cell, "switch": switch, "to": other % 3}));
    }
    let kinds: Vec<_> = of_boards.split_whitespace().collect();
    let edit = json!({
        "do": kinds[dice.random_range(0..kinds.len())], "cell": cell, "cells": [cell, other], "switch": other % 4,
        "place": place, "name": name, "shorthand": shorthand, "lamps": 5, "seed": cell, "file": "map.png",
    });
    (false, edit)
}

#[test]
fn no_run_of_edits_loses_a_comment_or_leaves_a_false_claim() {
    let mut accepted = 0;
    for seed in 0..40 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut manuscript = open(COMMENTED);
        for _ in 0..25 {
            let (is_of_card, edit) = any_edit(&mut dice);
            let changed = if is_of_card {
                card(&manuscript, dice.random_range(0..3), edit)
            } else {
                board(&manuscript, edit)
            };
            let Ok(changed) = changed else { continue };
            assert_notes_survive(&changed, 10);
            let report = changed.draft().clone().check();
            let is_false = |code: &str| code.starts_with("wrong-") || code == "long-key";
            assert!(!report.findings().iter().any(|finding| is_false(finding.code())), "{}", changed.text());
            (manuscript, accepted) = (changed, accepted + 1);
        }
    }
    assert!(accepted > 400, "only {accepted} edits were made");
}
