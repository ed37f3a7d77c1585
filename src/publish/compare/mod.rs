//! What has become wrong since an edition was published. One comparison gives both findings and errata.

mod boards;
mod cards;
mod changes;
mod edition;
mod errata;
mod findings;
mod look;
mod pair;
mod paper;
#[cfg(test)]
mod tests;

pub use changes::Changes;
pub use edition::{kept_cards, refuse_another_game};
pub use errata::Errata;
