//! Switchboards from their text to their steps, against a brute force that wires them by itself.

use proptest::prelude::*;

use crate::draft::Draft;
use crate::generate::{GenerateOptions, generate_edition};
use crate::reason::Explainer;
use crate::solve::DEFAULT_LIMIT;
use crate::testing::{draft, seeded};

const PATTERNS: [&str; 6] = ["plus", "diagonal", "king", "knight", "row-column", "sight"];
/// Half of the cells are lamps, and a few are holes.
const SIGNS: [char; 10] = ['.', '.', '.', '.', '.', '?', '?', '?', '?', '_'];

/// A switchboard as a reader sees it. A honeycomb counts its columns in half cells.
#[derive(Debug)]
struct Paper {
    board: String,
    /// Row, column and one of `#`, `.`, `?` and `_`, in reading order.
    cells: Vec<(isize, isize, char)>,
}

impl Paper {
    fn new(board: &str, signs: impl IntoIterator<Item = char>) -> Self {
        let number = |text: &str| text.parse::<isize>().unwrap();
        let (size, rest) = board.split_once(':').unwrap_or((board, ""));
        let places: Vec<_> = match size.split_once('x').filter(|_| size != "hexagon") {
            Some((rows, columns)) => (0..number(rows))
                .flat_map(|row| (0..number(columns)).map(move |column| (row, column)))
                .collect(),
            None => {
                let side = number(rest);
                let lengths: Vec<_> = if size == "triangle" {
                    (1..=side).collect()
                } else {
                    (1 - side..side).map(|row| 2 * side - 1 - row.abs()).collect()
                };
                (0..)
                    .zip(lengths)
                    .flat_map(|(row, length)| (0..length).map(move |step| (row, 2 * step - length)))
                    .collect()
            }
        };
        Self {
            board: board.into(),
            cells: places.into_iter().zip(signs).map(|((row, column), sign)| (row, column, sign)).collect(),
        }
    }

    fn is_grid(&self) -> bool {
        self.board.starts_with(|sign: char| sign.is_ascii_digit())
    }

    fn with(&self, signs: &str) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| signs.contains(self.cells[cell].2)).collect()
    }

    fn name(&self, cell: usize) -> String {
        let (row, column, _) = self.cells[cell];
        if self.is_grid() {
            format!("{}{}", char::from(b'A' + column as u8), row + 1)
        } else {
            (cell + 1).to_string()
        }
    }

    fn step(&self, cell: usize, (down, across): (isize, isize)) -> Option<usize> {
        let (&(last_row, last_column, _), (row, column, _)) = (self.cells.last()?, self.cells[cell]);
        let mut to = (row + down, column + across);
        if self.board.ends_with("wrap") {
            to = (to.0.rem_euclid(last_row + 1), to.1.rem_euclid(last_column + 1));
        }
        self.cells.iter().position(|&(row, column, _)| (row, column) == to)
    }

    fn flips(&self, switch: usize, lamp: usize) -> bool {
        let (sides, corners) = ([(0, 1), (1, 0), (0, -1), (-1, 0)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        let by = |steps: &[(isize, isize)]| steps.iter().any(|&step| self.step(switch, step) == Some(lamp));
        match PATTERNS.into_iter().find(|name| self.board.contains(name)) {
            _ if !self.is_grid() => by(&corners) || by(&[(0, 2), (0, -2)]),
            Some("king") => by(&sides) || by(&corners),
            Some("diagonal") => by(&corners),
            Some("knight") => by(&corners.map(|(a, b)| (a, 2 * b))) || by(&corners.map(|(a, b)| (2 * a, b))),
            Some("row-column") => {
                self.cells[switch].0 == self.cells[lamp].0 || self.cells[switch].1 == self.cells[lamp].1
            }
            Some("sight") => sides.iter().any(|&step| {
                let walk = std::iter::successors(Some(switch), |&cell| self.step(cell, step));
                walk.take(self.cells.len()).find(|&cell| self.cells[cell].2 != '?') == Some(lamp)
            }),
            _ => by(&sides),
        }
    }

    /// For each lamp, its switches as bits.
    fn wiring(&self) -> Vec<u32> {
        let bits = |lamp: usize| {
            self.with("?")
                .into_iter()
                .zip(0..)
                .map(|(switch, bit)| u32::from(self.flips(switch, lamp)) << bit)
                .sum()
        };
        self.with("#.").into_iter().map(bits).collect()
    }

    /// Every set of rings that keeps the rule.
    fn solutions(&self) -> Vec<u32> {
        let lamps: Vec<_> = self
            .wiring()
            .into_iter()
            .zip(self.with("#."))
            .map(|(bits, lamp)| (bits, self.cells[lamp].2 == '#'))
            .collect();
        let keeps = |rings: &u32| {
            lamps.iter().all(|(bits, shines)| ((bits & rings).count_ones() % 2 == 1) == *shines)
        };
        (0..1 << self.with("?").len()).filter(keeps).collect()
    }

    fn card(&self) -> String {
        let list =
            |signs: &str| Vec::from_iter(self.with(signs).into_iter().map(|cell| self.name(cell))).join(" ");
        let cells = if self.is_grid() {
            let picture: String =
                self.cells.iter().map(|cell| if cell.2 == '_' { '.' } else { cell.2 }).collect();
            format!("holes = '{}', start = '{picture}'", list("_"))
        } else {
            format!("switch_cells = '{}', start = '{}'", list("?"), list("#"))
        };
        format!("card = [{{ id = 'S', board = '{}', {cells} }}]", self.board)
    }
}

/// The open switches that at most so many lamps decide.
fn decidable(wiring: &[u32], open: u32, most: usize) -> u32 {
    let mut sums = vec![0];
    for _ in 0..most {
        sums.extend(sums.clone().iter().flat_map(|sum| wiring.iter().map(move |bits| sum ^ bits & open)));
        sums.sort_unstable();
        sums.dedup();
    }
    sums.into_iter().filter(|sum| sum.count_ones() == 1).sum()
}

fn grade(wiring: &[u32], switches: usize) -> Option<usize> {
    (1..=3).find(|&most| {
        (0..switches).fold((1 << switches) - 1, |open, _| open & !decidable(wiring, open, most)) == 0
    })
}

/// Holds all that the program says of a draft's card against the paper. Returns the grade.
fn hold(draft: Draft, paper: &Paper) -> Option<usize> {
    let (solutions, wiring, switches) = (paper.solutions(), paper.wiring(), paper.with("?"));
    let face = draft.cards[0].face.clone();
    let report = draft.check();
    let par = solutions.iter().map(|rings| rings.count_ones() as usize).min();
    assert_eq!(report.minimum(0), par);
    let solution = report.outcomes()[0].solution()?;
    assert_eq!(
        solution.count,
        Some(solutions.iter().filter(|rings| Some(rings.count_ones() as usize) == par).count() as u64)
    );
    assert!(face.board.switch_cell_names().into_iter().eq(switches.iter().map(|&cell| paper.name(cell))));
    let key = solution.key.iter().map(|switch| 1 << switch).sum();
    assert!(solutions.contains(&key));

    let explanation = Explainer::new(&face.board, DEFAULT_LIMIT).explain(&face.puzzle, &solution.key);
    assert_eq!(explanation.grade(), grade(&wiring, switches.len()));
    assert!(explanation.grade().is_none() || solutions.len() == 1);
    let mut open = (1 << switches.len()) - 1;
    for deduction in explanation.deductions() {
        let (lamps, bit) = (&deduction.step.lamps, 1 << deduction.step.switch);
        let simpler = if lamps.is_empty() { 3 } else { lamps.len() - 1 };
        assert_eq!(decidable(&wiring, open, simpler), 0, "a simpler step was at hand");
        assert!(lamps.is_empty() || lamps.iter().fold(0, |sum, &lamp| sum ^ wiring[lamp] & open) == bit);
        assert_eq!(deduction.is_press(), key & bit != 0);
        open ^= bit;
    }
    assert_eq!(open, 0);
    explanation.grade()
}

fn any_board() -> impl Strategy<Value = String> {
    let grid =
        (2..=5, 2..=5, prop::sample::select(&PATTERNS[..]), prop::sample::select(&["", "", ":wrap"][..]));
    prop_oneof![
        5 => grid.prop_map(|(rows, columns, pattern, wrap)| format!("{rows}x{columns}:{pattern}{wrap}")),
        1 => prop::sample::select(&["hexagon:2", "hexagon:3", "triangle:4", "triangle:6"][..]).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Some have their first lamp flipped, and so may have no solution.
    #[test]
    fn any_switchboard_is_solved_and_graded_as_by_brute_force(board in any_board(), signs in prop::collection::vec(prop::sample::select(&SIGNS[..]), 25), rings: u32, slip in 0..4) {
        let mut paper = Paper::new(&board, signs);
        if !paper.is_grid() {
            paper.with("_").into_iter().for_each(|hole| paper.cells[hole].2 = '.');
        }
        for (bits, lamp) in paper.wiring().into_iter().zip(paper.with(".")) {
            if ((bits & rings).count_ones() % 2 == 1) != (slip == 0 && lamp == 0) {
                paper.cells[lamp].2 = '#';
            }
        }
        prop_assume!((1..=14).contains(&paper.with("?").len()) && !paper.with("#").is_empty());
        hold(draft(&paper.card()), &paper);
    }
}

#[test]
fn generated_switchboards_have_one_solution_and_their_grade() {
    let grids = [
        ("5x5", 2),
        ("5x5:diagonal", 1),
        ("5x5:king", 2),
        ("6x6:king", 3),
        ("5x6:knight", 2),
        ("3x4:row-column", 1),
    ];
    let others =
        [("5x6:sight", 3), ("5x5:sight:wrap", 2), ("5x5:king:wrap", 1), ("hexagon:3", 2), ("triangle:7", 3)];
    for (board, grade) in grids.into_iter().chain(others) {
        for seed in 0..3 {
            let text = generate_edition(&GenerateOptions::new(board, seed).logic([grade]).switchboard(true))
                .unwrap();
            let card = &toml::from_str::<toml::Table>(&text).unwrap()["card"][0];
            let start = card["start"].as_array().unwrap();
            let paper = match card.get("switch_cells").and_then(toml::Value::as_str) {
                None => Paper::new(board, start.iter().flat_map(|row| row.as_str().unwrap().chars())),
                Some(cells) => {
                    let is_switch = |number: i64| cells.split(' ').any(|cell| cell == number.to_string());
                    let lamp = |number: i64| if start.contains(&number.into()) { '#' } else { '.' };
                    Paper::new(board, (1..).map(|number| if is_switch(number) { '?' } else { lamp(number) }))
                }
            };
            assert_eq!(
                Vec::from_iter(paper.solutions().iter().map(|rings| i64::from(rings.count_ones()))),
                [card["par"].as_integer().unwrap()]
            );
            assert_eq!(hold(Draft::from_toml("new.toml", &text).unwrap(), &paper), Some(grade), "{board}");
        }
    }
}
