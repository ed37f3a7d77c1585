//! A whole explanation: scenes that each have a picture, and tell what follows from it.

use super::sentences::Teller;
use super::table::{steps_per_line, table};
use super::wiring::wiring;
use super::wrap::{paragraph, wrap};
use crate::cli::draw::{Panel, Storyboard, panels, press_by_press};
use crate::error::counted;
use crate::puzzle::{Board, LampSet, Lights, Puzzle, SwitchSet};
use crate::reason::{Deduction, Explanation};

/// A scene has as many single lamps as fit in a line, or this many if the names are long. That is about
/// three presses, which a reader can keep in mind until the next picture.
const LEAST_PER_SCENE: usize = 6;

const NO_STEPS: &str = "so the order matters and a switch may be needed twice. Counting can't find that, so here is a \
    shortest solution, press by press.";

/// An explanation as text, from its grade to its last step.
pub fn story(board: &Board, puzzle: &Puzzle, explanation: &Explanation) -> String {
    if puzzle.rule.is_ordered() {
        let presses = press_by_press(board, &puzzle.start, &explanation.presses());
        let text =
            format!("No logic grade. Under {}, {}, {NO_STEPS}", puzzle.rule.label(), puzzle.rule.demand());
        return format!("{}\n\n{presses}", paragraph(&text));
    }
    if board.has_more_states() {
        return lamp_by_lamp(board, puzzle, explanation);
    }
    let mut story =
        Story { teller: Teller::new(board, puzzle), storyboard: Storyboard::new(board), pressed: Vec::new() };
    let mut parts = vec![paragraph(&verdict(explanation)) + "\n", story.how_to_read(puzzle)];
    let singles = steps_per_line(&story.teller, story.storyboard.text_width()).max(LEAST_PER_SCENE);
    let (needed, rest) = explanation.needed_and_rest();
    for steps in scenes(needed, singles) {
        parts.push(story.scene(steps));
    }
    parts.push(story.ending(rest));
    parts.join("\n")
}

/// With more states, each step is a single lamp. A picture follows each switch that is pressed.
fn lamp_by_lamp(board: &Board, puzzle: &Puzzle, explanation: &Explanation) -> String {
    let (teller, storyboard) = (Teller::new(board, puzzle), Storyboard::new(board));
    let ends = panels(board, &[Panel::plain("START", &puzzle.start), Panel::plain("TARGET", &puzzle.target)]);
    let reading = paragraph(
        "A switch is open until you know how often to press it. Each picture shows the lamps after the steps beside it.",
    );
    let mut parts = vec![paragraph(&verdict(explanation)) + "\n", ends, wiring(board) + &reading + "\n"];
    let mut lights = puzzle.start.clone();
    for steps in explanation.needed_and_rest().0.split_inclusive(Deduction::is_press) {
        let told = |step: &Deduction| {
            if step.step.is_told() {
                format!("You are given: {}.", teller.action(step))
            } else {
                teller.in_full(step)
            }
        };
        let lines = Vec::from_iter(steps.iter().flat_map(|step| wrap(&told(step), storyboard.text_width())));
        let presses = Vec::from_iter(steps.iter().flat_map(Deduction::presses));
        lights = board.after(&lights, &presses);
        let marked = presses.iter().filter_map(|&switch| board.cell_of(switch)).collect();
        parts.push(storyboard.scene(&Panel { marked, ..Panel::plain("", &lights) }, &lines));
    }
    parts.join("\n")
}

fn verdict(explanation: &Explanation) -> String {
    let tally = explanation.tally();
    let given = format!("{} from a shortest solution", counted(tally.told(), "switch"));
    let [pairs, triples] = [2, 3].map(|lamps| times(tally.with_lamps(lamps)));
    match explanation.grade() {
        Some(1) => "Logic grade 1: you need only look at one lamp at a time.".into(),
        Some(2) => format!("Logic grade 2: you must compare two lamps {pairs}."),
        Some(_) if tally.with_lamps(2) == 0 => {
            format!("Logic grade 3: you must take three lamps together {triples}.")
        }
        Some(_) => {
            format!("Logic grade 3: you must take three lamps together {triples}, and compare two {pairs}.")
        }
        None if explanation.is_cut_short() => {
            format!(
                "No logic grade was found within the limit on work, so you are given {given}; raise --limit."
            )
        }
        None => format!("No logic grade: the steps get stuck, so you are given {given}."),
    }
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// Each hard step opens a scene, and so does a run of told switches. So many single lamps follow in the same
/// scene, and further ones in scenes of their own.
fn scenes(deductions: &[Deduction], singles: usize) -> Vec<&[Deduction]> {
    let mut scenes = Vec::new();
    for run in deductions.chunk_by(|last, next| is_single(next) || last.step.is_told() && next.step.is_told())
    {
        let opening = run.iter().take_while(|deduction| !is_single(deduction)).count();
        let (first, rest) = run.split_at(run.len().min(opening + singles));
        scenes.push(first);
        scenes.extend(rest.chunks(singles));
    }
    scenes
}

fn is_single(deduction: &Deduction) -> bool {
    deduction.step.lamps.len() == 1
}

struct Story<'a> {
    teller: Teller<'a>,
    storyboard: Storyboard<'a>,
    pressed: Vec<usize>,
}

impl Story<'_> {
    fn how_to_read(&self, puzzle: &Puzzle) -> String {
        let Teller { board, wrong, right, sign } = self.teller;
        let mut text = String::from("A switch is open until you know whether to press it or leave it. ");
        let legend = if puzzle.target.is_dark() {
            self.storyboard.legend()
        } else {
            text += "A lamp is wrong while it differs from TARGET. ";
            let both = [Panel::plain("START", &puzzle.start), Panel::plain("TARGET", &puzzle.target)];
            panels(board, &both) + "\n"
        };
        text += &format!(
            "Each picture shows the lamps before the steps that go with it: {sign} is {wrong} and . is {right}."
        );
        if self.can_draw_switches() {
            let closed = if board.jammed().is_empty() { "left" } else { "left or jammed" };
            let switch = if board.is_switchboard() { "A switch" } else { "A lamp's switch" };
            text += &format!(" {switch} is [pressed], ({closed}) or, with no mark, open.");
        }
        text += " A * means that a lamp is by then the opposite of its picture.";
        [legend, wiring(board), paragraph(&text) + "\n"].concat()
    }

    fn can_draw_switches(&self) -> bool {
        let board = self.teller.board;
        (0..board.switches().len()).any(|switch| board.cell_of(switch).is_some())
    }

    fn scene(&mut self, steps: &[Deduction]) -> String {
        let (teller, width) = (&self.teller, self.storyboard.text_width());
        let (Deduction { step, open, .. }, wrong) = (&steps[0], steps[0].wrong());
        let (opening, singles) = steps.split_at(steps.partition_point(|deduction| !is_single(deduction)));
        let mut lines = Vec::new();
        if step.is_told() {
            let actions: Vec<_> = opening.iter().map(|deduction| teller.action(deduction)).collect();
            lines = wrap(
                &format!(
                    "No step with up to three lamps works here, so you are given: {}.",
                    actions.join(", ")
                ),
                width,
            );
        } else if let [hard] = opening {
            lines = wrap(&teller.in_full(hard), width);
        }
        if let [single] = singles
            && single.wrong() == wrong
        {
            lines.extend(wrap(&teller.in_full(single), width));
        } else if !singles.is_empty() {
            lines.extend(wrap("Read down. Each lamp in turn has one open switch:", width));
            lines.extend(table(teller, singles, wrong, width));
        }
        let discussed = opening.iter().flat_map(|deduction| deduction.step.lamps.iter().copied());
        let scene = self.draw(wrong, open, LampSet::of(teller.board.lamps(), discussed), &lines);
        self.pressed.extend(steps.iter().filter(|step| step.is_press()).map(|step| step.step.switch));
        scene
    }

    fn ending(&self, rest: &[Deduction]) -> String {
        let board = self.teller.board;
        let mut text = format!("Now every lamp is {}.", self.teller.right);
        let mut rest: Vec<_> = rest.iter().map(|deduction| deduction.step.switch).collect();
        rest.sort_unstable();
        if !rest.is_empty() {
            text += &format!(" Leave the rest: {}.", self.teller.switches(&rest));
        }
        let lines = wrap(&text, self.storyboard.text_width());
        self.draw(&board.no_lamps(), &SwitchSet::none(board.switches().len()), board.no_lamps(), &lines)
    }

    fn draw(&self, wrong: &LampSet, open: &SwitchSet, highlighted: LampSet, lines: &[String]) -> String {
        let board = self.teller.board;
        let decided: Vec<_> = (0..board.switches().len()).filter(|&switch| !open.has(switch)).collect();
        let cells_of =
            |switches: &[usize]| switches.iter().filter_map(|&switch| board.cell_of(switch)).collect();
        let panel = Panel {
            marked: cells_of(&self.pressed),
            sign: self.teller.sign,
            closed: cells_of(&decided),
            highlighted: highlighted.iter().collect(),
            ..Panel::plain("", &Lights::only(wrong.clone()))
        };
        self.storyboard.scene(&panel, lines)
    }
}
