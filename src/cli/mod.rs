//! The commands, one to a file. This is the only module that prints or exits.

mod analyze;
mod board_flags;
#[cfg(feature = "pdf")]
mod build;
mod chart;
mod check;
mod choices;
mod draw;
mod ending;
#[cfg(feature = "pdf")]
mod errata;
mod explain;
mod export;
#[cfg(feature = "pdf")]
mod folder;
mod freeze;
mod generate;
mod help;
mod init;
mod input;
mod lamps_json;
mod print_flags;
mod program;
mod reasons;
mod reference;
mod result;
mod rule_flags;
mod score;
mod solve;
mod stage;
#[cfg(feature = "pdf")]
mod studio;
mod style_flags;
mod terminal;
#[cfg(feature = "pdf")]
mod watch;

pub use program::run;
