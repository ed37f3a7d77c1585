use serde_json::{Value, json};

use super::archive::{pack, unpack};
use super::engine::Engine;
use super::project::{Content, MOST_BYTES};

const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>"#;
const SMALL: &str = "format = 1\ntitle = \"Small\"\n[board]\nrows = 4\ncolumns = 4\n\
    [[card]]\nid = \"A\"\nstart = \"A1 B1 A2 D3 C4 D4\"\n";

/// What a page would hold.
struct Page {
    engine: Engine,
    work: Value,
}

fn chosen(files: &[(&str, &[u8])]) -> Value {
    files.iter().map(|(name, bytes)| (*name, json!(Content(bytes.to_vec())))).collect()
}

fn bytes(file: &Value) -> Vec<u8> {
    serde_json::from_value::<Content>(file["content"].clone()).unwrap().0
}

fn answer(engine: &mut Engine, request: &Value) -> Value {
    serde_json::from_str(&engine.answer(&request.to_string(), &|_| {})).unwrap()
}

fn opened(files: &[(&str, &[u8])], reading: Value) -> Value {
    answer(
        &mut Engine::default(),
        &json!({"ask": {"for": "open", "chosen": chosen(files), "reading": reading}}),
    )
}

impl Page {
    fn of(answer: &Value) -> Self {
        assert!(answer["reply"].is_object(), "{answer}");
        Self { engine: Engine::default(), work: answer["reply"].clone() }
    }

    fn example(name: &str) -> Self {
        Self::of(&answer(&mut Engine::default(), &json!({"ask": {"for": "example", "name": name}})))
    }

    fn small() -> Self {
        Self::of(&opened(&[("small.toml", SMALL.as_bytes())], json!({})))
    }

    fn try_to(&mut self, ask: Value) -> Value {
        let request = json!({"ask": ask, "editions": self.work["editions"], "files": self.work["files"]});
        answer(&mut self.engine, &request)
    }

    fn ask(&mut self, ask: Value) -> Value {
        let answer = self.try_to(ask);
        assert!(answer.get("reply").is_some(), "{answer}");
        answer["reply"].clone()
    }

    fn edit(&mut self, edit: Value) -> Value {
        let reply = self.ask(json!({"for": "edit", "edit": edit}));
        self.work["editions"] = reply["editions"].clone();
        reply["desk"].clone()
    }

    fn change_card(&mut self, change: Value) -> Value {
        self.edit(json!({"of": "card", "card": 0, "change": change}))
    }
}

#[test]
fn every_example_is_sound_and_shows_the_page_of_its_last_card() {
    for name in ["worksheets", "book", "cards", "booklet", "lights-at-closing", "keychain", "skerry-lights"] {
        let mut page = Page::example(name);
        let desk = page.ask(json!({"for": "desk"}));
        let cards = desk["cards"].as_array().unwrap();
        assert!(cards.iter().all(|card| card["par"].is_u64()) && desk["missing"] == json!([]), "{name}");
        let [first, last] =
            [0, cards.len() - 1].map(|card| page.ask(json!({"for": "glimpse", "card": card})));
        assert!(last["svg"].as_str().unwrap().starts_with("<svg"));
        assert_eq!(last["notes"], json!([]), "{name}");
        assert_eq!(first == last, name == "worksheets", "{name}");
    }
}

#[test]
fn the_desk_has_no_key_until_one_is_asked_for() {
    let text = SMALL.replace("rows = 4\ncolumns = 4", "lamps = 2\nswitches = { Horn = [1], Bell = [2] }");
    let text = text.replace("A1 B1 A2 D3 C4 D4", "2");
    let mut page = Page::of(&opened(&[("small.toml", text.as_bytes())], json!({})));
    let card = page.ask(json!({"for": "desk"}))["cards"][0].clone();
    assert!(card["par"] == 1 && !card.to_string().contains("Bell"), "{card}");
    assert_eq!(page.ask(json!({"for": "key", "card": 0})), json!(["Bell"]));
}

#[test]
fn an_unsolvable_card_says_why_and_stops_every_document_but_no_other_cards_page() {
    let mut page = Page::small();
    page.change_card(json!({"do": "copy"}));
    let card = &page.change_card(json!({"do": "start", "cell": 5}))["cards"][0];
    assert_eq!((&card["par"], &card["remarks"][0]["code"]), (&Value::Null, &json!("unsolvable")));
    assert!(card["blamed"].as_array().unwrap().contains(&json!(5)));
    for ask in ["document", "page", "everything", "record", "glimpse"] {
        let answer = page.try_to(json!({"for": ask, "document": "play-kit.pdf", "page": 0, "card": 0}));
        assert!(answer["troubles"].is_array(), "{ask}");
    }
    assert!(page.ask(json!({"for": "glimpse", "card": 1}))["svg"].is_string());
}

#[test]
fn a_switchboard_shows_its_grade_or_the_switches_at_which_reasoning_gets_stuck() {
    let text = "format = 1\ntitle = 'T'\n[[card]]\nid = 1\nboard = '1x5'\nstart = ['?#?.?']\n";
    let mut page = Page::of(&opened(&[("row.toml", text.as_bytes())], json!({})));
    let verdict = |desk: Value| json!([desk["cards"][0]["grade"], desk["cards"][0]["stuck"]]);
    assert_eq!(verdict(page.ask(json!({"for": "desk"}))), json!([null, [0, 2, 4]]));
    assert_eq!(verdict(page.change_card(json!({"do": "turn", "cell": 4}))), json!([1, []]));
    assert_eq!(verdict(page.change_card(json!({"do": "clear"}))), json!([1, []]));
}

#[test]
fn an_engine_asks_for_files_that_it_lacks_and_reads_none_from_the_disk() {
    let on_disk = concat!(env!("CARGO_MANIFEST_DIR"), "/cards/skerry-lights/map.svg");
    let mut page = Page::small();
    let request = json!({"ask": {"for": "desk"}, "editions": page.work["editions"], "files_id": "new"});
    assert_eq!(answer(&mut page.engine, &request), json!({"needs_files": true}));
    assert_eq!(
        page.edit(json!({"of": "key", "path": ["cover"], "value": on_disk}))["missing"],
        json!([on_disk])
    );
    assert!(page.try_to(json!({"for": "document", "document": "play-kit.pdf"}))["troubles"].is_array());
    page.work["files"] = chosen(&[("map.svg", PICTURE.as_bytes())]);
    assert_eq!(page.edit(json!({"of": "file", "old": on_disk, "new": "map.svg"}))["missing"], json!([]));
}

#[test]
fn saved_work_opens_again_whole() {
    let mut page = Page::example("skerry-lights");
    let recipe = json!({"board": "own", "difficulty": "easy", "style": "logic", "count": 3, "sheets": 2, "holes": 0, "seed": 1});
    page.edit(json!({"of": "new-cards", "recipe": recipe}));
    let again = Page::of(&opened(&[("saved.zip", &bytes(&page.ask(json!({"for": "save"}))))], json!({})));
    assert_eq!(page.work["editions"].as_array().unwrap().len(), 2);
    assert_eq!(
        (&again.work["editions"], &again.work["files"]),
        (&page.work["editions"], &page.work["files"])
    );
}

#[test]
fn files_find_their_places_whether_they_come_loose_or_as_a_packed_folder() {
    let text = format!("cover = \"art/front.svg\"\nwords = \"text/words.toml\"\n{SMALL}");
    let (text, picture, words) = (text.as_bytes(), PICTURE.as_bytes(), &b"practice = \"Trial\""[..]);
    let folder = [
        ("Game/own.toml", text),
        ("Game/art/front.svg", picture),
        ("Game/text/words.toml", words),
        ("__MACOSX/Game/._own.toml", b"\0"),
        ("Game/.DS_Store", b"\0"),
        ("../outside.toml", b""),
    ];
    let packed = opened(&[("Game.ZIP", &pack(folder).unwrap().0)], json!({}));
    let loose = opened(&[("own.toml", text), ("front.svg", picture), ("words.toml", words)], json!({}));
    assert_eq!(packed, loose);
    assert_eq!(Page::of(&loose).ask(json!({"for": "desk"}))["missing"], json!([]));
}

#[test]
fn a_picture_is_found_whatever_the_case_the_accents_and_the_slashes_of_its_path() {
    let text = format!("cover = 'Art\\Café.svg'\nback = 'art/café.svg'\n{SMALL}");
    for path in ["art/CAFÉ.SVG", "Art/Cafe\u{301}.svg", "Art\\Café.svg", "cafe\u{301}.svg"] {
        let archive = pack([("own.toml", text.as_bytes()), (path, PICTURE.as_bytes())]).unwrap();
        let mut page = Page::of(&opened(&[("own.zip", &archive.0)], json!({})));
        assert_eq!(page.ask(json!({"for": "desk"}))["missing"], json!([]), "{path}");
    }
}

#[test]
fn an_edition_is_saved_with_the_line_ends_and_the_mark_that_it_came_with() {
    let crlf = SMALL.replace('\n', "\r\n");
    for text in [format!("\u{feff}{crlf}"), format!("\u{feff}{SMALL}"), format!("# mixed\n{crlf}"), crlf] {
        let mut page = Page::of(&opened(&[("small.toml", text.as_bytes())], json!({})));
        assert_eq!(bytes(&page.ask(json!({"for": "save"}))), text.as_bytes());
    }
}

#[test]
fn a_table_with_unknown_headers_is_split_at_its_own_separator() {
    for sign in [";", "\t", "|", ","] {
        let table = format!("Room{sign}Bulbs burning{sign}Tries\nCorner{sign}\"A1, B1, A2\"{sign}1\n");
        let ask = json!({"ask": {"for": "headers", "chosen": chosen(&[("levels.csv", table.as_bytes())])}});
        assert_eq!(
            answer(&mut Engine::default(), &ask)["reply"][0][1],
            json!(["Room", "Bulbs burning", "Tries"])
        );
    }
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused() {
    let archive = pack([("zeros", &vec![0; MOST_BYTES + 1][..])]).unwrap();
    assert!(unpack("big.zip", &archive.0).unwrap_err().cause.contains("64 MiB"));
}

#[test]
fn a_level_pack_is_asked_about_in_the_studios_words_and_its_claims_are_checked() {
    let levels: &[(&str, &[u8])] =
        &[("levels.json", br#"[{"cells": [[1,1,0],[1,0,0],[0,0,0]], "best": 3}]"#)];
    assert!(
        opened(levels, json!({}))["troubles"][0]["fix"].as_str().unwrap().contains("Column of lit lamps")
    );
    let headers =
        answer(&mut Engine::default(), &json!({"ask": {"for": "headers", "chosen": chosen(levels)}}));
    assert_eq!(headers["reply"][0][1], json!(["cells", "best"]));
    let mut page = Page::of(&opened(levels, json!({"start": "cells"})));
    assert_eq!(page.ask(json!({"for": "desk"}))["cards"][0]["remarks"][0]["code"], "wrong-par");
    assert_eq!(page.change_card(json!({"do": "trust"}))["cards"][0]["remarks"], json!([]));
}

#[test]
fn each_question_about_a_pack_is_answered_without_a_flag() {
    let pack = br#"[{"size": 3, "start": [1, 3, 4, 5, 7], "pattern": "a cross", "gold": 1}]"#;
    let edition = b"format = 1\ntitle = 'Own'\ncards = 'data/levels.json'\n";
    for files in [&[("levels.json", &pack[..])][..], &[("levels.json", pack), ("own.toml", edition)]] {
        let mut reading = json!({"columns": {}});
        for (asked, path, answer) in [
            ("“pattern”", ["columns", "pattern"].as_slice(), "ignore"),
            ("The first cell is number", &["count_from"], "0"),
            ("“gold”", &["columns", "gold"], "par"),
        ] {
            let said = opened(files, reading.clone())["troubles"].to_string();
            assert!(said.contains(asked) && !said.contains("--"), "{said}");
            *path.iter().fold(&mut reading, |inner, key| &mut inner[key]) = answer.into();
        }
        let card = Page::of(&opened(files, reading)).ask(json!({"for": "desk"}))["cards"][0].clone();
        assert_eq!((&card["par"], &card["remarks"]), (&json!(1), &json!([])));
    }
}

#[test]
fn no_trouble_names_a_flag_or_a_command() {
    let bad_files: [(&str, &[u8]); 11] = [
        ("a.csv", b"id,start\n1,A1\n"),
        ("a.csv", b"id,lamps\n1,#./..\n"),
        ("a.csv", b"id,start,score\n1,##./#../...,1\n"),
        ("a.json", br#"{"a": [{"start": [1,0,0,0]}], "b": [{"start": [0,1,0,0]}]}"#),
        ("a.toml", b"[package]\nname = \"x\"\n"),
        ("a.csv", b"id,start,targt\n1,##/#.,A1\n"),
        ("a.json", br#"[{"start": "11/10", "colors": 30}]"#),
        ("a.json", br#"[{"start": "11/10", "board": "2x2", "size": 3}]"#),
        ("a.json", br#"[{"size": 2, "start": [0, 4]}]"#),
        ("a.zip", b"PK"),
        ("a.docx", b""),
    ];
    let mut answers = Vec::from(bad_files.map(|file| opened(&[file], json!({}))));
    let mut page = Page::small();
    for (board, style, holes) in
        [("ring:12", "logic", 0), ("3x3", "logic", 0), ("ring:9", "free", 2), ("panel", "lit-only", 0)]
    {
        let recipe = json!({"board": board, "difficulty": "hard", "style": style, "count": 60, "sheets": 1, "holes": holes, "seed": 1});
        answers.push(page.try_to(json!({"for": "edit", "edit": {"of": "new-cards", "recipe": recipe}})));
    }
    page.edit(json!({"of": "key", "path": ["title"], "value": "灯"}));
    answers.push(page.try_to(json!({"for": "document", "document": "play-kit.pdf"})));
    for answer in answers {
        let said = answer.get("troubles").unwrap_or(&answer["reply"]["notes"]).to_string();
        assert!(said.len() > 30 && !said.contains(" --") && !said.contains("lampwright "), "{said}");
    }
}

#[test]
fn the_archive_of_everything_keeps_the_answers_apart() {
    let mut page = Page::example("worksheets");
    page.edit(json!({"of": "key", "path": ["print", "images"], "value": "svg"}));
    let files = unpack("all.zip", &bytes(&page.ask(json!({"for": "everything"})))).unwrap();
    let (for_players, apart): (Vec<_>, Vec<_>) =
        files.keys().partition(|name| name.starts_with("for-the-players/"));
    assert_eq!((for_players.len(), apart.len()), (9, 7), "{for_players:?}");
    assert!(for_players.iter().all(|name| !name.contains("answer")));
    let alone = bytes(&page.ask(json!({"for": "document", "document": "worksheets.pdf"})));
    assert!(alone == files["for-the-players/worksheets.pdf"].0);
}

#[test]
fn a_record_gives_errata_only_after_a_change() {
    let mut page = Page::small();
    let record = bytes(&page.ask(json!({"for": "record"})));
    let compare = json!({"for": "compare", "chosen": chosen(&[("record.toml", &record)])});
    assert_eq!(page.ask(compare.clone())["errata"], json!([]));
    page.change_card(json!({"do": "press", "switch": "B2"}));
    let errata = page.ask(compare)["errata"].as_array().unwrap().clone();
    let found: Vec<_> = errata.iter().map(|file| json!([file["name"], file["has_answers"]])).collect();
    assert_eq!(found, [json!(["errata-guide.pdf", true]), json!(["errata.pdf", false])]);
}
