//! Checked copies of a world, which may be in use.

use std::path::{Path, PathBuf};

use crate::error::about;
use crate::file::{self, LOCK_SUFFIX, Lock};
use crate::writer::Writer;
use crate::{Cause, Error, migration, reading, schema};

/// Copies the world as of its last commit. The copy gets its name only after every record has been read back.
/// With `overwrite` it may replace another world file that is not in use, but never any other kind of file.
pub fn backup(world: &Path, copy: &Path, overwrite: bool) -> Result<(), Error> {
    let source = about(world, || file::open_for_reading(world))?;
    let _lock = about(copy, || claim(world, copy, overwrite))?;
    let draft = about(copy, || file::draft_beside(copy))?;
    let name = about(copy, || draft.to_str().ok_or_else(|| Cause::Other("its folder's name is not Unicode".into())))?;
    let copied = source.execute("VACUUM INTO ?1", [name]).map_err(Cause::from).and_then(|_| remove_log(&draft));
    copied.map_err(|cause| match cause {
        Cause::Damaged(_) | Cause::Newer(_) => Error { path: world.into(), cause },
        cause => Error { path: copy.into(), cause },
    })?;
    about(world, || {
        let connection = file::open_for_reading(&draft)?;
        file::check(&connection, "integrity_check")?;
        reading::verify(&connection)
    })?;
    about(copy, || file::put_in_place(draft, copy))
}

/// Folds the copy's log in and wipes it, since its unused part may still hold something that has been deleted.
fn remove_log(draft: &Path) -> Result<(), Cause> {
    let connection = file::connect(draft)?;
    if schema::version(&connection)? < migration::VERSION {
        return Ok(());
    }
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON")?;
    Writer::new(connection)?.remove_log()
}

fn claim(world: &Path, copy: &Path, overwrite: bool) -> Result<Option<Lock>, Cause> {
    if file::is_part_of_world(world, copy) {
        return Err(Cause::Other("it is the world itself".into()));
    }
    if file::exists(copy) {
        match file::open_for_reading(copy) {
            Ok(_) | Err(Cause::Damaged(_)) if overwrite => {}
            Ok(_) | Err(Cause::Damaged(_)) => return Err(Cause::Exists),
            Err(Cause::Foreign) => return Err(Cause::Other("it exists, and is not an earlier backup".into())),
            Err(cause) => return Err(cause),
        }
    }
    file::companion(copy, LOCK_SUFFIX).exists().then(|| Lock::take(copy)).transpose()
}

/// Backs up to the first free name of the form `greathall.db.backup-1`, and gives that name.
pub fn backup_beside(world: &Path) -> Result<PathBuf, Error> {
    backup_as(world, "backup")
}

pub(crate) fn backup_as(world: &Path, word: &str) -> Result<PathBuf, Error> {
    let name = |number: u64| {
        let mut name = world.as_os_str().to_owned();
        name.push(format!(".{word}-{number}"));
        PathBuf::from(name)
    };
    let copy = (1..).map(name).find(|name| !name.exists()).unwrap_or_default();
    backup(world, &copy, false).map(|()| copy)
}
