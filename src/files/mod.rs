//! Where files come from. Nothing else in the library reads the disk.

mod access;
mod disk;
mod memory;
mod overlay;
mod paths;

pub use access::{Files, Found};
pub use disk::Disk;
pub use memory::Memory;
pub use overlay::Overlay;
pub use paths::{extension, folder_of, is_image, relative, resolved};
