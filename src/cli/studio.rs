//! `lampwright studio`.

mod engines;
mod guard;
mod page;
mod server;

use std::io::{BufRead, Write};
use std::net::{Ipv4Addr, TcpListener};

use super::result::Verdict;
use super::terminal;
use crate::error::Problem;
use crate::studio::Engine;

/// A browser keeps its work by the address, so the port should be the same each time. It spells LAMP on a phone.
const USUAL_PORT: u16 = 5267;

#[derive(clap::Args)]
pub struct Args {
    /// The port to serve on; 0 takes any that is free [default: 5267]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// Answer requests from standard input. The server starts its engines in this way
    #[arg(long, hide = true)]
    engine: bool,
}

impl Args {
    pub fn run(self) -> Verdict {
        if self.engine {
            answer_each_line();
            return Ok(true);
        }
        let port = self.free_port()?;
        let server = server::start(port).map_err(|error| cannot_serve(port, &error))?;
        let address = format!("http://127.0.0.1:{port}/");
        terminal::print(&address)?;
        terminal::say("the studio is at that address for as long as this runs; press Ctrl-C to stop it");
        if !self.no_open && opener::open_browser(&address).is_err() {
            terminal::note("no browser could be opened; open the address yourself");
        }
        server.join().map_err(|error| cannot_serve(port, &error))?;
        Ok(true)
    }

    fn free_port(&self) -> Result<u16, Problem> {
        let wanted = self.port.unwrap_or(USUAL_PORT);
        let mut found = try_port(wanted);
        if found.is_err() && self.port.is_none() {
            terminal::note(format_args!(
                "port {USUAL_PORT} is taken, perhaps by another studio; work that the browser kept there is not seen at this address"
            ));
            found = try_port(0);
        }
        found.map_err(|error| cannot_serve(wanted, &error))
    }
}

/// The server does not tell which port it was given, so that is found out beforehand.
fn try_port(port: u16) -> std::io::Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?.port())
}

fn cannot_serve(port: u16, error: &std::io::Error) -> Problem {
    Problem::new(format!("can't serve on port {port}: {error}"), "choose another, or 0 for any that is free")
        .in_option("--port")
}

/// Requests are read on a thread of their own, so that an engine ends with its server, even in mid-work.
fn answer_each_line() {
    let (sender, requests) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for line in std::io::stdin().lock().lines().map_while(Result::ok) {
            _ = sender.send(line);
        }
        std::process::exit(0);
    });
    let mut engine = Engine::default();
    let say = |line: &str| _ = writeln!(std::io::stdout().lock(), "{line}");
    for request in requests {
        say(&engine.answer(&request, &say));
    }
}
