//! The solved examples of a worksheet or a book, each on a tiny board.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tiny::{Family, with_any_jams};
use super::tiny_switchboards::{self, teaching_chain};
use crate::draft::{Product, Role, Topic};
use crate::puzzle::{Board, Puzzle, Rule};
use crate::reason::{Chain, Grade, HIGHEST_GRADE, Position, Reach, grade};
use crate::solve::{Budget, DEFAULT_LIMIT, Solver};
use crate::verify::leaks::{Deck, Exposure, Scope, Secrets};
use crate::verify::{Proved, Shown};

/// A lesson on reasoning has at least this many steps: its own, one that leaves a switch, and one more.
const LEAST_STEPS: usize = 3;
/// The two of those steps that press their switches. The first choice shows both verdicts.
const PRESSING_STEPS: [[usize; 2]; 3] = [[0, 2], [0, 1], [1, 2]];

/// Gives the example of a topic for cards on a family of boards.
type Examples<'a> = &'a mut dyn FnMut(Topic, &Family) -> Option<Shown>;

/// A lesson with its example.
pub struct Lesson {
    /// What it teaches.
    pub topic: Topic,
    /// The boards that it teaches that for.
    pub family: Family,
    /// The positions of the cards that it is printed ahead of.
    pub ahead_of: Vec<usize>,
    /// `None` if no tiny board has one that gives nothing away.
    pub example: Option<Shown>,
}

impl Deck<'_> {
    /// The lessons of a product for cards in these sets, with examples that are chosen for them.
    pub fn lessons(&self, product: Product, sets: &[Range<usize>]) -> Vec<Lesson> {
        let (secrets, boards) = (self.secrets(), self.cards.iter().map(|card| &card.face.board));
        self.lessons_with(product, sets, &mut |topic, family| {
            // A child does better with the bare diagram of a hard step.
            let is_bare = product.is_handout() && family.is_switchboard && topic != Topic::Step(1);
            if is_bare { None } else { example(topic, family, boards.clone(), &secrets) }
        })
    }

    /// The same, with examples from elsewhere.
    pub fn lessons_with(&self, product: Product, sets: &[Range<usize>], examples: Examples) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        let mut positions = FxHashMap::default();
        for set in sets.iter().filter(|_| product.is_for_pencil()) {
            let (switchboards, others): (Vec<_>, Vec<_>) =
                set.clone().partition(|&card| self.cards[card].face.board.is_switchboard());
            let mut needs = if product.is_handout() {
                self.needs_of_a_sheet(&others)
            } else {
                self.needs_of_a_book(&others)
            };
            needs.extend(self.needs_of_switchboards(&switchboards));
            for (topic, card) in needs {
                let family = self.family(card);
                let position = *positions.entry((topic, family.clone())).or_insert(lessons.len());
                if position == lessons.len() {
                    lessons.push(lesson(topic, &family, product, examples));
                }
                lessons[position].ahead_of.push(card);
            }
        }
        lessons
    }

    /// Each topic that some cards need, with the first that needs it.
    fn needs_of_a_book(&self, cards: &[usize]) -> Vec<(Topic, usize)> {
        let mut needs = Vec::new();
        for alike in self.by_states(cards) {
            needs.push((Topic::Presses, alike[0]));
            needs.extend(self.new_steps(&alike));
        }
        for (_, rule) in Rule::KEYS {
            let first = cards.iter().find(|&&card| self.cards[card].face.puzzle.rule == rule);
            needs.extend(first.map(|&card| (Topic::Order(rule), card)));
        }
        needs
    }

    /// Some cards in groups of one number of states, in the order of their first cards.
    fn by_states(&self, cards: &[usize]) -> Vec<Vec<usize>> {
        let states = |card: &usize| self.cards[*card].face.board.states();
        let mut seen = FxHashSet::default();
        let firsts = cards.iter().filter(|card| seen.insert(states(card)));
        firsts
            .map(|first| cards.iter().copied().filter(|card| states(card) == states(first)).collect())
            .collect()
    }

    /// A sheet has room for one such lesson, which is the one for its first card.
    fn needs_of_a_sheet(&self, cards: &[usize]) -> Vec<(Topic, usize)> {
        Vec::from_iter(cards.first().map(|&first| (self.first_topic(first), first)))
    }

    /// Each step is shown under each rule that needs it.
    fn needs_of_switchboards(&self, cards: &[usize]) -> Vec<(Topic, usize)> {
        let (mut needs, mut taught) = (Vec::new(), FxHashMap::default());
        for &card in cards {
            let known = taught.entry(self.family(card)).or_insert(0);
            let needed = if *known < HIGHEST_GRADE { self.grade(card).unwrap_or(1) } else { 0 };
            needs.extend((*known + 1..=needed).map(|lamps| (Topic::Step(lamps), card)));
            *known = needed.max(*known);
        }
        needs
    }

    /// The steps of reasoning, each with the first of some cards that needs it.
    fn new_steps(&self, cards: &[usize]) -> Vec<(Topic, usize)> {
        let (mut needs, mut grades, mut taught) = (Vec::new(), FxHashMap::default(), 0);
        for &card in cards.iter().filter(|&&card| !self.cards[card].face.puzzle.rule.is_ordered()) {
            if taught == HIGHEST_GRADE {
                break;
            }
            let needed =
                grades.entry(&self.cards[card].face.board).or_insert_with(|| self.grade(card)).unwrap_or(0);
            needs.extend((taught + 1..=needed).map(|lamps| (Topic::Step(lamps), card)));
            taught = taught.max(needed);
        }
        needs
    }

    fn first_topic(&self, position: usize) -> Topic {
        let rule = self.cards[position].face.puzzle.rule;
        if rule.is_ordered() {
            return Topic::Order(rule);
        }
        self.grade(position).map_or(Topic::Presses, |_| Topic::Step(1))
    }

    fn grade(&self, position: usize) -> Option<Grade> {
        grade(&self.cards[position].face.board, self.solver.limit())
    }

    fn family(&self, position: usize) -> Family {
        Family::of(&self.cards[position].face.board)
    }
}

/// Where the one lesson of a sheet has no example, one of plain presses is better than none.
fn lesson(topic: Topic, family: &Family, product: Product, examples: Examples) -> Lesson {
    let example = examples(topic, family);
    if example.is_none() && matches!(topic, Topic::Step(_)) && product.is_handout() && !family.is_switchboard
    {
        return lesson(Topic::Presses, family, product, examples);
    }
    Lesson { topic, family: family.clone(), ahead_of: Vec::new(), example }
}

/// Whether what a lesson on a topic says is true of an example that ends with all lamps OFF.
pub fn fits_topic(topic: Topic, example: &Proved) -> bool {
    let (board, puzzle) = (example.board(), example.puzzle());
    let mut switches = example.key().to_vec();
    switches.dedup();
    let shows_it = match (topic, &switches[..]) {
        (Topic::Step(lamps), _) if board.is_switchboard() => teaching_chain(lamps, board).is_some(),
        _ if board.is_switchboard() => false,
        (Topic::Presses, &[first, second]) => board.flips(first).shared(board.flips(second)) > 0,
        (Topic::Presses, _) => false,
        (Topic::Step(lamps), _) => opening_with(lamps, board).is_some(),
        (Topic::Order(_), _) => true,
    };
    shows_it && puzzle.rule == topic.rule()
}

/// The examples that puzzles on these boards get if no card is in the way. New cards keep clear of them, since
/// a class's short puzzles would otherwise leave no example at all.
pub fn usual_examples(boards: &[Arc<Board>], topics: &[Topic]) -> Vec<Exposure> {
    let (family, no_secrets) = (Family::of(&boards[0]), Secrets::new([], Scope::Anywhere));
    let examples = topics.iter().filter_map(|&topic| example(topic, &family, boards.iter(), &no_secrets));
    examples.map(|example| Exposure::steps(example.proved.board(), example.proved.key())).collect()
}

/// The first example whose presses solve no card. Boards that look like none of the cards' `boards` are tried
/// first, so that a set has the same example alone as among others.
fn example<'a>(
    topic: Topic,
    family: &Family,
    boards: impl Iterator<Item = &'a Arc<Board>> + Clone,
    secrets: &Secrets,
) -> Option<Shown> {
    if let (Topic::Step(lamps), true) = (topic, family.is_switchboard) {
        return tiny_switchboards::example(lamps, family.members(), secrets);
    }
    let rule = topic.rule();
    let mut members = family.members();
    members.sort_by_cached_key(|member| {
        let shown = family.dress(member.clone(), rule.is_ordered());
        boards.clone().any(|board| board.is_kin_of(&shown))
    });
    for member in &members {
        let least_open = if let Topic::Step(_) = topic { LEAST_STEPS } else { member.switches().len() };
        for board in with_any_jams(member, least_open) {
            let board = Arc::new(family.dress(board, rule.is_ordered()));
            let mut harmless = keys(topic, &board)
                .into_iter()
                .map(|key| with_a_repeat(&board, key))
                .filter(|key| secrets.withstand(&Exposure::steps(&board, key)));
            if let Some(proved) = harmless.find_map(|key| prove(&board, key, rule)) {
                let base = if board.jammed().is_empty() { board } else { member.clone().into() };
                return Some(Shown::chosen(Role::lesson(topic), &base, proved));
            }
        }
    }
    None
}

/// The presses that could show a topic on a board, best first.
fn keys(topic: Topic, board: &Board) -> Vec<Vec<usize>> {
    let all = 0..board.switches().len();
    let pairs = all.clone().flat_map(|first| (first + 1..all.end).map(move |second| (first, second)));
    match topic {
        Topic::Presses => {
            let overlapping =
                pairs.filter(|&(first, second)| board.flips(first).shared(board.flips(second)) > 0);
            overlapping.map(|(first, second)| vec![first, second]).collect()
        }
        Topic::Step(lamps) => opening_with(lamps, board).map_or(Vec::new(), |chain| {
            PRESSING_STEPS.map(|steps| steps.map(|step| chain.steps()[step].switch).to_vec()).to_vec()
        }),
        Topic::Order(rule) => {
            let keys =
                pairs.flat_map(|(second, third)| all.clone().map(move |first| vec![first, second, third]));
            // Under TOGGLE, the turns themselves show that order matters.
            let is_telling = |key: &[usize]| rule.alternates() || lights_its_second_press(board, key);
            keys.filter(|key| !key[1..].contains(&key[0]) && is_telling(key)).collect()
        }
    }
}

/// With more states, an example shows that a switch may be needed twice.
fn with_a_repeat(board: &Board, mut key: Vec<usize>) -> Vec<usize> {
    if board.has_more_states() {
        key.insert(0, key[0]);
    }
    key
}

/// A board's chain, if that begins with a step of so many lamps and needs only single lamps from there.
fn opening_with(lamps: Grade, board: &Board) -> Option<Chain> {
    let reach = Reach::new(board);
    let chain = Chain::forced(Position::new(&reach), lamps, &mut Budget::of_limit(DEFAULT_LIMIT))?;
    let (first, rest) = chain.steps().split_first()?;
    (first.lamps.len() == lamps && rest.iter().all(|step| step.lamps.len() == 1)).then_some(chain)
}

/// Whether the lamp of the second press is OFF at START.
fn lights_its_second_press(board: &Board, key: &[usize]) -> bool {
    board.seat(key[1]).is_some_and(|lamp| !board.effect(key).has(lamp))
}

/// The puzzle that some presses turn dark, if they are a shortest key to it.
fn prove(board: &Arc<Board>, key: Vec<usize>, rule: Rule) -> Option<Proved> {
    let puzzle = Puzzle { rule, ..Puzzle::darkened_by(board, &key) };
    puzzle.replay(board, &key).ok()?;
    Proved::solve(&Solver::new(board.clone(), DEFAULT_LIMIT), puzzle).ok()?.with_key(key)
}
