//! Pixels for many pages that are made of the same few marks, such as the puzzles of a book.
//!
//! Typst's renderer fills the outline of a large glyph afresh each time. Here it draws each mark once, on a clear
//! ground, and that sprite is laid on every page that has the mark in the same place.

use std::sync::Arc;

use image::RgbImage;
use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Rect, Size};
use typst::syntax::Span;
use typst::text::{Glyph, TextItem};
use typst::visualize::{Color, Paint};
use typst_layout::Page;

use super::raster::{PRINT_RESOLUTION, render};

/// Smoothed edges reach less than this many pixels past an outline.
const FRINGE: f64 = 2.0;

/// The pixels that a mark covers, each part with the column and the row of its first.
#[derive(Default)]
struct Sprite {
    /// Stretches of a row that hide what is under them, with three bytes for each pixel.
    solid: Vec<([u32; 2], Vec<u8>)>,
    /// The other pixels, each with its colour multiplied by its opacity.
    edge: Vec<([u32; 2], [u8; 4])>,
}

/// The pixels of a page on its white paper, as fine as print.
pub(super) fn rgb(page: &Page) -> RgbImage {
    let [width, height] = [page.frame.width(), page.frame.height()].map(|side| pixels(side).round().max(1.0));
    let white = vec![u8::MAX; 3 * (width * height) as usize];
    let pixels = RgbImage::from_raw(width as u32, height as u32, white).expect("three bytes for each pixel");
    let mut canvas = Canvas { page, pixels };
    let mut paper = page.frame.clone();
    if let Some(fill) = page.fill_or_transparent().filter(|fill| *fill != Color::WHITE.into()) {
        paper.fill(fill);
    }
    canvas.item(Point::zero(), &FrameItem::Group(GroupItem::new(paper)));
    canvas.pixels
}

fn pixels(length: Abs) -> f64 {
    length.to_pt() * PRINT_RESOLUTION
}

struct Canvas<'a> {
    page: &'a Page,
    pixels: RgbImage,
}

impl Canvas<'_> {
    fn item(&mut self, at: Point, item: &FrameItem) {
        match item {
            FrameItem::Tag(_) | FrameItem::Link(..) => {}
            FrameItem::Group(group) if comes_apart(group) => {
                group.frame.items().for_each(|(within, item)| self.item(at + *within, item));
            }
            FrameItem::Text(text) => self.glyphs(at, text),
            FrameItem::Shape(shape, _) => self.mark(at, item.clone(), shape.bbox(true)),
            _ => self.mark(at, item.clone(), Rect::from_pos_size(-at, self.page.frame.size())),
        }
    }

    fn glyphs(&mut self, mut at: Point, text: &TextItem) {
        for glyph in &text.glyphs {
            // What the glyph stands for would only tell equal marks apart.
            let bare = Glyph { range: 0..0, span: (Span::detached(), 0), ..glyph.clone() };
            let alone = TextItem { text: "".into(), glyphs: vec![bare], ..text.clone() };
            // This box has its corners the other way up, and a space has none.
            let Rect { min, max } = alone.bbox();
            if min.x.to_pt().is_finite() {
                self.mark(at, FrameItem::Text(alone), Rect::new(min.min(max), min.max(max)));
            }
            at += Point::new(glyph.x_advance.at(text.size), -glyph.y_advance.at(text.size));
        }
    }

    /// Lays on an item, which stays within some bounds around its place.
    fn mark(&mut self, at: Point, item: FrameItem, bounds: Rect) {
        let fringe = Point::splat(Abs::pt(FRINGE / PRINT_RESOLUTION));
        let least = (at + bounds.min - fringe).max(Point::zero());
        let most = (at + bounds.max + fringe).min(self.page.frame.size().to_point());
        let [left, top] = [least.x, least.y].map(|length| pixels(length).floor());
        let corner = Point::new(Abs::pt(left), Abs::pt(top)) / PRINT_RESOLUTION;
        let mut frame = Frame::hard((most - corner).to_size().max(Size::zero()));
        frame.push(at - corner, item);
        let clear = Page { frame, fill: Smart::Custom(None), number: 0, ..self.page.clone() };
        self.lay(&sprite(&clear), left as u32, top as u32);
    }

    fn lay(&mut self, sprite: &Sprite, left: u32, top: u32) {
        let row_length = 3 * self.pixels.width() as usize;
        for ([x, y], colours) in &sprite.solid {
            let row = self.pixels.chunks_exact_mut(row_length).nth((top + y) as usize).unwrap_or_default();
            let rest = row.get_mut(3 * (left + x) as usize..).unwrap_or_default();
            let length = rest.len().min(colours.len());
            rest[..length].copy_from_slice(&colours[..length]);
        }
        for &([x, y], [colour @ .., opacity]) in &sprite.edge {
            let Some(pixel) = self.pixels.get_pixel_mut_checked(left + x, top + y) else { continue };
            for (under, over) in pixel.0.iter_mut().zip(colour) {
                *under = over + ((u16::from(*under) * u16::from(u8::MAX - opacity) + 127) / 255) as u8;
            }
        }
    }
}

/// Whether each item of a group looks the same when it is drawn on its own.
fn comes_apart(group: &GroupItem) -> bool {
    let is_solid = |paint: &Paint| matches!(paint, Paint::Solid(_));
    let stands_alone = |(_, item): &(Point, FrameItem)| match item {
        FrameItem::Text(text) => is_solid(&text.fill) && text.stroke.is_none(),
        FrameItem::Shape(shape, _) => {
            shape.fill.iter().chain(shape.stroke.iter().map(|stroke| &stroke.paint)).all(is_solid)
        }
        _ => true,
    };
    group.transform.is_identity() && group.clip.is_none() && group.frame.items().all(stands_alone)
}

#[comemo::memoize]
fn sprite(page: &Page) -> Arc<Sprite> {
    let mut sprite = Sprite::default();
    for (x, y, pixel) in render(page, PRINT_RESOLUTION).enumerate_pixels() {
        match (pixel.0, sprite.solid.last_mut()) {
            ([.., 0], _) => {}
            ([colour @ .., u8::MAX], Some(([from, row], colours)))
                if (*from + colours.len() as u32 / 3, *row) == (x, y) =>
            {
                colours.extend(colour);
            }
            ([colour @ .., u8::MAX], _) => sprite.solid.push(([x, y], colour.into())),
            (blend, _) => sprite.edge.push(([x, y], blend)),
        }
    }
    Arc::new(sprite)
}

#[cfg(test)]
mod tests {
    use typst::foundations::Bytes;
    use typst_layout::PagedDocument;

    use super::*;
    use crate::art::Gallery;
    use crate::layout::assets::Assets;
    use crate::layout::raster;
    use crate::layout::world::World;

    fn typeset(source: &'static str) -> PagedDocument {
        let data = ["main.typ", "", ""].map(|name| (name, Bytes::new(source)));
        let world =
            World { assets: &Assets::default(), gallery: &Gallery::default(), main: "main.typ", data };
        typst::compile(&world).output.unwrap()
    }

    #[test]
    fn a_page_of_sprites_looks_as_typst_draws_it() {
        let document = typeset(
            r##"#set page(width: 60mm, height: 50mm, margin: 3mm, fill: yellow)
            #set text(font: "Inter")
            #text(size: 30pt, fill: blue)[Wave on] and small type
            #place(dx: -9mm, dy: -12mm, circle(radius: 8mm, fill: red.transparentize(50%), stroke: 3pt))
            #place(dx: 90mm, square(size: 3mm))
            #rotate(20deg, box(fill: green, inset: 1mm)[turned])
            #box(clip: true, width: 9mm, height: 4mm, circle(radius: 5mm, fill: black))
            #box(text(size: 26pt, fill: gradient.linear(red, blue))[Shade])"##,
        );
        let page = &document.pages()[0];
        let (ours, typsts) = (rgb(page), raster::rgb(page, PRINT_RESOLUTION));
        assert_eq!(ours.dimensions(), typsts.dimensions());
        // An edge that lies between two samples may be rounded either way.
        let differing = ours.iter().zip(typsts.iter()).filter(|(a, b)| a.abs_diff(**b) > 2).count();
        assert!(differing < ours.len() / 2000, "{differing} of {}", ours.len());
    }
}
