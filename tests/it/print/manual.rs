//! Runs the commands that the manual shows, each page in an empty folder.
//!
//! In an `sh` block, a line that begins with `lampwright` is run, and must exit 0 unless it ends in
//! `# exits N`. A block after `<!-- save as NAME -->` becomes that file, and one after
//! `<!-- add to NAME -->` is appended to it. A `text` block right after an `sh` block shows what that
//! printed: each of its lines must be there, but for `...`.

use crate::desk::{Desk, repository};

fn follow(page: &str) -> usize {
    let (desk, mut commands, mut printed) = (Desk::new(), 0, String::new());
    let parts: Vec<_> = page.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let (kind, body) = pair[1].split_once('\n').unwrap();
        let order = pair[0]
            .trim_end()
            .strip_suffix(" -->")
            .and_then(|before| before.rsplit_once("<!-- "))
            .map(|found| found.1);
        if let Some(name) = order.and_then(|order| order.strip_prefix("save as ")) {
            desk.write(name, body);
        } else if let Some(name) = order.and_then(|order| order.strip_prefix("add to ")) {
            desk.write(name, desk.text(name) + "\n" + body);
        } else if kind == "text" && pair[0].trim().is_empty() {
            let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
            for line in body.lines().filter(|line| line.trim() != "...") {
                assert!(
                    words(&printed).contains(&words(line)),
                    "the manual shows {line:?}, but it printed:\n{printed}"
                );
            }
        }
        if kind == "sh" {
            printed.clear();
        }
        for line in body.lines().filter(|_| kind == "sh").filter_map(|line| line.strip_prefix("lampwright "))
        {
            let (line, comment) = line.split_once(" # ").unwrap_or((line, ""));
            let (line, file) =
                line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file.trim())));
            let said =
                desk.exits(comment.strip_prefix("exits ").map_or(0, |rest| rest[..1].parse().unwrap()), line);
            file.into_iter().for_each(|file| _ = desk.write(file, &said.out));
            printed += &(said.err + &said.out);
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_commands_in_the_manual_run_as_written() {
    let pages = crate::links::pages().into_iter();
    assert!(pages.map(|path| follow(&std::fs::read_to_string(path).unwrap())).sum::<usize>() > 30);
}

/// The commands that `--help` lists.
fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.run("--help").out;
    let lines = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names =
        lines.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

#[test]
fn the_manual_names_every_command_and_flag() {
    let desk = Desk::new();
    let manual = ["commands", "printing"]
        .map(|page| std::fs::read_to_string(repository(&format!("docs/{page}.md"))).unwrap())
        .concat();
    for command in commands(&desk) {
        assert!(manual.contains(&format!("`{command}")), "{command}");
        let help = desk.run(&format!("{command} --help")).out;
        for flag in help
            .split(|c: char| c != '-' && !c.is_ascii_lowercase())
            .filter(|word| word.starts_with("--") && *word != "--help")
        {
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn each_command_has_examples_in_its_help_and_they_run() {
    let desk = Desk::new();
    let game = "board = { rows = 3, columns = 3 }\n[[card]]\nid = 'A'\nstart = 'ALL'\n";
    desk.edition("game.toml", game).edition("printed.toml", game);
    desk.write("cards.csv", "start\nALL\n").write("levels.json", r#"[{ "cells": [[1, 1], [1, 0]] }]"#);
    for command in commands(&desk) {
        let help = desk.run(&format!("{command} --help")).out;
        let (_, examples) = help.split_once("Examples:").unwrap();
        let lines: Vec<_> =
            examples.lines().filter_map(|line| line.strip_prefix("    lampwright ")).collect();
        assert!(!lines.is_empty(), "{command}");
        for line in lines {
            let arguments = line.split(" > ").next().unwrap();
            // These two never end, so their arguments are only read.
            let is_endless = ["studio", "watch"].contains(&command.as_str());
            desk.run(&format!("{arguments}{}", if is_endless { " --help" } else { "" }));
        }
    }
}

#[test]
fn no_heading_of_the_help_has_a_wall_of_flags() {
    let desk = Desk::new();
    for command in commands(&desk) {
        let help = desk.run(&format!("{command} -h")).out;
        for section in help.split("\n\n") {
            let flags = section.lines().filter(|line| line.starts_with("      --")).count();
            let most = if section.starts_with("Options:") { 5 } else { 16 };
            assert!(flags <= most, "{command}: {section}");
        }
    }
}
