//! The guarantee that players' pages can't see a key, held against all that their templates are given.

use std::collections::BTreeSet;

use serde_json::Value;

use super::art::load_gallery;
use super::build::edition_files;
use super::errata::errata_files;
use crate::draft::Draft;
use crate::layout::Job;
use crate::publish::compare::Errata;
use crate::publish::{Publication, Record};
use crate::testing::{bundled, draft, published};
use crate::view::{PlayView, Printing};

// These lists are the allow-list. Before adding a field, make sure that it tells nothing of a key.

/// Each object with the fields that it may have. `words` is the edition's own text.
const ALLOWED: &[(&str, &str)] = &[
    (
        "style.json",
        "theme paper margin bleed large_print paperback low_ink mono omit logo heading_font body_font",
    ),
    ("order.json", "parts pages sheets geometry sides first_card backs flips_sideways"),
    ("order.json", "page padding kind leaves card bleed sections"),
    ("order.json", "first_page has_front later runs has_back"),
    (
        "order.json",
        "per_page room_for_answers is_series begins inner outer edge part contents spine spine_text barcode barcode_inset printer_adds_barcode",
    ),
    ("order.json", "deck_part lamps net notes cards sets"),
    ("order.json.net", "panels outline folds"),
    ("order.json.net.panels", "back left front right glue top bottom"),
    ("order.json.contents", "headings pages"),
    ("order.json.contents.headings", "title level page"),
    ("order.json.runs", "chapter before first count"),
    ("order.json.pages", "rules board switch-reference cards move-log"),
    ("order.json.geometry", "page card origin"),
    ("order.json.sides", "sheet back slots cuts folds"),
    ("order.json.sides.slots", "card x y back turned"),
    ("view.json", "about words look boards rules own_rules pages cards examples booklet pencil errata"),
    ("view.json", "situations"),
    ("view.json.situations", "lamps switch shared"),
    ("view.json.about", ABOUT),
    ("view.json.look", "accent cover back sections"),
    ("view.json.look.sections", "name accent image back text"),
    ("view.json.boards", PLACED_BOARD),
    ("view.json.boards", DRAWING),
    ("view.json.boards.wires", WIRE),
    ("view.json.boards.stubs", STUB),
    ("view.json.boards.backdrop", "file at size"),
    ("view.json.boards.switches", STEP),
    ("view.json.rules", RULES),
    ("view.json.rules.points", POINTS),
    ("view.json.pages", "title image blocks"),
    ("view.json.cards", FACE),
    ("view.json.cards.course", "opening hardest hard_steps"),
    ("view.json.cards.jammed", "names seats"),
    ("view.json.examples", "face steps flips first_step later_steps"),
    ("view.json.examples.face", FACE),
    ("view.json.examples.face.jammed", "names seats"),
    ("view.json.examples.steps", STEP),
    ("view.json.examples.flips", STEP),
    ("view.json.examples.first_step", "lamps wrong switch press times then"),
    ("view.json.examples.later_steps", "lamps wrong switch press times then"),
    (
        "view.json.booklet",
        "chapters openings first_lit_only all_solvable one_key_each rolled shorthand keychain chase detour lit_only",
    ),
    ("view.json.booklet.openings", "board rule aim target"),
    ("view.json.booklet.rolled", FACE),
    ("view.json.booklet.chase", "passes end tally odd presses minimum"),
    ("view.json.booklet.chase.passes", "row before pressed"),
    ("view.json.booklet.detour", "face steps flips first_step later_steps"),
    ("view.json.booklet.detour.face", FACE),
    ("view.json.booklet.detour.steps", STEP),
    ("view.json.booklet.detour.flips", STEP),
    ("view.json.booklet.lit_only", "patterns by_minimum by_extra"),
    ("view.json.pencil", "chapters lessons puzzles lettered first_code blurb has_answers"),
    ("view.json.pencil.chapters", "count numbers boards lessons levels logic aim"),
    (
        "view.json.pencil.chapters",
        "some_impossible some_free ordered some_jams some_holes some_switchboards all_switchboards",
    ),
    ("view.json.pencil.lessons", "topic lamps rule is_switchboard example sketch"),
    ("view.json.pencil.lessons.example", "board face steps flips key reasoning first_step"),
    ("view.json.pencil.lessons.sketch", "board picture steps"),
    ("view.json.pencil.lessons.sketch.board", PLACED_BOARD),
    ("view.json.pencil.lessons.sketch.board", DRAWING),
    ("view.json.pencil.lessons.sketch.board.wires", WIRE),
    ("view.json.pencil.lessons.sketch.board.switches", STEP),
    ("view.json.pencil.lessons.sketch.steps", "lamps switch press"),
    ("view.json.pencil.lessons.example.board", PLACED_BOARD),
    ("view.json.pencil.lessons.example.board", DRAWING),
    ("view.json.pencil.lessons.example.board.wires", WIRE),
    ("view.json.pencil.lessons.example.board.switches", STEP),
    ("view.json.pencil.lessons.example.face", FACE),
    ("view.json.pencil.lessons.example.face.jammed", "names seats"),
    ("view.json.pencil.lessons.example.steps", STEP),
    ("view.json.pencil.lessons.example.flips", STEP),
    ("view.json.pencil.lessons.example.reasoning", "steps rest"),
    ("view.json.pencil.lessons.example.reasoning.steps", "lamps wrong switch press times then"),
    ("view.json.pencil.lessons.example.first_step", "lamps switch press times after"),
    ("view.json.pencil.lessons.example.first_step.lamps", "name at open wrong"),
    ("view.json.errata", "replaced rekeyed withdrawn now_practice now_scored"),
    ("view.json.errata", "rewired new_board new_rules new_layout new_example new_guide"),
    ("play", "about store words own_aim look rules bases boards cards keychain hints_wanted"),
    ("play.about", ABOUT),
    ("play.look", "accent cover back sections"),
    ("play.look.sections", "name accent image back text"),
    ("play.rules", RULES),
    ("play.rules.points", POINTS),
    ("play.bases", PLACED_BOARD),
    ("play.bases.wires", WIRE),
    ("play.bases.stubs", STUB),
    ("play.bases.backdrop", "file at size"),
    ("play.boards", "base is_switchboard lamps working jammed has_reasons steps linear rounds tables"),
    ("play.boards.linear", "deciding quiet"),
    ("play.boards.tables", "rule target minima"),
    // Only a card whose board has no other hint data gets a `route`, as the tests of that view show.
    (
        "play.cards",
        "id number title section text practice rule board start target letters par most_presses level code route",
    ),
];
const ABOUT: &str = "title subtitle tagline credit edition intro notice card_text set language \
    author copyright isbn blurb riddle word_lengths accent layout booklet right_to_left";
const PLACED_BOARD: &str = "kind lamps states rows columns cells holes switch_cells links stubs wrap reaches_twice wiring wires size spots bends backdrop labels";
const DRAWING: &str = "number is_switchboard comb letters names blank switches";
const STUB: &str = "cell end tag";
const WIRE: &str = "name seat flips";
const RULES: &str = "extra_presses cards_per_game points longest evening twins some_practice some_lit_only ordered some_levels \
    graded_levels some_switchboards all_switchboards some_letters most_jammed most_holes logic all_logic aim all_to_dark guide hints collated";
const FACE: &str = "id number title section text image set practice rule lit_only board holes jammed is_switchboard course letters start target aim par most_presses level has_grade code";
const POINTS: &str = "par extra miss";
const STEP: &str = "name seat lamps";
/// These hold the author's own text and art, and nothing else.
const AUTHORS_OWN: [&str; 7] = [".words", ".blurb", ".blocks", ".own_rules", ".image", "look.cover", ".back"];
/// An object with just these fields is a pattern of lamps, and counts as one value.
const LAMPS: [&str; 3] = ["picture", "list", "count"];
/// So does a rule of play.
const RULE: [&str; 4] = ["name", "is_ordered", "alternates", "mark"];

const FOR_THE_HOST: [&str; 7] = [
    "deck/answers.typ",
    "worksheet/strips.typ",
    "guide/guide.typ",
    "guide/host-chart.typ",
    "worksheet/key.typ",
    "book/answers.typ",
    "pencil/answer-pictures.typ",
];

/// Every setting that brings in another template or another order.
const EVERY_FILE: &str = "print = { split = true, calibration = true, simplex = true, zine = true, \
    images = 'svg', cut_files = true, host_chart = true, box = true, backs = 'duplex-long' }";

/// The two shortest keys of one card on the flat 4x4 grid. They have no press in common.
const KEYS: [&str; 2] = ["B1 C1 A2 D2", "A3 D3 B4 C4"];

const LOOKS: [&str; 4] =
    ["layout = 'cards'", "layout = 'booklet'", "layout = 'worksheet'", "layout = 'book'"];

fn with_key(look: &str, key: &str) -> Draft {
    draft(&format!(
        "{look}\n{EVERY_FILE}\nboard = {{ rows = 4, columns = 4 }}\n\
         card = [{{ id = 'P', practice = true, start = '##../#.../..../....' }}, \
         {{ id = 'S', start = '..../#..#/#..#/....', key = '{key}' }}]"
    ))
}

/// The JSON files that players' templates were given, by name and in a fixed order.
fn handed_to_players(job: Job) -> Vec<(&'static str, Value)> {
    let mut files = Vec::new();
    for (_, data) in job.handed.into_inner().unwrap().iter().filter(|(main, _)| !FOR_THE_HOST.contains(main))
    {
        files.extend(
            data.iter().map(|(name, bytes)| (*name, serde_json::from_slice::<Value>(bytes).unwrap())),
        );
    }
    files.sort_by_cached_key(|(name, json)| (*name, json.to_string()));
    files
}

/// What players' templates are given while `print` runs.
fn handed_by(publication: &Publication, print: impl Fn(&Job, &Printing)) -> Vec<(&'static str, Value)> {
    let gallery = load_gallery(publication, publication.settings()).unwrap();
    let job = Job::new(publication.game(), publication.settings(), &gallery).unwrap();
    let printing = Printing::new(publication, publication.settings(), &gallery);
    print(&job, &printing);
    let mut files = handed_to_players(job);
    files.push(("play", serde_json::to_value(PlayView::new(&printing, true)).unwrap()));
    files
}

fn in_a_build(publication: &Publication) -> Vec<(&'static str, Value)> {
    handed_by(publication, |job, printing| edition_files(job, printing, &|_, _| Ok(())).unwrap())
}

/// Errata against a smaller board, so that they hold every part and replace the card `S`.
fn in_errata(now: Draft) -> Vec<(&'static str, Value)> {
    let mut old = draft(
        "board = { rows = 3, columns = 3 }\ncard = [{ id = 'P', start = 'ALL' }, { id = 'S', start = [5] }]",
    );
    old.game.about.product = now.game.about.product;
    let errata = Errata::new(&Record::open(&old.check()), now.check()).unwrap();
    assert_eq!(errata.corrections.replaced, [0, 1]);
    handed_by(&errata.publication, |job, printing| {
        errata_files(job, printing, &errata, &|_, _| Ok(())).unwrap()
    })
}

fn collect_fields(value: &Value, path: &str, all: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_fields(item, path, all)),
        Value::Object(fields)
            if !AUTHORS_OWN.iter().any(|own| path.ends_with(own))
                && !fields.keys().eq(LAMPS)
                && !fields.keys().eq(RULE) =>
        {
            for (key, inner) in fields {
                let path = format!("{path}.{key}");
                collect_fields(inner, &path, all);
                all.insert(path);
            }
        }
        _ => {}
    }
}

#[test]
fn players_see_only_the_allowed_fields() {
    let files = [
        in_a_build(&bundled("lights-at-closing")),
        in_a_build(&bundled("keychain")),
        in_a_build(&bundled("cards/skerry-lights.toml")),
        in_a_build(&bundled("cards/lamp-family.toml")),
        in_a_build(&published(with_key(LOOKS[0], KEYS[0]))),
        in_a_build(&published(with_key(LOOKS[1], KEYS[0]))),
        in_a_build(&published(with_key(LOOKS[2], KEYS[0]))),
        in_a_build(&published(
            Draft::from_toml("book.toml", include_str!("../../templates/starters/book.toml")).unwrap(),
        )),
        in_a_build(&published(draft(
            "layout = 'worksheet'\ncard = [{ id = 'S', board = '3x3:king', start = '.?#/??#/..#', letters = 'ABC' }]",
        ))),
        in_a_build(&published(draft(
            "print = { printer = 'gamecrafter' }\ncard = { id = 'S', board = '2x2', start = 'ALL' }",
        ))),
        in_errata(with_key(LOOKS[0], KEYS[0])),
        in_errata(with_key(LOOKS[3], KEYS[0])),
    ];
    let mut seen = BTreeSet::new();
    for (name, json) in files.concat() {
        collect_fields(&json, name, &mut seen);
        for example in json["examples"].as_array().into_iter().flatten() {
            assert!(example["face"]["practice"] == true || example["face"]["id"] == "", "{example}");
        }
    }
    let mut allowed = BTreeSet::new();
    for (object, fields) in ALLOWED {
        allowed.extend(fields.split(' ').map(|field| format!("{object}.{field}")));
    }
    assert_eq!(&seen - &allowed, BTreeSet::new(), "these fields are not allowed");
    assert_eq!(&allowed - &seen, BTreeSet::new(), "no edition of this test shows these fields");
}

#[test]
fn another_key_changes_nothing_that_players_are_given() {
    for look in LOOKS {
        let [first, second] = KEYS.map(|key| published(with_key(look, key)));
        assert_ne!(first.cards()[1].proved().unwrap().key(), second.cards()[1].proved().unwrap().key());
        assert!(in_a_build(&first) == in_a_build(&second), "a key shows in the build with {look}");
        let [first, second] = KEYS.map(|key| in_errata(with_key(look, key)));
        assert!(!first.is_empty() && first == second, "a key shows in the errata with {look}");
    }
}
