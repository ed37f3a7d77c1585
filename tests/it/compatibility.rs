//! Files and JSON of the first release. Later releases must read and match them, so never edit a
//! fixture; add a new one.

use serde_json::Value;

use crate::desk::{Desk, repository};

/// A desk that holds the fixtures.
pub fn fixtures() -> Desk {
    let desk = Desk::new();
    desk.copy("tests/fixtures/format-1", ".");
    desk
}

/// Later releases may add fields, and reword what is meant for people.
fn assert_still_holds(then: &Value, now: &Value, path: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (key, value) in then {
                let (path, found) = (format!("{path}.{key}"), now.get(key));
                let found = found.unwrap_or_else(|| panic!("{path} is gone"));
                if ["message", "cause", "fix", "reason", "place"].contains(&key.as_str()) {
                    assert_eq!(value.is_string(), found.is_string(), "{path}");
                } else {
                    assert_still_holds(value, found, &path);
                }
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_still_holds(then, now, path));
        }
        _ => assert_eq!(then, now, "{path}"),
    }
}

/// The findings that the first release did not know. It was wrong to be silent, so they are no break.
const LATER_FINDINGS: [&str; 2] = ["published-board-changed", "published-layout-changed"];

fn without_later_findings(mut output: Value) -> Value {
    for edition in output.get_mut("editions").and_then(Value::as_array_mut).into_iter().flatten() {
        let findings = edition["findings"].as_array_mut().unwrap();
        findings.retain(|finding| !LATER_FINDINGS.contains(&finding["code"].as_str().unwrap()));
    }
    output
}

/// Runs each command of a desk's `outputs.json` again, and gives their number. What a command prints goes
/// through `as_that_release` before it is compared.
pub fn replay_outputs(desk: &Desk, as_that_release: fn(Value) -> Value) -> usize {
    let runs: Vec<Value> = serde_json::from_slice(&desk.read("outputs.json")).unwrap();
    for run in &runs {
        let line = run["command"].as_str().unwrap();
        let output = desk.json(run["exit"].as_i64().unwrap() as i32, line);
        assert_still_holds(&run["output"], &as_that_release(output), line);
    }
    runs.len()
}

#[test]
fn json_outputs_keep_their_fields_and_values() {
    assert!(replay_outputs(&fixtures(), without_later_findings) >= 10);
}

/// A record, less the keys that it has had only since it lists what it shows.
pub fn without_later_keys(desk: &Desk, name: &str) -> toml::Table {
    let mut record: toml::Table = toml::from_str(&desk.text(name)).unwrap();
    record.retain(|key, _| !["shown", "made_with"].contains(&key));
    record
}

/// Asserts that the record of an edition has the same `content` when it is frozen again, and still fits that edition.
pub fn assert_record_holds(desk: &Desk, name: &str, content: fn(&Desk, &str) -> toml::Table) {
    let record = format!("frozen/{name}.toml");
    desk.run(&format!("freeze {record} --force --out frozen/again.toml"));
    assert_eq!(content(desk, "frozen/again.toml"), content(desk, &record), "{name}");
    desk.run("check frozen/again.toml");
    let said = desk.run(&format!("check {name}.toml --against {record}")).out;
    assert!(!said.contains("published-") && !said.contains("card-added"), "{said}");
}

#[test]
fn freezing_loses_nothing() {
    let desk = fixtures();
    desk.run("freeze every-key.toml --out again.toml");
    assert_eq!(without_later_keys(&desk, "again.toml"), without_later_keys(&desk, "frozen.toml"));
    desk.run("freeze every-key.toml --out records/deeper.toml");
    assert!(desk.text("records/deeper.toml").contains("logo = \"../logo.svg\""));
}

#[test]
fn the_fixtures_use_every_key() {
    fn keys(schema: &Value, found: &mut Vec<String>) {
        for (key, inner) in
            schema["properties"].as_object().into_iter().flatten().filter(|(key, _)| *key != "words")
        {
            found.push(key.clone());
            [inner, &inner["anyOf"][0]["items"]].into_iter().for_each(|inner| keys(inner, found));
        }
    }
    let (desk, mut known) = (fixtures(), Vec::new());
    keys(&serde_json::from_str(&desk.run("schema").out).unwrap(), &mut known);
    assert!(known.contains(&"lit_only".into()), "the walk reaches the keys of a card");
    let mut text = desk.text("every-key.toml") + &desk.text("other-keys.toml");
    for folder in [
        "tests/fixtures/boards",
        "tests/fixtures/tables",
        "tests/fixtures/avoiding",
        "tests/fixtures/shown",
        "tests/fixtures/switchboards",
        "tests/fixtures/handing-over",
        "tests/fixtures/family",
    ] {
        for entry in std::fs::read_dir(repository(folder)).unwrap().flatten() {
            text += &std::fs::read_to_string(entry.path()).unwrap();
        }
    }
    known.retain(|key| {
        ![format!("\n{key} = "), format!("{key}]"), format!("[{key}.")]
            .iter()
            .any(|written| text.contains(written))
    });
    assert_eq!(known, [""; 0]);
}
