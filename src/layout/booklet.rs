//! The booklet in reading order, and its arrangements for printing.

use super::impose::{self, Cell};
use super::job::{Job, Pages};
use super::order::{Binding, Order};
use super::sheets::paper_size;
use crate::error::{Error, Problem};
use crate::view::PlayerView;

/// The booklet, padded with blank grids to a multiple of four pages. Large print is on full sheets.
pub fn set<'a>(job: &'a Job, view: &PlayerView) -> Result<Pages<'a>, Error> {
    let page =
        paper_size(job.settings.paper).map(|side| if job.settings.large_print { side } else { side / 2.0 });
    let padded = |padding: usize| job.set(&view.whole(), &Order::Booklet { page, padding });
    let bare = padded(0)?;
    match bare.count().next_multiple_of(4) - bare.count() {
        padding if padding > 0 && !job.settings.large_print => padded(padding),
        _ => Ok(bare),
    }
}

/// For a duplex printer, or with `simplex` for one without.
pub fn imposed(job: &Job, view: &PlayerView, booklet: &Pages, simplex: bool) -> Result<Vec<u8>, Error> {
    if job.settings.large_print {
        return booklet.accessible_pdf();
    }
    // A user's template may have ignored the padding.
    let pages = booklet.count().next_multiple_of(4);
    if simplex {
        on_sheets(job, view, booklet, Binding::Piles, &impose::piles(pages))
    } else {
        on_sheets(job, view, booklet, Binding::Saddle, &impose::saddle(pages))
    }
}

/// The first presets on one folded sheet.
pub fn zine(job: &Job, view: &PlayerView) -> Result<Vec<u8>, Error> {
    if job.settings.large_print {
        return Err(Problem::new(
            "a zine's panels are too small for large print",
            "leave out --zine or --large-print",
        )
        .into());
    }
    let [short, long] = paper_size(job.settings.paper);
    let panels = job.set(&view.whole(), &Order::Zine { page: [long / 4.0, short / 2.0] })?;
    if panels.count() != 8 {
        return Err(Problem::new("this edition's rules do not fit a zine's panels", "leave out --zine")
            .at(job.place)
            .into());
    }
    on_sheets(job, view, &panels, Binding::Zine, &impose::zine())
}

fn on_sheets(
    job: &Job,
    view: &PlayerView,
    small: &Pages,
    kind: Binding,
    sides: &[Vec<Cell>],
) -> Result<Vec<u8>, Error> {
    let marks = job
        .set(&view.whole(), &Order::Marks { kind, sides: sides.len(), leaves: small.count().div_ceil(4) })?;
    small.plain_pdf(&impose::arrange(&small.document, &marks.document, sides))
}
