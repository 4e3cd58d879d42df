//! The tables, and the version in a file's header.

use rusqlite::Connection;

use crate::error::Cause;
use crate::migration::VERSION;

/// "GHAL", in the file's header.
const APPLICATION_ID: i32 = 0x4748_414c;

/// The same in every version so far.
const TABLES: &str = "
    CREATE TABLE kinds (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, highest_id INTEGER NOT NULL) STRICT;
    -- The key is the kind's number times 2^32, plus the record's id.
    CREATE TABLE records (key INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
";

/// Refuses a file that is not ours, or is newer than this program.
pub(crate) fn version(connection: &Connection) -> Result<usize, Cause> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if pragma("application_id")? != APPLICATION_ID {
        return Err(Cause::Foreign);
    }
    match usize::try_from(pragma("user_version")?) {
        Ok(0) | Err(_) => Err(Cause::Damaged("it has no version".into())),
        Ok(version) if version > VERSION => {
            Err(Cause::Newer(format!("its format is version {version}, and this one reads up to {VERSION}")))
        }
        Ok(version) => Ok(version),
    }
}

pub(crate) fn create(connection: &Connection) -> Result<(), Cause> {
    connection.execute_batch(TABLES)?;
    Ok(connection.pragma_update(None, "application_id", APPLICATION_ID)?)
}

/// Within a transaction, this is undone with it.
pub(crate) fn mark_as_current(connection: &Connection) -> Result<(), Cause> {
    Ok(connection.pragma_update(None, "user_version", VERSION as i32)?)
}
