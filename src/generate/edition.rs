//! Decks to the text of edition files: a new one, or more cards for one that is there.

use std::path::Path;
use std::sync::Arc;

use super::deck::{Deck, Naming};
use crate::draft::{BaseBoard, Boards, Draft, Game, Product, Text};
use crate::error::Problem;
use crate::puzzle::Board;
use crate::settings::words;
use crate::value::{CardId, Value};
use crate::write;

/// What the user has said about the new cards, apart from their puzzles.
#[derive(Default)]
pub struct Wording {
    /// What the ids begin with.
    pub prefix: Option<String>,
    /// What the cards' titles begin with.
    pub card_title: Option<String>,
    /// The heading over the cards.
    pub section: Option<String>,
    /// Whether to write the keys.
    pub keys: bool,
    /// The command that makes the same cards again.
    pub command: String,
}

/// Writes the decks of one request.
pub struct Writer<'a> {
    pub wording: &'a Wording,
    /// The request's boards, each with what it might be called.
    pub boards: &'a [(String, Arc<Board>)],
    /// The folder in which the text will be saved.
    pub folder: &'a Path,
}

/// A game without boards that has the look, language and words of another.
pub(super) fn look_of(other: &Game) -> Game {
    let mut game = Game::new(Path::new(""), other.files.clone(), Boards::default());
    game.about = other.about.clone();
    game.about.texts.retain(|text, _| [Text::OnEachCard, Text::Language].contains(text));
    // These are about the other's cards and story.
    game.about.look.sections.clear();
    game.about.pages.clear();
    game.about.own_rules = None;
    game.about.translations.clear();
    game.print.templates = other.print.templates.clone();
    game.print.fonts = other.print.fonts.clone();
    game.print.given =
        other.print.given.iter().filter(|(key, _)| ["templates", "font"].contains(key)).cloned().collect();
    game
}

impl Writer<'_> {
    /// A whole edition of this game, which has no boards yet. A class set has its number.
    pub fn new_edition(&self, mut game: Game, deck: &Deck, set: Option<usize>) -> Result<String, Problem> {
        game.boards.default = Some(self.boards[0].1.clone());
        game.about.texts.extend(set.map(|set| (Text::Set, format!("{set:02}"))));
        if self.wording.section.is_none() {
            game.about.look.sections = deck.chapters(game.about.language());
        }
        let bases = self.refer(&mut game.boards);
        let prefix = self.prefix(set)?;
        let cards = deck.cards(&bases, &self.naming(&prefix, game.about.product, game.about.language()));
        let mut draft = Draft::new(game, cards);
        draft.game.extra_presses = draft.usual_extra_presses();
        Ok(write::edition(&draft, &self.comments(set), self.folder))
    }

    /// What to add at the end of an edition's file: the cards, after any board that it lacks.
    pub fn addition(&self, earlier: &Draft, deck: &Deck) -> Result<String, Problem> {
        let mut boards = earlier.game.boards.clone();
        let bases = self.refer(&mut boards);
        let prefix = self.prefix(None)?;
        let ids = earlier.cards.iter().map(|card| &card.face.id);
        let naming = Naming {
            after: ids
                .clone()
                .filter_map(|id| id.strip_prefix(&prefix)?.parse::<u32>().ok())
                .max()
                .unwrap_or(0) as usize,
            taken: ids.chain(&earlier.game.retired).cloned().collect(),
            ..self.naming(&prefix, earlier.game.about.product, language_of_titles(earlier))
        };
        let mut text = write::comment(&self.comments(None));
        for (name, board) in &boards.named[earlier.game.boards.named.len()..] {
            text += &write::named_board(name, board, self.folder);
            text.push('\n');
        }
        Ok(text + &write::cards(&deck.cards(&bases, &naming), self.folder))
    }

    fn refer(&self, declared: &mut Boards) -> Vec<BaseBoard> {
        self.boards.iter().map(|(name, board)| write::refer(declared, name, board)).collect()
    }

    fn prefix(&self, set: Option<usize>) -> Result<String, Problem> {
        let usual = if set.is_some() { "S" } else { "C" };
        let prefix = CardId::read(&Value::Text(self.wording.prefix.as_deref().unwrap_or(usual).into()))?;
        Ok(set.map_or(prefix.to_string(), |set| format!("{prefix}{set:02}-")))
    }

    fn naming<'b>(&'b self, prefix: &'b str, product: Product, language: &'b str) -> Naming<'b> {
        Naming {
            prefix,
            noun: self
                .wording
                .card_title
                .clone()
                .or_else(|| usual_noun(product, language))
                .filter(|noun| !noun.trim().is_empty()),
            practice: words::built_in("practice", language),
            section: self.wording.section.as_deref(),
            language,
            keys: self.wording.keys,
            ..Naming::default()
        }
    }

    fn comments(&self, set: Option<usize>) -> Vec<String> {
        let (command, made_with) =
            (&self.wording.command, concat!("Made with version ", env!("CARGO_PKG_VERSION")));
        if command.is_empty() {
            return vec![format!("{made_with}.")];
        }
        vec![format!("{made_with}:"), set.map_or(command.clone(), |set| format!("{command} --sets {set}"))]
    }
}

/// The number of the class set that an edition's text was written as, by the comment that opens it.
pub fn set_made_as(text: &str) -> Option<usize> {
    let command = text.lines().nth(1)?.strip_prefix("# lampwright generate ")?;
    command.rsplit_once(" --sets ")?.1.parse().ok()
}

/// What the titles of new cards begin with.
fn usual_noun(product: Product, language: &str) -> Option<String> {
    product.usual_card_title().map(|key| words::built_in(key, language))
}

/// Cards that are added are titled as the earlier ones were, which may be in English in any edition.
fn language_of_titles(draft: &Draft) -> &str {
    let about = &draft.game.about;
    let Some(noun) = usual_noun(about.product, about.language()) else { return about.language() };
    let mut titles = draft.cards.iter().filter_map(|card| card.face.title.as_deref());
    if draft.cards.is_empty() || titles.any(|title| title.starts_with(&noun)) {
        about.language()
    } else {
        "en"
    }
}
