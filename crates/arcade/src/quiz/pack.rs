//! Packs of questions, and finding their files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use text::CodePage;
use text::files::{self, FileError};

use super::parse::{Source, parse, parse_sheet};

const LARGEST_FILE: u64 = 8 << 20;
const EXTENSIONS: [&str; 3] = ["Q&A", "qa", "csv"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The file's name in lower case, without its extension.
    pub name: String,
    pub title: String,
    /// Never empty.
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    pub text: String,
    pub right: String,
    pub wrong: Vec<String>,
    /// Each key with its passage, which is empty in a pack without a `.REF`.
    pub passages: Vec<(String, Arc<str>)>,
}

/// A pack without errors.
#[derive(Debug)]
pub struct Checked {
    pub pack: Pack,
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct Problem {
    pub file: String,
    pub line: usize,
    pub message: String,
}

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("there is no question pack {}; a pack is a NAME.Q&A, NAME.qa or NAME.csv file", .0.display())]
    Missing(PathBuf),
    #[error("{} is left out, since another pack in its folder has the same name", .0.display())]
    NameTaken(PathBuf),
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Invalid(Vec<Problem>),
}

impl Pack {
    /// The pack that comes with the program.
    pub fn genesis() -> Arc<Pack> {
        static GENESIS: LazyLock<Arc<Pack>> = LazyLock::new(|| Arc::new(Pack::check_genesis().pack));
        GENESIS.clone()
    }

    pub fn check_genesis() -> Checked {
        let questions = Source { file: "GENESIS.qa", text: include_str!("../../data/GENESIS.qa") };
        let passages = Source { file: "GENESIS.REF", text: include_str!("../../data/GENESIS.REF") };
        parse("genesis", questions, Some(passages)).expect("a test checks the shipped pack")
    }

    /// Reads and checks `NAME.Q&A` or `NAME.qa` with its `NAME.REF`, or `NAME.csv`. The path may lack the extension.
    pub fn load(path: &Path) -> Result<Checked, PackError> {
        let extended = EXTENSIONS.map(|extension| PathBuf::from(format!("{}.{extension}", path.display())));
        let mut found =
            [path].into_iter().chain(extended.iter().map(PathBuf::as_path)).filter_map(files::find_ignoring_case);
        let path = found.find(|found| !found.is_dir()).ok_or_else(|| PackError::Missing(path.into()))?;
        let read = |path: &Path| -> Result<_, FileError> {
            Ok((path.display().to_string(), files::read_text(path, LARGEST_FILE, CodePage::Windows1252)?))
        };
        let questions = read(&path)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
            return parse_sheet(&name, Source { file: &questions.0, text: &questions.1 }).map_err(PackError::Invalid);
        }
        let passages = files::find_ignoring_case(&path.with_extension("REF")).as_deref().map(read).transpose()?;
        let passages = passages.as_ref().map(|(file, text)| Source { file, text });
        parse(&name, Source { file: &questions.0, text: &questions.1 }, passages).map_err(PackError::Invalid)
    }

    /// The packs in a folder by name, and an error for each that is broken. A missing folder holds none.
    pub fn load_folder(folder: &Path) -> (Vec<Arc<Pack>>, Vec<PackError>) {
        let is_pack = |path: &PathBuf| {
            path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
        };
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_pack).collect();
        paths.sort();
        let (mut packs, mut errors) = (Vec::new(), Vec::new());
        for path in paths {
            match Pack::load(&path) {
                Ok(checked) if packs.iter().any(|pack: &Arc<Pack>| pack.name == checked.pack.name) => {
                    errors.push(PackError::NameTaken(path));
                }
                Ok(checked) => packs.push(Arc::new(checked.pack)),
                Err(error) => errors.push(error),
            }
        }
        (packs, errors)
    }
}
