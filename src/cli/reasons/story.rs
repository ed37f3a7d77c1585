//! A whole explanation: scenes that each have a picture, and tell what follows from it.

use super::sentences::Teller;
use super::wrap::wrap;
use crate::cli::draw::{LINE_WIDTH, Panel, Storyboard, press_by_press};
use crate::error::counted;
use crate::puzzle::{Board, Lights, Pattern, Puzzle, SwitchSet, Wiring};
use crate::reason::{Deduction, Explanation};

/// A reader can keep about this many steps in mind, and then needs a new picture.
const STEPS_PER_SCENE: usize = 12;

/// An explanation as text, from its grade to its last step.
pub fn story(board: &Board, puzzle: &Puzzle, explanation: &Explanation) -> String {
    if puzzle.lit_only {
        let presses = press_by_press(board, &puzzle.start, &explanation.presses());
        return format!("{}\n\n{presses}", paragraph(LIT_ONLY));
    }
    let mut story = Story {
        teller: Teller::new(board, puzzle),
        storyboard: Storyboard::new(board),
        pressed: Vec::new(),
        kinds_met: Vec::new(),
    };
    let mut parts = vec![paragraph(&verdict(explanation)) + "\n", story.how_to_read()];
    for (steps, number) in scenes(explanation.deductions()).into_iter().zip(1..) {
        parts.push(story.scene(number, steps));
    }
    parts.push(story.ending());
    parts.join("\n")
}

const LIT_ONLY: &str = "No logic grade: under LIT ONLY the order matters and a switch may be needed twice, so \
    counting at the lamps can't find the key. Here it is, press by press.";

fn paragraph(text: &str) -> String {
    wrap(text, LINE_WIDTH).join("\n")
}

fn verdict(explanation: &Explanation) -> String {
    let tally = explanation.tally();
    let told = counted(tally.told(), "switch");
    let [pairs, triples] = [2, 3].map(|lamps| counted(tally.with_lamps(lamps), "step"));
    match explanation.grade() {
        Some(1) => "Logic grade 1: single lamps decide every switch.".into(),
        Some(2) => format!("Logic grade 2: it takes {pairs} with two lamps, and single lamps do the rest."),
        Some(_) if tally.with_lamps(2) == 0 => {
            format!("Logic grade 3: it takes {triples} with three lamps, and single lamps do the rest.")
        }
        Some(_) => format!(
            "Logic grade 3: it takes {triples} with three lamps and {} with two, and single lamps do the rest.",
            tally.with_lamps(2)
        ),
        None if explanation.is_cut_short() => format!(
            "No logic grade was found within the limit on work, so {told} had to be told; raise --limit."
        ),
        None => format!("No logic grade: the steps can't decide everything, so {told} had to be told."),
    }
}

/// Each hard step opens a scene, and so does a run of told switches. Single lamps follow in the same scene,
/// and a long run of them is shared evenly among several.
fn scenes(deductions: &[Deduction]) -> Vec<&[Deduction]> {
    let runs = deductions
        .chunk_by(|last, next| next.step.lamps.len() == 1 || last.step.is_told() && next.step.is_told());
    runs.flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(STEPS_PER_SCENE)))).collect()
}

struct Story<'a> {
    teller: Teller<'a>,
    storyboard: Storyboard<'a>,
    pressed: Vec<usize>,
    /// The numbers of lamps of the steps so far. Why a kind of step holds is said only once.
    kinds_met: Vec<usize>,
}

impl Story<'_> {
    fn how_to_read(&self) -> String {
        let Teller { board, wrong, right } = self.teller;
        let mut text =
            String::from("Each switch is pressed once or left alone, and is open until you know which. ");
        if wrong != "ON" {
            text += "A lamp is wrong while it differs from TARGET. ";
        }
        text +=
            &format!("A picture shows the lamps after the presses so far: # is {wrong}, and . is {right}.");
        if self.can_draw_switches() {
            text += " The switch on a lamp is [pressed], -left alone-, (jammed), or open if it has no mark.";
        }
        [paragraph(&text) + "\n", self.storyboard.legend(), wiring(board)].concat()
    }

    fn can_draw_switches(&self) -> bool {
        self.teller.board.switches().iter().all(|switch| switch.lamp.is_some())
    }

    fn scene(&mut self, number: usize, steps: &[Deduction]) -> String {
        let mut paragraphs = Vec::new();
        for run in steps.chunk_by(|last, next| last.step.lamps.len() == next.step.lamps.len()) {
            paragraphs.push(self.tell(run));
        }
        let Deduction { open, wrong, .. } = &steps[0];
        if !self.can_draw_switches() && number > 1 {
            paragraphs
                .insert(0, format!("Still open: {}.", self.teller.switches(&Vec::from_iter(open.iter()))));
        }
        paragraphs[0].insert_str(0, &format!("{number}. "));
        let scene = self.draw(Lights::only(wrong.clone()), open, &paragraphs);
        self.pressed.extend(steps.iter().filter(|step| step.press).map(|step| step.step.switch));
        scene
    }

    /// Steps of one kind: a hard one, or a run of told switches or of single lamps.
    fn tell(&mut self, run: &[Deduction]) -> String {
        let (teller, kind) = (&self.teller, run[0].step.lamps.len());
        let is_new = !self.kinds_met.contains(&kind);
        self.kinds_met.push(kind);
        if kind > 1 {
            return teller.in_full(&run[0], is_new);
        }
        if kind == 0 {
            let actions: Vec<_> = run.iter().map(|deduction| teller.action(deduction)).collect();
            return format!("No step applies, so take this from the key: {}.", actions.join(", "));
        }
        let (opening, rest) = match is_new {
            true => (teller.in_full(&run[0], true) + " ", &run[1..]),
            false => (String::new(), run),
        };
        let rest: Vec<_> = rest.iter().map(|deduction| teller.in_short(deduction)).collect();
        match rest.len() {
            0 => opening.trim_end().into(),
            1 => format!("{opening}Now one open switch is left at this lamp. {}.", rest[0]),
            _ => format!("{opening}These lamps, in turn, have one open switch left. {}.", rest.join("; ")),
        }
    }

    fn ending(&self) -> String {
        let board = self.teller.board;
        let text = format!("Every switch is decided, and every lamp is {}.", self.teller.right);
        self.draw(board.dark(), &SwitchSet::none(board.switches().len()), &[text])
    }

    fn draw(&self, lamps: Lights, open: &SwitchSet, paragraphs: &[String]) -> String {
        let board = self.teller.board;
        let decided: Vec<_> = (0..board.switches().len()).filter(|&switch| !open.has(switch)).collect();
        let panel =
            Panel { caption: String::new(), lamps, marked: board.seats(&self.pressed).iter().collect() };
        let width = self.storyboard.text_width();
        let lines: Vec<_> = paragraphs.iter().flat_map(|paragraph| wrap(paragraph, width)).collect();
        self.storyboard.scene(&panel, &board.seats(&decided), &lines)
    }
}

/// Which switches reach a lamp: as a rule where there is one, and otherwise lamp by lamp.
fn wiring(board: &Board) -> String {
    let reach = match board.wiring() {
        Wiring::Pattern(Pattern::Plus) => "those above, below, left and right of it",
        Wiring::Pattern(Pattern::Diagonal) => "those that touch its corners",
        Wiring::Pattern(Pattern::King) => "all eight around it",
        Wiring::Pattern(Pattern::Knight) => "those a knight's move away",
        Wiring::Pattern(Pattern::RowColumn) => "all in its row and its column",
        Wiring::Links if board.geometry().figure().is_some() => "those next to it",
        Wiring::Links | Wiring::Listed => return switches_by_lamp(board),
    };
    let wraps = board.geometry().grid().is_some_and(|grid| grid.wrap);
    let edges = if wraps { ", and opposite edges meet" } else { "" };
    paragraph(&format!("A lamp is flipped by its own switch and by {reach}{edges}.")) + "\n"
}

fn switches_by_lamp(board: &Board) -> String {
    let mut lamps = Vec::new();
    for (lamp, switches) in board.switches_by_lamp().iter().enumerate() {
        let names = if switches.is_empty() { "none".into() } else { board.names(switches).join(", ") };
        lamps.push(format!("  lamp {}: {names}\n", board.geometry().name(lamp)));
    }
    format!("The switches that flip each lamp:\n{}", lamps.concat())
}
