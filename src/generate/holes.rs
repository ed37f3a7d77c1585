//! Holes cut at random into a grid.

use super::dice::Dice;
use crate::error::{Error, Problem, Remedy, counted};
use crate::puzzle::{Board, Geometry, Graph, LampSet};

/// Refuses a number of holes that a board can't have.
pub(super) fn check_holes(board: &Board, holes: usize) -> Result<(), Error> {
    if holes == 0 {
        return Ok(());
    }
    if board.pattern().is_none() {
        let cause = format!(
            "holes are cut only into a grid with a pattern, and this board is {}",
            board.geometry().describe()
        );
        return Err(Problem::new(cause, "use a board such as 5x5")
            .or(Remedy::NoHoles)
            .in_option("--holes")
            .into());
    }
    if holes >= board.lamps() {
        let cause =
            format!("{} would leave none of the {}", counted(holes, "hole"), counted(board.lamps(), "lamp"));
        return Err(Error::refusal([
            Problem::new(cause, "cut fewer, or use a larger grid").in_option("--holes")
        ]));
    }
    Ok(())
}

/// A grid with this many more holes, none of which cuts it apart.
pub(super) fn cut_at_random(board: &Board, count: usize, dice: &mut Dice) -> Board {
    let sides = shared_sides(board.geometry());
    let mut holes = board.no_lamps();
    for _ in 0..count {
        let mut left: Vec<_> = (0..board.lamps()).filter(|&lamp| !holes.has(lamp)).collect();
        let lamp =
            std::iter::from_fn(|| dice.draw(&mut left)).find(|&lamp| !cuts_apart(&sides, &holes, lamp));
        holes.flip(lamp.expect("the end of a piece can always go"));
    }
    board.with_holes(&holes).expect("it is a grid")
}

/// The same with holes that a half turn leaves in place; `None` if the board or the count allows none.
pub(super) fn cut_in_pairs(board: &Board, count: usize, dice: &mut Dice) -> Option<Board> {
    let geometry = board.geometry();
    geometry.grid().filter(|_| count > 0 && count.is_multiple_of(2))?;
    let (sides, mut holes) = (shared_sides(geometry), board.no_lamps());
    let mut left = Vec::from_iter(0..board.lamps() / 2);
    while holes.count() < count {
        let lamp = dice.draw(&mut left)?;
        let partner = geometry.lamp_in(geometry.cell_count() - 1 - geometry.cell(lamp))?;
        let mut more = holes.clone();
        more.flip(lamp);
        if !more.has(partner) && !cuts_apart(&sides, &holes, lamp) && !cuts_apart(&sides, &more, partner) {
            more.flip(partner);
            holes = more;
        }
    }
    board.with_holes(&holes)
}

/// Links between the lamps that share a side on paper.
fn shared_sides(geometry: &Geometry) -> Graph {
    let columns = geometry.grid().expect("it is a grid").columns;
    let mut links = Vec::new();
    for lamp in 0..geometry.lamps() {
        let cell = geometry.cell(lamp);
        links.extend(geometry.lamp_in(cell + columns).map(|below| [lamp, below]));
        if !(cell + 1).is_multiple_of(columns) {
            links.extend(geometry.lamp_in(cell + 1).map(|right| [lamp, right]));
        }
    }
    Graph::new(geometry.lamps(), links)
}

/// Whether a hole in place of this lamp would part some of its neighbours from the others.
fn cuts_apart(sides: &Graph, holes: &LampSet, lamp: usize) -> bool {
    let around: Vec<_> = sides.neighbours(lamp).iter().copied().filter(|&other| !holes.has(other)).collect();
    let mut closed = holes.clone();
    closed.flip(lamp);
    let mut waiting = Vec::from_iter(around.first().copied());
    while let Some(next) = waiting.pop() {
        if !closed.has(next) {
            closed.flip(next);
            waiting.extend(sides.neighbours(next));
        }
    }
    around.iter().any(|&other| !closed.has(other))
}
