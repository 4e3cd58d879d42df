//! Finding an area's files in a folder or a `.zip`.

use std::collections::BTreeSet;
use std::path::Path;

use mdl::Limits;
use text::files;
use world::{Fingerprints, key_of};

use super::DEFAULT_AREA;
use super::outgoing::{in_folder, safe};
use super::read::{AreaFolder, name_in, read_area};
use crate::folder::base::{self, BASE_FILE, Bases};
use crate::folder::disk::{contents_of, decode_file};
use crate::folder::media::{MediaFiles, is_media};
use crate::folder::{AREA_FILE, Files, is_read};
use crate::{Error, Problem, zip};

pub const LARGEST_ZIP: u64 = 64 << 20;
const LARGEST_UNPACKED: u64 = 64 << 20;
/// Text takes much more work to read than a picture of its size, so it has a limit of its own.
const MOST_TEXT: usize = 4 << 20;

#[derive(Clone)]
pub struct AreaSource {
    /// What messages call it.
    pub shown: String,
    /// It names the area, if nothing else does.
    folder_name: String,
    /// Its folder within a `.zip`.
    pub part: String,
    pub files: Files,
    pub media: MediaFiles,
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
        let (files, media) = contents_of(path)?;
        Ok(AreaSource { shown, folder_name, part: String::new(), files, media, bases: base::read(path)? })
    }

    /// Reads a `.zip` of one area.
    pub fn unzip(name: &str, bytes: &[u8]) -> Result<AreaSource, Error> {
        let mut all = AreaSource::unzip_all(name, bytes)?;
        if let [first, other, ..] = &all[..] {
            let why = format!("it has several areas, such as {}/ and {}/; take one at a time", first.part, other.part);
            return Err(Problem::new(name, None, why).into());
        }
        Ok(all.remove(0))
    }

    /// Gives at least one area. Each may lie at the archive's root or in a folder of it, as a system's "compress" leaves it.
    pub fn unzip_all(name: &str, bytes: &[u8]) -> Result<Vec<AreaSource>, Error> {
        let is_in_media =
            |path: &str| is_media(path) || path.match_indices('/').any(|(at, _)| is_media(&path[at + 1..]));
        let entries = zip::unpack(name, bytes, LARGEST_UNPACKED, |path| is_text(path) || is_in_media(path))?;
        if entries.iter().filter(|(path, _)| is_text(path)).map(|(_, text)| text.len()).sum::<usize>() > MOST_TEXT {
            return Err(Problem::new(name, None, "it unpacks to more than the limit of 4 MiB of text").into());
        }
        let roots = area_roots(entries.keys().map(String::as_str));
        if roots.is_empty() {
            return Err(Problem::new(name, None, format!("this is not an area: it has no {AREA_FILE}")).into());
        }
        roots.into_iter().map(|root| AreaSource::in_zip(name, &entries, root)).collect()
    }

    fn in_zip(name: &str, entries: &zip::Entries, root: &str) -> Result<AreaSource, Error> {
        let shown = format!("{name}/{root}").trim_end_matches('/').to_string();
        let (mut files, mut media) = (Files::new(), MediaFiles::new());
        let inside =
            entries.range(root.to_string()..).map_while(|(path, bytes)| Some((path.strip_prefix(root)?, bytes)));
        for (path, bytes) in inside {
            if is_media(path) {
                media.insert(path.into(), bytes[..].into());
            } else if is_text(path) {
                files.insert(path.into(), decode_file(&Path::new(&shown).join(path), bytes)?);
            }
        }
        let bases = base::parse(&files.remove(BASE_FILE).unwrap_or_default());
        let folder_name = if root.is_empty() { Path::new(name).file_stem() } else { Path::new(root).file_name() };
        let (folder_name, part) =
            (folder_name.unwrap_or_default().to_string_lossy().into(), root.trim_end_matches('/').into());
        Ok(AreaSource { folder_name, part, shown, files, media, bases })
    }

    /// Reads a folder, or each area of a `.zip`.
    pub fn read_all(path: &Path) -> Result<Vec<AreaSource>, Error> {
        match path.is_dir() {
            true => Ok(vec![AreaSource::read(path)?]),
            false => AreaSource::unzip_all(&path.display().to_string(), &files::read(path, LARGEST_ZIP)?),
        }
    }

    /// Gives the areas that the folder has been exported from or pushed to.
    pub fn origins(&self) -> Vec<String> {
        self.bases.keys().cloned().collect()
    }

    /// This is the same for a download and for every edited copy of it.
    pub fn lineage(&self) -> u64 {
        world::fingerprint([base::to_text(&self.bases)])
    }

    pub fn to_zip(&self) -> Vec<u8> {
        let files = self.files.clone().into_iter().chain([(BASE_FILE.into(), base::to_text(&self.bases))]);
        zip::pack(in_folder(safe(&self.folder_name), files.collect(), self.media.clone()))
    }

    pub fn parse(&self, limits: &Limits) -> Result<AreaFolder, Error> {
        read_area(&self.shown, &self.files, &self.media, limits)
    }

    /// The full name of the area that `user` pushes to: the one that they ask for, or else their own of the folder's name.
    pub fn destination(&self, user: &str, asked: Option<&str>) -> String {
        let name = key_of(asked.or(name_in(&self.files).as_deref()).unwrap_or(&self.folder_name));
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

fn is_text(path: &str) -> bool {
    is_read(split(path).1) || split(path).1 == BASE_FILE
}

/// The folder, with its last `/`, and the file's name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// An `area.toml` inside another area's folder is no root, since a room may be called Area.
fn area_roots<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mains = paths.map(split).filter(|(_, file)| file.eq_ignore_ascii_case(AREA_FILE));
    let mut roots = Vec::from_iter(BTreeSet::from_iter(mains.map(|(folder, _)| folder)));
    roots.dedup_by(|inner, outer| inner.starts_with(*outer));
    roots
}
