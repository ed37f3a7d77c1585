//! `lampwright generate`.

mod append;
mod args;
mod report;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::TryRng;

use super::result::Verdict;
use super::stage::Stage;
use super::{input, terminal};
use crate::error::{Error, Problem, gather};
use crate::format::files::{Disk, Files, folder_of};
use crate::format::words;
use crate::format::{Boards, Draft, Game, Loader, Text, limits};
use crate::generate::ladder::{Ladder, check_count};
use crate::generate::{Request, Wording, Writer, could_give, generate, invent_graded, look_of, wiring};
use crate::puzzle::{Board, Posed};
use crate::solve::Solvers;
use crate::verify::Quiet;
use append::Earlier;

pub use args::Args;

impl Args {
    pub fn run(self) -> Verdict {
        let seed = self.seed.map_or_else(draw_seed, Ok)?;
        let order = self.order(seed)?;
        let boards = self.boards(&order)?;
        let loader = Loader { boards: Boards::only(boards[0].1.clone()), ..Loader::new(Disk) };
        let stage = Stage::new();
        let appended_to = self.out.as_ref().filter(|_| self.append);
        let earlier = appended_to.map(|path| Earlier::open(path, &loader, &stage)).transpose()?;
        let solvers = Solvers::new(self.limit.limit);
        let mut request = self.request(order, &boards, &loader, &solvers)?;
        if let Some(earlier) = &earlier {
            request.avoid.extend(puzzles(&earlier.draft, || earlier.report(&solvers).solved_by_examples()));
        }
        let bar = terminal::progress("generating".into(), 1);
        let decks = generate(&solvers, &request, self.sets.map(usize::from))?;
        drop(bar);
        let writer = Writer { wording: &self.wording(seed), boards: &boards, folder: self.folder() };
        let game = self.game(&loader)?;
        for (deck, number) in decks.iter().zip(1..) {
            let set = self.sets.map(|_| number);
            let text = match &earlier {
                Some(earlier) => earlier.followed_by(&writer.addition(&earlier.draft, deck)?),
                None => writer.new_edition(game.clone(), deck, set)?,
            };
            let path = self.path(set);
            // Generated text goes through the loader and the verifier like anyone's.
            let name = path.as_deref().unwrap_or(Path::new("the new edition"));
            let report =
                loader.edition_from_text(name, &text, Some(self.folder()))?.check_with(&solvers, &Quiet);
            if let Some(earlier) = &earlier {
                earlier.note_harm_to_paper(&report, &solvers);
            }
            input::warn(&report.into_edition()?.given_away());
            match path {
                // Ordering more sets writes the earlier ones again, byte for byte.
                Some(path) if set.is_some() && Disk.read(&path).is_ok_and(|old| old == text.as_bytes()) => {}
                Some(path) => self.save(&stage, &path, &text)?,
                None => terminal::print_bytes(text.as_bytes())?,
            }
        }
        earlier.as_ref().map_or(Ok(()), Earlier::check_unchanged)?;
        stage.commit()?;
        report::tell(&self, &decks, &request);
        Ok(true)
    }

    /// The request but for its boards and what it avoids.
    fn order(&self, seed: u64) -> Result<Request, Problem> {
        let pars = self.par.as_deref().map(Ladder::of_pars).transpose();
        let pars = pars.map_err(|problem| problem.in_option("--par"))?;
        let grades = self.logic.as_deref().map(Ladder::of_grades).transpose();
        let grades = grades.map_err(|problem| problem.in_option("--logic"))?;
        let listed = pars.iter().chain(&grades).map(Ladder::cards).max();
        let cards = self.count.or(listed).unwrap_or(0);
        check_count(cards).map_err(|problem| problem.in_option("--count"))?;
        limits::check_cards(cards * usize::from(self.sets.unwrap_or(1)))?;
        Ok(Request {
            pars: pars.map_or(Vec::new(), |ladder| ladder.fitted(cards)),
            grades: grades.map_or(Vec::new(), |ladder| ladder.fitted(cards)),
            may_share_chains: self.lamps.is_some(),
            boards: Vec::new(),
            holes: self.holes.unwrap_or(0),
            seed,
            target: self.target.map(Into::into),
            unique: self.unique,
            lit_only: self.lit_only,
            practice: self.practice,
            taste: self.difficulty.map(Into::into),
            pretty: self.pretty,
            detours: self.detours,
            avoid: Vec::new(),
        })
    }

    /// The boards, each with what it might be called.
    fn boards(&self, order: &Request) -> Result<Vec<(String, Arc<Board>)>, Error> {
        if let Some(lamps) = self.lamps {
            let switches = self.switches.unwrap_or(lamps);
            let board = if order.grades.is_empty() {
                wiring::invent(lamps, switches, order.seed)?
            } else {
                invent_graded(lamps, switches, &order.grades, order.seed)?
            };
            return Ok(vec![("invented".into(), board.into())]);
        }
        let loader = Loader::new(Disk);
        gather(self.board.iter().map(|argument| {
            let (file, name) = loader.split_board_argument(argument);
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            Ok((name.unwrap_or(&stem).to_owned(), loader.open_board(argument)?))
        }))
    }

    fn request(
        &self,
        order: Request,
        boards: &[(String, Arc<Board>)],
        loader: &Loader,
        solvers: &Solvers,
    ) -> Result<Request, Error> {
        let mut request =
            Request { boards: boards.iter().map(|(_, board)| board.clone()).collect(), ..order };
        for path in input::expand(&self.avoid)? {
            let draft = loader.edition(&path, &mut Vec::new())?;
            let avoided = puzzles(&draft, || draft.clone().check_with(solvers, &Quiet).solved_by_examples());
            if !avoided.iter().any(|posed| could_give(&request, posed)) {
                terminal::note(format_args!(
                    "{}: its cards are all on other boards, so none could come up",
                    path.display()
                ));
            }
            request.avoid.extend(avoided);
        }
        Ok(request)
    }

    fn wording(&self, seed: u64) -> Wording {
        Wording {
            prefix: self.prefix.clone(),
            card_title: self.card_title.clone(),
            section: self.section.clone(),
            keys: self.keys,
            command: self.command(seed),
        }
    }

    /// A new edition but for its boards and cards. It has the look of the first `--board` that is a file.
    fn game(&self, loader: &Loader) -> Result<Game, Problem> {
        let mut game = Game::new(Path::new(""), loader.files.clone(), Boards::default());
        let mut files = self.board.iter().map(|argument| loader.split_board_argument(argument).0);
        if let Some(file) = files.find(|file| !self.append && Disk.is_file(file)) {
            match loader.game(file) {
                Ok(other) => game = look_of(&other),
                Err(_) => terminal::note(format_args!(
                    "{} has errors, so only its board is used, and not its look; `lampwright check` lists them",
                    file.display()
                )),
            }
        }
        self.style.apply(&mut game.about)?;
        game.about.layout = self.layout.unwrap_or_default();
        let usual_title =
            if game.about.layout.is_for_pencil() { "generated-puzzles" } else { "generated-title" };
        game.about.title =
            self.title.clone().unwrap_or_else(|| words::built_in(usual_title, game.about.language()));
        game.about.texts.extend(self.author.clone().map(|author| (Text::Author, author)));
        Ok(game)
    }

    /// The folder that the editions are saved in.
    fn folder(&self) -> &Path {
        match &self.out {
            Some(out) if self.sets.is_some() => out,
            Some(out) => folder_of(out),
            None => Path::new("."),
        }
    }

    /// Stages an edition. If a file is in the way of a single one, the author may have meant to add to it.
    fn save(&self, stage: &Stage, path: &Path, text: &str) -> Result<(), Problem> {
        let replaces = self.force || self.append;
        stage.add_new(path, text.as_bytes(), replaces).map_err(|mut problem| {
            if !replaces && self.sets.is_none() && path.is_file() {
                problem.fix.insert_str(0, "add --append to add these cards to it, ");
            }
            problem
        })
    }

    fn path(&self, set: Option<usize>) -> Option<PathBuf> {
        let out = self.out.clone()?;
        Some(set.map_or(out.clone(), |set| out.join(format!("set-{set:02}.toml"))))
    }
}

fn draw_seed() -> Result<u64, Problem> {
    let drawn = rand::rngs::SysRng.try_next_u32().map(u64::from);
    drawn.map_err(|error| Problem::new(format!("can't draw a seed: {error}"), "give one with --seed"))
}

/// The puzzles that an edition has used. The examples of cards and booklets are not among them, since that
/// would change the cards that a seed has always given.
fn puzzles(draft: &Draft, solved_by_examples: impl FnOnce() -> Vec<Posed>) -> Vec<Posed> {
    let faces = draft.cards.iter().map(|card| &card.face);
    let mut puzzles: Vec<_> =
        faces.map(|face| Posed { board: face.board.clone(), puzzle: face.puzzle.clone() }).collect();
    if draft.game.about.layout.is_for_pencil() {
        puzzles.extend(solved_by_examples());
    }
    puzzles
}
