//! A hidden file that becomes a world or a backup once it is whole. One that a killed process left is removed by the
//! next that opens a world, or makes a draft, in the same folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

const PREFIX: &str = ".greathall-";
const RANDOM_LETTERS: usize = 6;
const LOCK: &str = ".lock";
const ENDINGS: [&str; 5] = ["", "-journal", "-wal", "-shm", LOCK];

/// Empty at first, and only its owner can read it, since a world holds password hashes. It is removed when dropped.
pub(crate) struct Draft {
    pub path: TempPath,
    /// A file of its own, since only SQLite may open a database that is in use.
    _lock: NamedTempFile,
}

impl Draft {
    pub fn new(folder: &Path) -> io::Result<Draft> {
        remove_abandoned(folder);
        let lock =
            tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(LOCK).tempfile_in(folder)?;
        lock.as_file().lock()?;
        let name = lock.path().file_stem().unwrap_or_default();
        let path = tempfile::Builder::new().prefix(name).rand_bytes(0).tempfile_in(folder)?.into_temp_path();
        Ok(Draft { path, _lock: lock })
    }
}

impl std::ops::Deref for Draft {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.path
    }
}

/// What cannot be removed is left for another time.
pub(crate) fn remove_abandoned(folder: &Path) {
    let draft_of = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let (letters, ending) = name.strip_prefix(PREFIX)?.split_at_checked(RANDOM_LETTERS)?;
        ENDINGS.contains(&ending).then(|| folder.join(format!("{PREFIX}{letters}")))
    };
    for draft in fs::read_dir(folder).into_iter().flatten().flatten().filter_map(draft_of).collect::<Vec<_>>() {
        // The first release made drafts without locks.
        let is_abandoned =
            File::open(with_ending(&draft, LOCK)).map_or_else(|_| is_database(&draft), |lock| lock.try_lock().is_ok());
        if is_abandoned {
            ENDINGS.into_iter().for_each(|ending| _ = fs::remove_file(with_ending(&draft, ending)));
        }
    }
}

fn with_ending(draft: &Path, ending: &str) -> PathBuf {
    let mut name = draft.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// SQLite may write its first page last.
fn is_database(path: &Path) -> bool {
    let mut header = [0; 16];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && [*b"SQLite format 3\0", [0; 16]].contains(&header)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_drafts_that_nobody_is_writing_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = Draft::new(folder.path()).unwrap();
        let files = [
            (".greathall-killed", "half"),
            (".greathall-killed-journal", ""),
            (".greathall-killed.lock", ""),
            (".greathall-legacy", "SQLite format 3\0 and more"),
            (".greathall-config", "something of the host's own"),
        ];
        files.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
        remove_abandoned(folder.path());
        assert!(in_use.exists());
        drop(in_use);
        let left: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        assert_eq!(left, [".greathall-config"]);
    }
}
