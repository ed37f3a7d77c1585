//! A [`Draft`](crate::Draft) to an [`Edition`] or to findings. Nothing outside this module can make an
//! [`Edition`], a [`Proved`] comes only from the solver, and everything printed is made from those.

mod check;
mod claims;
mod edition;
mod finding;
pub mod leaks;
mod obstacle;
mod proved;
mod refuted;
mod report;
mod riddle;
mod shown;
#[cfg(test)]
pub mod tests;
mod twins;
mod typed;
mod unchecked;
mod ways;

pub use check::{Progress, Quiet};
pub use claims::{explain_bounds, given_away, judge_key, reuse};
pub use edition::{Card, Edition};
pub use finding::{Code, Finding, Severity};
pub use obstacle::explain_obstacle;
pub use proved::Proved;
pub use refuted::Refuted;
pub use report::Report;
pub use shown::Shown;
pub use ways::OtherWays;
