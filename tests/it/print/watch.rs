//! The designer's loop.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::desk::Desk;

/// This only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let watch = Self { child, lines };
        watch.wait_for("watching");
        watch
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        self.wait_while(text, || {});
    }

    /// Waits for a line that holds the text, and does something every few milliseconds meanwhile.
    #[track_caller]
    fn wait_while(&self, text: &str, mut meanwhile: impl FnMut()) {
        let begun = Instant::now();
        loop {
            match self.lines.recv_timeout(Duration::from_millis(10)) {
                Ok(line) if line.contains(text) => return,
                Err(RecvTimeoutError::Disconnected) => panic!("watch ended before it said {text}"),
                _ => assert!(begun.elapsed() < PATIENCE, "watch never said {text}"),
            }
            meanwhile();
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn it_rebuilds_on_each_save_and_survives_errors() {
    let desk = Desk::new();
    desk.run("init .");
    let watch = Watch::start(desk.command("watch edition.toml --part cards"));
    let starter = desk.text("edition.toml");
    desk.write("edition.toml", starter.replace("lamps = 5", "lamps = five"));
    watch.wait_for("error");
    desk.write("edition.tmp", starter.replace("First light", "Renamed in"));
    std::fs::rename(desk.path("edition.tmp"), desk.path("edition.toml")).unwrap();
    watch.wait_for("wrote");
    let folder = desk.list("output").remove(0);
    assert!(desk.pdf(&format!("output/{folder}/cards.pdf")).text().contains("Renamed in"));
}

fn write_game(desk: &Desk, id: &str) {
    desk.write("game/data/cards.csv", format!("id,start\n{id},ALL\n"));
    desk.edition("game/e.toml", "cards = 'data/cards.csv'\nboard = { rows = 3, columns = 3 }");
}

#[cfg(unix)]
#[test]
fn it_goes_on_when_a_folder_is_deleted_and_made_again() {
    let desk = Desk::new();
    write_game(&desk, "FIRST");
    let mut command = desk.command("watch e.toml --part cards --out ../output");
    command.current_dir(desk.path("game"));
    let watch = Watch::start(command);
    for (folder, id) in [("game/data", "SECOND"), ("game", "THIRD")] {
        std::fs::remove_dir_all(desk.path(folder)).unwrap();
        watch.wait_for("can't read");
        write_game(&desk, id);
        watch.wait_for("wrote");
        assert!(desk.pdf("output/e/cards.pdf").text().contains(id));
    }
}

#[test]
fn it_does_not_wait_for_other_files_to_stop_changing() {
    let desk = Desk::new();
    write_game(&desk, "FIRST");
    let watch = Watch::start(desk.command("watch game/e.toml --part cards"));
    let keep_logging = || _ = desk.write("game/data/log.csv", format!("{:?}", Instant::now()));
    desk.write("game/data/cards.csv", "id,start\nBROKEN,99\n");
    watch.wait_while("no lamp 99", keep_logging);
    desk.write("game/data/cards.csv", "id,start\nSECOND,ALL\n");
    watch.wait_while("wrote", keep_logging);
    assert!(desk.pdf("output/e/cards.pdf").text().contains("SECOND"));
}

#[test]
fn a_new_template_is_noticed() {
    let desk = Desk::new();
    write_game(&desk, "FIRST");
    let watch = Watch::start(desk.command("watch game/e.toml --part cards --templates ."));
    desk.write("kit/card.typ", "#let front(width, height) = card => box(width: width, height: height)[Mine]");
    while !desk.pdf("output/e/cards.pdf").text().contains("Mine") {
        watch.wait_for("watching");
    }
    desk.write("game/data/cards.csv", "id,start\nBROKEN,99\n");
    watch.wait_for("no lamp 99");
}

#[cfg(unix)]
#[test]
fn a_link_may_be_saved_through_or_replaced() {
    let desk = Desk::new();
    write_game(&desk, "FIRST");
    desk.write("elsewhere/cards.csv", desk.text("game/data/cards.csv"));
    std::fs::remove_file(desk.path("game/data/cards.csv")).unwrap();
    std::os::unix::fs::symlink(desk.path("elsewhere/cards.csv"), desk.path("game/data/cards.csv")).unwrap();
    let watch = Watch::start(desk.command("watch game/e.toml --part cards"));
    desk.write("elsewhere/cards.csv", "id,start\nBROKEN,99\n");
    watch.wait_for("no lamp 99");
    desk.write("saved.csv", "id,start\nBROKEN,98\n");
    std::fs::rename(desk.path("saved.csv"), desk.path("game/data/cards.csv")).unwrap();
    watch.wait_for("no lamp 98");
}
