//! Where files come from. Nothing else in the library reads the disk.

mod disk;
mod door;
mod memory;
mod overlay;
mod paths;

pub use disk::Disk;
pub use door::{Files, Found};
pub use memory::Memory;
pub use overlay::Overlay;
pub use paths::{extension, folder_of, is_image, relative, resolved};
