use serde_json::{Value, json};

use super::page::PlayView;
use crate::art::Gallery;
use crate::publish::Publication;
use crate::testing::{bundled, draft, published};
use crate::view::guide::GuideView;
use crate::view::printing::Printing;

fn view_of(publication: &Publication, hints: bool) -> Value {
    let gallery = Gallery::default();
    let printing = Printing::new(publication, publication.settings(), &gallery);
    serde_json::to_value(PlayView::new(&printing, hints)).unwrap()
}

/// Cards that take their hints from linear data, from steps, from a table, and from nothing but a route.
const EACH_SOURCE: &str = "card = [
    { id = 1, board = '5x5', start = 'ALL' },
    { id = 2, board = '1x4', start = 'ALL' },
    { id = 3, board = '3x3', start = 'A1 B1 A2', lit_only = true },
    { id = 4, board = '5x5', start = 'A1 B1 A2', lit_only = true },
    { id = 5, board = '11x11:row-column', start = 'ALL' },
]";

fn has_routes(view: &Value) -> Vec<bool> {
    view["cards"].as_array().unwrap().iter().map(|card| !card["route"].is_null()).collect()
}

#[test]
fn a_card_gets_a_route_only_where_its_board_has_no_hint_data() {
    let view = view_of(&published(draft(EACH_SOURCE)), true);
    assert_eq!(has_routes(&view), [false, false, false, true, true]);
    assert_eq!(view["cards"][3]["route"], json!([0]));
    assert_eq!(view["boards"][0]["linear"]["quiet"].as_array().unwrap().len(), 2);
    assert!(view["boards"][1]["linear"].is_null(), "its steps decide every switch");
    assert_eq!(view["boards"][2]["tables"].as_array().unwrap().len(), 1);
}

#[test]
fn without_hints_nothing_is_left_that_leads_to_a_key() {
    let view = view_of(&published(draft(EACH_SOURCE)), false);
    assert_eq!(has_routes(&view), [false; 5]);
    for board in view["boards"].as_array().unwrap() {
        assert_eq!(
            [&board["steps"], &board["linear"], &board["tables"]],
            [&json!([]), &Value::Null, &json!([])]
        );
    }
    assert_eq!(view["boards"][1]["has_reasons"], true, "marks are still of use");
}

#[test]
fn a_route_does_not_tell_which_key_the_guide_prints() {
    let [first, second] = ["A1 E5", "E5 A1"].map(|key| {
        let card =
            format!("id = 1, board = '5x5', start = 'A1 B1 A2 E4 D5 E5', lit_only = true, key = '{key}'");
        view_of(&published(draft(&format!("card = {{ {card} }}"))), true)
    });
    assert_eq!(first["cards"][0]["route"], json!([0, 24]));
    assert_eq!(first, second);
}

#[test]
fn hint_data_stops_at_its_room() {
    let cards = ["NONE", "A1", "B1"].map(|target| {
        format!(
            "{{ id = '{target}', board = '4x4:wrap', lit_only = true, start = 'ALL', target = '{target}' }}"
        )
    });
    let view = view_of(&published(draft(&format!("card = [{}]", cards.join(", ")))), true);
    assert_eq!(has_routes(&view), [false, false, true]);
}

#[test]
fn the_free_hint_begins_where_the_guide_does_and_a_long_code_begins_with_the_printed_one() {
    let (publication, gallery) = (bundled("cards/skerry-lights.toml"), Gallery::default());
    let printing = Printing::new(&publication, publication.settings(), &gallery);
    let guide = serde_json::to_value(GuideView::new(&printing).whole()).unwrap();
    let view = view_of(&publication, true);
    for card in view["cards"].as_array().unwrap() {
        let mut entries = guide["entries"].as_array().unwrap().iter();
        let entry = entries.find(|entry| entry["face"]["id"] == card["id"]).unwrap();
        let hint = &entry["graded_hints"][0];
        let start = hint["lamps"].as_array().unwrap();
        let on_paper = start.iter().map(|lamp| &lamp["at"]);
        let step = view["boards"][card["board"].as_u64().unwrap() as usize]["steps"][0].as_array().unwrap();
        // The guide passes over the first step where a single lamp shows a press at once.
        let shows_a_press = start.is_empty() && hint["first_press"].is_object() && step.len() == 2;
        assert!(shows_a_press || on_paper.eq(&step[1..]), "{}", card["id"]);
        assert_eq!(card["code"].as_str().unwrap()[..4], entry["face"]["code"]);
    }
}

const SWITCHBOARDS: &str = "card = [
    { id = 1, board = '2x3', start = ['?#?', '#?.'], letters = 'ABC' },
    { id = 2, board = '1x4:sight', start = ['#??#'] },
]";

#[test]
fn only_under_sight_does_a_switchboard_list_its_own_flips() {
    let view = view_of(&published(draft(SWITCHBOARDS)), true);
    let [plus, sight] = [0, 1].map(|at| &view["boards"][at]);
    assert_eq!([&plus["is_switchboard"], &sight["is_switchboard"]], [true, true]);
    assert_eq!([&plus["flips"], &sight["flips"]], [&Value::Null, &json!([[0, 3], [0, 3]])]);
    assert_eq!(view["cards"][0]["letters"], "ABC");
}

#[test]
fn a_switchboard_without_hints_has_no_hint_data() {
    let view = view_of(&published(draft(SWITCHBOARDS)), false);
    assert_eq!(has_routes(&view), [false; 2]);
    for board in view["boards"].as_array().unwrap() {
        assert_eq!([&board["steps"], &board["linear"]], [&json!([]), &Value::Null]);
    }
}

#[test]
fn only_an_edition_with_switchboards_gets_their_words() {
    let has_words = |text| !view_of(&published(draft(text)), false)["words"]["web-switchboard-tap"].is_null();
    assert_eq!([has_words(SWITCHBOARDS), has_words(EACH_SOURCE)], [true, false]);
}
