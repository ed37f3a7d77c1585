//! A card's own board: how it differs from its base, and its reasons.

use serde::Serialize;

use super::base::OnBase;
use super::ways::Ways;
use crate::puzzle::{LampSet, Pattern, SwitchSet};
use crate::reason::{Chain, Step};

#[derive(Serialize)]
pub(super) struct BoardView {
    /// Its position among the view's bases.
    base: usize,
    /// The lamps that are no holes, the switches that work, and those that are jammed.
    lamps: String,
    working: String,
    jammed: String,
    /// Whether its switches stand in place of the base's lamps.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_switchboard: bool,
    /// Under `sight`, the lamps of each switch. Under any other rule, the base's wires tell those.
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<Vec<Vec<usize>>>,
    /// Whether reasoning decides any switch, so that marks are of use.
    has_reasons: bool,
    /// Each step of that reasoning: the switch that it decides, and then its lamps.
    steps: Vec<Vec<usize>>,
    #[serde(flatten)]
    pub ways: Ways,
}

impl BoardView {
    /// The board, with its steps if hints are wanted, and as yet without any ways.
    pub fn new(on: OnBase, base: usize, limit: u64, hints: bool) -> Self {
        let (working, jammed) = (on.board.switches().len(), on.board.jammed().len());
        let steps = Chain::opening(on.board, limit);
        Self {
            base,
            lamps: on.lamps(&LampSet::all(on.board.lamps())),
            working: on.switches(&SwitchSet::all(working)),
            jammed: on.switches(&SwitchSet::of(working + jammed, working..working + jammed)),
            is_switchboard: on.board.is_switchboard(),
            flips: (on.board.pattern() == Some(Pattern::Sight)).then(|| own_flips(on)),
            has_reasons: !steps.is_empty(),
            steps: if hints { steps.iter().map(|step| numbers_of(on, step)).collect() } else { Vec::new() },
            ways: Ways::default(),
        }
    }

    /// Whether its steps decide every switch, and so are a way to any TARGET.
    pub fn is_reasoned_out(&self, on: OnBase) -> bool {
        self.steps.len() == on.board.switches().len()
    }
}

fn own_flips(on: OnBase) -> Vec<Vec<usize>> {
    on.board.switches().iter().map(|switch| switch.flips.iter().map(|lamp| on.lamp(lamp)).collect()).collect()
}

fn numbers_of(on: OnBase, step: &Step) -> Vec<usize> {
    let mut numbers = vec![on.switch(step.switch)];
    numbers.extend(step.lamps.iter().map(|&lamp| on.lamp(lamp)));
    numbers
}
