//! Writing the world to the disk: grouped commits, and backups.

pub(crate) mod backups;
pub(crate) mod journal;
