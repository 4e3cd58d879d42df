//! Lists the files of the starter world, so that `src/starter.rs` can embed them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const WORLD: &str = "worlds/mislaid";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={WORLD}");
    let root = env::current_dir()?.join(WORLD);
    let mut files = Vec::new();
    collect(&root, &mut files)?;
    files.sort();
    let entry = |file: &PathBuf| {
        let name = file.strip_prefix(&root).unwrap_or(file).to_string_lossy().replace('\\', "/");
        format!("({name:?}, include_str!({file:?})),")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("starter.rs"), format!("&[{}]", files.iter().map(entry).collect::<String>()))
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else if path
            .extension()
            .is_some_and(|extension| ["toml", "mdl", "luau", "jsonl"].iter().any(|known| extension == *known))
        {
            files.push(path);
        }
    }
    Ok(())
}
