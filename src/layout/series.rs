//! Volumes whose pages are numbered through, under one table of contents.

use rayon::prelude::*;
use typst_layout::Page;

use super::contents::Contents;
use super::impose::untagged_pages;
use super::job::Pages;
use super::join::join;
use super::pdf::Exported;
use super::threads::forget_earlier_volumes;
use crate::error::{Error, Problem};

/// The contents can grow once, when they first have their lines. Only an odd template needs more rounds.
const MOST_ROUNDS: usize = 3;

/// Volumes that are set one after another, since each must know the number of its first page. Meanwhile
/// the one before is exported and dropped.
pub(super) struct Series<'a> {
    contents: Contents,
    latest: Option<Pages<'a>>,
    exported: Vec<Exported>,
    /// Copies of the pages, if they are to be imposed too.
    copies: Option<Vec<Page>>,
}

/// All volumes of a document.
pub(super) struct Bound<'a> {
    /// The volume with the contents.
    pub front: Pages<'a>,
    rest: Series<'a>,
}

impl<'a> Series<'a> {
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
        if let Some(copies) = &mut self.copies {
            copies.extend(untagged_pages(&pages.document));
        }
        self.exported.push(pages.tagged()?);
        Ok(())
    }
}

impl<'a> Bound<'a> {
    /// Sets the `front` to learn its length, then the `rest`, then the front again with its contents.
    pub fn set(
        front: impl Fn(&Contents) -> Result<Pages<'a>, Error>,
        rest: impl Fn(&mut Series<'a>) -> Result<(), Error>,
        keeps_copies: bool,
    ) -> Result<Self, Error> {
        let mut length = front(&Contents::default())?.count();
        for _ in 0..MOST_ROUNDS {
            let contents = Contents { headings: Vec::new(), pages: length };
            let mut series =
                Series { contents, latest: None, exported: Vec::new(), copies: keeps_copies.then(Vec::new) };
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
        let contents = Contents { headings: Vec::new(), pages: front.count() };
        Self { front, rest: Series { contents, latest: None, exported: Vec::new(), copies: None } }
    }

    /// The number of its pages.
    pub fn count(&self) -> usize {
        self.rest.contents.pages
    }

    /// Its pages without their tags, to be imposed.
    pub fn copies(&self) -> Vec<Page> {
        untagged_pages(&self.front.document).chain(self.rest.copies.iter().flatten().cloned()).collect()
    }

    /// The whole as PDF/UA-1.
    pub fn into_pdf(mut self) -> Result<Vec<u8>, Error> {
        self.rest.copies = None;
        self.rest.exported.insert(0, self.front.tagged()?);
        Ok(join(self.rest.exported.into_par_iter().map(Exported::parse).collect())?)
    }
}
