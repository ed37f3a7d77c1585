//! The course that a solve takes through an arrangement.
//!
//! This is the reasoning of `reason` once more, cut down for a search that tries thousands of arrangements for each card.
//! It only steers: what a card is judged by is its real chain.

use super::cells::Cells;
use super::site::Site;
use crate::reason::Grade;

/// Hardly a lamp is at all but one of this many switches, so looking at more would save nothing.
const SWITCHES_TO_SIFT: usize = 4;

/// A step of two or three lamps.
#[derive(Clone, Copy)]
pub(super) struct HardStep<const WORDS: usize> {
    pub lamps: Cells<WORDS>,
    pub size: usize,
    switch: usize,
    /// The open switches that must be seen to cancel.
    pub shared: usize,
    /// How many steps come before it.
    pub at: usize,
}

/// A solve, with room that is used again for each arrangement.
pub(super) struct Course<'a, const WORDS: usize> {
    pub site: &'a Site<WORDS>,
    /// The switches of each lamp.
    pub reach: Vec<Cells<WORDS>>,
    /// The switches in the order in which they are decided.
    pub order: Vec<usize>,
    /// The lamps that no step has needed.
    pub spare: Cells<WORDS>,
    open: Cells<WORDS>,
    /// The lamps that have an open switch.
    live: Cells<WORDS>,
    /// The lamps that may have become part of a new pair, and of a new triple.
    changed: [Cells<WORDS>; 2],
    /// The pairs and the triples that have been found. Each holds until its switch is decided.
    at_hand: [Vec<HardStep<WORDS>>; 2],
}

impl<'a, const WORDS: usize> Course<'a, WORDS> {
    pub fn on(site: &'a Site<WORDS>) -> Self {
        let none = Cells::NONE;
        let reach = vec![none; site.around.len()];
        Self {
            site,
            reach,
            order: Vec::new(),
            spare: none,
            open: none,
            live: none,
            changed: [none; 2],
            at_hand: Default::default(),
        }
    }

    /// Begins with an arrangement that has these switches.
    pub fn begin(&mut self, switches: Cells<WORDS>) {
        let lamps = self.site.all & !switches;
        for lamp in lamps {
            self.reach[lamp] = self.site.switches_of(lamp, switches);
        }
        (self.open, self.live, self.spare, self.changed) = (switches, lamps, lamps, [lamps; 2]);
        self.order.clear();
        self.at_hand.iter_mut().for_each(Vec::clear);
    }

    /// The number of switches that are still open.
    pub fn undecided(&self) -> usize {
        self.open.len()
    }

    /// Takes single lamps, beginning with some that may be such, until there is none.
    pub fn take_singles(&mut self, mut waiting: Cells<WORDS>) {
        while let Some(lamp) = waiting.next() {
            let open = self.reach[lamp] & self.open;
            if let Some(switch) = open.sole() {
                self.spare = self.spare & !Cells::of([lamp]);
                waiting = waiting | self.decide(switch);
            } else if open.is_empty() {
                self.live = self.live & !Cells::of([lamp]);
            }
        }
    }

    /// Takes the simplest kind of hard step, and the single lamps that follow. Like a chain, it takes the one that
    /// opens most.
    pub fn take_hard_step(&mut self, grade: Grade) -> Option<HardStep<WORDS>> {
        let size = (2..=grade).find(|&size| self.find_steps(size))?;
        let step = match &self.at_hand[size - 2][..] {
            [only] => *only,
            several => *several.iter().min_by_key(|step| self.left_open_after(step.switch))?,
        };
        let all = step.lamps.fold(Cells::NONE, |all, lamp| all | self.reach[lamp]) & self.open;
        let step = HardStep { shared: all.len() - 1, at: self.order.len(), ..step };
        let decider = (step.lamps & self.spare).max_by_key(|&lamp| self.reach[lamp].has(step.switch));
        self.spare = self.spare & !Cells::of(decider);
        let touched = self.decide(step.switch);
        self.take_singles(touched);
        Some(step)
    }

    /// Returns the lamps that this may have changed.
    fn decide(&mut self, switch: usize) -> Cells<WORDS> {
        self.open = self.open & !Cells::of([switch]);
        self.order.push(switch);
        let touched = self.site.around[switch] & self.live;
        self.changed = self.changed.map(|lamps| lamps | touched);
        touched
    }

    fn left_open_after(&self, switch: usize) -> usize {
        let mut open = self.open & !Cells::of([switch]);
        let mut waiting = self.site.around[switch] & self.live;
        while let Some(lamp) = waiting.next() {
            if let Some(switch) = (self.reach[lamp] & open).sole() {
                open = open & !Cells::of([switch]);
                waiting = waiting | self.site.around[switch] & self.live;
            }
        }
        open.len()
    }

    /// Brings the steps of so many lamps up to date, and tells whether there is any.
    fn find_steps(&mut self, size: usize) -> bool {
        let (open, mut found) = (self.open, std::mem::take(&mut self.at_hand[size - 2]));
        found.retain(|step| open.has(step.switch));
        let mut others = self.live;
        for first in std::mem::replace(&mut self.changed[size - 2], Cells::NONE) & self.live {
            others = others & !Cells::of([first]);
            let odd = self.reach[first] & open;
            let seconds = if size == 2 { self.completions(odd) } else { self.partners(odd) };
            for second in seconds & others {
                let (lamps, odd) = (Cells::of([first, second]), odd ^ self.reach[second] & open);
                if size == 2 {
                    note(&mut found, lamps, size, odd);
                    continue;
                }
                for third in self.completions(odd) & others & !lamps {
                    note(&mut found, lamps | Cells::of([third]), size, odd ^ self.reach[third] & open);
                }
            }
        }
        self.at_hand[size - 2] = found;
        !self.at_hand[size - 2].is_empty()
    }

    /// The lamps that could cancel some switches. Of any two of those, one must be cancelled.
    fn partners(&self, odd: Cells<WORDS>) -> Cells<WORDS> {
        odd.take(2).fold(Cells::NONE, |lamps, switch| lamps | self.site.around[switch])
    }

    /// The lamps that could cancel all of some switches but one, and so be the last of a step.
    fn completions(&self, mut odd: Cells<WORDS>) -> Cells<WORDS> {
        let Some(first) = odd.next() else { return Cells::NONE };
        let (mut at_all, mut at_most) = (self.site.around[first], self.site.all);
        for around in odd.take(SWITCHES_TO_SIFT - 1).map(|switch| self.site.around[switch]) {
            (at_all, at_most) = (at_all & around, at_most & around | at_all);
        }
        at_most
    }
}

/// Notes some lamps as a step, if just one switch counts an odd number of times at them, and no step decides it yet.
fn note<const WORDS: usize>(
    found: &mut Vec<HardStep<WORDS>>,
    lamps: Cells<WORDS>,
    size: usize,
    odd: Cells<WORDS>,
) {
    if let Some(switch) = odd.sole()
        && found.iter().all(|step| step.switch != switch)
    {
        found.push(HardStep { lamps, size, switch, shared: 0, at: 0 });
    }
}
