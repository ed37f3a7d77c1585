//! What to order from a card printer, and what it would refuse.

use std::ops::RangeInclusive;

use crate::error::{Problem, Remedy, counted, or_list};
use crate::layout::raster::PRINT_DPI;
use crate::layout::sheets::card_size;
use crate::settings::print::{CARDS, Print};
use crate::settings::printers::CardPrinter;
use crate::settings::trim::INCH;

/// The largest card that both printers cut. It has no name of its own under `--card`.
const JUMBO: (&str, [f64; 2]) = ("88.9x139.7", [88.9, 139.7]);
/// A size in millimetres may be this far from one in inches, and still give the same pixels.
const ROUNDING: f64 = 0.04;
/// The lines of the list are wrapped for a small window.
const LINE: usize = 90;

/// Some cards of one kind, by their numbers in the deck.
pub(super) struct Group {
    pub name: &'static str,
    pub numbers: RangeInclusive<usize>,
}

/// What the printer calls the size of the cards.
pub(super) fn size_name(printer: &CardPrinter, settings: &Print) -> Result<&'static str, Problem> {
    let (card, sizes) = (card_size(settings), [&CARDS[..], &[JUMBO]].concat());
    match sizes
        .iter()
        .find(|(_, size)| [0, 1].into_iter().all(|axis| (size[axis] - card[axis]).abs() < ROUNDING))
    {
        Some(found) => Ok(if *found == JUMBO { "jumbo" } else { found.0 }),
        None => {
            let names = Vec::from_iter(sizes.iter().map(|(name, _)| name));
            let cause = format!("we know of no deck of {} × {} mm from {}", card[0], card[1], printer.name);
            Err(Problem::new(cause, Remedy::CardSize(or_list(&names))))
        }
    }
}

pub(super) fn check_count(printer: &CardPrinter, cards: usize) -> Result<(), Problem> {
    match printer.most_cards {
        Some(most) if cards > most => {
            let cause = format!(
                "the game has at least {cards} cards, and {} makes decks of up to {most}",
                printer.name
            );
            Err(Problem::new(cause, "split it into several editions"))
        }
        _ => Ok(()),
    }
}

/// The text of `order.txt`.
pub(super) fn text(
    title: &str,
    printer: &CardPrinter,
    settings: &Print,
    groups: &[Group],
) -> Result<String, Problem> {
    let total = groups.last().map_or(0, |group| *group.numbers.end());
    let [width, height] = card_size(settings).map(|side| (side / INCH * 100.0).round() / 100.0);
    let [across, down] =
        [width, height].map(|side| ((side + 2.0 * printer.bleed / INCH) * PRINT_DPI).round());
    let row = |Group { name, numbers }: &Group| {
        let (first, last) = (numbers.start(), numbers.end());
        let span = if first == last { format!("{first:03}") } else { format!("{first:03} to {last:03}") };
        format!("  {span:10}  {name}: {}", counted(numbers.clone().count(), "card"))
    };
    let paragraphs = [
        format!("{title}: what to order from {}", printer.name),
        format!("One deck of {total} {} cards, {width} x {height} inches, printed on both sides.", size_name(printer, settings)?),
        Vec::from_iter(groups.iter().map(row)).join("\n"),
        format!(
            "Each card has an image in the folder `fronts`, and one of the same name in `backs`. They measure \
             {across} x {down} pixels at {PRINT_DPI} dpi, bleed included, so don't scale or crop them."
        ),
        printer.upload.into(),
        format!("For a box, add the printer's own plain one, in the smallest size that holds {total} cards."),
        "The PDF files beside this folder, and any box among them, are for printing at home. Don't upload those.".into(),
        "The backs of the answer cards show the answers. Don't use those in a shop's preview.".into(),
        "No file of this program has been sent to a printer yet. Look through the printer's preview, and order one copy before you order many.".into(),
    ];
    Ok(textwrap::fill(&paragraphs.join("\n\n"), LINE) + "\n")
}
