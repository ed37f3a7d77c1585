//! `--layout`, which takes the names that edition files use.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::format::{Layout, name_of};

impl ValueEnum for Layout {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Cards, Self::Booklet, Self::Worksheet, Self::Book]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(name_of(*self, &Self::NAMES)))
    }
}
