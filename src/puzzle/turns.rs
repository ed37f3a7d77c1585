//! The symmetries of linked lamps: the ways to turn or mirror them so that every link stays a link.

use super::graph::Graph;

/// The largest ring has this many. A star has far more, and then some look-alikes go unseen.
const MOST_TURNS: usize = 2048;
/// The search ends after this many tries, some tenths of a second. The largest ring needs a third.
const MOST_TRIES: usize = 12_000_000;
/// Comparing this many neighbours counts as one more try, so that a board of many links stops in time too.
const NEIGHBOURS_PER_TRY: usize = 4;

/// For each lamp, the lamp that it is moved onto.
pub type Turn = Vec<usize>;

/// The symmetries, with the one that moves nothing among them.
pub(super) fn turns(graph: &Graph) -> Vec<Turn> {
    let mut search = Search {
        graph,
        queue: graph.pieces().concat(),
        images: vec![None; graph.lamps()],
        taken: vec![false; graph.lamps()],
        tries: 0,
        found: Vec::new(),
    };
    search.place(0);
    let still: Turn = (0..graph.lamps()).collect();
    if !search.found.contains(&still) {
        search.found.push(still);
    }
    search.found
}

struct Search<'a> {
    graph: &'a Graph,
    /// The lamps, each after one of its neighbours unless it begins a piece.
    queue: Vec<usize>,
    images: Vec<Option<usize>>,
    taken: Vec<bool>,
    tries: usize,
    found: Vec<Turn>,
}

impl Search<'_> {
    /// Tries each image for the lamp at this position of the queue.
    fn place(&mut self, position: usize) {
        let Some(&lamp) = self.queue.get(position) else {
            return self.found.push(self.images.iter().flatten().copied().collect());
        };
        let anchor = self.graph.neighbours(lamp).iter().find_map(|&other| self.images[other]);
        let candidates = match anchor {
            Some(anchor) => self.graph.neighbours(anchor).to_vec(),
            None => (0..self.graph.lamps()).collect(),
        };
        for image in candidates {
            self.tries += 1;
            if self.tries > MOST_TRIES || self.found.len() >= MOST_TURNS {
                return;
            }
            if self.fits(lamp, image) {
                self.images[lamp] = Some(image);
                self.taken[image] = true;
                self.place(position + 1);
                self.images[lamp] = None;
                self.taken[image] = false;
            }
        }
    }

    fn fits(&mut self, lamp: usize, image: usize) -> bool {
        let (around, around_image) = (self.graph.neighbours(lamp), self.graph.neighbours(image));
        if self.taken[image] || around.len() != around_image.len() {
            return false;
        }
        self.tries += around.len() / NEIGHBOURS_PER_TRY;
        around
            .iter()
            .filter_map(|&other| self.images[other])
            .all(|moved| around_image.binary_search(&moved).is_ok())
    }
}
