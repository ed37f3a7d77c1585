//! Today's program against version 0.2 and against a peer. Each pair runs in turns, so both meet the same load.

use std::path::Path;
use std::process::Command;

use crate::{PROGRAM, median, report};

const TURNS: usize = 11;

/// Each job, with the command that makes its edition and the one that is timed. Version 0.2 makes the editions, so
/// that both versions print the same puzzles.
const JOBS: [[&str; 3]; 3] = [
    [
        "900 cards with two 4x4 diagrams",
        "--board 4x4:wrap --par 5-11 --count 900 --target any --out cards.toml",
        "cards.toml --part cards",
    ],
    [
        "30 worksheets and their key",
        "--board 4x4 --board 5x5 --logic 1-2 --count 6 --layout worksheet --sets 30 --out class",
        "class --collate",
    ],
    [
        "a book of 200 puzzles, with a PNG of each",
        "--board 6x6 --logic 1-2 --count 200 --layout book --out book.toml",
        "book.toml --images png",
    ],
];

/// Runs some shell commands in a folder. Debian keeps its games off the usual path.
fn run(folder: &Path, line: &str) {
    let output = Command::new("sh")
        .args(["-c", &format!("PATH=$PATH:/usr/games; {line}")])
        .current_dir(folder)
        .output();
    assert!(output.is_ok_and(|output| output.status.success()), "this failed: {line}");
}

/// Reports our median time, theirs, and the median of the ratios.
fn compare(folder: &Path, name: &str, ours: &str, theirs: &str) {
    let time = |line| {
        run(folder, "rm -rf output");
        median(1, || run(folder, line))
    };
    let (mut our_times, mut their_times): (Vec<_>, Vec<_>) =
        (0..TURNS).map(|_| (time(ours), time(theirs))).unzip();
    let mut ratios = Vec::from_iter(our_times.iter().zip(&their_times).map(|(a, b)| a.div_duration_f64(*b)));
    our_times.sort();
    their_times.sort();
    ratios.sort_by(f64::total_cmp);
    let [least, middle, most] = [0, TURNS / 2, TURNS - 1].map(|rank| ratios[rank]);
    let theirs = their_times[TURNS / 2].as_millis();
    report(
        name,
        our_times[TURNS / 2],
        &format!("against {theirs} ms: {middle:.2} ({least:.2} to {most:.2})"),
    );
}

pub fn against_version_0_2(folder: &Path) {
    let Ok(old) = std::env::var("LAMPWRIGHT_0_2") else {
        return println!("to compare with version 0.2, set LAMPWRIGHT_0_2 to the whole path of that program");
    };
    for [name, order, edition] in JOBS {
        run(folder, &format!("'{old}' generate {order} --seed 1 --force"));
        compare(folder, name, &format!("'{PROGRAM}' build {edition}"), &format!("'{old}' build {edition}"));
    }
    let [ours, theirs] = [PROGRAM, &old].map(|program| {
        run(folder, &format!("rm -rf output; '{program}' build --examples"));
        folder.join("output/skerry-lights/play-kit.pdf").metadata().expect("it was written").len() as f64
            / 1000.0
    });
    println!("{:<52} {ours:>10.0} kB  against {theirs:.0} kB: {:.2}", "the Skerry Lights kit", ours / theirs);
}

/// Needs Debian's `sgt-puzzles` and `ghostscript`.
pub fn against_light_up(folder: &Path) {
    let order = "--switchboard --board 7x7:king --logic 2 --count 200 --layout book --seed 1 --force";
    compare(
        folder,
        "200 7x7 switchboards to a book, against Light Up",
        &format!("'{PROGRAM}' generate {order} --out peer.toml && '{PROGRAM}' build peer.toml"),
        "sgt-lightup --generate 200 7x7b20s4d1 --print 2x2 --with-solutions >peer.ps && ps2pdf peer.ps",
    );
}
