//! Solvers for many boards.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::solver::Solver;
use crate::puzzle::Board;

/// A solver's tables can take 100 MB, so only this many are kept for later.
const KEPT: usize = 4;

/// Hands out solvers. Equal boards share one, as long as it was in use lately.
pub struct Solvers {
    limit: u64,
    /// The latest first.
    kept: Mutex<VecDeque<Arc<Solver>>>,
}

impl Solvers {
    /// Its solvers spend at most `limit` million steps on a puzzle.
    pub fn new(limit: u64) -> Self {
        Self { limit, kept: Mutex::default() }
    }

    /// The limit, in millions of steps.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// The solver of a board.
    pub fn of(&self, board: &Arc<Board>) -> Arc<Solver> {
        if let Some(solver) = self.bring_forward(board) {
            return solver;
        }
        let solver = Arc::new(Solver::new(board.clone(), self.limit));
        let mut kept = self.lock();
        kept.push_front(solver.clone());
        kept.truncate(KEPT);
        solver
    }

    fn bring_forward(&self, board: &Arc<Board>) -> Option<Arc<Solver>> {
        let mut kept = self.lock();
        let position = kept.iter().position(|solver| solver.board() == board)?;
        let solver = kept.remove(position)?;
        kept.push_front(solver.clone());
        Some(solver)
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Arc<Solver>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
