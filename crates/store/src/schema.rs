//! The tables, and the version in a file's header.

use rusqlite::Connection;

use crate::error::Cause;
use crate::migration::VERSION;

/// "GHAL", in the file's header.
const APPLICATION_ID: i32 = 0x4748_414c;

/// Earlier versions have only `kinds` and `records`.
pub(crate) const FIRST_WITH_LOG: usize = 4;

const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS kinds
        (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, highest_id INTEGER NOT NULL) STRICT;
    -- The key is the kind's number times 2^32, plus the record's id.
    CREATE TABLE IF NOT EXISTS records (key INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS log (row INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS pieces (number INTEGER PRIMARY KEY, hash BLOB NOT NULL, bytes BLOB NOT NULL) STRICT;
    -- The counts are kept apart from the pieces, so that copying an area rewrites few pages.
    CREATE TABLE IF NOT EXISTS piece_uses
        (hash BLOB PRIMARY KEY, number INTEGER NOT NULL, uses INTEGER NOT NULL) STRICT, WITHOUT ROWID;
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

/// Adds the tables that a new or older file lacks, and gives it today's version. Within a transaction, this is undone
/// with it.
pub(crate) fn make_current(connection: &Connection) -> Result<(), Cause> {
    connection.execute_batch(TABLES)?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(connection.pragma_update(None, "user_version", VERSION as i32)?)
}

pub(crate) fn empty_all_tables(connection: &Connection) -> Result<(), Cause> {
    for table in ["kinds", "records", "log", "pieces", "piece_uses"] {
        connection.execute_batch(&format!("DELETE FROM {table}"))?;
    }
    Ok(())
}
