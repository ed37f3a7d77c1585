//! Deck sheets for Tabletop Simulator.

use rayon::prelude::*;
use typst::layout::{Abs, Frame, Point, Size};
use typst_layout::Page;

use super::kit::Kit;
use super::raster::{PRINT_RESOLUTION, png};
use super::sink::Sink;
use crate::error::Error;

/// What the names of its files begin with.
pub const DECK_SHEETS: &str = "tts/";

// The largest and the smallest sheet that Tabletop Simulator takes.
const MOST_COLUMNS: usize = 10;
const MOST_ROWS: usize = 7;
const MOST_PIXELS: f64 = 4096.0;
const LEAST_SLOTS_EACH_WAY: usize = 2;

/// Sheets named after their columns, rows and cards. The last slot of each is the hidden face.
pub fn deck_sheets(kit: &Kit, sink: Sink) -> Result<(), Error> {
    let faces = kit.faces(0..kit.view.cards().len(), 0.0, &[])?;
    let Some((back, fronts)) = faces.document.pages().split_last() else { return Ok(()) };
    fronts.par_chunks(MOST_COLUMNS * MOST_ROWS - 1).enumerate().try_for_each(|(index, cards)| {
        let (columns, rows) = columns_and_rows(cards.len() + 1);
        let name = format!("{DECK_SHEETS}deck-{}-{columns}x{rows}-{}.png", index + 1, cards.len());
        sink(&name, draw_sheet(cards, back, columns, rows))
    })?;
    sink(&format!("{DECK_SHEETS}back.png"), png(back, PRINT_RESOLUTION))
}

/// The smallest grid with this many slots that has about the proportions of the largest.
fn columns_and_rows(slots: usize) -> (usize, usize) {
    let rows_of = |columns: usize| (columns * MOST_ROWS / MOST_COLUMNS).max(LEAST_SLOTS_EACH_WAY);
    let columns = (LEAST_SLOTS_EACH_WAY..=MOST_COLUMNS)
        .find(|&columns| columns * rows_of(columns) >= slots)
        .unwrap_or(MOST_COLUMNS);
    (columns, slots.div_ceil(columns).max(LEAST_SLOTS_EACH_WAY))
}

fn draw_sheet(cards: &[Page], back: &Page, columns: usize, rows: usize) -> Vec<u8> {
    let size = back.frame.size();
    let scale = PRINT_RESOLUTION
        .min(MOST_PIXELS / (columns as f64 * size.x.to_pt()))
        .min(MOST_PIXELS / (rows as f64 * size.y.to_pt()));
    // The simulator cuts the sheet evenly, so each card gets a whole number of pixels each way.
    let cell = size.map(|side| Abs::pt((side.to_pt() * scale + 1e-6).floor() / scale));
    let mut frame = Frame::hard(Size::new(cell.x * columns as f64, cell.y * rows as f64));
    for (slot, card) in cards.iter().enumerate().chain([(columns * rows - 1, back)]) {
        let corner = Point::new(cell.x * (slot % columns) as f64, cell.y * (slot / columns) as f64);
        frame.push_frame(corner, card.frame.clone());
    }
    png(&Page { frame, ..back.clone() }, scale)
}
