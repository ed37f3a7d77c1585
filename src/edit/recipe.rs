//! A few plain choices, as a request to the generator.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::boards::bases_of;
use super::chapters::Chapter;
use super::likeness::{grade_of, syllabus_like};
use super::marks::aims_for_all;
use crate::draft::{Draft, Face, Product};
use crate::error::{Error, Problem, gather};
use crate::generate::ladder::{Ladder, check_count};
use crate::generate::{Deck, Request, Spelling, Syllabus, Target, generate, invent_graded, wiring};
use crate::limits;
use crate::puzzle::{Board, Rule};
use crate::read::board::shorthand;
use crate::solve::Solvers;

/// The most different sheets: a large class, several times over.
const MOST_SHEETS: usize = 200;
/// The lamps of an invented panel, which are as many as the first game has.
const PANEL_LAMPS: usize = 7;
/// A panel for logic puzzles needs more, to have enough different chains of reasoning.
const LOGIC_PANEL_LAMPS: usize = 9;
/// A card of PAR 1 is read off the switch reference.
const LEAST_PAR: usize = 2;

/// How hard the puzzles are.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Difficulty {
    Easy,
    Medium,
    Hard,
    Rising,
}

/// What kind of puzzles they are.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// Each cell holds a lamp or a switch, and no guess is needed.
    Switchboards,
    /// A few switches are jammed, so that no guess is needed.
    Logic,
    /// Any switch may be pressed.
    Free,
    /// Only a lamp that is ON may be pressed.
    LitOnly,
    /// Presses go in turn to a lamp that is ON and to one that is OFF.
    Toggle,
}

impl Style {
    /// The kind that most of an edition's cards are, unless some have more states, which have just one kind.
    pub fn of(draft: &Draft) -> Self {
        let is_most = |count: usize| 2 * count > draft.cards.len();
        let faces = draft.cards.iter().map(|card| &card.face);
        if faces.clone().any(|face| face.board.has_more_states()) {
            Self::Free
        } else if is_most(faces.clone().filter(|face| face.board.is_switchboard()).count()) {
            Self::Switchboards
        } else if is_most(faces.clone().filter(|face| !face.board.jammed().is_empty()).count()) {
            Self::Logic
        } else {
            let has_most =
                |&rule: &Rule| is_most(faces.clone().filter(|face| face.puzzle.rule == rule).count());
            Self::under(Rule::ALL.into_iter().find(has_most).unwrap_or_default())
        }
    }

    /// The kind of plain cards under a rule.
    pub(super) fn under(rule: Rule) -> Self {
        match rule {
            Rule::Free => Self::Free,
            Rule::LitOnly => Self::LitOnly,
            Rule::Toggle => Self::Toggle,
        }
    }

    /// The rule that its cards are played by.
    pub(super) fn rule(self) -> Rule {
        Rule::ALL.into_iter().find(|&rule| Self::under(rule) == self).unwrap_or_default()
    }

    fn has_grades(self) -> bool {
        matches!(self, Self::Switchboards | Self::Logic)
    }
}

/// What puzzles to make.
#[derive(Clone, Debug, Deserialize)]
pub struct Recipe {
    /// `own` for the edition's boards, `chosen` for those of a syllabus of switchboards, `panel` for an invented
    /// wiring, or shorthands with spaces between them.
    board: String,
    difficulty: Difficulty,
    pub(super) style: Style,
    /// The puzzles of one sheet.
    count: usize,
    /// How many different sets of them.
    pub(super) sheets: usize,
    /// The holes to cut into each puzzle's grid.
    holes: usize,
    /// The answer to a riddle, which switchboards are to spell.
    spell: Option<String>,
    pub(super) seed: u64,
}

impl Recipe {
    pub(super) fn keeps_boards(&self) -> bool {
        self.board == "own"
    }

    /// The same choices for some of an edition's own cards.
    pub(super) fn for_own(&self, draft: &Draft, style: Style, sheets: usize) -> Self {
        Self { board: "own".into(), style, sheets, count: draft.scored().max(1), spell: None, ..self.clone() }
    }

    /// The request for cards that go after an edition's own. A book of switchboards goes on with its last board.
    pub(super) fn request_for_more(&self, draft: &Draft) -> Result<Request, Error> {
        let more = Self { spell: None, ..self.clone() };
        if self.style != Style::Switchboards || !draft.game.about.product.is_paperback() {
            return more.request(draft);
        }
        let last = draft.cards.iter().rfind(|card| card.face.board.is_switchboard());
        let boards = Vec::from_iter(last.map(|card| card.face.base.board.clone()));
        if boards.is_empty() {
            return more.request(draft);
        }
        Ok(Request { boards, ..Self { board: "own".into(), ..more }.request(draft)? })
    }

    /// For each new card, the one whose board, grade and chapter it takes. Only a book whose chapters tell of their
    /// switchboards has such models, when it keeps its boards and goes from easy to hard.
    pub(super) fn models<'a>(&self, draft: &'a Draft) -> Option<Vec<&'a Face>> {
        let is_wanted =
            self.style == Style::Switchboards && self.keeps_boards() && self.difficulty == Difficulty::Rising;
        let faces = draft.cards.iter().map(|card| &card.face);
        let faces: Vec<_> = faces.filter(|face| face.board.is_switchboard() && !face.practice).collect();
        if !is_wanted || faces.is_empty() || !Chapter::all(draft).iter().any(Chapter::tells_of_its_puzzles) {
            return None;
        }
        Some((0..self.count).map(|place| faces[place * faces.len() / self.count]).collect())
    }

    /// The request for all the cards of an edition, but for their PARs.
    pub(super) fn request_for_all(&self, draft: &Draft) -> Result<Request, Error> {
        let mut request = self.request(draft)?;
        if let Some(models) = self.models(draft) {
            let grades =
                models.iter().zip(&request.grades).map(|(face, &usual)| grade_of(face).unwrap_or(usual));
            request.follow(syllabus_like(models.iter().copied().zip(Vec::from_iter(grades))));
        }
        Ok(request)
    }

    /// The request that its choices make by themselves, but for its PARs.
    pub(super) fn request(&self, draft: &Draft) -> Result<Request, Error> {
        check_size(self.count, self.sheets)?;
        let rule = self.style.rule();
        let mut request = Request {
            may_share_chains: self.board == "panel",
            holes: self.holes,
            seed: self.seed,
            target: if self.keeps_boards() { usual_target(draft, rule) } else { None },
            rule,
            ..Request::default()
        };
        let product = draft.game.about.product;
        if self.style == Style::Switchboards {
            let text = self.spell.as_deref().filter(|text| !text.trim().is_empty());
            request.spelling = text.map(|text| Spelling::new(text, product.is_paperback())).transpose()?;
            request.switchboard = true;
            if self.board == "chosen" {
                request.follow(self.syllabus(product));
                return Ok(request);
            }
        }
        if self.style.has_grades() {
            request.grades = self.grades(product).fitted(self.count);
        }
        request.boards = self.boards(draft, &request.grades)?;
        request.boards.truncate(self.count);
        if self.style != Style::Free && request.boards.iter().any(|board| board.has_more_states()) {
            let cause = "lamps with more than two states go only with free play";
            return Err(Problem::new(cause, "choose that, or give them two states under “Board”").into());
        }
        Ok(request)
    }

    /// Makes the decks.
    pub(super) fn deal(
        &self,
        request: Request,
        solvers: &Solvers,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Deck>, Error> {
        self.deal_rungs(request, &Vec::from_iter(0..self.count), solvers, notes)
    }

    /// Makes decks of the cards at some rungs of the ladder. On a board that has too few puzzles of the usual
    /// PARs, those are lowered, and a note says so.
    pub(super) fn deal_rungs(
        &self,
        mut request: Request,
        rungs: &[usize],
        solvers: &Solvers,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Deck>, Error> {
        let at_rungs = |ladder: &[usize]| rungs.iter().map(|&rung| ladder[rung]).collect();
        let sets = (self.sheets > 1).then_some(self.sheets);
        if self.style.has_grades() {
            request.grades = at_rungs(&request.grades);
            return generate(solvers, &request, sets);
        }
        let usual = match self.difficulty {
            Difficulty::Easy => [LEAST_PAR, 3],
            Difficulty::Medium => [4, 5],
            Difficulty::Hard => [6, 8],
            Difficulty::Rising => [LEAST_PAR, 7],
        };
        let [mut least, mut most] = usual;
        while most >= LEAST_PAR {
            let ladder = Ladder::of_pars(&format!("{least}-{most}"))?.keeping(|par| request.allows_par(par));
            request.pars = at_rungs(&ladder.fitted(self.count));
            match generate(solvers, &request, sets) {
                Err(error) if error.is_refusal() => (least, most) = ((least - 1).max(LEAST_PAR), most - 1),
                result => {
                    notes.extend(([least, most] != usual).then(|| note_on_lower_pars(usual, &request.pars)));
                    return result;
                }
            }
        }
        let cause = "this board has too few different puzzles of that kind";
        let fix = if self.keeps_boards() {
            "give it more lamps, switches or wires, or ask for fewer under “Basics”"
        } else {
            "ask for fewer, or choose a larger board"
        };
        Err(Error::refusal([Problem::new(cause, fix)]))
    }

    fn grades(&self, product: Product) -> Ladder {
        Ladder::of(match self.difficulty {
            Difficulty::Easy => &[1],
            Difficulty::Medium => &[2],
            Difficulty::Hard => &[3],
            // The tip for grade 3 would push a worksheet on to a second page of US Letter.
            Difficulty::Rising if product.is_handout() => &[1, 2],
            Difficulty::Rising => &[1, 2, 3],
        })
    }

    fn syllabus(&self, product: Product) -> Syllabus {
        let is_usual = self.difficulty == Difficulty::Rising && product.is_for_pencil();
        Syllabus::of(product, Some(self.count), (!is_usual).then(|| self.grades(product)).as_ref())
    }

    fn boards(&self, draft: &Draft, grades: &[usize]) -> Result<Vec<Arc<Board>>, Error> {
        if self.keeps_boards() {
            let mut boards: Vec<_> = bases_of(draft).into_iter().map(|base| base.board.clone()).collect();
            // Where some of the boards can have this kind of puzzle, the others are left out.
            let fits = |board: &Arc<Board>| match self.style {
                Style::Switchboards => board.can_be_a_switchboard(),
                _ => !board.lacks_switch_cells(),
            };
            if boards.iter().any(fits) {
                boards.retain(fits);
            }
            return Ok(boards);
        }
        if self.board != "panel" {
            return gather(self.board.split(' ').map(|name| Ok(shorthand(name)?.into())));
        }
        let panel = if grades.is_empty() {
            wiring::invent(PANEL_LAMPS, PANEL_LAMPS, self.seed)?
        } else {
            invent_graded(LOGIC_PANEL_LAMPS, LOGIC_PANEL_LAMPS, grades, self.seed)?
        };
        Ok(vec![panel.into()])
    }
}

/// Refuses more sheets or puzzles than can be printed.
pub(super) fn check_size(cards: usize, sheets: usize) -> Result<(), Problem> {
    check_count(cards)?;
    limits::check(sheets, MOST_SHEETS, "sheets", "make them in several goes")?;
    limits::check_printed(cards.saturating_mul(sheets.max(1)))
}

/// What all cards of an edition aim for, if they agree.
pub(super) fn usual_target(draft: &Draft, rule: Rule) -> Option<Target> {
    let faces = draft.cards.iter().map(|card| &card.face);
    if faces.clone().all(|face| face.puzzle.target.is_dark()) {
        return Some(Target::Off);
    }
    (rule != Rule::LitOnly && faces.clone().all(aims_for_all)).then_some(Target::All)
}

fn note_on_lower_pars([least, most]: [usize; 2], pars: &[usize]) -> String {
    let dealt = match (pars[0], pars[pars.len() - 1]) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    };
    format!(
        "That difficulty means PAR {least} to {most}, but this board has too few such puzzles. These have PAR \
         {dealt}. For harder ones, choose a larger board."
    )
}
