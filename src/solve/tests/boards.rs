//! Every kind of board, from its text in a file to its verdicts, against a brute force that wires the
//! board by itself.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::puzzle::{Lights, Rule};
use crate::solve::outcome::{Obstacle, Outcome};
use crate::solve::solver::{DEFAULT_LIMIT, Solver};
use crate::testing::{draft, seeded};

/// A board as a file has it, and as the brute force does.
#[derive(Clone, Debug, Default)]
struct Case {
    table: String,
    /// The lines of the card that change the board.
    changes: String,
    jammed: Vec<String>,
    /// For each cell, whether it has a lamp.
    cells: Vec<bool>,
    lamps: usize,
    /// Each switch: its name, the lamp that it sits on, and its lamps as a binary number.
    switches: Vec<(String, usize, u32)>,
}

/// A switch on each place, which flips it and the places that are next to it.
fn on_places<P: Copy + PartialEq>(
    table: String,
    places: &[P],
    name: impl Fn(usize) -> String,
    is_next: impl Fn(P, P) -> bool,
) -> Case {
    let flips = |from: P| {
        (0..places.len())
            .filter(|&lamp| places[lamp] == from || is_next(from, places[lamp]))
            .map(|lamp| 1 << lamp)
            .sum()
    };
    let switches = (0..places.len()).map(|lamp| (name(lamp), lamp, flips(places[lamp]))).collect();
    Case { table, cells: vec![true; places.len()], lamps: places.len(), switches, ..Case::default() }
}

fn number(lamp: usize) -> String {
    (lamp + 1).to_string()
}

fn coordinate((row, column): (i32, i32)) -> String {
    format!("{}{}", char::from(b'A' + column as u8), row + 1)
}

fn steps(pattern: &str) -> Vec<(i32, i32)> {
    let quarter = match pattern {
        "plus" => vec![(0, 1)],
        "diagonal" => vec![(1, 1)],
        "king" => vec![(0, 1), (1, 1)],
        "knight" => vec![(1, 2), (2, 1)],
        _ => vec![(0, 1), (0, 2), (0, 3)],
    };
    quarter.into_iter().flat_map(|(a, b)| [(a, b), (-b, a), (-a, -b), (b, -a)]).collect()
}

/// A grid in which each cell but the first may be a hole of the board, or of the card.
fn grids() -> impl Strategy<Value = Case> {
    let patterns = select(vec!["plus", "diagonal", "king", "knight", "row-column"]);
    (1..4_i32, 1..5_i32, any::<bool>(), patterns, vec(0..7, 12)).prop_map(
        |(rows, columns, wrap, pattern, fates)| {
            let cells = |wanted: &dyn Fn(i32) -> bool| -> Vec<_> {
                let all = (0..rows * columns)
                    .filter(|&cell| wanted(if cell == 0 { 6 } else { fates[cell as usize] }));
                all.map(|cell| (cell / columns, cell % columns)).collect()
            };
            let [own, further] = [0, 1].map(|fate| {
                cells(&|other| other == fate).into_iter().map(coordinate).collect::<Vec<_>>().join(" ")
            });
            let places = cells(&|fate| fate > 1);
            let table = format!(
                "rows = {rows}\ncolumns = {columns}\nwrap = {wrap}\npattern = '{pattern}'\nholes = '{own}'"
            );
            let is_next = |from: (i32, i32), to| {
                let reached = steps(pattern).into_iter().map(|(down, right)| (from.0 + down, from.1 + right));
                reached
                    .map(|(r, c)| if wrap { (r.rem_euclid(rows), c.rem_euclid(columns)) } else { (r, c) })
                    .any(|cell| cell == to)
            };
            Case {
                changes: format!("holes = '{further}'"),
                cells: (0..rows * columns)
                    .map(|cell| places.contains(&(cell / columns, cell % columns)))
                    .collect(),
                ..on_places(table, &places, |lamp| coordinate(places[lamp]), is_next)
            }
        },
    )
}

/// Hexagons and triangles in cube coordinates, where neighbours differ by 1 in two of the three.
fn figures() -> impl Strategy<Value = Case> {
    let touches = |a: [i32; 3], b: [i32; 3]| (0..3).map(|axis| (a[axis] - b[axis]).abs()).sum::<i32>() == 2;
    let table = |shape: &str, size: i32| format!("shape = '{shape}'\nsize = {size}");
    let hexagon = move |side: i32| {
        let square =
            (1 - side..side).flat_map(|row| (1 - side..side).map(move |along| [row, along, -row - along]));
        on_places(
            table("hexagon", side),
            &square.filter(|place| place[2].abs() < side).collect::<Vec<_>>(),
            number,
            touches,
        )
    };
    let triangle = move |rows: i32| {
        let places = (0..rows).flat_map(|row| (0..=row).map(move |along| [-row, along, row - along]));
        on_places(table("triangle", rows), &places.collect::<Vec<_>>(), number, touches)
    };
    let ring = move |size: i32| {
        on_places(table("ring", size), &Vec::from_iter(0..size), number, |a, b| {
            (a + 1) % size == b || (b + 1) % size == a
        })
    };
    prop_oneof![(1..4).prop_map(hexagon), (1..6).prop_map(triangle), (1..13).prop_map(ring)]
}

fn pier(lamp: usize) -> String {
    format!("Pier {}", char::from(b'a' + lamp as u8))
}

fn graphs() -> impl Strategy<Value = Case> {
    (2..10_usize, vec([0..9_usize, 0..9], 0..14)).prop_map(|(lamps, mut links)| {
        links.retain(|&[a, b]| a != b && a.max(b) < lamps);
        let names: Vec<_> = (0..lamps).map(pier).collect();
        let written: Vec<_> = links.iter().map(|&[a, b]| format!("['{}', {}]", pier(a), b + 1)).collect();
        let table = format!("lamps = {names:?}\nlinks = [{}]", written.join(", "));
        on_places(table, &Vec::from_iter(0..lamps), pier, |a, b| {
            links.contains(&[a, b]) || links.contains(&[b, a])
        })
    })
}

/// Listed switches in any order, on some lamps of a grid. A lamp may have two: by number and by coordinate.
fn listed() -> impl Strategy<Value = Case> {
    (Just(Vec::from_iter(0..18_usize)).prop_shuffle(), vec(any::<[u32; 2]>(), 1..11)).prop_map(
        |(seats, wirings)| {
            let mut case = Case {
                table: "rows = 3\ncolumns = 3".into(),
                cells: vec![true; 9],
                lamps: 9,
                ..Case::default()
            };
            for (seat, [a, b]) in seats.into_iter().zip(wirings) {
                let lamp = seat % 9;
                let name =
                    if seat < 9 { number(lamp) } else { coordinate((lamp as i32 / 3, lamp as i32 % 3)) };
                let flips = ((a & b) % 512) | (1 << lamp);
                case.table += &format!("\nswitches.{name} = {:?}", numbers(flips));
                case.switches.push((name, lamp, flips));
            }
            case
        },
    )
}

fn numbers(lamps: u32) -> Vec<u32> {
    (1..=32).filter(|number| lamps >> (number - 1) & 1 == 1).collect()
}

impl Case {
    /// Jams the switches whose bit is set, but for the first.
    fn jam(mut self, bits: u32) -> Self {
        for switch in (1..self.switches.len()).rev().filter(|switch| bits >> switch & 1 == 1) {
            self.jammed.push(self.switches.remove(switch).0);
        }
        self
    }

    /// Jams the last switches, until few enough positions can be reached.
    fn thin_out(self, states: u8) -> Self {
        let kept = MOST_POSITIONS.ilog(states.into());
        self.jam(u32::MAX << kept)
    }

    fn pressed(&self, lamps: &[u8], switch: usize, states: u8) -> Lamps {
        let flips = self.switches[switch].2;
        lamps.iter().enumerate().map(|(lamp, state)| (state + (flips >> lamp & 1) as u8) % states).collect()
    }

    /// Breadth first, in switch order: the first shortest way to each pattern.
    fn ways(&self, start: &[u8], states: u8, rule: Rule) -> BTreeMap<Lamps, Vec<usize>> {
        let (mut ways, mut seen) = (BTreeMap::new(), HashSet::from([(start.to_vec(), false)]));
        let mut waiting = VecDeque::from([(start.to_vec(), Vec::new())]);
        while let Some((lamps, way)) = waiting.pop_front() {
            let needs_off = rule == Rule::Toggle && way.len() % 2 == 1;
            for (switch, &(_, seat, _)) in self.switches.iter().enumerate() {
                let next = self.pressed(&lamps, switch, states);
                let is_allowed = rule == Rule::Free || (lamps[seat] == 0) == needs_off;
                if is_allowed && seen.insert((next.clone(), rule == Rule::Toggle && !needs_off)) {
                    waiting.push_back((next, [&way[..], &[switch]].concat()));
                }
            }
            ways.entry(lamps).or_insert(way);
        }
        ways
    }

    /// In free play, how many keys of each length lead to each pattern.
    fn keys(&self, start: &[u8], states: u8) -> HashMap<(Lamps, usize), u64> {
        let mut keys = HashMap::from([((start.to_vec(), 0), 1)]);
        for switch in 0..self.switches.len() {
            for ((mut lamps, length), count) in keys.clone() {
                for times in 1..usize::from(states) {
                    lamps = self.pressed(&lamps, switch, states);
                    *keys.entry((lamps.clone(), length + times)).or_default() += count;
                }
            }
        }
        keys
    }

    /// Whether a sum of lamps, which no press is said to change, shows that there is no key.
    fn is_proof(&self, weights: &Lights, modulus: usize, [start, target]: [&[u8]; 2]) -> bool {
        let sum =
            |lamps: &[u8]| weights.steps().map(|lamp| usize::from(lamps[lamp])).sum::<usize>() % modulus;
        let dark = vec![0; self.lamps];
        (0..self.switches.len()).all(|switch| sum(&self.pressed(&dark, switch, 2)) == 0)
            && sum(start) != sum(target)
    }
}

/// The state of each lamp.
type Lamps = Vec<u8>;

/// The brute force visits no more patterns than this, unless lamps have two states.
const MOST_POSITIONS: u32 = 8_000;

/// A pattern as a card has it: the lamps that are ON, or with more states a digit for each cell.
fn written(case: &Case, lamps: &[u8], states: u8) -> String {
    if states == 2 {
        return format!("{:?}", Vec::from_iter((1..=lamps.len()).filter(|number| lamps[number - 1] == 1)));
    }
    let mut digits = lamps.iter().map(u8::to_string);
    let cell = |is_lamp: &bool| if *is_lamp { digits.next().unwrap() } else { "0".into() };
    format!("'{}'", String::from_iter(case.cells.iter().map(cell)))
}

/// Solves some patterns that can be reached and some that may not, and holds each verdict against the brute force.
fn assert_agrees(case: &Case, states: u8, rule: Rule, [start, stray]: [[u8; 19]; 2], picks: [usize; 3]) {
    let [start, stray, dark, bright] = [start, stray, [0; 19], [1; 19]]
        .map(|lamps| Lamps::from_iter(lamps[..case.lamps].iter().map(|state| state % states)));
    let ways = case.ways(&start, states, rule);
    let keys = (rule == Rule::Free).then(|| case.keys(&start, states));
    let reached = picks.map(|pick| ways.keys().nth(pick % ways.len()).unwrap().clone());
    let targets = [&reached[..], &[dark, bright, stray]].concat();
    let mut text = format!("[boards.it]\nstates = {states}\n{}\n", case.table);
    for (id, target) in targets.iter().enumerate() {
        text += &format!("[[card]]\nid = {id}\nboard = 'it'\n{}\njammed = {:?}\n", case.changes, case.jammed);
        text += &format!("lit_only = {}\ntoggle = {}\n", rule == Rule::LitOnly, rule == Rule::Toggle);
        text += &format!(
            "start = {}\ntarget = {}\n",
            written(case, &start, states),
            written(case, target, states)
        );
    }
    let report = draft(&text).check();
    let board = report.draft().main_board();
    let solver = Solver::new(board.clone(), DEFAULT_LIMIT);
    for ((card, outcome), target) in report.draft().cards.iter().zip(report.outcomes()).zip(targets) {
        if let Outcome::Unsolvable(Obstacle::Remainder { weights, modulus }) = outcome {
            assert!(case.is_proof(weights, *modulus, [&start, &target]), "{text}");
        }
        let Some(way) = ways.get(&target) else {
            assert_eq!(outcome.status(), "unsolvable", "{text}");
            continue;
        };
        let solution = outcome.solution().expect(&text);
        let names: Vec<_> = way.iter().map(|&switch| case.switches[switch].0.as_str()).collect();
        assert_eq!(board.names(&solution.key), names, "{text}");
        assert_eq!(solution.count, keys.as_ref().map(|keys| keys[&(target, way.len())]), "{text}");
        if let Some(ordered) = solver.ordered(rule) {
            // Large boards have only the search, and small ones end at the table.
            let any = solver.linear().any_key(&card.face.puzzle.difference()).unwrap();
            assert_eq!(&ordered.search(&card.face.puzzle, &any, u64::MAX), outcome, "{text}");
            assert_eq!(&ordered.look_up(&card.face.puzzle), outcome, "{text}");
        }
    }
}

/// A board of any kind, on which about one switch in four is jammed.
fn cases() -> impl Strategy<Value = Case> {
    let kinds = prop_oneof![2 => grids(), 1 => figures(), 1 => graphs(), 2 => listed()];
    (kinds, any::<[u32; 2]>()).prop_map(|(case, [jams, more_jams])| case.jam(jams & more_jams))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_kind_of_board_agrees_with_a_brute_force_under_each_rule(
        case in cases(), rule in select(Rule::ALL.to_vec()), patterns: [[u8; 19]; 2], picks: [usize; 3],
    ) {
        assert_agrees(&case, 2, rule, patterns, picks);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_kind_of_board_agrees_with_a_brute_force_for_each_number_of_states(
        case in cases(), patterns: [[u8; 19]; 2], picks: [usize; 3],
    ) {
        for states in 3..=9 {
            assert_agrees(&case.clone().thin_out(states), states, Rule::Free, patterns, picks);
        }
    }
}

#[test]
fn a_card_that_jams_shut_in_is_unsolvable_on_a_large_board_too() {
    // A2 would do it, but it is OFF, and the lit lamps that could light it are jammed.
    let text = "card = { id = 'a', board = '6x6', jammed = 'A1 B2 A3', lit_only = true, start = 'A1 B2 A3', target = 'A2' }";
    let card = draft(text).cards.remove(0).face;
    assert_eq!(Solver::new(card.board, 1).solve(&card.puzzle), Outcome::Unsolvable(Obstacle::NoLegalOrder));
}
