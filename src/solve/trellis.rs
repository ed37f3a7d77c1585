//! Viterbi's algorithm over the quiet sets: for a large null space whose sets are local.
//!
//! Pick a basis in which no two sets begin, and no two end, at the same switch. Walking from the last
//! switch to the first, only the sets that span the current switch are *open*, and the best way to
//! finish depends on those alone. On `9x9:king:wrap` at most 16 of the 32 are open at once.

use super::linear::{Echelon, Linear};
use super::outcome::Solution;
use crate::puzzle::{IndexSet, SwitchSet};

/// More open sets than this would take too much memory.
const MOST_OPEN: usize = 22;

/// What happens at one switch. A state has a bit for each open set.
struct Step {
    /// Whether a set opens here; it takes the highest bit.
    opens: bool,
    /// The bits of the open sets that hold this switch.
    holders: usize,
    /// The bit and the members of the set that closes here.
    closes: Option<(usize, SwitchSet)>,
}

pub(super) struct Trellis {
    /// From the last switch to the first.
    steps: Vec<Step>,
    cost: u64,
}

impl Trellis {
    pub fn new(linear: &Linear) -> Self {
        let switches = linear.switches();
        // The echelon form has distinct beginnings. Shortening a set by one that begins later keeps them.
        let mut ending: Vec<Option<SwitchSet>> = vec![None; switches];
        for (_, mut set) in Echelon::new(linear.quiet(), 0..switches).rows.into_iter().rev() {
            while let Some(end) = set.last() {
                match &ending[end] {
                    Some(other) => set ^= other,
                    None => {
                        ending[end] = Some(set);
                        break;
                    }
                }
            }
        }
        let (mut open, mut steps, mut cost) = (Vec::<SwitchSet>::new(), Vec::new(), 0);
        for (switch, set) in ending.into_iter().enumerate().rev() {
            let opens = set.is_some();
            open.extend(set);
            if open.len() > MOST_OPEN {
                return Self { steps: Vec::new(), cost: u64::MAX };
            }
            cost += 20 + (3 << open.len());
            let holders = open.iter().enumerate().map(|(bit, set)| usize::from(set.has(switch)) << bit).sum();
            let closes =
                open.iter().position(|set| set.first() == Some(switch)).map(|bit| (bit, open.remove(bit)));
            steps.push(Step { opens, holders, closes });
        }
        Self { steps, cost }
    }

    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn solve(&self, any: &SwitchSet) -> Solution {
        // Per state: the fewest presses among the switches passed, and the number of ways to get that.
        let (mut presses, mut ways) = (vec![0_u16], vec![1_u64]);
        let mut choices = Vec::new();
        for (step, switch) in self.steps.iter().zip((0..self.steps.len()).rev()) {
            if step.opens {
                presses.extend_from_within(..);
                ways.extend_from_within(..);
            }
            let base = u32::from(any.has(switch));
            let pressed = |state: usize| (((state & step.holders).count_ones() + base) % 2) as u16;
            presses.iter_mut().enumerate().for_each(|(state, presses)| *presses += pressed(state));
            let Some((bit, _)) = step.closes else { continue };
            let half = presses.len() / 2;
            let mut mixed_in = IndexSet::none(half);
            for state in 0..half {
                let (without, with) = (insert(state, bit, false), insert(state, bit, true));
                let tie = presses[with] == presses[without];
                // The two differ first at this switch, so the one that presses it comes first.
                let take = if tie { pressed(with) == 1 } else { presses[with] < presses[without] };
                let best = if take { with } else { without };
                ways[state] = if tie { ways[with].saturating_add(ways[without]) } else { ways[best] };
                presses[state] = presses[best];
                if take {
                    mixed_in.flip(state);
                }
            }
            presses.truncate(half);
            ways.truncate(half);
            choices.push(mixed_in);
        }
        Solution {
            key: self.retrace(any, choices).iter().collect(),
            count: Some(ways[0]).filter(|&n| n < u64::MAX),
        }
    }

    fn retrace(&self, any: &SwitchSet, mut choices: Vec<IndexSet>) -> SwitchSet {
        let (mut key, mut state, mut open) = (any.clone(), 0, 0);
        for step in self.steps.iter().rev() {
            if let Some((bit, set)) = &step.closes {
                let take = choices.pop().is_some_and(|mixed_in| mixed_in.has(state));
                if take {
                    key ^= set;
                }
                state = insert(state, *bit, take);
                open += 1;
            }
            if step.opens {
                open -= 1;
                state %= 1 << open;
            }
        }
        key
    }
}

/// Inserts a binary digit at `bit`, moving the higher ones up.
fn insert(state: usize, bit: usize, value: bool) -> usize {
    (((state >> bit) * 2 + usize::from(value)) << bit) + (state & ((1 << bit) - 1))
}
