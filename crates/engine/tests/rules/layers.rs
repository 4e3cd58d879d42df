//! The engine's modules depend on each other in one direction only.

use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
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
            let upward = layers[height + 1..].iter().find(|above| source.contains(&format!("crate::{above}::")));
            assert_eq!(upward, None, "{} reaches up", file.display());
        }
    }
}
