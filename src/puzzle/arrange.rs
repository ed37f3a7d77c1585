//! Places for linked lamps that were given none.
//!
//! The method is stress majorization: each lamp moves in turn to where its distances from the others best
//! match their numbers of links from it. It uses no chance, so a board is always drawn alike.

use super::graph::Graph;
use super::spot::{Spot, distance};

/// Small boards have settled long before this many rounds.
const MOST_ROUNDS: usize = 300;
/// Rounds times pairs of lamps stay under this, which takes some tenths of a second.
const MOST_WORK: usize = 60_000_000;
/// Pieces that no link joins stand this many links further apart than the widest piece is wide.
const GAP: f64 = 1.0;
/// Lamps that would start on one spot are moved apart by less than this many links.
const NUDGE: f64 = 0.3;

/// A spot for each lamp, with linked lamps about 1 apart.
pub(super) fn arrange(graph: &Graph) -> Vec<Spot> {
    let wanted = wanted_distances(graph);
    let mut points = first_guess(&wanted);
    for _ in 0..MOST_ROUNDS.min(MOST_WORK / graph.lamps().pow(2)) {
        for lamp in 0..points.len() {
            points[lamp] = better_place(lamp, &points, &wanted[lamp]);
        }
    }
    points.into_iter().map(|[x, y]| Spot::new(x, y)).collect()
}

fn wanted_distances(graph: &Graph) -> Vec<Vec<f64>> {
    let walks: Vec<_> = (0..graph.lamps()).map(|lamp| graph.walk(lamp)).collect();
    let widest = walks.iter().flatten().map(|(_, steps)| *steps).max().unwrap_or(0);
    let mut distances = vec![vec![widest as f64 + GAP; graph.lamps()]; graph.lamps()];
    for (row, walk) in distances.iter_mut().zip(walks) {
        walk.into_iter().for_each(|(lamp, steps)| row[lamp] = steps as f64);
    }
    distances
}

/// Two lamps that are far apart span one axis, and two that are far from those span the other.
fn first_guess(wanted: &[Vec<f64>]) -> Vec<[f64; 2]> {
    let right = furthest(wanted, &[0]);
    let left = furthest(wanted, &[right]);
    let top = furthest(wanted, &[left, right]);
    let bottom = furthest(wanted, &[left, right, top]);
    let mut points = Vec::new();
    for (lamp, from) in wanted.iter().enumerate() {
        // Multiples of these two irrational numbers spread evenly, and never repeat.
        let [dx, dy] = [2.0_f64, 3.0].map(|square| NUDGE * (lamp as f64 * square.sqrt()).fract());
        points.push([(from[left] - from[right]) / 2.0 + dx, (from[top] - from[bottom]) / 2.0 + dy]);
    }
    points
}

/// The lamp whose nearest of some others is furthest away.
fn furthest(wanted: &[Vec<f64>], others: &[usize]) -> usize {
    let gap = |lamp: &usize| others.iter().map(|&other| wanted[*lamp][other] as usize).min();
    (0..wanted.len()).rev().max_by_key(gap).unwrap_or(0)
}

/// The mean of where each other lamp would have this one. Near lamps count most.
fn better_place(lamp: usize, points: &[[f64; 2]], wanted: &[f64]) -> [f64; 2] {
    let here = points[lamp];
    let mut sum = [0.0; 2];
    let mut weights = 0.0;
    for (&there, &length) in points.iter().zip(wanted).filter(|(_, length)| **length > 0.0) {
        let weight = 1.0 / (length * length);
        let stretch = length / distance(here, there).max(f64::EPSILON);
        for axis in 0..2 {
            sum[axis] += weight * (there[axis] + stretch * (here[axis] - there[axis]));
        }
        weights += weight;
    }
    if weights > 0.0 { sum.map(|sum| sum / weights) } else { here }
}
