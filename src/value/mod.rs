//! Values, whatever file or flag they came from.

mod fields;
mod id;
mod kinds;
mod spelling;
mod text;

pub use fields::Fields;
pub use id::CardId;
pub use kinds::{AS_TEXT, Entry, NO, Value, YES};
pub use spelling::{
    choice, comma_pieces, is_formula_error, name_of, names_of, nearest, plain, spelled, unknown, whole,
};
pub use text::decode;
