//! The engine's modules depend on each other in one direction only.

use std::path::{Path, PathBuf};

pub fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn a_module_uses_only_those_that_are_declared_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let library = std::fs::read_to_string(root.join("lib.rs")).unwrap();
    let declared =
        library.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let layers: Vec<&str> = declared.collect();
    assert!(layers.len() > 10);
    for (height, layer) in layers.iter().enumerate() {
        for file in sources(&root.join(layer)) {
            let source = std::fs::read_to_string(&file).unwrap();
            let depth = file.strip_prefix(&root).unwrap().components().count() - usize::from(file.ends_with("mod.rs"));
            assert_eq!(forbidden_path(&source, depth, &layers[..=height]), None, "in {}", file.display());
        }
    }
}

/// Finds a path that leaves its module for anything but one of these layers, by name. That rules out `crate::{…}`, what
/// the root exports, and a chain of `super` that climbs to the root.
fn forbidden_path<'a>(source: &'a str, depth: usize, allowed: &[&str]) -> Option<&'a str> {
    let code = source.split("#[cfg(test)]").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
    code.into_iter().find(|line| {
        let is_allowed = |path: &str| allowed.contains(&path.split([':', ';', ')']).next().unwrap());
        !line.split("crate::").skip(1).all(is_allowed) || line.contains(&"super::".repeat(depth))
    })
}

#[test]
fn every_way_of_reaching_up_is_noticed() {
    for line in
        ["use crate::host::Engine;", "use crate::{host::Engine};", "use crate::Engine;", "use super::super::host;"]
    {
        assert_eq!(forbidden_path(line, 2, &["words"]), Some(line));
    }
    assert_eq!(forbidden_path("use crate::words::first_word;\nuse super::sibling;", 2, &["words"]), None);
}
