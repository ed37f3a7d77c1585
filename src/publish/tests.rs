use std::path::Path;

use super::compare::Changes;
use super::{Publication, Record};
use crate::draft::{Draft, Purpose, Text};
use crate::read::notation::keys;
use crate::testing::{board, draft, proved, published};
use crate::verify::tests::found;
use crate::write;

#[test]
fn only_sets_of_one_game_are_collated() {
    let set = |top: &str, cards: &str| {
        proved(draft(&format!("{top}\nboard = {{ rows = 3, columns = 3 }}\ncard = [{cards}]")))
    };
    let (first, card) = (
        || set("set = 'A'", "{ id = 'a', start = [1] }, { id = 'p', start = [5], practice = true }"),
        "{ id = 'a', start = [2] }",
    );
    let joined = Publication::collate(&[first(), set("layout = 'booklet'", card)], "all").unwrap();
    assert_eq!(
        joined.cards().iter().map(|card| card.set.as_deref().unwrap()).collect::<Vec<_>>(),
        ["A", "A", "test"]
    );
    assert!(
        joined.is_collated()
            && !Publication::of(&first()).unwrap().is_collated()
            && joined.about().text(Text::Set).is_none()
    );
    for (other, cause) in [
        (set("set = 'a'", card), "set code"),
        (set("rules = { extra_presses = 1 }", card), "rules differ"),
        (set("language = 'fr'", card), "it has `language = \"fr\"`"),
        (set("print.large_print = true", card), "it has `large_print = true`"),
        (set("page = [{ title = 'Homework', text = 'Read.' }]", card), "it has `[[page]]`"),
        (set("rules.text = 'In pairs.'", card), "In pairs."),
        (set("", "{ id = 'a', start = [5] }"), "give a away"),
        (proved(draft(&format!("board = {{ rows = 2, columns = 2 }}\ncard = [{card}]"))), "board differs"),
    ] {
        assert!(
            Publication::collate(&[first(), other], "all")
                .is_err_and(|error| error.to_string().contains(cause)),
            "{cause}"
        );
    }
}

/// A record as it is written and read again.
fn stored(draft: Draft) -> Draft {
    let record = Publication::record(&proved(draft), None).unwrap();
    Draft::from_toml("record.toml", &write::record(&record, Path::new(""))).unwrap()
}

/// All solutions that are shown, each with its purpose, its topic or id, and its presses.
fn told(publication: &Publication) -> Vec<String> {
    let all = publication.showing().all().into_iter();
    all.map(|shown| format!("{}: {}", shown.role.noun(), shown.proved.board().spell(&shown.presses())))
        .collect()
}

#[test]
fn a_record_shows_what_its_publication_did() {
    let listed = "boards.listed = { lamps = 3, switches = { 'Fog horn' = [1, 2], B = [2, 3] } }";
    let on = |layout: &str, board: &str, start: &str| {
        draft(&format!(
            "layout = '{layout}'\n{listed}\ncard = {{ id = 'A', board = '{board}', start = '{start}' }}"
        ))
    };
    let mut all = Vec::from(
        ["keychain", "cards/class-set/set-01.toml", "tests/fixtures/jammed-examples/class-set/set-01.toml"]
            .map(|name| Draft::load(name).unwrap()),
    );
    all.extend([on("cards", "3x3", "ALL"), on("book", "listed", "1 3")]);
    all.extend(["3x3", "4x4:wrap", "ring:9", "hexagon:2"].map(|board| on("book", board, "ALL")));
    for draft in all {
        let shown = told(&published(draft.clone()));
        assert!(!shown.is_empty());
        assert_eq!(told(&published(stored(draft))), shown);
    }
}

#[test]
fn a_record_of_pages_that_show_nothing_says_so() {
    let record = stored(Draft::load("lights-at-closing").unwrap());
    assert!(record.shown.as_ref().is_some_and(Vec::is_empty) && record.game.made_with.is_some());
}

const KEYCHAIN: &str = "board = { rows = 4, columns = 4, wrap = true }";

/// The START that some presses turn dark on the keychain's board.
fn start(presses: &str) -> String {
    let keychain = board("keychain");
    format!("start = {:?}", keychain.effect(&keys::parse(presses, &keychain).unwrap()).numbers())
}

fn showing(layout: &str, cards: &str, rows: &str) -> Draft {
    draft(&format!(
        "layout = '{layout}'\n{KEYCHAIN}\ncard = [{{ id = 'A', start = [1] }}, {cards}]\nshown = [{rows}]"
    ))
}

fn example(presses: &str) -> String {
    format!("{{ kind = 'example', {}, presses = '{presses}' }}", start(presses))
}

#[test]
fn a_record_guards_what_it_stored_and_not_what_would_be_chosen() {
    let chosen = told(&published(draft(&format!("{KEYCHAIN}\ncard = {{ id = 'A', start = [1] }}"))));
    assert_eq!(chosen, ["worked example: B2 C2"]);
    let record = showing("cards", "", &example("A1 B3 C3")).check();
    let solves = |presses: &str| {
        let now = draft(&format!(
            "{KEYCHAIN}\ncard = [{{ id = 'A', start = [1] }}, {{ id = 'N', {} }}]",
            start(presses)
        ));
        !Changes::between(&Record::open(&record), &now.check()).on_solved_cards().is_empty()
    };
    assert!(solves("A1 B3") && !solves("B2 B3"));
}

#[test]
fn an_edition_prints_just_its_rows() {
    let rows = format!("{}, {{ kind = 'rolled', {} }}", example("A1 C3"), start("A1 B1 D3"));
    let booklet = published(showing("booklet", "", &rows));
    assert_eq!(told(&booklet), ["worked example: A1 C3", "ready-rolled puzzle R01: A1 B1 D3"]);
    assert!(told(&published(showing("booklet", "", ""))).is_empty());
}

#[test]
fn rows_are_proved_like_cards() {
    let row = |rest: &str| format!("{{ kind = 'example', {}, {rest} }}", start("A1 C3"));
    for (row, finding) in [
        (row("presses = 'A1 C4'"), "wrong-key -"),
        (row("presses = 'A1 C3 B2 B2'"), "long-key -"),
        (row("par = 3"), "wrong-par -"),
        ("{ kind = 'example', start = [] }".into(), "already-solved -"),
        ("{ kind = 'lesson', board = '4x4', start = [1] }".into(), "unsolvable -"),
        (format!("{{ kind = 'chase', {}, presses = 'A1 C3' }}", start("A1 C3")), "wrong-key -"),
    ] {
        let report = showing("booklet", "", &row).check();
        assert!(found(&report) == [finding] && report.into_edition().is_err(), "{row}");
    }
}

#[test]
fn a_row_that_solves_a_card_is_an_error() {
    let report = showing("cards", &format!("{{ id = 'B', {} }}", start("B2 D4")), &example("A1 C3")).check();
    assert!(found(&report) == ["given-away B"] && !report.is_ok());
}

#[test]
fn a_row_of_which_its_page_would_say_something_false_is_refused() {
    let of_kind = |kind: &str, presses: &str| format!("{{ kind = '{kind}', {} }}", start(presses));
    for (layout, row, need) in [
        ("cards", of_kind("rolled", "A1"), "only worked examples"),
        ("cards", "{ kind = 'example', board = '3x3', start = 'ALL' }".into(), "no card has its board"),
        ("booklet", of_kind("lesson", "A1 C3"), "LIT ONLY"),
        ("booklet", "{ kind = 'rolled', start = [1], target = [2] }".into(), "all lamps OFF"),
        ("booklet", vec![of_kind("rolled", "A1"); 10].join(", "), "full"),
        ("book", of_kind("rolled", "A1"), "only lessons"),
        (
            "book",
            format!("{{ kind = 'lesson', topic = 'presses', {} }}", start("A1 C3")),
            "does not show `presses`",
        ),
        ("book", "{ kind = 'lesson', board = '2x3', start = 'C1 A2 B2' }".into(), "works otherwise"),
    ] {
        let error = Publication::of(&proved(showing(layout, "", &row))).err().expect(&row).to_string();
        assert!(error.contains(need) && error.contains("test.toml:"), "{error}");
    }
}

#[test]
fn a_lesson_that_names_no_topic_gets_the_one_that_it_shows() {
    let book = published(showing("book", "", &example("A1 B1").replace("example", "lesson")));
    let lesson = book.showing().lessons[0].example.as_ref().unwrap();
    assert_eq!((lesson.role.purpose, lesson.proved.key()), (Purpose::Lesson, &[0, 1][..]));
}
