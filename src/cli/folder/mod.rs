//! An edition's folder of output: whose it is, and which of its files still fit.

mod list;
mod origin;
mod output;
mod update;

pub use origin::Origin;
pub use output::Output;
pub use update::{Run, Update};
