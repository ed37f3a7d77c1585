//! A run of steps at single lamps, as a table with a column for each.

use super::sentences::{Teller, verb};
use crate::puzzle::LampSet;
use crate::reason::Deduction;

/// What each row says. Read down, a column is a sentence.
const LABELS: [&str; 4] = ["lamp", "is", "so", "switch"];
/// The labels are set in, and have this many columns in all.
const LABEL_WIDTH: usize = 10;
/// A column has room for `press` and a space.
const LEAST_WIDTH: usize = 6;

/// How many steps fit side by side in a line of this width, whatever their names.
pub fn steps_per_line(teller: &Teller, width: usize) -> usize {
    (width.saturating_sub(LABEL_WIDTH) / column_width(teller)).max(1)
}

/// The lines of the table. A lamp that is no longer as in the picture, where these lamps are wrong, is starred.
pub fn table(teller: &Teller, run: &[Deduction], pictured: &LampSet, width: usize) -> Vec<String> {
    let column = column_width(teller);
    let mut lines = Vec::new();
    for steps in run.chunks(steps_per_line(teller, width)) {
        let columns: Vec<_> = steps.iter().map(|deduction| cells(teller, deduction, pictured)).collect();
        for (row, label) in LABELS.iter().enumerate() {
            let mut line = format!("{:LABEL_WIDTH$}", format!("  {label}"));
            columns.iter().for_each(|cells| line += &format!("{:column$}", cells[row]));
            lines.push(line.trim_end().into());
        }
    }
    lines
}

fn cells(teller: &Teller, deduction: &Deduction, pictured: &LampSet) -> [String; 4] {
    let lamp = deduction.step.lamps[0];
    let star = if deduction.wrong().has(lamp) == pictured.has(lamp) { "" } else { "*" };
    [
        teller.board.geometry().name(lamp),
        format!("{}{star}", teller.state(deduction, lamp)),
        verb(deduction).into(),
        teller.switches(&[deduction.step.switch]),
    ]
}

fn column_width(teller: &Teller) -> usize {
    let board = teller.board;
    let least = LEAST_WIDTH.max(format!("{}* ", teller.wrong).len());
    let names =
        board.geometry().given_names().iter().chain(board.switches().iter().map(|switch| &switch.name));
    // Two spaces part names that may hold one.
    names.map(|name| name.chars().count() + 2).fold(least, usize::max)
}
