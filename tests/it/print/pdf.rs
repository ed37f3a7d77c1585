//! Reads a PDF back: its text, its straight lines and its shapes, with their places in millimetres from the
//! top left. It shares no code with the program that wrote it.

use std::collections::HashMap;
use std::mem::take;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object};

use crate::desk::Desk;

/// The lamps in the ornament at the top of a plain page or card.
pub const PLAIN_TRIM: &str = "#O#";
const MM: f64 = 25.4 / 72.0;

pub struct Pdf {
    pub document: Document,
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    pub size: [f64; 2],
    pub runs: Vec<Run>,
    pub lines: Vec<[[f64; 2]; 2]>,
    pub shapes: Vec<Shape>,
    /// Those of its lines that are dashed.
    pub dashed: Vec<[[f64; 2]; 2]>,
    /// The channels of every colour that is set.
    pub colours: Vec<Vec<f64>>,
}

/// A path that is filled or stroked.
#[derive(Debug)]
pub struct Shape {
    /// The top left and the bottom right of the points that it passes through.
    pub corners: [[f64; 2]; 2],
    /// The thickness of its stroke, if it has one.
    pub points: Option<f64>,
}

impl Shape {
    fn through(path: &[[f64; 2]], points: Option<f64>) -> Self {
        let corner = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| path.iter().map(|point| point[axis]).reduce(pick).unwrap())
        };
        Self { corners: [corner(f64::min), corner(f64::max)], points }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub text: String,
    pub at: [f64; 2],
    pub points: f64,
    pub upside_down: bool,
    pub lamps: bool,
    pub font: String,
    pub colour: Vec<f64>,
}

type Matrix = [f64; 6];

fn then(a: Matrix, b: Matrix) -> Matrix {
    let map = |x: f64, y: f64, one: f64| [x * b[0] + y * b[2] + one * b[4], x * b[1] + y * b[3] + one * b[5]];
    [map(a[0], a[1], 0.0), map(a[2], a[3], 0.0), map(a[4], a[5], 1.0)].concat().try_into().unwrap()
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    objects.iter().filter_map(|object| object.as_float().ok()).map(f64::from).collect()
}

/// A font's codes as text, and its name.
fn font(document: &Document, font: &Dictionary) -> (HashMap<u16, String>, String) {
    let map =
        font.get_deref(b"ToUnicode", document).unwrap().as_stream().unwrap().get_plain_content().unwrap();
    let units = |hex: &str| {
        (0..hex.len() / 4).map(|i| u16::from_str_radix(&hex[4 * i..][..4], 16).unwrap()).collect::<Vec<_>>()
    };
    let pair = |line: &str| {
        let (code, text) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((units(code)[0], String::from_utf16(&units(text)).unwrap()))
    };
    let text = String::from_utf8(map).unwrap();
    let codes = text.split_once("endcodespacerange").unwrap().1.lines().filter_map(pair).collect();
    (codes, String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap()).into())
}

/// The entries of one kind among some resources, by their names.
fn named<'a>(document: &'a Document, owner: &'a Dictionary, kind: &str) -> HashMap<&'a [u8], &'a Object> {
    let resources = owner.get_deref(b"Resources", document).unwrap().as_dict().unwrap();
    let entries = resources.get_deref(kind.as_bytes(), document).map(|entries| entries.as_dict().unwrap());
    let entries = entries.into_iter().flatten();
    entries.map(|(name, entry)| (&name[..], document.dereference(entry).unwrap().1)).collect()
}

fn page(document: &Document, id: lopdf::ObjectId) -> Page {
    let owner = document.get_dictionary(id).unwrap();
    let media = numbers(owner.get(b"MediaBox").unwrap().as_array().unwrap());
    let mut page = Page { size: [media[2] * MM, media[3] * MM], ..Page::default() };
    let content = document.get_and_decode_page_content(id).unwrap();
    read(document, owner, content, [MM, 0.0, 0.0, -MM, 0.0, media[3] * MM], &mut page);
    page
}

/// Adds what a page or a form draws.
fn read(document: &Document, owner: &Dictionary, content: Content, to_page: Matrix, page: &mut Page) {
    let fonts = named(document, owner, "Font").into_iter();
    let fonts: HashMap<_, _> =
        fonts.map(|(name, found)| (name, font(document, found.as_dict().unwrap()))).collect();
    let pictures = named(document, owner, "XObject");
    let mut stack = vec![to_page];
    let (mut text, mut current, mut pen) = ([0.0; 6], (Vec::new(), 0.0), [0.0; 2]);
    let (mut path, mut thickness) = (Vec::new(), 1.0);
    let (mut fill, mut is_dashed) = (Vec::new(), false);
    for op in content.operations {
        let (values, matrix) = (numbers(&op.operands), *stack.last().unwrap());
        match op.operator.as_str() {
            "q" => stack.push(matrix),
            "Q" => (_, is_dashed) = (stack.pop(), false),
            "d" => is_dashed = !op.operands[0].as_array().unwrap().is_empty(),
            "scn" | "rg" => {
                fill = values.clone();
                page.colours.push(values);
            }
            "SCN" | "RG" => page.colours.push(values),
            "cm" => *stack.last_mut().unwrap() = then(values.try_into().unwrap(), matrix),
            "Tm" => text = then(values.try_into().unwrap(), matrix),
            "Tf" => current = (op.operands[0].as_name().unwrap().to_vec(), values[0]),
            "m" | "l" => {
                let [.., x, y] = then([1.0, 0.0, 0.0, 1.0, values[0], values[1]], matrix);
                page.lines.extend((op.operator == "l").then_some([pen, [x, y]]));
                page.dashed.extend((op.operator == "l" && is_dashed).then_some([pen, [x, y]]));
                pen = [x, y];
                path.push(pen);
            }
            "w" => thickness = values[0] * matrix[0].hypot(matrix[1]) / MM,
            "f" | "f*" => page.shapes.push(Shape::through(&take(&mut path), None)),
            "S" | "B" | "B*" => page.shapes.push(Shape::through(&take(&mut path), Some(thickness))),
            "n" => path.clear(),
            "Do" => {
                let form = pictures[op.operands[0].as_name().unwrap()].as_stream().unwrap();
                if let Ok(own) = form.dict.get(b"Matrix").and_then(Object::as_array) {
                    let content = Content::decode(&form.get_plain_content().unwrap()).unwrap();
                    read(document, &form.dict, content, then(numbers(own).try_into().unwrap(), matrix), page);
                }
            }
            "Tj" | "TJ" => {
                let (codes, name) = &fonts[&current.0[..]];
                let strings = op.operands[0]
                    .as_array()
                    .unwrap_or(&op.operands)
                    .iter()
                    .filter_map(|part| part.as_str().ok());
                let said = strings
                    .flat_map(|bytes| bytes.chunks(2))
                    .map(|code| codes[&u16::from_be_bytes([code[0], code[1]])].as_str());
                let points = current.1 * text[0].hypot(text[1]) / MM;
                page.runs.push(Run {
                    text: said.collect(),
                    at: [text[4], text[5]],
                    points,
                    upside_down: text[0] < -0.1,
                    lamps: name.ends_with("Lamps"),
                    font: name.clone(),
                    colour: fill.clone(),
                });
            }
            _ => {}
        }
    }
}

impl Desk {
    pub fn pdf(&self, name: &str) -> Pdf {
        let document = Document::load_mem(&self.read(name)).unwrap();
        Pdf { pages: document.page_iter().map(|id| page(&document, id)).collect(), document }
    }
}

impl Page {
    /// The words, with single spaces between.
    pub fn text(&self) -> String {
        self.runs
            .iter()
            .filter(|run| !run.lamps)
            .flat_map(|run| run.text.split_whitespace())
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> &Run {
        self.runs
            .iter()
            .find(|run| run.text.starts_with(text))
            .unwrap_or_else(|| panic!("no {text} in {}", self.text()))
    }

    /// Where the lines longer than a card's edge lie: upright ones for axis 0, level ones for axis 1.
    pub fn cuts(&self, axis: usize, longer_than: f64) -> Vec<f64> {
        let straight = self.lines.iter().filter(|[a, b]| {
            near(a[axis], b[axis]) && (a[1 - axis] - b[1 - axis]).abs() > longer_than - 0.01
        });
        let mut places: Vec<_> = straight.map(|line| line[0][axis]).collect();
        places.sort_by(f64::total_cmp);
        places
    }
}

impl Pdf {
    /// Whether anything is filled or stroked in another colour than black, white or grey.
    pub fn has_colour(&self) -> bool {
        let mut colours = self.pages.iter().flat_map(|page| &page.colours);
        colours.any(|channels| channels.windows(2).any(|pair| (pair[0] - pair[1]).abs() > 0.01))
    }

    /// The names of its fonts, in one text.
    pub fn fonts(&self) -> String {
        let names =
            self.document.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"BaseFont").ok());
        names.map(|name| String::from_utf8_lossy(name.as_name().unwrap())).collect()
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(Page::text).collect::<Vec<_>>().join("\n")
    }

    /// Every string under this key, such as `Alt` or `Title`.
    pub fn strings(&self, key: &str) -> Vec<String> {
        let found = self
            .document
            .objects
            .values()
            .filter_map(|object| object.as_dict().ok()?.get(key.as_bytes()).ok());
        found.filter_map(|string| lopdf::decode_text_string(string).ok()).collect()
    }
}

/// Equal within 0.01 mm.
pub fn near(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.01
}
