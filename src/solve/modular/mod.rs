//! Free play with more than two states. A key then says how often each switch is pressed, and all sums are taken
//! modulo the number of states.

mod algebra;
mod howell;
mod methods;
mod search;
mod table;

pub use algebra::{Algebra, Pass};
pub(super) use methods::Modular;
