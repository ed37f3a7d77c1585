//! Boards as they are written. Only this module knows the kinds of shape.

mod catalogue;
mod counts;
mod figures;
mod lamp_list;
mod names;
mod shorthand;
mod size;
mod switch_cells;
mod table;
mod toys;
mod variant;

pub use catalogue::{Catalogue, DEFAULT_BOARD};
pub use counts::{read_count, read_states};
pub use figures::FIGURES;
pub use lamp_list::LAMP_KEYS;
pub use names::Names;
pub use shorthand::{is_meant_as_shorthand, shorthand, shorthand_of, shorthand_with_states, usual_shapes};
pub use size::{Size, rewired};
pub use switch_cells::{allow_switch_cells, named_or_drawn, read_letters, read_switch_cells};
pub use table::{KEYS, read};
pub use toys::toy;
pub use variant::{Changes, allow_rule, read_jammed, read_rule, variant};
