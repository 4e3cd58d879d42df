//! An area out as files, and in as a `.zip`.

use archive::folder::area::{AreaExport, AreaSource, LARGEST_ZIP};
use axum::body::Body;
use axum::extract::Query;
use engine::operations::areas::{AreaRow, ListOwnAreas};
use engine::operations::transfer::{ChooseDestination, ExportArea, PushArea};
use engine::{PushTerms, Pushed};
use serde::{Deserialize, Serialize};

use super::media::add_media;
use super::request::ApiRequest;
use super::{Outcome, json};

const MOST_PARTS: usize = 200;

#[derive(Deserialize)]
pub(super) struct AreaQuery {
    pub area: String,
}

pub(super) async fn list(request: ApiRequest) -> Outcome {
    json(AreaRow::table(&request.perform(ListOwnAreas).await?))
}

pub(super) async fn export(request: ApiRequest, Query(AreaQuery { area }): Query<AreaQuery>) -> Outcome {
    let mut snapshot = request.perform(ExportArea { area }).await?;
    add_media(&request, &mut snapshot).await?;
    request.work(|| json(AreaExport::of(snapshot))).await
}

#[derive(Deserialize)]
pub(super) struct AreaUpload {
    /// What messages call the `.zip`.
    file: Option<String>,
    #[serde(rename = "as")]
    area: Option<String>,
    #[serde(default)]
    dry_run: bool,
    #[serde(default)]
    force: bool,
    /// Which area of a `.zip` that has several.
    part: Option<String>,
    /// The sender has a folder, in which it will store the new base itself.
    #[serde(default)]
    keeps_base: bool,
}

impl AreaUpload {
    fn file_name(&self) -> &str {
        text::cut(self.file.as_deref().unwrap_or("area.zip"), 200)
    }
}

/// One area of a `.zip`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ZipPart {
    /// Its folder in the `.zip`.
    pub part: String,
    /// The area that it would best be pushed to.
    pub area: String,
}

pub(super) async fn list_parts(request: ApiRequest, Query(upload): Query<AreaUpload>, body: Body) -> Outcome {
    let (bytes, user) = (request.receive(body, LARGEST_ZIP).await?, request.user.clone());
    let read = move || {
        let sources = AreaSource::unzip_all(upload.file_name(), &bytes)?;
        if sources.len() > MOST_PARTS {
            return Err("That is too many areas at once.".into());
        }
        let choice = |source: AreaSource| {
            let own = text::cut(&source.destination(&user, None), 80).to_string();
            (ChooseDestination { own, origins: source.origins(), lineage: source.lineage() }, source.part)
        };
        Ok(Vec::from_iter(sources.into_iter().map(choice)))
    };
    let mut parts = Vec::new();
    for (choice, part) in request.work(read).await? {
        parts.push(ZipPart { part, area: request.perform(choice).await? });
    }
    json(parts)
}

/// What a push did, or would do.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Uploaded {
    /// The area's full name.
    pub area: String,
    pub pushed: Pushed,
    pub warnings: Vec<String>,
}

pub(super) async fn push(request: ApiRequest, Query(upload): Query<AreaUpload>, body: Body) -> Outcome {
    let bytes = request.receive(body, LARGEST_ZIP).await?;
    let (user, limits) = (request.user.clone(), request.site.handle.settings().rules.limits());
    let read = move || {
        let source = match &upload.part {
            None => AreaSource::unzip(upload.file_name(), &bytes)?,
            Some(part) => {
                let mut all = AreaSource::unzip_all(upload.file_name(), &bytes)?.into_iter();
                all.find(|source| source.part == *part).ok_or("The .zip has no such area.")?
            }
        };
        let folder = source.parse(&limits)?;
        let area = text::cut(&source.destination(&user, upload.area.as_deref()), 80).to_string();
        let lineage = (!upload.keeps_base).then(|| source.lineage());
        Ok((
            folder,
            PushTerms { base: source.base(&area), area, lineage, is_dry_run: upload.dry_run, is_forced: upload.force },
        ))
    };
    let (folder, terms) = request.work(read).await?;
    let (area, warnings) = (terms.area.clone(), folder.warnings.iter().map(ToString::to_string).collect());
    let pushed = request.perform(PushArea { bundle: folder.bundle, terms }).await?;
    json(Uploaded { area, pushed, warnings })
}
