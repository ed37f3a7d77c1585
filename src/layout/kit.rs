//! The players' documents on full sheets: which parts each has, and in what order.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::inspect::{Flaw, Kind};
use super::job::{Job, Pages};
use super::sheets::{Geometry, Side, card_size};
use super::{merge, pdf};
use crate::error::{Error, Problem};
use crate::format::print::{BACKS, Backs, CARDS};
use crate::verify::Card;
use crate::view::PlayerView;

/// The parts of a kit, in order.
pub(super) const PARTS: [&str; 5] = ["rules", "board", "switch-reference", "cards", "move-log"];

/// A deck with more printed sides than this is set in volumes of that many.
const VOLUME: usize = 10;
/// The most volumes that are set at once.
const THREADS: usize = 4;

pub(super) struct Kit<'a> {
    pub job: &'a Job<'a>,
    pub view: PlayerView,
    pub cards: &'a [&'a Card],
    pub geometry: Geometry,
    pub sides: Vec<Side>,
    counts: OnceLock<[usize; 5]>,
}

/// Some parts of a document, and the sides of cards among them.
type Volume<'a> = (&'a [&'a str], &'a [Side]);

impl<'a> Kit<'a> {
    pub fn new(job: &'a Job<'a>, view: PlayerView, cards: &'a [&'a Card]) -> Result<Self, Error> {
        let geometry = Geometry::new(job.settings, card_size(job.settings))?;
        let sets: Vec<_> = cards.chunk_by(|a, b| a.set == b.set).map(<[_]>::len).collect();
        Ok(Self { job, view, cards, sides: geometry.sides(&sets), geometry, counts: OnceLock::new() })
    }

    fn attempt(
        &self,
        (parts, sides): Volume,
        counts: Option<[usize; 5]>,
    ) -> Result<(Pages<'a>, Vec<Flaw>), Error> {
        let cards = || sides.iter().flat_map(Side::cards);
        let first = cards().min().unwrap_or(0);
        let order = json!({
            "parts": parts,
            "pages": counts.map(|counts| Value::from_iter(PARTS.into_iter().zip(counts))),
            "sheets": self.sides.iter().filter(|side| !side.back).count(),
            "geometry": self.geometry,
            "sides": sides,
            "first_card": first,
            "backs": BACKS.iter().find(|kind| kind.1 == self.job.settings.backs).map(|kind| kind.0),
            "flips_sideways": self.geometry.flips_sideways(),
        });
        self.job.attempt(
            "kit.typ",
            &self.view.excerpt(first..cards().max().map_or(0, |last| last + 1)),
            &order,
        )
    }

    fn count(&self, parts: &[&str], counts: Option<[usize; 5]>) -> Result<usize, Error> {
        self.passed(self.attempt((parts, &[]), counts)?).map(|pages| pages.count())
    }

    /// The pages of each part, which the rules state. The rules' own count is one of them, so where
    /// the usual numbers prove wrong, they are set again.
    fn counts(&self) -> Result<[usize; 5], Error> {
        if let Some(counts) = self.counts.get() {
            return Ok(*counts);
        }
        let usual = [2, 1, 1, self.sides.len(), 1];
        let found = PARTS.par_iter().map(|&part| {
            if part == "cards" { Ok(self.sides.len()) } else { self.count(&[part], Some(usual)) }
        });
        let mut counts = usual;
        counts.copy_from_slice(&found.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>, _>>()?);
        if counts != usual {
            counts[0] = self.count(&["rules"], Some(counts))?;
        }
        Ok(*self.counts.get_or_init(|| counts))
    }

    /// A document of these parts. Under duplex, the first sheet of cards begins on an odd page.
    pub fn pdf(&self, parts: &[&str]) -> Result<Vec<u8>, Error> {
        let cards_at = parts.iter().position(|&part| part == "cards");
        // A board that no card can hold is the first thing to say, and the cheapest to find.
        if cards_at.is_some() && parts.len() > 1 {
            self.faces(0..1, 0.0)?;
        }
        let counts = parts.contains(&"rules").then(|| self.counts()).transpose()?;
        let Some(cards_at) = cards_at else { return self.bind(&[(parts, &[])], counts) };
        let (mut before, after) = (parts[..cards_at].to_vec(), &parts[cards_at + 1..]);
        let duplex = matches!(self.job.settings.backs, Backs::DuplexLong | Backs::DuplexShort);
        if duplex && !before.is_empty() && self.count(&before, counts)? % 2 == 1 {
            before.push("blank");
        }
        if self.sides.len() <= VOLUME {
            return self.bind(&[(&[&before[..], &["cards"], after].concat(), &self.sides)], counts);
        }
        let decks = self.sides.chunks(VOLUME).map(|sides| (&["cards"][..], sides));
        let volumes = [(&before[..], &[][..])].into_iter().chain(decks).chain([(after, &[][..])]);
        self.bind(&volumes.filter(|volume| !volume.0.is_empty()).collect::<Vec<_>>(), counts)
    }

    fn bind(&self, volumes: &[Volume], counts: Option<[usize; 5]>) -> Result<Vec<u8>, Error> {
        let set = |volume: &Volume| {
            let (pages, flaws) = self.attempt(*volume, counts)?;
            let tagged = flaws.is_empty().then(|| pages.tagged()).transpose()?;
            if volumes.len() > 1 {
                // What the latest volumes did not use is of no more use.
                typst::comemo::evict(1);
            }
            Ok((tagged, flaws))
        };
        let results: Vec<Result<_, Error>> = in_turn(volumes, set);
        let (tagged, flaws): (Vec<_>, Vec<_>) =
            results.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().unzip();
        let flaws: Vec<_> = flaws.into_iter().flatten().collect();
        self.job.refuse(&flaws, self.roomier(&flaws).as_deref())?;
        let mut tagged = tagged.into_iter().flatten();
        let mut whole = tagged.next().expect("a document has a part");
        let unjoinable = |error| {
            Problem::new(
                format!("the sheets can't be joined: {error}"),
                "check that the templates print something on each",
            )
        };
        tagged.try_for_each(|volume| merge::append(&mut whole, volume)).map_err(unjoinable)?;
        Ok(pdf::finish(whole))
    }

    /// A page for each of these cards, with a bleed, and a last one for the back.
    pub fn faces(&self, cards: Range<usize>, bleed: f64) -> Result<Pages<'a>, Error> {
        self.passed(self.job.attempt(
            "faces.typ",
            &self.view.excerpt(cards),
            &json!({ "card": self.geometry.card, "bleed": bleed }),
        )?)
    }

    fn passed(&self, (pages, flaws): (Pages<'a>, Vec<Flaw>)) -> Result<Pages<'a>, Error> {
        self.job.refuse(&flaws, self.roomier(&flaws).as_deref()).map(|()| pages)
    }

    /// The smallest `--card` on which the first cramped cards come out well, found by trying.
    fn roomier(&self, flaws: &[Flaw]) -> Option<String> {
        let cramped = flaws
            .iter()
            .filter(|flaw| !matches!(flaw.kind, Kind::MissingGlyph(_)))
            .filter_map(|flaw| flaw.card.as_deref());
        let cards: Vec<_> =
            cramped.take(5).filter_map(|id| self.cards.iter().position(|card| card.id() == id)).collect();
        let named = CARDS.iter().map(|&(name, size)| (name.to_owned(), size));
        let custom = [[90.0, 125.0], [125.0, 180.0], [175.0, 128.0], [180.0, 260.0]]
            .map(|size| (format!("{}x{}", size[0], size[1]), size));
        let fits = |(_, size): &(String, [f64; 2])| {
            let tried = || {
                self.job.attempt(
                    "faces.typ",
                    &self.view.excerpt(cards.clone()),
                    &json!({ "card": size, "bleed": 0 }),
                )
            };
            let larger = size[0] * size[1] > self.geometry.card[0] * self.geometry.card[1];
            let cured = |(_, flaws): (_, Vec<Flaw>)| {
                flaws.iter().all(|flaw| matches!(flaw.kind, Kind::MissingGlyph(_)))
            };
            !cards.is_empty()
                && larger
                && Geometry::new(self.job.settings, *size).is_ok()
                && tried().is_ok_and(cured)
        };
        named.chain(custom).find(fits).map(|(name, _)| name)
    }
}

/// Maps on a few threads, each of which finishes one item before it takes the next. Rayon would begin
/// further items whenever Typst waits on its own parallel work, and hold them all in memory.
fn in_turn<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut done = std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..rayon::current_num_threads().min(THREADS).min(items.len()))
            .map(|_| scope.spawn(worker))
            .collect();
        let own = worker();
        let joined = helpers
            .into_iter()
            .flat_map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.chain(own).collect::<Vec<_>>()
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}
