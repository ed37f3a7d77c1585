//! The host's documents: the answer guide and the chart.

use super::answer_order::AnswerOrder;
use super::job::Job;
use super::threads::side_by_side;
use crate::error::Error;
use crate::view::{GuideView, HostView};

/// A guide with flaps is set in volumes of this many cards, which fill their sheets however many those hold.
const VOLUME_ENTRIES: usize = 240;

/// The answer guide.
pub fn guide_pdf(job: &Job, view: &GuideView) -> Result<Vec<u8>, Error> {
    let count = view.count();
    if !view.has_flaps() || count <= VOLUME_ENTRIES {
        let order = AnswerOrder::Guide { begins: true, ends: true };
        return job.set_answers(&view.whole(), &order)?.accessible_pdf();
    }
    side_by_side(&Vec::from_iter((0..count).step_by(VOLUME_ENTRIES)), |&first| {
        let end = count.min(first + VOLUME_ENTRIES);
        job.set_answers(
            &view.stretch(first..end),
            &AnswerOrder::Guide { begins: first == 0, ends: end == count },
        )
    })
}

/// The host's chart.
pub fn chart_pdf(job: &Job, view: &HostView) -> Result<Vec<u8>, Error> {
    job.set_answers(view, &AnswerOrder::Chart {})?.accessible_pdf()
}
