//! Packs of questions, and finding their files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use sheets::{Choices, Layout};
use text::files::{self, FileError};

use super::parse::{Source, check_sheet, parse};
use super::sheet;

const LARGEST_FILE: u64 = 8 << 20;
const EXTENSIONS: [&str; 4] = ["Q&A", "qa", "csv", "xlsx"];
const SHEET_EXTENSIONS: [&str; 4] = ["csv", "xlsx", "tsv", "xls"];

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
    #[error("there is no question pack {}; a pack is a NAME.Q&A, NAME.qa, NAME.csv or NAME.xlsx file", .0.display())]
    Missing(PathBuf),
    #[error("{} is left out, since another pack in its folder has the same name", .0.display())]
    NameTaken(PathBuf),
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Invalid(Vec<Problem>),
    /// The file cannot be read as it is, or not until the user has answered a question about it.
    #[error("{file}:{}: {}", .problem.line, .problem.message)]
    Unclear { file: String, problem: sheets::Problem },
}

impl Problem {
    pub(super) fn in_sheet(file: &str, problem: sheets::Problem) -> Problem {
        Problem { file: file.into(), line: problem.line, message: problem.message }
    }
}

/// A pack's file, as far as it could be read.
pub struct Reading {
    /// How a spreadsheet's columns were understood.
    pub layout: Option<Layout>,
    pub checked: Result<Checked, PackError>,
}

/// What to do when the layout of a spreadsheet is in doubt.
#[derive(Clone, Copy, PartialEq)]
enum IfAmbiguous {
    Ask,
    Warn,
}

fn read(
    path: &Path,
    choices: &Choices,
    if_ambiguous: IfAmbiguous,
    layout: &mut Option<Layout>,
) -> Result<Checked, PackError> {
    let extended = EXTENSIONS.map(|extension| PathBuf::from(format!("{}.{extension}", path.display())));
    let mut found =
        [path].into_iter().chain(extended.iter().map(PathBuf::as_path)).filter_map(files::find_ignoring_case);
    let path = found.find(|found| !found.is_dir()).ok_or_else(|| PackError::Missing(path.into()))?;
    let (stem, file) = (path.file_stem().unwrap_or_default().to_string_lossy(), path.display().to_string());
    let name = text::names::composed(&stem);
    let unclear = |path: &Path, problem| PackError::Unclear { file: path.display().to_string(), problem };
    if Pack::is_sheet(&path) {
        let sheet = sheet::read(&files::read(&path, LARGEST_FILE)?, choices).map_err(|cause| unclear(&path, cause))?;
        *layout = Some(sheet.layout.clone());
        return match sheet.ambiguity {
            Some(doubt) if if_ambiguous == IfAmbiguous::Ask => Err(unclear(&path, doubt)),
            _ => check_sheet(&name, &file, sheet).map_err(PackError::Invalid),
        };
    }
    let read_text = |path: &Path| -> Result<_, PackError> {
        let text = choices.decode(&files::read(path, LARGEST_FILE)?).map_err(|cause| unclear(path, cause))?;
        // DOS ended a text with Ctrl-Z.
        Ok((path.display().to_string(), text.split('\u{1a}').next().unwrap_or_default().to_string()))
    };
    let (_, questions) = read_text(&path)?;
    let passages = files::find_ignoring_case(&path.with_extension("REF")).as_deref().map(read_text).transpose()?;
    let passages = passages.as_ref().map(|(file, text)| Source { file, text });
    parse(&name, Source { file: &file, text: &questions }, passages).map_err(PackError::Invalid)
}

/// Nobody can be asked about a pack that lies in a folder of games, and the first release stored packs there as they
/// came. So such a pack is read as that release read it, with a warning.
fn read_installed(path: &Path, warnings: &mut Vec<PackError>) -> Result<Checked, PackError> {
    let mut choices = Choices::default();
    let first = read(path, &choices, IfAmbiguous::Ask, &mut None);
    let Err(PackError::Unclear { file, problem }) = &first else { return first };
    if problem.question == Some(sheets::Question::Encoding) {
        choices.encoding = Some("windows-1252".into());
    }
    let checked = read(path, &choices, IfAmbiguous::Warn, &mut None)?;
    let message = format!("{} The pack is offered as it was most likely meant, so check it.", problem.message);
    warnings.push(PackError::Invalid(vec![Problem { file: file.clone(), line: problem.line, message }]));
    Ok(checked)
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

    /// Reads and checks `NAME.Q&A` or `NAME.qa` with its `NAME.REF`, or a spreadsheet. The path may lack the extension.
    pub fn read(path: &Path, choices: &Choices) -> Reading {
        let mut layout = None;
        let checked = read(path, choices, IfAmbiguous::Ask, &mut layout);
        Reading { layout, checked }
    }

    /// Does as [`Pack::read`] does, for a file about which the user has said nothing.
    pub fn load(path: &Path) -> Result<Checked, PackError> {
        Pack::read(path, &Choices::default()).checked
    }

    pub fn is_sheet(path: &Path) -> bool {
        path.extension().is_some_and(|found| SHEET_EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
    }

    /// Writes the pack as a `.csv` file that leaves nothing in doubt.
    pub fn to_csv(&self) -> Vec<u8> {
        sheet::to_csv(self)
    }

    /// The packs in a folder by name, and an error for each that is broken or in doubt. A missing folder holds none.
    pub fn load_folder(folder: &Path) -> (Vec<Arc<Pack>>, Vec<PackError>) {
        let is_pack = |path: &PathBuf| {
            path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
        };
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_pack).collect();
        paths.sort();
        let (mut packs, mut errors) = (Vec::new(), Vec::new());
        for path in paths {
            match read_installed(&path, &mut errors) {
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
