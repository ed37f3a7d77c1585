//! The pupils' worksheets, and any answers that are joined on to them.
//!
//! The sheets are set from the players' view alone. All that they learn of the answers is how much room to leave.

use std::ops::Range;

use typst::layout::{Frame, FrameItem, Point};

use super::answer_order::AnswerOrder;
use super::frames::{changed_document, holding, labelled, untagged_pages};
use super::images::picture;
use super::job::{Job, Pages};
use super::join::join;
use super::order::Order;
use super::pencil::volumes;
use super::sheets::worksheet_size;
use super::threads::{forget_earlier_volumes, in_turn};
use super::volumes::{Run, Volume};
use crate::error::{Error, Fix, Problem, Remedy};
use crate::settings::print::{Answers, Print};
use crate::view::{GuideView, PlayerView};

/// The labels by which the template marks the second page of a set, and the room that it has left for answers.
const RUNS_ON: &str = "runs-on";
const ROOM_FOR_ANSWERS: &str = "room-for-answers";
/// Answers that take more than this share of a page's height would crowd out its puzzles.
const MOST_FOR_ANSWERS: f64 = 0.6;

/// Some worksheets to set.
pub struct Sheets<'a> {
    pub job: &'a Job<'a>,
    pub view: &'a PlayerView,
    /// The answers to all their cards, if the sheets carry those.
    pub answers: Option<&'a GuideView>,
}

/// The finished sheets.
pub struct Printed {
    pub pdf: Vec<u8>,
    /// A picture of each page, if images are asked for.
    pub pictures: Vec<Vec<u8>>,
}

impl<'a> Sheets<'a> {
    /// A worksheet for each set.
    pub fn set(&self) -> Result<Printed, Error> {
        self.note_a_lone_set();
        let volumes = volumes(self.job, self.view);
        let results = in_turn(&volumes, |volume| -> Result<_, Error> {
            let pages = self.volume(volume)?;
            self.note_second_pages(&pages);
            let kind = self.job.settings.images;
            let pictures = pages.document.pages().iter().filter_map(|page| Some(picture(page, kind?)));
            let finished = (pages.tagged()?.parse(), Vec::from_iter(pictures));
            if volumes.len() > 1 {
                forget_earlier_volumes();
            }
            Ok(finished)
        });
        let (documents, pictures): (Vec<_>, Vec<_>) = results.into_iter().collect::<Result<_, _>>()?;
        Ok(Printed { pdf: join(documents)?, pictures: pictures.concat() })
    }

    /// The sheets of some sets, with their answers in place.
    pub(super) fn volume(&self, Volume { cards, runs }: &Volume) -> Result<Pages<'a>, Error> {
        let answered = self.answered_sets(runs);
        let strips = self.strips(answered.iter().flatten())?;
        let mut heights = strips.iter().map(|strip| strip.height().to_mm());
        let room_for_answers =
            Vec::from_iter(answered.iter().map(|set| set.as_ref().and_then(|_| heights.next())));
        let Print { per_page, answers, .. } = *self.job.settings;
        let order =
            Order::Worksheets { runs, per_page, room_for_answers, is_series: answers == Answers::Next };
        let mut pages = self.job.set(&self.view.excerpt(cards.clone()), &order)?;
        let mut strips = strips.into_iter();
        let mut fill = |item: &FrameItem| {
            let room = labelled(item, ROOM_FOR_ANSWERS)?;
            let mut frame = room.frame.clone();
            frame.push_frame(Point::zero(), strips.next()?);
            Some(holding(room, frame))
        };
        pages.document = changed_document(&pages.document, &mut fill).unwrap_or(pages.document);
        Ok(pages)
    }

    /// For each run, the cards whose answers stand under it. One more item has those that need a last sheet to
    /// themselves.
    fn answered_sets(&self, runs: &[Run]) -> Vec<Option<Range<usize>>> {
        let Some(sets) = self.answers.map(GuideView::sets) else { return vec![None; runs.len() + 1] };
        let delay = usize::from(self.job.settings.answers == Answers::Next);
        let ends_its_set = |run: &&Run| run.before + run.count == sets[run.chapter].len();
        let under = |run: &Run| Some(run).filter(ends_its_set)?.chapter.checked_sub(delay);
        let last = runs.last().filter(ends_its_set).map(|run| run.chapter);
        let left_over = last.filter(|&set| delay > 0 && set + 1 == sets.len());
        runs.iter().map(under).chain([left_over]).map(|set| Some(sets[set?].clone())).collect()
    }

    /// The answers to each of some sets, as wide as the text of a sheet.
    fn strips<'s>(&self, sets: impl Iterator<Item = &'s Range<usize>> + Clone) -> Result<Vec<Frame>, Error> {
        let counts = Vec::from_iter(sets.clone().map(Range::len));
        let Some(answers) = self.answers.filter(|_| !counts.is_empty()) else { return Ok(Vec::new()) };
        let order =
            AnswerOrder::Strips { counts: &counts, is_turned: self.job.settings.answers == Answers::Foot };
        let pages = self.job.set_answers(&answers.excerpt(sets.cloned().flatten()), &order)?;
        let strips = Vec::from_iter(untagged_pages(&pages.document).map(|page| page.frame));
        let [_, height] = worksheet_size(self.job.settings);
        if strips.iter().any(|strip| strip.height().to_mm() > MOST_FOR_ANSWERS * height) {
            let fix = Fix::from("put fewer puzzles in a set").or(Remedy::LargerPage).or(Remedy::AnswersInKey);
            return Err(Problem::new("the answers to a set would take most of a sheet", fix)
                .at(self.job.place)
                .into());
        }
        Ok(strips)
    }

    /// One set of a series, printed without the others, has nothing to take its answers from.
    fn note_a_lone_set(&self) {
        let sets = [self.view.cards().first(), self.view.cards().last()]
            .map(|face| face.and_then(|face| face.set.as_ref()));
        if self.job.settings.answers == Answers::Next && sets[0].is_some() && sets[0] == sets[1] {
            let cause = "this set is printed alone, so it lacks the answers to the one before, and its last page has its own";
            self.job.warn([Problem::new(cause, Remedy::Collate).at(self.job.place)]);
        }
    }

    fn note_second_pages(&self, pages: &Pages) {
        let Print { per_page, large_print, trim, .. } = *self.job.settings;
        if pages.page_with(RUNS_ON).is_some() && per_page.is_none() && !large_print {
            let fix = Fix::from("for one page, use fewer puzzles or smaller boards").or(Remedy::OmitTeaching);
            let fix = if trim.is_some() { fix.or(Remedy::LargerPage) } else { fix };
            self.job.warn([Problem::new("a worksheet runs on to a second page", fix).at(self.job.place)]);
        }
    }
}
