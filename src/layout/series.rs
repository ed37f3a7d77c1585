//! Volumes whose pages are numbered through, under one table of contents.

use rayon::prelude::*;
use typst_layout::Page;

use super::contents::Contents;
use super::frames::untagged_pages;
use super::job::Pages;
use super::join::joined;
use super::pdf::{self, Exported};
use super::press::{self, Press};
use super::threads::forget_earlier_volumes;
use crate::error::{Error, Problem};

/// The contents can grow once, when they first have their lines. Only an odd template needs more rounds.
const MOST_ROUNDS: usize = 3;

/// What becomes of a document.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// It is written as PDF/UA-1.
    Reading,
    /// So it is, and its pages are put on sheets too.
    Imposing,
    /// It goes to a printer on demand.
    Press(Press),
}

impl Purpose {
    fn export(self, pages: &Pages) -> Result<Exported, Error> {
        match self {
            Self::Press(press) => pages.pressed(press),
            Self::Reading | Self::Imposing => pages.tagged(),
        }
    }
}

/// Volumes that are set one after another, since each must know the number of its first page. Meanwhile
/// the one before is exported and dropped.
pub(super) struct Series<'a> {
    contents: Contents,
    latest: Option<Pages<'a>>,
    exported: Vec<Exported>,
    purpose: Purpose,
    /// Copies of the pages, if they are to be imposed too.
    copies: Vec<Page>,
}

/// All volumes of a document.
pub(super) struct Bound<'a> {
    /// The volume with the contents.
    pub front: Pages<'a>,
    rest: Series<'a>,
}

impl<'a> Series<'a> {
    /// One that follows so many pages.
    fn after(pages: usize, purpose: Purpose) -> Self {
        let contents = Contents { headings: Vec::new(), pages };
        Self { contents, latest: None, exported: Vec::new(), purpose, copies: Vec::new() }
    }

    /// The number that the next page will have.
    pub fn next_page(&self) -> usize {
        self.contents.pages + 1
    }

    /// Adds the volume that `set` makes, given the number of its first page.
    pub fn add(&mut self, set: impl FnOnce(usize) -> Result<Pages<'a>, Error> + Send) -> Result<(), Error> {
        let first_page = self.next_page();
        let (pages, exported) = rayon::join(|| set(first_page), || self.export_latest());
        let pages = exported.and(pages)?;
        self.contents.extend(&pages.document);
        self.latest = Some(pages);
        forget_earlier_volumes();
        Ok(())
    }

    /// Adds a volume that only evens out the pages. It gets no line in the contents, since that could lengthen them
    /// by a page, and so take away the need for it.
    pub fn add_filler(
        &mut self,
        set: impl FnOnce(usize) -> Result<Pages<'a>, Error> + Send,
    ) -> Result<(), Error> {
        let listed = self.contents.headings.len();
        self.add(set)?;
        self.contents.headings.truncate(listed);
        Ok(())
    }

    fn export_latest(&mut self) -> Result<(), Error> {
        let Some(pages) = self.latest.take() else { return Ok(()) };
        if let Purpose::Imposing = self.purpose {
            self.copies.extend(untagged_pages(&pages.document));
        }
        self.exported.push(self.purpose.export(&pages)?);
        Ok(())
    }
}

impl<'a> Bound<'a> {
    /// Sets the `front` to learn its length, then the `rest`, then the front again with its contents.
    pub fn set(
        front: impl Fn(&Contents) -> Result<Pages<'a>, Error>,
        rest: impl Fn(&mut Series<'a>) -> Result<(), Error>,
        purpose: Purpose,
    ) -> Result<Self, Error> {
        let mut length = front(&Contents::default())?.count();
        for _ in 0..MOST_ROUNDS {
            let mut series = Series::after(length, purpose);
            rest(&mut series)?;
            series.export_latest()?;
            let front = front(&series.contents)?;
            if front.count() == length {
                return Ok(Self { front, rest: series });
            }
            length = front.count();
        }
        let cause = "the contents take another number of pages each time that they are set";
        Err(Problem::new(cause, "give each of their lines a fixed height in your template").into())
    }

    /// A document of one volume.
    pub fn single(front: Pages<'a>) -> Self {
        Self { rest: Series::after(front.count(), Purpose::Reading), front }
    }

    /// The number of its pages.
    pub fn count(&self) -> usize {
        self.rest.contents.pages
    }

    /// Its pages without their tags, to be imposed.
    pub fn copies(&self) -> Vec<Page> {
        untagged_pages(&self.front.document).chain(self.rest.copies.iter().cloned()).collect()
    }

    /// The whole as one file.
    pub fn into_pdf(self) -> Result<Vec<u8>, Error> {
        let Series { mut exported, purpose, copies, .. } = self.rest;
        drop(copies);
        exported.insert(0, purpose.export(&self.front)?);
        let whole = joined(exported.into_par_iter().map(Exported::parse).collect())?;
        Ok(if let Purpose::Press(_) = purpose { press::bare(whole) } else { pdf::finish(whole) })
    }
}
