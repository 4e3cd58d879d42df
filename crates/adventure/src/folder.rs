//! A game's files, found in any letter case and never outside its folder.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use include_dir::{Dir, include_dir};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/skerry-light");

/// A folder's entries by name in lower case.
type Listing = HashMap<String, OsString>;

#[derive(Debug)]
pub enum Folder {
    Shipped,
    Disk {
        /// As the user gave it, for messages.
        shown: PathBuf,
        root: PathBuf,
        /// Without these, thousands of pictures named in another case would each list their folder.
        listings: Mutex<HashMap<PathBuf, Listing>>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("leads outside the game's folder")]
    Outside,
    #[error("is not in the game's folder")]
    Missing,
    #[error("cannot be used: {0}")]
    Failed(String),
}

impl Folder {
    pub fn on_disk(path: &Path) -> std::io::Result<Folder> {
        Ok(Folder::Disk { shown: path.into(), root: path.canonicalize()?, listings: Mutex::default() })
    }

    pub fn name(&self) -> String {
        match self {
            Folder::Shipped => crate::SHIPPED_NAME.into(),
            Folder::Disk { root, .. } => root.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// What messages call a file.
    pub fn shown(&self, name: &str) -> String {
        match self {
            Folder::Shipped => name.into(),
            Folder::Disk { shown, .. } => shown.join(name).display().to_string(),
        }
    }

    pub fn find(&self, name: &str) -> Result<PathBuf, Unreadable> {
        let parts = parts(name).ok_or(Unreadable::Outside)?;
        let Folder::Disk { root, listings, .. } = self else {
            return SHIPPED.get_file(parts.join("/")).map(|file| file.path().into()).ok_or(Unreadable::Missing);
        };
        let mut listings = listings.lock().unwrap_or_else(PoisonError::into_inner);
        let mut path = root.clone();
        for part in parts {
            if path.join(part).exists() {
                path.push(part);
            } else {
                let listing = listings.entry(path.clone()).or_insert_with(|| list(&path));
                path.push(listing.get(&part.to_lowercase()).ok_or(Unreadable::Missing)?);
            }
        }
        // A link may lead anywhere, and a pipe would never end.
        match path.canonicalize() {
            Ok(real) if !real.starts_with(root) => Err(Unreadable::Outside),
            Ok(real) if real.is_file() => Ok(real),
            _ => Err(Unreadable::Missing),
        }
    }

    pub fn read(&self, name: &str, limit: u64) -> Result<Vec<u8>, Unreadable> {
        let path = self.find(name)?;
        match self {
            Folder::Shipped => SHIPPED.get_file(path).map(|file| file.contents().into()).ok_or(Unreadable::Missing),
            Folder::Disk { .. } => {
                text::files::read(&path, limit).map_err(|error| Unreadable::Failed(error.to_string()))
            }
        }
    }
}

/// The steps of a relative path, or `None` if it starts at a root or a drive, or climbs out.
fn parts(name: &str) -> Option<Vec<&str>> {
    if name.starts_with(['/', '\\']) || name.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts)
}

fn list(folder: &Path) -> Listing {
    let mut names: Vec<OsString> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name()).collect();
    names.sort();
    names.into_iter().map(|name| (name.to_string_lossy().to_lowercase(), name)).collect()
}
