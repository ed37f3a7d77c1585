//! More or fewer sheets of a class set. Those that stay keep their puzzles.

use std::collections::BTreeMap;

use super::keys::put;
use super::likeness::syllabus_in_place_of;
use super::manuscript::{Manuscript, card_in};
use super::recipe::{Recipe, Style, check_size, usual_target};
use super::tables;
use crate::draft::{Draft, Text};
use crate::error::{Error, Problem};
use crate::generate::{Deck, Request, generate};
use crate::puzzle::Rule;
use crate::solve::Solvers;
use crate::verify::{Quiet, Report};

/// As many sheets as a recipe says. New ones match the first, puzzle for puzzle, in board, grade and PAR.
pub fn with_sheet_count(
    sheets: &[Manuscript],
    recipe: &Recipe,
    solvers: &Solvers,
) -> Result<Vec<Manuscript>, Error> {
    let (first, count) = (&sheets[0], recipe.sheets.max(1));
    check_size(first.draft().cards.len(), count)?;
    let mut all: Vec<_> = sheets.iter().take(count).cloned().collect();
    if sheets.len() == 1 && count > 1 {
        all[0] = first.as_set(Some(first.draft().set_code()))?;
    } else if sheets.len() > 1 && count == 1 {
        all[0] = first.as_set(None)?;
    }
    if count > sheets.len() {
        all.extend(new_sheets(&all, count - sheets.len(), recipe, solvers)?);
    }
    Ok(all)
}

/// What all cards of one request to the generator must share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    is_switchboard: bool,
    is_logic: bool,
    rule: Rule,
    holes: usize,
}

/// A card of the first sheet.
struct Model {
    position: usize,
    grade: Option<usize>,
    par: usize,
}

fn new_sheets(
    sheets: &[Manuscript],
    count: usize,
    recipe: &Recipe,
    solvers: &Solvers,
) -> Result<Vec<Manuscript>, Error> {
    let first = &sheets[0];
    let report = first.draft().clone().check_with(solvers, &Quiet);
    let mut documents = vec![first.document_with_cards()?; count];
    for (kind, models) in models_of(&report, recipe.style)? {
        let mut request = request_like(first.draft(), &kind, &models, recipe.seed);
        request.keep_clear_of_avoided(&first.draft().game, solvers)?;
        request.keep_clear_of(&report);
        for (document, deck) in documents.iter_mut().zip(deal_beside(request, sheets, count, solvers)?) {
            for (model, puzzle) in models.iter().zip(deck.puzzles()) {
                first.put_puzzle(document, model.position, puzzle);
            }
        }
    }
    let codes = sheets.iter().filter_map(|sheet| sheet.draft().game.about.text(Text::Set)?.parse().ok());
    let last: usize = codes.chain([sheets.len()]).max().unwrap_or_default();
    let mut added = Vec::new();
    for (mut document, number) in documents.into_iter().zip(last + 1..) {
        let code = format!("{number:02}");
        tables::set(&mut document, "set", (&code).into());
        let practice_cards = usize::from(first.draft().cards[0].face.practice);
        for position in 0..first.draft().cards.len() {
            let id = format!("S{code}-{:02}", position + 1 - practice_cards);
            tables::set(card_in(&mut document, position), "id", id.into());
        }
        added.push(first.rewritten_as(&first.path_of_set(Some(&code)), document)?);
    }
    Ok(added)
}

/// The scored cards by their kinds, in rising grades. All sheets share their practice cards.
fn models_of(report: &Report, style: Style) -> Result<BTreeMap<Kind, Vec<Model>>, Problem> {
    let (draft, grades) = (report.draft(), report.logic_grades());
    let mut models = BTreeMap::<_, Vec<_>>::new();
    for (position, card) in draft.cards.iter().enumerate().filter(|(_, card)| !card.face.practice) {
        let Some(par) = report.minimum(position).filter(|&par| par > 0) else {
            let cause = format!("puzzle {} of the first sheet is not finished", draft.labels()[position]);
            return Err(Problem::new(cause, "mend it, since new sheets are made to match that one"));
        };
        let is_meant_for_logic = (style == Style::Logic || !card.face.board.jammed().is_empty())
            && !card.face.board.has_more_states();
        let is_switchboard = card.face.board.is_switchboard();
        let grade = grades[position].filter(|_| is_switchboard || is_meant_for_logic && par > 1);
        if is_switchboard && grade.is_none() {
            let cause =
                format!("reasoning gets stuck in puzzle {} of the first sheet", draft.labels()[position]);
            return Err(Problem::new(cause, "mend it, since new sheets are made to match that one"));
        }
        let kind = Kind {
            is_switchboard,
            is_logic: grade.is_some(),
            rule: card.face.puzzle.rule,
            holes: card.face.own_holes().len(),
        };
        models.entry(kind).or_default().push(Model { position, grade, par });
    }
    models.values_mut().for_each(|models| models.sort_by_key(|model| model.grade));
    Ok(models)
}

fn request_like(draft: &Draft, kind: &Kind, models: &[Model], seed: u64) -> Request {
    let mut request = Request {
        pars: models.iter().map(|model| model.par).collect(),
        grades: models.iter().filter_map(|model| model.grade).collect(),
        boards: models.iter().map(|model| draft.cards[model.position].face.base.board.clone()).collect(),
        may_share_chains: true,
        holes: kind.holes,
        rule: kind.rule,
        target: usual_target(draft, kind.rule),
        seed,
        ..Request::default()
    };
    if kind.is_switchboard {
        let faces = models.iter().map(|model| &draft.cards[model.position].face);
        request.follow(syllabus_in_place_of(faces.zip(request.grades.clone())));
        request.holes = 0;
    }
    request
}

/// Decks that repeat no sheet. A small board runs out of those, and then its sheets share puzzles as any class does.
fn deal_beside(
    mut request: Request,
    sheets: &[Manuscript],
    count: usize,
    solvers: &Solvers,
) -> Result<Vec<Deck>, Error> {
    let cards = sheets.iter().flat_map(|sheet| &sheet.draft().cards);
    let puzzles: Vec<_> = cards.map(|card| card.face.posed()).collect();
    let mut fresh = request.clone();
    fresh.avoid.extend(puzzles.iter().cloned());
    match generate(solvers, &fresh, Some(count)) {
        Err(error) if error.is_refusal() => {
            request.avoid.retain(|avoided| !puzzles.contains(avoided));
            generate(solvers, &request, Some(count))
        }
        dealt => dealt,
    }
}

impl Manuscript {
    /// The edition as a sheet of a class set, or with no code as one that stands alone.
    fn as_set(&self, code: Option<&str>) -> Result<Self, Error> {
        let mut document = self.document()?;
        put(&mut document, "set", &code.into());
        self.rewritten_as(&self.path_of_set(code), document)
    }
}
