//! How people write patterns of lamps, and keys.

mod damage;
pub mod indices;
pub mod keys;
pub mod lamps;
mod marks;
mod picture;
pub mod states;
