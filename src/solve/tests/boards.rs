//! Every kind of board, from its text in a file to its verdicts, against a brute force that wires the
//! board by itself.

use std::collections::{HashMap, VecDeque};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::solve::outcome::{Obstacle, Outcome};
use crate::solve::solver::{DEFAULT_LIMIT, Solver};
use crate::testing::{draft, seeded};

/// A board as a file has it, and as the brute force does.
#[derive(Clone, Debug)]
struct Case {
    table: String,
    /// The lines of the card that change the board.
    changes: String,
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
    Case { table, changes: String::new(), lamps: places.len(), switches }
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
                changes: String::new(),
                lamps: 9,
                switches: Vec::new(),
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
        let jammed: Vec<_> = (1..self.switches.len())
            .rev()
            .filter(|switch| bits >> switch & 1 == 1)
            .map(|switch| self.switches.remove(switch).0)
            .collect();
        self.changes += &format!("\njammed = {jammed:?}");
        self
    }

    /// Breadth first, in switch order: the first shortest way to each position, and how many are as short.
    fn ways(&self, start: u32, lit_only: bool) -> HashMap<u32, (Vec<usize>, u64)> {
        let mut ways = HashMap::from([(start, (Vec::new(), 1))]);
        let mut waiting = VecDeque::from([start]);
        while let Some(lamps) = waiting.pop_front() {
            let (way, count) = ways[&lamps].clone();
            for (switch, (_, seat, flips)) in self.switches.iter().enumerate() {
                if lit_only && lamps >> seat & 1 == 0 {
                    continue;
                }
                let known = ways.entry(lamps ^ flips).or_insert_with(|| {
                    waiting.push_back(lamps ^ flips);
                    ([&way[..], &[switch]].concat(), 0)
                });
                known.1 += if known.0.len() == way.len() + 1 { count } else { 0 };
            }
        }
        ways
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_kind_of_board_agrees_with_a_brute_force(
        case in prop_oneof![2 => grids(), 1 => figures(), 1 => graphs(), 2 => listed()],
        [jams, more_jams, start, stray]: [u32; 4],
        picks: [usize; 3],
        lit_only: bool,
    ) {
        let case = case.jam(jams & more_jams);
        let all = (1 << case.lamps) - 1;
        let ways = case.ways(start & all, lit_only);
        let mut reached: Vec<_> = ways.keys().copied().collect();
        reached.sort_unstable();
        let targets = [&picks.map(|pick| reached[pick % reached.len()])[..], &[0, all, stray & all]].concat();
        let mut text = format!("[boards.it]\n{}\n", case.table);
        for (id, &target) in targets.iter().enumerate() {
            text += &format!("[[card]]\nid = {id}\nboard = 'it'\nlit_only = {lit_only}\n{}\n", case.changes);
            text += &format!("start = {:?}\ntarget = {:?}\n", numbers(start & all), numbers(target));
        }
        let report = draft(&text).check();
        let board = report.draft().main_board();
        let solver = Solver::new(board.clone(), DEFAULT_LIMIT);
        for ((card, outcome), target) in report.draft().cards.iter().zip(report.outcomes()).zip(targets) {
            let Some((way, orders)) = ways.get(&target) else {
                prop_assert_eq!(outcome.status(), "unsolvable", "{}", text);
                continue;
            };
            let solution = outcome.solution().expect(&text);
            let names: Vec<_> = way.iter().map(|&switch| case.switches[switch].0.as_str()).collect();
            prop_assert_eq!(board.names(&solution.key), names, "{}", text);
            prop_assert_eq!(solution.count, (!lit_only).then(|| orders / (1..=way.len() as u64).product::<u64>()));
            if lit_only {
                // Large boards have only the search, and small ones end at the table.
                let any = solver.linear().any_key(&card.face.puzzle.difference()).unwrap();
                prop_assert_eq!(&solver.lit.search(&card.face.puzzle, &any, u64::MAX), outcome);
                prop_assert_eq!(&solver.lit.look_up(&card.face.puzzle), outcome);
            }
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
