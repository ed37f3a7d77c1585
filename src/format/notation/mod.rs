//! How people write patterns of lamps, keys and boards.

pub mod keys;
pub mod lamps;
