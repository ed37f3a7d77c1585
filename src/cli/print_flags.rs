//! The flags that say how to print. Each has a key of the same name in `[print]`.

use std::path::Path;

use crate::error::Problem;
use crate::format::Value;
use crate::format::print::Print;

/// Declares flags that are passed on as text to [`Print::set`], which alone knows their values.
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident {
        values { $($(#[$value_doc:meta])* $value:ident = $placeholder:literal,)* }
        switches { $($(#[$switch_doc:meta])* $switch:ident,)* }
    }) => {
        #[derive(clap::Args)]
        $(#[$doc])*
        pub struct $name {
            $($(#[$value_doc])* #[arg(long, value_name = $placeholder, allow_hyphen_values = true)] $value: Vec<String>,)*
            $($(#[$switch_doc])*
            #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
            $switch: Option<String>,)*
        }

        impl $name {
            /// Lays these flags over an edition's own settings.
            pub fn apply(&self, settings: &mut Print) -> Result<(), Problem> {
                $(set(settings, stringify!($value), &self.$value)?;)*
                $(set(settings, stringify!($switch), self.$switch.as_slice())?;)*
                Ok(())
            }
        }
    };
}

fn set(settings: &mut Print, key: &str, given: &[String]) -> Result<(), Problem> {
    // A repeated --only adds to the list, where another repeated flag replaces its value.
    let joined = [given.join(",")];
    let given = if key == "only" && given.len() > 1 { &joined } else { given };
    let set = |text: &String| settings.set(key, &Value::Text(text.clone()), Some(Path::new("")));
    given
        .iter()
        .try_for_each(set)
        .map_err(|problem| problem.in_option(&format!("--{}", key.replace('_', "-"))))
}

flags!(
    #[command(next_help_heading = "Paper and look")]
    Look {
        values {
            /// a4 or letter [default: a4]
            paper = "PAPER",
            /// poker, bridge, tarot, mini, or WxH in mm [default: poker]
            card = "SIZE",
            /// none, duplex-long, duplex-short, hand or fold [default: none]
            backs = "KIND",
            /// Move the backs right and down, in mm, as read off the calibration sheet
            back_offset = "X,Y",
            /// What the printer loses at each edge, in mm [default: 6.35]
            margin = "MM",
            /// A folder whose .typ files replace the built-in ones of the same name
            templates = "DIR",
            /// Add a font, for other scripts or for your templates; can be repeated
            font = "FILE",
        }
        switches {
            /// Use outlines in place of fills, and no colour
            low_ink,
            /// Lay every document out again at 18 pt
            large_print,
        }
    }
);

flags!(
    #[command(next_help_heading = "Files")]
    Outputs {
        values {
            /// Make only this PDF, such as cards or answer-guide
            part = "NAME",
            /// Make only reprint.pdf, with these cards
            only = "ID,ID",
            /// Also write an image per card: png or svg
            images = "KIND",
            /// The images' bleed: gamecrafter, makeplayingcards, none, or mm [default: gamecrafter]
            bleed = "BLEED",
        }
        switches {
            /// Also write each part of a kit as its own PDF
            split,
            /// Also write play.html, to play on screen
            html,
            /// Leave all hint data out of play.html
            no_hints,
            /// Also write a booklet for a printer without duplex
            simplex,
            /// Also write a booklet's first presets as a one-sheet zine
            zine,
            /// Also write the sheet that finds --back-offset
            calibration,
            /// Also write deck sheets for Tabletop Simulator
            tts,
            /// Also write the cut and fold lines as PDF and SVG
            cut_files,
        }
    }
);
