//! The boards, grades and chapters of a worksheet or a book for which no board is given.

use std::sync::Arc;

use super::ladder::Ladder;
use crate::draft::Product;
use crate::puzzle::Board;
use crate::read::board::shorthand;
use crate::reason::Grade;

/// A switchboard has at least this PAR where it can. The examples have two presses, and so can't solve it.
pub(super) const LEAST_PAR: usize = 3;

/// The grades of a worksheet: most can be done with single lamps, and the last two are for those who finish early.
const SHEET_GRADES: [Grade; 6] = [1, 1, 1, 1, 2, 2];
/// For each grade, the sides of a worksheet's boards. Six of them fit a page, with room for a child's pencil.
const SHEET_SIDES: [&[usize]; 3] = [&[4, 4, 5, 5, 6, 6], &[5, 6], &[6, 7]];

/// A book has as many chapters as leave this many puzzles for each.
const LEAST_CHAPTER: usize = 8;
/// A board of fewer cells only introduces an idea. It has few layouts, and no hard ones.
const SMALL: usize = 36;
/// A board of this many takes an evening. A finale of more such would be a slog, however long the book is.
const LARGE: usize = 90;

/// Some puzzles in a row: their board, whether it has courts, their grade, and how many there are in a book of 200.
type Stretch = (&'static str, bool, Grade, usize);
const WHOLE: bool = false;
const COURTS: bool = true;

struct Chapter {
    /// The key of its name among the words.
    word: &'static str,
    /// Its place among the chapters that a short book keeps.
    rank: usize,
    /// The grade that it is there to teach.
    teaches: Option<Grade>,
    stretches: &'static [Stretch],
}

/// The chapter whose boards take turns.
const MIXED: &str = "chapter-mixed";

/// A new way of reasoning and a new kind of board alternate. The counts fill pages of six and of two, after the one or
/// two puzzles that share a page with a chapter's opening or lesson.
#[rustfmt::skip]
const BOOK: [Chapter; 9] = [
    Chapter { word: "chapter-first", rank: 0, teaches: Some(1), stretches: &[
        ("4x4:king", WHOLE, 1, 2), ("5x5:king", WHOLE, 1, 6), ("6x6:king", WHOLE, 1, 6)] },
    Chapter { word: "chapter-pairs", rank: 1, teaches: Some(2), stretches: &[
        ("5x5:king", WHOLE, 2, 8), ("6x6:king", WHOLE, 2, 12), ("7x7:king", WHOLE, 2, 6)] },
    Chapter { word: "chapter-comb", rank: 3, teaches: None, stretches: &[
        ("hexagon:3", WHOLE, 1, 2), ("hexagon:3", WHOLE, 2, 4), ("hexagon:4", WHOLE, 2, 8), ("hexagon:5", WHOLE, 2, 6)] },
    Chapter { word: "chapter-triples", rank: 2, teaches: Some(3), stretches: &[
        ("6x6:king", WHOLE, 3, 14), ("7x7:king", WHOLE, 3, 8), ("8x8:king", WHOLE, 3, 6)] },
    Chapter { word: "chapter-sight", rank: 4, teaches: None, stretches: &[
        ("5x5:sight", WHOLE, 1, 2), ("6x6:sight", WHOLE, 2, 10), ("7x7:sight", WHOLE, 2, 6), ("7x7:sight", WHOLE, 3, 6),
        ("8x8:sight", WHOLE, 3, 6)] },
    Chapter { word: "chapter-holes", rank: 6, teaches: None, stretches: &[
        ("8x10:king", COURTS, 2, 7), ("8x11:king", COURTS, 3, 12)] },
    Chapter { word: "chapter-knight", rank: 7, teaches: None, stretches: &[
        ("5x5:knight", WHOLE, 1, 1), ("6x6:knight", WHOLE, 2, 7), ("7x7:knight", WHOLE, 2, 4)] },
    Chapter { word: MIXED, rank: 8, teaches: Some(3), stretches: &[
        ("8x8:king", WHOLE, 3, 8), ("hexagon:5", WHOLE, 3, 7), ("8x11:sight", COURTS, 3, 7), ("9x9:king", WHOLE, 3, 7)] },
    Chapter { word: "chapter-last", rank: 5, teaches: None, stretches: &[
        ("10x10:king", WHOLE, 2, 5), ("10x10:king", WHOLE, 3, 6), ("hexagon:6", WHOLE, 3, 2), ("11x11:sight", WHOLE, 3, 2),
        ("12x12:king", WHOLE, 3, 7)] },
];

/// What one card is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lot {
    /// The position of its board among those of the request.
    pub board: usize,
    /// Whether holes give it a shape.
    pub has_courts: bool,
    pub grade: Grade,
    /// The key of its chapter's name among the words.
    pub chapter: Option<&'static str>,
}

/// The cards of a product, in order.
#[derive(Default)]
pub struct Syllabus {
    pub boards: Vec<Arc<Board>>,
    pub lots: Vec<Lot>,
}

impl Syllabus {
    /// That of a worksheet or a book, with as many cards and such grades as are asked for.
    pub fn of(product: Product, cards: Option<usize>, grades: Option<&Ladder>) -> Self {
        if product.is_paperback() {
            let usual = BOOK.iter().flat_map(|chapter| chapter.stretches).map(|stretch| stretch.3).sum();
            let allowed = grades.map_or(vec![1, 2, 3], |ladder| ladder.fitted(ladder.cards()));
            return Self::book(cards.unwrap_or(usual), &allowed);
        }
        let usual = Ladder::of(&SHEET_GRADES);
        let grades = grades.unwrap_or(&usual);
        Self::sheet(&grades.fitted(cards.unwrap_or(grades.cards().max(usual.cards()))))
    }

    fn sheet(grades: &[Grade]) -> Self {
        let mut syllabus = Self::default();
        for run in grades.chunk_by(|a, b| a == b) {
            for side in Ladder::of(SHEET_SIDES[run[0] - 1]).fitted(run.len()) {
                syllabus.add((&format!("{side}x{side}:king"), WHOLE, run[0], 1), None);
            }
        }
        syllabus
    }

    fn book(cards: usize, allowed: &[Grade]) -> Self {
        let mut chapters: Vec<_> = BOOK.iter().collect();
        chapters.retain(|chapter| chapter.teaches.is_none_or(|grade| allowed.contains(&grade)));
        // The book opens with a lesson, since the chapters on other boards take that for granted.
        let first_lesson =
            chapters.iter().position(|chapter| chapter.teaches.is_some()).expect("each grade has one");
        chapters[..=first_lesson].rotate_right(1);
        let mut ranks: Vec<_> = chapters.iter().map(|chapter| chapter.rank).collect();
        ranks.sort_unstable();
        ranks.truncate((cards / LEAST_CHAPTER).max(1));
        chapters.retain(|chapter| ranks.contains(&chapter.rank));

        let mut stretches = Vec::new();
        for chapter in chapters {
            for &(name, has_courts, grade, share) in chapter.stretches {
                let nearest =
                    *allowed.iter().min_by_key(|other| other.abs_diff(grade)).expect("some grade is allowed");
                let cells = board(name).lamps();
                let stays_short = grade == 1 || !(SMALL..LARGE).contains(&cells);
                if nearest <= grade || cells >= SMALL {
                    stretches.push((chapter.word, (name, has_courts, nearest, share), stays_short));
                }
            }
        }
        let counts = apportioned(
            cards,
            &Vec::from_iter(stretches.iter().map(|(_, stretch, is_short)| (stretch.3, *is_short))),
        );
        let mut syllabus = Self::default();
        for ((word, (name, has_courts, grade, _), _), count) in stretches.into_iter().zip(counts) {
            syllabus.add((name, has_courts, grade, count), Some(word));
        }
        let chapters = syllabus.lots.chunk_by_mut(|a, b| a.chapter == b.chapter);
        chapters.filter(|lots| lots[0].chapter == Some(MIXED)).for_each(take_turns);
        syllabus
    }

    fn add(
        &mut self,
        (name, has_courts, grade, count): (&str, bool, Grade, usize),
        chapter: Option<&'static str>,
    ) {
        if count == 0 {
            return;
        }
        let board = self.position_of(board(name).into());
        self.lots.extend(std::iter::repeat_n(Lot { board, has_courts, grade, chapter }, count));
    }

    /// Where a board is among its boards, to which it is added if need be.
    pub fn position_of(&mut self, board: Arc<Board>) -> usize {
        let position = self.boards.iter().position(|known| *known == board).unwrap_or(self.boards.len());
        if position == self.boards.len() {
            self.boards.push(board);
        }
        position
    }
}

/// Puts the first lot of each stretch first, then the second of each, and so on.
fn take_turns(lots: &mut [Lot]) {
    let stretches = lots.chunk_by(|a, b| a == b);
    let mut turns: Vec<_> = stretches.flat_map(|stretch| stretch.iter().copied().enumerate()).collect();
    turns.sort_by_key(|(turn, _)| *turn);
    lots.iter_mut().zip(turns).for_each(|(place, (_, lot))| *place = lot);
}

fn board(name: &str) -> Board {
    shorthand(name).expect("it is a shorthand")
}

/// Shares some cards in proportion, and in pairs, which fill pages. A share that is to stay short never grows.
fn apportioned(cards: usize, shares: &[(usize, bool)]) -> Vec<usize> {
    let sum_of = |is_short: bool| {
        shares.iter().filter(|share| share.1 == is_short).map(|share| share.0).sum::<usize>()
    };
    let (short, long) = (sum_of(true), sum_of(false));
    let keeps_short = long > 0 && cards >= short + long;
    let (to_share, weight) = if keeps_short { (cards - short, long) } else { (cards, short + long) };
    let (mut counts, mut weighed, mut dealt) = (Vec::new(), 0, 0);
    for &(share, is_short) in shares {
        if keeps_short && is_short {
            counts.push(share);
            continue;
        }
        weighed += share;
        let in_step = if to_share == weight { 1 } else { 2 };
        let due = (to_share * weighed).div_ceil(weight).next_multiple_of(in_step).min(to_share);
        counts.push(due - std::mem::replace(&mut dealt, due));
    }
    counts
}
