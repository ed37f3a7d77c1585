//! The cards of a game that is all cards: its rules, boards, lamps, challenges and answers.

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use typst_layout::Page;

use super::shopping_list::{self, Group};
use crate::error::Error;
use crate::layout::answer_order::AnswerOrder;
use crate::layout::images::file_stem;
use crate::layout::kit::Kit;
use crate::layout::order::{DeckPart, KitPart, Order};
use crate::layout::raster::{PRINT_RESOLUTION, png};
use crate::layout::sheets::card_size;
use crate::layout::sink::Sink;
use crate::layout::threads::forget_earlier_volumes;
use crate::layout::volumes::{Volume, cut};
use crate::limits;
use crate::settings::printers::CardPrinter;
use crate::view::GuideView;

/// What the names of its files begin with.
pub const PRINTER_FOLDER: &str = "printer/";
/// This many challenges are set at a time, which bounds the memory that they take.
const VOLUME_CARDS: usize = 100;
/// A board of ten by ten poker cards covers a kitchen table.
const MOST_LAMP_CARDS: usize = 100;

/// The parts before the challenges: each with any part of a kit that it is left out with, its files' name, and its name in the list.
const PARTS: [(DeckPart, Option<KitPart>, &str, &str); 4] = [
    (DeckPart::Rules, Some(KitPart::Rules), "rules", "Rules"),
    (DeckPart::SwitchReference, Some(KitPart::SwitchReference), "switch-reference", "Switch reference"),
    (DeckPart::Board, Some(KitPart::Board), "board", "Board"),
    (DeckPart::Markers, None, "marker", "Lamp markers, with an ON and an OFF side"),
];

/// A card with its name, and the files of its front and its back.
type Piece = (String, [Vec<u8>; 2]);

/// The deck, as far as it has been made.
struct PrinterFiles<'a> {
    kit: &'a Kit<'a>,
    printer: &'a CardPrinter,
    bleed: f64,
    groups: Vec<Group>,
    sink: Sink<'a>,
}

/// An image of each side of each card, and the list of what to order.
pub fn printer_files(kit: &Kit, answers: &GuideView, printer: &CardPrinter, sink: Sink) -> Result<(), Error> {
    let (settings, place) = (kit.job.settings, kit.job.place);
    shopping_list::size_name(printer, settings).map_err(|problem| problem.at(place))?;
    // Each challenge has a card for its answer too.
    shopping_list::check_count(printer, 2 * kit.view.cards().len()).map_err(|problem| problem.at(place))?;
    let mut deck = PrinterFiles { kit, printer, bleed: printer.bleed, groups: Vec::new(), sink };
    deck.add_parts()?;
    let volumes = cut([kit.view.cards().len()], VOLUME_CARDS);
    volumes.iter().try_for_each(|volume| deck.add_challenges(volume))?;
    volumes.iter().try_for_each(|volume| deck.add_answers(volume, answers))?;
    let list = shopping_list::text(kit.view.title(), printer, settings, &deck.groups)?;
    sink(&format!("{PRINTER_FOLDER}order.txt"), list.into())
}

fn image(page: &Page) -> Vec<u8> {
    png(page, PRINT_RESOLUTION)
}

impl PrinterFiles<'_> {
    fn add_parts(&mut self) -> Result<(), Error> {
        let (job, view) = (self.kit.job, &self.kit.view);
        let lamps = view.lamp_labels();
        let fix = "use smaller boards";
        limits::check(lamps.len(), MOST_LAMP_CARDS, "lamps to make a card of", fix)
            .map_err(|problem| problem.at(job.place))?;
        let usual_back = self.kit.faces(0..0, self.bleed, &[])?.document.pages()[0].clone();
        for (deck_part, _, stem, name) in
            PARTS.into_iter().filter(|(_, kit_part, ..)| kit_part.is_none_or(|part| job.keeps_part(part)))
        {
            let order =
                Order::Deck { deck_part, card: card_size(job.settings), bleed: self.bleed, lamps: &lamps };
            let pages = job.set(&view.excerpt([]), &order)?;
            let cards = pages.document.pages().par_chunks(2);
            // A card that players look things up on has that on both sides, so it is never shuffled in.
            let spare_back = matches!(deck_part, DeckPart::Rules).then_some(&usual_back);
            let pieces = cards.map(|sides| {
                (stem.into(), [&sides[0], sides.get(1).or(spare_back).unwrap_or(&sides[0])].map(image))
            });
            self.add(name, pieces.collect())?;
        }
        Ok(())
    }

    fn add_challenges(&mut self, Volume { cards, .. }: &Volume) -> Result<(), Error> {
        let (view, sections) = (&self.kit.view, self.kit.view.section_names());
        let faces = self.kit.faces(cards.clone(), self.bleed, &sections)?;
        let (fronts, backs) = faces.document.pages().split_at(cards.len());
        let backs = Vec::from_iter(backs.iter().map(image));
        let pieces = view.cards()[cards.clone()].par_iter().zip(fronts).map(|(face, front)| {
            let own_back = sections.iter().position(|section| face.section.as_deref() == Some(section));
            (format!("card-{}", face.id), [image(front), backs[own_back.unwrap_or(sections.len())].clone()])
        });
        self.add("Challenges", pieces.collect())
    }

    fn add_answers(&mut self, Volume { cards, .. }: &Volume, answers: &GuideView) -> Result<(), Error> {
        let (job, faces) = (self.kit.job, self.kit.view.cards());
        let order = AnswerOrder::Deck {
            card: card_size(job.settings),
            bleed: self.bleed,
            ends: cards.end == faces.len(),
        };
        let pages = job.set_answers(&answers.excerpt(cards.clone()), &order)?;
        let ids = faces[cards.clone()].iter().map(|face| &*face.id).chain(["cover"]);
        let names = Vec::from_iter(ids.map(|id| format!("answer-{id}")));
        let sides = pages.document.pages().par_chunks_exact(2).map(|sides| [&sides[0], &sides[1]].map(image));
        self.add("Answers with any hints, and their cover", names.into_par_iter().zip(sides).collect())
    }

    /// Saves some cards under the next numbers.
    fn add(&mut self, group: &'static str, pieces: Vec<Piece>) -> Result<(), Error> {
        let before = self.groups.last().map_or(0, |last| *last.numbers.end());
        let last = before + pieces.len();
        shopping_list::check_count(self.printer, last).map_err(|problem| problem.at(self.kit.job.place))?;
        let first =
            self.groups.pop_if(|last| last.name == group).map_or(before + 1, |same| *same.numbers.start());
        self.groups.push(Group { name: group, numbers: first..=last });
        for ((name, sides), number) in pieces.into_iter().zip(before + 1..) {
            let stem = file_stem(&format!("{number:03}-{name}"), &mut FxHashSet::default());
            for (folder, side) in ["fronts", "backs"].into_iter().zip(sides) {
                (self.sink)(&format!("{PRINTER_FOLDER}{folder}/{stem}.png"), side)?;
            }
        }
        forget_earlier_volumes();
        Ok(())
    }
}
