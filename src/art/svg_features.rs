//! What an SVG file can hold that would be drawn wrongly, or not at all, without a word from the renderer.

use usvg::roxmltree::{Document, Node};

use crate::error::{Problem, quoted};

/// The functions of CSS that the renderer does not know. What they colour would turn black.
const UNKNOWN_FUNCTIONS: [&str; 9] =
    ["var(", "light-dark(", "color-mix(", "color(", "oklch(", "oklab(", "lch(", "lab(", "hwb("];
/// The attributes that can hold one.
const PAINTS: [&str; 6] = ["style", "fill", "stroke", "color", "stop-color", "flood-color"];

/// Refuses a drawing that would not be printed as its author sees it.
pub(super) fn check(document: &Document) -> Result<(), Problem> {
    let Some((node, cause, cure)) = document.descendants().filter(Node::is_element).find_map(fault) else {
        return Ok(());
    };
    let line = document.text_pos_at(node.range().start).row;
    Err(Problem::new(
        format!("line {line} of this picture {cause}"),
        format!("{cure}, or export it as a PNG file"),
    ))
}

fn fault<'a, 'input>(node: Node<'a, 'input>) -> Option<(Node<'a, 'input>, String, &'static str)> {
    let (cause, cure) = match node.tag_name().name() {
        "flowRoot" if has_text(node) => (
            "has flowed text, which can't be printed".into(),
            "in Inkscape, select that text and choose Text > Convert to Text",
        ),
        // Within a switch, it has a plain stand-in.
        "foreignObject" if has_text(node) && !node.parent()?.has_tag_name("switch") => (
            "has text in HTML, which can't be printed".into(),
            "save it with its text as plain SVG text or as paths",
        ),
        "meshgradient" | "meshGradient" => {
            ("has a mesh gradient, which can't be printed".into(), "use a plain gradient in its place")
        }
        _ => (
            format!(
                "uses the CSS function {}, which can't be printed",
                quoted(&format!("{})", unknown_function(node)?))
            ),
            "write the value itself there, such as the colour #c22222",
        ),
    };
    Some((node, cause, cure))
}

fn has_text(node: Node) -> bool {
    node.descendants()
        .any(|inner| inner.is_text() && inner.text().is_some_and(|text| !text.trim().is_empty()))
}

fn unknown_function(node: Node) -> Option<&'static str> {
    if node.ancestors().any(|outer| outer.has_tag_name("foreignObject")) {
        return None;
    }
    let sheet = node.children().filter(|_| node.has_tag_name("style")).filter_map(|text| text.text());
    let mut styles = PAINTS.iter().filter_map(|name| node.attribute(*name)).chain(sheet);
    styles.find_map(|style| UNKNOWN_FUNCTIONS.into_iter().find(|function| style.contains(function)))
}
