//! What has become wrong since an edition was published.

mod boards;
mod cards;
mod comparison;
mod errata;
mod overall;
mod paper;
#[cfg(test)]
mod tests;

pub use errata::Errata;
