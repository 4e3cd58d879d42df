//! Scheduled backups, of which only the newest are kept.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::event_loop::handle::LoopHandle;

const STAMP: &str = "%Y-%m-%dT%H%M%SZ";
/// A server that is only tried for a moment makes no backup, and a start is not slowed by one.
const FIRST_BACKUP_DELAY: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub(crate) struct BackupFolder {
    world: PathBuf,
    folder: PathBuf,
    keep: usize,
}

impl BackupFolder {
    pub fn of(world: PathBuf, settings: &crate::Settings) -> BackupFolder {
        let folder = settings.backups.folder.clone().unwrap_or_else(|| crate::beside(&world, ".backups"));
        BackupFolder { world, folder, keep: settings.backups.keep as usize }
    }

    fn prefix(&self) -> String {
        format!("{}-", self.world.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Returns the backups, oldest first. Only files that have the names which we give count, so nothing else is ever
    /// removed.
    pub fn list(&self) -> Vec<(Timestamp, PathBuf)> {
        let dated = |path: PathBuf| {
            let stamp = path.file_name()?.to_str()?.strip_prefix(&self.prefix())?.strip_suffix(".db")?;
            Some((TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?, path))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut backups: Vec<_> = entries.filter_map(|entry| dated(entry.path())).collect();
        backups.sort();
        backups
    }

    /// Makes a backup. Old ones are removed only once the new one has been checked.
    pub fn add(&self) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(format!("{}{}.db", self.prefix(), Timestamp::now().strftime(STAMP)));
        store::backup(&self.world, &path, true)?;
        let others = self.list().into_iter().rev().filter(|(_, other)| *other != path);
        others.skip(self.keep - 1).try_for_each(|(_, old)| fs::remove_file(old))?;
        Ok(path)
    }
}

pub(crate) async fn run_schedule(handle: LoopHandle, world: PathBuf) {
    let settings = handle.settings().backups.clone();
    if settings.every_hours == 0.0 {
        return;
    }
    let interval = Duration::from_secs_f64((settings.every_hours * 3600.0).max(1.0));
    let backups = BackupFolder::of(world, &handle.settings());
    let newest = backups.list().last().map_or(0, |(time, _)| time.as_second());
    handle.metrics.backed_up_at.set(newest);
    loop {
        // The wall clock is asked again and again, since a machine may sleep through a timer.
        tokio::time::sleep(FIRST_BACKUP_DELAY.min(interval)).await;
        let now = Timestamp::now().as_second();
        if now.abs_diff(handle.metrics.backed_up_at.get()) < interval.as_secs() {
            continue;
        }
        let backups = backups.clone();
        match tokio::task::spawn_blocking(move || backups.add()).await.unwrap_or_else(|panic| Err(panic.into())) {
            Ok(path) => {
                handle.metrics.backed_up_at.set(now);
                tracing::info!(?path, "backup made");
            }
            Err(error) => {
                handle.metrics.failed_backups.inc();
                tracing::error!(error = format!("{error:#}"), "the scheduled backup failed");
                tokio::time::sleep(RETRY.min(interval)).await;
            }
        }
    }
}
