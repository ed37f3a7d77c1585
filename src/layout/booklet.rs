//! The booklet in reading order, and its arrangements for printing.

use typst_layout::Page;

use super::contents::Contents;
use super::frames::untagged_pages;
use super::impose::{self, Cell};
use super::job::{Job, Pages};
use super::order::{Binding, BookletOrder, Order};
use super::series::{Bound, Purpose, Series};
use super::sheets::paper_size;
use super::volumes::{Volume, cut};
use crate::error::{Error, Problem, Remedy};
use crate::view::PlayerView;

/// A longer booklet is set in volumes of this many presets, which fill their pages however many a page holds.
pub(super) const VOLUME_CARDS: usize = 240;
/// The pages of a folded leaf.
const LEAF: usize = 4;

/// A booklet, padded with blank grids to whole leaves. Large print is on full sheets.
pub struct Booklet<'a> {
    job: &'a Job<'a>,
    view: &'a PlayerView,
    pages: Bound<'a>,
}

impl<'a> Booklet<'a> {
    /// Sets all its pages.
    pub fn set(job: &'a Job, view: &'a PlayerView) -> Result<Self, Error> {
        let pages = match &cut(view.chapter_lengths(), VOLUME_CARDS)[..] {
            [whole] => {
                let order =
                    BookletOrder { has_front: true, has_back: true, runs: &whole.runs, ..order(job, 1) };
                Bound::single(padded(job, 1, |padding| {
                    job.set(&view.whole(), &Order::Booklet(BookletOrder { padding, ..order }))
                })?)
            }
            volumes => in_volumes(job, view, volumes)?,
        };
        Ok(Self { job, view, pages })
    }

    /// For a duplex printer, or with `simplex` for one without. Large print is not imposed.
    pub fn imposed(&self, simplex: bool) -> Result<Vec<u8>, Error> {
        // A user's template may have ignored the padding.
        let pages = self.pages.count().next_multiple_of(LEAF);
        let (kind, sides) = if simplex {
            (Binding::Piles, impose::piles(pages))
        } else {
            (Binding::Saddle, impose::saddle(pages))
        };
        on_sheets(self.job, self.view, &self.pages.copies(), kind, &sides)
    }

    /// In reading order.
    pub fn into_pdf(self) -> Result<Vec<u8>, Error> {
        self.pages.into_pdf()
    }
}

/// The order for a volume with nothing in it.
pub(super) fn order(job: &Job, first_page: usize) -> BookletOrder<'static> {
    let paper = paper_size(job.settings.paper);
    let page = if job.settings.large_print { paper } else { paper.map(|side| side / 2.0) };
    BookletOrder { page, first_page, ..BookletOrder::default() }
}

fn in_volumes<'a>(job: &'a Job, view: &PlayerView, volumes: &[Volume]) -> Result<Bound<'a>, Error> {
    let front = |later: &Contents| {
        let order = BookletOrder { has_front: true, later: Some(later), ..order(job, 1) };
        job.set(&view.excerpt([]), &Order::Booklet(order))
    };
    let rest = |series: &mut Series<'a>| {
        for Volume { cards, runs } in volumes {
            series.add(|first_page| {
                job.set(
                    &view.excerpt(cards.clone()),
                    &Order::Booklet(BookletOrder { runs, ..order(job, first_page) }),
                )
            })?;
        }
        series.add(|first_page| {
            padded(job, first_page, |padding| {
                let order = BookletOrder { has_back: true, padding, ..order(job, first_page) };
                job.set(&view.excerpt([]), &Order::Booklet(order))
            })
        })
    };
    Bound::set(front, rest, if job.settings.large_print { Purpose::Reading } else { Purpose::Imposing })
}

/// The last volume, with as many blank grids as fill the last leaf.
fn padded<'a>(
    job: &Job,
    first_page: usize,
    set: impl Fn(usize) -> Result<Pages<'a>, Error>,
) -> Result<Pages<'a>, Error> {
    let bare = set(0)?;
    let last_page = first_page - 1 + bare.count();
    let padding = last_page.next_multiple_of(LEAF) - last_page;
    if padding == 0 || job.settings.large_print { Ok(bare) } else { set(padding) }
}

/// The first presets on one folded sheet.
pub fn zine(job: &Job, view: &PlayerView) -> Result<Vec<u8>, Error> {
    if job.settings.large_print {
        return Err(Problem::new("a zine's panels are too small for large print", Remedy::NoZine)
            .or(Remedy::NoLargePrint)
            .into());
    }
    let [short, long] = paper_size(job.settings.paper);
    let panels = job.set(&view.whole(), &Order::Zine { page: [long / 4.0, short / 2.0] })?;
    if panels.count() != 8 {
        return Err(Problem::new("this edition's rules do not fit a zine's panels", Remedy::NoZine)
            .at(job.place)
            .into());
    }
    let panels: Vec<_> = untagged_pages(&panels.document).collect();
    on_sheets(job, view, &panels, Binding::Zine, &impose::zine())
}

fn on_sheets(
    job: &Job,
    view: &PlayerView,
    small: &[Page],
    kind: Binding,
    sides: &[Vec<Cell>],
) -> Result<Vec<u8>, Error> {
    let order = Order::Marks { kind, sides: sides.len(), leaves: small.len().div_ceil(LEAF) };
    let marks = job.set(&view.excerpt([]), &order)?;
    marks.plain_pdf(&impose::arrange(small, &marks.document, sides))
}
