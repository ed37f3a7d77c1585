//! A book and its cover, held against what a printer on demand asks for.

use super::pdf::{Page, Pdf, near};
use crate::desk::Desk;

const INCH: f64 = 25.4;

/// A book of just so many pages, its cover, and what the build said. Each puzzle has a page.
fn book_of(pages: usize, flags: &str) -> (Pdf, Page, String) {
    let (desk, other_pages) = (Desk::new(), 6);
    let count = pages - other_pages;
    desk.run(&format!(
        "generate --board 5x5 --par 5 --count {count} --seed 1 --layout book --title Dusk --out b.toml"
    ));
    let said = desk.run(&format!("build b.toml --per-page 1 --answers separate {flags}")).err;
    let (book, mut cover) = (desk.pdf("output/b/book.pdf"), desk.pdf("output/b/cover.pdf"));
    assert_eq!((book.pages.len(), cover.pages.len()), (pages, 1));
    (book, cover.pages.remove(0), said)
}

/// The narrowest margins at the left and at the right of some pages, in inches.
fn margins<'a>(pages: impl Iterator<Item = &'a Page>) -> [f64; 2] {
    let mut margins = [f64::MAX; 2];
    for page in pages {
        let corners = page.shapes.iter().flat_map(|shape| shape.corners);
        for [x, _] in corners.chain(page.runs.iter().filter(|run| !run.lamps).map(|run| run.at)) {
            margins = [margins[0].min(x), margins[1].min(page.size[0] - x)];
        }
    }
    margins.map(|margin| (margin / INCH * 1000.0).round() / 1000.0)
}

#[test]
fn the_margins_are_mirrored_and_the_inner_one_widens_past_150_pages() {
    for (pages, inner) in [(150, 0.625), (152, 0.75)] {
        let (book, _, said) = book_of(pages, "");
        assert!(!said.contains("note"), "{said}");
        assert!(
            book.pages.iter().all(|page| near(page.size[0], 6.0 * INCH) && near(page.size[1], 9.0 * INCH))
        );
        assert_eq!(margins(book.pages.iter().step_by(2)), [inner, 0.5], "right-hand pages of {pages}");
        assert_eq!(margins(book.pages.iter().skip(1).step_by(2)), [0.5, inner], "left-hand pages of {pages}");
        for (page, number) in book.pages.iter().zip(1..).skip(2) {
            let is_on_the_right = page.runs.last().unwrap().at[0] > page.size[0] / 2.0;
            assert_eq!(is_on_the_right, number % 2 == 1, "the number of page {number}");
            let heights = page.runs.iter().map(|run| run.at[1]);
            assert!(heights.into_iter().all(|y| y > 0.4 * INCH && y < page.size[1] - 0.3 * INCH));
        }
    }
}

#[test]
fn the_cover_has_a_spine_for_its_pages_and_a_clear_space_for_the_barcode() {
    let (_, cover, _) = book_of(120, "");
    assert!((cover.size[0] / INCH - 12.520).abs() < 0.0005 && near(cover.size[1], 9.25 * INCH));
    let (fold, foot) = (6.125 * INCH, 9.125 * INCH);
    let spine = fold + 0.0625 * INCH..fold + (120.0 * 0.002252 - 0.0625) * INCH;
    let on_spine = cover.runs.iter().find(|run| spine.contains(&run.at[0])).expect("a title on the spine");
    assert!(
        on_spine.text == "Dusk" && spine.contains(&(on_spine.at[0] + 0.75 * on_spine.points * INCH / 72.0))
    );

    let space = [[fold - 2.25 * INCH, foot - 1.45 * INCH], [fold - 0.25 * INCH, foot - 0.25 * INCH]];
    let last = cover.shapes.last().unwrap();
    assert!(
        last.corners.as_flattened().iter().zip(space.as_flattened()).all(|(a, b)| near(*a, *b)),
        "{last:?}"
    );
    assert!(cover.runs.iter().all(|run| run.at[0] > fold || run.at[1] < space[0][1]));
}

#[test]
fn the_trim_and_the_stock_set_the_cover_and_a_thin_spine_stays_blank() {
    let (book, cover, _) = book_of(78, "--trim a5 --stock cream");
    assert!(book.pages.iter().all(|page| near(page.size[0], 148.0) && near(page.size[1], 210.0)));
    let spine = 78.0 * 0.0025 * INCH;
    assert!(
        near(cover.size[0], 2.0 * 148.0 + spine + 0.25 * INCH) && near(cover.size[1], 210.0 + 0.25 * INCH)
    );
    assert!(cover.runs.iter().all(|run| (run.at[0] - cover.size[0] / 2.0).abs() > spine));
}

#[test]
fn upright_art_fills_the_front_and_wide_art_stands_under_the_title() {
    for (width, top) in [(600, 0.0), (1800, 4.175 * INCH)] {
        let desk = Desk::new();
        let art = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='900'><path d='M0 0H{width}V900H0z'/></svg>"
        );
        desk.write("art.svg", art);
        desk.edition(
            "b.toml",
            "layout = 'book'\ncover = 'art.svg'\ncard = { id = 'A', board = '3x3', start = 'ALL' }",
        );
        desk.run("build b.toml --part cover");
        let cover = desk.pdf("output/b/cover.pdf").pages.remove(0);
        let [[_, from], [_, to]] = cover.shapes[1].corners;
        assert!((from - top).abs() < 1.0 && (to - 9.25 * INCH).abs() < 1.0, "{from} to {to}");
    }
}

#[test]
fn too_few_pages_are_noted_and_an_odd_last_page_gets_a_back() {
    assert!(
        book_of(22, "")
            .2
            .contains("the book has 22 pages, and a printer such as Amazon KDP binds no fewer than 24")
    );
    assert!(!book_of(24, "").2.contains("note"));
    let desk = Desk::new();
    desk.run("generate --board 5x5 --par 5 --count 17 --seed 1 --layout book --out b.toml");
    desk.run("build b.toml --per-page 1 --answers separate");
    let book = desk.pdf("output/b/book.pdf");
    assert!(book.pages.len() == 24 && book.pages[23].text().contains("Notes"));
    assert!(!book.pages[2].text().contains("Notes"), "a line for it could make the contents take its page");
}

#[test]
fn no_type_is_under_seven_points_and_no_line_under_three_quarters_of_one() {
    let desk = Desk::new();
    desk.run("init b --layout book");
    desk.run("generate --board 4x4 --par 3 --count 2 --lit-only --seed 1 --append --out b/edition.toml");
    desk.run("generate --board lights-at-closing --par 3 --count 2 --seed 1 --append --out b/edition.toml");
    desk.run("generate --board ring:8 --par 3 --count 2 --seed 1 --append --out b/edition.toml");
    for look in ["--theme plain --trim 5x8in", "--theme cafe", "--theme pocket --trim letter"] {
        desk.run(&format!("build b/edition.toml {look}"));
        for (page, number) in desk.pdf("output/b/book.pdf").pages.iter().zip(1..) {
            let small = page.runs.iter().find(|run| !run.lamps && run.points < 6.999);
            let thin = page.shapes.iter().find(|shape| shape.points.is_some_and(|points| points < 0.749));
            assert!(small.is_none() && thin.is_none(), "{look}, page {number}: {small:?} {thin:?}");
        }
    }
}
