//! A board before its cells are shared between lamps and switches.

use super::cells::Cells;
use crate::puzzle::{Board, Pattern};

/// The lamps of a hard step should be at most this many rows and columns apart, which the eye takes in at once.
const CLOSE: usize = 4;

/// What the search needs to know of a board. It knows a cell by the lamp that the board has there.
pub(super) struct Site<const WORDS: usize> {
    pub all: Cells<WORDS>,
    /// For each cell, those that a switch in it might flip. The relation is mutual.
    pub around: Vec<Cells<WORDS>>,
    /// For each cell, those that are close to it.
    pub close: Vec<Cells<WORDS>>,
    /// Under `sight`, each cell's four lines of view, up to a hole or the edge.
    rays: Option<Vec<[Vec<usize>; 4]>>,
}

impl<const WORDS: usize> Site<WORDS> {
    pub fn of(board: &Board) -> Self {
        let (geometry, cells) = (board.geometry(), 0..board.lamps());
        let rays = geometry.grid().filter(|_| board.pattern() == Some(Pattern::Sight)).map(|grid| {
            let up_to_a_hole =
                |ray: Vec<usize>| ray.into_iter().map_while(|cell| geometry.lamp_in(cell)).collect();
            Vec::from_iter(cells.clone().map(|cell| grid.rays(geometry.cell(cell)).map(up_to_a_hole)))
        });
        let around = |cell: usize| match &rays {
            Some(rays) => Cells::of(rays[cell].concat()),
            None => Cells::of(board.flips(cell).iter().filter(|&other| other != cell)),
        };
        let close =
            |cell| Cells::of(cells.clone().filter(|&other| geometry.apart(cell, other) <= Some(CLOSE)));
        Self {
            all: Cells::of(cells.clone()),
            around: cells.clone().map(around).collect(),
            close: cells.clone().map(close).collect(),
            rays,
        }
    }

    /// The switches that flip a lamp.
    pub fn switches_of(&self, lamp: usize, switches: Cells<WORDS>) -> Cells<WORDS> {
        let Some(rays) = &self.rays else { return self.around[lamp] & switches };
        let seen =
            rays[lamp].iter().flat_map(|ray| ray.iter().copied().take_while(|&cell| switches.has(cell)));
        Cells::of(seen)
    }
}
