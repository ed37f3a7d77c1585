//! An empty folder to run the program in.

use std::path::{Path, PathBuf};

use serde_json::Value;

pub const CLOSING: &str = include_str!("../../cards/lights-at-closing.toml");

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Splits a command line at spaces, but for those in quotes.
pub fn words(line: &str) -> Vec<String> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .map(String::from)
        .collect()
}

pub struct Desk(tempfile::TempDir);

pub struct Said {
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// Writes an edition from all of its file but the first two lines.
    pub fn edition(&self, name: &str, rest: &str) -> &Self {
        self.write(name, format!("format = 1\ntitle = 'Test'\n{rest}"))
    }

    /// Copies all that is in a folder of the repository into a folder here.
    pub fn copy(&self, from: &str, to: &str) -> &Self {
        for entry in std::fs::read_dir(repository(from)).unwrap().flatten() {
            let name = entry.file_name().into_string().unwrap();
            if entry.path().is_dir() {
                self.copy(&format!("{from}/{name}"), &format!("{to}/{name}"));
            } else {
                self.write(&format!("{to}/{name}"), std::fs::read(entry.path()).unwrap());
            }
        }
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The names in a folder, hidden ones too.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The same without the hidden ones.
    #[cfg(feature = "pdf")]
    pub fn files(&self, folder: &str) -> Vec<String> {
        self.list(folder).into_iter().filter(|name| !name.starts_with('.')).collect()
    }

    pub fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_lampwright"));
        command.args(words(line)).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    #[track_caller]
    pub fn exits(&self, code: i32, line: &str) -> Said {
        let output =
            assert_cmd::Command::from_std(self.command(line)).assert().code(code).get_output().clone();
        Said {
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Said {
        self.exits(0, line)
    }

    #[track_caller]
    pub fn json(&self, code: i32, line: &str) -> Value {
        serde_json::from_str(&self.exits(code, &format!("{line} --format json")).out).unwrap()
    }

    /// Asserts that a command ends with this code, and says all of these things on standard error.
    #[track_caller]
    pub fn fails(&self, code: i32, line: &str, causes: &[&str]) {
        let err = self.exits(code, line).err;
        let is_said = |cause: &&str| slashed(&err).contains(&slashed(cause));
        assert!(causes.iter().all(is_said), "{line}: {causes:?} not in: {err}");
    }
}

/// A message with `/` between the folders of its paths, where Windows has `\`.
pub fn slashed(message: &str) -> String {
    message.replace(std::path::MAIN_SEPARATOR, "/")
}
