//! A [`Draft`](crate::Draft) to an [`Edition`] or to findings. Nothing outside this module can make an
//! [`Edition`] or a [`Proved`], and everything printed is made from those.

mod chart;
mod check;
mod claims;
mod collate;
mod edition;
mod examples;
mod finding;
mod proved;
pub mod published;
mod report;
pub mod score;
#[cfg(test)]
mod tests;
mod twins;
mod typed;
mod unchecked;

pub use chart::{Advice, Chart};
pub use check::{Progress, Quiet};
pub use claims::{explain_bounds, explain_obstacle};
pub use edition::{Card, Edition};
pub use examples::{Chased, Lesson, Rolled, Shown, Spoiled, Topic, usual_examples};
pub use finding::{Finding, Severity};
pub use proved::Proved;
pub use report::Report;
