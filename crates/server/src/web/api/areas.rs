//! Areas out as files, and in as a `.zip`.

use archive::folder::area::{AreaExport, AreaSource, LARGEST_ZIP};
use axum::body::Body;
use axum::extract::Query;
use axum::http::header;
use axum::response::IntoResponse;
use engine::{PushTerms, Pushed};
use serde::{Deserialize, Serialize};

use super::visit::Visit;
use super::{Outcome, json};
use crate::event_loop::errand::Errand;
use crate::event_loop::handle::MISUNDERSTOOD;
use crate::event_loop::query::Reply;

const MOST_OWNERS: usize = 2000;

#[derive(Deserialize)]
pub(super) struct Named {
    pub area: String,
}

pub(super) async fn list(visit: Visit) -> Outcome {
    let Reply::Table(areas) = visit.ask(Errand::ListAreas).await? else { return Err(MISUNDERSTOOD.into()) };
    json(areas)
}

pub(super) async fn export(visit: Visit, Query(Named { area }): Query<Named>) -> Outcome {
    let snapshot = visit.snapshot(&area).await?;
    visit.work(|| json(AreaExport::of(snapshot))).await
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wanted {
    Area(String),
    /// Null is the caller.
    Owners(Vec<Option<String>>),
}

pub(super) async fn download(visit: Visit, body: Body) -> Outcome {
    let snapshots = match serde_json::from_slice(&visit.receive(body, 1 << 20).await?)? {
        Wanted::Area(area) => vec![visit.snapshot(&area).await?],
        Wanted::Owners(owners) if owners.len() > MOST_OWNERS => Err("That is too much at once.")?,
        Wanted::Owners(owners) => {
            let mut snapshots = std::collections::BTreeMap::new();
            // One at a time, so that players get their turns in between.
            for owner in std::collections::BTreeSet::from_iter(owners) {
                let errand = Errand::CutOutAllOf(owner.map(|owner| text::cut(&owner, 80).into()));
                snapshots.extend(visit.snapshots(errand).await?.into_iter().map(|one| (one.name.clone(), one)));
            }
            snapshots.into_values().collect()
        }
    };
    if snapshots.is_empty() {
        return Err("No rooms have been built yet.".into());
    }
    let about =
        [(header::CONTENT_TYPE.as_str(), "application/zip".into()), ("greathall-areas", snapshots.len().to_string())];
    let zip = visit.work(|| Ok(AreaExport::zip(snapshots.into_iter().map(AreaExport::of).collect()))).await?;
    Ok((about, zip).into_response())
}

#[derive(Deserialize)]
pub(super) struct Upload {
    /// What messages call the `.zip`.
    file: Option<String>,
    #[serde(rename = "as")]
    area: Option<String>,
    #[serde(default)]
    dry_run: bool,
    #[serde(default)]
    force: bool,
}

/// What a push did, or would do.
#[derive(Serialize, Deserialize)]
pub struct Uploaded {
    /// Its full name.
    pub area: String,
    pub pushed: Pushed,
    pub warnings: Vec<String>,
}

pub(super) async fn push(visit: Visit, Query(upload): Query<Upload>, body: Body) -> Outcome {
    let bytes = visit.receive(body, LARGEST_ZIP).await?;
    let (user, limits) = (visit.user.clone(), visit.site.handle.settings().rules.limits());
    let read = move || {
        let source = AreaSource::unzip(text::cut(upload.file.as_deref().unwrap_or("area.zip"), 200), &bytes)?;
        let folder = source.parse(&limits)?;
        let area = text::cut(&source.destination(&folder, &user, upload.area.as_deref()), 80).to_string();
        Ok((folder, PushTerms { base: source.base(&area), area, is_dry_run: upload.dry_run, is_forced: upload.force }))
    };
    let (folder, terms) = visit.work(read).await?;
    let (area, warnings) = (terms.area.clone(), folder.warnings.iter().map(ToString::to_string).collect());
    let Reply::Pushed(pushed) = visit.ask(Errand::Push(Box::new(folder.bundle), terms)).await? else {
        return Err(MISUNDERSTOOD.into());
    };
    json(Uploaded { area, pushed, warnings })
}
