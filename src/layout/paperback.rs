//! The measures of a paperback, in millimetres. They follow Amazon KDP's rules for printing on demand.

use serde::Serialize;

use crate::error::{Fix, Problem, Remedy};
use crate::settings::print::{Print, Stock, USUAL_BLEED};
use crate::settings::trim::{self, INCH};

/// The fewest pages that are bound.
const LEAST_PAGES: usize = 24;
/// The most, on white and on cream paper, for pages up to so many inches wide and high. The first row that
/// holds a page counts, and a page that none holds is not printed at all.
const MOST_PAGES: [([f64; 2], [usize; 2]); 4] = [
    ([8.0, 10.0], [828, 776]),
    ([8.25, 8.25], [800, 750]),
    ([8.27, 11.69], [780, 730]),
    ([8.5, 11.69], [590, 550]),
];
/// The smallest page, in inches.
const LEAST_TRIM: [f64; 2] = [4.0, 6.0];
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

/// What to say if KDP would refuse a book of so many pages.
pub(super) fn refusal(settings: &Print, pages: usize) -> Option<Problem> {
    // KDP states its sizes to a hundredth of an inch.
    let trim = settings.trim.unwrap_or(trim::USUAL).map(|side| (side / INCH * 100.0).round() / 100.0);
    let holds = |outer: [f64; 2], inner: [f64; 2]| inner[0] <= outer[0] && inner[1] <= outer[1];
    let row = MOST_PAGES.into_iter().find(|(largest, _)| holds(*largest, trim));
    let Some((_, [on_white, on_cream])) = row.filter(|_| holds(trim, LEAST_TRIM)) else {
        return Some(Problem::note(
            "Amazon KDP prints no book of this size, but only from 4 × 6 to 8.5 × 11.69 inches",
        ));
    };
    let most = if settings.stock == Stock::White { on_white } else { on_cream };
    let (rule, fix) = if pages < LEAST_PAGES {
        (format!("no fewer than {LEAST_PAGES}"), Fix::from("add puzzles").or(Remedy::FewerPerPage))
    } else if pages > most {
        (format!("no more than {most} of this size and paper"), Fix::from("split it").or(Remedy::MorePerPage))
    } else {
        return None;
    };
    Some(Problem::new(
        format!("the book has {pages} pages, and a printer such as Amazon KDP binds {rule}"),
        fix,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_holds_to_the_page() {
        let inner = |pages| (BookPage::new(&Print::default(), pages).inner / INCH * 1000.0).round();
        let margins = [150, 151, 300, 301, 500, 501, 700, 701].map(inner);
        assert_eq!(margins, [625.0, 750.0, 750.0, 875.0, 875.0, 1000.0, 1000.0, 1125.0]);
        assert_eq!([22, 24].map(|pages| refusal(&Print::default(), pages).is_some()), [true, false]);
        assert_eq!([78, 80].map(|pages| Wrap::new(&Print::default(), pages).spine_text > 0.0), [false, true]);
    }

    #[test]
    fn the_most_pages_depend_on_the_trim_and_the_paper() {
        let most = |trim: &str| {
            let trim = Some(trim::read(&crate::value::Value::Text(trim.into())).unwrap());
            let is_bound =
                |stock, pages| refusal(&Print { trim, stock, ..Print::default() }, pages).is_none();
            [Stock::White, Stock::Cream]
                .map(|stock| (0..1000).rfind(|&pages| is_bound(stock, pages)).unwrap_or(0))
        };
        assert_eq!(["5x8in", "a5", "8x10in"].map(most), [[828, 776]; 3]);
        assert_eq!(["8.25x6in", "8.25x8.25in"].map(most), [[800, 750]; 2]);
        assert_eq!(["8.5x8.5in", "letter"].map(most), [[590, 550]; 2]);
        assert_eq!(["a4", "a6", "9x12in"].map(most), [[780, 730], [0, 0], [0, 0]]);
    }
}
