//! What the user asks for.

use std::sync::Arc;

use super::spelling::Spelling;
use super::syllabus::{Lot, Syllabus};
use crate::draft::{Game, Product, Topic};
use crate::error::{Error, Problem};
use crate::publish::{Record, usual_examples};
use crate::puzzle::{Board, Lights, Posed, Rule};
use crate::read::Loader;
use crate::read::board::shorthand_of;
use crate::read::notation::states;
use crate::reason::Grade;
use crate::solve::Solvers;
use crate::verify::leaks::Exposure;
use crate::verify::{Quiet, Report};

/// Which end of the difficulty estimate to favour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taste {
    /// Cards on which helpful-looking presses help.
    Gentle,
    /// Cards on which they mislead.
    Tricky,
}

impl Taste {
    /// Each, by the name that `--difficulty` takes.
    pub const NAMES: [(&str, Self); 2] = [("gentle", Self::Gentle), ("tricky", Self::Tricky)];
}

/// What the cards aim for.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// All lamps OFF.
    Off,
    /// Any pattern.
    Any,
    /// All lamps ON.
    All,
    /// This state in each cell.
    Cells(Vec<u8>),
}

impl Target {
    /// Reads `--target`: `any`, or a pattern that gives the same cells on all these boards.
    pub fn parse(text: &str, boards: &[Arc<Board>]) -> Result<Self, Problem> {
        let named = [("off", Self::Off), ("any", Self::Any), ("all", Self::All)];
        if let Some((_, target)) = named.into_iter().find(|(name, _)| text.eq_ignore_ascii_case(name)) {
            return Ok(target);
        }
        let on = |board: &Arc<Board>| Ok(board.cell_states(&states::parse_typed(text, board)?));
        let mut cells = boards.iter().map(on).collect::<Result<Vec<_>, Problem>>()?;
        cells.dedup();
        match <[_; 1]>::try_from(cells) {
            Ok([cells]) => Ok(Self::Cells(cells)),
            Err(_) => {
                Err(Problem::new("a pattern fits only boards of one size", "make each board's cards in turn"))
            }
        }
    }
}

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// One PAR for each scored card. Cards with a logic grade need have none.
    pub pars: Vec<usize>,
    /// One logic grade for each scored card, or none at all.
    pub grades: Vec<Grade>,
    /// Whether cards with a logic grade may share a chain when there are too few, and not be refused.
    pub may_share_chains: bool,
    /// Whether cards with a logic grade are switchboards, and not grids with jams.
    pub switchboard: bool,
    /// What their pressed switches spell.
    pub spelling: Option<Spelling>,
    /// What each card is dealt, if it follows a syllabus. Else the boards have equal shares.
    pub syllabus: Vec<Lot>,
    /// The boards that the cards are shared among, in order.
    pub boards: Vec<Arc<Board>>,
    /// How many holes to cut into the grid of each card.
    pub holes: usize,
    /// The source of all chance.
    pub seed: u64,
    /// What the cards aim for. Unless this says, the board does.
    pub target: Option<Target>,
    /// Whether each card must have just one shortest solution.
    pub unique: bool,
    /// The rule that the cards are played by.
    pub rule: Rule,
    /// Whether a practice card comes first.
    pub practice: bool,
    /// The difficulty to favour.
    pub taste: Option<Taste>,
    /// Whether to favour symmetric pictures that are not their own key.
    pub pretty: bool,
    /// Whether to favour cards on which that rule costs extra presses.
    pub detours: bool,
    /// Puzzles that must not come up again.
    pub avoid: Vec<Posed>,
    /// Printed solutions, which must solve no new card.
    pub shown: Vec<Exposure>,
}

impl Request {
    /// Asks for the switchboards of a syllabus, in place of any boards and grades.
    pub fn follow(&mut self, Syllabus { boards, lots }: Syllabus) {
        self.grades = lots.iter().map(|lot| lot.grade).collect();
        (self.switchboard, self.boards, self.syllabus) = (true, boards, lots);
    }

    /// What each card with a logic grade is dealt.
    pub(super) fn lots(&self) -> Vec<Lot> {
        let lot = |(place, &grade)| {
            let equal_share = Lot { board: self.board_at(place), has_courts: false, grade, chapter: None };
            self.syllabus.get(place).copied().unwrap_or(equal_share)
        };
        self.grades.iter().enumerate().map(lot).collect()
    }

    /// Keeps the new cards clear of the editions that a game's key `avoid` names.
    pub fn keep_clear_of_avoided(&mut self, game: &Game, solvers: &Solvers) -> Result<(), Error> {
        for draft in Loader::avoided_by(game)? {
            self.keep_clear_of(&draft.check_with(solvers, &Quiet));
        }
        Ok(())
    }

    /// Keeps the new cards clear of an edition's cards, and of all that its pages solve.
    pub fn keep_clear_of(&mut self, edition: &Report) {
        self.avoid.extend(edition.draft().cards.iter().map(|card| card.face.posed()));
        for shown in Record::open(edition).printed().into_iter().map(|printed| printed.exposure) {
            // The sets of a class all have one example.
            if !self.shown.contains(&shown) {
                self.shown.push(shown);
            }
        }
    }

    /// Keeps them clear of the examples that a new edition of this product would like to print.
    pub fn leave_room_for_examples(&mut self, product: Product) {
        // The examples of switchboards are too short to solve a usual card.
        if !product.is_for_pencil() || self.switchboard {
            return;
        }
        let mut topics = vec![Topic::Presses];
        topics.extend(self.rule.is_ordered().then_some(Topic::Order(self.rule)));
        topics.extend((!self.grades.is_empty()).then_some(Topic::Step(1)));
        self.shown.extend(usual_examples(&self.boards, &topics));
    }

    /// The number of scored cards in a deck.
    pub fn cards(&self) -> usize {
        self.pars.len().max(self.grades.len())
    }

    /// Which of the boards a card is on, by its place in the deck.
    pub(super) fn board_at(&self, place: usize) -> usize {
        place * self.boards.len() / self.cards()
    }

    /// What the cards aim for on this board; `None` if each has a pattern of its own.
    pub(super) fn target_on(&self, board: &Board) -> Option<Lights> {
        match &self.target {
            None => board.keeps_to_its_target().then(|| board.target().clone()),
            Some(Target::Any) => None,
            Some(Target::Off) => Some(board.dark()),
            Some(Target::All) => Some(board.each_lamp(|_| 1)),
            Some(Target::Cells(cells)) => {
                Some(board.each_lamp(|lamp| cells[board.geometry().cell(lamp)].into()))
            }
        }
    }

    /// Whether a key of this length can end at the target. Its last press flips its own lamp.
    pub fn allows_par(&self, par: usize) -> bool {
        let Some(was_on) = self.rule.wants_on(par.saturating_sub(1)) else { return true };
        self.boards.iter().all(|board| {
            self.target_on(board)
                .is_none_or(|target| target.on().count() != if was_on { board.lamps() } else { 0 })
        })
    }

    /// Whether some cards are to be favoured over others of their PAR.
    pub(super) fn has_preference(&self) -> bool {
        self.taste.is_some() || self.pretty || self.detours
    }

    /// Says which board an error belongs to, if there are several.
    pub(super) fn blame(&self, error: Error, board: &Board) -> Error {
        if self.boards.len() == 1 {
            return error;
        }
        error.of(&shorthand_of(board).unwrap_or_else(|| board.geometry().describe()))
    }
}
