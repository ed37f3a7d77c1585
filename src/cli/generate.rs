//! `lampwright generate`.

mod append;
mod args;

use std::path::Path;
use std::sync::Arc;

use rand::TryRng;

use super::result::Verdict;
use super::stage::Stage;
use super::{input, terminal};
use crate::error::{Error, Problem, counted};
use crate::format::files::{Disk, Files, folder_of};
use crate::format::toml::write;
use crate::format::{CardId, Draft, Game, Layout, Loader, Text, Value, board, limits};
use crate::generate::{Deck, Naming, Overlap, Request, generate, ladder, wiring};
use crate::puzzle::{Board, Puzzle};
use crate::solve::Solver;
use crate::verify::Report;
use append::{Earlier, same_board};

pub use args::Args;

impl Args {
    pub fn run(self) -> Verdict {
        let seed = self.seed.map_or_else(draw_seed, Ok)?;
        let board = Arc::new(match (&self.board, self.lamps) {
            (Some(board), _) => Loader::new(Disk).open_board(board)?,
            (None, lamps) => wiring::invent(lamps.unwrap_or(0), self.switches.or(lamps).unwrap_or(0), seed)?,
        });
        let stage = Stage::new();
        let earlier = self
            .out
            .as_ref()
            .filter(|_| self.append)
            .map(|path| Earlier::open(path, &board, &stage))
            .transpose()?;
        let mut request = self.request(&board, seed)?;
        request.avoid.extend(earlier.iter().flat_map(|earlier| puzzles(&earlier.draft)));
        let solver = Arc::new(self.limit.solver(board.clone()));
        let bar = terminal::progress("generating".into(), 1);
        let decks = generate(&solver, &request, self.sets.map(usize::from))?;
        drop(bar);
        let command = self.command(seed);
        for (deck, set) in decks.iter().zip(1..) {
            let path = self.out.as_ref().map(|out| {
                if self.sets.is_some() { out.join(format!("set-{set:02}.toml")) } else { out.clone() }
            });
            let text = self.text(deck, self.sets.map(|_| set), &command, &board, earlier.as_ref())?;
            let report = check(&text, path.as_deref(), &solver)?;
            if let Some(earlier) = &earlier {
                earlier.note_harm_to_paper(&report, &solver);
            }
            input::warn(&report.into_edition()?.given_away());
            match path {
                // Ordering more sets writes the earlier ones again, byte for byte.
                Some(path)
                    if self.sets.is_some() && Disk.read(&path).is_ok_and(|old| old == text.as_bytes()) => {}
                Some(path) => stage.add_new(&path, text.as_bytes(), self.force || self.append)?,
                None => terminal::print_bytes(text.as_bytes())?,
            }
        }
        earlier.as_ref().map_or(Ok(()), Earlier::check_unchanged)?;
        stage.commit()?;
        self.report(&decks, &request);
        Ok(true)
    }

    fn request(&self, board: &Arc<Board>, seed: u64) -> Result<Request, Error> {
        let pars = ladder::parse(&self.par, self.count).map_err(|problem| problem.in_option("--par"))?;
        limits::check_cards(pars.len() * usize::from(self.sets.unwrap_or(1)))?;
        let mut avoid = Vec::new();
        for path in input::expand(&self.avoid)? {
            avoid.extend(puzzles(&same_board(&path, board)?));
        }
        Ok(Request {
            pars,
            seed,
            any_target: self.target.map_or(!board.aims_for_dark(), |target| target == args::Target::Any),
            lit_only: board::allow_lit_only(board, self.lit_only)?,
            practice: self.practice,
            taste: self.difficulty.map(Into::into),
            pretty: self.pretty,
            detours: self.detours,
            avoid,
        })
    }

    fn text(
        &self,
        deck: &Deck,
        set: Option<usize>,
        command: &str,
        board: &Arc<Board>,
        earlier: Option<&Earlier>,
    ) -> Result<String, Error> {
        let booklet = self.layout == Some(args::Layout::Booklet)
            || earlier.is_some_and(|earlier| earlier.draft.game.about.layout == Layout::Booklet);
        let prefix = CardId::read(&Value::Text(
            self.prefix.clone().unwrap_or(if set.is_some() { "S" } else { "C" }.into()),
        ))?;
        let prefix = set.map_or(prefix.to_string(), |set| format!("{prefix}{set:02}-"));
        let noun = self.card_title.as_deref().unwrap_or(if booklet { "Preset" } else { "Challenge" });
        let naming = Naming {
            prefix: &prefix,
            noun,
            after: earlier.map_or(0, |earlier| earlier.last_number(&prefix)),
            taken: earlier.map(Earlier::taken_ids).unwrap_or_default(),
            section: self.section.as_deref(),
            keys: self.keys,
        };
        let comments =
            ["Made with:".into(), set.map_or(command.into(), |set| format!("{command} --sets {set}"))];
        if let Some(earlier) = earlier {
            return Ok(earlier
                .followed_by(&(write::comment(&comments) + &write::cards(board, &deck.cards(&naming)))));
        }
        let mut draft = Draft::new(Game::new(Path::new(""), Arc::new(Disk), board.clone()), Vec::new());
        draft.game.about.title = self.title.clone().unwrap_or("New challenges".into());
        draft.game.about.layout = if booklet { Layout::Booklet } else { Layout::Cards };
        draft.game.about.texts.extend(set.map(|set| (Text::Set, format!("{set:02}"))));
        draft.cards = deck.cards(&naming);
        Ok(write::edition(&draft, &comments, Path::new("")))
    }

    fn report(&self, decks: &[Deck], request: &Request) {
        let alike: usize = decks.iter().map(Deck::look_alikes).sum();
        if alike > 0 {
            terminal::note(format_args!(
                "the supply of new shapes ran out, leaving {} that repeat another turned, mirrored or shifted",
                counted(alike, "card")
            ));
        }
        let cards = counted(request.pars.len() + usize::from(request.practice), "card");
        let Some(out) = &self.out else { return };
        if self.sets.is_none() {
            return terminal::say(format_args!(
                "wrote {cards} to {}, with seed {}",
                out.display(),
                request.seed
            ));
        }
        let strangers = Disk.list(out, &["toml"]).map_or(0, |all| all.len().saturating_sub(decks.len()));
        if strangers > 0 {
            terminal::note(format_args!(
                "{} also holds {}, which `build --collate` would include",
                out.display(),
                counted(strangers, "other edition")
            ));
        }
        let Overlap { puzzles, most_sets, most_shared } = Overlap::of(decks);
        let (least, most) = decks
            .iter()
            .map(Deck::difficulty)
            .fold((100, 0), |(least, most), score| (score.min(least), score.max(most)));
        terminal::say(format_args!(
            "wrote {} of {cards} to {}, with seed {}",
            counted(decks.len(), "set"),
            out.display(),
            request.seed
        ));
        terminal::say(format_args!(
            "difficulty (estimate, out of 100): easiest set {least}, hardest set {most}"
        ));
        if most_shared == 0 {
            return terminal::say("overlap: none; no key is in two sets");
        }
        terminal::say(format_args!(
            "overlap: {} in all; none is in more than {}, and no two sets share more than {}",
            counted(puzzles, "different puzzle"),
            counted(most_sets, "set"),
            counted(most_shared, "key")
        ));
    }
}

fn draw_seed() -> Result<u64, Problem> {
    let drawn = rand::rngs::SysRng.try_next_u32().map(u64::from);
    drawn.map_err(|error| Problem::new(format!("can't draw a seed: {error}"), "give one with --seed"))
}

fn puzzles(draft: &Draft) -> Vec<Puzzle> {
    draft.cards.iter().map(|card| card.face.puzzle.clone()).collect()
}

/// Generated text goes through the loader and the verifier like anyone's.
fn check(text: &str, path: Option<&Path>, solver: &Arc<Solver>) -> Result<Report, Error> {
    let name = path.unwrap_or(Path::new("the new edition"));
    let draft = Loader::new(Disk).edition_from_text(name, text, path.map(folder_of))?;
    if draft.game.board != *solver.board() {
        return Err(Problem::new("this edition has another wiring", "give it as --board too")
            .in_file(name)
            .into());
    }
    Ok(draft.check_with(solver.clone(), &|_, _| {}))
}
