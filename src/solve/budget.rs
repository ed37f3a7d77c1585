//! Work is counted, not timed, so that a verdict is the same on every machine.

/// Steps left to spend.
pub(super) struct Budget(pub u64);

impl Budget {
    /// Pays for some work, or returns `None` if too little is left.
    pub fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
