use serde_json::json;

use super::guide::GuideView;
use crate::testing::bundled;

#[test]
fn hints_are_true_and_never_the_whole_key() {
    let guide = serde_json::to_value(GuideView::new(&bundled("lights-at-closing"))).unwrap();
    for entry in guide["entries"].as_array().unwrap() {
        let (key, unused) = (entry["key"].as_array().unwrap(), entry["hints"]["unused"].as_array().unwrap());
        assert!(
            key.contains(&entry["hints"]["first_press"]) && unused.iter().all(|switch| !key.contains(switch))
        );
        assert!(!unused.is_empty() && key.len() + unused.len() < 7);
        assert_eq!(entry["steps"].as_array().unwrap().last().unwrap()["lamps"], entry["face"]["target"]);
    }
    assert_eq!(guide["entries"][1]["hints"]["disturbed"], 2, "B, F and G flip lamps 4 and 6 twice");
}

#[test]
fn every_entry_has_three_graded_hints() {
    let guide = serde_json::to_value(GuideView::new(&bundled("lights-at-closing"))).unwrap();
    let hardest = json!({
        "free": false,
        "kind": "hardest",
        "step": {
            "lamps": [
                { "name": "2", "at": 1, "open": ["B", "D"], "wrong": true },
                { "name": "6", "at": 5, "open": ["B", "D", "G"], "wrong": false },
            ],
            "switch": "G",
            "press": true,
            "after": ["A", "C", "E"],
        },
        "way": [],
    });
    let entry = &guide["entries"][1];
    assert_eq!((&entry["logic"], &entry["graded_hints"][2]), (&json!(2), &hardest));
    assert_eq!(
        entry["graded_hints"][0],
        json!({ "free": true, "kind": "look", "lamps": [{ "name": "1", "at": 0 }] })
    );

    let guide = serde_json::to_value(GuideView::new(&bundled("keychain"))).unwrap();
    let entries = ["entries", "rolled"].map(|list| guide[list].as_array().unwrap().clone()).concat();
    assert!(entries.len() > 64);
    for entry in entries {
        let hints = entry["graded_hints"].as_array().unwrap();
        assert_eq!(hints[0]["kind"], if entry["face"]["lit_only"] == true { "repeats" } else { "among" });
        assert!(
            entry["logic"].is_null() && hints.len() == 3 && hints.iter().all(|hint| hint["free"] == false)
        );
    }
}
