//! The tables, and the steps from each version of the file to the next.

use rusqlite::Connection;

use crate::Cause;

/// "GHAL", in the file's header.
const APPLICATION_ID: i32 = 0x4748_414c;

/// A file of version n has had the first n steps. Only ever append, and add a sample of the new version to the tests.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE kinds (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, highest_id INTEGER NOT NULL) STRICT;
    -- The key is the kind's number times 2^32, plus the record's id.
    CREATE TABLE records (key INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
"];

/// Refuses a file that is not ours, or is newer than this program.
pub(crate) fn version(connection: &Connection) -> Result<usize, Cause> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if pragma("application_id")? != APPLICATION_ID {
        return Err(Cause::Foreign);
    }
    match usize::try_from(pragma("user_version")?) {
        Ok(0) | Err(_) => Err(Cause::Damaged("it has no version".into())),
        Ok(version) if version > MIGRATIONS.len() => {
            Err(Cause::Newer(format!("its format is version {version}, and this one reads up to {}", MIGRATIONS.len())))
        }
        Ok(version) => Ok(version),
    }
}

pub(crate) fn migrate(connection: &mut Connection, from: usize) -> Result<(), Cause> {
    for (version, step) in (1..).zip(MIGRATIONS).skip(from) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}
