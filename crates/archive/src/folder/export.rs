//! Writing a folder to the disk without destroying anyone's work.
//!
//! Each export leaves a list of the files that it wrote, with a fingerprint of each. The next one replaces or removes
//! only files that are still as that list says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use text::files::{self, FileError};
use world::World;

use super::disk::MAX_FILE_BYTES;
use super::{Files, Section, WALKS_FILE, is_read, to_files};
use crate::problem::MAX_PROBLEMS;
use crate::{Error, Problem};

pub(super) const LIST_FILE: &str = ".greathall-export";
const LIST_HEADING: &str = "greathall export 1\n";

#[derive(Debug, Default, PartialEq)]
pub struct Exported {
    /// In the export, changed or not.
    pub files: usize,
    pub written: usize,
    /// Files of things that no longer exist.
    pub removed: usize,
    /// The new names of files that were in the way.
    pub set_aside: Vec<PathBuf>,
    /// Files that the export did not write, and that a build would read.
    pub strangers: Vec<PathBuf>,
}

/// A file in the way that was edited or written by someone else stops the export before anything is changed.
/// With `force` it is renamed to end in `.bak`.
pub fn export(world: &World, root: &Path, force: bool) -> Result<Exported, Error> {
    export_files(&to_files(world), root, force)
}

pub(super) fn export_files(files: &Files, root: &Path, force: bool) -> Result<Exported, Error> {
    refuse_links(root)?;
    if let Some(path) = files.keys().find(|path| !could_be_exported(path)) {
        return Err(Problem::new(path, None, "no export has a file of this name").into());
    }
    let earlier = earlier_export(root)?;
    let paths: BTreeSet<&String> = files.keys().chain(earlier.keys()).collect();
    let (mut changed, mut in_the_way) = (Vec::new(), Vec::new());
    for path in paths {
        let wanted = files.get(path).map(|text| fingerprint(text));
        match Present::at(&root.join(path)) {
            Present::Nothing if wanted.is_none() => continue,
            Present::Text(present) if Some(present) == wanted => continue,
            Present::Text(present) if Some(&present) == earlier.get(path) => {}
            Present::Nothing => {}
            _ => in_the_way.push(root.join(path)),
        }
        changed.push(path);
    }
    if !force && !in_the_way.is_empty() {
        let why = "this file is in the way, and is not as an export left it; --force renames it to end in .bak";
        let problems =
            in_the_way.iter().take(MAX_PROBLEMS).map(|path| Problem::new(&path.display().to_string(), None, why));
        return Err(Error::Invalid(problems.collect()));
    }

    let set_aside = in_the_way.iter().map(|path| set_aside(path)).collect::<Result<_, _>>()?;
    let mut report = Exported { files: files.len(), set_aside, ..Exported::default() };
    for path in changed {
        let (text, path) = (files.get(path), root.join(path));
        let outcome = match text {
            Some(text) => fs::create_dir_all(files::folder_of(&path))
                .and_then(|()| fs::write(&path, text))
                .map(|()| report.written += 1),
            None if path.exists() => fs::remove_file(&path).map(|()| report.removed += 1),
            None => Ok(()),
        };
        outcome.map_err(|cause| FileError::Write { path, cause })?;
    }
    files::write_atomically(&root.join(LIST_FILE), list_of(files).as_bytes())?;
    Ok(Exported { strangers: strangers(root, files), ..report })
}

pub(super) fn list_of(files: &Files) -> String {
    let list = files.iter().map(|(path, text)| format!("{:016x} {path}\n", fingerprint(text)));
    list.fold(LIST_HEADING.to_owned(), |all, line| all + &line)
}

/// The same whatever line ends git or an editor has given the file.
fn fingerprint(text: &str) -> u64 {
    crate::fingerprint(text::lines(text))
}

enum Present {
    Nothing,
    Text(u64),
    Other,
}

impl Present {
    fn at(path: &Path) -> Present {
        match fs::symlink_metadata(path) {
            Err(_) => Present::Nothing,
            Ok(metadata) if !metadata.is_file() => Present::Other,
            Ok(_) => super::disk::read_file(path).map_or(Present::Other, |text| Present::Text(fingerprint(&text))),
        }
    }
}

/// Writing through a link would change files outside the folder.
fn refuse_links(root: &Path) -> Result<(), Problem> {
    let inside = Section::ALL.map(Section::folder).into_iter().chain([LIST_FILE]).map(|name| root.join(name));
    let link = inside.into_iter().find(|path| path.is_symlink());
    link.map_or(Ok(()), |path| {
        Err(Problem::new(&path.display().to_string(), None, "this is a link, and an export writes through none"))
    })
}

fn earlier_export(root: &Path) -> Result<BTreeMap<String, u64>, FileError> {
    let path = root.join(LIST_FILE);
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let entry = |line: &str| {
        let (fingerprint, path) = line.split_once(' ').filter(|(_, path)| could_be_exported(path))?;
        Some((path.to_owned(), u64::from_str_radix(fingerprint, 16).ok()?))
    };
    Ok(text::lines(&files::read_unicode(&path, 4 * MAX_FILE_BYTES)?).filter_map(entry).collect())
}

/// A list came with the folder, and files may come from a server, so neither is trusted to name anything else.
fn could_be_exported(path: &str) -> bool {
    let is_slug = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    match path.split_once('/') {
        Some((folder, name)) => {
            Section::ALL.iter().any(|section| section.folder() == folder) && is_slug(name) && is_read(name)
        }
        None => {
            let is_main =
                path.rsplit_once('.').is_some_and(|(stem, _)| ["world", "area", "order", "state"].contains(&stem));
            path == WALKS_FILE || is_main && is_read(path)
        }
    }
}

fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let name = |number: u64| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".{number}.bak") });
        PathBuf::from(name)
    };
    let free = (1..).map(name).find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
    fs::rename(path, &free).map(|()| free).map_err(|cause| FileError::Write { path: path.into(), cause })
}

fn strangers(root: &Path, files: &Files) -> Vec<PathBuf> {
    let in_folder = |folder: &'static str| {
        let names = fs::read_dir(root.join(folder)).into_iter().flatten().flatten().map(|entry| entry.file_name());
        names.map(move |name| format!("{folder}/{}", name.to_string_lossy()))
    };
    let paths = Section::ALL.map(Section::folder).into_iter().flat_map(in_folder);
    let paths: BTreeSet<String> = paths.filter(|path| path.ends_with(".toml") && !files.contains_key(path)).collect();
    paths.iter().map(|path| root.join(path)).collect()
}
