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
