//! The one table of print settings. The keys of `[print]`, the flags of `build` and the schema are all
//! made from it.

use std::collections::BTreeSet;
use std::path::Path;

use super::print::{
    ANSWERS, BACKS, BLEEDS, CARDS, Extra, IMAGES, OPTIONAL, Optional, PAPERS, PARTS, Part, Print, STOCKS,
};
use super::printers::PRINTERS;
use super::trim;
use crate::error::Problem;
use crate::value::{CardId, Value, choice, names_of, plain};

/// The most puzzles on a page. Past that, not even a board of three by three could be written on.
const MOST_PER_PAGE: usize = 36;

/// What a setting decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// How pages look. Errata take these too.
    Look,
    /// Which files a build makes.
    Files,
    /// Which files it makes for a printer on demand or for another program.
    Exports,
}

/// What a setting takes. A text here stands for the value in `--help`.
#[derive(Clone, Copy)]
pub enum Form {
    /// Yes or no.
    Flag,
    /// One of some names.
    Choice(&'static str, fn() -> Vec<&'static str>),
    /// Millimetres, or a name for some.
    Length(&'static str),
    /// A whole number from 1 up to this one.
    Count(usize),
    /// The name of a PDF.
    Part,
    /// Some cards, or some pages.
    List(&'static str),
    /// A name, or a width and a height.
    CardSize,
    /// A length to the right and one down.
    Offset,
    /// The path of a folder.
    Folder,
    /// The paths of some files.
    Files,
}

/// One print setting.
pub struct Setting {
    /// Its key. Its flag has the same name, with a dash for the underscore.
    pub key: &'static str,
    /// What it decides.
    pub group: Group,
    /// What it does, in a line.
    pub help: &'static str,
    /// What it takes.
    pub form: Form,
    read: fn(&mut Print, &Value, Option<&Path>) -> Result<(), Problem>,
}

impl Setting {
    /// Gives this setting a value. Paths are taken from `folder`.
    pub fn set(&self, print: &mut Print, value: &Value, folder: Option<&Path>) -> Result<(), Problem> {
        (self.read)(print, value, folder)?;
        print.given.retain(|(key, _)| *key != self.key);
        print.given.push((self.key, self.tidied(value)?));
        Ok(())
    }

    /// A flag gives text, where a file would have a Boolean or a number.
    fn tidied(&self, value: &Value) -> Result<Value, Problem> {
        Ok(match (self.form, value) {
            (Form::Flag, Value::Text(_)) => Value::Flag(value.flag()?),
            (Form::Count(most), Value::Text(_)) => Value::Whole(value.count(1, most)? as i64),
            _ => value.clone(),
        })
    }
}

/// Every setting, in the order in which a record lists them.
pub const SETTINGS: &[Setting] = &[
    Setting {
        key: "paper",
        group: Group::Look,
        help: "a4 or letter [default: a4]",
        form: Form::Choice("PAPER", || names_of(&PAPERS)),
        read: |print, value, _| value.choice(&PAPERS).map(|read| print.paper = read),
    },
    Setting {
        key: "split",
        group: Group::Files,
        help: "Also write each part of a kit as its own PDF",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Split, read)),
    },
    Setting {
        key: "part",
        group: Group::Files,
        help: "Make only this PDF, such as cards or answer-guide",
        form: Form::Part,
        read: |print, value, _| part(value).map(|read| print.part = Some(read)),
    },
    Setting {
        key: "html",
        group: Group::Files,
        help: "Also write play.html, to play on screen",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Html, read)),
    },
    Setting {
        key: "no_hints",
        group: Group::Files,
        help: "Leave all hint data out of play.html",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.no_hints = read),
    },
    Setting {
        key: "only",
        group: Group::Files,
        help: "Make only reprint.pdf, with these cards",
        form: Form::List("ID,ID"),
        read: |print, value, _| ids(value).map(|read| print.only = read),
    },
    Setting {
        key: "omit",
        group: Group::Files,
        help: "Leave out optional parts, such as move-log, tips, hints or par; or none",
        form: Form::List("PAGE,PAGE"),
        read: |print, value, _| omitted(value).map(|read| print.omitted = read),
    },
    Setting {
        key: "host_chart",
        group: Group::Files,
        help: "Also write host-chart.pdf: what to press from any position",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::HostChart, read)),
    },
    Setting {
        key: "box",
        group: Group::Files,
        help: "Also write box.pdf: a tuck box for the cards, to cut and fold",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Box, read)),
    },
    Setting {
        key: "card",
        group: Group::Look,
        help: "poker, bridge, tarot, mini, or WxH in mm [default: poker]",
        form: Form::CardSize,
        read: |print, value, _| card_size(value).map(|read| print.card = Some(read)),
    },
    Setting {
        key: "backs",
        group: Group::Look,
        help: "none, duplex-long, duplex-short, hand or fold [default: none]",
        form: Form::Choice("KIND", || names_of(&BACKS)),
        read: |print, value, _| value.choice(&BACKS).map(|read| print.backs = read),
    },
    Setting {
        key: "back_offset",
        group: Group::Look,
        help: "Move the backs right and down, in mm, as read off the calibration sheet",
        form: Form::Offset,
        read: |print, value, _| offset(value).map(|read| print.back_offset = read),
    },
    Setting {
        key: "per_page",
        group: Group::Look,
        help: "Puzzles on a page of a worksheet or a book [default: as many as a pencil has room for]",
        form: Form::Count(MOST_PER_PAGE),
        read: |print, value, _| value.count(1, MOST_PER_PAGE).map(|read| print.per_page = Some(read)),
    },
    Setting {
        key: "trim",
        group: Group::Look,
        help: "The page of a book or a worksheet, such as 6x9in, 148x210mm or a5 [default: 6x9in, or the paper]",
        form: Form::Length("SIZE"),
        read: |print, value, _| trim::read(value).map(|read| print.trim = Some(read)),
    },
    Setting {
        key: "stock",
        group: Group::Exports,
        help: "A book's paper, for the width of its spine: white or cream [default: white]",
        form: Form::Choice("PAPER", || names_of(&STOCKS)),
        read: |print, value, _| value.choice(&STOCKS).map(|read| print.stock = read),
    },
    Setting {
        key: "printer",
        group: Group::Exports,
        help: "Follow a printer's rules: kdp or lulu for a book, gamecrafter or makeplayingcards for cards",
        form: Form::Choice("NAME", || names_of(&PRINTERS)),
        read: |print, value, _| value.choice(&PRINTERS).map(|read| print.printer = read),
    },
    Setting {
        key: "spine",
        group: Group::Exports,
        help: "The width of a book's spine in mm, as another printer gives it",
        form: Form::Length("MM"),
        read: |print, value, _| value.millimetres(1.0, 100.0).map(|read| print.spine = Some(read)),
    },
    Setting {
        key: "answers",
        group: Group::Files,
        help: "Where answers go: back or separate in a book; foot or next on worksheets [default: back, and on no sheet]",
        form: Form::Choice("PLACE", || names_of(&ANSWERS)),
        read: |print, value, _| value.choice(&ANSWERS).map(|read| print.answers = read),
    },
    Setting {
        key: "margin",
        group: Group::Look,
        help: "What the printer loses at each edge, in mm [default: 6.35]",
        form: Form::Length("MM"),
        read: |print, value, _| value.millimetres(3.0, 25.0).map(|read| print.margin = Some(read)),
    },
    Setting {
        key: "mono",
        group: Group::Look,
        help: "Print in black and white",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.mono = read),
    },
    Setting {
        key: "low_ink",
        group: Group::Look,
        help: "Use no colour, no tints and no solid lamps",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.low_ink = read),
    },
    Setting {
        key: "large_print",
        group: Group::Look,
        help: "Lay every document out again at 18 pt",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.large_print = read),
    },
    Setting {
        key: "calibration",
        group: Group::Files,
        help: "Also write the sheet that finds --back-offset",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Calibration, read)),
    },
    Setting {
        key: "simplex",
        group: Group::Files,
        help: "Also write a booklet for a printer without duplex",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Simplex, read)),
    },
    Setting {
        key: "zine",
        group: Group::Files,
        help: "Also write a booklet's first presets as a one-sheet zine",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Zine, read)),
    },
    Setting {
        key: "images",
        group: Group::Exports,
        help: "Also write an image per card or puzzle, and per page of a worksheet: png or svg",
        form: Form::Choice("KIND", || names_of(&IMAGES)),
        read: |print, value, _| value.choice(&IMAGES).map(|read| print.images = read),
    },
    Setting {
        key: "bleed",
        group: Group::Exports,
        help: "The images' bleed: gamecrafter, makeplayingcards, none, or mm [default: gamecrafter]",
        form: Form::Length("BLEED"),
        read: |print, value, _| bleed(value).map(|read| print.bleed = Some(read)),
    },
    Setting {
        key: "tts",
        group: Group::Exports,
        help: "Also write deck sheets for Tabletop Simulator",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::Tts, read)),
    },
    Setting {
        key: "cut_files",
        group: Group::Exports,
        help: "Also write the cut and fold lines as PDF and SVG",
        form: Form::Flag,
        read: |print, value, _| value.flag().map(|read| print.want(Extra::CutFiles, read)),
    },
    Setting {
        key: "templates",
        group: Group::Look,
        help: "A folder whose .typ files replace the built-in ones of the same name",
        form: Form::Folder,
        read: |print, value, folder| value.path(folder).map(|read| print.templates = Some(read)),
    },
    Setting {
        key: "font",
        group: Group::Look,
        help: "Add a font, for other scripts or for your templates; can be repeated",
        form: Form::Files,
        read: |print, value, folder| value.paths(folder).map(|read| print.fonts.extend(read)),
    },
];

fn part(value: &Value) -> Result<Part, Problem> {
    choice(value.text()?.trim_end_matches(".pdf"), &PARTS)
}

fn offset(value: &Value) -> Result<[f64; 2], Problem> {
    pair(value, &[','], -10.0, 10.0, "write millimetres right and down, as 1.5,-0.5")
}

fn bleed(value: &Value) -> Result<f64, Problem> {
    value.choice(&BLEEDS).or_else(|unnamed| value.millimetres(0.0, 10.0).or(Err(unnamed)))
}

fn omitted(value: &Value) -> Result<BTreeSet<Optional>, Problem> {
    let names = value.listed().into_iter().filter(|name| *name != Value::Text("none".into()));
    names.map(|name| name.choice(&OPTIONAL)).collect()
}

fn ids(value: &Value) -> Result<Vec<CardId>, Problem> {
    let ids = value.listed();
    if ids.is_empty() {
        return Err(Problem::new("no card is named", "list ids, as LC01,LC04"));
    }
    ids.iter().map(CardId::read).collect()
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
