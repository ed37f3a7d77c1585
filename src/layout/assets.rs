//! The templates that a Typst world holds: the built-in ones, and the user's.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Mutex;

use typst::diag::FileResult;
use typst::foundations::Bytes;
use typst::syntax::{FileId, Source};

use super::own_templates::own_files;
use super::templates;
use crate::error::Problem;
use crate::files::{Files, extension};
use crate::settings::print::Print;

#[derive(Default)]
pub(super) struct Assets {
    pub files: BTreeMap<String, Bytes>,
    /// The templates that have been parsed so far.
    pub parsed: Mutex<HashMap<FileId, FileResult<Source>>>,
    /// How a message names each of the user's templates.
    pub origins: BTreeMap<String, String>,
    /// The names of those that replace a built-in template, and differ from it.
    replaced: Vec<String>,
    /// What the user should know about their files.
    pub notes: Vec<Problem>,
}

impl Assets {
    /// Reads all templates beforehand, so that Typst itself never touches the disk.
    pub fn load(settings: &Print, files: &dyn Files) -> Result<Self, Problem> {
        let built_in =
            templates::all().into_iter().map(|(name, text)| (name.into(), Bytes::new(text.as_bytes())));
        let mut assets = Self { files: built_in.collect(), ..Self::default() };
        if let Some(folder) = &settings.templates {
            for (name, path) in own_files(folder, files)? {
                if extension(&path) == "typ" {
                    assets.add(&name, &path, files)?;
                }
            }
        }
        Ok(assets)
    }

    /// Whether any template is the user's own.
    pub fn has_own_templates(&self) -> bool {
        !self.origins.is_empty()
    }

    /// The user's copies of built-in templates that may have caused an error in some templates. A copy from another
    /// version fails in itself or in a file that imports it, so it is one of those if it can be.
    pub fn suspect_copies(&self, failed: &[&str]) -> Vec<&str> {
        let copies = self.replaced.iter().map(String::as_str);
        let involved: Vec<_> = copies.clone().filter(|name| failed.contains(name)).collect();
        if involved.is_empty() { copies.collect() } else { involved }
    }

    fn add(&mut self, name: &str, path: &Path, files: &dyn Files) -> Result<(), Problem> {
        // On Windows and macOS such a file looks like a replacement, and people expect it to be one.
        if !self.files.contains_key(name)
            && let Some((built_in, _)) =
                templates::all().into_iter().find(|(built_in, _)| built_in.eq_ignore_ascii_case(name))
        {
            self.notes.push(Problem::note(format!(
                "{} does not replace the built-in {built_in}, since letter case counts; rename it if it should",
                path.display()
            )));
        }
        let own = Bytes::new(files.read(path)?);
        if self.files.insert(name.into(), own.clone()).is_some_and(|built_in| built_in != own) {
            self.replaced.push(name.into());
        }
        self.origins.insert(name.into(), path.display().to_string());
        Ok(())
    }
}
