//! Lamps in the terminal.

use anstyle::{AnsiColor, Style};

use super::terminal::styled;
use crate::error::letters;
use crate::puzzle::{Board, Lights};

const LINE_WIDTH: usize = 80;
/// Lamps to a line, off the grid.
const ROW: usize = 24;

/// A captioned position, with the lamps about to be pressed in brackets.
pub struct Panel {
    pub caption: String,
    pub lamps: Lights,
    pub marked: Vec<usize>,
}

/// The panels, side by side as far as they fit.
pub fn panels(board: &Board, panels: &[Panel]) -> String {
    let columns = board.geometry().grid().map_or(board.lamps().min(ROW), |grid| grid.columns);
    let width =
        panels.iter().map(|panel| panel.caption.chars().count()).fold(4 + 3 * columns, usize::max) + 3;
    let blocks: Vec<_> = panels.iter().map(|panel| lines(board, columns, panel)).collect();
    let band = |blocks: &[Vec<(String, usize)>]| {
        let padded =
            |(text, length): &(String, usize)| format!("{text}{}", " ".repeat(width.saturating_sub(*length)));
        let line = |index: usize| {
            blocks.iter().map(|block| padded(&block[index])).collect::<String>().trim_end().to_owned() + "\n"
        };
        (0..blocks[0].len()).map(line).collect::<String>()
    };
    blocks.chunks((LINE_WIDTH / width).max(1)).map(band).collect::<Vec<_>>().join("\n")
}

/// Each line with its length on screen.
fn lines(board: &Board, columns: usize, panel: &Panel) -> Vec<(String, usize)> {
    let bare = |text: String| (text.clone(), text.chars().count());
    let heads = |labels: &mut dyn Iterator<Item = String>| {
        bare(labels.fold("    ".to_owned(), |line, label| format!("{line}{label:>2} ")))
    };
    let lamp = |lamp: usize| {
        let sign = if panel.lamps.is_on(lamp) {
            styled(AnsiColor::Yellow.on_default().bold(), '#')
        } else {
            styled(Style::new().dimmed(), '.')
        };
        if panel.marked.contains(&lamp) { format!("[{sign}]") } else { format!(" {sign} ") }
    };
    let mut lines = vec![bare(panel.caption.clone())];
    lines.extend(board.geometry().grid().map(|_| heads(&mut (0..columns).map(letters))));
    for (row, first) in (0..board.lamps()).step_by(columns).enumerate() {
        let range = first..board.lamps().min(first + columns);
        let label = if board.geometry().grid().is_some() { (row + 1).to_string() } else { String::new() };
        lines.extend(
            board
                .geometry()
                .grid()
                .is_none()
                .then(|| heads(&mut range.clone().map(|lamp| ((lamp + 1) % 100).to_string()))),
        );
        lines.push((
            format!("{label:>3} {}", range.clone().map(lamp).collect::<String>()),
            4 + 3 * range.len(),
        ));
    }
    lines
}
