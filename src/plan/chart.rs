//! The host's chart.

use crate::error::Error;
use crate::layout::{Job, Sink, chart_pdf};
use crate::limits;
use crate::settings::print::Part;
use crate::view::{HostView, Printing};

pub(super) fn print_chart(job: &Job, printing: &Printing, sink: Sink) -> Result<(), Error> {
    let charts = printing.publication.charts();
    let fix =
        "each board needs a chart of its own, so put the cards of your panel in an edition of their own";
    limits::check(charts.len(), limits::CHARTS, "tables and rules for a host's chart", fix)
        .map_err(|problem| problem.at(job.place))?;
    sink(&Part::HostChart.file_name(), chart_pdf(job, &HostView::new(printing, &charts))?)
}
