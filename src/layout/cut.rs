//! Cut and fold lines for a cutting machine, on the layers `Cut` and `Fold`.

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, Stream, dictionary, text_string};
use typst::layout::Abs;

use super::kit::Kit;
use super::pdf;
use super::sheets::{Line, Side};
use super::sink::Sink;
use crate::error::Error;

/// What the names of its files begin with.
pub const CUT_LINES: &str = "cut-lines";

const CUT: &str = "Cut";
const FOLD: &str = "Fold";
/// A hairline. A machine follows the middle of a line, whatever its width.
const STROKE_MM: f64 = 0.1;

const SVG_OPENING: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" ";

/// The lines of a kit's fronts: one PDF, and an SVG file for each.
pub fn cut_files(kit: &Kit, sink: Sink) -> Result<(), Error> {
    let page = kit.grid()?.page;
    let fronts: Vec<_> = kit.sides.iter().filter(|side| !side.back).collect();
    sink(&format!("{CUT_LINES}.pdf"), pdf(page, &fronts))?;
    for (side, number) in fronts.iter().zip(1..) {
        sink(&format!("{CUT_LINES}-{number}.svg"), svg(page, side))?;
    }
    Ok(())
}

/// The layers of a side: name, colour and lines.
fn layers(side: &Side) -> [(&'static str, [u8; 3], &[Line]); 2] {
    [(CUT, [255, 0, 0], &side.cuts), (FOLD, [0, 0, 255], &side.folds)]
}

/// A page for each front. Typst can't make layers, so this file is written directly.
fn pdf(size: [f64; 2], fronts: &[&Side]) -> Vec<u8> {
    let mut document = Document::with_version("1.7");
    let tree = document.new_object_id();
    let (mut by_name, mut in_order) = (Dictionary::new(), Vec::<Object>::new());
    for name in [CUT, FOLD] {
        let layer = document.add_object(dictionary! { "Type" => "OCG", "Name" => text_string(name) });
        by_name.set(name, layer);
        in_order.push(layer.into());
    }
    let mut pages = Vec::<Object>::new();
    for side in fronts {
        let contents = document.add_object(Stream::new(Dictionary::new(), drawing(size, side)));
        let page = dictionary! {
            "Type" => "Page",
            "Parent" => tree,
            "MediaBox" => Vec::from([0.0, 0.0, size[0], size[1]].map(points)),
            "Resources" => dictionary! { "Properties" => by_name.clone() },
            "Contents" => contents,
        };
        pages.push(document.add_object(page).into());
    }
    document
        .set_object(tree, dictionary! { "Type" => "Pages", "Count" => pages.len() as i64, "Kids" => pages });
    let layers = dictionary! { "OCGs" => in_order.clone(), "D" => dictionary! { "Order" => in_order } };
    let catalog =
        document.add_object(dictionary! { "Type" => "Catalog", "Pages" => tree, "OCProperties" => layers });
    let info = document.add_object(dictionary! { "Title" => text_string("Cut and fold lines") });
    document.trailer.set("Root", catalog);
    document.trailer.set("Info", info);
    pdf::finish(document)
}

/// The content of a side's page, whose origin is at the bottom left.
fn drawing([_, height]: [f64; 2], side: &Side) -> Vec<u8> {
    let at = |[x, y]: [f64; 2]| vec![points(x), points(height - y)];
    let mut operations = vec![Operation::new("w", vec![points(STROKE_MM)])];
    for (name, colour, lines) in layers(side) {
        operations.push(Operation::new("BDC", vec!["OC".into(), name.into()]));
        operations.push(Operation::new("RG", colour.map(|part| (f32::from(part) / 255.0).into()).into()));
        for &[from, to] in lines {
            operations.extend([Operation::new("m", at(from)), Operation::new("l", at(to))]);
            operations.push(Operation::new("S", Vec::new()));
        }
        operations.push(Operation::new("EMC", Vec::new()));
    }
    Content { operations }.encode().expect("written to memory")
}

fn points(millimetres: f64) -> Object {
    (Abs::mm(millimetres).to_pt() as f32).into()
}

/// One front, in millimetres.
fn svg([width, height]: [f64; 2], side: &Side) -> Vec<u8> {
    let line = |[[x1, y1], [x2, y2]]: &Line| {
        format!("    <line x1=\"{x1:.3}\" y1=\"{y1:.3}\" x2=\"{x2:.3}\" y2=\"{y2:.3}\"/>\n")
    };
    let group = |(name, [r, g, b], lines): (&str, [u8; 3], &[Line])| {
        let lines: String = lines.iter().map(line).collect();
        format!(
            "  <g id=\"{name}\" inkscape:groupmode=\"layer\" inkscape:label=\"{name}\" fill=\"none\" \
             stroke=\"#{r:02x}{g:02x}{b:02x}\" stroke-width=\"{STROKE_MM}\">\n{lines}  </g>\n"
        )
    };
    format!(
        "{SVG_OPENING}width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\n",
        layers(side).map(group).concat()
    )
    .into()
}
