//! Switchboards that are fun to solve. `docs/generating.md` says what is asked of one.
//!
//! The steps of a solve depend on the arrangement alone, which is the cells that hold switches. So an arrangement is found
//! first, and then a key is chosen for it.

mod anneal;
mod arrangement;
mod cells;
mod course;
mod courts;
mod dealer;
mod key;
mod pace;
mod site;
mod taste;
#[cfg(test)]
mod tests;

pub(super) use dealer::deal;
