//! The measures of a paperback, in millimetres. They follow Amazon KDP's rules for printing on demand.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::format::print::{Print, Stock, USUAL_BLEED};
use crate::format::trim::{self, INCH};

/// The pages that a printer will bind.
const PAGES: RangeInclusive<usize> = 24..=828;
/// The least inner margin, in inches, of a book with up to so many pages. A thicker book opens less far.
const GUTTERS: [(usize, f64); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// Both margins are this much wider than the least, since a hand must rest beside what it writes.
const ELBOW_ROOM: f64 = 0.25 * INCH;
const LEAST_OUTER: f64 = 0.25 * INCH;
/// The most pages of a book whose spine must stay blank.
const TOO_THIN_FOR_TEXT: usize = 79;
/// Text on the spine keeps this far from each fold.
const FOLD_CLEARANCE: f64 = 0.0625 * INCH;
/// The printer puts its barcode into a space of this size, at this distance from the spine and the foot.
const BARCODE: ([f64; 2], f64) = ([2.0 * INCH, 1.2 * INCH], 0.25 * INCH);

/// A book's page.
#[derive(Clone, Copy, Serialize)]
pub(super) struct BookPage {
    page: [f64; 2],
    pub inner: f64,
    outer: f64,
    /// The number of the first page of the volume. Odd pages are on the right.
    first_page: usize,
}

impl BookPage {
    /// The first page of a book with so many.
    pub fn new(settings: &Print, pages: usize) -> Self {
        let (_, least_inner) =
            GUTTERS.into_iter().find(|(most, _)| pages <= *most).expect("the last has no limit");
        Self {
            page: settings.trim.unwrap_or(trim::USUAL),
            inner: least_inner * INCH + ELBOW_ROOM,
            outer: LEAST_OUTER + ELBOW_ROOM,
            first_page: 1,
        }
    }

    /// The same for a volume that begins later.
    pub fn from(self, first_page: usize) -> Self {
        Self { first_page, ..self }
    }
}

/// The one sheet that goes round a book.
#[derive(Serialize)]
pub(super) struct Wrap {
    page: [f64; 2],
    bleed: f64,
    spine: f64,
    /// How much of the spine's width text may take.
    spine_text: f64,
    barcode: [f64; 2],
    barcode_inset: f64,
}

impl Wrap {
    pub fn new(settings: &Print, pages: usize) -> Self {
        let inches_a_page = match settings.stock {
            Stock::White => 0.002252,
            Stock::Cream => 0.0025,
        };
        let spine = pages as f64 * inches_a_page * INCH;
        Self {
            page: settings.trim.unwrap_or(trim::USUAL),
            bleed: USUAL_BLEED,
            spine,
            spine_text: if pages > TOO_THIN_FOR_TEXT { spine - 2.0 * FOLD_CLEARANCE } else { 0.0 },
            barcode: BARCODE.0,
            barcode_inset: BARCODE.1,
        }
    }
}

/// What to say if a printer would refuse so many pages.
pub(super) fn refusal(pages: usize) -> Option<String> {
    let (least, most) = PAGES.into_inner();
    let (rule, fix) = match pages {
        _ if pages < least => {
            (format!("no fewer than {least}"), "add puzzles, or put fewer on a page with --per-page")
        }
        _ if pages > most => {
            (format!("no more than {most}"), "split it, or put more on a page with --per-page")
        }
        _ => return None,
    };
    Some(format!("the book has {pages} pages, and a printer such as Amazon KDP binds {rule}; {fix}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_holds_to_the_page() {
        let inner = |pages| (BookPage::new(&Print::default(), pages).inner / INCH * 1000.0).round();
        let margins = [150, 151, 300, 301, 500, 501, 700, 701].map(inner);
        assert_eq!(margins, [625.0, 750.0, 750.0, 875.0, 875.0, 1000.0, 1000.0, 1125.0]);
        assert_eq!([22, 24, 828, 830].map(|pages| refusal(pages).is_some()), [true, false, false, true]);
        assert_eq!([78, 80].map(|pages| Wrap::new(&Print::default(), pages).spine_text > 0.0), [false, true]);
    }
}
