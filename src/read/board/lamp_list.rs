//! A board's `lamps`, with their names, their places and their links.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::counts::checked_grid;
use super::names::Names;
use crate::error::{Problem, Problems, quoted};
use crate::puzzle::spot::Spot;
use crate::puzzle::{Geometry, Graph};
use crate::read::notation::lamps::{self, is_reserved};
use crate::value::{Entry, Fields, Value, whole};

/// The keys of a lamp that is written as a table.
pub const LAMP_KEYS: [&str; 3] = ["name", "x", "y"];
/// Without a picture, places may be in any unit, up to this.
const FURTHEST: f64 = 1_000_000.0;

/// One item of the list.
struct Lamp {
    name: Option<String>,
    spot: Option<Spot>,
}

/// Reads a list of lamps, which may stand on a picture.
pub(super) fn read_list(
    entry: &Entry,
    picture: Option<PathBuf>,
    problems: &mut Problems,
) -> Option<Geometry> {
    let items = entry.value.items();
    problems.keep(checked_grid(1, items.len(), false).map_err(|problem| problem.at(&entry.place)))?;
    let mut names = Names::of("lamp");
    let mut lamps = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let number = index + 1;
        if let Value::Table(..) = item {
            let fields = Fields::open(item, &entry.place, &LAMP_KEYS, problems)?;
            let name = fields.read_or(
                "name",
                problems,
                |value| lamp_name(value, number, &mut names).map(Some),
                || None,
            );
            let spot = spot(&fields, picture.is_some(), problems);
            lamps.push(name.zip(spot).map(|(name, spot)| Lamp { name, spot }));
        } else {
            let name = lamp_name(item, number, &mut names)
                .map_err(|problem| problem.of(&format!("lamp {number}")).at(&entry.place));
            lamps.push(problems.keep(name).map(|name| Lamp { name: Some(name), spot: None }));
        }
    }
    let lamps = lamps.into_iter().collect::<Option<Vec<_>>>()?;
    problems.keep(assemble(lamps, picture).map_err(|problem| problem.at(&entry.place)))
}

fn lamp_name(value: &Value, number: usize, names: &mut Names) -> Result<String, Problem> {
    let name = names.read(value)?;
    if is_reserved(&name) {
        return Err(Problem::new(
            format!("{} has a meaning of its own in a pattern", quoted(&name)),
            "choose another name",
        ));
    }
    if whole(&name).is_some_and(|other| other != number) {
        let cause = format!("a pattern would take {} for a lamp's number", quoted(&name));
        return Err(Problem::new(cause, format!("put a word before it, as in \"Room {name}\"")));
    }
    Ok(name)
}

/// The place that a lamp states, if any. The outer `None` means a problem.
fn spot(fields: &Fields, is_on_picture: bool, problems: &mut Problems) -> Option<Option<Spot>> {
    if fields.get("x").or(fields.get("y")).is_none() {
        return Some(None);
    }
    let [x, y] = ["x", "y"].map(|key| {
        fields.require(key, "50", problems);
        fields.read(key, problems, |value| coordinate(value, is_on_picture))
    });
    Some(Some(Spot::new(x?, y?)))
}

fn coordinate(value: &Value, is_on_picture: bool) -> Result<f64, Problem> {
    let number = value.measure("%");
    if is_on_picture {
        let fix = "write the per cent of the picture's side, from its top left";
        return number
            .filter(|number| (0.0..=100.0).contains(number))
            .ok_or_else(|| value.unexpected("0 to 100", fix));
    }
    let fix = "write how far right or down the lamp is, in any unit, up to a million";
    number.filter(|number| number.abs() <= FURTHEST).ok_or_else(|| value.unexpected("a number", fix))
}

fn assemble(lamps: Vec<Lamp>, picture: Option<PathBuf>) -> Result<Geometry, Problem> {
    let names = all_or_none(lamps.iter().map(|lamp| lamp.name.clone()).collect(), "name")?;
    let spots = all_or_none(lamps.iter().map(|lamp| lamp.spot).collect(), "`x` and `y`")?;
    if picture.is_some() && spots.is_empty() {
        return Err(unplaced());
    }
    let mut first_at = FxHashMap::default();
    for (spot, number) in spots.iter().zip(1..) {
        if let Some(first) = first_at.insert(spot, number) {
            return Err(Problem::new(
                format!("the lamps {first} and {number} stand in one place"),
                "move one of them",
            ));
        }
    }
    Ok(Geometry::numbered(lamps.len()).named(names).placed(spots, picture))
}

pub(super) fn unplaced() -> Problem {
    Problem::new(
        "the lamps have no places on the `picture`",
        "list them, as in lamps = [{ name = \"Pier\", x = 12, y = 40 }]",
    )
}

fn all_or_none<T>(items: Vec<Option<T>>, what: &str) -> Result<Vec<T>, Problem> {
    match items.iter().position(Option::is_none) {
        Some(bare) if items.iter().any(Option::is_some) => Err(Problem::new(
            format!("lamp {} has no {what}, unlike others", bare + 1),
            "give that to every lamp, or to none",
        )),
        _ => Ok(items.into_iter().flatten().collect()),
    }
}

/// Reads `links`.
pub(super) fn read_links(entry: &Entry, geometry: &Geometry, problems: &mut Problems) -> Graph {
    let mut links = Vec::new();
    for (item, number) in entry.value.items().iter().zip(1..) {
        links.extend(problems.keep(
            link(item, geometry).map_err(|problem| problem.of(&format!("link {number}")).at(&entry.place)),
        ));
    }
    Graph::new(geometry.lamps(), links)
}

fn link(item: &Value, geometry: &Geometry) -> Result<[usize; 2], Problem> {
    let unpaired = || Problem::new("a link joins two lamps", "write pairs, as in links = [[1, 2], [2, 3]]");
    let [first, second] = item.items() else { return Err(unpaired()) };
    let [first, second] = [lamps::read(first, geometry)?, lamps::read(second, geometry)?];
    if first.count() != 1 || second.count() != 1 || first == second {
        return Err(unpaired());
    }
    first.first().zip(second.first()).map(<[usize; 2]>::from).ok_or_else(unpaired)
}
