//! New puzzles for the cards of one board. Their ids, names, texts and chapters stay, and so do all other cards.

use toml_edit::DocumentMut;

use super::likeness::{grade_of, syllabus_in_place_of};
use super::manuscript::{Manuscript, card_in};
use super::recipe::{Recipe, Style};
use super::riddle::letters_like;
use crate::draft::{Claimed, Draft, DraftCard, Face};
use crate::error::Error;
use crate::generate::{Request, generate};
use crate::puzzle::{Posed, Rule};
use crate::solve::Solvers;
use crate::verify::Quiet;

/// Every sheet with new puzzles on the board that cards call by this name.
pub fn with_board_renewed(
    sheets: &[Manuscript],
    board: Option<&str>,
    recipe: &Recipe,
    solvers: &Solvers,
    notes: &mut Vec<String>,
) -> Result<Vec<Manuscript>, Error> {
    let mut sheets = sheets.to_vec();
    let mut faces = sheets.iter().flat_map(|sheet| &sheet.draft().cards).map(|card| &card.face);
    let has_more_states =
        faces.any(|face| face.base.name.as_deref() == board && face.board.has_more_states());
    for (rule, is_switchboard) in Rule::ALL.into_iter().flat_map(|rule| [(rule, false), (rule, true)]) {
        let style = match recipe.style {
            _ if is_switchboard => Style::Switchboards,
            style if rule.is_ordered() || style.rule().is_ordered() || has_more_states => Style::under(rule),
            Style::Switchboards => Style::Logic,
            style => style,
        };
        let is_renewed = |face: &Face| {
            face.base.name.as_deref() == board
                && (face.puzzle.rule, face.board.is_switchboard()) == (rule, is_switchboard)
        };
        sheets = renewed(&sheets, &is_renewed, (recipe, style), solvers, notes)?;
    }
    Ok(sheets)
}

/// The positions of the cards that get new puzzles.
struct Vacancies {
    /// A deck has one practice puzzle. Any further practice card gets one like a scored card's.
    practice: Option<usize>,
    others: Vec<usize>,
}

impl Vacancies {
    fn of(draft: &Draft, is_renewed: &dyn Fn(&Face) -> bool) -> Self {
        let mut others = Vec::from_iter(0..draft.cards.len());
        others.retain(|&position| is_renewed(&draft.cards[position].face));
        let practice = others.iter().position(|&position| draft.cards[position].face.practice);
        Self { practice: practice.filter(|_| others.len() > 1).map(|index| others.remove(index)), others }
    }
}

fn renewed(
    sheets: &[Manuscript],
    is_renewed: &dyn Fn(&Face) -> bool,
    (recipe, style): (&Recipe, Style),
    solvers: &Solvers,
    notes: &mut Vec<String>,
) -> Result<Vec<Manuscript>, Error> {
    let all: Vec<_> = sheets.iter().map(|sheet| (sheet, Vacancies::of(sheet.draft(), is_renewed))).collect();
    // A sheet may have been given more cards by hand, so the fullest is the measure.
    let fullest = all.iter().max_by_key(|(_, vacancies)| vacancies.others.len());
    let Some((model, vacancies)) = fullest.filter(|(_, vacancies)| !vacancies.others.is_empty()) else {
        return Ok(sheets.to_vec());
    };
    let draft = model.draft();
    let recipe = recipe.for_own(draft, style, sheets.len());
    let mut request = recipe.request(draft)?;
    request.boards = vec![draft.cards[vacancies.others[0]].face.base.board.clone()];
    request.practice = all.iter().any(|(_, vacancies)| vacancies.practice.is_some());
    keep_clear_of_the_rest(&mut request, draft, is_renewed, solvers)?;
    let numbers = draft.numbers();
    let mut rungs: Vec<_> = vacancies.others.iter().map(|&card| numbers[card].unwrap_or(1) - 1).collect();
    rungs.sort_unstable();
    let decks = if style == Style::Switchboards {
        let faces: Vec<_> = vacancies.others.iter().map(|&card| &draft.cards[card].face).collect();
        order_like(&mut request, &faces, &rungs, solvers);
        generate(solvers, &request, (sheets.len() > 1).then_some(sheets.len()))?
    } else {
        recipe.deal_rungs(request, &rungs, solvers, notes)?
    };

    let mut changed = Vec::new();
    for ((sheet, Vacancies { practice, others }), deck) in all.iter().zip(&decks) {
        let mut document = sheet.document_with_cards()?;
        let practice = practice.zip(deck.practice_puzzle());
        for (position, puzzle) in others.iter().copied().zip(deck.puzzles()).chain(practice) {
            sheet.put_puzzle(&mut document, position, puzzle);
        }
        changed.push(sheet.rewritten(document)?);
    }
    Ok(changed)
}

/// Asks for switchboards with the holes and the grades of some cards. A change to their board may have raised a grade or
/// taken it away, and then the request's own grades have the say. Cards that spell an answer keep their PARs.
fn order_like(request: &mut Request, faces: &[&Face], rungs: &[usize], solvers: &Solvers) {
    let highest = request.grades[request.grades.len() - 1];
    let grade =
        |face, rung: usize| grade_of(face).filter(|&own| own <= highest).unwrap_or(request.grades[rung]);
    let syllabus =
        syllabus_in_place_of(faces.iter().zip(rungs).map(|(&face, &rung)| (face, grade(face, rung))));
    request.follow(syllabus);
    request.holes = 0;
    if faces.iter().any(|face| face.letters.is_some()) {
        let par = |face: &&Face| Some(solvers.of(&face.board).solve(&face.puzzle).solution()?.key.len());
        let pars: Option<_> = faces.iter().map(|face| par(face).filter(|&par| par > 0)).collect();
        request.pars = pars.unwrap_or_default();
    }
}

fn keep_clear_of_the_rest(
    request: &mut Request,
    draft: &Draft,
    is_renewed: &dyn Fn(&Face) -> bool,
    solvers: &Solvers,
) -> Result<(), Error> {
    request.keep_clear_of_avoided(&draft.game, solvers)?;
    request.leave_room_for_examples(draft.game.about.product);
    let mut rest = draft.cards.clone();
    rest.retain(|card| !is_renewed(&card.face));
    if !rest.is_empty() {
        request.keep_clear_of(&draft.part(rest).check_with(solvers, &Quiet));
    }
    Ok(())
}

impl Manuscript {
    /// Gives the card at a position a generated puzzle on its base board, with its PAR. It spells what the old one did.
    pub(super) fn put_puzzle(&self, document: &mut DocumentMut, position: usize, new: (&Posed, usize)) {
        let (Posed { board, puzzle }, par) = new;
        let old = &self.draft().cards[position];
        let letters = letters_like(&old.face, new.0);
        let face = Face { board: board.clone(), puzzle: puzzle.clone(), letters, ..old.face.clone() };
        let card = DraftCard { face, par: Some(Claimed(par)), key: None, impossible: false, ..old.clone() };
        self.write_keys(card_in(document, position), &card, &["par", "key", "impossible"]);
    }
}
