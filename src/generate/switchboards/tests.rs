use std::collections::BTreeSet;

use crate::draft::Product;
use crate::generate::ladder::Ladder;
use crate::generate::spelling::Spelling;
use crate::generate::syllabus::Syllabus;
use crate::generate::{Deck, Request, Target, generate};
use crate::puzzle::{Board, Posed};
use crate::reason::{Explainer, Grade};
use crate::solve::{DEFAULT_LIMIT, Solvers};
use crate::testing::board;

fn request(name: &str, grade: Grade, cards: usize) -> Request {
    Request {
        switchboard: true,
        boards: vec![board(name)],
        grades: vec![grade; cards],
        seed: 1,
        ..Request::default()
    }
}

fn decks(request: &Request, sets: Option<usize>) -> Vec<Deck> {
    generate(&Solvers::new(DEFAULT_LIMIT), request, sets).unwrap_or_else(|error| panic!("{error}"))
}

fn deck(request: &Request) -> Deck {
    decks(request, None).remove(0)
}

fn refusal(request: &Request) -> String {
    generate(&Solvers::new(DEFAULT_LIMIT), request, None).err().expect("it is refused").to_string()
}

/// For each card, the steps that `explain` tells: how many lamps each takes, and whether it presses.
fn solves(deck: &Deck) -> Vec<Vec<(usize, bool)>> {
    let solve = |(_, card): &(usize, crate::generate::pick::Candidate)| {
        let explanation =
            Explainer::new(&card.posed.board, DEFAULT_LIMIT).explain(&card.posed.puzzle, &card.solution.key);
        explanation
            .deductions()
            .iter()
            .map(|deduction| (deduction.step.lamps.len(), deduction.is_press()))
            .collect()
    };
    deck.scored.iter().map(solve).collect()
}

fn hard_steps(solve: &[(usize, bool)], grade: Grade) -> usize {
    solve.iter().filter(|(lamps, _)| *lamps == grade).count()
}

/// The switch cells of a square grid, in the least of its eight positions.
fn arrangement(board: &Board) -> BTreeSet<[usize; 2]> {
    let side = board.geometry().grid().unwrap().rows;
    let turned = |turn: usize| {
        let places = board.geometry().switch_cells().iter().map(|cell| [cell / side, cell % side]);
        let mirrored = places.map(|place| {
            [0, 1].map(|axis| if turn >> axis & 1 == 1 { side - 1 - place[axis] } else { place[axis] })
        });
        mirrored.map(|[row, column]| if turn < 4 { [row, column] } else { [column, row] }).collect()
    };
    (0..8).map(turned).min().unwrap()
}

#[test]
fn hard_steps_are_spread_to_the_end_and_no_arrangement_comes_twice() {
    for grade in [2, 3] {
        let deck = deck(&request("7x7:king", grade, 100));
        let solves = solves(&deck);
        for solve in &solves {
            assert_eq!(solve.iter().map(|step| step.0).max(), Some(grade));
            assert_eq!(solve[0].0, 1, "it opens with a single lamp");
            assert!(solve.split(|step| step.0 > 1).all(|run| run.len() <= 8), "{solve:?}");
            let last = solve.iter().rposition(|step| step.0 == grade).unwrap();
            assert!(3 * last >= 2 * solve.len(), "{solve:?}");
            let rings = solve[last..].iter().filter(|step| step.1).count();
            assert!(rings >= 2 && solve.len() - last - rings >= 2, "the PAR would tell the rest: {solve:?}");
        }
        let hard: Vec<_> = solves.iter().map(|solve| hard_steps(solve, grade)).collect();
        assert!(
            hard.windows(2).all(|pair| (pair[0]..=pair[0] + 1).contains(&pair[1])) && hard[0] < hard[99],
            "{hard:?}"
        );
        assert_eq!(
            deck.puzzles().map(|(posed, _)| arrangement(&posed.board)).collect::<BTreeSet<_>>().len(),
            100
        );
        for (Posed { board, puzzle }, _) in deck.puzzles() {
            let cells = board.geometry().switch_cells();
            assert!(cells.iter().all(|cell| cells.contains(&(48 - cell))), "it is symmetric");
            assert!((3..=7).contains(&(board.lamps() - cells.len())), "it has a few spare lamps");
            assert!((33..=67).contains(&(100 * puzzle.start.on().count() / board.lamps())));
        }
    }
}

#[test]
fn every_kind_of_board_gives_its_grade() {
    for (name, grade, holes) in [
        ("3x3:king", 1, 0),
        ("6x6", 2, 0),
        ("6x6:diagonal", 2, 0),
        ("6x6:knight", 2, 0),
        ("4x4:row-column", 1, 0),
        ("6x6:sight", 3, 3),
        ("6x6:king:wrap", 2, 0),
        ("5x6:sight:wrap", 2, 0),
        ("8x8:king", 2, 4),
        ("hexagon:4", 3, 0),
        ("triangle:10", 2, 0),
        ("14x14:king", 1, 0),
    ] {
        let deck = deck(&Request { holes, target: Some(Target::Any), ..request(name, grade, 2) });
        assert!(
            solves(&deck).iter().all(|solve| solve.iter().map(|step| step.0).max() == Some(grade)
                && solve.iter().all(|step| step.0 > 0)),
            "{name}"
        );
        assert!(deck.puzzles().all(|(posed, _)| posed.board.geometry().holes().len() == holes), "{name}");
    }
}

#[test]
fn sets_match_card_for_card_and_one_more_changes_none() {
    let mut request = Request { seed: 1, practice: true, ..Request::default() };
    request.follow(Syllabus::of(Product::Worksheet, None, None));
    let (many, few) = (decks(&request, Some(30)), decks(&request, Some(2)));
    let measures = |deck: &Deck| {
        let pars = deck.puzzles().map(|(posed, par)| (posed.board.geometry().cell_count(), par));
        pars.zip(solves(deck).iter().map(|solve| hard_steps(solve, 2))).collect::<Vec<_>>()
    };
    assert!(many.iter().all(|deck| measures(deck) == measures(&many[0])));
    assert!(many[1].puzzles().eq(few[1].puzzles()));
    let arrangements: BTreeSet<_> =
        many.iter().flat_map(Deck::puzzles).map(|(posed, _)| arrangement(&posed.board)).collect();
    assert_eq!(arrangements.len(), 180);
}

#[test]
fn a_second_volume_repeats_no_arrangement() {
    let first = deck(&request("5x5:king", 2, 20));
    let avoid: Vec<_> = first.puzzles().map(|(posed, _)| posed.clone()).collect();
    let second = deck(&Request { avoid, ..request("5x5:king", 2, 20) });
    let both = first.puzzles().chain(second.puzzles()).map(|(posed, _)| arrangement(&posed.board));
    assert_eq!(both.collect::<BTreeSet<_>>().len(), 40);
}

#[test]
fn what_a_board_does_not_have_is_refused() {
    assert!(refusal(&request("3x3:king", 3, 1)).contains("no switchboard of logic grade 3"));
    assert!(refusal(&request("3x3:king", 1, 200)).contains("different switchboards of logic grade 1"));
    assert!(refusal(&request("1x1", 1, 1)).contains("no switchboard"));
    assert!(refusal(&request("ring:9", 1, 1)).contains("can be a switchboard"));
    assert!(
        refusal(&Request { pars: vec![12], ..request("5x5:king", 1, 1) }).contains("PAR 12 is out of reach")
    );
    assert!(
        refusal(&Request { switchboard: false, ..request("5x5:sight", 1, 1) })
            .contains("only for switchboards")
    );
}

/// What the pressed switches of each card spell.
fn spelled(product: Product, cards: usize, text: &str) -> Vec<String> {
    let mut request = Request {
        spelling: Some(Spelling::new(text, product.is_paperback()).unwrap()),
        ..Request::default()
    };
    request.follow(Syllabus::of(product, Some(cards), Some(&Ladder::of(&[1, 2]))));
    let deck = deck(&request);
    let of_cards = deck.scored.iter().zip(&deck.extras).map(|((_, card), extras)| {
        let letters = Vec::from_iter(extras.letters.iter().flat_map(|letters| letters.chars()));
        assert!(letters.is_empty() || letters.len() == card.posed.board.switches().len());
        card.solution.key.iter().filter_map(|&switch| letters.get(switch)).collect()
    });
    of_cards.collect()
}

#[test]
fn the_pressed_switches_spell_a_text_of_any_length() {
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for length in 2..=alphabet.len() {
        assert_eq!(spelled(Product::Worksheet, 6, &alphabet[..length]).concat(), alphabet[..length]);
    }
    assert_eq!(spelled(Product::Worksheet, 6, "Yes, it’s light!")[..3], ["YES", "ITS", "LIGHT"]);
    assert_eq!(spelled(Product::Worksheet, 6, "Straße, свет").concat(), "STRASSEСВЕТ");
    let book = spelled(Product::Book, 16, "A candle burns");
    assert_eq!(
        (book.concat(), book.iter().filter(|letters| !letters.is_empty()).count()),
        ("ACANDLEBURNS".into(), 2)
    );
    assert!(!book[15].is_empty(), "letters are for the end of a chapter");

    let long = Spelling::new(&"word ".repeat(20), false).unwrap();
    assert!(refusal(&Request { spelling: Some(long), ..request("5x5:king", 1, 3) }).contains("80 letters"));
    assert!(Spelling::new("a?!", false).is_err());
}

#[test]
fn a_book_of_any_length_has_its_count_and_its_grades_and_starts_short() {
    for grades in [&[1, 2, 3][..], &[1], &[2], &[3], &[1, 2], &[2, 3], &[1, 3]] {
        for cards in [1, 7, 24, 61, 200, 5_000] {
            let Syllabus { boards, lots } =
                Syllabus::of(Product::Book, Some(cards), Some(&Ladder::of(grades)));
            assert!(lots.len() == cards && boards.len() <= cards, "{grades:?} {cards}");
            assert!(lots.iter().all(|lot| grades.contains(&lot.grade)));
            assert!(boards[lots[0].board].geometry().grid().is_some(), "it opens with a lesson, on squares");
            assert!(lots.iter().filter(|lot| boards[lot.board].lamps() < 36).count() <= 25);
        }
    }
    let lots = Syllabus::of(Product::Book, Some(500), None).lots;
    let chapters: Vec<_> = lots.chunk_by(|a, b| a.chapter == b.chapter).map(<[_]>::len).collect();
    assert_eq!((chapters.len(), chapters[0], chapters[8]), (9, 14, 22));
}

#[test]
fn a_seed_gives_the_same_switchboards_everywhere() {
    let pictures = |(Posed { board, puzzle }, _): (&Posed, usize)| {
        crate::testing::picture(board, puzzle.start.on()) + "\n"
    };
    let decks = [("5x5:king", 1), ("7x7:sight", 2), ("9x9:king", 3)]
        .map(|(name, grade)| deck(&request(name, grade, 2)));
    insta::assert_snapshot!(decks.iter().flat_map(Deck::puzzles).map(pictures).collect::<String>());
}
