//! What the host's chart shows.

use serde::Serialize;

use super::about::Preamble;
use super::face::FaceView;
use super::lamps::Lamps;
use super::printing::Printing;
use crate::publish::{Advice, Chart, Position, PrintedCard};
use crate::puzzle::Rule;
use crate::solve::Pass;
use crate::verify::OtherWays;

/// The data of `host-chart.pdf`.
#[derive(Serialize)]
pub struct HostView {
    #[serde(flatten)]
    preamble: Preamble,
    charts: Vec<ChartView>,
}

#[derive(Serialize)]
struct ChartView {
    ids: Vec<String>,
    /// The first of those cards. All have its board, and in a table its TARGET too.
    face: FaceView,
    some_lit_only: bool,
    /// Whether the order of presses matters on any of them.
    some_ordered: bool,
    /// The START of each of those cards.
    starts: Vec<Lamps>,
    /// The check code of each.
    codes: Vec<String>,
    other_ways: Option<WaysView>,
    #[serde(flatten)]
    advice: AdviceView,
}

/// The sets of switches that reach each TARGET, where there are several.
#[derive(Serialize)]
struct WaysView {
    count: String,
    /// Some switches whose presses cancel.
    quiet: Vec<String>,
    /// All of them, if the chart is for one card in free play and they are few.
    sets: Vec<Vec<String>>,
}

impl WaysView {
    fn new(cards: &[&PrintedCard]) -> Option<Self> {
        let board = &cards[0].face.board;
        let ways = OtherWays::on(board)?;
        let only = cards[0].proved().filter(|proved| cards.len() == 1 && !proved.puzzle().rule.is_ordered());
        let sets = only.and_then(|proved| ways.all_like(board, proved.key())).unwrap_or_default();
        let sets = sets.iter().map(|set| board.tallied(set)).collect();
        Some(Self { quiet: board.tallied(&ways.quiet), count: ways.count, sets })
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum AdviceView {
    Table { rows: Vec<Row> },
    Rule { switches: Vec<Decided>, shortest: bool },
    Passes { passes: Vec<PassView> },
}

#[derive(Serialize)]
struct Row {
    lamps: Lamps,
    /// `None` at a dead end.
    presses: Option<Vec<String>>,
    /// Whether the next press must be on a lamp that is ON, where that goes by turns.
    wants_on: Option<bool>,
}

/// Some presses, to repeat while a lamp is wrong.
#[derive(Serialize)]
struct PassView {
    lamp: String,
    presses: Vec<String>,
}

/// A switch, which is pressed if an odd number of these lamps are wrong.
#[derive(Serialize)]
struct Decided {
    name: String,
    lamps: Lamps,
}

impl HostView {
    pub fn new(printing: &Printing, charts: &[Chart]) -> Self {
        Self {
            preamble: Preamble::new(printing),
            charts: charts.iter().map(|chart| ChartView::new(printing, chart)).collect(),
        }
    }
}

impl ChartView {
    fn new(printing: &Printing, Chart { cards, advice }: &Chart) -> Self {
        let board = &cards[0].face.board;
        let advice = match advice {
            Advice::Table(positions) => {
                let puzzle = &cards[0].face.puzzle;
                let rows = positions.iter().map(|Position { lights, turn, presses }| Row {
                    lamps: Lamps::lit(board, lights),
                    presses: presses.as_ref().map(|presses| puzzle.told(board, presses)),
                    wants_on: puzzle.rule.wants_on(*turn).filter(|_| puzzle.rule.turns().len() > 1),
                });
                AdviceView::Table { rows: rows.collect() }
            }
            Advice::Passes(passes) => {
                let view = |pass: &Pass| PassView {
                    lamp: board.geometry().name(pass.lamp),
                    presses: board.tallied(&pass.presses),
                };
                AdviceView::Passes { passes: passes.iter().map(view).collect() }
            }
            Advice::Rule { lamps, is_shortest } => {
                let switches = board.switches().iter().zip(lamps);
                let switches = switches.map(|(switch, lamps)| Decided {
                    name: switch.name.clone(),
                    lamps: Lamps::new(board, lamps),
                });
                AdviceView::Rule { switches: switches.collect(), shortest: *is_shortest }
            }
        };
        Self {
            ids: cards.iter().map(|card| card.id().into()).collect(),
            face: FaceView::of(printing, cards[0]),
            some_lit_only: cards.iter().any(|card| card.face.puzzle.rule == Rule::LitOnly),
            some_ordered: cards.iter().any(|card| card.face.puzzle.rule.is_ordered()),
            starts: cards.iter().map(|card| Lamps::lit(board, &card.face.puzzle.start)).collect(),
            codes: cards.iter().map(|card| printing.code(board, &card.face.puzzle)).collect(),
            other_ways: WaysView::new(cards),
            advice,
        }
    }
}
