//! The pictures and fonts that an edition is printed with.

use std::collections::BTreeSet;
use std::path::Path;

use crate::art::{Fonts, Gallery, is_font};
use crate::error::Error;
use crate::files::is_image;
use crate::layout::{card_size, own_files};
use crate::publish::Publication;
use crate::settings::print::{Print, USUAL_BLEED};

/// A picture that fills this square also fits a sheet of A4 or Letter, whichever way that lies.
const SHEET: [f64; 2] = [216.0, 216.0];

/// Reads the fonts, and measures the pictures that are printed.
pub(super) fn load_gallery(publication: &Publication, settings: &Print) -> Result<Gallery, Error> {
    let (game, look) = (publication.game(), &publication.about().look);
    let with_templates = match &settings.templates {
        Some(folder) => own_files(folder, &*game.files)?,
        None => Vec::new(),
    };
    let mut fonts = settings.fonts.clone();
    fonts.extend(with_templates.iter().map(|(_, path)| path.clone()).filter(|path| is_font(path)));
    let fonts = Fonts::load(look, &fonts, &*game.files)?;
    let mut gallery = Gallery::new(game.files.clone(), fonts, settings.mono || settings.low_ink);
    for (name, path) in with_templates.iter().filter(|(_, path)| is_image(path)) {
        gallery.offer(name, path);
    }
    if let Some(path) = &look.logo {
        gallery.add_logo(path)?;
    }
    gallery.add_art(&art_with_room(publication, settings))?;
    Ok(gallery)
}

/// Each picture with the most that it may have to fill. There can be thousands on cards, so those are kept small.
fn art_with_room<'a>(publication: &'a Publication, settings: &Print) -> Vec<(&'a Path, [f64; 2])> {
    let (game, faces) = (publication.game(), publication.cards().iter().map(|card| &card.face));
    let backdrops = faces.clone().filter_map(|face| face.board.geometry().backdrop());
    let on_pages: BTreeSet<_> = game.art([].into_iter()).into_iter().chain(backdrops).collect();
    let card = card_size(settings).map(|side| side + 2.0 * USUAL_BLEED);
    game.art(faces)
        .into_iter()
        .map(|path| (path, if on_pages.contains(path) { SHEET } else { card }))
        .collect()
}
