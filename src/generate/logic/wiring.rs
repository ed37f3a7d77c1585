//! New wirings that have a logic grade with nothing jammed.
//!
//! A random wiring seldom has one. So this begins with a row of switches that single lamps decide, and
//! rewires one switch at a time, for as long as the steps still decide everything.

use super::effort::Effort;
use crate::error::{Error, Problem, counted};
use crate::generate::dice::Dice;
use crate::generate::wiring::{check_size, lettered};
use crate::puzzle::{Board, Graph, LampSet, SwitchSet};
use crate::reason::{Grade, HIGHEST_GRADE, Position, Reach};
use crate::solve::{Budget, DEFAULT_LIMIT};

/// The rewirings that are tried. This many take some seconds on the largest board.
const REWIRINGS: usize = 3_000;
/// A switch is rewired only to lamps this near to one of its own, since hard steps need lamps that share
/// their switches. The lamps are shuffled afterwards.
const REACH: usize = 6;
/// A switch flips two or three lamps, as in Lights at Closing.
const MOST_LAMPS: usize = 3;
/// Up to this many switches, a wiring may have too few chains, so those with up to two jams are counted.
const COUNTED_UP_TO: usize = 12;

/// How many cards are asked for of grade 1, 2 and 3.
type CardsByGrade = [usize; HIGHEST_GRADE];

/// Invents a board for cards of these grades. It has the highest of them, since jams can only lower a grade.
///
/// At grade 1 with as many switches as lamps, one switch has only one lamp: the last to be decided can flip no
/// lamp that decided another.
pub fn invent_graded(lamps: usize, switches: usize, grades: &[Grade], seed: u64) -> Result<Board, Error> {
    let cards = [1, 2, 3].map(|grade| grades.iter().filter(|&&wanted| wanted == grade).count());
    let grade = grades.iter().copied().max().expect("there are cards");
    check_size(lamps, switches)?;
    if switches > lamps {
        let cause = "with more switches than lamps, every card has several keys, and so no logic grade";
        return Err(Error::refusal([Problem::new(cause, format!("order at most {lamps} switches"))]));
    }
    let mut dice = Dice::new(seed, u64::MAX);
    let mut wired = in_a_row(lamps, switches);
    let mut faults =
        Faults::of(&lettered(lamps, wired.clone()), grade, cards).expect("single lamps decide it");
    for _ in 0..REWIRINGS {
        let mut changed = wired.clone();
        rewire(&mut changed, lamps, &mut dice);
        if let Some(new) =
            Faults::of(&lettered(lamps, changed.clone()), grade, cards).filter(|new| *new <= faults)
        {
            (wired, faults) = (changed, new);
        }
    }
    if faults.is_too_easy {
        let size = format!("{} and {}", counted(lamps, "lamp"), counted(switches, "switch"));
        let cause = format!("the search found no wiring of {size} with logic grade {grade}");
        return Err(Error::refusal([Problem::new(
            cause,
            "ask for more lamps and switches, or a lower grade",
        )]));
    }
    let numbers = dice.several(lamps, lamps);
    let shuffled = dice.several(switches, switches).into_iter().map(|switch| &wired[switch]);
    Ok(lettered(lamps, shuffled.map(|flips| LampSet::of(lamps, flips.iter().map(|lamp| numbers[lamp])))))
}

/// Each switch has its share of the lamps, and where there is room, the first of the next switch too.
fn in_a_row(lamps: usize, switches: usize) -> Vec<LampSet> {
    let mut wired = Vec::new();
    for switch in 0..switches {
        let [first, next] = [switch, switch + 1].map(|switch| switch * lamps / switches);
        wired.push(LampSet::of(lamps, (first..=next.min(lamps - 1)).take(MOST_LAMPS)));
    }
    wired
}

/// Gives a switch another lamp, takes one away, or both. The last switch of the row is chosen more often,
/// since it may still have only one.
fn rewire(wired: &mut [LampSet], lamps: usize, dice: &mut Dice) {
    let last = wired.len() - 1;
    let is_unfinished = wired[last].count() == 1 && dice.below(2) == 0;
    let switch = if is_unfinished { last - dice.below(REACH.min(last + 1)) } else { dice.below(last + 1) };
    let flips = &mut wired[switch];
    let own = dice.member(flips);
    let lowest = own.saturating_sub(REACH);
    let other = lowest + dice.below((own + REACH + 1).min(lamps) - lowest);
    if flips.count() == MOST_LAMPS || dice.below(2) == 0 {
        flips.set(own, false);
    }
    flips.set(other, true);
}

/// What is wrong with a wiring that the steps decide. Earlier fields count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    is_too_easy: bool,
    one_lamp_switches: usize,
    /// Pieces that share no switch are puzzles of their own.
    pieces: usize,
    /// The grades that no jams give, and then the cards that would be left without a chain of their own.
    lacking: [usize; 2],
    /// It should be as hard as the top of a ladder, since jams can only make it easier.
    steps_amiss: [usize; 2],
    /// One lamp that gives a switch away is a welcome start.
    further_giveaways: usize,
}

impl Faults {
    /// `None` if steps up to the grade get stuck, or if a lamp has no switch.
    fn of(board: &Board, grade: Grade, cards: CardsByGrade) -> Option<Self> {
        let reach = Reach::new(board);
        let blank = Position::new(&reach);
        let effort = effort_with(&blank, &[], grade)?;
        let top = Effort::hardest_on(board, grade);
        if (0..board.lamps()).any(|lamp| reach.switches(lamp).is_empty()) {
            return None;
        }
        let switches = 0..board.switches().len();
        let links =
            switches.clone().flat_map(|switch| reach.lamps(switch).windows(2).map(|pair| [pair[0], pair[1]]));
        Some(Self {
            is_too_easy: !effort.reaches_its_grade(),
            one_lamp_switches: switches.clone().filter(|&switch| reach.lamps(switch).len() == 1).count(),
            pieces: Graph::new(board.lamps(), links).pieces().len(),
            lacking: lacking(&blank, cards),
            steps_amiss: [effort.hard.abs_diff(top.hard), effort.lesser.abs_diff(top.lesser)],
            further_giveaways: board.giveaways().len().saturating_sub(1),
        })
    }
}

fn effort_with(blank: &Position, jammed: &[usize], grade: Grade) -> Option<Effort> {
    let jammed = SwitchSet::of(blank.open().count(), jammed.iter().copied());
    Effort::with_jams(blank, &jammed, grade, &mut Budget::of_limit(DEFAULT_LIMIT))
}

/// The ordered grades that no jams give, and the cards beyond the chains that there are.
fn lacking(blank: &Position, cards: CardsByGrade) -> [usize; 2] {
    let switches = blank.open().count();
    if switches > COUNTED_UP_TO {
        return [0, 0];
    }
    let mut chains = [0; HIGHEST_GRADE];
    let one_or_two = (0..switches).flat_map(|a| (a..switches).map(move |b| vec![a, b]));
    for jammed in one_or_two.chain([Vec::new()]) {
        if let Some(effort) = effort_with(blank, &jammed, HIGHEST_GRADE) {
            chains[if effort.hard > 0 { 2 } else { effort.lesser.min(1) }] += 1;
        }
    }
    let by_grade = cards.into_iter().zip(chains);
    let grades = by_grade.clone().filter(|&(cards, chains)| cards > 0 && chains == 0).count();
    [grades, by_grade.map(|(cards, chains)| cards.saturating_sub(chains)).sum()]
}
