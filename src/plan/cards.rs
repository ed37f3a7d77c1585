//! The layout `cards`: a kit with rules, board and challenge cards.

use super::form::{Form, Offer};
use crate::error::Error;
use crate::format::print::{Extra, Part, Print};
use crate::layout::{Job, Kit, Section, Sink};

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
        offers
    }

    fn idle_flags(&self, settings: &Print) -> Vec<(&'static str, &'static str)> {
        let mut idle = Vec::new();
        if settings.wants(Extra::Zine) {
            idle.push(("--zine", "booklets"));
        }
        if settings.wants(Extra::Simplex) {
            idle.push(("--simplex", "booklets"));
        }
        idle
    }

    fn print(&self, kit: &Kit, parts: &[Part], sink: Sink) -> Result<(), Error> {
        for &part in parts {
            let held = SECTIONS.iter().filter(|(section, alone)| {
                part == *alone || part == Part::PlayKit && kit.job.keeps_section(*section)
            });
            let sections: Vec<_> = held.map(|(section, _)| *section).collect();
            sink(&part.file_name(), kit.pdf(&sections)?)?;
        }
        Ok(())
    }
}
