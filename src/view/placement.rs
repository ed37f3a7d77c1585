//! Where lamps stand that are in no rows, measured in the widths of a lamp.

use serde::Serialize;

use crate::art::Picture;
use crate::error::letters;
use crate::puzzle::spot::{Spot, nearest_apart};
use crate::puzzle::{Geometry, bends};

/// The nearest lamps of a regular figure are this far apart, which leaves a stub of each link in sight.
const FIGURE_SPACING: f64 = 1.12;
/// Elsewhere the links are the puzzle, and need room to be followed.
const SPACING: f64 = 1.55;
/// On a picture, a lamp takes at most this share of the longer side, so that it hides little.
const LARGEST_SHARE: f64 = 1.0 / 7.5;
/// Lamps in one place would make the drawing endless. At this share they are refused as too small.
const SMALLEST_SHARE: f64 = 1.0 / 1000.0;
/// A bent link keeps this far from the edge of the drawing, so that its line is not cut.
const LINE_ROOM: f64 = 0.1;

/// A drawing's size, with the top left corner of each lamp.
#[derive(Serialize)]
pub(super) struct Placement {
    pub size: [f64; 2],
    pub spots: Vec<[f64; 2]>,
    /// For each link, the points between its ends. Each is given as the spot of a lamp whose middle is there.
    pub bends: Vec<Vec<[f64; 2]>>,
    pub stubs: Vec<Stub>,
    pub backdrop: Option<Backdrop>,
}

/// One half of a link that is cut in two. It leads from a lamp to a tag, and the other half has the same.
#[derive(Serialize)]
pub struct Stub {
    pub cell: usize,
    /// Where the tag stands.
    pub end: [f64; 2],
    pub tag: String,
}

impl Stub {
    /// Those of some lamps, with the ends as spots among theirs.
    pub fn all(geometry: &Geometry) -> Vec<Self> {
        // An i or an l would look like more of its line, and an o like a lamp.
        let tags =
            (0..).map(|index| letters(index).to_lowercase()).filter(|tag| !tag.contains(['i', 'l', 'o']));
        let halves = geometry.seams().iter().zip(tags).flat_map(|(seam, tag)| {
            [0, 1].map(|half| Self { cell: seam.link[half], end: seam.ends[half].point(), tag: tag.clone() })
        });
        halves.collect()
    }
}

/// The picture that the lamps stand on.
#[derive(Serialize)]
pub(super) struct Backdrop {
    pub file: String,
    /// Its top left corner. A lamp on its edge reaches past it.
    at: [f64; 2],
    size: [f64; 2],
}

impl Placement {
    /// On a picture, the spots are per cent of its sides.
    pub fn new(spots: &[Spot], links: &[[usize; 2]], picture: Option<Picture>, geometry: &Geometry) -> Self {
        let frame = picture.as_ref().map(|picture| [100.0 * picture.aspect, 100.0]);
        let stretch = picture.as_ref().map_or(1.0, |picture| picture.aspect);
        let points: Vec<_> = spots.iter().map(|spot| spot.point()).map(|[x, y]| [x * stretch, y]).collect();
        let lamp =
            lamp_width(&points, frame, if geometry.figure().is_some() { FIGURE_SPACING } else { SPACING });

        let centres: Vec<_> = points.iter().map(|point| point.map(|length| length / lamp)).collect();
        let frame = frame.map(|sides| sides.map(|side| side / lamp));
        let stubs = Stub::all(geometry);
        let ends = Vec::from_iter(stubs.iter().map(|stub| stub.end.map(|length| length / lamp)));
        let lamp_corners =
            centres.iter().chain(&ends).flat_map(|[x, y]| [[x - 0.5, y - 0.5], [x + 0.5, y + 0.5]]);
        let frame_corners = frame.into_iter().flat_map(|sides| [[0.0; 2], sides]);
        let bends = bends(&centres, links);
        let bulges =
            bends.iter().flatten().flat_map(|[x, y]| [-LINE_ROOM, LINE_ROOM].map(|by| [x + by, y + by]));
        let [least, most] = bounds(&lamp_corners.chain(frame_corners).chain(bulges).collect::<Vec<_>>());
        let from_corner = |point: [f64; 2]| [0, 1].map(|axis| rounded(point[axis] - least[axis]));
        let as_spots = |middles: &Vec<[f64; 2]>| -> Vec<_> {
            middles.iter().map(|[x, y]| from_corner([x - 0.5, y - 0.5])).collect()
        };
        Self {
            size: from_corner(most),
            spots: as_spots(&centres),
            bends: bends.iter().map(as_spots).collect(),
            stubs: stubs.into_iter().zip(as_spots(&ends)).map(|(stub, end)| Stub { end, ..stub }).collect(),
            backdrop: picture.zip(frame).map(|(picture, size)| Backdrop {
                file: picture.file,
                at: from_corner([0.0; 2]),
                size: size.map(rounded),
            }),
        }
    }
}

fn lamp_width(points: &[[f64; 2]], frame: Option<[f64; 2]>, spacing: f64) -> f64 {
    let [least, most] = bounds(points);
    let [width, height] = frame.unwrap_or([most[0] - least[0], most[1] - least[1]]);
    let longer = width.max(height);
    if longer == 0.0 {
        return 1.0;
    }
    let largest = if frame.is_some() { longer * LARGEST_SHARE } else { longer };
    (nearest_apart(points) / spacing).clamp(longer * SMALLEST_SHARE, largest)
}

/// The top left and the bottom right corner of some points.
fn bounds(points: &[[f64; 2]]) -> [[f64; 2]; 2] {
    [f64::min, f64::max]
        .map(|pick| [0, 1].map(|axis| points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0)))
}

/// To a thousandth, so that the last digits of a sine can't change a file.
fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0
}
