use super::check::Quiet;
use super::claims::explain_bounds;
use super::edition::Edition;
use super::report::Report;
use crate::draft::Draft;
use crate::publish::{PrintedCard, Publication};
use crate::read::bundled::BUNDLED;
use crate::read::notation::keys;
use crate::read::table::{Rows, TypedKey};
use crate::score::Ending;
use crate::solve::Solvers;
use crate::testing::{bundled, draft, proved};
use crate::value::CardId;
use crate::write;

pub fn found(report: &Report) -> Vec<String> {
    report
        .findings()
        .iter()
        .map(|finding| format!("{} {}", finding.code(), finding.card().unwrap_or("-")))
        .collect()
}

/// The first game's frozen record, after some edits.
pub fn edited(edits: &[(&str, &str)]) -> Report {
    let mut text = write::edition(
        &Publication::record(&proved(Draft::load("lights-at-closing").unwrap()), None).unwrap(),
        &[],
        "".as_ref(),
    );
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replacen(old, new, 1);
    }
    Draft::from_toml("edited.toml", &text).unwrap().check()
}

#[test]
fn each_false_claim_has_its_finding_and_its_words() {
    let report = draft(
        r#"retired = ["OLD"]
        board = { rows = 4, columns = 4 }
        card = [
            { id = "low", start = "A1 B1 A2 D4 C4 D3", par = 1 },
            { id = "high", start = "D1 C1 D2", par = 2, key = "D1" },
            { id = "miss", start = "A4 B4 A3", key = "A1" },
            { id = "long", start = "B1 A2 B2 C2 B3", key = "B2 A1 A1" },
            { id = "dark", start = "C1 B2 C2 D2 C3", key = "A1 A1 C2", lit_only = true },
            { id = "never", start = "1", par = 3, key = "A1" },
            { id = "same", start = "NONE", par = 4 },
            { id = "stuck", start = "NONE", target = "A1 B1 A2", lit_only = true },
            { id = "full", start = "3-4, 6-16", target = "ALL", lit_only = true },
            { id = "old", start = "A1 B1 C1 B2" },
        ]"#,
    )
    .check();
    let lines: Vec<_> =
        report.findings().iter().map(|f| format!("{} {} {}", f.severity(), f.code(), f.message())).collect();
    insta::assert_snapshot!(lines.join("\n"));
    assert!(!report.is_ok() && report.into_edition().is_err_and(|error| error.is_refusal()));
}

#[test]
fn a_wiring_that_cannot_reach_the_goal_and_a_card_past_the_limit() {
    let cut_off = draft("board = { lamps = 5, switches = { A = [1, 2, 4], B = [2, 4], C = [3], D = [1, 2, 3, 4] } }\ncard = [{ id = 'a', start = [1, 2] }, { id = 'b', start = [5] }]").check();
    assert_eq!(found(&cut_off), ["unsolvable a", "unsolvable b"]);
    assert!(
        cut_off.findings()[0].message().contains("lamps 2, 4,")
            && cut_off.findings()[1].message().contains("no switch flips it")
    );
    let hard = draft(
        "board = { rows = 31, columns = 31, wrap = true }\ncard = [{ id = 'a', start = 'ALL', par = 961 }]",
    );

    let report = hard.check_with(&Solvers::new(1), &Quiet);
    assert_eq!((found(&report), report.outcomes()[0].status()), (vec!["unproven a".into()], "unproven"));
    assert!(
        explain_bounds(crate::solve::Bounds { lower: 9, upper: Some(9) }, 1)
            .cause
            .contains("the minimum is 9, but")
    );
    assert!(report.findings()[0].message().contains("limit of 1 million steps: the minimum is at least"));
}

#[test]
fn twins_are_warnings_and_keep_to_their_kind_of_play() {
    let report = draft(
        r#"board = { rows = 3, columns = 3 }
        card = [
            { id = "a", start = "1 2 4" }, { id = "b", start = "1 2 4 9", target = "9" }, { id = "p", start = "1", target = "2 4", practice = true },
            { id = "c", start = "1 2 4", lit_only = true }, { id = "d", start = "1 2 4 9", target = "9", lit_only = true },
            { id = "e", start = "1 2 4", lit_only = true },
        ]"#,
    )
    .check();
    assert_eq!(found(&report), ["twin b", "twin p", "twin e"]);
    assert_eq!(
        report.findings().iter().map(|f| f.message().contains("give it away")).collect::<Vec<_>>(),
        [true, true, false]
    );
    assert!(report.is_ok());
    assert_eq!(found(&edited(&[])), ["twin LC02"]);
}

#[test]
fn the_stated_key_is_kept_and_otherwise_the_first() {
    let edition = proved(draft(
        "board = { lamps = 2, switches = { Z = [1], Y = [2], X = [2] } }\ncard = [{ id = 'a', start = 'ALL', key = 'X Z' }, { id = 'b', start = [2] }]",
    ));
    assert_eq!(
        [edition.key("A"), edition.key("b"), edition.key("c")],
        [Some(vec!["X", "Z"]), Some(vec!["Y"]), None]
    );
    assert_eq!(
        (edition.cards()[0].proved.solutions(), edition.game_size(), edition.title(), &*edition.game().name),
        (Some(2), 2, "Test", "test")
    );
}

#[test]
fn typed_keys_are_replayed() {
    let mut report = edited(&[]);
    let board = report.draft.main_board().clone();
    let row = |(id, key, par): (&str, &str, Option<usize>)| TypedKey {
        id: CardId::new(id),
        key: Some(keys::parse(key, &board).unwrap()).filter(|key| !key.is_empty()),
        par: par.map(crate::draft::Claimed),
        place: Default::default(),
    };
    let rows = [
        ("lc00", "f d", Some(2)),
        ("LC01", "B F", None),
        ("LC02", "BFG", Some(4)),
        ("LC03", "CDEFAA", None),
        ("LC04", "", None),
        ("LC9", "A", None),
    ];
    report.check_keys(&Rows { items: rows.map(row).into(), unread_numbers: Vec::new() });
    let expected = [
        "wrong-key LC01",
        "wrong-par LC02",
        "long-key LC03",
        "key-without-card LC9",
        "key-missing LC04",
        "key-missing LC05",
    ];
    assert_eq!(found(&report)[1..7], expected);
}

#[test]
fn logs_are_scored_by_the_rules() {
    let [closing, keychain] = BUNDLED.map(|(name, _)| proved(Draft::load(name).unwrap()));
    let score = |edition: &Edition, id: &str, log: &str| {
        let card = edition.cards().iter().find(|card| card.id() == id).unwrap();
        let attempt = edition.score(card, &keys::parse(log, &card.face.board).unwrap());
        (attempt.ending, attempt.presses, attempt.points)
    };
    assert_eq!(score(&closing, "LC01", "G F B A"), (Ending::Matched, 3, Some(2)));
    assert_eq!(score(&closing, "LC01", "A A B F G"), (Ending::Matched, 5, Some(1)));
    assert_eq!(score(&closing, "LC01", "A A A A B F G"), (Ending::OutOfPresses, 5, Some(0)));
    assert_eq!(score(&closing, "LC01", "B F"), (Ending::Stopped, 2, Some(0)));
    assert_eq!(score(&closing, "LC00", "D F"), (Ending::Matched, 2, Some(0)));
    assert_eq!(score(&keychain, "P01", "A1 A1 A1 A1 D1 A4"), (Ending::Matched, 6, None));
    assert_eq!(score(&keychain, "L01", "D2 D2"), (Ending::ForbiddenPress, 1, None));
}

#[test]
fn the_keychain_presets_keep_their_promises() {
    let edition = bundled("keychain");
    let (free, lit) = edition.cards().split_at(32);
    assert!(
        free.iter().all(|card| !card.face.puzzle.rule.is_ordered())
            && lit.len() == 32
            && lit.iter().all(|card| card.face.puzzle.rule.is_ordered())
    );
    for mode in [free, lit] {
        assert!(
            mode.is_sorted_by_key(|card| (card.par(), card.proved().unwrap().difficulty().score))
                && mode[0].par().unwrap() <= 2
                && mode[30].par() >= Some(11)
        );
    }
    let free_par = |card: &PrintedCard| {
        edition.main_solver().linear().any_key(card.face.puzzle.start.on()).unwrap().count()
    };
    assert!(lit.iter().filter(|card| card.par() > Some(free_par(card))).count() > 24);
    for card in edition.cards().iter().filter(|card| card.id() != "P32") {
        let key = crate::puzzle::LampSet::of(16, card.proved().unwrap().key().iter().copied());
        assert!(
            edition.cards().iter().all(|other| other.face.puzzle.start.on() != &key),
            "{} has its key printed as a preset",
            card.id()
        );
        assert_ne!(key.distance(card.face.puzzle.start.on()), 16, "{} is its key's negative", card.id());
    }
}
