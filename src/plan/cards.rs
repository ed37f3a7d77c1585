//! The layout `cards`: a kit with rules, board and challenge cards.

use super::form::{Form, Offer, UnusedFlag, print_card_extras};
use super::unused_flags;
use crate::error::Error;
use crate::layout::{Job, Kit, Section, Sink, glimpse};
use crate::publish::PrintedCard;
use crate::settings::print::{Extra, Part, Print};
use crate::view::{PlayerView, Printing};

/// The sections of a kit in order, each with the PDF that holds it alone.
const SECTIONS: [(Section, Part); 5] = [
    (Section::Rules, Part::Rules),
    (Section::Board, Part::Board),
    (Section::SwitchReference, Part::SwitchReference),
    (Section::Cards, Part::Cards),
    (Section::MoveLog, Part::MoveLog),
];

pub(super) struct CardKit;

impl Form for CardKit {
    fn offers(&self, job: &Job) -> Vec<Offer> {
        let mut offers = vec![Offer::always(Part::PlayKit)];
        for (section, part) in SECTIONS {
            offers.push(Offer::when(job.settings.wants(Extra::Split) && job.keeps_section(section), part));
        }
        offers.push(Offer::always(Part::AnswerGuide));
        offers
    }

    fn unused_flags(&self, settings: &Print) -> Vec<UnusedFlag> {
        [unused_flags::for_booklets(settings), unused_flags::for_pencils(settings)].concat()
    }

    fn glimpse(&self, job: &Job, view: PlayerView, card: usize) -> Result<String, Error> {
        glimpse::card_face(&Kit::new(job, view), card)
    }

    fn print(
        &self,
        job: &Job,
        printing: &Printing,
        cards: &[&PrintedCard],
        parts: &[Part],
        sink: Sink,
    ) -> Result<(), Error> {
        let kit = Kit::new(job, PlayerView::new(printing, cards));
        for &part in parts.iter().filter(|part| **part != Part::Calibration) {
            let held = SECTIONS.iter().filter(|(section, alone)| {
                part == *alone || part == Part::PlayKit && job.keeps_section(*section)
            });
            let sections: Vec<_> = held.map(|(section, _)| *section).collect();
            sink(&part.file_name(), kit.pdf(&sections)?)?;
        }
        print_card_extras(&kit, parts, sink)
    }
}
