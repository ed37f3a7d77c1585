//! The `lampwright` command.

/// Typst makes millions of small allocations, on several threads.
#[cfg(feature = "pdf")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    lampwright::run_command_line()
}
