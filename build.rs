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
    let list = |extensions: &[&str], include: &str| {
        let is_wanted =
            |file: &&PathBuf| file.extension().is_some_and(|end| extensions.iter().any(|known| end == *known));
        let entry = |file: &PathBuf| {
            let name = file.strip_prefix(&root).unwrap_or(file).to_string_lossy().replace('\\', "/");
            format!("({name:?}, {include}!({file:?})),")
        };
        format!("&[{}]", files.iter().filter(is_wanted).map(entry).collect::<String>())
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("starter_texts.rs"), list(&["toml", "mdl", "luau", "ftl", "jsonl"], "include_str"))?;
    fs::write(out.join("starter_media.rs"), list(&["png", "jpg", "mp3", "ogg", "m4a", "wav"], "include_bytes"))
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
