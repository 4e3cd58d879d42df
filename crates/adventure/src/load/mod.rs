//! From a folder to a [`Game`].

mod contents;
mod records;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use text::{CodePage, files};

use crate::Game;
use crate::folder::{Folder, Unreadable};
use crate::problem::Problem;
use records::Records;

const LARGEST_FILE: u64 = 16 << 20;
const INI: &str = "Adventure.ini";

struct DataFile {
    usual_name: &'static str,
    kind: &'static str,
    most_records: usize,
    read: fn(&mut Game, &mut Records) -> Result<(), Problem>,
}

/// In the order of the `.ini`, which is also the order in which they refer to each other.
const DATA_FILES: [DataFile; 4] = [
    DataFile { usual_name: "RoomData.txt", kind: "room", most_records: 20_000, read: contents::rooms },
    DataFile { usual_name: "ItemData.txt", kind: "item", most_records: 2_000, read: contents::items },
    DataFile { usual_name: "MessageData.txt", kind: "message", most_records: 20_000, read: contents::messages },
    DataFile { usual_name: "VerbData.txt", kind: "verb", most_records: 20_000, read: contents::verbs },
];

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("there is no adventure at {}; give its folder or its .ini file", .0.display())]
    NoGame(PathBuf),
    #[error("{file} {cause}")]
    File { file: String, cause: String },
    #[error(transparent)]
    Content(#[from] Problem),
}

impl Game {
    /// Skerry Light, which comes with the program.
    pub fn shipped() -> Arc<Game> {
        static SHIPPED: LazyLock<Arc<Game>> = LazyLock::new(|| Arc::new(Game::load_shipped()));
        SHIPPED.clone()
    }

    /// As [`Game::shipped`], but the caller's own to change.
    pub fn load_shipped() -> Game {
        read(Folder::Shipped, INI).expect("a test loads the shipped game")
    }

    /// Reads a game named by its folder or its `.ini`. Pictures are read when they are shown.
    pub fn load(path: &Path) -> Result<Game, LoadError> {
        let no_game = || LoadError::NoGame(path.into());
        let path = files::find_ignoring_case(path).ok_or_else(no_game)?;
        if path.is_dir() {
            return read(Folder::on_disk(&path).map_err(|_| no_game())?, &only_ini(&path).unwrap_or(INI.into()));
        }
        let ini = path.file_name().filter(|_| is_ini(&path)).ok_or_else(no_game)?.to_string_lossy();
        read(Folder::on_disk(files::folder_of(&path)).map_err(|_| no_game())?, &ini)
    }

    /// The games in the subfolders of a folder by name, and an error for each that is broken.
    pub fn load_folder(folder: &Path) -> (Vec<Arc<Game>>, Vec<LoadError>) {
        let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let mut paths: Vec<PathBuf> = entries(folder).filter(|path| path.is_dir() && !is_hidden(path)).collect();
        paths.sort();
        let mut errors = Vec::new();
        let games = paths.iter().filter_map(|path| Game::load(path).map_err(|error| errors.push(error)).ok());
        (games.map(Arc::new).collect(), errors)
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_ini(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ini"))
}

/// An `.ini` of another name counts only where nothing else says which the data files are.
fn only_ini(folder: &Path) -> Option<String> {
    let has = |name| files::find_ignoring_case(&folder.join(name)).is_some();
    let [only] = &entries(folder).filter(|path| is_ini(path)).collect::<Vec<_>>()[..] else { return None };
    Some(only.file_name()?.to_string_lossy().into()).filter(|_| !has(INI) && !has(DATA_FILES[0].usual_name))
}

fn read_text(folder: &Folder, name: &str) -> Result<String, Unreadable> {
    Ok(text::decode(&folder.read(name, LARGEST_FILE)?, CodePage::Windows1252))
}

/// Each data file's name, with the line of the `.ini` that gave it.
fn data_file_names(folder: &Folder, ini: &str) -> Result<Vec<(Option<usize>, String)>, LoadError> {
    let source = match read_text(folder, ini) {
        Err(Unreadable::Missing) => return Ok(DATA_FILES.map(|file| (None, file.usual_name.into())).into()),
        other => other.map_err(|cause| LoadError::File { file: folder.shown(ini), cause: cause.to_string() })?,
    };
    let lines =
        (1..).zip(text::lines(&source)).map(|(line, name)| (line, name.split("//").next().unwrap_or("").trim()));
    let names = lines.filter(|(_, name)| !name.is_empty() && !name.starts_with([';', '#', '['])).take(DATA_FILES.len());
    let names: Vec<_> = names.map(|(line, name)| (Some(line), text::cut(name.trim_matches('"'), 255).into())).collect();
    if let Some(lacking) = DATA_FILES.get(names.len()) {
        let message = format!("expected the name of the {} file, found the end of the file", lacking.kind);
        return Err(Problem { file: folder.shown(ini), line: text::lines(&source).count().max(1), message }.into());
    }
    Ok(names)
}

fn read(folder: Folder, ini: &str) -> Result<Game, LoadError> {
    let names = data_file_names(&folder, ini)?;
    let name = folder.name();
    let mut game = Game {
        title: name.split(['-', '_', ' ']).map(text::capitalised).collect::<Vec<_>>().join(" "),
        name: name.to_lowercase(),
        rooms: Vec::new(),
        items: Vec::new(),
        start: 0,
        warnings: Vec::new(),
        verbs: HashMap::new(),
        messages: HashMap::new(),
        folder,
    };
    for (data, (line, name)) in DATA_FILES.iter().zip(names) {
        let file = game.folder.shown(&name);
        let source = read_text(&game.folder, &name).map_err(|cause| match line {
            Some(line) => Problem {
                file: game.folder.shown(ini),
                line,
                message: format!("the {} file {name} {cause}", data.kind),
            }
            .into(),
            None => LoadError::File { file: file.clone(), cause: cause.to_string() },
        })?;
        let mut records = Records::new(&file, &source, data.kind, data.most_records);
        (data.read)(&mut game, &mut records)?;
        if !records.ended_with_star {
            game.warnings.push(records.problem("the file does not end with `*`"));
        }
    }
    Ok(game)
}
