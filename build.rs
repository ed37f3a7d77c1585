//! `src/embedded.rs` takes in whole folders, so Cargo must notice a file that is added to one.

fn main() {
    for folder in ["cards", "studio/page", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
