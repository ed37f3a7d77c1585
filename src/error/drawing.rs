//! A problem drawn for a person, with the line that it points to.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::place::Source;
use super::problem::Problem;

/// The bytes shown on each side of the place. A whole file can stand on one line.
const CONTEXT: usize = 60;

pub(super) fn draw(problem: &Problem, renderer: &Renderer) -> String {
    let mut group = Group::with_title(Level::ERROR.primary_title(problem.headline()));
    if let Some((source, offset)) = problem.place.in_text() {
        group = group.element(excerpt(source, offset));
    }
    if !problem.fix.is_empty() {
        group = group.element(Level::HELP.with_name("fix").message(harmless(&problem.fix.to_string())));
    }
    renderer.render(&[group])
}

/// The line, with the word at the place marked.
fn excerpt(source: &Source, offset: usize) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let (line, before, after) = source.line_at(offset);
    let before = harmless(&before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..]);
    let after = harmless(&after[..after.floor_char_boundary(CONTEXT)]);
    let word = after.find([' ', '=', ',', ':']).unwrap_or(after.len());
    let marked = before.len()..before.len() + word;
    Snippet::source(before + after.trim_end_matches(' '))
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(marked))
}

/// Text that can't steer a terminal.
fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}
