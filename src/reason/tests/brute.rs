//! The rules of reasoning once more, by trying every group of lamps. It shares no code with the reasoner.

use std::collections::BTreeSet;

use crate::puzzle::Board;

/// Up to 192 switches.
type Row = [u64; 3];

/// The open switches of each lamp.
#[derive(Clone)]
pub struct Sheet {
    rows: Vec<Row>,
    pub open: BTreeSet<usize>,
}

impl Sheet {
    pub fn new(board: &Board) -> Self {
        let mut rows = vec![Row::default(); board.lamps()];
        for (index, switch) in board.switches().iter().enumerate() {
            switch
                .flips
                .numbers()
                .into_iter()
                .for_each(|lamp| rows[lamp - 1][index / 64] |= 1 << (index % 64));
        }
        Self { rows, open: (0..board.switches().len()).collect() }
    }

    pub fn cross_out(&mut self, switch: usize) {
        assert!(self.open.remove(&switch), "switch {switch} is decided twice");
        self.rows.iter_mut().for_each(|row| row[switch / 64] &= !(1 << (switch % 64)));
    }

    /// The open switch that counts an odd number of times at these lamps, if just one does.
    pub fn decided_by(&self, lamps: &[usize]) -> Option<usize> {
        let odd = [0, 1, 2].map(|word| lamps.iter().fold(0, |sum, &lamp| sum ^ self.rows[lamp][word]));
        if odd.iter().map(|word| word.count_ones()).sum::<u32>() != 1 {
            return None;
        }
        (0..192).find(|switch| odd[switch / 64] >> (switch % 64) == 1)
    }

    /// All switches that exactly so many lamps decide.
    pub fn decidable(&self, size: usize) -> BTreeSet<usize> {
        self.steps(size).into_iter().map(|(_, switch)| switch).collect()
    }

    /// Each group of so many lamps that decides a switch, with that switch.
    pub fn steps(&self, size: usize) -> Vec<(Vec<usize>, usize)> {
        let mut found = Vec::new();
        self.try_groups(&mut Vec::new(), size, &mut found);
        found
    }

    /// How many open switches reach a lamp.
    pub fn open_at(&self, lamp: usize) -> u32 {
        self.rows[lamp].iter().map(|word| word.count_ones()).sum()
    }

    fn try_groups(&self, group: &mut Vec<usize>, size: usize, found: &mut Vec<(Vec<usize>, usize)>) {
        if group.len() == size {
            return found.extend(self.decided_by(group).map(|switch| (group.clone(), switch)));
        }
        for lamp in group.last().map_or(0, |last| last + 1)..self.rows.len() {
            if self.rows[lamp] != Row::default() {
                group.push(lamp);
                self.try_groups(group, size, found);
                group.pop();
            }
        }
    }

    /// What is left when steps of up to so many lamps run out.
    pub fn after_steps(mut self, most: usize) -> Self {
        while let Some(found) = (1..=most).map(|size| self.decidable(size)).find(|found| !found.is_empty()) {
            found.into_iter().for_each(|switch| self.cross_out(switch));
        }
        self
    }

    pub fn grade(&self) -> Option<usize> {
        (1..=3).find(|&most| self.clone().after_steps(most).open.is_empty())
    }

    /// Whether telling so many switches can be enough.
    pub fn can_finish(&self, told: usize) -> bool {
        let stuck = self.clone().after_steps(3);
        stuck.open.is_empty()
            || told > 0
                && stuck.open.iter().any(|&switch| {
                    let mut next = stuck.clone();
                    next.cross_out(switch);
                    next.can_finish(told - 1)
                })
    }
}
