//! Lamps in the terminal.

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};

use super::chart::Chart;
use super::terminal::styled;
use crate::puzzle::{Board, Lights};

pub const LINE_WIDTH: usize = 80;
/// The columns between two panels.
const GAP: usize = 3;
/// Text stands beside a panel only if its lines can have this many columns.
const LEAST_TEXT_WIDTH: usize = 40;

/// A captioned position.
pub struct Panel {
    pub caption: String,
    pub lamps: Lights,
    /// What stands for each of those that are ON, unless they have more states and so show those.
    pub sign: char,
    /// The cells in square brackets.
    pub marked: Vec<usize>,
    /// The cells in round brackets, besides those of jammed switches.
    pub closed: Vec<usize>,
    /// The lamps that stand out, on a terminal with colours.
    pub highlighted: Vec<usize>,
}

impl Panel {
    /// A panel without marks.
    pub fn plain(caption: &str, lamps: &Lights) -> Self {
        let (caption, lamps) = (caption.into(), lamps.clone());
        Self { caption, lamps, sign: '#', marked: Vec::new(), closed: Vec::new(), highlighted: Vec::new() }
    }
}

/// A panel's lines, with a character and perhaps its style in each column.
type Block = Vec<Vec<String>>;

/// The panels, side by side as far as they fit, after one that numbers the lamps where that is needed.
pub fn panels(board: &Board, panels: &[Panel]) -> String {
    let chart = Chart::of(board.geometry());
    let mut blocks = Vec::from_iter(numbering(&chart, board));
    blocks.extend(panels.iter().map(|panel| position(&chart, board, panel)));
    let width = blocks.iter().map(|block| block[0].len()).fold(chart.width(), usize::max) + GAP;
    let mut parts: Vec<_> =
        blocks.chunks((LINE_WIDTH / width).max(1)).map(|band| side_by_side(band, width)).collect();
    parts.extend(Some(legend(board)).filter(|legend| !legend.is_empty()));
    parts.join("\n")
}

/// The lamps at START, and after each press of a key.
pub fn press_by_press(board: &Board, start: &Lights, key: &[usize]) -> String {
    let mut all = vec![Panel::plain("START", start)];
    for (step, (lamps, &switch)) in board.trace(start, key).zip(key).enumerate() {
        let caption = format!("{}. after {}", step + 1, board.switches()[switch].name);
        all.push(Panel {
            marked: board.cell_of(switch).into_iter().collect(),
            ..Panel::plain(&caption, &lamps)
        });
    }
    panels(board, &all)
}

/// Draws panels one below the other, each with what is said about it.
pub struct Storyboard<'a> {
    board: &'a Board,
    chart: Chart,
}

impl<'a> Storyboard<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, chart: Chart::of(board.geometry()) }
    }

    /// The lamps' numbers and names, where the panels can't show them, and the jammed switches.
    pub fn legend(&self) -> String {
        let numbers = numbering(&self.chart, self.board)
            .map(|block| side_by_side(&[block], self.indent().max(LINE_WIDTH)));
        numbers.unwrap_or_default() + &legend(self.board)
    }

    /// The columns that a line of text may have.
    pub fn text_width(&self) -> usize {
        if self.has_room_beside() { LINE_WIDTH - self.indent() } else { LINE_WIDTH }
    }

    /// A panel without its caption, and lines of text beside it or below.
    pub fn scene(&self, panel: &Panel, text: &[String]) -> String {
        let picture = position(&self.chart, self.board, panel).split_off(1);
        let picture = side_by_side(&[picture], self.indent());
        if !self.has_room_beside() {
            return format!("{picture}{}\n", text.join("\n"));
        }
        let picture: Vec<_> = picture.lines().collect();
        let mut scene = String::new();
        for index in 0..picture.len().max(text.len()) {
            let left = picture.get(index).copied().unwrap_or_default();
            let padding = " ".repeat(self.indent() - strip_str(left).to_string().chars().count());
            scene += format!("{left}{padding}{}", text.get(index).map_or("", String::as_str)).trim_end();
            scene.push('\n');
        }
        scene
    }

    fn indent(&self) -> usize {
        self.chart.width() + GAP
    }

    fn has_room_beside(&self) -> bool {
        self.indent() + LEAST_TEXT_WIDTH <= LINE_WIDTH
    }
}

/// A panel that numbers the cells, unless the chart does.
fn numbering(chart: &Chart, board: &Board) -> Option<Block> {
    let caption = if board.is_switchboard() { "cells" } else { "lamps" };
    (!chart.is_labelled).then(|| block(chart, caption, |cell| columns(&format!("{:^3}", cell + 1))))
}

fn position(chart: &Chart, board: &Board, panel: &Panel) -> Block {
    let (geometry, jammed) = (board.geometry(), board.jammed_seats());
    block(chart, &panel.caption, |cell| {
        let lamp = geometry.lamp_in(cell);
        let [before, after] = if panel.marked.contains(&cell) {
            ["[", "]"]
        } else if lamp.is_some_and(|lamp| jammed.has(lamp)) || panel.closed.contains(&cell) {
            ["(", ")"]
        } else {
            [" ", " "]
        };
        let empty = if geometry.switch_in(cell).is_some() { "?" } else { " " };
        vec![before.into(), lamp.map_or(empty.into(), |lamp| sign(board, panel, lamp)), after.into()]
    })
}

fn columns(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

/// The chart under a caption. What stands for a cell begins one column before its place.
fn block(chart: &Chart, caption: &str, cell_text: impl Fn(usize) -> Vec<String>) -> Block {
    let mut lines: Block = chart.lines.iter().map(|line| columns(&String::from_iter(line))).collect();
    for (cell, &[line, column]) in chart.places.iter().enumerate() {
        for (spot, text) in lines[line][column - 1..].iter_mut().zip(cell_text(cell)) {
            *spot = text;
        }
    }
    lines.insert(0, columns(caption));
    lines
}

fn sign(board: &Board, panel: &Panel, lamp: usize) -> String {
    let lit = if board.has_more_states() { char::from(b'0' + panel.lamps.state(lamp)) } else { panel.sign };
    let (style, sign) = if panel.lamps.is_on(lamp) {
        (AnsiColor::Yellow.on_default().bold(), lit)
    } else {
        (Style::new().dimmed(), '.')
    };
    styled(if panel.highlighted.contains(&lamp) { style.invert() } else { style }, sign)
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

/// What the panels can't show: the lamps' names and states, what `?` is, and the jammed switches.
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
    if board.has_more_states() {
        text += &format!("a flip moves a lamp up by one, and from {} to OFF (.)\n", board.states() - 1);
    }
    if board.is_switchboard() {
        text += "? is a switch\n";
    }
    if !board.jammed().is_empty() {
        text += &format!("(jammed): {}\n", board.jammed_names().join(", "));
    }
    text
}
