//! Finding an area's files in a folder or a `.zip`.

use std::collections::BTreeSet;
use std::path::Path;

use mdl::Limits;
use text::files;
use world::{Fingerprints, key_of};

use super::DEFAULT_AREA;
use super::outgoing::safe;
use super::read::{AreaFolder, read_area};
use crate::folder::base::{self, BASE_FILE, Bases};
use crate::folder::disk::decode_file;
use crate::folder::{AREA_FILE, Files, is_read, texts_in};
use crate::{Error, Problem, zip};

pub const LARGEST_ZIP: u64 = 4 << 20;
const LARGEST_UNPACKED: u64 = 4 << 20;

pub struct AreaSource {
    /// What messages call it.
    pub shown: String,
    /// It names the area, if nothing else does.
    folder_name: String,
    pub files: Files,
    bases: Bases,
}

impl AreaSource {
    pub fn read(path: &Path) -> Result<AreaSource, Error> {
        let shown = path.display().to_string();
        if !path.is_dir() {
            return AreaSource::unzip(&shown, &files::read(path, LARGEST_ZIP)?);
        }
        let full = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder_name = full.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(AreaSource { shown, folder_name, files: texts_in(path)?, bases: base::read(path)? })
    }

    /// The area may lie at the archive's root or in a folder of it, as each system's "compress" leaves it.
    pub fn unzip(name: &str, bytes: &[u8]) -> Result<AreaSource, Error> {
        let is_wanted = |path: &str| is_read(split(path).1) || split(path).1 == BASE_FILE;
        let entries = zip::unpack(name, bytes, LARGEST_UNPACKED, is_wanted)?;
        let root = only_area(entries.keys().map(String::as_str)).map_err(|why| Problem::new(name, None, why))?;
        let shown = format!("{name}/{root}").trim_end_matches('/').to_string();
        let mut files = Files::new();
        for (path, bytes) in entries.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(root)?, bytes))) {
            files.insert(path.into(), decode_file(&Path::new(&shown).join(path), bytes)?);
        }
        let bases = base::parse(&files.remove(BASE_FILE).unwrap_or_default());
        let folder_name = if root.is_empty() { Path::new(name).file_stem() } else { Path::new(root).file_name() };
        Ok(AreaSource { folder_name: folder_name.unwrap_or_default().to_string_lossy().into(), shown, files, bases })
    }

    pub fn to_zip(&self) -> Vec<u8> {
        let files = self.files.clone().into_iter().chain([(BASE_FILE.into(), base::to_text(&self.bases))]);
        zip::pack(files.map(|(path, text)| (format!("{}/{path}", safe(&self.folder_name)), text)))
    }

    pub fn parse(&self, limits: &Limits) -> Result<AreaFolder, Error> {
        read_area(&self.shown, &self.files, limits)
    }

    /// The full name of the area that `user` pushes to: the one that they ask for, or else their own of the folder's name.
    pub fn destination(&self, folder: &AreaFolder, user: &str, asked: Option<&str>) -> String {
        let name = key_of(asked.or(folder.name.as_deref()).unwrap_or(&self.folder_name));
        let user = world::bare_id(user);
        match name.as_str() {
            DEFAULT_AREA => user,
            _ if asked.is_some() && (name.contains('/') || name == user) => name,
            _ => format!("{user}/{name}"),
        }
    }

    /// Empty if the folder has never met that area.
    pub fn base(&self, area: &str) -> Fingerprints {
        self.bases.get(area).cloned().unwrap_or_default()
    }
}

/// The folder, with its last `/`, and the file's name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn only_area<'a>(paths: impl Iterator<Item = &'a str>) -> Result<&'a str, String> {
    let mains = paths.map(split).filter(|(_, file)| file.eq_ignore_ascii_case(AREA_FILE));
    // A room may be called Area.
    let mut roots: BTreeSet<&str> = mains.map(|(folder, _)| folder).collect();
    let first = roots.pop_first().ok_or_else(|| format!("this is not an area: it has no {AREA_FILE}"))?;
    match roots.into_iter().find(|other| !other.starts_with(first)) {
        None => Ok(first),
        Some(other) => {
            Err(format!("it has several areas, such as {first} and {other}; unpack it and take one at a time"))
        }
    }
}
