//! The `lampwright` command.

fn main() -> std::process::ExitCode {
    lampwright::run_command_line()
}
