use proptest::prelude::*;

use super::Dice;
use crate::publish::Publication;
use crate::puzzle::symmetry::likeness;
use crate::puzzle::{Board, Puzzle};
use crate::read::notation::keys;
use crate::solve::chase;
use crate::testing::{board, bundled, draft, lights, published, seeded};
use crate::verify::leaks::{Exposure, Scope, Secrets};

#[test]
fn examples_give_no_card_away() {
    let tiny = |cards: &str| {
        published(draft(&format!(
            "board = {{ lamps = 3, switches = {{ A = [1], B = [3], C = [2, 3] }} }}\ncard = [{cards}]"
        )))
    };
    let example = |cards| tiny(cards).deck().invented_example().map(|example| example.proved.key().to_vec());
    assert_eq!(example("{ id = 'a', start = [1] }"), Some(vec![1, 2]), "presses that overlap come first");
    assert_eq!(example("{ id = 'a', start = [1, 2], target = [1] }"), Some(vec![0, 1]));
    assert_eq!(example("{ id = 'a', start = [1] }, { id = 'b', start = [3] }"), Some(vec![2]));
    assert_eq!(
        example("{ id = 'a', start = [1] }, { id = 'b', start = [3] }, { id = 'c', start = [2, 3] }"),
        None
    );
    let wide = published(draft(
        "board = { rows = 5, columns = 7 }\ncard = [{ id = 'a', start = 'ALL', lit_only = true }]",
    ))
    .deck()
    .invented_example()
    .unwrap()
    .proved;
    assert!(wide.puzzle().rule.is_ordered() && wide.key().contains(&17), "it begins in the middle");

    let keychain = bundled("keychain");
    let (board, rolled) = (keychain.main_board(), keychain.deck().rolled(Dice::Common));
    let chased = keychain.deck().chased(&rolled).unwrap();
    let passes = chase::chase(board, chased.proved.puzzle().start.on()).unwrap();
    assert_eq!((passes[0].row, passes[1].row), (0, 1));
    assert!(passes.iter().any(|pass| pass.row == 3) && chased.presses().len() > chased.proved.par());
    let extras = [chased.proved, keychain.deck().invented_example().unwrap().proved];
    let all = keychain
        .cards()
        .iter()
        .map(|card| card.proved().unwrap())
        .chain(rolled.iter().map(|rolled| &rolled.proved))
        .chain(&extras);
    assert_eq!(
        all.map(|proved| likeness(board, proved.puzzle())).collect::<std::collections::HashSet<_>>().len(),
        64 + 9 + 2
    );
    assert!(bundled("lights-at-closing").deck().chased(&[]).is_none());
}

/// On the keychain's board, a practice card with the steps A1, B2, D3, and one more card.
fn beside_practice(card: &str) -> (Vec<&'static str>, usize) {
    let report = draft(&format!(
        "board = {{ rows = 4, columns = 4, wrap = true }}\n\
         card = [{{ id = 'P', practice = true, start = '#..#/.###/####/#..#', key = 'A1 B2 D3' }}, {{ id = 'S', {card} }}]"
    ))
    .check();
    let codes = report.findings().iter().map(|finding| finding.code()).collect();
    (codes, Publication::of(&report.into_edition().unwrap()).unwrap().solved_practice().count())
}

/// The pattern that some presses turn OFF on the keychain, as a card's START.
fn start(presses: &str) -> String {
    let keychain = board("keychain");
    let presses = keys::parse(presses, &keychain).unwrap();
    format!("start = {:?}", keychain.effect(&presses).numbers())
}

#[test]
fn a_practice_card_whose_steps_solve_a_scored_card_is_not_shown() {
    let given_away = (vec!["given-away"], 0);
    assert_eq!(beside_practice(&start("A1 B2")), given_away);
    assert_eq!(beside_practice(&start("B2 D3")), given_away);
    assert_eq!(beside_practice(&(start("B2 D3") + ", lit_only = true")), given_away);
    assert_eq!(beside_practice(&(start("A1 B2 D3") + ", lit_only = true")), given_away);
    assert_eq!(beside_practice(&start("A1 B2 D3")), (vec!["twin", "given-away"], 0));
    assert_eq!(beside_practice(&start("C4 D1")), given_away, "the first two presses, shifted");
    assert_eq!(beside_practice(&start("A1 D3")), (vec![], 1), "these two presses are no run");
    assert_eq!(beside_practice(&start("B2")), (vec![], 1), "PAR 1 is no secret");
    assert_eq!(beside_practice(&(start("B2 D3") + ", practice = true")), (vec![], 2));
    // The same lamps change as under B2 and D3, but both are OFF, so LIT ONLY needs a detour.
    let detour = "start = 'A1', target = '##../####/####/...#', lit_only = true";
    assert_eq!(beside_practice(detour), (vec![], 1));
}

/// Whether some order of the presses solves the puzzle, found by trying each order.
fn any_order_solves(board: &Board, puzzle: &Puzzle, made: &[usize], left: &[usize]) -> bool {
    if left.is_empty() {
        return puzzle.replay(board, made).is_ok();
    }
    (0..left.len()).any(|next| {
        let rest = [&left[..next], &left[next + 1..]].concat();
        any_order_solves(board, puzzle, &[made, &[left[next]]].concat(), &rest)
    })
}

/// The presses of a 2x3 grid on a 3x3 one, after a turn or mirror and a shift; `None` if any falls off.
fn moved(presses: &[usize], turn: usize, [down, across]: [isize; 2]) -> Option<Vec<usize>> {
    let place = |&press: &usize| {
        let (row, column) = (press as isize / 3, press as isize % 3);
        let (row, column) = if turn & 4 == 0 { (row, column) } else { (column, row) };
        let row = down + if turn & 1 == 0 { row } else { -row };
        let column = across + if turn & 2 == 0 { column } else { -column };
        ((0..3).contains(&row) && (0..3).contains(&column)).then_some((row * 3 + column) as usize)
    };
    presses.iter().map(place).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_example_solves_just_the_cards_that_a_brute_force_finds(presses in prop::collection::vec(0..6_usize, 2..5), target in 0..512_u64) {
        let (small, large) = (board("2x3"), board("3x3"));
        let shifts = Vec::from_iter((-2..5).flat_map(|down| (-2..5).map(move |across| [down, across])));
        let runs = (2..=presses.len()).flat_map(|length| presses.windows(length));
        let mut copies: Vec<_> = runs.flat_map(|run| shifts.iter().filter_map(|&shift| moved(run, 0, shift))).collect();
        let turned = (0..8).flat_map(|turn| shifts.iter().map(move |&shift| (turn, shift)));
        let turned = turned.filter_map(|(turn, shift)| moved(&presses, turn, shift));
        copies.extend(turned.filter(|copy| large.effect(copy).count() == small.effect(&presses).count()));

        let mut puzzles = Vec::new();
        for start in (0..512).map(lights) {
            // A card that one press solves has no secret.
            if (0..9).all(|switch| start.flipped(large.flips(switch)) != lights(target)) {
                puzzles.extend([false, true].map(|lit_only| Puzzle { start: start.clone(), target: lights(target), rule: crate::testing::rule(lit_only) }));
            }
        }
        let secrets = Secrets::new(puzzles.iter().enumerate().map(|card| (&large, card)), Scope::Anywhere);
        let found = secrets.solved_by(&Exposure::steps(&small, &presses));
        for (card, puzzle) in puzzles.iter().enumerate() {
            prop_assert_eq!(found.contains(&card), copies.iter().any(|copy| any_order_solves(&large, puzzle, &[], copy)));
        }
    }
}

fn chase_of(edition: &Publication) -> Vec<usize> {
    let deck = edition.deck();
    deck.chased(&deck.rolled(Dice::Common)).unwrap().presses()
}

#[test]
fn a_chase_that_would_solve_a_card_gives_way_to_another() {
    let booklet = |start: Vec<usize>| {
        published(draft(&format!(
            "board = {{ rows = 4, columns = 4, wrap = true }}\ncard = [{{ id = 'a', start = {start:?} }}]"
        )))
    };
    let usual = chase_of(&booklet(vec![1]));
    let spoiled = booklet(board("keychain").effect(&usual[2..5]).numbers());
    let other = chase_of(&spoiled);
    assert_ne!(other, usual);
    let mut runs = (1..=other.len()).flat_map(|length| other.windows(length));
    assert!(!runs.any(|run| spoiled.cards()[0].face.puzzle.replay(spoiled.main_board(), run).is_ok()));
}

#[test]
fn the_lesson_on_lit_only_solves_no_card() {
    let keychain = bundled("keychain");
    let lesson = keychain.showing().detour.clone().unwrap().proved;
    assert_eq!(lesson.key().first(), lesson.key().last());
    let start = keychain.main_board().effect(&lesson.key()[1..4]).numbers();
    let text = format!("{}\n[[card]]\nid = 'N'\nstart = {start:?}", crate::read::bundled::BUNDLED[1].1);
    let with_its_middle = published(crate::Draft::from_toml("keychain.toml", &text).unwrap());
    let deck = with_its_middle.deck();
    assert_ne!(deck.detour(&deck.rolled(Dice::Common)).unwrap().proved.key(), lesson.key());
    assert!(bundled("lights-at-closing").deck().detour(&[]).is_none());
}

/// The PAR and the lamps of each ready-rolled puzzle of a 5x5 booklet, whose only card these presses solve.
fn rolled_beside(presses: &[usize]) -> Vec<(usize, Vec<usize>)> {
    let start = board("5x5").effect(presses).numbers();
    let edition = format!(
        "layout = 'booklet'\nboard = {{ rows = 5, columns = 5 }}\ncard = [{{ id = 'A', start = {start:?} }}]"
    );
    let rolled = published(draft(&edition)).showing().rolled.clone();
    rolled.iter().map(|each| (each.proved.par(), each.proved.puzzle().start.on().numbers())).collect()
}

#[test]
fn each_booklet_rolls_its_own_puzzles_in_rising_order_and_no_harder_than_its_cards() {
    let (one, other) = (rolled_beside(&[0, 7, 13, 21]), rolled_beside(&[1, 7, 13, 21]));
    assert_eq!((one.len(), other.len()), (9, 9));
    assert!(one.is_sorted_by_key(|(par, _)| *par) && one[8].0 <= 4 && one[0].0 < one[8].0, "{one:?}");
    assert!(one.iter().all(|puzzle| !other.contains(puzzle)));
}
