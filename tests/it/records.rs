//! What a record stores besides its cards, and what that guards.

use crate::compatibility::without_later_keys;
use crate::desk::Desk;

fn record(desk: &Desk, name: &str) -> toml::Table {
    toml::from_str(&desk.text(name)).unwrap()
}

fn rows(desk: &Desk, name: &str) -> Vec<toml::Value> {
    record(desk, name)["shown"].as_array().unwrap().clone()
}

/// A card with the very puzzle of a row.
fn card_of(row: &toml::Value) -> String {
    let mut card = row.as_table().unwrap().clone();
    card.retain(|key, _| ["board", "jammed", "start", "target", "lit_only"].contains(&key));
    format!("\n[[card]]\nid = 'NEW'\n{card}")
}

fn assert_solved(desk: &Desk, edition: &str, record: &str) {
    let report = desk.json(1, &format!("check {edition} --against {record}"));
    let mut findings = report["editions"][0]["findings"].as_array().unwrap().iter();
    assert!(
        findings.any(|found| found["code"] == "published-paper-solves" && found["card"] == "NEW"),
        "{record}"
    );
}

#[test]
fn freezing_stores_the_version_the_flags_and_each_solution_that_is_shown() {
    let desk = Desk::new();
    desk.run(
        "freeze keychain --out record.toml --theme cafe --language fr --paper letter --mono --per-page 4",
    );
    let stored = record(&desk, "record.toml");
    let expected = toml::toml! { paper = "letter" per_page = 4 mono = true };
    assert_eq!(stored["print"].as_table(), Some(&expected));
    assert_eq!([&stored["theme"], &stored["language"]].map(|value| value.as_str().unwrap()), ["cafe", "fr"]);
    assert!(desk.run("--version").out.contains(stored["made_with"].as_str().unwrap()));
    let kinds = Vec::from_iter(rows(&desk, "record.toml").iter().map(|row| row["kind"].to_string()));
    assert_eq!(kinds.join(" ").replace('"', ""), format!("example lesson chase{}", " rolled".repeat(9)));
    desk.run("freeze record.toml --out again.toml");
    assert_eq!(desk.text("again.toml"), desk.text("record.toml"));
}

#[test]
fn each_row_is_guarded_and_so_is_that_of_a_record_without_rows() {
    let desk = Desk::new();
    desk.run("freeze keychain --out new.toml");
    let old = without_later_keys(&desk, "new.toml").to_string();
    desk.write("old.toml", &old);
    for row in &rows(&desk, "new.toml")[..4] {
        desk.write("now.toml", format!("{old}{}", card_of(row)));
        assert_solved(&desk, "now.toml", "new.toml");
        assert_solved(&desk, "now.toml", "old.toml");
    }
}

fn set(code: &str, start: &str) -> String {
    format!(
        "set = '{code}'\nboard = {{ rows = 4, columns = 4 }}\n[[card]]\nid = 'S{code}'\nstart = '{start}'\n"
    )
}

#[test]
fn the_example_of_a_set_solves_no_card_of_another_and_is_guarded_without_a_record() {
    let desk = Desk::new();
    desk.edition("class/a.toml", &set("01", "ALL")).run("freeze class/a.toml --out alone.toml");
    let usual = rows(&desk, "alone.toml").remove(0);
    desk.edition("class/b.toml", &(set("02", "ALL") + &card_of(&usual)));
    desk.run("freeze class/a.toml --out careful.toml");
    let careful = rows(&desk, "careful.toml").remove(0);
    assert_ne!(careful["presses"], usual["presses"]);
    desk.write("now.toml", desk.text("class/a.toml") + &card_of(&careful));
    assert_solved(&desk, "now.toml", "class/a.toml");
}

#[test]
fn the_record_of_a_set_guards_the_example_of_its_collated_class() {
    let desk = Desk::new();
    desk.edition("class/a.toml", &set("01", "ALL")).run("freeze class/a.toml --out alone.toml");
    let usual = rows(&desk, "alone.toml")[0]["start"].clone();
    // The second set's card is one press of that example. That is no secret, but a kit keeps clear of its own cards.
    desk.edition("class/b.toml", &set("02", "C1 B2 C2 D2 C3"));
    for name in ["a", "b"] {
        desk.run(&format!("freeze class/{name}.toml --out new/{name}.toml"));
        desk.write(
            &format!("old/{name}.toml"),
            without_later_keys(&desk, &format!("new/{name}.toml")).to_string(),
        );
    }
    let [own, collated] = &rows(&desk, "new/a.toml")[..] else {
        panic!("one example alone, and one collated")
    };
    assert!(own["start"] == usual && collated["start"] != usual && collated["collated"].as_bool().unwrap());
    desk.write("apart/a.toml", desk.text("old/a.toml"));
    desk.write("class/a.toml", desk.text("class/a.toml") + &card_of(collated));
    desk.run("check class/a.toml --against alone.toml");
    for folder in ["new", "old", "apart"] {
        assert_solved(&desk, "class/a.toml", &format!("{folder}/a.toml"));
    }
}

#[test]
fn an_example_solves_no_card_of_an_edition_that_is_avoided() {
    let desk = Desk::new();
    let game = "board = { rows = 3, columns = 3 }\n[[card]]\nid = 'A'\nstart = 'ALL'\n";
    desk.edition("more.toml", game).run("freeze more.toml --out free.toml");
    let usual = rows(&desk, "free.toml").remove(0);
    desk.edition("base.toml", &format!("{game}{}", card_of(&usual)));
    desk.edition("more.toml", &format!("avoid = 'base.toml'\n{game}"))
        .run("freeze more.toml --out careful.toml");
    assert_ne!(rows(&desk, "careful.toml")[0]["presses"], usual["presses"]);

    desk.write("listed.toml", format!("avoid = 'base.toml'\n{}", desk.text("free.toml")));
    desk.fails(1, "freeze listed.toml --out no.toml", &["solves the card NEW of an edition under `avoid`"]);
    assert_eq!(desk.json(1, "check listed.toml")["editions"][0]["findings"][0]["code"], "not-showable");
    std::fs::remove_file(desk.path("base.toml")).unwrap();
    desk.fails(2, "freeze more.toml --out no.toml", &["base.toml, which is missing"]);
    desk.run("check more.toml --against careful.toml");
}

#[test]
fn stored_records_with_rows_open_whole_and_guard_them() {
    let desk = Desk::new();
    desk.copy("tests/fixtures/shown", ".");
    for name in desk.list(".") {
        desk.run(&format!("freeze {name} --force --out again/{name}"));
        let [mut stored, mut again] =
            [name.clone(), format!("again/{name}")].map(|name| record(&desk, &name));
        for record in [&mut stored, &mut again] {
            record.remove("made_with");
        }
        assert_eq!(again, stored, "{name}");
        for row in rows(&desk, &name) {
            desk.write("now/edition.toml", without_later_keys(&desk, &name).to_string() + &card_of(&row));
            assert_solved(&desk, "now/edition.toml", &name);
        }
    }
}
