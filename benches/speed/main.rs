//! The figures of `docs/performance.md`.
//!
//! `cargo bench --features internals [-- WORD]` runs the groups whose name holds WORD: `solver`,
//! `commands`, `family`, `reasoning`, `printing`, `photos`, `pencil`, `switchboards`, `ratios-0.2` or `ratios-peer`.
//! With `PROTOGRAF_PYTHON` naming a Python that has protograf, `printing` also times that on the same cards.

mod photos;
mod ratios;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use lampwright::internals::{
    Board, DEFAULT_LIMIT, Geometry, LampSet, Lights, Puzzle, Rule, Solver, grade, shorthand,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PROGRAM: &str = env!("CARGO_BIN_EXE_lampwright");

fn median(runs: usize, mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let begun = Instant::now();
        work();
        begun.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort();
    times[runs / 2]
}

fn report(name: &str, time: Duration, more: &str) {
    println!("{name:<52} {:>10.1} ms  {more}", time.as_secs_f64() * 1000.0);
}

fn board(name: &str) -> Arc<Board> {
    Arc::new(shorthand(name).expect("a board"))
}

/// The minimum to the dark board, with all preparation of the board included.
fn minimum(board: &Arc<Board>, start: LampSet, lit_only: bool) -> Option<usize> {
    let outcome = Solver::new(board.clone(), DEFAULT_LIMIT)
        .solve(&Puzzle { rule: if lit_only { Rule::LitOnly } else { Rule::Free }, ..Puzzle::to_dark(start) });
    outcome.solution().map(|solution| solution.key.len())
}

fn scrambled(board: &Board, rng: &mut ChaCha8Rng) -> LampSet {
    board.effect(&(0..board.switches().len()).filter(|_| rng.random()).collect::<Vec<_>>())
}

fn solver() {
    for (name, runs, expected) in
        [("19x19", 21, Some(141)), ("30x30", 21, Some(376)), ("31x31:wrap", 1, None)]
    {
        let board = board(name);
        let time = median(runs, || assert_eq!(minimum(&board, LampSet::all(board.lamps()), false), expected));
        report(
            &format!("all-on {name}"),
            time,
            &expected.map_or("unproven".into(), |par| format!("minimum {par}")),
        );
    }

    let (mut rng, mut worst) = (ChaCha8Rng::seed_from_u64(1), (Duration::ZERO, String::new()));
    for pattern in ["plus", "diagonal", "king", "knight", "row-column"] {
        for index in 0..200 {
            let name =
                format!("{}x{}:{pattern}{}", index % 10 + 1, index / 10 % 10 + 1, [":wrap", ""][index / 100]);
            let board = board(&name);
            for _ in 0..5 {
                let start = scrambled(&board, &mut rng);
                worst = worst.max((
                    median(1, || assert!(minimum(&board, start.clone(), false).is_some(), "{name}")),
                    name.clone(),
                ));
            }
        }
    }
    report("slowest of 5 puzzles on each board up to 10x10", worst.0, &worst.1);

    let keychain = board("4x4:wrap");
    let every_pattern = || {
        let solver = Solver::new(keychain.clone(), DEFAULT_LIMIT);
        for pattern in 0..1 << 16 {
            black_box(solver.solve(&Puzzle {
                start: Lights::only(LampSet::from_word(pattern)),
                target: keychain.dark(),
                rule: Rule::LitOnly,
            }));
        }
    };
    report("65,536 keychain patterns, LIT ONLY, with keys", median(21, every_pattern), "one thread");
    let minima = || {
        drop(black_box(
            Solver::new(keychain.clone(), DEFAULT_LIMIT).ordered_distances(Rule::LitOnly, &keychain.dark()),
        ))
    };
    report("the same, minima alone", median(21, minima), "");

    let classic = board("5x5");
    let table = || {
        drop(black_box(
            Solver::new(classic.clone(), DEFAULT_LIMIT).ordered_distances(Rule::LitOnly, &classic.dark()),
        ))
    };
    report("5x5 LIT ONLY, the full table", median(3, table), "the worst case adds a bounded search");
    let random = |_| {
        let start = scrambled(&classic, &mut rng);
        median(1, || assert!(minimum(&classic, start.clone(), true).is_some()))
    };
    report("5x5 LIT ONLY, slowest of 300 puzzles", (0..300).map(random).max().unwrap_or_default(), "");
}

/// Times the whole program, and gives its peak memory where GNU time is there to tell.
fn command(folder: &Path, name: &str, runs: usize, line: &str) -> Duration {
    let run = |command: &mut Command| {
        command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null()).output()
    };
    let time = median(runs, || {
        assert!(run(&mut Command::new(PROGRAM)).is_ok_and(|output| output.status.success()), "{line}")
    });
    let measured = run(Command::new("time").args(["-f", "%M", PROGRAM])).ok();
    let kilobytes = measured
        .and_then(|output| String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<u64>().ok());
    report(name, time, &kilobytes.map_or(String::new(), |kilobytes| format!("peak {} MB", kilobytes / 1000)));
    time
}

fn commands(folder: &Path) {
    let generate = "generate --board 5x5 --seed 1 --force";
    command(
        folder,
        "generate 10,000 5x5 cards of PAR 10",
        5,
        &format!("{generate} --par 10 --count 10000 --out a.toml"),
    );
    command(
        folder,
        "generate 50 5x5 cards of PAR 15",
        5,
        &format!("{generate} --par 15 --count 50 --out a.toml"),
    );
    command(
        folder,
        "generate 100,000 5x5 cards",
        1,
        &format!("{generate} --par 8-12 --count 100000 --out a.toml"),
    );
    command(folder, "check those 100,000", 5, "check a.toml");
    command(folder, "check those 100,000, as JSON", 5, "check a.toml --format json");
    let holed = "generate --board 7x7 --holes 5 --par 6-15 --count 10000 --seed 1 --force --out b.toml";
    command(folder, "generate 10,000 7x7 cards with 5 holes each", 1, holed);
    command(folder, "check those 10,000", 5, "check b.toml");
    command(folder, "check those 10,000, as JSON", 5, "check b.toml --format json");
    command(folder, "analyze 5x5 LIT ONLY", 3, "analyze --board 5x5 --lit-only");
}

/// Lamps with more states, and TOGGLE.
fn family(folder: &Path) {
    let generate = "generate --board 5x5:mod3 --par 8-12 --count 100000 --seed 1 --force --out three.toml";
    command(folder, "generate 100,000 5x5:mod3 cards", 1, generate);
    command(folder, "check those 100,000", 5, "check three.toml");

    let (comb, mut rng) = (board("hexagon:4:mod6"), ChaCha8Rng::seed_from_u64(1));
    let random = |_| {
        let presses = (0..comb.switches().len()).flat_map(|switch| vec![switch; rng.random_range(0..6)]);
        let start = comb.after(&comb.dark(), &Vec::from_iter(presses));
        let puzzle = Puzzle { start, target: comb.dark(), rule: Rule::Free };
        median(1, || assert!(Solver::new(comb.clone(), DEFAULT_LIMIT).solve(&puzzle).solution().is_some()))
    };
    report("hexagon:4:mod6, slowest of 300 puzzles", (0..300).map(random).max().unwrap_or_default(), "");
    command(folder, "analyze 5x5 TOGGLE", 3, "analyze --board 5x5 --toggle");
}

/// The worst case for grading: as many different boards as an edition may have, with five cards on each.
/// Gives the boards and the text of the edition.
fn jammed_cards(rng: &mut ChaCha8Rng) -> (Vec<Board>, String) {
    let whole = board("5x5");
    let mut boards = Vec::new();
    let mut text = String::from("format = 1\ntitle = 'Jammed'\nboard = { rows = 5, columns = 5 }\n");
    for number in 0..19_999 {
        let board = whole.with_jammed(&[(); 7].map(|()| rng.random_range(0..25)));
        for card in 0..5 {
            let mut start = scrambled(&board, rng);
            if start.is_empty() {
                start = board.flips(0).clone();
            }
            let (jammed, start) = (board.jammed_names(), start.numbers());
            text += &format!("[[card]]\nid = 'J{number}-{card}'\njammed = {jammed:?}\nstart = {start:?}\n");
        }
        boards.push(board);
    }
    (boards, text)
}

/// The largest board there can be, with each switch wired to about half of the lamps.
fn dense_board(rng: &mut ChaCha8Rng) -> Board {
    let lamps = 1024;
    let switches = (0..lamps)
        .map(|switch| (format!("S{switch}"), LampSet::of(lamps, (0..lamps).filter(|_| rng.random()))));
    Board::listed(Geometry::numbered(lamps), switches)
}

fn reasoning(folder: &Path) {
    let generate = "generate --seed 1 --force --out logic.toml";
    for (name, order) in [
        ("generate 1,000 6x6 cards of grade 2", "--board 6x6 --logic 2 --count 1000"),
        ("generate 200 7x7 cards of grade 3", "--board 7x7 --logic 3 --count 200"),
    ] {
        command(folder, name, 5, &format!("{generate} {order}"));
    }
    command(folder, "explain all-on 7x7", 5, "solve --board 7x7 --start ALL --explain");

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (boards, text) = jammed_cards(&mut rng);
    std::fs::write(folder.join("jammed.toml"), text).expect("room on disk");
    command(folder, "check 99,995 jammed 5x5 cards, as JSON", 5, "check jammed.toml --format json");
    let time = median(5, || boards.iter().for_each(|board| _ = black_box(grade(board, DEFAULT_LIMIT))));
    report("of that, grading their 19,999 boards", time, "one thread");

    let top_row = Vec::from_iter(0..32);
    for (name, board) in [
        ("32x32 with its top row jammed", board("32x32").with_jammed(&top_row)),
        ("32x32:row-column", board("32x32:row-column").with_jammed(&[])),
        ("1,024 lamps, wired at random", dense_board(&mut rng)),
    ] {
        let mut found = None;
        let time = median(5, || found = grade(&board, DEFAULT_LIMIT));
        report(
            &format!("grade {name}"),
            time,
            &found.map_or("no grade".into(), |grade| format!("grade {grade}")),
        );
    }
}

fn printing(folder: &Path) {
    let run = |line: String| {
        Command::new(PROGRAM).args(line.split(' ')).current_dir(folder).output().expect("it runs").stdout
    };
    for cards in [90, 900, 9000] {
        run(format!(
            "generate --board 4x4:wrap --par 5-11 --count {cards} --target any --seed 1 --out n{cards}.toml"
        ));
        let ours = command(
            folder,
            &format!("build --part cards, {cards} cards"),
            5,
            &format!("build n{cards}.toml --part cards"),
        );
        let size = |path: String| folder.join(path).metadata().expect("it was written").len() / 1000;
        println!("{:>70}{} kB", "file ", size(format!("output/n{cards}/cards.pdf")));
        // At 9,000 cards, protograf would take the better part of an hour.
        if let Some(python) = std::env::var_os("PROTOGRAF_PYTHON").filter(|_| cards <= 900) {
            std::fs::write(folder.join("cards.json"), run(format!("check n{cards}.toml --format json")))
                .expect("room on disk");
            let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/protograf_cards.py");
            let mut theirs = Command::new(python);
            theirs.arg(script).args(["cards.json", "theirs.pdf"]).current_dir(folder);
            let time = median(1, || assert!(theirs.output().is_ok_and(|output| output.status.success())));
            let more = format!(
                "{:.0} times as long; file {} kB",
                time.div_duration_f64(ours),
                size("theirs.pdf".into())
            );
            report(&format!("protograf, {cards} cards"), time, &more);
        }
    }
    command(folder, "build, 900 cards with rules and guide", 5, "build n900.toml");
    command(folder, "build, both bundled editions", 5, "build");
    run("generate --board 5x5 --par 4-12 --count 10000 --layout booklet --seed 1 --out booklet.toml".into());
    command(folder, "build, a booklet of 10,000 cards and its guide", 1, "build booklet.toml");
}

fn photos(folder: &Path) {
    let cards = 240;
    photos::write(folder, cards);
    let mut text = String::from("format = 1\ntitle = 'Photos'\nboard = { rows = 3, columns = 3 }\n");
    for card in 0..cards {
        let start = LampSet::from_word(u64::from(card) + 1).numbers();
        text += &format!("[[card]]\nid = 'P{card}'\nstart = {start:?}\nimage = 'photo-{card}.jpg'\n");
    }
    std::fs::write(folder.join("photos.toml"), text).expect("room on disk");
    command(folder, "build, 240 cards with a 12-megapixel photo each", 1, "build photos.toml");
    let size = |name: &str| folder.join(name).metadata().expect("it was written").len() / 1000;
    println!(
        "{:>70}{} kB, from photos of {} kB",
        "file ",
        size("output/photos/play-kit.pdf"),
        size("photo-0.jpg")
    );
}

/// The chapters of a book of 500 puzzles, which go the way of the example.
const CHAPTERS: [&str; 5] = [
    "--board 4x4 --logic 1 --count 100 --layout book --force",
    "--board 5x5 --logic 1-2 --count 150 --append",
    "--board hexagon:3 --logic 1-2 --count 100 --append",
    "--board 6x6 --holes 4 --logic 2 --count 100 --append",
    "--board 6x6 --logic 3 --count 50 --append",
];

fn pencil(folder: &Path) {
    let sets = "--board 4x4 --board 5x5 --logic 1-2 --count 6 --layout worksheet --sets 30";
    let total = command(
        folder,
        "generate 30 worksheets",
        5,
        &format!("generate {sets} --seed 1 --force --out class"),
    ) + command(folder, "build them, with their key", 5, "build class --collate");
    report("30 worksheets, from generate to PDF", total, "");

    let generate = || {
        for chapter in CHAPTERS {
            let line = format!("generate {chapter} --seed 1 --out book.toml");
            let output = Command::new(PROGRAM).args(line.split(' ')).current_dir(folder).output();
            assert!(output.is_ok_and(|output| output.status.success()), "{line}");
        }
    };
    let generating = median(5, generate);
    report("generate 500 puzzles, in five chapters", generating, "");
    let total = generating + command(folder, "build their book and its cover", 5, "build book.toml");
    report("a book of 500 puzzles, from generate to PDF", total, "");
}

fn switchboards(folder: &Path) {
    let generate = "generate --seed 1 --force";
    for (boards, order) in [
        ("200 7x7", "7x7:king --logic 2 --count 200"),
        ("200 7x7", "7x7:king --logic 3 --count 200"),
        ("20 12x12", "12x12:king --logic 3 --count 20"),
    ] {
        let name = format!(
            "generate {boards} switchboards of grade {}",
            order.split(' ').nth(2).unwrap_or_default()
        );
        command(folder, &name, 5, &format!("{generate} --switchboard --board {order} --out s.toml"));
    }
    for (name, order, build) in [
        ("30 worksheets of switchboards", "--layout worksheet --sets 30 --out sheets", "sheets --collate"),
        ("a mixed book of 500 switchboards", "--layout book --count 500 --out mixed.toml", "mixed.toml"),
    ] {
        let total = command(folder, &format!("generate {name}"), 5, &format!("{generate} {order}"))
            + command(folder, "build that", 5, &format!("build {build}"));
        report("from generate to PDF", total, "");
    }
}

fn main() {
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let groups: [(&str, &dyn Fn()); 10] = [
        ("solver", &solver),
        ("commands", &|| commands(folder.path())),
        ("family", &|| family(folder.path())),
        ("reasoning", &|| reasoning(folder.path())),
        ("printing", &|| printing(folder.path())),
        ("photos", &|| photos(folder.path())),
        ("pencil", &|| pencil(folder.path())),
        ("switchboards", &|| switchboards(folder.path())),
        ("ratios-0.2", &|| ratios::against_version_0_2(folder.path())),
        ("ratios-peer", &|| ratios::against_light_up(folder.path())),
    ];
    groups.iter().filter(|(name, _)| name.contains(&word)).for_each(|(_, run)| run());
}
