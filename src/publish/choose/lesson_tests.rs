use super::lessons::Lesson;
use super::tiny::Family;
use crate::draft::{Draft, Topic};
use crate::publish::compare::Changes;
use crate::publish::{Publication, Record};
use crate::read::notation::keys;
use crate::testing::{board, bundled, draft, published};
use crate::verify::{Proved, Shown};

/// An edition of one card, which the last switch of its board solves.
fn one_card(layout: &str, name: &str, more: &str) -> Publication {
    let listed = "boards.listed = { lamps = 3, switches = { A = [1, 2], B = [2, 3] } }";
    let card = |start: &[usize]| {
        draft(&format!(
            "layout = '{layout}'\n{listed}\ncard = {{ id = 'A', board = '{name}', start = {start:?}, {more} }}"
        ))
    };
    let board = card(&[1]).cards.remove(0).face.board;
    published(card(&board.flips(board.switches().len() - 1).numbers()))
}

fn told(lesson: &Lesson) -> String {
    let Some(Shown { proved: example, .. }) = &lesson.example else {
        return format!("{:?}: none", lesson.topic);
    };
    let board = example.board();
    let (jammed, key) = (board.jammed_names().join(" "), board.owned_names(example.key()).join(" "));
    format!(
        "{:?} at {:?}: {} lamps, jammed [{jammed}], press {key}",
        lesson.topic,
        lesson.ahead_of,
        board.lamps()
    )
}

#[test]
fn each_kind_of_board_has_its_lessons() {
    let mut lines = Vec::from_iter(
        bundled("tests/fixtures/jammed-examples/last-one-out.toml").showing().lessons.iter().map(told),
    );
    let grids = ["4x4", "4x4:wrap", "4x4:king", "4x4:diagonal", "4x4:knight", "4x4:row-column"];
    for name in grids.into_iter().chain(["hexagon:3", "ring:9", "listed"]) {
        let jams = match name {
            "hexagon:3" => "jammed = '1 3 4 5 8'",
            "ring:9" => "jammed = '1 2'",
            "listed" => "",
            _ => "jammed = 'A1 B1 C1 D1 A2 A3 A4'",
        };
        let lit_only = if jams.is_empty() { "" } else { "lit_only = true" };
        for (layout, more) in [("book", jams), ("worksheet", lit_only)] {
            lines.extend(
                one_card(layout, name, more)
                    .showing()
                    .lessons
                    .iter()
                    .map(|lesson| format!("{name}, {layout}: {}", told(lesson))),
            );
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

/// The card that is an example's very puzzle, on a grid of that size.
fn card_of(example: &Proved) -> String {
    let (board, start) = (example.board(), example.puzzle().start.on().numbers());
    let grid = board.geometry().grid().unwrap();
    let (name, jammed) = (format!("{}x{}", grid.rows, grid.columns), board.jammed_names());
    format!("{{ id = 'B', board = '{name}', jammed = {jammed:?}, start = {start:?} }}")
}

const FIRST: &str = "{ id = 'A', board = '4x4', jammed = 'A1 B1 C1 D1', start = 'D3 C4 D4' }";

fn sheet(cards: &str) -> Draft {
    draft(&format!("layout = 'worksheet'\ncard = [{cards}]"))
}

fn example_of(cards: &str) -> Proved {
    assert_eq!(published(sheet(cards)).showing().lessons[0].topic, Topic::Step(1));
    example_of_presses(cards)
}

#[test]
fn an_example_that_would_solve_a_card_gives_way() {
    let usual = example_of(FIRST);
    let other = example_of(&format!("{FIRST}, {}", card_of(&usual)));
    assert!(!other.board().is_kin_of(usual.board()));
}

/// Whether the sheet of some cards solves one more.
fn solves(cards: &str, more: &str) -> bool {
    let [old, new] = [cards, &format!("{cards}, {more}")].map(|cards| sheet(cards).check());
    !Changes::between(&Record::open(&old), &new).on_solved_cards().is_empty()
}

#[test]
fn a_published_example_is_known_to_later_checks() {
    assert!(solves(FIRST, &card_of(&example_of(FIRST))));
}

/// A listed lesson finds its place by its family.
#[test]
fn each_tiny_board_is_of_the_family_that_it_stands_for() {
    for name in ["5x5", "5x5:king:wrap", "4x4:knight", "hexagon:3", "ring:9", "lights-at-closing"] {
        let family = Family::of(&board(name));
        for member in family.members() {
            assert!(Family::of(&family.dress(member, false)) == family, "{name}");
        }
    }
}

#[test]
fn an_example_is_no_part_of_a_card_on_a_larger_board() {
    for (name, presses) in [
        ("4x4", "A1 B1"),
        ("4x4", "C4 D4"),
        ("6x5", "B3 C3"),
        ("5x5:wrap", "E2 A2"),
        ("hexagon:3", "10 11"),
        ("triangle:5", "14 15"),
        ("ring:12", "12 1"),
    ] {
        let board = board(name);
        let start = board.effect(&keys::parse(presses, &board).unwrap()).numbers();
        let key_beside = |start: &[usize]| {
            let card = format!("{{ id = 'A', board = '{name}', start = {start:?} }}");
            let edition = published(draft(&format!("layout = 'book'\ncard = [{card}]")));
            edition.showing().lessons[0].example.clone().unwrap().proved.key().to_vec()
        };
        // Each of those is two presses side by side, and so is the usual example.
        assert_eq!(key_beside(&board.flips(0).numbers()), [0, 1], "{name}");
        assert_ne!(key_beside(&start), [0, 1], "{name}");
    }
}

#[test]
fn an_example_is_no_card_turned() {
    // The usual example is A1 and B1 in a corner, and this is A1 and A2.
    let example = example_of_presses("{ id = 'A', board = '4x4', start = 'B1 B2 A3' }");
    assert_ne!(example.board().spell(example.key()), "A1 B1");
    // Away from the edges, the same two presses make another picture.
    let example = example_of_presses("{ id = 'A', board = '4x4', start = 'B1 A2 C2 A3 C3 B4' }");
    assert_eq!(example.board().spell(example.key()), "A1 B1");
}

fn example_of_presses(cards: &str) -> Proved {
    published(sheet(cards)).showing().lessons[0].example.clone().unwrap().proved
}

#[test]
fn a_record_still_guards_the_example_that_was_printed_beside_a_card_that_it_solves() {
    let corner = "{ id = 'A', board = '4x4', start = 'C1 A2 B2' }";
    assert!(solves(corner, "{ id = 'B', board = '2x3', start = 'C1 A2 B2' }"));
}
