//! The playable page: one file, with its style, script, fonts and data inside.

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;

use crate::view::{PlayView, Printing};

macro_rules! part {
    ($name:literal) => {
        include_str!(concat!("../../templates/web/", $name))
    };
}

/// The modules, each after those that it imports.
const SCRIPTS: [&str; 9] = [
    part!("data.js"),
    part!("dom.js"),
    part!("hints.js"),
    part!("store.js"),
    part!("board.js"),
    part!("attempt.js"),
    part!("game.js"),
    part!("modes.js"),
    part!("main.js"),
];

const FONTS: [(&str, u16, &[u8]); 3] = [
    ("Inter", 400, include_bytes!("../../assets/fonts/Inter-Regular.woff2")),
    ("Inter", 700, include_bytes!("../../assets/fonts/Inter-Bold.woff2")),
    ("Vollkorn", 700, include_bytes!("../../assets/fonts/Vollkorn-Bold.woff2")),
];

/// The text of `play.html`.
pub fn page(printing: &Printing, hints: bool) -> String {
    // With no `<` in it, no text can close the script element that holds the data.
    let data =
        serde_json::to_string(&PlayView::new(printing, hints)).expect("plain data").replace('<', "\\u003c");
    let face = |(family, weight, bytes): (&str, u16, &[u8])| {
        let bytes = BASE64_STANDARD.encode(bytes);
        format!(
            "@font-face{{font-family:{family};font-weight:{weight};src:url(data:font/woff2;base64,{bytes})}}\n"
        )
    };
    let about = printing.edition.about();
    let fill = |blank: &str| match blank {
        "language" => about.language().into(),
        "title" => escape(about.printed_title()).into_owned(),
        "no-script" => escape(&about.all_words(printing.theme)["web-no-script"]).into_owned(),
        "style" => format!(
            ":root{{--accent:{}}}\n{}{}",
            about.look.accent.unwrap_or_default().printable(),
            FONTS.map(face).concat(),
            part!("style.css")
        ),
        "data" => data.clone(),
        "script" => SCRIPTS.map(as_plain_script).concat(),
        _ => unreachable!("page.html has the unknown blank {blank}"),
    };
    // One pass, so that users' text is never searched for blanks.
    part!("page.html")
        .split("@@")
        .enumerate()
        .map(|(index, piece)| if index % 2 == 1 { fill(piece) } else { piece.into() })
        .collect()
}

/// A module without its imports and exports, so that all can share one scope.
fn as_plain_script(module: &str) -> String {
    let mut in_import = false;
    let kept = module.lines().filter(|line| {
        let skip = in_import || line.starts_with("import ");
        in_import = skip && !line.ends_with(';');
        !skip
    });
    kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
