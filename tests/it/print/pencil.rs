//! Reads pencil puzzles off their pages, and plays them. It knows only grids on which a press flips a plus.

use super::pdf::{Page, Run};

/// A puzzle as it is printed.
#[derive(Debug)]
pub struct Puzzle {
    pub number: usize,
    pub par: usize,
    /// Its check code, after any id.
    pub foot: String,
    /// The rows of its board, and after them those of any smaller boards.
    pub rows: Vec<String>,
    /// The rows of the dark frames, if it has any.
    frames: Vec<String>,
}

/// The rows of glyphs that hold only these signs and gaps. Each layer of a picture has signs of its own.
pub fn layer(runs: &[Run], signs: &str) -> Vec<String> {
    let mut rows = Vec::new();
    let glyphs: Vec<_> = runs.iter().filter(|run| run.lamps).collect();
    for picture in glyphs.chunk_by(|above, below| below.at[1] > above.at[1] + 0.01) {
        let all: String = picture.iter().map(|run| run.text.replace('_', "")).collect();
        if !all.is_empty() && all.chars().all(|sign| signs.contains(sign)) {
            rows.extend(picture.iter().map(|run| run.text.clone()));
        }
    }
    rows
}

/// The coordinates of the cells that hold a sign, row by row.
pub fn cells_with(sign: char, rows: &[String]) -> Vec<String> {
    let mut cells = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let marked = row.chars().zip('A'..).filter(|(found, _)| *found == sign);
        cells.extend(marked.map(|(_, letter)| format!("{letter}{number}")));
    }
    cells
}

impl Page {
    /// Its numbered puzzles. Each begins with its number and its PAR, and ends with its code.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        (1..self.runs.len()).filter_map(|at| Puzzle::read(&self.runs[at - 1..])).collect()
    }
}

impl Puzzle {
    fn read(runs: &[Run]) -> Option<Self> {
        let (number, par) = (runs[0].text.parse().ok()?, runs[1].text.strip_prefix("PAR ")?.parse().ok()?);
        let is_code =
            |text: &str| text.len() == 4 && text.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9'));
        let foot =
            runs.iter().position(|run| !run.lamps && run.text.rsplit(" · ").next().is_some_and(is_code))?;
        let (rows, frames) = (layer(&runs[..foot], "#."), layer(&runs[..foot], "J"));
        Some(Self { number, par, foot: runs[foot].text.clone(), rows, frames })
    }

    pub fn code(&self) -> &str {
        &self.foot[self.foot.len() - 4..]
    }

    /// Whether these presses are allowed, are as many as its PAR, and turn every lamp OFF.
    pub fn is_solved_by(&self, presses: &[String]) -> bool {
        let jammed = cells_with('J', &self.frames);
        let place = |name: &String| [name.as_bytes()[0], name[1..].parse().unwrap()];
        let strokes = |lamp: &String| {
            let [x, y] = place(lamp);
            presses.iter().map(place).filter(|&[a, b]| a.abs_diff(x) + b.abs_diff(y) <= 1).count()
        };
        presses.len() == self.par
            && presses.iter().all(|press| !jammed.contains(press))
            && cells_with('#', &self.rows).iter().all(|lamp| strokes(lamp) % 2 == 1)
            && cells_with('.', &self.rows).iter().all(|lamp| strokes(lamp) % 2 == 0)
    }
}
