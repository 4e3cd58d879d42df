//! Opening, locking and placing world files.
//!
//! Only SQLite may open a live world file: on Unix, closing any other handle to it would drop SQLite's locks.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::draft::Draft;
use crate::{Cause, schema};

/// Whether there is anything at the path that creating a world would destroy. An empty file is nothing.
pub fn exists(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() || metadata.len() > 0)
}

/// The same for every way of naming one file.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(fs::canonicalize(text::files::folder_of(path)).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(in_folder).unwrap_or_else(|| path.into())
}

/// A file beside the world, such as `greathall.db-wal`.
pub(crate) fn companion(path: &Path, suffix: &str) -> PathBuf {
    let mut name = resolved(path).into_os_string();
    name.push(suffix);
    name.into()
}

pub(crate) const JOURNAL_SUFFIXES: [&str; 3] = ["-wal", "-shm", "-journal"];
pub(crate) const LOCK_SUFFIX: &str = ".lock";

/// The right to write a world. The system takes it back when the process ends, however that happens.
/// The empty lock file stays, since removing it would let two processes lock two different files.
#[derive(Debug)]
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Lock, Cause> {
        let path = companion(path, LOCK_SUFFIX);
        // Reading is enough to lock a file that another user left.
        let file = File::options().create(true).append(true).read(true).open(&path);
        let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
        match file.try_lock() {
            Ok(()) => Ok(Lock { _file: file }),
            Err(TryLockError::WouldBlock) => Err(Cause::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// Reads nothing yet.
pub(crate) fn connect(path: &Path) -> Result<Connection, Cause> {
    // The resolved path is absolute, so SQLite cannot take it for `:memory:` or a URI.
    Ok(Connection::open_with_flags(
        resolved(path),
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?)
}

fn connect_existing(path: &Path) -> Result<Connection, Cause> {
    match fs::metadata(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Cause::Other(error.to_string())),
        Ok(metadata) if !metadata.is_file() => Err(Cause::Foreign),
        _ if !exists(path) => Err(Cause::Missing),
        _ => connect(path),
    }
}

fn is_read_only(connection: &Connection, path: &Path) -> Result<bool, Cause> {
    Ok(connection.is_readonly(MAIN_DB)? || fs::metadata(path)?.permissions().readonly())
}

pub(crate) fn open_for_writing(path: &Path) -> Result<Connection, Cause> {
    let connection = connect_existing(path)?;
    if is_read_only(&connection, path)? { Err(Cause::ReadOnly) } else { Ok(connection) }
}

pub(crate) fn open_for_reading(path: &Path) -> Result<Connection, Cause> {
    let connection = connect_existing(path)?;
    let is_at_rest = !companion(path, "-wal").exists();
    // Reading in the usual way makes journal files. Beside a read-only world they would be read-only too, and stay.
    let outcome = if is_at_rest && is_read_only(&connection, path)? {
        Err(Cause::ReadOnly)
    } else {
        schema::version(&connection)
    };
    match outcome {
        Err(Cause::ReadOnly | Cause::Other(_)) if is_at_rest => open_immutable(path),
        outcome => outcome.map(|_| connection),
    }
}

fn open_immutable(path: &Path) -> Result<Connection, Cause> {
    let escaped: String =
        resolved(path).as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?;
    schema::version(&connection).map(|_| connection)
}

/// Runs `quick_check` or `integrity_check`.
pub(crate) fn check(connection: &Connection, pragma: &str) -> Result<(), Cause> {
    let verdict: String = connection.pragma_query_value(None, pragma, |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Cause::Damaged(verdict)) }
}

pub(crate) fn draft_beside(path: &Path) -> Result<Draft, Cause> {
    Ok(Draft::new(text::files::folder_of(&resolved(path)))?)
}

/// When root makes a world in another user's folder, as a restore for a service does, that user must be able to open it.
pub(crate) fn give_to_owner_of_folder(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, lchown};
        let folder = fs::metadata(text::files::folder_of(path))?;
        if fs::symlink_metadata(path)?.uid() == 0 && folder.uid() != 0 {
            // Some file systems have no owners to change, and there the file is as usable as it can be.
            _ = lchown(path, Some(folder.uid()), Some(folder.gid()));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
    Ok(())
}

/// Gives a finished, closed draft its name, durably.
pub(crate) fn put_in_place(draft: Draft, path: &Path) -> Result<(), Cause> {
    File::options().write(true).open(&*draft)?.sync_all()?;
    // SQLite would replay a journal that an earlier file of this name left.
    for journal in JOURNAL_SUFFIXES.map(|suffix| companion(path, suffix)).iter().filter(|journal| journal.exists()) {
        fs::remove_file(journal)?;
    }
    let path = resolved(path);
    draft.path.persist(&path).map_err(|failure| failure.error)?;
    #[cfg(unix)]
    File::open(text::files::folder_of(&path))?.sync_all()?;
    Ok(())
}

/// Whether `other` names the world file or one of the files that belong with it.
pub fn is_part_of_world(world: &Path, other: &Path) -> bool {
    ["", LOCK_SUFFIX].iter().chain(&JOURNAL_SUFFIXES).any(|suffix| companion(world, suffix) == resolved(other))
}

/// Whether the path is a world file of any version, sound or not.
pub fn is_world(path: &Path) -> bool {
    matches!(open_for_reading(path), Ok(_) | Err(Cause::Newer(_) | Cause::Damaged(_)))
}
