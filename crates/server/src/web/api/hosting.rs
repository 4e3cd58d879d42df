//! The routes of the host's page: the games that are installed, and the backups.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Query;
use axum::http::StatusCode;
use engine::operations::games::ListGames;
use engine::operations::moderation::{RecordInAudit, RequireManager};
use serde::{Deserialize, Serialize};
use text::Table;

use super::request::ApiRequest;
use super::{Outcome, Refusal, json};
use crate::event_loop::calls::Flush;
use crate::event_loop::event::Event;
use crate::games::catalogue::Catalogue;
use crate::games::installing::{LARGEST_UPLOAD, StagedGame};
use crate::lock;
use crate::storage::backups::BackupFolder;

/// Each new backup pushes out an older one, so backups cannot be made in quick succession.
const TIME_BETWEEN_BACKUPS: Duration = Duration::from_secs(600);

pub(super) async fn games(request: ApiRequest) -> Outcome {
    let mut doors = Table::new(&["Game", "Door"]);
    request.perform_for_page(ListGames).await?.into_iter().for_each(|door| doors.row([door.title, door.name]));
    json(doors)
}

#[derive(Deserialize)]
pub(super) struct GameUpload {
    file: String,
    #[serde(default)]
    replace: bool,
}

pub(super) async fn install(request: ApiRequest, Query(upload): Query<GameUpload>, body: Body) -> Outcome {
    request.perform_for_page(RequireManager).await?;
    let (bytes, folder) =
        (request.receive(body, LARGEST_UPLOAD).await?, request.site.handle.settings().doors.folder.clone());
    let staged = request.work(move || Ok(StagedGame::new(&folder, &upload.file, &bytes)?)).await?;
    let door = staged.door.clone();
    if staged.replaces_another() && !upload.replace {
        return Err(Refusal(StatusCode::CONFLICT, format!("There is a game called {} already.", door.name)));
    }
    request.perform_for_page(RecordInAudit { action: format!("installed the game {}", door.name) }).await?;
    let catalogue = request.work(move || Ok(Catalogue::load(&staged.install()?))).await?;
    request.site.handle.post(Event::Reloaded(Arc::new(catalogue)));
    json(door)
}

fn backup_folder(request: &ApiRequest) -> BackupFolder {
    BackupFolder::of(request.site.world.to_path_buf(), &request.site.handle.settings())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct BackupList {
    /// The newest comes first.
    backups: Vec<BackupRow>,
    every_hours: f64,
    keep: u32,
    /// How many scheduled backups have failed since the server started.
    failures: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct BackupRow {
    file: String,
    /// In seconds since 1970.
    time: i64,
    bytes: u64,
}

pub(super) async fn backups(request: ApiRequest) -> Outcome {
    request.perform_for_page(RequireManager).await?;
    let (folder, settings) = (backup_folder(&request), request.site.handle.settings().backups.clone());
    let failures = request.site.handle.metrics.failed_backups.get();
    let list = move || {
        let backups = folder.list().into_iter().rev().map(|(time, path)| BackupRow {
            file: path.file_name().unwrap_or_default().to_string_lossy().into(),
            time: time.as_second(),
            bytes: path.metadata().map_or(0, |file| file.len()),
        });
        json(BackupList {
            backups: backups.collect(),
            every_hours: settings.every_hours,
            keep: settings.keep,
            failures,
        })
    };
    request.work(list).await
}

pub(super) async fn back_up(request: ApiRequest) -> Outcome {
    request.perform_for_page(RequireManager).await?;
    let (folder, now) = (backup_folder(&request), jiff::Timestamp::now().as_second());
    let latest = request.site.backed_up_by_hand.clone();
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
    _ = request.site.handle.call(Flush).await;
    let path = request.work(back_up).await?;
    tracing::info!(?path, user = request.user, "backup made");
    request.site.handle.metrics.backed_up_at.set(now);
    _ = request.perform_for_page(RecordInAudit { action: "made a backup".into() }).await;
    json(())
}
