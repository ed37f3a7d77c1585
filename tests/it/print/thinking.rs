//! The keychain's ways to think are true of every pattern, and solve none.

use crate::desk::Desk;

/// The lamps that a press flips, as bits row by row.
fn cross(cell: usize) -> u16 {
    let (row, column) = (cell / 4, cell % 4);
    [(0, 0), (0, 1), (0, 3), (1, 0), (3, 0)]
        .iter()
        .map(|(down, across)| 1 << ((row + down) % 4 * 4 + (column + across) % 4))
        .sum()
}

fn cells(set: u16) -> impl Iterator<Item = usize> {
    (0..16).filter(move |cell| set >> cell & 1 == 1)
}

fn pattern(presses: u16) -> u16 {
    cells(presses).fold(0, |lamps, cell| lamps ^ cross(cell))
}

#[test]
fn what_the_lessons_claim_holds_for_every_set_of_presses() {
    let desk = Desk::new();
    desk.run("build keychain --part booklet");
    let text = desk.pdf("output/keychain/booklet.pdf").text();
    for claim in [
        "Two crosses share two lamps or none",
        "Whole Press its middle.",
        "its presses are too",
        "with a diagonal mirror and an odd PAR, a press lies on it",
        "If the sum is odd, its far row holds an odd number of presses",
    ] {
        assert!(text.contains(claim), "{claim}");
    }
    for cell in 1..16 {
        assert!([0, 2].contains(&(cross(0) & cross(cell)).count_ones()));
    }
    let mirrors: [fn(usize) -> usize; 3] =
        [|cell| cell ^ 3, |cell| cell % 4 * 4 + cell / 4, |cell| 15 - cell];
    for presses in 0..=u16::MAX {
        let (lamps, par) = (pattern(presses), presses.count_ones());
        assert!(cells(lamps).all(|cell| lamps & cross(cell) != cross(cell) || presses >> cell & 1 == 1));
        for mirror in mirrors {
            let is_alike = |set: u16| cells(set).all(|cell| set >> mirror(cell) & 1 == 1);
            let has_one_on_the_line = cells(presses).any(|cell| mirror(cell) == cell);
            assert!(!is_alike(lamps) || is_alike(presses) && (par % 2 == 0 || has_one_on_the_line));
        }
        for (line, far) in [(0x000f, 0x0f00), (0x00f0, 0xf000), (0x1111, 0x4444), (0x2222, 0x8888)] {
            assert_eq!(((lamps & line).count_ones() + par) % 2, (presses & far).count_ones() % 2);
        }
    }
}

#[test]
fn the_lesson_on_mirrors_marks_all_lamps_alike_since_any_choice_would_be_some_key() {
    let desk = Desk::new();
    desk.run("build keychain --part booklet");
    let pages = desk.pdf("output/keychain/booklet.pdf").pages;
    let page = pages.iter().find(|page| page.text().contains("Look for a mirror")).unwrap();
    let (top, bottom) = (page.find("Look for a mirror").at[1], page.find("Count the far row").at[1]);
    let rows: Vec<_> =
        page.runs.iter().filter(|run| run.lamps && (top..bottom).contains(&run.at[1])).collect();
    assert!(rows.len() == 8 && rows.iter().all(|run| run.text == "...."), "{rows:?}");
}
