//! For the host's page: the games that are installed, and the backups.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Query;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::json;

use super::visit::Visit;
use super::{Outcome, Refusal, json};
use crate::event_loop::errand::Errand;
use crate::event_loop::event::Event;
use crate::event_loop::handle::MISUNDERSTOOD;
use crate::event_loop::query::Reply;
use crate::games::catalogue::Catalogue;
use crate::games::installing::{LARGEST_UPLOAD, Staged};
use crate::lock;
use crate::storage::backups::BackupFolder;

/// Each older one would be pushed out by a new one, so they cannot be made in quick succession.
const TIME_BETWEEN_BACKUPS: Duration = Duration::from_secs(600);

pub(super) async fn games(visit: Visit) -> Outcome {
    let Reply::Table(doors) = visit.ask(Errand::Manage(None)).await? else { return Err(MISUNDERSTOOD.into()) };
    json(doors)
}

#[derive(Deserialize)]
pub(super) struct Upload {
    file: String,
    #[serde(default)]
    replace: bool,
}

pub(super) async fn install(visit: Visit, Query(upload): Query<Upload>, body: Body) -> Outcome {
    visit.ask(Errand::Manage(None)).await?;
    let (bytes, folder) =
        (visit.receive(body, LARGEST_UPLOAD).await?, visit.site.handle.settings().doors.folder.clone());
    let staged = visit.work(move || Ok(Staged::new(&folder, &upload.file, &bytes)?)).await?;
    let door = staged.door.clone();
    if staged.replaces_another() && !upload.replace {
        return Err(Refusal(StatusCode::CONFLICT, format!("There is a game called {} already.", door.name)));
    }
    visit.ask(Errand::Manage(Some(format!("installed the game {}", door.name)))).await?;
    let catalogue = visit.work(move || Ok(Catalogue::load(&staged.install()?))).await?;
    visit.site.handle.post(Event::Reloaded(Arc::new(catalogue)));
    json(json!({ "name": door.name, "title": door.title }))
}

fn backup_folder(visit: &Visit) -> BackupFolder {
    BackupFolder::of(visit.site.world.to_path_buf(), &visit.site.handle.settings())
}

pub(super) async fn backups(visit: Visit) -> Outcome {
    visit.ask(Errand::Manage(None)).await?;
    let (folder, settings) = (backup_folder(&visit), visit.site.handle.settings().backups.clone());
    let failures = visit.site.handle.metrics.failed_backups.get();
    let list = move || {
        let described = folder.list().into_iter().rev().map(|(time, path)| {
            let (file, bytes) =
                (path.file_name().map(|name| name.to_string_lossy()), path.metadata().map(|file| file.len()));
            json!({ "file": file, "time": time.as_second(), "bytes": bytes.unwrap_or_default() })
        });
        let backups: Vec<_> = described.collect();
        json(
            json!({ "backups": backups, "every_hours": settings.every_hours, "keep": settings.keep, "failures": failures }),
        )
    };
    visit.work(list).await
}

pub(super) async fn back_up(visit: Visit) -> Outcome {
    visit.ask(Errand::Manage(None)).await?;
    let (folder, now) = (backup_folder(&visit), jiff::Timestamp::now().as_second());
    let latest = visit.site.backed_up_by_hand.clone();
    let back_up = move || {
        let mut latest = lock(&latest);
        if latest.is_some_and(|made| made.elapsed() < TIME_BETWEEN_BACKUPS) {
            return Err("A manager made a backup less than ten minutes ago.".into());
        }
        let path = folder.add()?;
        *latest = Some(Instant::now());
        Ok(path)
    };
    // A server that cannot save is all the more reason for a backup.
    _ = visit.site.handle.ask(crate::event_loop::query::Query::Flush).await;
    let path = visit.work(back_up).await?;
    tracing::info!(?path, user = visit.user, "backup made");
    visit.site.handle.metrics.backed_up_at.set(now);
    _ = visit.ask(Errand::Manage(Some("made a backup".into()))).await;
    json(())
}
