//! Putting an uploaded question pack or adventure into the host's folder of games, once it is known to load.

use std::fs;
use std::path::{Path, PathBuf};

use adventure::Game;
use anyhow::{Context as _, anyhow, bail, ensure};
use arcade::Pack;
use archive::zip::{self, Entries};
use engine::InstalledDoor;
use tempfile::TempDir;
use text::files;

use crate::games::catalogue::{door_name, is_built_in};

pub(crate) const LARGEST_UPLOAD: u64 = 32 << 20;
const LARGEST_UNPACKED: u64 = 128 << 20;
const LONGEST_NAME: usize = 40;
const PACK_ENDINGS: [&str; 3] = ["q&a", "qa", "csv"];
const PASSAGES_ENDING: &str = "ref";

/// A game that waits in a hidden folder among the others, so that moving it into place cannot half succeed.
pub(crate) struct StagedGame {
    pub door: InstalledDoor,
    folder: PathBuf,
    stage: TempDir,
    /// The names of the game's files or of its folder.
    parts: Vec<String>,
    /// The files of an earlier game with the same name.
    earlier: Vec<PathBuf>,
}

/// Returns a file's name without its ending, and that in lower case.
fn stem_and_ending(path: &str) -> (&str, String) {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or((name, String::new()), |(stem, ending)| (stem, ending.to_lowercase()))
}

fn is_pack(path: &str) -> bool {
    PACK_ENDINGS.contains(&stem_and_ending(path).1.as_str())
}

fn fit_name(name: &str) -> anyhow::Result<&str> {
    let fits = name.chars().all(|character| text::names::is_part_of_word(character) || "-_ ".contains(character));
    ensure!(
        fits && (1..=LONGEST_NAME).contains(&name.chars().count()) && name.trim() == name,
        "Rename the file first. A game's name has up to {LONGEST_NAME} letters, digits, blanks, - or _."
    );
    Ok(name)
}

impl StagedGame {
    /// `file` is a pack, or a `.zip` of an adventure or of a pack with its passages.
    pub fn new(folder: &Path, file: &str, bytes: &[u8]) -> anyhow::Result<StagedGame> {
        let entries = if zip::is_named_so(file) {
            zip::unpack(file, bytes, LARGEST_UNPACKED, |path| !path.split('/').any(|part| part.starts_with('.')))?
        } else {
            ensure!(is_pack(file), "A pack is a .csv, .qa or .Q&A file, and an adventure is a .zip of its folder.");
            Entries::from([(file.into(), bytes.into())])
        };
        let stage = fs::create_dir_all(folder).and_then(|()| TempDir::with_prefix_in(".upload-", folder));
        let stage = stage.context("the server cannot write in its folder of games")?;
        let is_main =
            |path: &&String| stem_and_ending(path).1 == "ini" || path.to_lowercase().ends_with("roomdata.txt");
        let main = entries.keys().filter(is_main).min_by_key(|path| path.matches('/').count());
        let staged = match main {
            Some(main) => stage_adventure(stage.path(), file, main, &entries),
            None => stage_pack(stage.path(), &entries),
        };
        // The server's own paths mean nothing to the manager.
        let (door, parts) = staged
            .map_err(|error| anyhow!(format!("{error:#}").replace(&stage.path().join("").display().to_string(), "")))?;
        ensure!(!is_built_in(&door.name), "A built-in game is called {}. Rename the file first.", door.name);
        let names = if main.is_some() {
            parts.clone()
        } else {
            PACK_ENDINGS.iter().chain([&PASSAGES_ENDING]).map(|ending| format!("{}.{ending}", door.name)).collect()
        };
        let earlier = names.iter().filter_map(|name| files::find_ignoring_case(&folder.join(name))).collect();
        Ok(StagedGame { door, folder: folder.into(), stage, parts, earlier })
    }

    pub fn replaces_another(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Moves the game into place, and returns the folder of games. What it replaces is deleted with the hidden folder.
    pub fn install(self) -> anyhow::Result<PathBuf> {
        for (number, path) in self.earlier.iter().enumerate() {
            fs::rename(path, self.stage.path().join(format!(".earlier-{number}")))?;
        }
        self.parts.iter().try_for_each(|part| fs::rename(self.stage.path().join(part), self.folder.join(part)))?;
        Ok(self.folder)
    }
}

type DoorAndFiles = (InstalledDoor, Vec<String>);

fn stage_adventure(stage: &Path, file: &str, main: &str, entries: &Entries) -> anyhow::Result<DoorAndFiles> {
    let root = &main[..main.rfind('/').map_or(0, |slash| slash + 1)];
    let name = fit_name(root.rsplit('/').nth(1).unwrap_or(stem_and_ending(file).0))?;
    for (path, bytes) in entries.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(root)?, bytes))) {
        let path = stage.join(name).join(path);
        fs::create_dir_all(files::folder_of(&path)).and_then(|()| fs::write(&path, bytes))?;
    }
    let game = Game::load(&stage.join(name))?;
    Ok((InstalledDoor { name: door_name(&game), title: game.title.clone() }, vec![name.into()]))
}

fn stage_pack(stage: &Path, entries: &Entries) -> anyhow::Result<DoorAndFiles> {
    let [questions] = entries.keys().filter(|path| is_pack(path)).collect::<Vec<_>>()[..] else {
        bail!("A .zip must hold one adventure or one pack.")
    };
    let name = fit_name(stem_and_ending(questions).0)?;
    let is_passages = |path: &&String| {
        let (stem, ending) = stem_and_ending(path);
        ending == PASSAGES_ENDING && stem.eq_ignore_ascii_case(name)
    };
    let mut parts = Vec::new();
    for path in [questions].into_iter().chain(entries.keys().find(is_passages)) {
        let part = format!("{name}.{}", stem_and_ending(path).1);
        fs::write(stage.join(&part), &entries[path])?;
        parts.push(part);
    }
    let pack = Pack::load(&stage.join(&parts[0]))?.pack;
    Ok((InstalledDoor { name: pack.name, title: pack.title }, parts))
}
