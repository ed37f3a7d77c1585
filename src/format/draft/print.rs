//! Print settings. The `[print]` table and the flags of `build` both go through [`Print::set`].

use std::path::{Path, PathBuf};

use super::id::read_id;
use crate::error::Problem;
use crate::format::value::{Value, choice, plain, unknown};

/// The keys of `[print]`. A flag has the same name, with a dash for the underscore.
pub const KEYS: [&str; 21] = [
    "paper",
    "split",
    "part",
    "html",
    "no_hints",
    "only",
    "card",
    "backs",
    "back_offset",
    "margin",
    "low_ink",
    "large_print",
    "calibration",
    "simplex",
    "zine",
    "images",
    "bleed",
    "tts",
    "cut_files",
    "templates",
    "font",
];

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// How card backs are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Backs {
    /// Not at all.
    #[default]
    None,
    /// On the reverse, with the sheet flipped on its long edge.
    DuplexLong,
    /// On the reverse, with the sheet flipped on its short edge.
    DuplexShort,
    /// All fronts, then all backs, for feeding the stack in again.
    Hand,
    /// On the same side, across a fold.
    Fold,
}

/// A kind of card image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Images {
    /// 300 dpi.
    Png,
    /// Outlines.
    Svg,
}

/// The papers by name.
pub const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];
/// The kinds of back by name.
pub const BACKS: [(&str, Backs); 5] = [
    ("none", Backs::None),
    ("duplex-long", Backs::DuplexLong),
    ("duplex-short", Backs::DuplexShort),
    ("hand", Backs::Hand),
    ("fold", Backs::Fold),
];
/// The kinds of image by name.
pub const IMAGES: [(&str, Option<Images>); 3] =
    [("png", Some(Images::Png)), ("svg", Some(Images::Svg)), ("none", None)];
/// The named card sizes in millimetres, from small to large.
pub const CARDS: [(&str, [f64; 2]); 4] =
    [("mini", [44.45, 63.5]), ("bridge", [57.15, 88.9]), ("poker", [63.5, 88.9]), ("tarot", [69.85, 120.65])];
/// Bleeds in millimetres: 1/8 inch, and 36 pixels at 300 dpi.
pub const BLEEDS: [(&str, f64); 3] = [("gamecrafter", 3.175), ("makeplayingcards", 3.048), ("none", 0.0)];
/// The files that `--part` can name.
pub const PARTS: [&str; 12] = [
    "play-kit",
    "rules",
    "board",
    "switch-reference",
    "cards",
    "move-log",
    "answer-guide",
    "booklet",
    "booklet-print",
    "booklet-simplex",
    "zine",
    "calibration",
];

/// How to print an edition. Lengths are in millimetres; `docs/printing.md` explains each setting.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Print {
    pub paper: Paper,
    pub split: bool,
    pub part: Option<&'static str>,
    pub html: bool,
    pub no_hints: bool,
    pub only: Vec<String>,
    pub card: Option<[f64; 2]>,
    pub backs: Backs,
    pub back_offset: [f64; 2],
    pub margin: Option<f64>,
    pub low_ink: bool,
    pub large_print: bool,
    pub calibration: bool,
    pub simplex: bool,
    pub zine: bool,
    pub images: Option<Images>,
    pub bleed: Option<f64>,
    pub tts: bool,
    pub cut_files: bool,
    pub templates: Option<PathBuf>,
    pub fonts: Vec<PathBuf>,
    /// The settings as they were given, for writing the edition out again.
    pub given: Vec<(String, Value)>,
}

impl Print {
    /// Changes one of [`KEYS`]. Paths are taken from `folder`.
    pub fn set(&mut self, key: &str, value: &Value, folder: Option<&Path>) -> Result<(), Problem> {
        match key {
            "paper" => self.paper = value.choice(&PAPERS)?,
            "split" => self.split = value.flag()?,
            "part" => {
                self.part =
                    Some(choice(value.text()?.trim_end_matches(".pdf"), &PARTS.map(|part| (part, part)))?)
            }
            "html" => self.html = value.flag()?,
            "no_hints" => self.no_hints = value.flag()?,
            "only" => self.only = ids(value)?,
            "card" => self.card = Some(card_size(value)?),
            "backs" => self.backs = value.choice(&BACKS)?,
            "back_offset" => {
                self.back_offset =
                    pair(value, &[','], -10.0, 10.0, "write millimetres right and down, as 1.5,-0.5")?
            }
            "margin" => self.margin = Some(value.millimetres(3.0, 25.0)?),
            "low_ink" => self.low_ink = value.flag()?,
            "large_print" => self.large_print = value.flag()?,
            "calibration" => self.calibration = value.flag()?,
            "simplex" => self.simplex = value.flag()?,
            "zine" => self.zine = value.flag()?,
            "images" => self.images = value.choice(&IMAGES)?,
            "bleed" => {
                self.bleed = Some(
                    value.choice(&BLEEDS).or_else(|unnamed| value.millimetres(0.0, 10.0).or(Err(unnamed)))?,
                )
            }
            "tts" => self.tts = value.flag()?,
            "cut_files" => self.cut_files = value.flag()?,
            "templates" => self.templates = Some(value.path(folder)?),
            "font" => self
                .fonts
                .extend(value.items().iter().map(|font| font.path(folder)).collect::<Result<Vec<_>, _>>()?),
            _ => return Err(unknown("setting", key, &KEYS)),
        }
        self.given.retain(|(given, _)| given != key);
        self.given.push((key.into(), value.clone()));
        Ok(())
    }
}

fn ids(value: &Value) -> Result<Vec<String>, Problem> {
    let ids: Vec<_> = match value {
        Value::Text(list) => {
            list.split(',').filter(|id| !id.trim().is_empty()).map(|id| Value::Text(id.into())).collect()
        }
        other => other.items().to_vec(),
    };
    if ids.is_empty() {
        return Err(Problem::new("no card is named", "list ids, as LC01,LC04"));
    }
    ids.iter().map(read_id).collect()
}

fn card_size(value: &Value) -> Result<[f64; 2], Problem> {
    let fix = "use poker, bridge, tarot or mini, or millimetres from 30 to 1000 as WxH, such as 70x100";
    value.choice(&CARDS).or_else(|_| pair(value, &['x', 'X', '×'], 30.0, 1000.0, fix))
}

fn pair(value: &Value, between: &[char], least: f64, most: f64, fix: &str) -> Result<[f64; 2], Problem> {
    let parts = match value {
        Value::Text(text) => plain(text).split(between).map(|part| Value::Text(part.into())).collect(),
        other => other.items().to_vec(),
    };
    match &parts[..] {
        [first, second] => Ok([first.millimetres(least, most)?, second.millimetres(least, most)?]),
        _ => Err(value.unexpected("two lengths", fix)),
    }
}
