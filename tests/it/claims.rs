//! A check that passes has seen the claims.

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
fn an_ignored_column_that_seems_to_hold_pars_is_a_warning() {
    let desk = Desk::new();
    for (header, cells, warns) in [
        ("best", ["3", "3"], true),
        ("Min Moves", ["3 moves", ""], true),
        ("Züge", ["1", "4"], true),
        ("Züge", ["1", "5"], false),
        ("best", ["Ann", "Bo"], false),
        ("max moves", ["3", "6"], false),
        ("best,par", ["3,1", "3,"], false),
    ] {
        desk.write("a.csv", sheet(&format!("id,start,{header}"), cells));
        let expected = if warns { vec!["unchecked-column"] } else { vec![] };
        assert_eq!(findings(&desk, warns.into(), "a.csv --strict"), expected, "{header} {cells:?}");
    }
    desk.write("a.csv", sheet("id,start,Min Moves", ["3", "4"]));
    let said = desk.run("check a.csv --board 3x3").out;
    assert!(said.contains("cell C1") && said.contains("--column par='Min Moves'"), "{said}");
    assert!(said.contains("0 claims checked"));
    assert_eq!(findings(&desk, 1, "a.csv --column PAR=min_moves"), ["wrong-par"]);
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
        ("--column best", "not KEY=NAME"),
        ("--column par=a --column par=b", "given twice"),
    ] {
        desk.fails(2, &format!("check a.csv --board 3x3 {flags}"), &[cause]);
    }
}

#[test]
fn a_typed_guide_is_held_to_the_same() {
    let desk = Desk::new();
    desk.write("a.csv", "id,start\nA,.#./###/.#.\n").write("keys.csv", "id,key,moves\nA,B2,2\n");
    assert_eq!(findings(&desk, 0, "a.csv --keys keys.csv"), ["unchecked-column"]);
    desk.run("freeze a.csv --board 3x3 --out a.toml");
    assert_eq!(findings(&desk, 1, "a.toml --keys keys.csv --column par=moves"), ["wrong-par"]);
}

#[test]
fn require_par_fails_on_each_card_without_one() {
    let desk = Desk::new();
    desk.write("a.csv", sheet("id,start,par", ["1", ""]));
    assert_eq!(findings(&desk, 0, "a.csv --strict"), [""; 0]);
    assert_eq!(findings(&desk, 1, "a.csv --require-par"), ["no-par"]);
    assert!(desk.exits(1, "check a.csv --board 3x3 --require-par").out.contains("B: it states no PAR"));
}
