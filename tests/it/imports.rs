//! The shape of the source: imports run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::desk::repository;

/// A file, by its module's path.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn collect_sources(folder: &Path, module: &Module, all: &mut BTreeMap<Module, String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module.clone(), vec![name.clone()]].concat();
        if ["tests", "testing", "snapshots", "lib", "main"].contains(&name.as_str()) {
            continue;
        }
        if path.is_dir() {
            collect_sources(&path, &inner, all);
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines: Vec<_> = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
            all.insert(
                if name == "mod" { module.clone() } else { inner },
                lines.join(" ").replace("pub(in crate::", "("),
            );
        }
    }
}

/// Every path with `::` in some code, with the braces of its `use` lines multiplied out.
fn paths(code: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != ':') {
        let (word, end) = piece.split_at(piece.char_indices().last().unwrap().0);
        let path = format!("{}{word}", prefixes.last().unwrap());
        if end == "{" {
            prefixes.push(if word.ends_with("::") { path } else { String::new() });
            continue;
        }
        if !word.is_empty() && path.contains("::") {
            found.push(path);
        }
        if end == "}" && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    found
}

/// The file that a path leads to from a module, if it is one of ours.
fn target(path: &str, from: &Module, files: &BTreeMap<Module, String>) -> Option<Module> {
    let mut module = from.clone();
    for part in path.split("::") {
        let inner = [module.clone(), vec![part.to_owned()]].concat();
        match part {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ if files.contains_key(&inner) => module = inner,
            _ => break,
        }
    }
    (module != *from && !module.is_empty()).then_some(module)
}

fn imports() -> Imports {
    let mut files = BTreeMap::new();
    collect_sources(&repository("src"), &Vec::new(), &mut files);
    let mut imports = Imports::new();
    for (module, code) in &files {
        imports.insert(
            module.clone(),
            paths(code).iter().filter_map(|path| target(path, module, &files)).collect(),
        );
    }
    imports
}

/// Takes away files that import none of the rest, for as long as there are any. A circle stays.
fn tangled(mut imports: Imports) -> Vec<String> {
    while let Some(bottom) =
        imports.keys().find(|file| imports[*file].iter().all(|used| !imports.contains_key(used)))
    {
        imports.remove(&bottom.clone());
    }
    imports.keys().map(|module| module.join("::")).collect()
}

fn module(path: &str) -> Module {
    path.split("::").map(String::from).collect()
}

#[test]
fn no_files_import_each_other() {
    let mut imports = imports();
    assert_eq!(tangled(imports.clone()), [""; 0]);
    imports.get_mut(&module("puzzle::bits")).unwrap().insert(module("solve"));
    assert!(tangled(imports).contains(&"puzzle::bits".into()), "a circle through other folders went unseen");
}

#[test]
fn the_layouts_get_views_alone() {
    let imports = imports();
    let uses = |user: &str, used: &str| {
        imports.iter().any(|(file, all)| file[0] == user && all.iter().any(|other| other[0] == used))
    };
    assert!(uses("layout", "view") && uses("plan", "verify"));
    assert!(["verify", "publish", "solve"].iter().all(|with_keys| !uses("layout", with_keys)));
    assert!(!uses("verify", "publish"));
}
