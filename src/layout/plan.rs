//! Which files a build makes.

use serde_json::json;

use super::job::Job;
use super::kit::{self, Kit};
use super::{Note, Sink, booklet, cut, images};
use crate::error::{Error, Problem, gather, quoted};
use crate::format::print::{Extra, Part, Print};
use crate::format::{Layout, limits};
use crate::verify::published::Errata;
use crate::verify::{Card, Edition};
use crate::view::{GuideView, PlayerView};

const GUIDE: &str = "answer-guide";
const BOOKLETS: [&str; 3] = ["booklet", "booklet-print", "booklet-simplex"];

/// Makes every file that the settings ask for.
pub fn print_edition(edition: &Edition, settings: &Print, note: Note, sink: Sink) -> Result<(), Error> {
    let job = Job::new(edition, settings)?;
    let printed = edition_files(&job, edition, sink);
    job.finish(note);
    printed
}

pub(super) fn edition_files(job: &Job, edition: &Edition, sink: Sink) -> Result<(), Error> {
    let (cards, names) = (selection(edition, job.settings)?, pdf_names(edition, job.settings)?);
    let guide = || match names.contains(&GUIDE) {
        true => sink("answer-guide.pdf", guide_pdf(job, &GuideView::new(edition))?),
        false => Ok(()),
    };
    let players = || {
        print_for_players(&Kit::new(job, PlayerView::new(edition, &cards), &cards)?, edition, &names, sink)
    };
    let (players, guide) = rayon::join(players, guide);
    players.and(guide)
}

/// Makes the players' slip and, if an answer has changed, the host's.
pub fn print_errata(errata: &Errata, settings: &Print, note: Note, sink: Sink) -> Result<(), Error> {
    let job = Job::new(&errata.edition, settings)?;
    let printed = errata_files(&job, errata, sink);
    job.finish(note);
    printed
}

pub(super) fn errata_files(job: &Job, errata: &Errata, sink: Sink) -> Result<(), Error> {
    let (edition, corrections) = (&errata.edition, &errata.corrections);
    let cards = errata.cards(&corrections.replaced);
    limits::check_printed(cards.len().max(corrections.rekeyed.len()))
        .map_err(|problem| problem.at(edition.place()))?;
    let parts = [
        ("errata", true),
        ("board", corrections.new_board),
        ("switch-reference", corrections.rewired || corrections.new_board),
        ("cards", !cards.is_empty()),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| part.1).map(|part| part.0).collect();
    sink("errata.pdf", Kit::new(job, PlayerView::errata(errata), &cards)?.pdf(&parts)?)?;
    if corrections.rekeyed.is_empty() {
        return Ok(());
    }
    sink("errata-guide.pdf", guide_pdf(job, &GuideView::errata(errata))?)
}

/// A note for each setting that this edition's layout has no use for.
pub fn idle_settings(edition: &Edition, settings: &Print) -> Vec<String> {
    let booklet = edition.about().layout == Layout::Booklet;
    let as_cards = settings.part == Some(Part::Cards)
        || !settings.only.is_empty()
        || settings.wants(Extra::CutFiles)
        || settings.wants(Extra::Calibration);
    let no_cards = booklet && !as_cards && settings.images.is_none() && !settings.wants(Extra::Tts);
    let idle = [
        ("--zine", "booklets", settings.wants(Extra::Zine) && !booklet),
        ("--simplex", "booklets", settings.wants(Extra::Simplex) && !booklet),
        ("--split", "kits of cards", settings.wants(Extra::Split) && booklet),
        ("--card", "cards; add --part cards", settings.card.is_some() && no_cards),
        ("--backs", "cards; add --part cards", settings.backs != Default::default() && no_cards),
    ];
    idle.into_iter()
        .filter(|setting| setting.2)
        .map(|(flag, what, _)| format!("{flag} changes nothing here: it is for {what}"))
        .collect()
}

fn guide_pdf(job: &Job, view: &GuideView) -> Result<Vec<u8>, Error> {
    job.set("guide.typ", view, &json!({}))?.accessible_pdf()
}

/// The cards that `--only` names, or all.
fn selection<'a>(edition: &'a Edition, settings: &Print) -> Result<Vec<&'a Card>, Error> {
    let unknown = |id: &str| {
        Problem::new(format!("--only names {}, which is no card", quoted(id)), "check the id")
            .at(edition.place())
    };
    gather(settings.only.iter().map(|id| Ok(edition.card(id).ok_or_else(|| unknown(id))?)))?;
    let wanted = |card: &&Card| settings.only.is_empty() || settings.only.contains(&card.face.id);
    let cards: Vec<_> = edition.cards().iter().filter(wanted).collect();
    limits::check_printed(cards.len()).map_err(|problem| problem.at(edition.place()))?;
    Ok(cards)
}

/// The PDFs to make, without their extension.
fn pdf_names(edition: &Edition, settings: &Print) -> Result<Vec<&'static str>, Problem> {
    let (booklet, reprint) = (edition.about().layout == Layout::Booklet, !settings.only.is_empty());
    let mut possible = match booklet {
        true => vec![
            ("booklet", true),
            ("booklet-print", true),
            ("booklet-simplex", settings.wants(Extra::Simplex)),
            ("zine", settings.wants(Extra::Zine)),
            ("board", true),
        ],
        false => [("play-kit", true)]
            .into_iter()
            .chain(kit::PARTS.map(|part| (part, settings.wants(Extra::Split))))
            .collect(),
    };
    // A booklet's presets can be had as cards too, and the cutting files are for those.
    possible.extend(booklet.then_some(("cards", settings.wants(Extra::CutFiles))));
    possible.extend([(GUIDE, true), ("calibration", settings.wants(Extra::Calibration))]);
    match settings.part.map(Part::name) {
        Some(_) if reprint => {
            Err(Problem::new("--only and --part each choose what to print", "give one of them"))
        }
        None if reprint => Ok(["reprint"]
            .into_iter()
            .chain(settings.wants(Extra::Calibration).then_some("calibration"))
            .collect()),
        None => Ok(possible.into_iter().filter(|name| name.1).map(|name| name.0).collect()),
        Some(part) if possible.iter().any(|name| name.0 == part) => Ok(vec![part]),
        Some(part) => {
            let names: Vec<_> = possible.iter().map(|name| name.0).collect();
            Err(Problem::new(
                format!("this edition has no part `{part}`"),
                format!("its parts are {}", names.join(", ")),
            )
            .at(edition.place()))
        }
    }
}

fn print_for_players(kit: &Kit, edition: &Edition, names: &[&str], sink: Sink) -> Result<(), Error> {
    let (job, settings) = (kit.job, kit.job.settings);
    let small =
        names.iter().any(|name| BOOKLETS.contains(name)).then(|| booklet::set(job, &kit.view)).transpose()?;
    // A booklet shows a pattern's rule itself, but listed switches must stay in view beside the board.
    let with_reference = edition.about().layout == Layout::Booklet && edition.board().pattern().is_none();
    for &name in names.iter().filter(|&&name| name != GUIDE) {
        let bytes = match (name, &small) {
            ("booklet", Some(small)) => small.accessible_pdf(),
            ("booklet-print" | "booklet-simplex", Some(small)) => {
                booklet::imposed(job, &kit.view, small, name == "booklet-simplex")
            }
            ("zine", _) => booklet::zine(job, &kit.view),
            ("play-kit", _) => kit.pdf(&kit::PARTS),
            ("reprint", _) => kit.pdf(&["cards"]),
            ("board", _) if with_reference => kit.pdf(&["board", "switch-reference"]),
            (part, _) => kit.pdf(&[part]),
        };
        sink(&format!("{name}.pdf"), bytes?)?;
    }
    if let Some(kind) = settings.images {
        images::card_images(kit, kind, sink)?;
    }
    if settings.wants(Extra::Tts) {
        images::deck_sheets(kit, sink)?;
    }
    if settings.wants(Extra::CutFiles) {
        let fronts: Vec<_> = kit.sides.iter().filter(|side| !side.back).collect();
        sink("cut-lines.pdf", cut::pdf(kit.geometry.page, &fronts))?;
        for (side, number) in fronts.iter().zip(1..) {
            sink(&cut::svg_name(number), cut::svg(kit.geometry.page, side))?;
        }
    }
    Ok(())
}
