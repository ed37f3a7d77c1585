//! Exact minima, and what else can be computed about a board. `docs/proofs.md` has the arguments.

pub mod analysis;
mod branch;
mod budget;
pub mod chase;
mod difficulty;
mod free;
mod information;
mod linear;
mod modular;
mod obstacles;
mod ordered;
mod outcome;
mod pool;
mod shortest;
mod size;
mod solver;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod trellis;
mod walsh;

pub use budget::Budget;
pub use difficulty::Difficulty;
pub use linear::Linear;
pub use modular::{Algebra, Pass};
pub use outcome::{Bounds, Obstacle, Outcome, Solution};
pub use pool::Solvers;
pub use size::Size;
pub use solver::{DEFAULT_LIMIT, Eliminated, Solver};
pub use sweep::TABLE_BITS;
