//! Reading files within a limit, finding them in any letter case, and replacing them whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::{CodePage, NotUnicode};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is larger than the limit of {}", path.display(), size_in_words(*limit))]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{}, {cause}", path.display())]
    Encoding { path: PathBuf, cause: NotUnicode },
}

fn size_in_words(bytes: u64) -> String {
    match bytes {
        _ if bytes.is_multiple_of(1 << 20) => format!("{} MiB", bytes >> 20),
        _ if bytes.is_multiple_of(1 << 10) => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let failed = |cause| FileError::Read { path: path.into(), cause };
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > limit {
        return Err(FileError::TooLarge { path: path.into(), limit });
    }
    read_from(file, path, limit)
}

/// As [`read`], for a stream such as standard input, which errors call `name`.
pub fn read_from(stream: impl Read, name: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes).map_err(|cause| FileError::Read { path: name.into(), cause })?;
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { path: name.into(), limit });
    }
    Ok(bytes)
}

/// For a format from before Unicode.
pub fn read_text(path: &Path, limit: u64, code_page: CodePage) -> Result<String, FileError> {
    Ok(crate::decode(&read(path, limit)?, code_page))
}

/// For TOML, JSON, keys and certificates.
pub fn read_unicode(path: &Path, limit: u64) -> Result<String, FileError> {
    crate::decode_unicode(&read(path, limit)?).map_err(|cause| FileError::Encoding { path: path.into(), cause })
}

/// The path itself if it exists, else the entry of its folder whose name differs only in case.
pub fn find_ignoring_case(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    let wanted = path.file_name()?.to_string_lossy().to_lowercase();
    let names = fs::read_dir(folder_of(path)).ok()?.flatten().map(|entry| entry.file_name());
    names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min().map(|name| path.with_file_name(name))
}

/// The folder that holds `path`; `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces a file so that a crash or a full disk leaves the old content or the new, never a part.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(|cause| FileError::Write { path: path.into(), cause })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut draft = tempfile::Builder::new().make_in(folder_of(&path), |name| File::create_new(name))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_found_in_any_case_and_refused_past_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("GAME.PRT");
        write_atomically(&path, b"old").unwrap();
        write_atomically(&path, b"newer").unwrap();
        let found = find_ignoring_case(&folder.path().join("game.prt")).unwrap();
        assert_eq!(read(&found, 5).unwrap(), b"newer");
        assert!(read(&found, 4).unwrap_err().to_string().ends_with("is larger than the limit of 4 bytes"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
