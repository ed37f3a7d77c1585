//! The flags that take one of the library's own choices, by its name.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::draft::Product;
use crate::generate::Taste;
use crate::value::name_of;

impl ValueEnum for Product {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Cards, Self::Booklet, Self::Worksheet, Self::Book]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(name_of(*self, &Self::NAMES)))
    }
}

impl ValueEnum for Taste {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Gentle, Self::Tricky]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(name_of(*self, &Self::NAMES)))
    }
}
