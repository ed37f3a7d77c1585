//! How to print an edition. `table.rs` says how each part of that is written.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::printers::{BookPrinter, CardPrinter, GAME_CRAFTER, MAKE_PLAYING_CARDS, Printer};
use crate::value::{CardId, Value, name_of};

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

/// The paper of a book.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stock {
    /// The thinner one.
    #[default]
    White,
    /// The thicker one.
    Cream,
}

/// Where the answers of a book or a worksheet are. A worksheet has its key in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Answers {
    /// On a book's last pages.
    #[default]
    Back,
    /// In a guide of their own.
    Separate,
    /// Upside down at the foot of their worksheet.
    Foot,
    /// On the following worksheet.
    Next,
}

impl Answers {
    /// Whether a book has them at its back. One that is given the place of a worksheet does.
    pub fn are_in_the_book(self) -> bool {
        self != Self::Separate
    }

    /// Whether worksheets carry them.
    pub fn are_on_the_sheets(self) -> bool {
        matches!(self, Self::Foot | Self::Next)
    }
}

/// The stocks by name.
pub const STOCKS: [(&str, Stock); 2] = [("white", Stock::White), ("cream", Stock::Cream)];
/// The places for answers by name.
pub const ANSWERS: [(&str, Answers); 4] = [
    ("back", Answers::Back),
    ("separate", Answers::Separate),
    ("foot", Answers::Foot),
    ("next", Answers::Next),
];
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
/// The usual card, in millimetres.
pub const POKER: [f64; 2] = [63.5, 88.9];
/// The usual bleed, in millimetres: 1/8 inch.
pub const USUAL_BLEED: f64 = 3.175;
/// The named card sizes in millimetres, from small to large.
pub const CARDS: [(&str, [f64; 2]); 4] =
    [("mini", [44.45, 63.5]), ("bridge", [57.15, 88.9]), ("poker", POKER), ("tarot", [69.85, 120.65])];
/// Bleeds in millimetres.
pub const BLEEDS: [(&str, f64); 3] =
    [("gamecrafter", GAME_CRAFTER.bleed), ("makeplayingcards", MAKE_PLAYING_CARDS.bleed), ("none", 0.0)];
/// The PDFs that `--part` can name.
pub const PARTS: [(&str, Part); 17] = [
    ("play-kit", Part::PlayKit),
    ("rules", Part::Rules),
    ("board", Part::Board),
    ("switch-reference", Part::SwitchReference),
    ("cards", Part::Cards),
    ("move-log", Part::MoveLog),
    ("box", Part::Box),
    ("answer-guide", Part::AnswerGuide),
    ("booklet", Part::Booklet),
    ("booklet-print", Part::BookletPrint),
    ("booklet-simplex", Part::BookletSimplex),
    ("zine", Part::Zine),
    ("calibration", Part::Calibration),
    ("host-chart", Part::HostChart),
    ("worksheets", Part::Worksheets),
    ("book", Part::Book),
    ("cover", Part::Cover),
];
/// What `--omit` can name.
pub const OPTIONAL: [(&str, Optional); 12] = [
    ("rules", Optional::Rules),
    ("example", Optional::Example),
    ("tips", Optional::Tips),
    ("board", Optional::Board),
    ("switch-reference", Optional::SwitchReference),
    ("move-log", Optional::MoveLog),
    ("random", Optional::Random),
    ("make-your-own", Optional::MakeYourOwn),
    ("method", Optional::Method),
    ("hints", Optional::Hints),
    ("par", Optional::Par),
    ("name", Optional::Name),
];

/// Pages that an edition can do without. `docs/printing.md` says what each holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Optional {
    Rules,
    Example,
    Tips,
    Board,
    SwitchReference,
    MoveLog,
    Random,
    MakeYourOwn,
    Method,
    Hints,
    Par,
    Name,
}

/// A PDF of a build. `docs/printing.md` says what each holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Part {
    PlayKit,
    Rules,
    Board,
    SwitchReference,
    Cards,
    MoveLog,
    Box,
    AnswerGuide,
    Booklet,
    BookletPrint,
    BookletSimplex,
    Zine,
    Calibration,
    HostChart,
    Worksheets,
    Book,
    Cover,
}

impl Part {
    /// Its name for `--part`.
    pub fn name(self) -> &'static str {
        name_of(self, &PARTS)
    }

    /// The name of its file.
    pub fn file_name(self) -> String {
        format!("{}.pdf", self.name())
    }
}

/// Files that a build makes only on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    /// Each part of a kit on its own.
    Split,
    /// The page to play on screen.
    Html,
    /// The sheet that finds the offset of the backs.
    Calibration,
    /// A booklet for a printer without duplex.
    Simplex,
    /// A booklet's first presets on one sheet.
    Zine,
    /// Deck sheets for Tabletop Simulator.
    Tts,
    /// Lines for a cutting machine.
    CutFiles,
    /// A tuck box for the cards.
    Box,
    /// What to press from any position.
    HostChart,
}

/// How to print an edition. Lengths are in millimetres; `docs/printing.md` explains each setting.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Print {
    pub paper: Paper,
    pub part: Option<Part>,
    pub only: Vec<CardId>,
    pub extras: BTreeSet<Extra>,
    pub omitted: BTreeSet<Optional>,
    pub no_hints: bool,
    pub card: Option<[f64; 2]>,
    pub backs: Backs,
    pub back_offset: [f64; 2],
    pub per_page: Option<usize>,
    pub trim: Option<[f64; 2]>,
    pub stock: Stock,
    pub printer: Option<Printer>,
    pub spine: Option<f64>,
    pub answers: Answers,
    pub margin: Option<f64>,
    pub mono: bool,
    pub low_ink: bool,
    pub large_print: bool,
    pub images: Option<Images>,
    pub bleed: Option<f64>,
    pub templates: Option<PathBuf>,
    pub fonts: Vec<PathBuf>,
    /// The settings as they were given, by key, for writing the edition out again.
    pub given: Vec<(&'static str, Value)>,
}

impl Print {
    /// Whether some extra files are asked for.
    pub fn wants(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    /// The printer of paperbacks that is named.
    pub fn book_printer(&self) -> Option<&'static BookPrinter> {
        if let Some(Printer::Books(printer)) = self.printer { Some(printer) } else { None }
    }

    /// The printer of decks that is named.
    pub fn card_printer(&self) -> Option<&'static CardPrinter> {
        if let Some(Printer::Cards(printer)) = self.printer { Some(printer) } else { None }
    }

    /// The value that a setting was given.
    pub fn given_for(&self, key: &str) -> Option<&Value> {
        self.given.iter().find(|(given, _)| *given == key).map(|(_, value)| value)
    }

    /// Whether an optional page is printed.
    pub fn keeps(&self, page: Optional) -> bool {
        !self.omitted.contains(&page)
    }

    /// Asks for some extra files, or takes that back.
    pub fn want(&mut self, extra: Extra, wanted: bool) {
        if wanted {
            self.extras.insert(extra);
        } else {
            self.extras.remove(&extra);
        }
    }
}
