//! The host's documents: the answer guide and the chart.

use std::ops::Range;

use super::answer_order::{AnswerOrder, GuidePart};
use super::job::Job;
use super::threads::side_by_side;
use crate::error::Error;
use crate::settings::print::Optional;
use crate::view::{GuideExcerpt, GuideView, HostView};

/// A guide with more entries than this is set in volumes. Each has up to this many lines, hints or answers.
const VOLUME_ITEMS: usize = 1500;
const ALL_PARTS: [GuidePart; 5] =
    [GuidePart::Cover, GuidePart::Index, GuidePart::Hints, GuidePart::Answers, GuidePart::Method];

struct Volume<'a> {
    view: GuideExcerpt<'a>,
    part: GuidePart,
    numbers: Option<[usize; 2]>,
}

/// The answer guide.
pub fn guide_pdf(job: &Job, view: &GuideView) -> Result<Vec<u8>, Error> {
    if !view.has_lists() || view.count() <= VOLUME_ITEMS {
        let order = AnswerOrder::Guide { parts: &ALL_PARTS, numbers: None };
        return job.set_answers(&view.whole(), &order)?.accessible_pdf();
    }
    side_by_side(&volumes(job, view), |volume| {
        job.set_answers(&volume.view, &AnswerOrder::Guide { parts: &[volume.part], numbers: volume.numbers })
    })
}

/// The host's chart.
pub fn chart_pdf(job: &Job, view: &HostView) -> Result<Vec<u8>, Error> {
    job.set_answers(view, &AnswerOrder::Chart {})?.accessible_pdf()
}

fn volumes<'a>(job: &Job, view: &'a GuideView) -> Vec<Volume<'a>> {
    let mut volumes = vec![Volume { view: view.excerpt([]), part: GuidePart::Cover, numbers: None }];
    for entries in evenly(0..view.count()) {
        volumes.push(Volume { view: view.stretch(entries), part: GuidePart::Index, numbers: None });
    }
    let [hints, answers] = view.lookup_numbers();
    for (part, all) in [(GuidePart::Hints, hints), (GuidePart::Answers, answers)] {
        if part == GuidePart::Hints && !job.settings.keeps(Optional::Hints) {
            continue;
        }
        for numbers in evenly(all) {
            volumes.push(Volume {
                view: view.under(&numbers),
                part,
                numbers: Some([numbers.start, numbers.end]),
            });
        }
    }
    if view.has_method() && job.settings.keeps(Optional::Method) {
        volumes.push(Volume { view: view.excerpt([]), part: GuidePart::Method, numbers: None });
    }
    volumes
}

/// Stretches of about one length, so that none is short enough to be set in another way.
fn evenly(all: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let length = all.len().div_ceil(all.len().div_ceil(VOLUME_ITEMS));
    all.clone().step_by(length).map(move |start| start..all.end.min(start + length))
}
