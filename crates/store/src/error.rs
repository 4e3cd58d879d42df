//! Why a world file cannot be used, in words for its host.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
#[error("{} {cause}", text::printable(&path.to_string_lossy()))]
pub struct Error {
    pub path: PathBuf,
    pub cause: Cause,
}

/// Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("does not exist; `greathall serve` or `greathall world build` makes a world")]
    Missing,
    #[error("exists already")]
    Exists,
    #[error("is in use by another greathall, such as a running server; stop that first")]
    InUse,
    #[error("cannot be written: the file or its folder is read-only")]
    ReadOnly,
    #[error("cannot be written: the disk is full")]
    DiskFull,
    #[error("is not a greathall world file")]
    Foreign,
    #[error("was written by a newer greathall ({0}); upgrade to open it")]
    Newer(String),
    #[error("is damaged ({}); move it aside and restore a backup", text::printable(text::cut(.0, 300)))]
    Damaged(String),
    #[error("cannot be used: {0}")]
    Other(String),
}

impl Cause {
    /// A field or variant that is not known may be a newer program's.
    pub(crate) fn unreadable(kind: &str, id: u32, error: &serde_json::Error) -> Cause {
        let (place, message) = (format!("record {id} of {kind}"), error.to_string());
        match message.split_once(", expected").filter(|_| message.starts_with("unknown ")) {
            Some((unknown, _)) => {
                Cause::Newer(format!("or else is damaged: {place} has the {}", text::printable(text::cut(unknown, 80))))
            }
            None => Cause::Damaged(format!("{place}: {message}")),
        }
    }
}

pub(crate) fn about<T>(path: &Path, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, Error> {
    work().map_err(|cause| Error { path: path.into(), cause })
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Cause {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Cause::Foreign,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Cause::ReadOnly,
            Some(ErrorCode::DiskFull) => Cause::DiskFull,
            // Our statements are fixed, so a missing table or a value of the wrong type is the file's fault.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => Cause::Damaged(error.to_string()),
            Some(ErrorCode::CannotOpen) => Cause::Other("it cannot be opened; check who may read and write it".into()),
            Some(ErrorCode::SystemIoFailure) => {
                Cause::Other(format!("{error}; check that the disk is sound and has room"))
            }
            Some(_) => Cause::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Cause::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Cause::DiskFull,
            io::ErrorKind::NotFound => Cause::Other("its folder does not exist".into()),
            _ => Cause::Other(error.to_string()),
        }
    }
}
