//! The routes of the host's page: the games that are installed, and the backups.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Query;
use axum::http::StatusCode;
use engine::InstalledDoor;
use engine::operations::games::ListGames;
use engine::operations::moderation::{RecordInAudit, RequireManager};
use serde::{Deserialize, Serialize};
use sheets::{Choices, Layout, Question};
use text::Table;

use super::request::ApiRequest;
use super::{Outcome, Refusal, json};
use crate::event_loop::calls::Flush;
use crate::event_loop::event::Event;
use crate::games::catalogue::{Catalogue, is_built_in};
use crate::games::installing::{LARGEST_UPLOAD, StagedGame, Unfit, remove_game};
use crate::lock;
use crate::storage::backups::BackupFolder;

/// Each new backup pushes out an older one, so backups cannot be made in quick succession.
const TIME_BETWEEN_BACKUPS: Duration = Duration::from_secs(600);

pub(super) async fn games(request: ApiRequest) -> Outcome {
    let mut doors = Table::new(&["Game", "Door", "Origin"]);
    for door in request.perform_for_page(ListGames).await? {
        let origin = if is_built_in(&door.name) { "built in" } else { "installed" };
        doors.row([&door.title, &door.name, origin]);
    }
    json(doors)
}

#[derive(Deserialize)]
pub(super) struct GameUpload {
    file: String,
    #[serde(default)]
    replace: bool,
    #[serde(default)]
    dry_run: bool,
}

/// What an upload would install, or why it would not.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct GamePreview {
    layout: Option<Layout>,
    question: Option<Question>,
    problem: Option<String>,
    door: Option<InstalledDoor>,
    replaces_another: bool,
    /// Each has the question, its right answer, and then the wrong ones.
    questions: Vec<Vec<String>>,
    warnings: Vec<String>,
}

fn preview(layout: Option<Layout>, staged: Result<StagedGame, Unfit>) -> GamePreview {
    match staged {
        Err(Unfit { message, question }) => {
            GamePreview { layout, question, problem: Some(message), ..Default::default() }
        }
        Ok(staged) => {
            let cells = |asked: &arcade::Question| {
                [&asked.text, &asked.right].into_iter().chain(&asked.wrong).cloned().collect()
            };
            GamePreview {
                layout,
                replaces_another: staged.replaces_another(),
                questions: staged.questions.iter().map(cells).collect(),
                warnings: staged.warnings,
                door: Some(staged.door),
                ..Default::default()
            }
        }
    }
}

pub(super) async fn install(
    request: ApiRequest,
    Query(GameUpload { file, replace, dry_run }): Query<GameUpload>,
    Query(choices): Query<Choices>,
    body: Body,
) -> Outcome {
    request.perform_for_page(RequireManager).await?;
    let (bytes, folder) =
        (request.receive(body, LARGEST_UPLOAD).await?, request.site.handle.settings().doors.folder.clone());
    let (layout, staged) = request.work(move || Ok(StagedGame::new(&folder, &file, &bytes, &choices))).await?;
    if dry_run {
        return request.work(move || json(preview(layout, staged))).await;
    }
    let staged = staged.map_err(|unfit| unfit.message)?;
    let door = staged.door.clone();
    if staged.replaces_another() && !replace {
        return Err(Refusal(StatusCode::CONFLICT, format!("There is a game called {} already.", door.name)));
    }
    request.perform_for_page(RecordInAudit { action: format!("installed the game {}", door.name) }).await?;
    let catalogue = request.work(move || Ok(Catalogue::load(&staged.install()?))).await?;
    request.site.handle.post(Event::Reloaded(Arc::new(catalogue)));
    json(door)
}

#[derive(Deserialize)]
pub(super) struct GameRemoval {
    door: String,
}

pub(super) async fn remove(request: ApiRequest, Query(GameRemoval { door }): Query<GameRemoval>) -> Outcome {
    if request.perform_for_page(ListGames).await?.iter().all(|installed| installed.name != door) {
        return Err("There is no such game.".into());
    }
    let (folder, action) = (request.site.handle.settings().doors.folder.clone(), format!("removed the game {door}"));
    let catalogue = request.work(move || Ok(remove_game(&folder, &door).map(|()| Catalogue::load(&folder))?)).await?;
    request.site.handle.post(Event::Reloaded(Arc::new(catalogue)));
    json(request.perform_for_page(RecordInAudit { action }).await?)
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
