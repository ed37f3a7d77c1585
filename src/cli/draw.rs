//! Lamps in the terminal.

use anstyle::{AnsiColor, Style};

use super::chart::Chart;
use super::terminal::styled;
use crate::puzzle::{Board, Lights};

const LINE_WIDTH: usize = 80;
/// The columns between two panels.
const GAP: usize = 3;

/// A captioned position, with some lamps in brackets.
pub struct Panel {
    pub caption: String,
    pub lamps: Lights,
    pub marked: Vec<usize>,
}

/// A panel's lines, with a character and perhaps its style in each column.
type Block = Vec<Vec<String>>;

/// The panels, side by side as far as they fit, after one that numbers the lamps where that is needed.
pub fn panels(board: &Board, panels: &[Panel]) -> String {
    let chart = Chart::of(board.geometry());
    let mut blocks = Vec::new();
    if !chart.is_labelled {
        blocks.push(block(&chart, "lamps", |lamp| columns(&format!("{:^3}", lamp + 1))));
    }
    let jammed: Vec<_> = board.jammed().iter().filter_map(|switch| switch.lamp).collect();
    blocks.extend(
        panels
            .iter()
            .map(|panel| block(&chart, &panel.caption, |lamp| sign(panel, lamp, jammed.contains(&lamp)))),
    );
    let width = blocks.iter().map(|block| block[0].len()).fold(chart.width(), usize::max) + GAP;
    let mut parts: Vec<_> =
        blocks.chunks((LINE_WIDTH / width).max(1)).map(|band| side_by_side(band, width)).collect();
    parts.extend(Some(legend(board)).filter(|legend| !legend.is_empty()));
    parts.join("\n")
}

fn columns(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

/// The chart under a caption. What stands for a lamp begins one column before its place.
fn block(chart: &Chart, caption: &str, lamp_text: impl Fn(usize) -> Vec<String>) -> Block {
    let mut lines: Block = chart.lines.iter().map(|line| columns(&String::from_iter(line))).collect();
    for (lamp, &[line, column]) in chart.places.iter().enumerate() {
        for (spot, text) in lines[line][column - 1..].iter_mut().zip(lamp_text(lamp)) {
            *spot = text;
        }
    }
    lines.insert(0, columns(caption));
    lines
}

fn sign(panel: &Panel, lamp: usize, is_jammed: bool) -> Vec<String> {
    let sign = if panel.lamps.is_on(lamp) {
        styled(AnsiColor::Yellow.on_default().bold(), '#')
    } else {
        styled(Style::new().dimmed(), '.')
    };
    let [before, after] = if panel.marked.contains(&lamp) {
        ["[", "]"]
    } else if is_jammed {
        ["(", ")"]
    } else {
        [" ", " "]
    };
    vec![before.into(), sign, after.into()]
}

fn side_by_side(blocks: &[Block], width: usize) -> String {
    let mut text = String::new();
    for index in 0..blocks[0].len() {
        let line: String = blocks
            .iter()
            .map(|block| block[index].concat() + &" ".repeat(width - block[index].len()))
            .collect();
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// What the panels can't show: the lamps' names, and the jammed switches.
fn legend(board: &Board) -> String {
    let names: Vec<_> = board
        .geometry()
        .given_names()
        .iter()
        .zip(1..)
        .map(|(name, number)| format!("{number} {name}"))
        .collect();
    let mut text = String::new();
    if !names.is_empty() {
        text += &format!("lamps: {}\n", names.join(", "));
    }
    if !board.jammed().is_empty() {
        text += &format!("(jammed): {}\n", board.jammed_names().join(", "));
    }
    text
}
