//! Lamps with links between them.

use std::collections::VecDeque;

/// For each lamp, the lamps that are linked to it, in rising order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph(Vec<Vec<usize>>);

impl Graph {
    /// Links work both ways. A repeat, or a link from a lamp to itself, changes nothing.
    pub fn new(lamps: usize, links: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut neighbours = vec![Vec::new(); lamps];
        for [a, b] in links.into_iter().filter(|[a, b]| a != b) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        Self(neighbours)
    }

    /// The number of lamps.
    pub fn lamps(&self) -> usize {
        self.0.len()
    }

    /// The lamps that are linked to one.
    pub fn neighbours(&self, lamp: usize) -> &[usize] {
        &self.0[lamp]
    }

    /// Each link once, with its lower lamp first.
    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> {
        let both_ways = (0..self.lamps()).flat_map(|a| self.0[a].iter().map(move |&b| [a, b]));
        both_ways.filter(|[a, b]| a < b)
    }

    /// The lamps that links lead to from one, nearest first, each with its number of links from there.
    pub fn walk(&self, from: usize) -> Vec<(usize, usize)> {
        let mut seen = vec![false; self.lamps()];
        let mut waiting = VecDeque::from([(from, 0)]);
        let mut reached = Vec::new();
        seen[from] = true;
        while let Some((lamp, steps)) = waiting.pop_front() {
            reached.push((lamp, steps));
            for &next in self.neighbours(lamp) {
                if !std::mem::replace(&mut seen[next], true) {
                    waiting.push_back((next, steps + 1));
                }
            }
        }
        reached
    }

    /// For each lamp, the fewest links from it to every other; the number of lamps where none lead there.
    pub fn distances(&self) -> Vec<Vec<usize>> {
        let mut distances = vec![vec![self.lamps(); self.lamps()]; self.lamps()];
        for (from, row) in distances.iter_mut().enumerate() {
            self.walk(from).into_iter().for_each(|(lamp, links)| row[lamp] = links);
        }
        distances
    }

    /// The groups of lamps that no link joins. Each is in the order of a walk from its lowest lamp.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.lamps()];
        let mut pieces = Vec::new();
        for first in 0..self.lamps() {
            if !seen[first] {
                let piece: Vec<_> = self.walk(first).into_iter().map(|(lamp, _)| lamp).collect();
                piece.iter().for_each(|&lamp| seen[lamp] = true);
                pieces.push(piece);
            }
        }
        pieces
    }
}
