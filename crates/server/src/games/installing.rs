//! Putting an uploaded question pack or adventure into the host's folder of games, once it is known to load, and
//! taking one out.

use std::fs;
use std::path::{Path, PathBuf};

use adventure::Game;
use anyhow::{Context as _, bail, ensure};
use arcade::{Checked, Pack, PackError};
use archive::zip::{self, Entries};
use engine::InstalledDoor;
use sheets::{Choices, Layout, Question};
use tempfile::TempDir;
use text::files;

use crate::games::catalogue::{door_name, is_built_in};

pub(crate) const LARGEST_UPLOAD: u64 = 32 << 20;
const LARGEST_UNPACKED: u64 = 128 << 20;
const LONGEST_NAME: usize = 40;
const PACK_ENDINGS: [&str; 6] = ["q&a", "qa", "csv", "xlsx", "tsv", "xls"];
const PASSAGES_ENDING: &str = "ref";

/// A game that waits in a hidden folder among the others, so that moving it into place cannot half succeed.
pub(crate) struct StagedGame {
    pub door: InstalledDoor,
    /// A pack's questions. An adventure has none.
    pub questions: Vec<arcade::Question>,
    pub warnings: Vec<String>,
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

/// Why an upload cannot be installed as it is.
pub(crate) struct Unfit {
    pub message: String,
    /// An answer to this may make it fit.
    pub question: Option<Question>,
}

/// Makes a game's name of a file's, such as `Quiz 1` of `Quiz (1)`.
fn fit_name(name: &str) -> anyhow::Result<String> {
    let is_left_out = |character: char| !text::names::is_part_of_word(character) && !"-_".contains(character);
    let words = text::names::composed(name).replace(is_left_out, " ");
    let name: String = words.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
    ensure!(!name.is_empty(), "Rename the file first. A game's name needs letters or digits.");
    Ok(name.trim_end().into())
}

/// Returns false for what a file manager or a spreadsheet has left in a folder.
fn is_wanted(path: &str) -> bool {
    let is_litter = |part: &str| {
        part.starts_with('.') || part.starts_with("~$") || ["desktop.ini", "thumbs.db"].contains(&&*part.to_lowercase())
    };
    !path.split('/').any(is_litter)
}

/// Returns the files of a pack, or the folder of an adventure, that a door leads to.
fn files_of(folder: &Path, door: &str) -> Vec<PathBuf> {
    let is_part = |path: &PathBuf| {
        let name = text::names::composed(&path.file_name().unwrap_or_default().to_string_lossy()).to_lowercase();
        match (door.strip_prefix("adventure:"), stem_and_ending(&name)) {
            (Some(adventure), _) if path.is_dir() => name == text::names::composed(adventure),
            (_, (stem, ending)) => path.is_file() && stem == door && (is_pack(&name) || ending == PASSAGES_ENDING),
        }
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_part).collect()
}

fn hidden_folder(folder: &Path) -> anyhow::Result<TempDir> {
    let hidden = fs::create_dir_all(folder).and_then(|()| TempDir::with_prefix_in(".upload-", folder));
    hidden.context("the server cannot write in its folder of games")
}

/// Moves files into a hidden folder, with which they will be deleted.
fn discard(paths: &[PathBuf], hidden: &TempDir) -> std::io::Result<()> {
    paths.iter().enumerate().try_for_each(|(number, path)| fs::rename(path, hidden.path().join(format!(".{number}"))))
}

pub(crate) fn remove_game(folder: &Path, door: &str) -> anyhow::Result<()> {
    ensure!(!is_built_in(door), "A built-in game cannot be removed.");
    Ok(discard(&files_of(folder, door), &hidden_folder(folder)?)?)
}

impl StagedGame {
    /// `file` is a pack, or a `.zip` of an adventure or of a pack with its passages. A spreadsheet's layout is
    /// returned whether or not the game is fit.
    pub fn new(folder: &Path, file: &str, bytes: &[u8], choices: &Choices) -> (Option<Layout>, Result<Self, Unfit>) {
        let mut layout = None;
        let stage = match hidden_folder(folder) {
            Ok(stage) => stage,
            Err(error) => return (None, Err(Unfit { message: format!("{error:#}"), question: None })),
        };
        // The server's own paths mean nothing to the manager.
        let own_path = stage.path().join("").display().to_string();
        let staged = match stage_upload(stage.path(), file, bytes, choices, &mut layout) {
            Ok(Staged { door, parts, questions, warnings }) => {
                let earlier = files_of(folder, &door.name);
                Ok(StagedGame { door, questions, warnings, folder: folder.into(), stage, parts, earlier })
            }
            Err(error) => Err(Unfit {
                message: format!("{error:#}").replace(&own_path, ""),
                question: match error.downcast() {
                    Ok(PackError::Unclear { problem, .. }) => problem.question,
                    _ => None,
                },
            }),
        };
        (layout, staged)
    }

    pub fn replaces_another(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Moves the game into place, and returns the folder of games. What it replaces is deleted with the hidden folder.
    pub fn install(self) -> anyhow::Result<PathBuf> {
        discard(&self.earlier, &self.stage)?;
        self.parts.iter().try_for_each(|part| fs::rename(self.stage.path().join(part), self.folder.join(part)))?;
        Ok(self.folder)
    }
}

/// A game whose files have been written and checked.
struct Staged {
    door: InstalledDoor,
    parts: Vec<String>,
    questions: Vec<arcade::Question>,
    warnings: Vec<String>,
}

fn stage_upload(
    stage: &Path,
    file: &str,
    bytes: &[u8],
    choices: &Choices,
    layout: &mut Option<Layout>,
) -> anyhow::Result<Staged> {
    let entries = if zip::is_named_so(file) {
        zip::unpack(file, bytes, LARGEST_UNPACKED, is_wanted)?
    } else {
        ensure!(is_pack(file), "A pack is an .xlsx, .csv, .qa or .Q&A file, and an adventure is a .zip of its folder.");
        Entries::from([(file.into(), bytes.into())])
    };
    let is_main = |path: &&String| stem_and_ending(path).1 == "ini" || path.to_lowercase().ends_with("roomdata.txt");
    let staged = match entries.keys().filter(is_main).min_by_key(|path| path.matches('/').count()) {
        Some(main) => stage_adventure(stage, file, main, &entries)?,
        None => stage_pack(stage, &entries, choices, layout)?,
    };
    ensure!(!is_built_in(&staged.door.name), "A built-in game is called {}. Rename the file first.", staged.door.name);
    Ok(staged)
}

fn stage_adventure(stage: &Path, file: &str, main: &str, entries: &Entries) -> anyhow::Result<Staged> {
    let root = &main[..main.rfind('/').map_or(0, |slash| slash + 1)];
    let name = fit_name(root.rsplit('/').nth(1).unwrap_or(stem_and_ending(file).0))?;
    for (path, bytes) in entries.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(root)?, bytes))) {
        let path = stage.join(&name).join(path);
        fs::create_dir_all(files::folder_of(&path)).and_then(|()| fs::write(&path, bytes))?;
    }
    let game = Game::load(&stage.join(&name))?;
    let door = InstalledDoor { name: door_name(&game), title: game.title.clone() };
    Ok(Staged { door, parts: vec![name], questions: Vec::new(), warnings: Vec::new() })
}

/// The pack is installed in UTF-8 and with plain headings, so that the manager's answers about it need not be kept.
fn stage_pack(
    stage: &Path,
    entries: &Entries,
    choices: &Choices,
    layout: &mut Option<Layout>,
) -> anyhow::Result<Staged> {
    let [questions] = entries.keys().filter(|path| is_pack(path)).collect::<Vec<_>>()[..] else {
        bail!("A .zip must hold one adventure or one pack.")
    };
    let (written_name, name) = (stem_and_ending(questions).0, fit_name(stem_and_ending(questions).0)?);
    let is_passages = |path: &&String| {
        let (stem, ending) = stem_and_ending(path);
        ending == PASSAGES_ENDING && stem.eq_ignore_ascii_case(written_name)
    };
    let mut parts = Vec::new();
    for path in [questions].into_iter().chain(entries.keys().find(is_passages)) {
        let part = format!("{name}.{}", stem_and_ending(path).1);
        fs::write(stage.join(&part), &entries[path])?;
        parts.push(part);
    }
    let reading = Pack::read(&stage.join(&parts[0]), choices);
    *layout = reading.layout;
    let Checked { pack, warnings } = reading.checked?;
    if layout.is_some() {
        parts = vec![format!("{name}.csv")];
        fs::write(stage.join(&parts[0]), pack.to_csv())?;
    } else {
        for path in parts.iter().map(|part| stage.join(part)) {
            fs::write(&path, choices.decode(&fs::read(&path)?)?)?;
        }
    }
    let warnings = warnings.iter().map(|warning| format!("Line {}: {}.", warning.line, warning.message)).collect();
    Ok(Staged {
        door: InstalledDoor { name: pack.name, title: pack.title },
        parts,
        questions: pack.questions,
        warnings,
    })
}
