//! The host's chart.

use crate::error::Error;
use crate::layout::{Job, Sink, chart_pdf};
use crate::limits;
use crate::settings::Theme;
use crate::settings::print::Part;
use crate::view::{HostView, Printing};

pub(super) fn print_chart(job: &Job, printing: &Printing, sink: Sink) -> Result<(), Error> {
    if printing.theme == Theme::CLASSIC {
        return print_plain_chart(job, printing, sink);
    }
    let charts = printing.edition.charts();
    let fix =
        "each board needs a chart of its own, so put the cards of your panel in an edition of their own";
    limits::check(charts.len(), limits::CHARTS, "tables and rules for a host's chart", fix)
        .map_err(|problem| problem.at(job.place))?;
    sink(&Part::HostChart.file_name(), chart_pdf(job, &HostView::new(printing, &charts))?)
}

/// The classic templates have no chart, so an edition in that theme gets the plain one.
fn print_plain_chart(
    classic: &Job,
    &Printing { edition, gallery, .. }: &Printing,
    sink: Sink,
) -> Result<(), Error> {
    let job = Job::new(edition.game(), classic.settings, Theme::PLAIN, gallery)?;
    let printed = print_chart(&job, &Printing::new(edition, classic.settings, Theme::PLAIN, gallery), sink);
    classic.take_warnings(job);
    printed
}
