use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::guide::GuideView;
use super::player::PlayerView;
use super::printing::Printing;
use crate::art::Gallery;
use crate::publish::Publication;
use crate::testing::{bundled, draft, published};

fn guide_of(publication: &Publication) -> Value {
    let gallery = Gallery::default();
    serde_json::to_value(
        GuideView::new(&Printing::new(publication, publication.settings(), &gallery)).whole(),
    )
    .unwrap()
}

fn players_view_of(publication: &Publication) -> Value {
    let gallery = Gallery::default();
    let printing = Printing::new(publication, publication.settings(), &gallery);
    serde_json::to_value(PlayerView::new(&printing, &Vec::from_iter(publication.cards())).whole()).unwrap()
}

#[test]
fn a_hint_has_all_that_its_words_need() {
    let guide = guide_of(&bundled("lights-at-closing"));
    let lamp = |name: &str, at: usize| json!({ "name": name, "at": at });
    let look = json!({
        "free": true,
        "kind": "look",
        "lamps": [],
        "first_press": lamp("1", 0),
        "stuck": [lamp("2", 1), lamp("6", 5)],
    });
    let headway = json!({
        "free": false,
        "kind": "headway",
        "pressed": ["F"],
        "left": ["A", "C", "E"],
        "step": {
            "lamps": [
                { "name": "2", "at": 1, "open": ["B", "D"], "wrong": true },
                { "name": "6", "at": 5, "open": ["B", "D", "G"], "wrong": false },
            ],
            "switch": "G",
            "press": true,
            "times": 1,
            "after": ["A", "C", "E"],
        },
        "leads_to": null,
    });
    assert_eq!(guide["entries"][1]["graded_hints"], json!([look, headway]));
}

#[test]
fn only_twins_name_each_other() {
    let guide = guide_of(&bundled("lights-at-closing"));
    let twins: Vec<_> = guide["entries"].as_array().unwrap().iter().map(|entry| &entry["twins"]).collect();
    assert_eq!(json!(twins), json!([[], ["LC02"], ["LC01"], [], [], [], [], [], []]));
    assert_eq!(players_view_of(&bundled("lights-at-closing"))["rules"]["twins"], json!(["LC01", "LC02"]));
}

#[test]
fn each_situation_is_a_step_that_needs_all_its_lamps() {
    let view = players_view_of(&bundled("cards/skerry-lights.toml"));
    let cells = |list: &Value| -> BTreeSet<usize> { serde_json::from_value(list.clone()).unwrap() };
    let situations = view["situations"].as_array().unwrap();
    assert_eq!(situations.len(), 3);
    for (situation, count) in situations.iter().zip(1..) {
        let lamps = cells(&situation["lamps"]);
        let flipped = |switch: usize| &cells(&view["boards"][0]["wires"][switch]["flips"]) & &lamps;
        let shared: Vec<_> = cells(&situation["shared"]).into_iter().map(flipped).collect();
        assert_eq!((lamps.len(), flipped(situation["switch"].as_u64().unwrap() as usize).len()), (count, 1));
        assert!(shared.iter().all(|both| both.len() == 2));
        assert!(
            count == 1
                || lamps.iter().all(|lamp| shared.iter().filter(|both| both.contains(lamp)).count() == 2)
        );
    }
}

#[test]
fn deductions_press_the_key_and_end_at_target() {
    let guide = guide_of(&bundled("lights-at-closing"));
    for entry in guide["entries"].as_array().unwrap() {
        let steps = entry["reasoning"]["steps"].as_array().unwrap();
        let pressed: Vec<_> = steps.iter().filter(|step| step["press"] == true).collect();
        let names: BTreeSet<_> = pressed.iter().map(|step| step["switch"].as_str()).collect();
        assert_eq!(names, entry["key"].as_array().unwrap().iter().map(Value::as_str).collect());
        assert_eq!(pressed.last().unwrap()["then"], entry["face"]["target"]);
        assert!(
            steps.iter().all(|step| (step["wrong"].as_u64().unwrap() % 2 == 1) == (step["press"] == true))
        );
    }
}

#[test]
fn each_card_has_its_own_holes_and_jams_on_a_shared_drawing() {
    let view = players_view_of(&published(draft(
        "board = { rows = 2, columns = 3 }\ncard = [\
         { id = 'A', holes = 'B1', start = 'A1 A2' }, { id = 'B', jammed = 'C2', start = 'A1 B1 A2' }, \
         { id = 'C', board = 'ring:4', start = [1, 2, 4] }]",
    )));
    let [holed, jammed, ring] = [0, 1, 2].map(|card| &view["cards"][card]);
    assert_eq!([holed, jammed, ring].map(|card| card["board"].as_u64().unwrap()), [0, 0, 1]);
    assert_eq!((&holed["start"]["picture"], &holed["holes"]), (&json!("#_.\n#.."), &json!(["B1"])));
    assert_eq!(jammed["jammed"]["seats"]["picture"], "...\n..#");
    assert_eq!(view["boards"][0]["blank"]["picture"], "...\n...");
    assert_eq!(view["boards"][1]["links"], json!([[0, 1], [0, 3], [1, 2], [2, 3]]));
    let spots: Vec<[f64; 2]> = serde_json::from_value(view["boards"][1]["spots"].clone()).unwrap();
    assert!(spots[0][1] == 0.0 && spots[3][0] == 0.0 && spots[1][0] > spots[0][0], "clockwise from the top");
    assert!(crate::puzzle::spot::distance(spots[0], spots[1]) > 1.0, "lamps do not touch");
}

#[test]
fn lamps_are_labelled_by_name_by_initial_or_by_number() {
    for (names, labels) in
        [("'N', 'SW'", ["N", "SW"]), ("'anvil', 'Bar'", ["A", "B"]), ("'Bell', 'Bar'", ["1", "2"])]
    {
        let publication = draft(&format!(
            "board = {{ lamps = [{names}], links = [[1, 2]] }}\ncard = {{ id = 'A', start = 'ALL' }}"
        ));
        assert_eq!(players_view_of(&published(publication))["boards"][0]["labels"], json!(labels));
    }
}

#[test]
fn marks_of_difficulty_follow_the_pars() {
    let view = players_view_of(&bundled("lights-at-closing"));
    let levels: Vec<_> = view["cards"].as_array().unwrap().iter().map(|card| card["level"].clone()).collect();
    assert_eq!(json!(levels), json!([null, 1, 1, 2, 2, 2, 3, 3, 3]));
}

#[test]
fn in_a_book_a_card_without_a_grade_is_ranked_among_such_cards_alone() {
    let publication = bundled("tests/fixtures/jammed-examples/last-one-out.toml");
    let gallery = Gallery::default();
    let printing = Printing::new(&publication, publication.settings(), &gallery);
    let lit_only = publication.cards().iter().filter(|card| card.face.puzzle.rule.is_ordered());
    let marks: BTreeSet<_> =
        lit_only.map(|card| (card.par().unwrap(), printing.level(card).unwrap())).collect();
    assert_eq!(Vec::from_iter(marks), [(4, 1), (5, 1), (6, 2), (7, 3)]);
}
