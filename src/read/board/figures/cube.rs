//! Lamps on the six faces of a cube, which is drawn as a net in the shape of a cross.

use crate::puzzle::spot::{Spot, distance};
use crate::puzzle::{Graph, Seam};

/// A point or a direction in space: right, down, and towards the reader.
type Vector = [isize; 3];

/// For each face, its column and its row in the net, and then the directions of its outside, its rows and its columns.
const FACES: [([usize; 2], [Vector; 3]); 6] = [
    ([1, 0], [[0, -1, 0], [1, 0, 0], [0, 0, 1]]),
    ([0, 1], [[-1, 0, 0], [0, 0, 1], [0, 1, 0]]),
    ([1, 1], [[0, 0, 1], [1, 0, 0], [0, 1, 0]]),
    ([2, 1], [[1, 0, 0], [0, 0, -1], [0, 1, 0]]),
    ([3, 1], [[0, 0, -1], [-1, 0, 0], [0, 1, 0]]),
    ([1, 2], [[0, 1, 0], [1, 0, 0], [0, 0, -1]]),
];
/// The faces stand this many lamps apart, so that each is seen as one.
const FOLD: f64 = 0.5;
/// The four steps on a face, to the right and down.
const STEPS: [[isize; 2]; 4] = [[0, -1], [-1, 0], [1, 0], [0, 1]];

struct Lamp {
    in_net: [f64; 2],
    /// In half lamps from the cube's centre.
    on_cube: Vector,
    /// Where each of the steps leads on the cube.
    next: [Vector; 4],
}

pub(super) fn lamps(size: usize) -> usize {
    6 * size * size
}

/// Numbered row by row across the whole net.
pub(super) fn build(size: usize) -> (Vec<Spot>, Graph) {
    let lamps = net(size);
    let links = (0..lamps.len()).flat_map(|lamp| neighbours(&lamps, lamp).map(|other| [lamp, other]));
    let graph = Graph::new(lamps.len(), links);
    (lamps.iter().map(|lamp| Spot::new(lamp.in_net[0], lamp.in_net[1])).collect(), graph)
}

/// The links over the edges that the net has cut open.
pub(super) fn seams(size: usize) -> Vec<Seam> {
    let lamps = net(size);
    let end = |from: usize, to: usize| {
        let step =
            neighbours(&lamps, from).into_iter().position(|other| other == to).expect("they are linked");
        let [x, y] = [0, 1].map(|axis| lamps[from].in_net[axis] + STEPS[step][axis] as f64);
        Spot::new(x, y)
    };
    let (_, graph) = build(size);
    let cut = graph.links().filter(|&[a, b]| distance(lamps[a].in_net, lamps[b].in_net) > 1.0 + FOLD);
    cut.map(|[a, b]| Seam { link: [a, b], ends: [end(a, b), end(b, a)] }).collect()
}

fn neighbours(lamps: &[Lamp], lamp: usize) -> [usize; 4] {
    lamps[lamp]
        .next
        .map(|next| lamps.iter().position(|other| other.on_cube == next).expect("a cube is closed"))
}

fn net(size: usize) -> Vec<Lamp> {
    let mut lamps = Vec::new();
    for (face, directions) in FACES {
        for cell in (0..size * size).map(|cell| [cell % size, cell / size]) {
            let in_net = [0, 1].map(|axis| face[axis] as f64 * (size as f64 + FOLD) + cell[axis] as f64);
            let from_middle = cell.map(|index| (2 * index + 1) as isize - size as isize);
            let on_cube = folded(from_middle, size as isize, directions);
            let next = STEPS.map(|step| {
                folded([0, 1].map(|axis| from_middle[axis] + 2 * step[axis]), size as isize, directions)
            });
            lamps.push(Lamp { in_net, on_cube, next });
        }
    }
    lamps.sort_by(|a, b| a.in_net[1].total_cmp(&b.in_net[1]));
    lamps
}

/// Where a point of a face's plane lies on the cube. One that is past an edge goes round it.
fn folded(point: [isize; 2], size: isize, [outside, right, down]: [Vector; 3]) -> Vector {
    let [x, y] = point.map(|length| length.clamp(-size, size));
    let height = size - (point[0] - x).abs() - (point[1] - y).abs();
    [0, 1, 2].map(|axis| height * outside[axis] + x * right[axis] + y * down[axis])
}
