//! Why a place of a deck stays empty.

use super::finder::{Finder, Vacancy};
use super::keys::Presses;
use crate::error::{Problem, Remedy, counted, grouped};
use crate::solve::Budget;

/// The searches that are run again to see what the board has to offer.
const SEARCHES: usize = 4;

/// The best that some searches met.
struct Survey {
    most_open: usize,
    fewest_hard: usize,
}

/// The problem, after `found` of the `need` cards of a board and grade were found.
pub(super) fn explain(finder: &Finder, vacancy: &Vacancy, found: usize, need: usize) -> Problem {
    let grade = vacancy.place.effort.grade;
    if vacancy.set > 0 {
        let cause =
            format!("the search found too few cards of logic grade {grade} for set {}", vacancy.set + 1);
        return Problem::new(cause, "ask for fewer sets or fewer cards, or use a larger board");
    }
    let mut budget = Budget::of_limit(finder.solvers.limit());
    let Some(Survey { most_open, fewest_hard }) = survey(finder, vacancy, &mut budget) else {
        let cause = format!("the search found no switches to jam that give this board logic grade {grade}");
        let problem = Problem::new(cause, "ask for another grade, or use a larger board");
        return if budget.is_spent() { problem.or(Remedy::RaiseLimit) } else { problem };
    };
    if let Presses::Exactly(par) = vacancy.place.presses
        && par > most_open
    {
        let left = counted(most_open, "switch");
        let cause =
            format!("PAR {par} is out of reach, since the jams for logic grade {grade} leave at most {left}");
        return Problem::new(cause, "ask for a lower PAR").or(Remedy::AnyPar);
    }
    if fewest_hard > vacancy.most_hard {
        let cause =
            format!("at logic grade {grade}, this board needs more hard steps than the next one gives");
        return Problem::new(cause, Remedy::ReorderBoards);
    }
    let cause = format!(
        "the search found {} of logic grade {grade} that are unlike and not dull, and you asked for {}",
        counted(found, "card"),
        grouped(need as u64)
    );
    Problem::new(cause, "ask for fewer, or use a larger board")
}

/// `None` if no search meets the grade at all.
fn survey(finder: &Finder, vacancy: &Vacancy, budget: &mut Budget) -> Option<Survey> {
    let (mut open, mut hard) = (Vec::new(), Vec::new());
    for search in 1..=SEARCHES {
        let offers = finder.offers(vacancy, search);
        for jams in &offers.jams {
            open.push(offers.board.switches().len() - jams.jammed.count());
            hard.push(jams.effort.hard);
        }
        budget.charge(offers.work);
        if budget.is_spent() {
            break;
        }
    }
    Some(Survey { most_open: open.into_iter().max()?, fewest_hard: hard.into_iter().min()? })
}
