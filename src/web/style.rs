//! The page's style: what all themes share, one theme, and the fonts.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::script::bare_lines;
use crate::draft::look::{Look, Typeface};
use crate::settings::Theme;

macro_rules! sheets {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!("../../play/style/", $name, ".css"))),*)
    };
}

/// Every theme begins from the plain one.
const SHARED: &str = sheets!("base" "board" "switches" "marks" "answers" "pictures" "home" "table" "plain");
const FOR_SWITCHBOARDS: &str = sheets!("switchboard");
/// What the reader's own settings ask for. It comes last, and so wins over a theme.
const SETTINGS: &str = sheets!("settings");

/// Each theme's style sheet and the family of its headings. A theme that is not here looks like the first.
const THEMES: &[(&str, &str, &str)] = &[
    ("plain", "", "Inter"),
    ("cafe", sheets!("cafe"), "Vollkorn"),
    ("pocket", sheets!("pocket"), "Jersey 10"),
];

struct Font {
    family: &'static str,
    weight: u16,
    /// What makes its letters as tall as Inter's.
    scale: f32,
    file: &'static [u8],
}

const BODY_FAMILY: &str = "Inter";
static FONTS: [Font; 4] = [
    Font {
        family: "Inter",
        weight: 400,
        scale: 1.0,
        file: include_bytes!("../../assets/fonts/Inter-Regular.woff2"),
    },
    Font {
        family: "Inter",
        weight: 700,
        scale: 1.0,
        file: include_bytes!("../../assets/fonts/Inter-Bold.woff2"),
    },
    Font {
        family: "Vollkorn",
        weight: 700,
        scale: 1.12,
        file: include_bytes!("../../assets/fonts/Vollkorn-Bold.woff2"),
    },
    Font {
        family: "Jersey 10",
        weight: 700,
        scale: 1.45,
        file: include_bytes!("../../assets/fonts/Jersey10-Regular.woff2"),
    },
];

/// The style of an edition. Its own font files stay out, since few licences let a page pass a font on.
pub(super) fn style(theme: Theme, look: &Look, has_switchboards: bool) -> String {
    let (_, sheet, mut heading) =
        THEMES.iter().copied().find(|(name, ..)| *name == theme.name()).unwrap_or(THEMES[0]);
    if let Some(Typeface::BuiltIn(family)) = look.heading_font {
        heading = family;
    }
    let mut style = String::new();
    let cells = if has_switchboards { FOR_SWITCHBOARDS } else { "" };
    for line in [SHARED, cells, sheet, SETTINGS].into_iter().flat_map(bare_lines) {
        style.extend([line, "\n"]);
    }
    for font in FONTS.iter().filter(|font| [BODY_FAMILY, heading].contains(&font.family)) {
        let (Font { family, weight, scale, .. }, file) = (font, BASE64_STANDARD.encode(font.file));
        style += &format!(
            "@font-face{{font-family:'{family}';font-weight:{weight};src:url(data:font/woff2;base64,{file})}}\n"
        );
        if *family == heading {
            style += &format!(":root{{--heading-font:'{family}';--heading-scale:{scale}}}\n");
        }
    }
    // A theme takes only the hue and sets the lightness itself, so that text is legible with any accent.
    if let Some([hue, saturation]) = look.accent.map(|accent| accent.hue_and_saturation()) {
        style += &format!(":root{{--hue:{hue};--saturation:{saturation}%}}\n");
    }
    style
}
