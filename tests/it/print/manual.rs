//! Runs the commands that the manual shows, each page in an empty folder.
//!
//! In an `sh` block, a line that begins with `lampwright` is run, and must exit 0 unless it ends in
//! `# exits N`. A block after `<!-- save as NAME -->` becomes that file, and one after
//! `<!-- add to NAME -->` is appended to it.

use crate::desk::{Desk, repository};

fn follow(page: &str) -> usize {
    let (desk, mut commands) = (Desk::new(), 0);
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
        }
        for line in body.lines().filter(|_| kind == "sh").filter_map(|line| line.strip_prefix("lampwright "))
        {
            let (line, comment) = line.split_once(" # ").unwrap_or((line, ""));
            let (line, file) =
                line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file.trim())));
            let said =
                desk.exits(comment.strip_prefix("exits ").map_or(0, |rest| rest[..1].parse().unwrap()), line);
            file.into_iter().for_each(|file| _ = desk.write(file, &said.out));
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_commands_in_the_manual_run_as_written() {
    let pages = std::fs::read_dir(repository("docs")).unwrap().flatten().map(|entry| entry.path());
    let pages = pages
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([repository("README.md")]);
    assert!(pages.map(|path| follow(&std::fs::read_to_string(path).unwrap())).sum::<usize>() > 30);
}

#[test]
fn the_manual_names_every_command_and_flag() {
    let desk = Desk::new();
    let manual = ["commands", "printing"]
        .map(|page| std::fs::read_to_string(repository(&format!("docs/{page}.md"))).unwrap())
        .concat();
    let help = desk.run("--help").out;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "));
    for command in
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&command| command != "help")
    {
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
