//! A request to decks of cards.

use std::collections::BTreeMap;

use super::avoid::on_board;
use super::deck::Deck;
use super::holes::check_holes;
use super::pick::{Candidate, Picker};
use super::request::Request;
use super::{logic, sets, switchboards};
use crate::error::{Error, Problem, Remedy, counted};
use crate::puzzle::{Board, Posed, group_by_board};
use crate::read::board::{allow_rule, allow_switch_cells};
use crate::solve::Solvers;

/// Makes one deck, or with `sets` that many of close difficulty.
pub fn generate(solvers: &Solvers, request: &Request, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    check(request)?;
    if request.switchboard {
        switchboards::deal(request, sets)
    } else if request.grades.is_empty() {
        by_par(solvers, request, sets)
    } else {
        logic::deal(solvers, request, sets)
    }
}

/// Refuses what no search could meet.
fn check(request: &Request) -> Result<(), Error> {
    let (cards, boards) = (request.cards(), request.boards.len());
    if cards < boards {
        let cause = format!("{} can't be shared among {boards} boards", counted(cards, "card"));
        return Err(Problem::new(cause, Remedy::MoreCards).or("name fewer boards").into());
    }
    if let Some(problem) = request.rule.is_ordered().then(|| ruled_out_by_order(request)).flatten() {
        return Err(Error::refusal([problem]));
    }
    for board in &request.boards {
        check_holes(board, request.holes)?;
        allow_rule(board, request.rule)?;
        check_kind(request, board).map_err(|problem| request.blame(problem.into(), board))?;
    }
    Ok(())
}

/// Refuses a board that can't have the kind of puzzle that is asked for.
fn check_kind(request: &Request, board: &Board) -> Result<(), Problem> {
    if board.has_more_states() && !request.grades.is_empty() {
        let cause = format!(
            "cards are made by logic grade only for lamps of two states, and these have {}",
            board.states()
        );
        return Err(Problem::new(cause, "ask for PARs instead"));
    }
    if request.switchboard {
        return allow_switch_cells(board);
    }
    if board.lacks_switch_cells() {
        return Err(Problem::new(
            "the pattern `sight` is only for switchboards",
            "ask for switchboards, or choose another pattern",
        ));
    }
    Ok(())
}

fn ruled_out_by_order(request: &Request) -> Option<Problem> {
    let (label, name) = (request.rule.label(), request.rule.name());
    let either =
        |cause: String, flag: &str| Problem::new(cause, format!("leave out either {flag} or --{name}"));
    if !request.grades.is_empty() {
        return Some(either(
            format!("a {label} card has no logic grade, since the order of its presses matters"),
            "--logic",
        ));
    }
    if request.unique {
        return Some(either(format!("the shortest solutions of a {label} card are not counted"), "--unique"));
    }
    let par = request.pars.iter().find(|&&par| par > 0 && !request.allows_par(par))?;
    if !request.allows_par(par + 1) {
        let cause = format!("no {label} card ends with all lamps ON, since a press turns its own lamp OFF");
        return Some(Problem::new(cause, format!("choose another --target, or leave out --{name}")));
    }
    let cause = format!(
        "no {label} card with this TARGET has PAR {par}, since its last press would leave its own lamp wrong"
    );
    Some(Problem::new(cause, format!("ask for {} PARs", if par % 2 == 0 { "odd" } else { "even" })))
}

/// Cards that are chosen by their PAR alone.
fn by_par(solvers: &Solvers, request: &Request, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    let mut practice = None;
    let mut hands = vec![Vec::new(); sets.unwrap_or(1)];
    for (board, mut places) in
        group_by_board((0..request.cards()).map(|place| (&request.boards[request.board_at(place)], place)))
    {
        let solver = solvers.of(board);
        let mut picker = Picker::new(solvers, &solver, request);
        let mut needs = BTreeMap::new();
        places.iter().for_each(|&place| *needs.entry(request.pars[place]).or_default() += 1);
        let on_this_board = |error: Error| request.blame(error, board);
        picker.check_supply(&needs).map_err(on_this_board)?;
        if request.practice && practice.is_none() {
            practice = Some(picker.practice(&needs).map_err(on_this_board)?);
        }
        if let Some(practice) = &practice {
            picker.keep_clear_of(practice);
        }
        // Each PAR's cards go into that PAR's places on the ladder, the gentlest first.
        places.sort_by_key(|&place| request.pars[place]);
        for (hand, mut dealt) in hands.iter_mut().zip(deal(&mut picker, &needs, sets).map_err(on_this_board)?)
        {
            dealt.sort_by_key(|card| (card.par(), card.score));
            hand.extend(places.iter().copied().zip(dealt));
        }
    }
    let mut decks = Vec::new();
    for mut hand in hands {
        hand.sort_by_key(|(place, _)| *place);
        let scored = hand.into_iter().map(|(place, card)| (request.board_at(place), card)).collect();
        decks.push(Deck { practice: practice.clone(), scored, ..Deck::default() });
    }
    Ok(decks)
}

/// Whether a request could give the puzzle of a card at all, so that avoiding it means something.
pub fn could_give(request: &Request, posed: &Posed) -> bool {
    if !request.grades.is_empty() {
        return request.boards.iter().any(|board| logic::could_come_up(posed, board));
    }
    request.boards.iter().any(|board| on_board(posed, board, request.holes).is_some())
}

/// The cards of one board, for each set.
fn deal(
    picker: &mut Picker,
    needs: &BTreeMap<usize, usize>,
    sets: Option<usize>,
) -> Result<Vec<Vec<Candidate>>, Error> {
    if let Some(sets) = sets {
        return sets::deal(picker, needs, sets);
    }
    let mut hand = Vec::new();
    for (&par, &need) in needs {
        hand.extend(picker.exactly(par, need, need)?);
    }
    Ok(vec![hand])
}
