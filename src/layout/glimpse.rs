//! Pictures of pages, for a screen: the one page that has a card, or any page of a finished PDF.

use hayro_svg::hayro_syntax::Pdf;
use hayro_svg::{RenderCache, SvgRenderSettings};

use super::book::usual_page;
use super::job::{Job, Pages};
use super::kit::Kit;
use super::order::{BookPart, BookletOrder, Order};
use super::volumes::{Run, Volume, cut};
use super::worksheets::Sheets;
use super::{booklet, pencil};
use crate::error::{Error, Problem};
use crate::view::PlayerView;

/// The first page of a volume that is set out of turn. Its place is not known, so templates leave out the numbers.
const UNNUMBERED: usize = 0;

/// The face of a card.
pub fn card_face(kit: &Kit, card: usize) -> Result<String, Error> {
    Ok(page_with(&kit.faces(card..card + 1, 0.0, &[])?, &kit.view, card))
}

/// The page of a worksheet that has a puzzle.
pub fn worksheet(sheets: &Sheets, card: usize) -> Result<String, Error> {
    let volume = run_with(&pencil::volumes(sheets.job, sheets.view), card);
    Ok(page_with(&sheets.volume(&volume)?, sheets.view, card))
}

/// The page of a book that has a puzzle, without its number.
pub fn book_page(job: &Job, view: &PlayerView, card: usize) -> Result<String, Error> {
    let Volume { cards, runs } = run_with(&pencil::volumes(job, view), card);
    let part = BookPart::Chapters { runs: &runs, per_page: job.settings.per_page };
    let order = Order::Book { page: usual_page(job, view).from(UNNUMBERED), part };
    Ok(page_with(&job.set(&view.excerpt(cards), &order)?, view, card))
}

/// The page of a booklet that has a preset, without its number.
pub fn booklet_page(job: &Job, view: &PlayerView, card: usize) -> Result<String, Error> {
    let Volume { cards, runs } = run_with(&cut(view.chapter_lengths(), booklet::VOLUME_CARDS), card);
    let order = Order::Booklet(BookletOrder { runs: &runs, ..booklet::order(job, UNNUMBERED) });
    Ok(page_with(&job.set(&view.excerpt(cards), &order)?, view, card))
}

/// The run that has a card, as a volume by itself.
fn run_with(volumes: &[Volume], card: usize) -> Volume {
    for volume in volumes {
        for run in &volume.runs {
            let first = volume.cards.start + run.first;
            let cards = first..first + run.count;
            if cards.contains(&card) {
                return Volume { cards, runs: vec![Run { first: 0, ..*run }] };
            }
        }
    }
    unreachable!("the volumes hold every card")
}

/// The page on which a card is marked, or else the first.
fn page_with(pages: &Pages, view: &PlayerView, card: usize) -> String {
    let label = format!("card:{}", view.cards()[card].id);
    let page = pages.page_with(&label).unwrap_or(&pages.document.pages()[0]);
    // Each glyph is a symbol, which a browser gives a viewport of its own. It draws a group a quarter sooner.
    typst_svg::svg(page, &Default::default()).replace("<symbol ", "<g ").replace("</symbol>", "</g>")
}

/// A page of a PDF as SVG, or its last if it has fewer. Then that page's position, and the number of pages.
pub fn pdf_page(pdf: &[u8], wanted: usize) -> Result<(String, usize, usize), Problem> {
    let unreadable = || Problem::new("this document can't be shown here", "download it, and open it");
    let pdf = Pdf::new(pdf.to_vec()).map_err(|_| unreadable())?;
    let pages = pdf.pages();
    let position = wanted.min(pages.len().checked_sub(1).ok_or_else(unreadable)?);
    let on_white = SvgRenderSettings { bg_color: [u8::MAX; 4] };
    let svg = hayro_svg::convert(&pages[position], &RenderCache::new(), &Default::default(), &on_white);
    Ok((svg, position, pages.len()))
}
