//! Generating through the library, which must give the files that `generate` gives.

use lampwright::{GenerateOptions, generate_edition};

use crate::desk::Desk;

#[test]
fn the_library_writes_what_the_command_writes() {
    let desk = Desk::new();
    for (options, flags) in [
        (GenerateOptions::new("5x5", 7).pars(3..=5), "--board 5x5 --seed 7 --par 3,4,5"),
        (
            GenerateOptions::new("lights-at-closing", 1)
                .pars([3, 4])
                .count(5)
                .practice(true)
                .title("Two Words"),
            "--board lights-at-closing --seed 1 --par 3,4 --count 5 --practice --title \"Two Words\"",
        ),
        (
            GenerateOptions::new("hexagon:3", 2).logic([1, 2]).layout("worksheet").language("fr"),
            "--board hexagon:3 --seed 2 --logic 1,2 --layout worksheet --language fr",
        ),
    ] {
        assert_eq!(generate_edition(&options).unwrap(), desk.run(&format!("generate {flags}")).out);
    }
}

#[test]
fn a_faulty_order_is_an_error_and_an_impossible_one_a_refusal() {
    let small = || GenerateOptions::new("3x3", 1);
    for (options, is_refusal, cause) in [
        (small(), false, "no cards are asked for"),
        (small().count(3), false, "no cards are asked for"),
        (small().pars([]), false, "no cards are asked for"),
        (small().pars([3]).count(0), false, "no cards are asked for"),
        (small().pars([3]).count(usize::MAX), false, "100,000"),
        (small().pars(std::iter::repeat(3)), false, "100,000"),
        (small().logic([4]), false, "not a logic grade"),
        (small().pars([3]).layout("bok"), false, "did you mean `book`"),
        (small().pars([3]).language("French"), false, "ISO 639"),
        (GenerateOptions::new("3y3", 1).pars([3]), false, "is not a board"),
        (small().pars([10]), true, "PAR 10"),
    ] {
        let error = generate_edition(&options).unwrap_err();
        assert!(error.is_refusal() == is_refusal && error.to_string().contains(cause), "{cause}: {error}");
    }
}
