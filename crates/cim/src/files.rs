//! Finding and reading the inputs, and writing both outputs or neither.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use text::CodePage;
use text::files::{self, FileError};

use crate::set::Capture;
use crate::{Options, Set, Summary, merge};

pub const OUTPUT_BASE: &str = "MERGED";
const LARGEST_REPORT: u64 = 32 << 20;
const LARGEST_LOG: u64 = 256 << 20;
/// What follows the base in a file's name, in order of preference.
const WARP_ENDINGS: [&str; 3] = [".WRP", ".SCT", "-I.CIM"];
const PORT_ENDINGS: [&str; 2] = [".PRT", "-R.CIM"];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot find {0}")]
    Missing(String),
    #[error("{0} could mean {1}; give the name in its exact case, or remove one")]
    Ambiguous(String, String),
    #[error("{file} is not {wanted}")]
    Wrong { file: String, wanted: &'static str },
    #[error("{0}")]
    Noise(String),
    #[error("{0} is the output, so it cannot be an input; rename its files first, say to TEMP")]
    InputIsOutput(String),
}

#[derive(Clone, Debug)]
pub enum Input {
    /// The name of a set's two files, with or without an extension.
    Base(PathBuf),
    Log(PathBuf),
}

impl Input {
    /// A base, unless only a file of exactly this name answers to it, which is then a log.
    pub fn guess(path: &Path) -> Input {
        let is_log = base_of(path) == path && matches!(find(path, &WARP_ENDINGS), Err(Error::Missing(_)));
        let is_log = is_log && files::find_ignoring_case(path).is_some_and(|found| found.is_file());
        if is_log { Input::Log(path.into()) } else { Input::Base(path.into()) }
    }

    pub fn files(&self) -> Result<Vec<PathBuf>, Error> {
        match self {
            Input::Base(path) => Ok(vec![find(path, &WARP_ENDINGS)?, find(path, &PORT_ENDINGS)?]),
            Input::Log(path) => Ok(vec![files::find_ignoring_case(path).ok_or_else(|| Error::Missing(shown(path)))?]),
        }
    }

    /// Whether writing to `path` would destroy or shadow one of this input's files.
    pub fn includes(&self, path: &Path) -> Result<bool, Error> {
        let is_named_so =
            matches!(self, Input::Base(base) if is_same_file(&with_ending(&base_of(base), WARP_ENDINGS[0]), path));
        Ok(is_named_so || self.files()?.iter().any(|file| is_same_file(file, path)))
    }

    fn read(&self) -> Result<Set, Error> {
        let limit = if let Input::Log(_) = self { LARGEST_LOG } else { LARGEST_REPORT };
        let read = |path: &PathBuf| {
            let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
            let modified = modified.map_err(|cause| FileError::Read { path: path.clone(), cause })?;
            Ok((shown(path), files::read_text(path, limit, CodePage::Cp437)?, modified))
        };
        let contents = self.files()?.iter().map(read).collect::<Result<Vec<_>, Error>>()?;
        let captures: Vec<Capture> =
            contents.iter().map(|(file, text, modified)| Capture { file, text, modified: *modified }).collect();
        match self {
            Input::Base(path) => Set::parse(&shown(&base_of(path)), captures[0], captures[1]),
            Input::Log(_) => Set::parse_log(captures[0]),
        }
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn folded_name(path: &Path) -> Option<String> {
    path.file_name().map(|name| name.to_string_lossy().to_lowercase())
}

fn with_ending(base: &Path, ending: &str) -> PathBuf {
    let mut name = base.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn base_of(path: &Path) -> PathBuf {
    let name = shown(path);
    let without = |ending: &&str| {
        let (base, rest) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        rest.eq_ignore_ascii_case(ending).then(|| base.into())
    };
    WARP_ENDINGS.iter().chain(&PORT_ENDINGS).find_map(without).unwrap_or_else(|| path.into())
}

/// Of several names that differ only in case, the one given wins, then the one whose base was given.
fn find(given: &Path, endings: &[&str]) -> Result<PathBuf, Error> {
    let base = base_of(given);
    let names = fs::read_dir(files::folder_of(&base)).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = names.map(|entry| base.with_file_name(entry.file_name())).collect();
    paths.sort();
    let is_like = |path: &Path, ending: &str| folded_name(path) == folded_name(&with_ending(&base, ending));
    let named_ending = endings.iter().find(|ending| is_like(given, ending));
    for ending in named_ending.into_iter().chain(endings) {
        let alike: Vec<&PathBuf> = paths.iter().filter(|path| is_like(path, ending)).collect();
        let exact = [given.into(), with_ending(&base, ending), with_ending(&base, &ending.to_lowercase())];
        match (exact.into_iter().find(|exact| alike.contains(&exact)), &alike[..]) {
            (Some(exact), _) => return Ok(exact),
            (None, [only]) => return Ok(only.into()),
            (None, []) => {}
            (None, _) => {
                let names: Vec<String> = alike.iter().map(|path| shown(path)).collect();
                return Err(Error::Ambiguous(shown(&with_ending(&base, ending)), text::joined(&names, "or")));
            }
        }
    }
    Err(Error::Missing(shown(&with_ending(&base, endings[0]))))
}

pub fn read_all(inputs: &[Input], options: Options) -> Result<Vec<Set>, Error> {
    let sets = inputs.iter().map(Input::read).collect::<Result<Vec<Set>, Error>>()?;
    let noise = sets.iter().find_map(|set| set.warnings.first()).filter(|_| options.strict).cloned();
    noise.map_or(Ok(sets), |noise| Err(Error::Noise(noise)))
}

/// Merges the inputs into `OUT.WRP` and `OUT.PRT`. After an error no file has changed.
pub fn merge_files(inputs: &[Input], out: &Path, options: Options) -> Result<Summary, Error> {
    let outputs = [WARP_ENDINGS[0], PORT_ENDINGS[0]].map(|ending| with_ending(&base_of(out), ending));
    for input @ (Input::Base(path) | Input::Log(path)) in inputs {
        if input.includes(&outputs[0])? || input.includes(&outputs[1])? {
            return Err(Error::InputIsOutput(shown(path)));
        }
    }
    let sets = read_all(inputs, options)?;
    let merged = merge(&sets, options.keep_ports);
    write_both(&outputs, [merged.warps.to_text(), merged.ports.to_text()])?;
    Ok(Summary { written: outputs.iter().map(|path| shown(path)).collect(), ..Summary::new(&sets, &merged) })
}

/// One file by two paths, or names that differ only in case in one folder.
fn is_same_file(a: &Path, b: &Path) -> bool {
    let same = |a: &Path, b: &Path| same_file::is_same_file(a, b).unwrap_or(false);
    (a.is_file() && b.is_file() && same(a, b))
        || (folded_name(a) == folded_name(b) && same(files::folder_of(a), files::folder_of(b)))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut draft = tempfile::Builder::new().make_in(files::folder_of(path), |name| File::create_new(name))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

fn write_both([first, second]: &[PathBuf; 2], texts: [String; 2]) -> Result<(), FileError> {
    let failed = |path: &Path, cause| FileError::Write { path: path.into(), cause };
    let first_draft = draft(first, texts[0].as_bytes()).map_err(|cause| failed(first, cause))?;
    let second_draft = draft(second, texts[1].as_bytes()).map_err(|cause| failed(second, cause))?;
    let earlier = fs::read(first).ok();
    first_draft.persist(first).map_err(|error| failed(first, error.error))?;
    second_draft.persist(second).map_err(|error| {
        // Half a set is worse than the old one. If this fails too, the error below still stands.
        _ = earlier.map_or_else(|| fs::remove_file(first), |earlier| fs::write(first, earlier));
        failed(second, error.error)
    })
}
