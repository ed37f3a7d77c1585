//! Work is counted, not timed, so that a verdict is the same on every machine.

/// Limits are given in millions of steps.
pub(super) const MILLION: u64 = 1_000_000;
/// Up to this many steps, weighing all keys is too quick for anything cleverer to pay.
pub(super) const QUICK: u64 = 1 << 21;

/// Steps left to spend.
pub struct Budget(pub u64);

impl Budget {
    /// The steps that a limit allows.
    pub fn of_limit(millions: u64) -> Self {
        Self(millions.saturating_mul(MILLION))
    }

    /// Pays for some work, or returns `None` if too little is left.
    pub fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }

    /// Pays for work that is already done, as far as it can.
    pub fn charge(&mut self, steps: u64) {
        self.0 = self.0.saturating_sub(steps);
    }

    /// Whether nothing is left.
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
