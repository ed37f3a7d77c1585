//! A picture of each card or puzzle.

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use typst_layout::Page;

use super::answer_order::AnswerOrder;
use super::job::{Job, Pages};
use super::kit::Kit;
use super::order::Order;
use super::raster::{PRINT_RESOLUTION, png, png_of_drawing};
use super::sink::Sink;
use super::sprites;
use super::threads::forget_earlier_volumes;
use super::volumes::{Volume, cut};
use crate::error::Error;
use crate::settings::print::{IMAGES, Images, Print, USUAL_BLEED};
use crate::value::name_of;
use crate::view::{GuideView, PlayerView};

/// The folder of the pictures of whole worksheets.
pub const PAGE_PICTURES: &str = "images/pages/";
/// This many pencil puzzles are set at a time, which bounds the memory that they take.
const VOLUME_PICTURES: usize = 200;
/// What follows a puzzle's id in the name of its answer's picture.
const ANSWER_ENDING: &str = "-answer";

/// A picture of each card and of each back.
pub fn card_images(kit: &Kit, kind: Images, sink: Sink) -> Result<(), Error> {
    let sections = kit.view.section_names();
    let faces =
        kit.faces(0..kit.view.cards().len(), kit.job.settings.bleed.unwrap_or(USUAL_BLEED), &sections)?;
    let mut taken = FxHashSet::from_iter(["back".to_owned()]);
    let ids = kit.view.cards().iter().map(|card| card.id.clone());
    let backs = sections.iter().map(|section| format!("back-{section}"));
    let stems = ids.chain(backs).map(|name| file_stem(&name, &mut taken)).chain(["back".into()]);
    let names: Vec<_> = stems.map(|stem| file_name(&stem, kind)).collect();
    save(&faces, &names, |page| picture(page, kind), sink)
}

/// A picture of each bare pencil puzzle, and one of its answer.
pub fn pencil_images(
    job: &Job,
    view: &PlayerView,
    answers: &GuideView,
    kind: Images,
    sink: Sink,
) -> Result<(), Error> {
    let mut taken = FxHashSet::default();
    // A puzzle with an id such as `no-answer` must not pass for the answer to another.
    let ids: Vec<_> = view.cards().iter().map(|card| card.id.replace(ANSWER_ENDING, "_answer")).collect();
    let [puzzles, solved] = ["", ANSWER_ENDING].map(|ending| {
        let stems = ids.iter().map(|id| file_stem(&format!("{id}{ending}"), &mut taken));
        stems.map(|stem| file_name(&stem, kind)).collect::<Vec<_>>()
    });
    let drawing = |page: &Page| match kind {
        Images::Png => png_of_drawing(&sprites::rgb(page)),
        Images::Svg => picture(page, kind),
    };
    for Volume { cards, .. } in cut([puzzles.len()], VOLUME_PICTURES) {
        let pages = job.set(&view.excerpt(cards.clone()), &Order::Pictures {})?;
        save(&pages, &puzzles[cards.clone()], drawing, sink)?;
        let pages = job.set_answers(&answers.excerpt(cards.clone()), &AnswerOrder::Pictures {})?;
        save(&pages, &solved[cards], drawing, sink)?;
        forget_earlier_volumes();
    }
    Ok(())
}

/// Whether a file that [`pencil_images`] made shows an answer.
pub fn shows_an_answer(name: &str) -> bool {
    name.contains(ANSWER_ENDING)
}

/// Saves the pictures of the pages of some worksheets, each under its number.
pub fn page_images(pictures: Vec<Vec<u8>>, settings: &Print, sink: Sink) -> Result<(), Error> {
    let Some(kind) = settings.images else { return Ok(()) };
    let digits = pictures.len().to_string().len().max(2);
    let mut numbered = pictures.into_iter().zip(1..);
    numbered.try_for_each(|(bytes, page)| {
        sink(&file_name(&format!("{PAGE_PICTURES}page-{page:0digits$}"), kind), bytes)
    })
}

/// The file of a page's picture.
pub(super) fn picture(page: &Page, kind: Images) -> Vec<u8> {
    match kind {
        Images::Png => png(page, PRINT_RESOLUTION),
        Images::Svg => typst_svg::svg(page, &Default::default()).into(),
    }
}

fn save(
    pages: &Pages,
    names: &[String],
    file: impl Fn(&Page) -> Vec<u8> + Sync,
    sink: Sink,
) -> Result<(), Error> {
    let named = pages.document.pages().par_iter().zip(names);
    named.try_for_each(|(page, name)| sink(&format!("images/{name}"), file(page)))
}

fn file_name(stem: &str, kind: Images) -> String {
    format!("{stem}.{}", name_of(Some(kind), &IMAGES))
}

/// A name that is safe on every system and unlike those `taken`, whatever the id holds.
pub(super) fn file_stem(id: &str, taken: &mut FxHashSet<String>) -> String {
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
