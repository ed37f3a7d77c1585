//! An edition's colours, art, fonts and language.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use unicode_script::{Script, UnicodeScript};

use crate::error::Problem;
use crate::settings::Theme;
use crate::value::Value;

/// How an edition looks, as far as its file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// The theme that it names.
    pub theme: Option<Theme>,
    /// The one colour, in place of the theme's.
    pub accent: Option<Colour>,
    /// A small image for the first page and the backs.
    pub logo: Option<PathBuf>,
    /// The art of the first page.
    pub cover: Option<PathBuf>,
    /// The art of the cards' backs.
    pub back: Option<PathBuf>,
    /// The font for headings.
    pub heading_font: Option<Typeface>,
    /// The font for all other text.
    pub body_font: Option<Typeface>,
    /// The sections that look otherwise.
    pub sections: Vec<SectionLook>,
}

impl Look {
    /// The files of its fonts.
    pub fn font_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.heading_font.iter().chain(&self.body_font).flat_map(|typeface| match typeface {
            Typeface::BuiltIn(_) => &[][..],
            Typeface::Files(files) => files,
        })
    }
}

/// A font that an edition chooses.
#[derive(Clone, Debug, PartialEq)]
pub enum Typeface {
    /// One of the program's, by its family.
    BuiltIn(&'static str),
    /// The files of one family, such as its regular and its bold.
    Files(Vec<PathBuf>),
}

impl Typeface {
    const FAMILIES: [(&str, &str); 3] =
        [("inter", "Inter"), ("vollkorn", "Vollkorn"), ("jersey-10", "Jersey 10")];

    /// Reads a family's name, or the paths of some files in `folder`.
    pub fn read(value: &Value, folder: Option<&Path>) -> Result<Self, Problem> {
        if value.text().is_ok_and(|name| !name.contains('.')) {
            let fix = "name its file, such as \"MyFont.ttf\", or use Inter, Vollkorn or Jersey 10";
            let family = value
                .choice(&Self::FAMILIES)
                .map_err(|_| value.unexpected("a built-in font or a file", fix))?;
            return Ok(Self::BuiltIn(family));
        }
        value.paths(folder).map(Self::Files)
    }
}

/// What sets the cards of one section apart.
#[derive(Clone, Debug, PartialEq)]
pub struct SectionLook {
    /// The `section` of its cards.
    pub name: String,
    /// Their colour.
    pub accent: Option<Colour>,
    /// The art of those that have none of their own.
    pub image: Option<PathBuf>,
    /// The art of their backs.
    pub back: Option<PathBuf>,
    /// What the rules say about them.
    pub text: Option<String>,
}

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([u8; 3]);

impl Default for Colour {
    /// Burnt amber.
    fn default() -> Self {
        Self([0xb0, 0x45, 0x0c])
    }
}

impl Colour {
    /// What every colour becomes in black and white.
    pub const BLACK: Self = Self([0; 3]);

    /// Reads `#rgb` or `#rrggbb`.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let text = value.text()?;
        let digits: Option<Vec<_>> =
            text.trim_start_matches('#').chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(six) if six.len() == 6 => Ok(Self([0, 2, 4].map(|at| six[at] * 16 + six[at + 1]))),
            _ => Err(value.unexpected("a colour", "write it in hex, as \"#1f5f8b\"")),
        }
    }

    /// The same hue, dark enough for a lit lamp to stay dark on a grey copy.
    pub fn printable(self) -> Self {
        let [r, g, b] = self.0.map(u32::from);
        let grey = (30 * r + 59 * g + 11 * b) / 100;
        Self([r, g, b].map(|part| (part * grey.min(100) / grey.max(1)) as u8))
    }

    /// Its hue in degrees and its saturation in per cent, as CSS's `hsl` takes them.
    pub fn hue_and_saturation(self) -> [i32; 2] {
        let [r, g, b] = self.0.map(i32::from);
        let (most, least) = (r.max(g).max(b), r.min(g).min(b));
        let span = most - least;
        if span == 0 {
            return [0, 0];
        }
        let (nearest_primary, lean) = if most == r {
            (360, g - b)
        } else if most == g {
            (120, b - r)
        } else {
            (240, r - g)
        };
        [(nearest_primary + 60 * lean / span) % 360, 100 * span / (255 - (most + least - 255).abs())]
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}

/// The languages that are written from right to left, by their ISO 639 codes.
pub const RIGHT_TO_LEFT: [&str; 12] =
    ["ar", "ckb", "dv", "fa", "he", "ks", "pa", "ps", "sd", "ug", "ur", "yi"];

pub fn has_right_to_left_letter(text: &str) -> bool {
    text.chars().any(|letter| matches!(letter.script(), Script::Arabic | Script::Hebrew | Script::Thaana))
}

/// Reads a language's code.
pub fn language(value: &Value) -> Result<String, Problem> {
    let code = value.text()?.to_lowercase();
    let valid = matches!(code.len(), 2 | 3) && code.bytes().all(|byte| byte.is_ascii_lowercase());
    if valid { Ok(code) } else { Err(value.unexpected("a language", "write its ISO 639 code, as \"de\"")) }
}

#[cfg(test)]
mod tests {
    use super::Colour;

    #[test]
    fn a_colour_has_the_hue_and_saturation_that_css_gives_it() {
        assert_eq!(Colour([255, 0, 0]).hue_and_saturation(), [0, 100]);
        assert_eq!(Colour([64, 191, 64]).hue_and_saturation(), [120, 49]);
        assert_eq!(Colour([0x33, 0x66, 0x99]).hue_and_saturation(), [210, 50]);
        assert_eq!(Colour([255, 153, 204]).hue_and_saturation(), [330, 100]);
        assert_eq!([Colour::BLACK, Colour([255; 3])].map(Colour::hue_and_saturation), [[0, 0]; 2]);
    }
}
