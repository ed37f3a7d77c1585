//! Generating for the library's users.

use std::path::Path;

use super::brief::Brief;
use super::deal::generate;
use super::edition::Writer;
use crate::draft::Product;
use crate::error::Error;
use crate::files::Disk;
use crate::limits;
use crate::read::Loader;
use crate::solve::{DEFAULT_LIMIT, Solvers};
use crate::value::choice;
use crate::verify::Quiet;

/// What [`generate_edition`] is to make. With a board, it needs [`pars`](Self::pars) or [`logic`](Self::logic), or both.
///
/// Each call stands for a flag of `lampwright generate`, and an error names that flag.
#[derive(Clone, Debug)]
pub struct GenerateOptions {
    brief: Brief,
    layout: Option<String>,
}

impl GenerateOptions {
    /// Cards on a board: a shorthand such as `"5x5"` or `"hexagon:3"`, a bundled game's name, or the path of an
    /// edition file. The same options and seed give the same cards on every machine.
    pub fn new(board: &str, seed: u64) -> Self {
        Self { brief: Brief { board: vec![board.into()], seed, ..Brief::default() }, layout: None }
    }

    /// A finished `"worksheet"` or `"book"` of switchboards, on boards that are chosen for it. It needs no other
    /// option, and [`count`](Self::count) and [`logic`](Self::logic) adjust it.
    pub fn finished(layout: &str, seed: u64) -> Self {
        Self { brief: Brief { seed, ..Brief::default() }, layout: Some(layout.into()) }
    }

    /// Says whether the cards with a logic grade are switchboards on their board, with nothing jammed.
    #[must_use]
    pub fn switchboard(mut self, wanted: bool) -> Self {
        self.brief.switchboard = wanted;
        self
    }

    /// Gives switchboards letters, so that their pressed switches spell this text.
    #[must_use]
    pub fn spell(mut self, text: &str) -> Self {
        self.brief.spell = Some(text.into());
        self
    }

    /// Sets the question that the spelled text answers.
    #[must_use]
    pub fn riddle(mut self, question: &str) -> Self {
        self.brief.riddle = Some(question.into());
        self
    }

    /// Orders a card of each of these PARs.
    #[must_use]
    pub fn pars(mut self, pars: impl IntoIterator<Item = usize>) -> Self {
        self.brief.par = Some(listed(pars));
        self
    }

    /// Orders a card of each of these logic grades, from 1 to 3. Such a card needs no guess, and has a few
    /// jammed switches unless it is a switchboard.
    #[must_use]
    pub fn logic(mut self, grades: impl IntoIterator<Item = usize>) -> Self {
        self.brief.logic = Some(listed(grades));
        self
    }

    /// Stretches or thins the PARs and the grades to this many scored cards.
    #[must_use]
    pub fn count(mut self, cards: usize) -> Self {
        self.brief.count = Some(cards);
        self
    }

    /// Says whether a practice card comes first.
    #[must_use]
    pub fn practice(mut self, wanted: bool) -> Self {
        self.brief.practice = wanted;
        self
    }

    /// Sets the edition's title.
    #[must_use]
    pub fn title(mut self, title: &str) -> Self {
        self.brief.title = Some(title.into());
        self
    }

    /// Sets the edition's language by its ISO 639 code. A built-in language also gives the cards their titles.
    #[must_use]
    pub fn language(mut self, code: &str) -> Self {
        self.brief.style.language = Some(code.into());
        self
    }

    /// Sets the form on paper: `"cards"`, which is the default, `"booklet"`, `"worksheet"` or `"book"`.
    #[must_use]
    pub fn layout(mut self, name: &str) -> Self {
        self.layout = Some(name.into());
        self
    }
}

/// Numbers as `--par` takes them. An endless list is cut just past the limit, and so refused.
fn listed(numbers: impl IntoIterator<Item = usize>) -> String {
    let numbers = numbers.into_iter().take(limits::CARDS + 1);
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}

/// Makes new cards, and gives the text of their edition file, to save or to hand to
/// [`Draft::from_toml`](crate::Draft::from_toml).
///
/// A board that comes from a file brings that file's look along. If the look has art or fonts, the text names
/// them as seen from the current folder, so save it there and use [`Draft::load`](crate::Draft::load).
///
/// ```
/// use lampwright::{Draft, GenerateOptions, generate_edition};
///
/// let text = generate_edition(&GenerateOptions::new("5x5", 2026).pars([4, 5, 6]).title("Three Cards"))?;
/// let edition = Draft::from_toml("three.toml", &text)?.check().into_edition()?;
/// let pars: Vec<_> = edition.cards().iter().map(|card| card.par()).collect();
/// assert_eq!(pars, [4, 5, 6]);
/// # Ok::<(), lampwright::Error>(())
/// ```
pub fn generate_edition(options: &GenerateOptions) -> Result<String, Error> {
    let layout = options.layout.as_deref().map(|name| choice(name, &Product::NAMES)).transpose();
    let layout = layout.map_err(|problem| problem.in_option("--layout"))?;
    let brief = Brief { layout, ..options.brief.clone() };
    let loader = Loader::new(Disk);
    let (request, boards) = brief.request(&loader)?;
    let game = brief.game(&loader, &|_| {})?;
    let solvers = Solvers::new(DEFAULT_LIMIT);
    let decks = generate(&solvers, &request, None)?;
    let writer = Writer { wording: &brief.wording(), boards: &boards, folder: Path::new(".") };
    let text = writer.new_edition(game, &decks[0], None)?;
    // Generated text goes through the loader and the verifier like anyone's.
    let draft = loader.edition_from_text(Path::new("the new edition"), &text, Some(writer.folder))?;
    draft.check_with(&solvers, &Quiet).into_edition()?;
    Ok(text)
}
