//! A key as the deductions that find it, and as the hints of the classic guide.

use serde::Serialize;

use super::lamps::Lamps;
use crate::reason::Explanation;
use crate::verify::Proved;

/// The reasoning behind the key of a card that has a logic grade.
#[derive(Serialize)]
pub(super) struct Reasoning {
    steps: Vec<Reason>,
    /// The switches that are still open when all lamps are right.
    rest: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Reason {
    lamps: Vec<String>,
    /// How many of them differ from TARGET by then.
    wrong: usize,
    switch: String,
    press: bool,
    /// The lamps that are ON afterwards; only after a press, and only where pictures are wanted.
    then: Option<Lamps>,
}

impl Reasoning {
    /// The step with which it begins.
    pub fn into_first_step(self) -> Option<Reason> {
        self.steps.into_iter().next()
    }

    pub fn new(proved: &Proved, explanation: &Explanation, with_pictures: bool) -> Option<Self> {
        explanation.grade()?;
        let board = proved.board();
        let (needed, rest) = explanation.needed_and_rest();
        let mut lights = proved.puzzle().start.clone();
        let mut steps = Vec::new();
        for deduction in needed {
            let (lamps, switch) = (&deduction.step.lamps, deduction.step.switch);
            if deduction.press {
                lights.flip(board.flips(switch));
            }
            steps.push(Reason {
                lamps: lamps.iter().map(|&lamp| board.geometry().name(lamp)).collect(),
                wrong: lamps.iter().filter(|&&lamp| deduction.wrong.has(lamp)).count(),
                switch: board.switches()[switch].name.clone(),
                press: deduction.press,
                then: (with_pictures && deduction.press).then(|| Lamps::new(board, lights.on())),
            });
        }
        let rest: Vec<_> = rest.iter().map(|deduction| deduction.step.switch).collect();
        Some(Self { steps, rest: board.owned_names(&rest) })
    }
}

/// The hints that the classic templates read, each true of the printed key. Together they never spell it out.
#[derive(Serialize)]
pub(super) struct ClassicHints {
    change: Lamps,
    /// Switches that the key leaves alone.
    unused: Vec<String>,
    /// Lamps that are right at START and that the key flips all the same.
    disturbed: usize,
    first_press: Option<String>,
}

impl ClassicHints {
    pub fn new(proved: &Proved) -> Self {
        let board = proved.board();
        let (key, change) = (proved.key(), proved.puzzle().difference());
        let mut unused: Vec<_> = (0..board.switches().len()).filter(|switch| !key.contains(switch)).collect();
        // The most tempting come first, and some always stay unnamed.
        unused.sort_by_key(|&switch| {
            (change.shared(board.flips(switch)) == 0, change.distance(board.flips(switch)))
        });
        unused.truncate((unused.len() / 2).min(3));
        let is_flipped = |lamp: &usize| key.iter().any(|&switch| board.flips(switch).has(*lamp));
        // In free play, the press worth being told is one that no lamp gives away, and that looks least helpful.
        let by_lamp = board.switches_by_lamp();
        let is_hidden = |switch: usize| board.flips(switch).iter().all(|lamp| by_lamp[lamp].len() > 1);
        let telling =
            key.iter().max_by_key(|&&switch| (is_hidden(switch), change.distance(board.flips(switch))));
        let first = if proved.puzzle().lit_only { key.first() } else { telling };
        unused.sort_unstable();
        Self {
            change: Lamps::new(board, &change),
            unused: board.owned_names(&unused),
            disturbed: (0..board.lamps()).filter(|&lamp| !change.has(lamp)).filter(is_flipped).count(),
            first_press: first.filter(|_| key.len() > 1).map(|&switch| board.switches()[switch].name.clone()),
        }
    }
}
