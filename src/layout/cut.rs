//! Cut and fold lines for a cutting machine, on the layers `Cut` and `Fold`.

use printpdf::{
    Color, Layer, LayerInternalId, LinePoint, Mm, Op, PdfDocument, PdfPage, PdfSaveOptions, Point, Pt, Rgb,
};

use super::kit::Kit;
use super::pdf;
use super::sheets::{Line, Side};
use super::sink::Sink;
use crate::error::Error;

/// The name of the PDF.
pub const CUT_LINES: &str = "cut-lines.pdf";

const SVG_OPENING: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" ";

/// The lines of a kit's fronts: one PDF, and an SVG file for each.
pub fn cut_files(kit: &Kit, sink: Sink) -> Result<(), Error> {
    let page = kit.grid()?.page;
    let fronts: Vec<_> = kit.sides.iter().filter(|side| !side.back).collect();
    sink(CUT_LINES, pdf(page, &fronts))?;
    for (side, number) in fronts.iter().zip(1..) {
        sink(&svg_name(number), svg(page, side))?;
    }
    Ok(())
}

/// The layers of a side: name, colour and lines.
fn layers(side: &Side) -> [(&'static str, [u8; 3], &[Line]); 2] {
    [("Cut", [255, 0, 0], &side.cuts), ("Fold", [0, 0, 255], &side.folds)]
}

/// A page for each front.
fn pdf([width, height]: [f64; 2], fronts: &[&Side]) -> Vec<u8> {
    let mut document = PdfDocument::new("Cut and fold lines");
    let point =
        |[x, y]: [f64; 2]| LinePoint { p: Point::new(Mm(x as f32), Mm((height - y) as f32)), bezier: false };
    for side in fronts {
        let mut ops = vec![Op::SetOutlineThickness { pt: Pt(0.25) }];
        for (name, colour, lines) in layers(side) {
            // The library would draw its own ids at random.
            let layer_id = LayerInternalId(name.into());
            document.resources.layers.map.insert(layer_id.clone(), Layer::new(name));
            let [r, g, b] = colour.map(|part| f32::from(part) / 255.0);
            ops.extend([
                Op::BeginLayer { layer_id },
                Op::SetOutlineColor { col: Color::Rgb(Rgb::new(r, g, b, None)) },
            ]);
            ops.extend(lines.iter().map(|line| Op::DrawLine {
                line: printpdf::Line { points: line.map(point).into(), is_closed: false },
            }));
            ops.push(Op::EndLayer);
        }
        document.pages.push(PdfPage::new(Mm(width as f32), Mm(height as f32), ops));
    }
    let mut lowered = document.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    lowered.trailer.remove(b"ID");
    // The library rounds page boxes to whole points, which would move the lines against the top edge.
    let exact: Vec<lopdf::Object> =
        [0.0, 0.0, width, height].map(|mm| ((mm * 72.0 / 25.4) as f32).into()).into();
    for id in lowered.page_iter().collect::<Vec<_>>() {
        let page = lowered.get_dictionary_mut(id).expect("a page is a dictionary");
        ["MediaBox", "CropBox", "TrimBox"].into_iter().for_each(|name| page.set(name, exact.clone()));
    }
    pdf::finish(lowered)
}

/// The file of the front with this number.
fn svg_name(number: usize) -> String {
    format!("cut-lines-{number}.svg")
}

/// Whether a file is one that [`svg`] made. Saved by a drawing program, it would open in another way.
pub fn is_cut_file(name: &str, bytes: &[u8]) -> bool {
    let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    number.is_ok_and(|number| svg_name(number) == name) && bytes.starts_with(SVG_OPENING.as_bytes())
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
             stroke=\"#{r:02x}{g:02x}{b:02x}\" stroke-width=\"0.1\">\n{lines}  </g>\n"
        )
    };
    format!(
        "{SVG_OPENING}width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\n",
        layers(side).map(group).concat()
    )
    .into()
}
