//! The page's data counts lamps and switches as on a card's base: its board before its own holes, jams and
//! switch cells.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use crate::puzzle::{Bits, Board, LampSet, Lights, SwitchSet};

/// A card's board, with the board that it was made from.
#[derive(Clone, Copy)]
pub(super) struct OnBase<'a> {
    pub board: &'a Board,
    pub base: &'a Board,
}

impl OnBase<'_> {
    /// The number that one of the board's lamps has on the base.
    pub fn lamp(self, lamp: usize) -> usize {
        self.base.geometry().lamp_in(self.board.geometry().cell(lamp)).unwrap_or(lamp)
    }

    /// The same for a switch, jammed or not.
    pub fn switch(self, switch: usize) -> usize {
        self.base.switch_named(self.board.names(&[switch])[0]).expect("holes only take switches away")
    }

    /// How many switches the base has, with any that are jammed.
    pub fn base_switches(self) -> usize {
        self.base.switches().len() + self.base.jammed().len()
    }

    /// Some of the board's lamps, packed.
    pub fn lamps(self, lamps: &LampSet) -> String {
        packed(&LampSet::of(self.base.lamps(), lamps.iter().map(|lamp| self.lamp(lamp))))
    }

    /// A position: for each state above OFF, the lamps that have at least that one. Commas part them.
    pub fn lights(self, lights: &Lights) -> String {
        let from = |state| {
            LampSet::of(self.board.lamps(), lights.on().iter().filter(|&lamp| lights.state(lamp) >= state))
        };
        Vec::from_iter((1..self.board.states() as u8).map(|state| self.lamps(&from(state)))).join(",")
    }

    /// Some of the board's switches, packed.
    pub fn switches(self, switches: &SwitchSet) -> String {
        packed(&SwitchSet::of(self.base_switches(), switches.iter().map(|switch| self.switch(switch))))
    }
}

/// A set in base 64, from the lowest bit of the first byte up to its last member.
fn packed<Of>(set: &Bits<Of>) -> String {
    let mut bytes = vec![0_u8; set.last().map_or(0, |last| last / 8 + 1)];
    for member in set.iter() {
        bytes[member / 8] |= 1 << (member % 8);
    }
    BASE64_STANDARD_NO_PAD.encode(bytes)
}
