//! What each place of a deck asks for.

use super::effort::Effort;
use super::keys::{LEAST_PAR, Presses};
use crate::error::{Error, Problem, Remedy, counted};
use crate::generate::request::Request;
use crate::limits;

/// Without a PAR, the share of pressed switches rises between these. With fewer, the switches' own shapes show
/// in START; past a half, the key is only the negative of a shorter one.
const LEAST_SHARE: usize = 33;
const GREATEST_SHARE: usize = 50;

/// One card of a deck, before it is found.
#[derive(Clone, Copy)]
pub(super) struct DeckPlace {
    /// Its position in the deck, from 0.
    pub index: usize,
    /// The position of its board among the request's.
    pub board: usize,
    pub effort: Effort,
    pub presses: Presses,
}

impl DeckPlace {
    /// Whether two places are on one board and of one grade.
    pub fn is_beside(&self, other: &Self) -> bool {
        (self.board, self.effort.grade) == (other.board, other.effort.grade)
    }
}

/// The places of a deck, in rising grades. The cards of a grade make one ladder, whatever their boards.
pub(super) fn ladder(request: &Request) -> Vec<DeckPlace> {
    let mut orders: Vec<_> =
        request.grades.iter().enumerate().map(|(card, &grade)| (grade, request.pars.get(card))).collect();
    orders.sort_by_key(|(grade, _)| *grade);
    let mut places = Vec::new();
    for of_one_grade in orders.chunk_by(|a, b| a.0 == b.0) {
        let cards = of_one_grade.len();
        for (position, &(grade, par)) in of_one_grade.iter().enumerate() {
            let board = request.board_at(places.len());
            let share = LEAST_SHARE + (GREATEST_SHARE - LEAST_SHARE) * (2 * position + 1) / (2 * cards);
            places.push(DeckPlace {
                index: places.len(),
                board,
                effort: Effort::on_ladder(&request.boards[board], grade, position, cards),
                presses: par.map_or(Presses::Share(share), |&par| Presses::Exactly(par)),
            });
        }
    }
    places
}

/// Refuses at once what no search could give.
pub(super) fn check(request: &Request, places: &[DeckPlace]) -> Result<(), Error> {
    let mut lamps_in_all = 0;
    for place in places {
        let board = &request.boards[place.board];
        lamps_in_all +=
            (board.lamps() - request.holes).max(board.switches().len().saturating_sub(request.holes));
        if let Presses::Exactly(par) = place.presses {
            check_par(par, board.switches().len().saturating_sub(request.holes))
                .map_err(|problem| request.blame(Error::refusal([problem]), board))?;
        }
    }
    Ok(limits::check_boards(places.len(), lamps_in_all)?)
}

fn check_par(par: usize, switches: usize) -> Result<(), Problem> {
    if par < LEAST_PAR {
        let cause = format!("a card of PAR {par} leaves nothing to reason out");
        return Err(Problem::new(cause, format!("ask for PARs from {LEAST_PAR}")).or(Remedy::AnyPar));
    }
    if par > switches {
        let cause = format!(
            "PAR {par} is out of reach with {}, since none is pressed twice",
            counted(switches, "switch")
        );
        return Err(Problem::new(cause, "ask for a lower PAR").or(Remedy::AnyPar));
    }
    Ok(())
}
