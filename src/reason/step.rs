//! Steps, and the grade that they give.

use smallvec::SmallVec;

/// The most lamps that a step looks at: 1, 2 or 3.
pub type Grade = usize;

/// No step looks at more lamps than this.
pub const HIGHEST_GRADE: Grade = 3;

/// Some lamps among which just one open switch counts an odd number of times, so that they decide it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// In rising order; none if the switch is told.
    pub lamps: SmallVec<[usize; HIGHEST_GRADE]>,
    /// The switch that is decided.
    pub switch: usize,
}

impl Step {
    /// A switch that is given away, since no step applies.
    pub(super) fn told(switch: usize) -> Self {
        Self { lamps: SmallVec::new(), switch }
    }

    /// Whether the switch is given away, and not forced.
    pub fn is_told(&self) -> bool {
        self.lamps.is_empty()
    }
}

/// How many steps there are with each number of lamps, from 0 for a told switch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([usize; HIGHEST_GRADE + 1]);

impl Tally {
    /// Counts one more.
    pub(super) fn add(&mut self, step: &Step) {
        self.0[step.lamps.len()] += 1;
    }

    /// The steps that look at this many lamps.
    pub fn with_lamps(&self, lamps: usize) -> usize {
        self.0[lamps]
    }

    /// The switches that are told.
    pub fn told(&self) -> usize {
        self.0[0]
    }

    /// The grade, if these steps decide every switch and each was the simplest at hand.
    pub fn grade(&self) -> Option<Grade> {
        if self.told() > 0 {
            return None;
        }
        (1..=HIGHEST_GRADE).rfind(|&lamps| self.with_lamps(lamps) > 0)
    }
}
