//! Writing a folder to the disk without destroying anyone's work.
//!
//! Each export leaves a list of the files that it wrote, with a fingerprint of each. The next one replaces or removes
//! only files that are still as that list says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use text::files::{self, FileError};
use world::{Bytes, World};

use super::disk::MAX_FILE_BYTES;
use super::media::{MediaFiles, is_media, name_at, to_media_files};
use super::{Files, MESSAGES_FILE, Section, WALKS_FILE, is_read, to_files};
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
    export_files(&to_files(world), &to_media_files(world), root, force)
}

pub(super) fn export_files(texts: &Files, media: &MediaFiles, root: &Path, force: bool) -> Result<Exported, Error> {
    let mut files = contents(texts, media);
    if let Some(path) = files.keys().find(|path| !could_be_exported(path)) {
        return Err(Problem::new(path, None, "no export has a file of this name").into());
    }
    refuse_links(root, files.keys().map(String::as_str))?;
    let earlier = earlier_export(root)?;
    refuse_links(root, earlier.keys().map(String::as_str))?;
    let (mut changed, mut in_the_way) = (Vec::new(), Vec::new());
    for (path, bytes) in media {
        let originals = originals_of(root, path).into_iter().filter(|other| !earlier.contains_key(other));
        for original in originals {
            if is_original_of(&root.join(&original), bytes) {
                files.remove(path);
            } else if original != *path {
                in_the_way.push(root.join(original));
            }
        }
    }
    let files = &files;
    let paths: BTreeSet<&String> = files.keys().chain(earlier.keys()).collect();
    for path in paths {
        let wanted = files.get(path).map(|content| fingerprint(path, content));
        match Present::at(root, path) {
            Present::Nothing if wanted.is_none() => continue,
            Present::File(present) if Some(present) == wanted => continue,
            Present::File(present) if Some(&present) == earlier.get(path) => {}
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
    let mut report = Exported { files: texts.len() + media.len(), set_aside, ..Exported::default() };
    for path in changed {
        let (content, path) = (files.get(path), root.join(path));
        let outcome = match content {
            Some(content) => fs::create_dir_all(files::folder_of(&path))
                .and_then(|()| fs::write(&path, content))
                .map(|()| report.written += 1),
            None if path.exists() => fs::remove_file(&path).map(|()| report.removed += 1),
            None => Ok(()),
        };
        outcome.map_err(|cause| FileError::Write { path, cause })?;
    }
    files::write_atomically(&root.join(LIST_FILE), list_of(files).as_bytes())?;
    Ok(Exported { strangers: strangers(root, texts), ..report })
}

/// The bytes of texts, pictures and sounds alike, by path.
pub(super) type Contents<'a> = BTreeMap<String, &'a [u8]>;

pub(super) fn contents<'a>(texts: &'a Files, media: &'a MediaFiles) -> Contents<'a> {
    let texts = texts.iter().map(|(path, text)| (path.clone(), text.as_bytes()));
    texts.chain(media.iter().map(|(path, bytes)| (path.clone(), &**bytes))).collect()
}

pub(super) fn list_of(files: &Contents) -> String {
    let list = files.iter().map(|(path, content)| format!("{:016x} {path}\n", fingerprint(path, content)));
    list.fold(LIST_HEADING.to_owned(), |all, line| all + &line)
}

/// A text's fingerprint is the same whatever line ends git or an editor has given the file.
fn fingerprint(path: &str, content: &[u8]) -> u64 {
    match is_media(path) {
        true => crate::fingerprint([media::hash_of(content)]),
        false => crate::fingerprint(text::lines(&String::from_utf8_lossy(content))),
    }
}

/// Finds the files in a folder that would be read under the same name and kind as the one at `path`.
fn originals_of(root: &Path, path: &str) -> Vec<String> {
    let (folder, _) = path.rsplit_once('/').unwrap_or_default();
    let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
    let paths = entries.map(|entry| format!("{folder}/{}", entry.file_name().to_string_lossy()));
    let identity = |path: &str| (media::kind_by_extension(path), name_at(path));
    paths.filter(|other| is_media(other) && identity(other) == identity(path)).collect()
}

/// Returns whether a stored file was made from this one. A builder's own photograph is better than our copy, so it stays.
fn is_original_of(path: &Path, stored: &Bytes) -> bool {
    let original = files::read(path, media::LARGEST_PICTURE).ok().filter(|original| *original != **stored);
    original.is_some_and(|original| media::clean(&original, None).is_ok_and(|clean| clean.bytes == *stored))
}

enum Present {
    Nothing,
    /// This holds the file's fingerprint.
    File(u64),
    Other,
}

impl Present {
    fn at(root: &Path, path: &str) -> Present {
        let full = root.join(path);
        let content = match fs::symlink_metadata(&full) {
            Err(_) => return Present::Nothing,
            Ok(metadata) if !metadata.is_file() => return Present::Other,
            Ok(_) if is_media(path) => files::read(&full, media::LARGEST_PICTURE),
            Ok(_) => super::disk::read_file(&full).map(String::into_bytes),
        };
        content.map_or(Present::Other, |content| Present::File(fingerprint(path, &content)))
    }
}

/// Refuses a link in place of the list or of a folder, since writing through it would change files elsewhere.
fn refuse_links<'a>(root: &Path, paths: impl Iterator<Item = &'a str>) -> Result<(), Problem> {
    let folders = paths.flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..end]));
    let names = BTreeSet::from_iter(folders.chain(Section::ALL.map(Section::folder)).chain([LIST_FILE]));
    let link = names.into_iter().map(|name| root.join(name)).find(|path| path.is_symlink());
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
        Some(("media", inside)) => {
            let is_plain = |part: &str| {
                !part.is_empty()
                    && !part.starts_with('.')
                    && part.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter))
            };
            inside.split('/').count() <= 2
                && inside.split('/').all(is_plain)
                && media::kind_by_extension(inside).is_some()
        }
        Some((folder, name)) => {
            Section::ALL.iter().any(|section| section.folder() == folder) && is_slug(name) && is_read(name)
        }
        None => {
            let is_main =
                path.rsplit_once('.').is_some_and(|(stem, _)| ["world", "area", "order", "state"].contains(&stem));
            [WALKS_FILE, MESSAGES_FILE].contains(&path) || is_main && is_read(path)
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
