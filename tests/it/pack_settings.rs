//! What a pack says once for many levels, or keeps in an object, counts as if each level said it.

use serde_json::{Value, json};

use crate::boards::findings;
use crate::desk::Desk;

const PLUS: &str = ".#./###/.#.";

fn exported(pack: &Value, flags: &str) -> String {
    Desk::new().write("a.json", pack.to_string()).run(&format!("export a.json {flags}")).out
}

/// An object with one more field.
fn with(object: &Value, name: &str, value: Value) -> Value {
    let mut object = object.clone();
    object[name] = value;
    object
}

#[test]
fn a_setting_counts_wherever_it_stands() {
    for (own, forms) in [
        (
            json!({ "target": "ALL" }),
            json!([{ "goal": "ALL" }, { "targetState": "111/111/111" }, { "rules": { "win": "all on" } }]),
        ),
        (
            json!({ "wrap": true }),
            json!([{ "settings": { "wrap": true } }, { "config": { "board": { "wrapEdges": 1 } } }]),
        ),
        (json!({ "lit_only": true }), json!([{ "options": { "litOnly": true } }, { "onlyLit": true }])),
        (json!({ "pattern": "king" }), json!([{ "game": { "neighbourhood": "king" } }])),
        (json!({ "jammed": "A1" }), json!([{ "lockedCells": [[0, 0]] }, { "defaults": { "jammed": [0] } }])),
        (json!({ "holes": "C1" }), json!([{ "walls": [{ "row": 0, "col": 2 }] }])),
        (json!({ "par": 3 }), json!([{ "minMoves": 3 }, { "meta": { "par": 3 } }])),
    ] {
        let expected = exported(&json!([with(&own, "start", PLUS.into())]), "");
        let levels = json!([{ "start": PLUS }]);
        assert_ne!(expected, exported(&levels, ""));
        for form in forms.as_array().unwrap() {
            let chapter = with(form, "levels", levels.clone());
            for pack in [
                json!([with(form, "start", PLUS.into())]),
                with(form, "levels", json!([PLUS])),
                with(form, "worlds", json!([{ "levels": levels }])),
                json!({ "chapters": [chapter] }),
                json!({ "data": chapter }),
                chapter,
            ] {
                assert_eq!(exported(&pack, ""), expected, "{pack}");
            }
        }
    }
}

#[test]
fn the_nearest_setting_wins_and_stays_in_its_chapter() {
    let pack = json!({
        "settings": { "wrap": true, "size": { "rows": 2, "cols": 3 } },
        "goal": "ALL",
        "easy": { "torus": false, "levels": [{ "start": "A1" }, { "start": "A1", "target": "B1", "size": 2 }] },
        "hard": { "levels": [{ "start": "A1", "locked": true }] },
    });
    let easy = json!([{ "start": "A1", "target": "ALL", "board": "2x3" }, { "start": "A1", "target": "B1", "board": "2x2" }]);
    assert_eq!(exported(&pack, "--sheet easy"), exported(&easy, ""));
    let hard = json!([{ "start": "A1", "target": "ALL", "board": "2x3:wrap" }]);
    assert_eq!(exported(&pack, "--sheet hard"), exported(&hard, ""));
}

#[test]
fn a_field_of_another_kind_hides_no_setting() {
    let expected = exported(&json!([{ "start": PLUS, "board": "3x3:wrap", "target": "ALL" }]), "");
    let pack = json!({ "board": "3x3:wrap", "goal": "ALL", "levels": [{ "board": PLUS, "end": "in May" }] });
    assert_eq!(exported(&pack, "--column start=board"), expected);
    let pack = json!({ "initial": "11/11", "settings": [{ "wrap": true, "goal": "ALL" }], "levels": [{ "start": PLUS }] });
    assert_eq!(exported(&pack, ""), expected);
}

#[test]
fn a_list_of_claims_beside_the_levels_is_checked() {
    let desk = Desk::new();
    let pack = json!({ "levels": [PLUS, "##./#../..."], "pars": [1, 2], "solutions": [[0], [0]] });
    assert_eq!(findings(desk.write("a.json", pack.to_string()), 1, "a.json"), ["wrong-key 1", "wrong-par 2"]);
}

#[test]
fn a_setting_that_cannot_be_read_is_asked_about() {
    let desk = Desk::new();
    for (beside, name) in [
        (json!({ "goal": "Turn them all on" }), "goal"),
        (json!({ "target": 1 }), "target"),
        (json!({ "diagonals": true }), "diagonals"),
        (json!({ "settings": { "mode": "torus" } }), "settings.mode"),
        (json!({ "settings": { "easy": { "wrap": true } } }), "settings.easy.wrap"),
        (json!({ "wanted": [[1, 1, 1], [1, 0, 1], [1, 1, 1]] }), "wanted"),
        (json!({ "pars": [1, 2] }), "pars"),
        (json!({ "rules": ["wrap", "timed"] }), "rules"),
        (json!({ "variant": "knight" }), "variant"),
        (json!({ "toggleSelf": false }), "toggleSelf"),
        (json!({ "switches": { "A": [1, 2] } }), "switches.A"),
        (json!({ "settings": { "width": 800 } }), "settings.width"),
    ] {
        desk.write("a.json", with(&beside, "levels", json!([{ "start": PLUS }])).to_string());
        desk.fails(2, "check a.json", &[&format!("--ignore {name}")]);
        desk.run(&format!("check a.json --ignore {name}"));
        desk.run(&format!("check a.json --ignore {}", name.split('.').next().unwrap()));
    }
    desk.write(
        "a.json",
        json!({ "board": "3x3:wrap", "levels": [{ "start": "A1", "size": 4 }] }).to_string(),
    );
    desk.fails(2, "check a.json", &["`size` contradicts its `board`"]);
    desk.write("a.json", json!({ "size": "four", "levels": [{ "start": "A1" }] }).to_string());
    desk.fails(2, "check a.json --board 3x3", &["--ignore size"]);
}

#[test]
fn the_rest_of_a_game_is_no_setting() {
    let level = json!({ "start": PLUS, "locked": true, "stars": [1, 3, 5], "key": 7, "ui": { "width": 40 } });
    let pack = json!({
        "name": "My game", "version": 1, "start": 0, "created": "2021", "image": "cover.png",
        "window": { "width": 800, "height": 600 },
        "settings": { "sound": true, "tileSize": 40, "maxMoves": 9, "diagonals": false, "colors": ["red", "blue"] },
        "levels": [level],
    });
    assert_eq!(exported(&pack, ""), exported(&json!([PLUS]), ""));
    Desk::new().write("a.json", pack.to_string()).run("check a.json");
}

#[test]
fn an_aim_or_a_shape_in_other_words_is_asked_about() {
    for (name, value) in [
        ("winCondition", json!("allOn")),
        ("winState", json!("on")),
        ("objective", json!("Turn all the lights on")),
        ("allLightsOn", json!(true)),
        ("grid", json!("hex")),
    ] {
        let beside = with(&json!({ "levels": [PLUS] }), name, value.clone());
        for pack in [beside, json!([with(&json!({ "start": PLUS }), name, value)])] {
            Desk::new().write("a.json", pack.to_string()).fails(2, "check a.json", &[name, "--ignore"]);
        }
    }
    let harmless = json!({ "objective": "Work on parity", "soundOn": true, "levels": [PLUS] });
    assert_eq!(exported(&harmless, ""), exported(&json!([PLUS]), ""));
}
