//! Results to standard output; notes and progress to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Error, Problem};
use crate::verify::{Finding, Severity};

/// Prints text that may hold styles, which reach only a terminal that wants them.
pub fn print(text: &str) -> Result<(), Problem> {
    write(anstream::stdout().lock(), format!("{}\n", text.trim_end()).as_bytes())
}

/// Prints a file's content exactly.
pub fn print_bytes(bytes: &[u8]) -> Result<(), Problem> {
    write(std::io::stdout().lock(), bytes)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Problem> {
    print_bytes(json(value).as_bytes())
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("plain data") + "\n"
}

fn write(mut out: impl Write, bytes: &[u8]) -> Result<(), Problem> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        // A reader such as `head` has seen enough; the verdict still stands.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Problem::new(
            format!("can't write to standard output: {error}"),
            "free some space, or send it elsewhere",
        )),
        _ => Ok(()),
    }
}

/// Says something on standard error. If that is closed, there is nobody left to tell.
pub fn say(text: impl Display) {
    _ = writeln!(anstream::stderr(), "{text}");
}

pub fn note(text: impl Display) {
    say(format_args!("{}: {text}", label(Severity::Note)));
}

pub fn error(error: &Error) {
    say(error.draw(&annotate_snippets::Renderer::styled()));
}

pub fn finding(finding: &Finding) -> String {
    format!(
        "{}: {}: {} [{}]",
        label(finding.severity()),
        finding.problem.place,
        finding.message(),
        finding.code()
    )
}

fn label(severity: Severity) -> String {
    let colour = match severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Note => AnsiColor::Cyan,
    };
    styled(colour.on_default().bold(), severity)
}

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A bar that is drawn only on a terminal, and is gone when dropped.
pub fn progress(doing: String, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} [{bar:24}] {pos}/{len}, {elapsed}")
        .expect("a valid template");
    let bar = ProgressBar::new(steps as u64).with_style(style.progress_chars("=> ")).with_message(doing);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
