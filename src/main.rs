//! The `lampwright` command.

/// Typst makes millions of small allocations, on several threads.
#[cfg(all(feature = "pdf", not(target_family = "wasm")))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    lampwright::run_command_line()
}

/// WebAssembly gets the library alone.
#[cfg(target_family = "wasm")]
fn main() {}
