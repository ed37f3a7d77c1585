//! What presses do. Each moves its lamps up by one state, and from the last to OFF.

use super::bits::LampSet;
use super::board::Board;
use super::lights::{Lights, USUAL_STATES};

impl Board {
    /// Whether its lamps have more states than ON and OFF.
    pub fn has_more_states(&self) -> bool {
        self.states() > USUAL_STATES
    }

    /// Makes a press, whatever the rules say.
    pub fn press(&self, lights: &mut Lights, switch: usize) {
        self.raise(lights, self.flips(switch), 1);
    }

    /// Takes a press back.
    pub fn unpress(&self, lights: &mut Lights, switch: usize) {
        self.raise(lights, self.flips(switch), self.states() - 1);
    }

    /// Moves some lamps up by so many states. With two states that must be one.
    pub fn raise(&self, lights: &mut Lights, lamps: &LampSet, by: usize) {
        if !self.has_more_states() {
            return lights.flip(lamps);
        }
        *lights = self.each_lamp(|lamp| usize::from(lights.state(lamp)) + by * usize::from(lamps.has(lamp)));
    }

    /// The lamps after some presses.
    pub fn after(&self, start: &Lights, presses: &[usize]) -> Lights {
        let mut lights = start.clone();
        presses.iter().for_each(|&switch| self.press(&mut lights, switch));
        lights
    }

    /// The lamps from which some presses lead to a target.
    pub fn before(&self, target: &Lights, presses: &[usize]) -> Lights {
        self.gap(&self.after(&self.dark(), presses), target)
    }

    /// For each lamp, how many flips take it from one state to another.
    pub fn gap(&self, from: &Lights, to: &Lights) -> Lights {
        if !self.has_more_states() {
            return Lights::only(from.difference(to));
        }
        self.each_lamp(|lamp| usize::from(to.state(lamp)) + self.states() - usize::from(from.state(lamp)))
    }

    /// How many flips a gap would still lack after a press. A lamp that is right has to go all the way round.
    #[inline]
    pub fn lack_after(&self, gap: &Lights, switch: usize) -> usize {
        let flips = self.flips(switch);
        if !self.has_more_states() {
            return gap.on().distance(flips);
        }
        gap.total() + (self.states() - 1) * flips.count() - self.states() * flips.shared(gap.on())
    }

    /// The lamps after each of some presses.
    pub fn trace<'a>(
        &'a self,
        start: &Lights,
        presses: &'a [usize],
    ) -> impl Iterator<Item = Lights> + use<'a> {
        presses.iter().scan(start.clone(), |lamps, &switch| {
            self.press(lamps, switch);
            Some(lamps.clone())
        })
    }

    /// The lamps that some presses change in all.
    pub fn effect(&self, presses: &[usize]) -> LampSet {
        self.after(&self.dark(), presses).on().clone()
    }

    /// Some presses in switch order, less those that take a switch's lamps all the way round.
    pub fn without_rounds(&self, presses: &[usize]) -> Vec<usize> {
        let mut sorted = presses.to_vec();
        sorted.sort_unstable();
        sorted.chunk_by(|a, b| a == b).flat_map(|run| &run[..run.len() % self.states()]).copied().collect()
    }

    /// Each lamp at the state that so many flips bring it to.
    pub fn each_lamp(&self, flips: impl Fn(usize) -> usize) -> Lights {
        Lights::of(&Vec::from_iter((0..self.lamps()).map(|lamp| (flips(lamp) % self.states()) as u8)))
    }
}
