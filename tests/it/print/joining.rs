//! A document that was set in volumes reads as one.

use std::collections::BTreeSet;

use lopdf::{Dictionary, Object};

use super::pdf::Pdf;
use crate::desk::Desk;

/// Each volume has the same labels and the same ids, as a user's own template would.
const VOLUME: &str = r#"
#import "/base/data.typ": order
#set document(title: "Volumes", date: none)
#set page(numbering: "i")
= From #order.first_card
#link(<end>)[Read on.]#footnote[A note.]
#table(columns: 1, table.header[Head], [Cell])
#pagebreak()
== End of #order.first_card <end>
"#;

fn three_volumes() -> Pdf {
    let desk = Desk::new();
    desk.write("mine/kit/kit.typ", VOLUME);
    desk.run("generate --board 5x5 --par 4 --count 200 --seed 1 --out long.toml");
    desk.run("build long.toml --part cards --templates mine");
    desk.pdf("output/long/cards.pdf")
}

fn tree<'a>(pdf: &'a Pdf, name: &str, list: &str) -> &'a [[Object; 2]] {
    let tags = pdf.root("StructTreeRoot").get(name.as_bytes()).unwrap().as_dict().unwrap();
    tags.get(list.as_bytes()).unwrap().as_array().unwrap().as_chunks().0
}

fn heads_of(cell: &Dictionary) -> Option<&Object> {
    cell.get(b"A").ok()?.as_array().ok()?[0].as_dict().ok()?.get(b"Headers").ok()?.as_array().ok()?.first()
}

#[test]
fn bookmarks_labels_and_the_page_count_cover_every_volume() {
    let pdf = three_volumes();
    let titles = ["From 0", "End of 0", "From 90", "End of 90", "From 180", "End of 180"];
    assert_eq!(pdf.bookmarks(), Vec::from_iter(titles.map(String::from).into_iter().zip(1..)));
    assert_eq!(pdf.root("Outlines").get(b"Count").unwrap().as_i64().unwrap(), 3);
    let labels = pdf.root("PageLabels").get(b"Nums").unwrap().as_array().unwrap();
    assert_eq!(Vec::from_iter(labels.iter().filter_map(|key| key.as_i64().ok())), [0, 1, 2, 3, 4, 5]);
    assert!(pdf.metadata().contains("<xmpTPg:NPages>6<"), "{}", pdf.metadata());
}

#[test]
fn each_link_keeps_its_place_and_its_tag() {
    let pdf = three_volumes();
    let parents = tree(&pdf, "ParentTree", "Nums");
    for page in [1, 3, 5] {
        let links = pdf.links(page);
        assert_eq!(Vec::from_iter(links.iter().map(|link| link.to)), [page + 1, page, page]);
        for link in links {
            assert!(!link.text.is_empty());
            let key = pdf.document.get_dictionary(link.id).unwrap().get(b"StructParent").unwrap();
            let [_, tag] = parents.iter().find(|[found, _]| found == key).unwrap();
            let kids = pdf.follow(tag).get(b"K").unwrap().as_array().unwrap();
            let owned = kids.iter().find_map(|kid| kid.as_dict().ok()?.get(b"Obj").ok());
            assert_eq!(owned, Some(&link.id.into()));
        }
    }
}

#[test]
fn each_id_names_one_tag_and_each_cell_its_own_head() {
    let pdf = three_volumes();
    let ids = tree(&pdf, "IDTree", "Names");
    let names: Vec<_> = ids.iter().map(|[id, _]| id.as_str().unwrap()).collect();
    assert!(names.is_sorted() && BTreeSet::from_iter(&names).len() == 6, "{ids:?}");
    assert!(ids.iter().all(|[id, tag]| pdf.follow(tag).get(b"ID").unwrap() == id));
    let tags = pdf.document.objects.values().filter_map(|object| object.as_dict().ok());
    let cells: Vec<_> = tags.filter_map(|cell| Some((cell, heads_of(cell)?))).collect();
    assert_eq!(cells.len(), 3);
    for (cell, head) in cells {
        let [_, head] = ids.iter().find(|[id, _]| id == head).unwrap();
        assert_eq!(pdf.follow(head).get(b"Pg").unwrap(), cell.get(b"Pg").unwrap());
    }
}
