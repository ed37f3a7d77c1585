//! Large print and few puzzles to a page use the paper that they are given.

use crate::desk::Desk;

#[test]
fn a_puzzle_that_has_a_page_to_itself_grows_to_fill_it() {
    let desk = Desk::new();
    for kind in ["--board 4x4 --logic 1", "--board 5x5 --logic 1 --switchboard"] {
        desk.run(&format!("generate {kind} --count 2 --layout worksheet --seed 1 --out sheet.toml --force"));
        desk.run("build sheet.toml --part worksheets --large-print --per-page 1");
        let page = desk.pdf("output/sheet/worksheets.pdf").pages.pop().unwrap();
        let widths = page.runs.iter().filter(|run| run.lamps).map(|run| run.points * run.text.len() as f64);
        let millimetres = widths.fold(0.0, f64::max) * 25.4 / 72.0;
        assert!(millimetres > 120.0, "{kind}: {millimetres}");
    }
}

#[test]
fn the_usual_worksheet_and_one_of_jammed_grids_take_three_pages() {
    let desk = Desk::new();
    for order in ["", "--board 5x5 --logic 1-2 --count 6"] {
        desk.run(&format!("generate {order} --layout worksheet --seed 1 --out sheet.toml --force"));
        desk.run("build sheet.toml --part worksheets --large-print");
        assert_eq!(desk.pdf("output/sheet/worksheets.pdf").pages.len(), 3, "{order}");
    }
}

#[test]
fn the_keychains_guide_keeps_its_flaps() {
    let desk = Desk::new();
    for paper in ["a4", "letter"] {
        desk.run(&format!("build keychain --part answer-guide --large-print --paper {paper}"));
        assert!(desk.pdf("output/keychain/answer-guide.pdf").pages.len() < 25, "{paper}");
    }
}
