//! The corrections that bring a published copy up to date.

use super::changes::Changes;
use super::edition::refuse_another_game;
use super::look::dress_as_published;
use crate::draft::Face;
use crate::error::{Error, Problem};
use crate::publish::publication::{PrintedCard, Publication, classmates_cards, own_rows};
use crate::publish::record::Record;
use crate::verify::{Finding, Report, Severity};

/// What owners of an old printing must be told, with the cards that replace theirs.
pub struct Errata {
    /// The cards as they are now, but in the published product, look and sizes and under the published numbers,
    /// since that is what the owners hold.
    pub publication: Publication,
    /// What is wrong in their copy.
    pub corrections: Corrections,
    /// What the comparison found, for the author.
    pub findings: Vec<Finding>,
    /// Where the look could not be the published one.
    pub notes: Vec<Problem>,
}

/// Cards are given by their position in today's edition, in rising order.
#[derive(Debug, Default, PartialEq)]
pub struct Corrections {
    /// The cards whose printed faces are wrong.
    pub replaced: Vec<usize>,
    /// The cards whose printed answers or check codes are wrong.
    pub rekeyed: Vec<usize>,
    /// The cards that were scored and are now for practice, or the reverse.
    pub reassigned: Vec<usize>,
    /// The printed cards that are gone, by their ids, or by their numbers where those were printed.
    pub withdrawn: Vec<String>,
    /// Whether the wiring in the printed switch reference is wrong or incomplete.
    pub rewired: bool,
    /// Whether the printed board is wrong.
    pub new_board: bool,
    /// Whether a number in the printed rules is wrong.
    pub new_rules: bool,
    /// Whether later printings are cards where this one is a booklet, or the reverse.
    pub new_layout: bool,
}

impl Errata {
    /// The corrections to a record. The present edition must be sound.
    pub fn new(record: &Record, mut now: Report) -> Result<Self, Error> {
        let then = record.report.draft();
        refuse_another_game(then, now.draft()).map_err(|problem| problem.at(&then.game.place))?;
        let changes = Changes::between(record, &now);
        let (findings, corrections) = (changes.findings(), Corrections::of(&changes));
        // No slip can mend a reused id or a card that the old pages solve. The edition itself must change.
        let unmendable = [changes.on_added_cards(), changes.on_solved_cards()].concat();
        let positions: Vec<_> = changes.published.iter().map(|card| card.position).collect();
        now.add(unmendable.into_iter().filter(|finding| finding.severity() == Severity::Error));
        let edition = now.into_edition()?;
        let mut publication = Publication::cards_of(&edition);
        let notes = dress_as_published(&mut publication.game, &then.game);
        // The slip may bring a new worked example. Rows that are meant for another product have no place on it.
        let listed = own_rows(&edition).filter(|_| edition.game().about.product == then.game.about.product);
        let mut publication = publication.with_examples(listed, classmates_cards(edition.game()))?;
        publication.cards.iter_mut().for_each(|card| card.number = None);
        for (position, number) in positions.into_iter().zip(then.numbers()) {
            if let Some(position) = position {
                publication.cards[position].number = number;
            }
        }
        Ok(Self { publication, corrections, findings, notes })
    }

    /// The cards at some positions.
    pub fn cards(&self, positions: &[usize]) -> Vec<&PrintedCard> {
        positions.iter().map(|&position| &self.publication.cards()[position]).collect()
    }

    /// Whether there is nothing to tell the owners.
    pub fn is_empty(&self) -> bool {
        self.corrections == Corrections::default()
    }
}

impl Corrections {
    fn of(changes: &Changes) -> Self {
        let [then, _] = changes.pair.drafts();
        let mut corrections = if then.game.about.product.is_for_pencil() {
            Self::in_pencil(changes)
        } else {
            Self::with_a_board(changes)
        };
        let gone =
            then.labels().into_iter().zip(&changes.published).filter(|(_, card)| card.position.is_none());
        corrections.withdrawn = gone.map(|(label, _)| label).collect();
        for positions in [&mut corrections.replaced, &mut corrections.rekeyed, &mut corrections.reassigned] {
            positions.sort_unstable();
        }
        // A new switch alone spoils no copy, but new pages may depend on it.
        // A switchboard's switches are on its card, and in no reference.
        let [was, is] = changes.pair.drafts().map(|draft| draft.main_board());
        let has_new_switch =
            was.switches().len() != is.switches().len() && !was.is_switchboard() && !is.is_switchboard();
        corrections.rewired |=
            has_new_switch && corrections != Self::default() && !then.game.about.product.is_for_pencil();
        corrections
    }

    /// A worksheet or a book has neither points nor a loose board: each puzzle shows all that it depends on.
    fn in_pencil(changes: &Changes) -> Self {
        let [then, now] = changes.pair.drafts();
        let mut corrections = Self::default();
        for (old, card) in then.cards.iter().zip(&changes.published) {
            let Some(position) = card.position else { continue };
            let new_picture = card.face.is_some() || old.face.board != now.cards[position].face.board;
            corrections.replaced.extend(new_picture.then_some(position));
            corrections.rekeyed.extend((new_picture || card.key.is_some()).then_some(position));
        }
        corrections
    }

    fn with_a_board(changes: &Changes) -> Self {
        let [then, now] = changes.pair.drafts();
        // Every card states its most presses.
        let new_limit =
            now.game.extra_presses != then.game.extra_presses && then.game.about.product.is_card_game();
        let mut corrections = Self {
            new_board: changes.board.is_some() && !share_a_sheet(&then.cards[0].face, &now.cards[0].face),
            new_rules: !changes.rules.is_empty(),
            new_layout: changes.layout.is_some() && !now.game.about.product.is_for_pencil(),
            rewired: !changes.wiring.is_empty(),
            ..Self::default()
        };
        for (old, card) in then.cards.iter().zip(&changes.published) {
            let Some(position) = card.position else { continue };
            corrections.new_board |= card.is_redrawn && !share_a_sheet(&old.face, &now.cards[position].face);
            // Every card and every answer draws the board.
            let (new_picture, is_reassigned) =
                (card.is_redrawn || card.face.is_some(), card.practice.is_some());
            corrections.replaced.extend((new_picture || new_limit || is_reassigned).then_some(position));
            corrections.rekeyed.extend((new_picture || card.key.is_some()).then_some(position));
            corrections.reassigned.extend(is_reassigned.then_some(position));
        }
        corrections
    }
}

/// Whether two cards are switchboards that are played on the same sheet, which shows no switches.
fn share_a_sheet(then: &Face, now: &Face) -> bool {
    then.board.is_switchboard() && now.board.is_switchboard() && then.base.board == now.base.board
}
