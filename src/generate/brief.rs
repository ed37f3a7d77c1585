//! What someone asks of the generator, as they said it. The command and the library both begin here.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edition::{Wording, look_of};
use super::ladder::{Ladder, check_count};
use super::logic::invent_graded;
use super::request::{Request, Target, Taste};
use super::spelling::Spelling;
use super::syllabus::Syllabus;
use super::wiring;
use crate::draft::{Boards, Game, Product, Restyling, SWITCHBOARDS_TITLE, Text};
use crate::error::{Error, Problem, gather, shell_word};
use crate::limits;
use crate::puzzle::{Board, Rule};
use crate::read::Loader;
use crate::settings::words;
use crate::solve::DEFAULT_LIMIT;
use crate::value::name_of;

/// The flags of `generate`, but for those that only say where the result goes. Each field has its flag's name.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    pub board: Vec<String>,
    pub holes: Option<usize>,
    pub lamps: Option<usize>,
    pub switches: Option<usize>,
    pub par: Option<String>,
    pub logic: Option<String>,
    pub switchboard: bool,
    pub spell: Option<String>,
    pub riddle: Option<String>,
    pub count: Option<usize>,
    pub seed: u64,
    pub sets: Option<usize>,
    pub target: Option<String>,
    pub unique: bool,
    pub rule: Rule,
    pub practice: bool,
    pub difficulty: Option<Taste>,
    pub pretty: bool,
    pub detours: bool,
    pub avoid: Vec<PathBuf>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub layout: Option<Product>,
    pub style: Restyling,
    pub section: Option<String>,
    pub prefix: Option<String>,
    pub card_title: Option<String>,
    pub keys: bool,
    pub append: bool,
    pub limit: Option<u64>,
}

/// Boards, each with what it might be called.
pub type NamedBoards = Vec<(String, Arc<Board>)>;

impl Brief {
    /// The request, which avoids no other edition yet, and its boards.
    pub fn request(&self, loader: &Loader) -> Result<(Request, NamedBoards), Error> {
        let product = self.layout.unwrap_or_default();
        let pars = self.par.as_deref().map(Ladder::of_pars).transpose();
        let pars = pars.map_err(|problem| problem.in_option("--par"))?;
        let grades = self.logic.as_deref().map(Ladder::of_grades).transpose();
        let grades = grades.map_err(|problem| problem.in_option("--logic"))?;
        self.count.map_or(Ok(()), check_count).map_err(|problem| problem.in_option("--count"))?;

        let mut request = self.request_without_cards(product)?;
        let boards = if self.follows_a_syllabus() {
            request.follow(Syllabus::of(product, self.count, grades.as_ref()));
            self.aim(&mut request)?;
            request.boards.iter().map(|board| (String::new(), board.clone())).collect()
        } else {
            self.order_on_boards(&mut request, [pars, grades], loader)?
        };
        limits::check_cards(request.cards() * self.sets.unwrap_or(1))?;
        request.leave_room_for_examples(product);
        Ok((request, boards))
    }

    /// Gives a request its boards, its target, and a PAR or a grade for each card.
    fn order_on_boards(
        &self,
        request: &mut Request,
        [pars, grades]: [Option<Ladder>; 2],
        loader: &Loader,
    ) -> Result<NamedBoards, Error> {
        let listed = |pars: &Option<Ladder>| pars.iter().chain(&grades).map(Ladder::cards).max();
        if listed(&pars).is_none() {
            return Err(
                Problem::new("no cards are asked for", "give their PARs or their logic grades").into()
            );
        }
        let cards = |pars: &Option<Ladder>| self.count.or(listed(pars)).unwrap_or(0);
        request.grades = grades.as_ref().map_or(Vec::new(), |ladder| ladder.fitted(cards(&pars)));
        let boards = self.boards(request, loader)?;
        request.boards = boards.iter().map(|(_, board)| board.clone()).collect();
        self.aim(request)?;
        // A range stands for the PARs that there can be, and TOGGLE may have only every other.
        let is_range = self.par.as_ref().is_some_and(|list| list.contains(['-', '–']));
        let pars = pars.map(|ladder| ladder.keeping(|par| !is_range || request.allows_par(par)));
        request.pars = pars.as_ref().map_or(Vec::new(), |ladder| ladder.fitted(cards(&pars)));
        Ok(boards)
    }

    fn aim(&self, request: &mut Request) -> Result<(), Problem> {
        let target = self.target.as_deref().map(|text| Target::parse(text, &request.boards)).transpose();
        request.target = target.map_err(|problem| problem.in_option("--target"))?;
        Ok(())
    }

    /// Whether it leaves the boards to us.
    fn follows_a_syllabus(&self) -> bool {
        self.board.is_empty() && self.lamps.is_none()
    }

    fn makes_switchboards(&self) -> bool {
        self.switchboard || self.follows_a_syllabus()
    }

    /// Refuses flags that need another beside them.
    fn check_flags(&self, product: Product) -> Result<(), Problem> {
        let (cause, fix) = if self.follows_a_syllabus() && !product.is_for_pencil() {
            (
                "no board is given",
                "add one, as --board 5x5; or add --layout worksheet or --layout book, which need none",
            )
        } else if self.follows_a_syllabus() && self.par.is_some() {
            ("PARs need a board", "add one, as --board 5x5; or leave out --par")
        } else if self.switchboard && !self.follows_a_syllabus() && self.logic.is_none() {
            ("a switchboard needs a logic grade", "add one, as --logic 2")
        } else if self.spell.is_some() && !self.makes_switchboards() {
            ("only switchboards can spell a text", "add --switchboard, or leave out --spell")
        } else if self.spell.is_some() && self.par.is_some() {
            ("the text that is spelled decides the PARs", "leave out either --par or --spell")
        } else if self.riddle.is_some() && self.spell.is_none() {
            ("the riddle has no answer", "give it with --spell")
        } else {
            return Ok(());
        };
        Err(Problem::new(cause, fix))
    }

    fn request_without_cards(&self, product: Product) -> Result<Request, Problem> {
        self.check_flags(product)?;
        let spelling =
            self.spell.as_deref().map(|text| Spelling::new(text, product.is_paperback())).transpose();
        Ok(Request {
            switchboard: self.switchboard,
            spelling: spelling.map_err(|problem| problem.in_option("--spell"))?,
            may_share_chains: self.lamps.is_some(),
            holes: self.holes.unwrap_or(0),
            seed: self.seed,
            unique: self.unique,
            rule: self.rule,
            practice: self.practice,
            taste: self.difficulty,
            pretty: self.pretty,
            detours: self.detours,
            ..Request::default()
        })
    }

    fn boards(&self, request: &Request, loader: &Loader) -> Result<NamedBoards, Error> {
        if let Some(lamps) = self.lamps {
            let switches = self.switches.unwrap_or(lamps);
            let board = if request.grades.is_empty() {
                wiring::invent(lamps, switches, self.seed)?
            } else {
                invent_graded(lamps, switches, &request.grades, self.seed)?
            };
            return Ok(vec![("invented".into(), board.into())]);
        }
        gather(self.board.iter().map(|argument| {
            let (file, name) = loader.split_board_argument(argument);
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            Ok((name.unwrap_or(&stem).to_owned(), loader.open_board(argument)?))
        }))
    }

    /// A new edition but for its boards and cards. It has the look of the first board that is a file.
    pub fn game(&self, loader: &Loader, note: &dyn Fn(&str)) -> Result<Game, Problem> {
        let mut game = Game::new(Path::new(""), loader.files.clone(), Boards::default());
        let mut files = self.board.iter().map(|argument| loader.split_board_argument(argument).0);
        if let Some(file) = files.find(|file| !self.append && loader.files.is_file(file)) {
            match loader.game(file) {
                Ok(other) => game = look_of(&other),
                Err(_) => note(&format!(
                    "{} has errors, so only its board is used, and not its look; `lampwright check` lists them",
                    file.display()
                )),
            }
        }
        game.avoid = self.avoid.clone();
        self.style.apply(&mut game.about)?;
        game.about.product = self.layout.unwrap_or_default();
        let usual_title =
            if self.makes_switchboards() { SWITCHBOARDS_TITLE } else { game.about.product.usual_title() };
        game.about.title =
            self.title.clone().unwrap_or_else(|| words::built_in(usual_title, game.about.language()));
        game.about.texts.extend(self.author.clone().map(|author| (Text::Author, author)));
        game.about.texts.extend(self.riddle.clone().map(|riddle| (Text::Riddle, riddle)));
        if let Some(text) = &self.spell {
            game.about.texts.insert(Text::Spells, Spelling::new(text, false)?.text);
        }
        Ok(game)
    }

    pub fn wording(&self) -> Wording {
        Wording {
            prefix: self.prefix.clone(),
            card_title: self.card_title.clone(),
            section: self.section.clone(),
            keys: self.keys,
            command: self.command(),
        }
    }

    /// The command that makes the same cards again.
    fn command(&self) -> String {
        let mut command = String::from("lampwright generate");
        for (flag, value) in self.flags_with_values() {
            if let Some(value) = value {
                command += &format!(" --{flag} {}", shell_word(&value));
            }
        }
        for (flag, is_given) in [
            ("switchboard", self.switchboard),
            ("unique", self.unique),
            (self.rule.name(), self.rule.is_ordered()),
            ("practice", self.practice),
            ("pretty", self.pretty),
            ("detours", self.detours),
            ("keys", self.keys),
            ("append", self.append),
        ] {
            if is_given {
                command += &format!(" --{flag}");
            }
        }
        command
    }

    fn flags_with_values(&self) -> Vec<(&'static str, Option<String>)> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        let mut flags: Vec<_> = self.board.iter().map(|board| ("board", Some(board.clone()))).collect();
        flags.extend([
            ("holes", text(self.holes)),
            ("lamps", text(self.lamps)),
            ("switches", text(self.switches)),
            ("logic", self.logic.clone()),
            ("par", self.par.clone()),
            ("count", text(self.count)),
            ("seed", Some(self.seed.to_string())),
            ("target", self.target.clone()),
            ("difficulty", text(self.difficulty.map(|taste| name_of(taste, &Taste::NAMES)))),
            ("spell", self.spell.clone()),
            ("riddle", self.riddle.clone()),
            ("title", self.title.clone()),
            ("author", self.author.clone()),
            ("layout", text(self.layout.map(|layout| layout.name()))),
            ("theme", self.style.theme.clone()),
            ("language", self.style.language.clone()),
            ("section", self.section.clone()),
            ("prefix", self.prefix.clone()),
            ("card-title", self.card_title.clone()),
            ("limit", text(self.limit.filter(|&limit| limit != DEFAULT_LIMIT))),
        ]);
        flags.extend(self.avoid.iter().map(|path| ("avoid", Some(path.display().to_string()))));
        flags
    }
}
