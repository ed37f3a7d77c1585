//! A hard step on its own, for a lesson that has no example. No board that is small enough to teach with needs a
//! step of three lamps. A diagram is no puzzle, and shows at most one press, so it can give nothing away.

use super::tiny::Family;
use super::tiny_switchboards::subsets;
use crate::puzzle::{Board, SwitchSet};
use crate::reason::{Grade, Reach, Step};

/// The plainest step of so many lamps on a tiny switchboard of a family. The board's other lamps don't count.
pub fn diagram(lamps: Grade, family: &Family) -> Option<(Board, Step)> {
    family.members().iter().find_map(|base| {
        let boards = subsets(base.lamps(), [lamps + 1; 2]).map(|cells| base.with_switch_cells(&cells));
        let steps = boards.filter_map(|board| Some((plainest_step(&board, lamps)?, board)));
        steps.min_by_key(|((strain, _), _)| *strain).map(|((_, step), board)| (board, step))
    })
}

/// With its strain: the wires to follow, and then how far its lamps are apart.
fn plainest_step(board: &Board, size: usize) -> Option<([usize; 2], Step)> {
    let reach = Reach::new(board);
    let odd = |lamps: &[usize]| {
        lamps.iter().fold(SwitchSet::none(board.switches().len()), |odd, &lamp| &odd ^ reach.switches(lamp))
    };
    let steps = subsets(board.lamps(), [size; 2]).filter_map(|group| {
        let lamps = Vec::from_iter(group.iter());
        let mut smaller =
            subsets(size, [1, size - 1]).map(|part| Vec::from_iter(part.iter().map(|at| lamps[at])));
        let is_needed = odd(&lamps).count() == 1 && smaller.all(|part| odd(&part).count() > 1);
        let switch = odd(&lamps).first().filter(|_| is_needed)?;
        let wires = lamps.iter().map(|&lamp| reach.switches(lamp).count()).sum();
        Some(([wires, reach.width(&lamps)], Step { lamps: lamps.into(), switch }))
    });
    steps.min()
}
