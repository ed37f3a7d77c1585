use std::collections::BTreeSet;

use serde_json::Value;

use super::*;
use crate::testing::bundled;

/// The path of every field, with a pattern of lamps taken as one.
fn fields(value: &Value, path: &str, all: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| fields(item, path, all)),
        Value::Object(map) if path != ".words" => {
            map.iter().for_each(|(key, item)| fields(item, &format!("{path}.{key}"), all))
        }
        _ => {
            _ = all.insert(
                path.trim_end_matches(".picture").trim_end_matches(".list").trim_end_matches(".count").into(),
            )
        }
    }
}

/// The snapshot is the allow-list. Before adding to it, make sure that the field tells nothing of a key.
#[test]
fn players_see_only_the_allowed_fields() {
    let mut all = BTreeSet::new();
    for edition in ["lights-at-closing", "keychain"].map(bundled) {
        let view = PlayerView::new(&edition, &edition.cards().iter().collect::<Vec<_>>());
        let json = serde_json::to_value(&view).unwrap();
        assert_eq!(json, serde_json::to_value(view.excerpt(0..edition.cards().len())).unwrap());
        assert!(
            json["examples"]
                .as_array()
                .unwrap()
                .iter()
                .all(|example| example["face"]["practice"] == true || example["face"]["id"] == "")
        );
        fields(&json, "", &mut all);
    }
    insta::assert_snapshot!(Vec::from_iter(all).join("\n"));
}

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
