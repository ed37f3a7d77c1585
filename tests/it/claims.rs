//! A check that passes has seen the claims.

use quick_xml::events::Event;

use crate::desk::Desk;

/// Two cards of PAR 1 and PAR 4, under a header, each with more cells.
fn sheet(header: &str, more: [&str; 2]) -> String {
    format!("{header}\nA,.#./###/.#.,{}\nB,#.#/.../#.#,{}\n", more[0], more[1])
}

fn findings(desk: &Desk, code: i32, flags: &str) -> Vec<String> {
    let output = desk.json(code, &format!("check --board 3x3 {flags}"));
    let findings = output["editions"][0]["findings"].as_array().unwrap();
    findings.iter().map(|finding| finding["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn an_ignored_column_that_seems_to_hold_pars_is_an_error() {
    let desk = Desk::new();
    for (header, cells, fails) in [
        ("best", ["3", "3"], true),
        ("Least Moves", ["3 moves", ""], true),
        ("Expected PAR", ["3", "3"], true),
        ("Department", ["3", "3"], false),
        ("Zetten", ["1", "4"], true),
        ("Zetten", ["1", "5"], false),
        ("Züge", ["1", "5"], true),
        ("Nombre de coups", ["2", "5"], true),
        ("solutionLength", ["2", "5"], true),
        ("Number of solutions", ["1", "1"], false),
        ("Difficulty", ["1", "4"], false),
        ("Week", ["1", "4"], false),
        ("Part", ["1", "4"], false),
        ("Min. age", ["8", "9"], false),
        ("Duration (min)", ["5", "10"], false),
        ("best", ["Ann", "Bo"], false),
        ("max moves", ["3", "6"], false),
        ("best,par", ["3,1", "3,"], true),
        ("best,par", ["3,1", "3,4"], false),
    ] {
        desk.write("a.csv", sheet(&format!("id,start,{header}"), cells));
        let expected = if fails { vec!["unchecked-column"] } else { vec![] };
        assert_eq!(findings(&desk, fails.into(), "a.csv"), expected, "{header} {cells:?}");
    }
    desk.write("a.csv", sheet("id,start,Least Moves", ["3", "4"]));
    let said = desk.exits(1, "check a.csv --board 3x3").out;
    assert!(said.contains("cell C1") && said.contains("--column par='Least Moves'"), "{said}");
    assert!(said.contains("--ignore 'Least Moves'") && said.contains("0 claims checked"));
    desk.fails(1, "freeze a.csv --board 3x3 --out a.toml", &["unchecked-column"]);
    assert_eq!(desk.run("check a.csv --board 3x3 --ignore least_moves").err, "");
    assert_eq!(findings(&desk, 1, "a.csv --column PAR=least_moves"), ["wrong-par"]);
}

#[test]
fn column_says_which_column_holds_a_key() {
    let desk = Desk::new();
    desk.write("a.csv", sheet("Nr,Board,par,Answer", ["9,1", "9,4"]).replace(',', ";"));
    let named = "--column id=Nr --column start=board --column par=Answer";
    let said = desk.run(&format!("check a.csv --board 3x3 {named}"));
    assert!(said.out.contains("2 claims checked") && said.err.contains("ignored columns: `par`"));
    desk.edition("named.toml", "cards = 'a.csv'\nboard = { rows = 3, columns = 3 }");
    desk.run(&format!("freeze named.toml {named} --out record.toml"));
    desk.run("export record.toml --out old.csv");
    assert_eq!(findings(&desk, 0, &format!("a.csv {named} --against old.csv")), [""; 0]);
    desk.fails(0, "check record.toml --column par=best", &["--column does not apply"]);
    for (flags, cause) in [
        ("--column id=Nr --column start=Bord", "the columns `Nr` and `Bord`"),
        ("--column id=Nr --column start=Board --column par=Best", "no column `Best`"),
        ("--column pra=Best", "did you mean `par`"),
        ("--column best=par", "the key comes first: par=best"),
        ("--column best", "not KEY=NAME"),
        ("--column par=a --column par=b", "given twice"),
    ] {
        desk.fails(2, &format!("check a.csv --board 3x3 {flags}"), &[cause]);
    }
}

#[test]
fn an_edition_says_what_the_flags_say_and_a_flag_wins() {
    let desk = Desk::new();
    desk.write("a.csv", sheet("id,Lamps,gold,best,Solution", ["1,2,see page 3", "4,4,see page 4"]));
    let edition = |keys: &str| desk.edition("e.toml", &format!("cards = 'a.csv'\n{keys}"));
    edition("ignore = ['Solution']\ncolumn = { start = 'Lamps', par = 'gold' }");
    assert!(desk.run("check e.toml").out.contains("2 claims checked"));
    assert_eq!(findings(&desk, 1, "e.toml --column par=best"), ["wrong-par"]);
    assert_eq!(findings(&desk, 1, "e.toml --ignore gold"), ["unchecked-column"]);
    desk.fails(2, "check e.toml --column key=Solution", &["cell E2"]);
    edition("column = { strat = 'Lamps' }").fails(2, "check e.toml", &["e.toml:4", "did you mean `start`"]);
    edition("column = { start = 'Lamps', par = 'silver' }").fails(2, "check e.toml", &["no column `silver`"]);
}

#[test]
fn a_typed_guide_is_held_to_the_same() {
    let desk = Desk::new();
    desk.write("a.csv", "id,start\nA,.#./###/.#.\n").write("keys.csv", "id,key,moves\nA,B2,2\n");
    assert_eq!(findings(&desk, 1, "a.csv --keys keys.csv"), ["unchecked-column"]);
    desk.run("freeze a.csv --board 3x3 --out a.toml");
    assert_eq!(findings(&desk, 1, "a.toml --keys keys.csv --column par=moves"), ["wrong-par"]);
    desk.write("keys.csv", "id,key,Min moves\nA,B2,two\n").fails(
        2,
        "check a.toml --keys keys.csv",
        &["cell C2"],
    );
}

#[test]
fn require_par_fails_on_each_card_without_one() {
    let desk = Desk::new();
    desk.write("a.csv", sheet("id,start,par", ["1", ""]));
    assert_eq!(findings(&desk, 0, "a.csv --strict"), [""; 0]);
    assert_eq!(findings(&desk, 1, "a.csv --require-par"), ["no-par"]);
    assert!(desk.exits(1, "check a.csv --board 3x3 --require-par").out.contains("B: it states no PAR"));
}

/// Three editions of one name: one with an unsolvable card, one that can't be read, and a sound one.
fn three_editions() -> Desk {
    let desk = Desk::new();
    let board = "board = { rows = 5, columns = 5 }";
    desk.edition(
        "a&b/edition.toml",
        &format!("{board}\ncard = [{{ id = '<x \"y\">', start = [1] }}, {{ id = 'ok', start = [13] }}]"),
    );
    desk.edition("broken/edition.toml", "board = <5>");
    desk.edition("good/edition.toml", &format!("{board}\ncard = [{{ id = 'ok', start = [13], par = 11 }}]"));
    desk
}

#[test]
fn a_check_of_several_editions_ends_with_a_line_for_all() {
    let desk = three_editions();
    let said = desk.exits(1, "check a&b/edition.toml good/edition.toml").out;
    assert!(said.contains("good/edition.toml: 1 card, 1 with a proved minimum; no findings"), "{said}");
    assert_eq!(
        said.lines().last(),
        Some("2 editions, 1 failed (a&b/edition.toml): 3 cards; 1 unsolvable (error); 1 claim checked")
    );
    let said = desk.run("check good lights-at-closing").out;
    assert!(
        said.ends_with("2 editions, all passed: 10 cards; 1 twin (warning); 11 claims checked\n"),
        "{said}"
    );
    assert!(
        desk.exits(1, "check lights-at-closing good --strict").out.contains("1 failed (lights-at-closing)")
    );
}

/// Each element of a JUnit report, as its tag and the attributes that name or count something.
fn elements(xml: &str) -> Vec<String> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut found = Vec::new();
    loop {
        let tag = match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return found,
            _ => continue,
        };
        let mut parts = vec![tag.name().as_ref().to_owned()];
        let value = |name| {
            let attribute = tag.try_get_attribute(name).unwrap()?;
            Some(quick_xml::escape::unescape(&attribute.value).unwrap().into_owned())
        };
        parts.extend(
            ["classname", "name", "tests", "failures", "errors", "type"].into_iter().filter_map(value),
        );
        let is_timed = value("time").is_some_and(|time| time.parse::<f64>().is_ok());
        assert_eq!(is_timed, parts[0].starts_with("test"), "{parts:?}");
        found.push(parts.join(" | "));
    }
}

#[test]
fn junit_names_suites_by_path_and_reports_an_unreadable_edition() {
    let desk = three_editions();
    let said = desk.exits(2, "check a&b/edition.toml broken/edition.toml good/edition.toml --format junit");
    assert_eq!(
        elements(&said.out),
        [
            "testsuites | 6 | 1 | 1",
            "testsuite | a&b/edition.toml | 3 | 1 | 0",
            "testcase | a&b/edition.toml | (edition)",
            "testcase | a&b/edition.toml | <x \"y\">",
            "failure | unsolvable",
            "testcase | a&b/edition.toml | ok",
            "testsuite | broken/edition.toml | 1 | 0 | 1",
            "testcase | broken/edition.toml | (edition)",
            "error | unreadable",
            "testsuite | good/edition.toml | 2 | 0 | 0",
            "testcase | good/edition.toml | (edition)",
            "testcase | good/edition.toml | ok",
        ]
    );
    assert!(said.out.contains("broken/edition.toml:3") && said.err.contains("broken/edition.toml:3"));
    desk.exits(1, "check a&b --format junit");
    let xml = desk.write("odd.toml", "title = \u{1}\u{ffff}").exits(2, "check odd.toml --format junit").out;
    assert!(xml.contains("odd.toml:1") && !xml.contains(['\u{1}', '\u{ffff}']), "{xml}");
    std::fs::create_dir(desk.path("empty")).unwrap();
    for arguments in ["good --against gone.toml", "good --keys gone.csv", "empty"] {
        let xml = desk.exits(2, &format!("check {arguments} --format junit")).out;
        assert_eq!(elements(&xml).last().unwrap(), "error | unreadable", "{arguments}");
    }
}

#[test]
fn an_earlier_printing_still_counts_after_the_next_is_frozen() {
    let desk = Desk::new();
    let mut game = String::from("board = { rows = 4, columns = 4, wrap = true }\n");
    // The second card is the first printing's example moved down, so the second printing has another.
    for (id, start) in [("first", "ALL"), ("second", "..../.##./#..#/.##."), ("third", ".##./#..#/.##./....")]
    {
        game += &format!("[[card]]\nid = '{id}'\nstart = '{start}'\n");
        desk.edition(&format!("{id}.toml"), &game);
    }
    assert_eq!(findings(&desk, 0, "third.toml --against second.toml"), ["card-added"]);
    let said = desk.exits(1, "check third.toml --against second.toml --earlier first.toml").out;
    assert!(said.contains("third: the published worked example solves it (see first.toml)"), "{said}");
}
