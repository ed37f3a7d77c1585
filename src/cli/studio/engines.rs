//! Engines in processes of their own. Like a browser's worker, one can be stopped in mid-work, and its failure
//! harms nothing else.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A page has two engines. Past this many, the one that was used longest ago is stopped.
const MOST_ENGINES: usize = 8;

/// The running engines, under the names that pages have given them. The latest is first.
#[derive(Default)]
pub struct Engines(Mutex<VecDeque<(String, Arc<Process>)>>);

struct Process {
    child: Mutex<Child>,
    input: Mutex<ChildStdin>,
    output: Mutex<BufReader<ChildStdout>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Process {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        let mut child =
            command.args(["studio", "--engine"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = child.stdin.take().expect("it is piped");
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Self { child: child.into(), input: input.into(), output: output.into() })
    }

    fn stop(&self) {
        let mut child = locked(&self.child);
        // Both fail only if it has ended already.
        _ = child.kill();
        _ = child.wait();
    }
}

impl Engines {
    /// Hands a request to an engine, which is started if need be. An empty one only waits for its next line.
    pub fn ask(&self, name: &str, request: &str) -> io::Result<String> {
        let process = self.named(name, !request.is_empty())?;
        if !request.is_empty() {
            // In JSON, a line break can only be spacing.
            let line = request.replace(['\r', '\n'], " ") + "\n";
            locked(&process.input).write_all(line.as_bytes())?;
        }
        let mut line = String::new();
        locked(&process.output).read_line(&mut line)?;
        if line.ends_with('\n') { Ok(line) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }

    pub fn stop(&self, name: &str) {
        let mut all = locked(&self.0);
        if let Some((_, process)) =
            all.iter().position(|(other, _)| other == name).and_then(|at| all.remove(at))
        {
            process.stop();
        }
    }

    fn named(&self, name: &str, may_start: bool) -> io::Result<Arc<Process>> {
        let mut all = locked(&self.0);
        let process = match all.iter().position(|(other, _)| other == name).and_then(|at| all.remove(at)) {
            Some((_, process)) => process,
            None if may_start => Arc::new(Process::start()?),
            None => return Err(io::ErrorKind::NotFound.into()),
        };
        all.push_front((name.into(), process.clone()));
        if all.len() > MOST_ENGINES
            && let Some((_, oldest)) = all.pop_back()
        {
            oldest.stop();
        }
        Ok(process)
    }
}
