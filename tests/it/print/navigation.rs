//! Follows the bookmarks and the links of a PDF, as a viewer does. Pages count from 1.

use lopdf::{Dictionary, Object, ObjectId};

use super::pdf::Pdf;

pub struct Link {
    pub id: ObjectId,
    pub to: usize,
    /// What a screen reader says.
    pub text: String,
}

fn text_of(entry: &Dictionary, key: &str) -> String {
    lopdf::decode_text_string(entry.get(key.as_bytes()).unwrap()).unwrap()
}

impl Pdf {
    pub fn follow<'a>(&'a self, object: &'a Object) -> &'a Dictionary {
        self.document.dereference(object).unwrap().1.as_dict().unwrap()
    }

    pub fn root(&self, key: &str) -> &Dictionary {
        self.follow(self.document.catalog().unwrap().get(key.as_bytes()).unwrap())
    }

    pub fn metadata(&self) -> String {
        let stream = self.document.catalog().unwrap().get_deref(b"Metadata", &self.document).unwrap();
        String::from_utf8(stream.as_stream().unwrap().get_plain_content().unwrap()).unwrap()
    }

    /// All bookmarks in their order, each with its page.
    pub fn bookmarks(&self) -> Vec<(String, usize)> {
        self.bookmarks_under(self.root("Outlines"))
    }

    fn bookmarks_under(&self, parent: &Dictionary) -> Vec<(String, usize)> {
        let mut found = Vec::new();
        let mut next = parent.get(b"First").ok();
        while let Some(bookmark) = next.map(|next| self.follow(next)) {
            found.push((text_of(bookmark, "Title"), self.destination(bookmark)));
            found.extend(self.bookmarks_under(bookmark));
            next = bookmark.get(b"Next").ok();
        }
        found
    }

    pub fn links(&self, page: usize) -> Vec<Link> {
        let page = self.document.get_dictionary(self.document.page_iter().nth(page - 1).unwrap()).unwrap();
        let listed = page.get(b"Annots").and_then(Object::as_array).into_iter().flatten();
        let read = |link: &Object| Link {
            id: link.as_reference().unwrap(),
            to: self.destination(self.follow(link)),
            text: text_of(self.follow(link), "Contents"),
        };
        listed.map(read).collect()
    }

    fn destination(&self, from: &Dictionary) -> usize {
        let mut place = from.get(b"Dest").unwrap();
        if place.as_str().is_ok() {
            let names = self.follow(self.root("Names").get(b"Dests").unwrap()).get(b"Names").unwrap();
            place = &names.as_array().unwrap().chunks(2).find(|pair| pair[0] == *place).unwrap()[1];
        }
        let page = self.document.dereference(place).unwrap().1.as_array().unwrap()[0].as_reference().unwrap();
        self.document.page_iter().position(|id| id == page).unwrap() + 1
    }
}
