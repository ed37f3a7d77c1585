//! The players' documents on full sheets: which parts each has, and in what order.

use std::sync::OnceLock;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::inspect::{Flaw, Kind};
use super::job::{Job, Pages};
use super::sheets::{Geometry, Side, card_size};
use crate::error::Error;
use crate::format::print::{BACKS, Backs, CARDS};
use crate::verify::Card;

/// The parts of a kit, in order.
pub(super) const PARTS: [&str; 5] = ["rules", "board", "switch-reference", "cards", "move-log"];

pub(super) struct Kit<'a> {
    pub job: &'a Job<'a>,
    pub cards: &'a [&'a Card],
    pub geometry: Geometry,
    pub sides: Vec<Side>,
    counts: OnceLock<[usize; 5]>,
}

impl<'a> Kit<'a> {
    pub fn new(job: &'a Job<'a>, cards: &'a [&'a Card]) -> Result<Self, Error> {
        let geometry = Geometry::new(job.settings, card_size(job.settings))?;
        let sets: Vec<_> = cards.chunk_by(|a, b| a.set == b.set).map(<[_]>::len).collect();
        Ok(Self { job, cards, sides: geometry.sides(&sets), geometry, counts: OnceLock::new() })
    }

    fn is_duplex(&self) -> bool {
        matches!(self.job.settings.backs, Backs::DuplexLong | Backs::DuplexShort)
    }

    fn order(&self, parts: &[&str], pages: Option<[usize; 5]>) -> Value {
        let settings = self.job.settings;
        json!({
            "parts": parts,
            "pages": pages.map(|pages| PARTS.into_iter().zip(pages).collect::<std::collections::BTreeMap<_, _>>()),
            "sheets": self.sides.iter().filter(|side| !side.back).count(),
            "geometry": self.geometry,
            "sides": if parts.contains(&"cards") { &self.sides[..] } else { &[] },
            "backs": BACKS.iter().find(|kind| kind.1 == settings.backs).map(|kind| kind.0),
            "back_offset": settings.back_offset,
            "flips_sideways": self.geometry.flips_sideways(),
        })
    }

    /// The pages of each part, which the rules state. The rules' own count is one of them, so they
    /// are set until it holds.
    fn counts(&self) -> Result<[usize; 5], Error> {
        if let Some(counts) = self.counts.get() {
            return Ok(*counts);
        }
        let count = |part: &str, guess| match part {
            "cards" => Ok(self.sides.len()),
            _ => self.job.set("kit.typ", &self.order(&[part], Some(guess))).map(|pages| pages.count()),
        };
        let mut counts = [2, 1, 1, self.sides.len(), 1];
        let found = PARTS
            .par_iter()
            .map(|part| count(part, counts))
            .collect::<Vec<_>>()
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        if found != counts {
            counts.copy_from_slice(&found);
            counts[0] = count("rules", counts)?;
        }
        Ok(*self.counts.get_or_init(|| counts))
    }

    /// A document of these parts. Under duplex, the first sheet of cards begins on an odd page.
    pub fn set(&self, parts: &[&str]) -> Result<Pages<'a>, Error> {
        // A board that no card can hold is the first thing to say, and the cheapest to find.
        if parts.len() > 1 && parts.contains(&"cards") {
            self.faces(&[0], 0.0)?;
        }
        let counts = parts.contains(&"rules").then(|| self.counts()).transpose()?;
        let mut parts = parts.to_vec();
        if let Some(cards) =
            parts.iter().position(|&part| part == "cards").filter(|&cards| cards > 0 && self.is_duplex())
            && self.job.set("kit.typ", &self.order(&parts[..cards], counts))?.count() % 2 == 1
        {
            parts.insert(cards, "blank");
        }
        self.passed(self.job.attempt("kit.typ", &self.order(&parts, counts))?)
    }

    /// A page for each of these cards, with a bleed, and a last one for the back.
    pub fn faces(&self, cards: &[usize], bleed: f64) -> Result<Pages<'a>, Error> {
        self.passed(
            self.job.attempt(
                "faces.typ",
                &json!({ "cards": cards, "card": self.geometry.card, "bleed": bleed }),
            )?,
        )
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
        let custom = [[90.0, 125.0], [125.0, 180.0], [180.0, 260.0]]
            .map(|size| (format!("{}x{}", size[0], size[1]), size));
        let fits = |(_, size): &(String, [f64; 2])| {
            let tried =
                || self.job.attempt("faces.typ", &json!({ "cards": cards, "card": size, "bleed": 0 }));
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
