//! A picture per card or puzzle, and deck sheets for Tabletop Simulator.

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use typst::layout::{Frame, Point, Size};
use typst_layout::Page;

use super::answer_order::AnswerOrder;
use super::image_list::{ImageList, MANIFEST};
use super::job::{Job, Pages};
use super::kit::Kit;
use super::order::Order;
use super::sink::Sink;
use super::threads::forget_earlier_volumes;
use super::volumes::{Volume, cut};
use crate::error::Error;
use crate::format::name_of;
use crate::format::print::{IMAGES, Images, USUAL_BLEED};
use crate::view::{GuideView, PlayerView};

const DPI: f64 = 300.0;
/// This many pencil puzzles are set at a time, which bounds the memory that they take.
const VOLUME_PICTURES: usize = 200;
/// Tabletop Simulator's largest sheet: columns, rows and pixels.
const DECK: (usize, usize, f64) = (10, 7, 4096.0);

/// A picture of each card and of each back, and their list.
pub fn card_images(kit: &Kit, kind: Images, sink: Sink) -> Result<(), Error> {
    let sections = kit.view.section_names();
    let faces =
        kit.faces(0..kit.view.cards().len(), kit.job.settings.bleed.unwrap_or(USUAL_BLEED), &sections)?;
    let mut taken = FxHashSet::from_iter(["back".to_owned()]);
    let ids = kit.view.cards().iter().map(|card| card.id.clone());
    let backs = sections.iter().map(|section| format!("back-{section}"));
    let stems = ids.chain(backs).map(|name| file_stem(&name, &mut taken)).chain(["back".into()]);
    let names: Vec<_> = stems.map(|stem| file_name(&stem, kind)).collect();
    save(&faces, &names, kind, sink)?;
    sink(MANIFEST, ImageList(names.into_iter().collect()).to_bytes())
}

/// A picture of each bare pencil puzzle, one of its answer, and their list.
pub fn pencil_images(
    job: &Job,
    view: &PlayerView,
    answers: &GuideView,
    kind: Images,
    sink: Sink,
) -> Result<(), Error> {
    let mut taken = FxHashSet::default();
    let [puzzles, solved] = ["", "-answer"].map(|ending| {
        let stems = view.cards().iter().map(|card| file_stem(&format!("{}{ending}", card.id), &mut taken));
        stems.map(|stem| file_name(&stem, kind)).collect::<Vec<_>>()
    });
    for Volume { cards, .. } in cut([puzzles.len()], VOLUME_PICTURES) {
        save(
            &job.set(&view.excerpt(cards.clone()), &Order::Pictures {})?,
            &puzzles[cards.clone()],
            kind,
            sink,
        )?;
        let pages = job.set_answers(&answers.excerpt(cards.clone()), &AnswerOrder::Pictures {})?;
        save(&pages, &solved[cards], kind, sink)?;
        forget_earlier_volumes();
    }
    sink(MANIFEST, ImageList(puzzles.into_iter().chain(solved).collect()).to_bytes())
}

fn save(pages: &Pages, names: &[String], kind: Images, sink: Sink) -> Result<(), Error> {
    pages.document.pages().par_iter().zip(names).try_for_each(|(page, name)| {
        let bytes = match kind {
            Images::Png => png(page, DPI / 72.0),
            Images::Svg => typst_svg::svg(page, &Default::default()).into(),
        };
        sink(&format!("images/{name}"), bytes)
    })
}

fn file_name(stem: &str, kind: Images) -> String {
    format!("{stem}.{}", name_of(Some(kind), &IMAGES))
}

/// A name that is safe on every system and unlike those `taken`, whatever the id holds.
fn file_stem(id: &str, taken: &mut FxHashSet<String>) -> String {
    let mut stem: String =
        id.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect();
    let device = ["con", "prn", "aux", "nul"].contains(&&*stem.to_lowercase())
        || stem.chars().count() == 4
            && ["com", "lpt"].iter().any(|port| stem.to_lowercase().starts_with(port));
    if device || stem.starts_with('-') {
        stem.insert(0, '_');
    }
    let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
    names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers never run out")
}

/// Sheets named after their columns, rows and cards. The last slot of each is the hidden face.
pub fn deck_sheets(kit: &Kit, sink: Sink) -> Result<(), Error> {
    let faces = kit.faces(0..kit.view.cards().len(), 0.0, &[])?;
    let Some((back, fronts)) = faces.document.pages().split_last() else { return Ok(()) };
    let (size, (most_columns, most_rows, pixels)) = (back.frame.size(), DECK);
    fronts.par_chunks(most_columns * most_rows - 1).enumerate().try_for_each(|(index, cards)| {
        let slots = cards.len() + 1;
        let columns = (2..=most_columns)
            .find(|columns| columns * (columns * most_rows / most_columns).max(2) >= slots)
            .unwrap_or(most_columns);
        let rows = slots.div_ceil(columns).max(2);
        // The program cuts the sheet evenly, so each card gets a whole number of pixels each way.
        let scale = (DPI / 72.0)
            .min(pixels / (columns as f64 * size.x.to_pt()))
            .min(pixels / (rows as f64 * size.y.to_pt()));
        let cell = size.map(|side| typst::layout::Abs::pt((side.to_pt() * scale + 1e-6).floor() / scale));
        let mut frame = Frame::hard(Size::new(cell.x * columns as f64, cell.y * rows as f64));
        for (slot, card) in cards.iter().enumerate().chain([(columns * rows - 1, back)]) {
            frame.push_frame(
                Point::new(cell.x * (slot % columns) as f64, cell.y * (slot / columns) as f64),
                card.frame.clone(),
            );
        }
        let name = format!("tts/{}", deck_sheet_name([index + 1, columns, rows, cards.len()]));
        sink(&name, png(&Page { frame, ..back.clone() }, scale))
    })?;
    sink("tts/back.png", png(back, DPI / 72.0))
}

fn deck_sheet_name([number, columns, rows, cards]: [usize; 4]) -> String {
    format!("deck-{number}-{columns}x{rows}-{cards}.png")
}

/// Whether a file is a deck sheet as [`deck_sheets`] makes them, by its name and by how it was saved.
pub fn is_deck_sheet(name: &str, bytes: &[u8]) -> bool {
    let numbers: Vec<usize> = name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    // After the header, ours have their resolution and then their pixels. Paint programs add more.
    let has_chunk = |at: usize, kind: &[u8]| bytes.get(at..at + kind.len()) == Some(kind);
    let (second_chunk, third_chunk) = (37, 58);
    numbers.try_into().is_ok_and(|numbers| deck_sheet_name(numbers) == name)
        && has_chunk(second_chunk, b"pHYs")
        && has_chunk(third_chunk, b"IDAT")
}

/// RGB without transparency, with its resolution recorded.
fn png(page: &Page, pixels_per_point: f64) -> Vec<u8> {
    let pixmap = typst_render::render(
        page,
        &typst_render::RenderOptions { pixel_per_pt: pixels_per_point.into(), ..Default::default() },
    );
    let rgb: Vec<u8> =
        pixmap.data().chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let (mut bytes, per_metre) = (Vec::new(), (pixels_per_point * 72.0 / 0.0254).round() as u32);
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb)).expect("written to memory");
    bytes
}
