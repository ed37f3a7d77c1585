//! A card on screen. A deck may be long, so what a card lacks is left out.

use serde::Serialize;

use super::base::OnBase;
use super::board::BoardView;
use crate::draft::Text;
use crate::publish::PrintedCard;
use crate::puzzle::Rule;
use crate::view::printing::Printing;

#[derive(Serialize)]
pub(super) struct CardView {
    id: String,
    /// What a worksheet or a book calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<String>,
    practice: bool,
    rule: Rule,
    /// Its position among the view's boards.
    board: usize,
    start: String,
    target: String,
    /// On a switchboard, one for each switch.
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    par: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    most_presses: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    /// The long check code, which begins with the printed one.
    code: String,
    /// A shortest way, only where hints are wanted and its board's data gives none.
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Vec<usize>>,
}

impl CardView {
    /// `board` is the card's own, with its position.
    pub fn new(
        printing: &Printing,
        card: &PrintedCard,
        (position, board): (usize, &BoardView),
        hints: bool,
    ) -> Self {
        let (about, face) = (printing.about(), &card.face);
        let on = OnBase { board: &face.board, base: &face.base.board };
        let translated = |text: &Option<String>| text.as_deref().map(|text| about.translated(text));
        let has_ways = if face.puzzle.rule.is_ordered() {
            board.ways.has_table(on, face.puzzle.rule, &face.puzzle.target)
        } else {
            board.is_reasoned_out(on) || board.ways.has_linear()
        };
        let proved = card.proved().expect("an edition with an impossible card gets no page to play on");
        let route = proved.first_key().iter().map(|&switch| on.switch(switch));
        Self {
            id: card.id().into(),
            number: card.number.filter(|_| printing.is_for_pencil()),
            title: translated(&face.title),
            section: translated(&face.section),
            text: translated(&face.text).or(about.text(Text::OnEachCard).map(String::from)),
            set: card.set.clone().filter(|_| printing.publication.is_collated()),
            practice: face.practice,
            rule: face.puzzle.rule,
            board: position,
            start: on.lights(&face.puzzle.start),
            target: on.lights(&face.puzzle.target),
            letters: face.letters.clone(),
            par: proved.par(),
            most_presses: printing.publication.game().most_presses(proved.par()),
            level: printing.level(card),
            code: printing.long_code(card),
            route: (hints && !has_ways).then(|| route.collect()),
        }
    }
}
