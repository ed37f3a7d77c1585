//! A book, as its reader uses it.

use std::collections::BTreeMap;

use super::pdf::{Page, Pdf};
use super::pencil::Puzzle;
use crate::desk::Desk;

const BOOK: &str = "output/b/book.pdf";

/// Three chapters of rising grade, and long enough to be set in several volumes.
fn three_chapters() -> Desk {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --logic 1 --count 50 --seed 1 --layout book --author Us --section Dawn --out b.toml");
    desk.run(
        "generate --board 5x5 --holes 2 --logic 2 --count 30 --seed 1 --section Noon --append --out b.toml",
    );
    desk.run("generate --board 5x5 --logic 3 --count 5 --seed 1 --section Dusk --append --out b.toml");
    desk
}

/// The number of the first page that says something.
fn page_with(book: &Pdf, words: &str) -> usize {
    book.pages.iter().position(|page| page.text().contains(words)).unwrap_or_else(|| panic!("no {words}")) + 1
}

fn puzzles(book: &Pdf) -> Vec<Puzzle> {
    book.pages.iter().flat_map(Page::puzzles).collect()
}

/// What stands under each number in the list that has this running head.
fn list(book: &Pdf, name: &str) -> BTreeMap<usize, String> {
    let mut entries: Vec<(usize, String)> = Vec::new();
    for page in book.pages.iter().filter(|page| page.runs[0].text.starts_with(name)) {
        let body = &page.runs[1..page.runs.len() - 1];
        let is_in_the_margin = |x: f64| body.iter().any(|run| (2.0..8.0).contains(&(run.at[0] - x)));
        for (run, next) in body.iter().zip(body.iter().skip(1).chain(body.last())) {
            match (run.text.parse(), entries.last_mut()) {
                (Ok(number), _) if is_in_the_margin(run.at[0]) && next.at[0] > run.at[0] => {
                    entries.push((number, String::new()))
                }
                (_, Some((_, text))) => *text += &format!("{} ", run.text.trim()),
                _ => {}
            }
        }
    }
    let found = BTreeMap::from_iter(entries.iter().cloned());
    assert_eq!(found.len(), entries.len(), "a number stands twice in {name}");
    found
}

fn assert_each_answer_solves_its_puzzle(book: &Pdf, answers: &Pdf, count: usize) {
    let (puzzles, listed) = (puzzles(book), list(answers, "Answers"));
    assert!(puzzles.iter().map(|puzzle| puzzle.number).eq(1..=count) && listed.keys().copied().eq(1..=count));
    for puzzle in puzzles {
        let answer = &listed[&puzzle.number];
        let presses: Vec<_> = answer.split_once('.').unwrap().0.split(", ").map(String::from).collect();
        assert!(puzzle.is_solved_by(&presses) && answer.contains(puzzle.code()), "{puzzle:?}: {answer}");
    }
}

#[test]
fn each_puzzle_has_its_hints_and_its_answer_once_and_only_at_the_back() {
    let desk = three_chapters();
    desk.run("build b.toml");
    assert_eq!(desk.files("output/b"), ["book.pdf", "cover.pdf"]);
    let book = desk.pdf(BOOK);
    assert_each_answer_solves_its_puzzle(&book, &book, 85);
    for name in ["First hints", "Second hints"] {
        assert!(list(&book, name).into_keys().eq(1..=85), "{name}");
    }
    let third = list(&book, "Third hints");
    assert!(third.len() > 5 && third.keys().all(|number| *number > 50), "only a second hard step earns one");
    let back = book.pages.iter().position(|page| page.runs[0].text == "First hints · Ending in 1").unwrap();
    assert!(book.pages[back..].iter().all(|page| page.puzzles().is_empty()));
    let runs = book.pages[back..].iter().flat_map(|page| &page.runs);
    let endings: String = runs.filter_map(|run| run.text.strip_prefix("ENDING IN ")).collect();
    assert!(endings.starts_with(&"1357924680".repeat(2)) && endings.ends_with("1357924680"), "{endings}");
    let mut open: Vec<_> = book.pages[..back].iter().map(Page::text).collect();
    open.extend(["Alt", "Title", "Contents"].iter().flat_map(|key| book.strings(key)));
    open.extend([book.metadata(), desk.pdf("output/b/cover.pdf").text()]);
    // A short list could be the lamps of some picture by chance.
    let answers = list(&book, "Answers");
    let keys = answers.values().map(|answer| answer.split_once('.').unwrap().0).filter(|key| key.len() > 20);
    assert!(keys.clone().count() > 30);
    for key in keys {
        assert!(!open.iter().any(|text| text.contains(&format!(": {key}."))), "{key}");
    }
}

#[test]
fn the_contents_and_the_bookmarks_lead_to_their_pages() {
    let desk = three_chapters();
    desk.run("build b.toml");
    let book = desk.pdf(BOOK);
    let (contents, links) = (&book.pages[2], book.links(3));
    let titles = [
        "How to play",
        "Two presses, one by one",
        "1. Dawn",
        "Lesson: One lamp",
        "2. Noon",
        "Lesson: Two lamps",
        "3. Dusk",
        "Lesson: Three lamps",
        "First hints",
        "Second hints",
        "Third hints",
        "Answers",
    ];
    assert_eq!(Vec::from_iter(links.iter().map(|link| link.text.as_str()))[..titles.len()], titles);
    assert!(links.is_sorted_by(|a, b| a.to < b.to));
    let printed = contents.text().replace(" .", "");
    for link in &links {
        assert!(printed.contains(&format!("{} {}", link.text, link.to)), "{} in {printed}", link.text);
        let heading = link.text.rsplit(['.', ':']).next().unwrap().trim();
        assert!(
            book.pages[link.to - 1].runs.iter().any(|run| run.text == heading && run.points > 15.0),
            "{heading}"
        );
    }
    let listed: Vec<_> = links.into_iter().map(|link| (link.text, link.to)).collect();
    let bookmarks = book.bookmarks();
    assert_eq!(bookmarks[..2], [("Lamp puzzles".into(), 1), ("Contents".into(), 3)]);
    assert_eq!(bookmarks[2..], [listed, vec![("Notes".into(), book.pages.len())]].concat());
    for (page, number) in book.pages.iter().zip(1..).skip(2) {
        assert_eq!(page.runs.last().unwrap().text, number.to_string());
    }
    assert!(book.metadata().contains(&format!("<xmpTPg:NPages>{}<", book.pages.len())));
}

#[test]
fn each_step_is_taught_before_the_first_puzzle_that_needs_it() {
    let desk = three_chapters();
    desk.run("generate --board 4x4 --par 3 --count 2 --lit-only --seed 1 --append --out b.toml");
    desk.run("build b.toml");
    let book = desk.pdf(BOOK);
    let page_of = |number| {
        book.pages
            .iter()
            .position(|page| page.puzzles().iter().any(|puzzle| puzzle.number == number))
            .unwrap()
            + 1
    };
    let lessons =
        ["Find a lamp that", "Find two lamps", "List the unmarked switches", "With this rule, order matters"];
    for (lesson, first) in lessons.into_iter().zip([1, 51, 81, 86]) {
        assert_eq!(page_with(&book, lesson) + 1, page_of(first), "{lesson}");
    }
}

#[test]
fn separate_answers_leave_the_book_without_any() {
    let desk = three_chapters();
    desk.run("build b.toml --answers separate");
    assert_eq!(desk.files("output/b"), ["answer-guide.pdf", "book.pdf", "cover.pdf"]);
    let (book, guide) = (desk.pdf(BOOK), desk.pdf("output/b/answer-guide.pdf"));
    assert_each_answer_solves_its_puzzle(&book, &guide, 85);
    assert!(book.text().contains("in a separate guide") && !book.text().contains("First hints"));
    assert!(
        guide.pages[0].text().contains("Keep this cover on top") && !guide.pages[0].text().contains("A1")
    );
    desk.run("build b.toml --omit hints");
    assert!(
        !desk.pdf(BOOK).text().contains("hints") && !desk.pdf("output/b/cover.pdf").text().contains("hints")
    );
}

#[test]
fn a_book_has_its_imprint_in_each_language_and_speaks_of_no_file() {
    let desk = Desk::new();
    desk.run("init b --layout book");
    let starter = desk.text("b/edition.toml").replace("# isbn = \"...\"", "isbn = '978-0-306-40615-7'");
    desk.write("b.toml", &starter);
    for (language, contents) in
        [("en", "Contents"), ("de", "Inhalt"), ("fr", "Sommaire"), ("es", "Contenido")]
    {
        desk.run(&format!("build b.toml --language {language}"));
        let book = desk.pdf(BOOK);
        assert!(book.pages[0].text().contains("My Puzzle Book") && book.pages[2].text().contains(contents));
        assert!(book.pages[1].text().contains("© Your name ISBN 978-0-306-40615-7"));
        let text = book.text().to_lowercase() + &desk.pdf("output/b/cover.pdf").text();
        for word in [
            ".pdf",
            ".toml",
            "--",
            "lampwright",
            " file",
            "staple",
            "scissors",
            "command",
            " card",
            "print at",
        ] {
            assert!(!text.contains(word), "{language}: {word}");
        }
    }
    desk.write("b.toml", starter.replace("40615", "40651"));
    desk.fails(2, "build b.toml", &["b.toml:", "no ISBN", "digit by digit"]);
}

#[test]
fn large_print_is_laid_out_again() {
    let desk = Desk::new();
    desk.run("generate --board 4x4 --logic 1-2 --count 6 --seed 1 --layout book --out b.toml");
    desk.run("build b.toml --large-print --trim letter");
    let book = desk.pdf(BOOK);
    assert_eq!(puzzles(&book).len(), 6);
    let runs = book.pages.iter().flat_map(|page| &page.runs).filter(|run| !run.lamps);
    assert!(runs.map(|run| run.points).all(|points| points > 17.99));
}
