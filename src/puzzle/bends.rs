//! The ways of links that would pass behind other lamps. Lengths are in the widths of a lamp.

use rustc_hash::FxHashSet;

use super::spot::distance;

type Point = [f64; 2];
type Lanes = FxHashSet<[i32; 2]>;

/// A board with more links than this is a tangle that nobody could follow.
pub const MOST_DRAWN_LINKS: usize = 5_000;

/// A link that comes this near to the middle of a lamp touches its rim, or the corner of a square one.
const TOUCHING: f64 = 0.64;
/// A bent link tries to keep this far from every middle, which still lets it pass between two lamps.
const CLEAR: f64 = 0.74;
/// A way has a point every so far, which is close enough to look round.
const STEP: f64 = 0.15;
/// The bulges that are tried: from the least that clears a lamp, in this many steps of this size.
const BULGES: (u32, f64) = (12, 0.26);
/// Within how long a stretch a way reaches its bulge: as gently as it can, or else sooner, to clear a near lamp.
const RISES: [f64; 3] = [f64::INFINITY, 1.6, 0.8];
/// A slalom has this many tracks on each side, so far apart: enough to pass a lamp, and to find the gap between two.
const TRACKS: (usize, f64) = (32, 0.05);
/// A slalom moves by at most this many tracks in a step, or it would cut through a rim between its points.
const STEEPEST: usize = 6;
/// Ways in one square of this size can't be told apart.
const LANE: f64 = 0.2;
/// Two ways that only cross have about this many points in common squares.
const CROSSING: usize = 2;

/// For each link, the points that it passes through between its lamps. A straight one has none.
pub fn bends(lamps: &[Point], links: &[[usize; 2]]) -> Vec<Vec<Point>> {
    let mut bends = vec![Vec::new(); links.len()];
    if links.len() > MOST_DRAWN_LINKS {
        return bends;
    }
    // The short links go first, so that the longer ones arch over them.
    let length = |link: usize| distance(lamps[links[link][0]], lamps[links[link][1]]);
    let mut order: Vec<_> = (0..links.len()).collect();
    order.sort_by(|&a, &b| length(a).total_cmp(&length(b)));
    let mut lanes = Lanes::default();
    for link in order {
        let chord = Chord::new(lamps, links[link]);
        if chord.is_hidden() {
            let way = chord.best_way(&lanes);
            lanes.extend(chord.lanes_of(&way));
            bends[link] = chord.corners_of(&way);
        }
    }
    bends
}

/// The straight line of a link. Places are given as how far `along` it they are, and how far `aside`.
struct Chord {
    from: Point,
    direction: Point,
    length: f64,
    steps: usize,
    /// The other lamps that a way could meet, in their order along the chord.
    obstacles: Vec<[f64; 2]>,
}

/// How far aside a link is at each step along its chord.
type Way = Vec<f64>;

impl Chord {
    fn new(lamps: &[Point], ends: [usize; 2]) -> Self {
        let [from, to] = ends.map(|lamp| lamps[lamp]);
        let length = distance(from, to).max(STEP);
        let direction = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let widest = 2.0 * CLEAR + f64::from(BULGES.0) * BULGES.1;
        let mut obstacles = Vec::new();
        for lamp in (0..lamps.len()).filter(|lamp| !ends.contains(lamp)) {
            let [x, y] = [0, 1].map(|axis| lamps[lamp][axis] - from[axis]);
            let [along, aside] = [x * direction[0] + y * direction[1], x * direction[1] - y * direction[0]];
            if (-CLEAR..length + CLEAR).contains(&along) && aside.abs() < widest {
                obstacles.push([along, aside]);
            }
        }
        obstacles.sort_by(|a: &Point, b| a[0].total_cmp(&b[0]));
        Self { from, direction, length, steps: (length / STEP).ceil() as usize, obstacles }
    }

    fn is_hidden(&self) -> bool {
        self.obstacles
            .iter()
            .any(|[along, aside]| (0.0..self.length).contains(along) && aside.abs() < TOUCHING)
    }

    fn along(&self, step: usize) -> f64 {
        self.length * step as f64 / self.steps as f64
    }

    fn point(&self, step: usize, aside: f64) -> Point {
        let ([x, y], [right, down], along) = (self.from, self.direction, self.along(step));
        [x + along * right + aside * down, y + along * down - aside * right]
    }

    /// The flattest arch that is clear of all lamps and of the `taken` lanes. Among many lamps there is none.
    fn best_way(&self, taken: &Lanes) -> Way {
        let bulges = (0..BULGES.0).map(|step| CLEAR + f64::from(step) * BULGES.1 + STEP / 2.0);
        let mut arches = bulges
            .flat_map(|bulge| RISES.into_iter().flat_map(move |rise| [(bulge, rise), (-bulge, rise)]))
            .map(|(bulge, rise)| self.arch(bulge, rise.min(self.length / 2.0)));
        let is_apart = |way: &Way| self.lanes_of(way).filter(|lane| taken.contains(lane)).count() <= CROSSING;
        let is_clear = |way: &Way| (1..self.steps).all(|step| self.clearance(step, way[step]) >= CLEAR);
        arches.find(|way| is_clear(way) && is_apart(way)).unwrap_or_else(|| self.slalom(taken))
    }

    fn arch(&self, bulge: f64, rise: f64) -> Way {
        let aside = |step: usize| {
            let still_to_rise = (1.0 - self.along(step.min(self.steps - step)) / rise).max(0.0);
            bulge * (1.0 - still_to_rise * still_to_rise)
        };
        (0..=self.steps).map(aside).collect()
    }

    /// How near a place is to any lamp, up to the distance that is enough.
    fn clearance(&self, step: usize, aside: f64) -> f64 {
        let place = [self.along(step), aside];
        let first = self.obstacles.partition_point(|lamp| lamp[0] < place[0] - CLEAR);
        let near = self.obstacles[first..].iter().take_while(|lamp| lamp[0] < place[0] + CLEAR);
        near.filter(|lamp| (lamp[1] - aside).abs() < CLEAR)
            .map(|&lamp| distance(place, lamp))
            .fold(CLEAR, f64::min)
    }

    /// The cheapest way between the lamps, found step by step along tracks beside the chord.
    fn slalom(&self, taken: &Lanes) -> Way {
        let aside = |track: usize| (track as f64 - TRACKS.0 as f64) * TRACKS.1;
        let mut costs = vec![f64::INFINITY; 2 * TRACKS.0 + 1];
        costs[TRACKS.0] = 0.0;
        let mut came_from = Vec::new();
        for step in 1..=self.steps {
            let arrive = |track: usize| {
                let before = track.saturating_sub(STEEPEST)..(track + STEEPEST + 1).min(costs.len());
                let ways = before.map(|from| (costs[from] + from.abs_diff(track).pow(2) as f64, from));
                let (cost, from) = ways.min_by(|a, b| a.0.total_cmp(&b.0)).expect("a track leads to itself");
                (cost + self.toll(step, aside(track), taken), from)
            };
            let (next, from): (Vec<_>, Vec<_>) = (0..costs.len()).map(arrive).unzip();
            costs = next;
            came_from.push(from);
        }
        let mut track = TRACKS.0;
        let mut way = vec![0.0; self.steps + 1];
        for (step, from) in came_from.iter().enumerate().rev() {
            track = from[track];
            way[step] = aside(track);
        }
        way
    }

    /// What a place costs, where moving by one track costs 1. To touch a lamp outweighs all else.
    fn toll(&self, step: usize, aside: f64, taken: &Lanes) -> f64 {
        let clearance = self.clearance(step, aside);
        let is_shared = self.lane(step, aside).is_some_and(|lane| taken.contains(&lane));
        1e6 * (TOUCHING - clearance).max(0.0)
            + 100.0 * (CLEAR - clearance)
            + if is_shared { 8.0 } else { 0.0 }
    }

    /// The square that a place is in; `None` at the link's own lamps, where links meet anyway.
    fn lane(&self, step: usize, aside: f64) -> Option<[i32; 2]> {
        let is_open = self.along(step.min(self.steps - step)) > TOUCHING;
        is_open.then(|| self.point(step, aside).map(|length| (length / LANE).round() as i32))
    }

    fn lanes_of(&self, way: &Way) -> impl Iterator<Item = [i32; 2]> {
        (0..=self.steps).filter_map(|step| self.lane(step, way[step]))
    }

    /// A way's points, without its ends and those on a straight stretch.
    fn corners_of(&self, way: &Way) -> Vec<Point> {
        let corners =
            (1..self.steps).filter(|&step| way[step - 1] != way[step] || way[step] != way[step + 1]);
        corners.map(|step| self.point(step, way[step])).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// How near a link comes to a lamp that it does not join, found by walking along it.
    fn nearest_stranger(lamps: &[Point], ends: [usize; 2], bend: &[Point]) -> f64 {
        let way = [&[lamps[ends[0]]], bend, &[lamps[ends[1]]]].concat();
        let between = |pair: &[Point], part: f64| {
            [0, 1].map(|axis| pair[0][axis] * (1.0 - part) + pair[1][axis] * part)
        };
        let points =
            way.windows(2).flat_map(|pair| (0..=50).map(move |part| between(pair, f64::from(part) / 50.0)));
        let strangers = (0..lamps.len()).filter(|lamp| !ends.contains(lamp));
        points
            .flat_map(|point| strangers.clone().map(move |lamp| distance(point, lamps[lamp])))
            .fold(9.0, f64::min)
    }

    #[test]
    fn only_hidden_links_bend_and_each_in_a_way_of_its_own() {
        let row: Vec<_> = (0..5).map(|lamp| [1.55 * f64::from(lamp), 0.0]).collect();
        let bends = bends(&row, &[[0, 1], [0, 2], [0, 3], [0, 4], [1, 4]]);
        assert!(bends[0].is_empty());
        // Two links may have one bulge in different places, or cross, but they never run together.
        for (at, one) in bends.iter().enumerate().skip(1) {
            for other in &bends[at + 1..] {
                let is_open = |point: &&Point| row.iter().all(|lamp| distance(**point, *lamp) > CLEAR);
                let is_shared =
                    |point: &&Point| other.iter().any(|near| distance(**point, *near) < LANE / 2.0);
                assert!(!one.is_empty() && one.iter().filter(is_open).filter(is_shared).count() <= CROSSING);
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn no_link_touches_a_lamp_that_it_does_not_join(rows in 1..7_usize, links in prop::collection::vec([0..36_usize, 0..36], 1..12)) {
            let lamps: Vec<_> = (0..rows * 6).map(|lamp| [lamp % 6, lamp / 6].map(|place| 1.55 * place as f64)).collect();
            let links: Vec<_> = links.iter().map(|ends| ends.map(|lamp| lamp % lamps.len())).filter(|[a, b]| a != b).collect();
            for (ends, bend) in links.iter().zip(bends(&lamps, &links)) {
                prop_assert!(nearest_stranger(&lamps, *ends, &bend) > 0.6, "{ends:?}");
            }
        }
    }
}
