//! Turns switch-and-lamp puzzles (the Lights Out family) into print-and-play editions.
//!
//! A [`Draft`] holds someone's claims. Checking it gives a [`Report`], and only a report without
//! errors becomes an [`Edition`], which can be printed.
//!
//! ```
//! use lampwright::Draft;
//!
//! let text = r#"
//!     format = 1
//!     title = "Night Shift"
//!     board = { lamps = 3, switches = { A = [1, 2], B = [2, 3], C = [1, 2, 3] } }
//!
//!     [[card]]
//!     id = "N1"
//!     start = [1]
//! "#;
//! let edition = Draft::from_toml("night-shift.toml", text)?.check().into_edition()?;
//! assert_eq!(edition.cards()[0].par(), 2);
//! assert_eq!(edition.key("N1"), Some(vec!["B", "C"]));
//!
//! # #[cfg(feature = "pdf")] {
//! let documents = edition.print(&lampwright::PrintOptions::new().paper(lampwright::Paper::Letter))?;
//! let names: Vec<_> = documents.iter().map(|document| document.name()).collect();
//! assert_eq!(names, ["play-kit.pdf", "answer-guide.pdf"]);
//! assert!(documents[0].bytes().starts_with(b"%PDF"));
//! # }
//! # Ok::<(), lampwright::Error>(())
//! ```
//!
//! [`generate_edition`] writes new cards. [`PrintOptions`] can choose a theme and a language, and add a page
//! to play on.
//!
//! ```
//! use lampwright::{Draft, GenerateOptions, generate_edition};
//!
//! let order = GenerateOptions::new("4x4", 2026).logic(1..=2).count(6).layout("worksheet");
//! let edition = Draft::from_toml("class.toml", &generate_edition(&order)?)?.check().into_edition()?;
//! assert_eq!(edition.cards().len(), 6);
//!
//! # #[cfg(feature = "pdf")] {
//! let options = lampwright::PrintOptions::new().theme("cafe").language("fr").play_page(true);
//! let documents = edition.print(&options)?;
//! let names: Vec<_> = documents.iter().map(|document| document.name()).collect();
//! assert_eq!(names, ["play.html", "worksheets.pdf", "answer-guide.pdf"]);
//! # }
//! # Ok::<(), lampwright::Error>(())
//! ```
//!
//! Printing needs the default feature `pdf`.

#![deny(missing_docs)]
#![forbid(unsafe_code)]
// Without typesetting or the command line, the parts that only feed those stand idle.
#![cfg_attr(any(not(feature = "pdf"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "pdf")]
mod art;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod draft;
mod edit;
mod embedded;
mod error;
mod files;
mod generate;
#[cfg(feature = "pdf")]
mod layout;
mod limits;
#[cfg(feature = "pdf")]
mod plan;
mod publish;
mod puzzle;
mod read;
mod reason;
mod score;
mod settings;
mod solve;
#[cfg(feature = "pdf")]
mod studio;
#[cfg(test)]
mod testing;
mod value;
mod verify;
#[cfg(feature = "pdf")]
mod view;
#[cfg(feature = "pdf")]
mod web;
mod write;

/// The binary's entry point; no part of the API.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use draft::Draft;
pub use error::Error;
pub use generate::{GenerateOptions, generate_edition};
#[cfg(feature = "pdf")]
pub use plan::{Document, PrintOptions};
#[cfg(feature = "pdf")]
pub use settings::print::Paper;
/// For the binary's WebAssembly build; no part of the API.
#[cfg(all(feature = "pdf", target_family = "wasm"))]
#[doc(hidden)]
pub use studio::Engine as StudioEngine;
pub use verify::{Card, Edition, Finding, Report, Severity};

/// For this repository's benchmark and fuzz targets; no part of the API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::files::Memory;
    pub use crate::puzzle::{Board, Geometry, LampSet, Lights, Puzzle, Rule};
    pub use crate::read::Loader;
    pub use crate::read::board::{shorthand, shorthand_of};
    pub use crate::read::notation::{
        keys::parse as parse_key, lamps::parse as parse_lamps, states::parse_typed as parse_states,
    };
    pub use crate::read::table::names::column_key;
    pub use crate::reason::grade;
    pub use crate::solve::{DEFAULT_LIMIT, Solver};
    pub use crate::write::edition as write_edition;
}
