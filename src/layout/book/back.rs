//! A book's hints and answers. These are the only pages of it that are set with keys.

use crate::error::Error;
use crate::layout::answer_order::{AnswerOrder, List};
use crate::layout::job::Job;
use crate::layout::paperback::BookPage;
use crate::layout::series::{Bound, Series};
use crate::settings::print::Optional;
use crate::view::GuideView;

/// A volume lists this many puzzles, which take some 150 MB to set.
const VOLUME_ENTRIES: usize = 600;
/// From this many puzzles on, the lists are sorted by the last digit. What the eye catches under one puzzle
/// is then ten puzzles away. A shorter book would have too few under each digit.
const LEAST_FOR_DIGITS: usize = 30;
/// The order of those digits. Each fills about a column, so in their usual order the next puzzle would stand
/// beside each one.
const DIGITS: [usize; 10] = [1, 3, 5, 7, 9, 2, 4, 6, 8, 0];

/// Adds the hints, if they are wanted, and the answers.
pub(super) fn add_lists<'a>(
    job: &'a Job,
    view: &GuideView,
    page: BookPage,
    series: &mut Series<'a>,
) -> Result<(), Error> {
    let all = [List::Hints1, List::Hints2, List::Hints3, List::Answers];
    let lists = if job.settings.keeps(Optional::Hints) { &all[..] } else { &[List::Answers] };
    let by_digit = view.count() >= LEAST_FOR_DIGITS;
    let positions = sorted(view, by_digit);
    for &list in lists {
        for (index, listed) in positions.chunks(VOLUME_ENTRIES).enumerate() {
            series.add(|first_page| {
                let (page, list) = (page.from(first_page), Some(list));
                let order = AnswerOrder::Book { page, list, begins: index == 0, by_digit };
                job.set_answers(&view.excerpt(listed.iter().copied()), &order)
            })?;
        }
    }
    Ok(())
}

/// The positions of the entries in the order of the lists. Practice puzzles have no number, and come first.
fn sorted(view: &GuideView, by_digit: bool) -> Vec<usize> {
    let mut numbered: Vec<_> = view.faces().map(|face| face.number).zip(0..).collect();
    let rank = |number: usize| DIGITS.iter().position(|digit| *digit == number % 10).filter(|_| by_digit);
    numbered.sort_by_key(|(number, _)| number.map(|number| (rank(number), number)));
    numbered.into_iter().map(|(_, position)| position).collect()
}

/// The hints and answers on their own, under a cover that shows none.
pub fn answers_pdf(job: &Job, view: &GuideView) -> Result<Vec<u8>, Error> {
    let page = BookPage::new(job.settings, 0);
    let cover = AnswerOrder::Book { page, list: None, begins: true, by_digit: false };
    let front = |_: &_| job.set_answers(&view.excerpt([]), &cover);
    Bound::set(front, |series| add_lists(job, view, page, series), false)?.into_pdf()
}
