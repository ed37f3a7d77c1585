//! What is lit shines, in every look.

use super::pdf::Page;
use crate::desk::Desk;

fn card_page(desk: &Desk, flags: &str) -> Page {
    desk.run(&format!("build game.toml --part play-kit {flags}"));
    let pages = desk.pdf("output/game/play-kit.pdf").pages;
    pages.into_iter().rfind(|page| page.text().contains("Probe")).unwrap()
}

#[test]
fn a_lit_lamp_has_rays_and_a_dark_one_has_none_in_each_theme_and_ink() {
    let desk = Desk::new();
    let card = "card = [{ id = 'A', title = 'Probe', start = '##./#../...' }]";
    desk.edition("game.toml", &format!("board = {{ rows = 3, columns = 3 }}\n{card}"));
    for theme in ["plain", "cafe", "pocket"] {
        for ink in ["", "--mono", "--low-ink"] {
            let page = card_page(&desk, &format!("--theme {theme} {ink}"));
            let rows = Vec::from_iter(page.runs.iter().filter(|run| run.lamps).map(|run| &run.text));
            assert!(rows.windows(3).any(|rows| rows == ["LLo", "Loo", "ooo"]), "{theme} {ink}: {rows:?}");
        }
    }
}

#[test]
fn a_lamp_with_a_label_has_grey_glass_only_where_it_is_dark() {
    let desk = Desk::new();
    let board = "board = { lamps = 4, switches = { P = [1, 2], Q = [2, 3], R = [4] } }";
    desk.edition("game.toml", &format!("{board}\ncard = [{{ id = 'A', title = 'Probe', start = [1, 3] }}]"));
    let page = card_page(&desk, "--mono");
    let has = |signs: &str| page.runs.iter().any(|run| run.lamps && run.text == signs);
    assert!(has("L_L_") && has("_G_G") && has("_D_D") && !has("#_#_"));
}

#[test]
fn a_pencil_puzzles_lit_lamp_is_white_and_its_dark_one_grey_in_each_ink() {
    let desk = Desk::new();
    for (start, shades) in [(".#.", 250..=255), ("#.#", 150..=230)] {
        desk.edition(
            "e.toml",
            &format!("layout = 'book'\ncard = [{{ id = 'A', board = '1x3', start = '{start}' }}]"),
        );
        for ink in ["", "--mono", "--low-ink"] {
            desk.run(&format!("build e.toml --part book --images png {ink}"));
            let picture = image::load_from_memory(&desk.read("output/e/images/A.png")).unwrap().into_luma8();
            // The coordinates push the middle cell a little to the right, and down.
            let middle = picture[(picture.width() * 53 / 100, picture.height() * 57 / 100)][0];
            assert!(shades.contains(&middle), "{start} {ink}: {middle}");
        }
    }
}
