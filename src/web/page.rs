//! The parts of the page, put together.

use std::collections::BTreeMap;

use quick_xml::escape::escape;
use serde::Serialize;

use super::script::script;
use super::style::style;
use crate::error::Problem;
use crate::view::{PlayView, Printing};

const FRAME: &str = include_str!("../../play/page.html");
/// Art is added as long as the page stays below this, which is still easy to send to someone.
const MOST_BYTES: usize = 400_000;
/// What the frame, the title and the names of the art may take.
const SPARE_BYTES: usize = 4_000;

/// The text of `play.html`, with a note on each image that it has no room for.
pub fn page(printing: &Printing, hints: bool, note: impl Fn(String)) -> Result<String, Problem> {
    let (view, about) = (PlayView::new(printing, hints), printing.publication.about());
    let style = style(about.theme(), &about.look, view.has_switchboards());
    let (data, script) = (as_data(&view), script(view.has_switchboards()));
    let room = MOST_BYTES.saturating_sub(SPARE_BYTES + data.len() + style.len() + script.len());
    let blanks = BTreeMap::from([
        ("language", about.language().into()),
        ("direction", if about.runs_right_to_left() { "rtl" } else { "ltr" }.into()),
        ("title", escape(about.printed_title()).into_owned()),
        ("no-script", escape(view.word("web-no-script")).into_owned()),
        ("art", as_data(&art(printing, &view, room, note)?)),
        ("style", style),
        ("data", data),
        ("script", script),
    ]);
    // One pass, so that users' text is never searched for blanks.
    let pieces = FRAME.split("@@").enumerate();
    Ok(pieces.map(|(index, piece)| if index % 2 == 1 { &blanks[piece] } else { piece }).collect())
}

/// With no `<` in it, no text can close the script element that holds it.
fn as_data(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data").replace('<', "\\u003c")
}

/// The address of each image that fits, by its file.
fn art<'a>(
    printing: &Printing,
    view: &'a PlayView,
    mut room: usize,
    note: impl Fn(String),
) -> Result<BTreeMap<&'a str, Option<String>>, Problem> {
    let mut art = BTreeMap::new();
    for file in view.art() {
        if art.contains_key(file) {
            continue;
        }
        let (path, address) = printing.gallery.on_screen(file, room)?;
        match &address {
            Some(address) => room -= address.len(),
            None => note(format!(
                "play.html leaves out {}, since it has no room for it within {} kB",
                path.display(),
                MOST_BYTES / 1000
            )),
        }
        art.insert(file, address);
    }
    Ok(art)
}
