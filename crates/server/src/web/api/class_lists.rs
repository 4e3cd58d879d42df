//! The route by which the host's page previews a class list, and then imports it.

use axum::body::Body;
use axum::extract::Query;
use engine::operations::class_import::ImportedPupil;
use engine::operations::moderation::RequireManager;
use serde::{Deserialize, Serialize};
use sheets::{Choices, Layout, Problem};

use super::request::ApiRequest;
use super::{Outcome, json};
use crate::class_list::importing::import;
use crate::class_list::{self, LARGEST_FILE, Reading};

#[derive(Deserialize)]
pub(super) struct ListUpload {
    #[serde(default)]
    dry_run: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ListImport {
    layout: Option<Layout>,
    /// Only a dry run answers with a problem. An import is refused.
    problem: Option<Problem>,
    pupils: Vec<ImportedPupil>,
}

pub(super) async fn upload(
    request: ApiRequest,
    Query(ListUpload { dry_run }): Query<ListUpload>,
    Query(choices): Query<Choices>,
    body: Body,
) -> Outcome {
    request.perform_for_page(RequireManager).await?;
    let bytes = request.receive(body, LARGEST_FILE).await?;
    let Reading { layout, pupils } = request.work(move || Ok(class_list::read(&bytes, &choices))).await?;
    let pupils = match pupils {
        Err(problem) if dry_run => return json(ListImport { layout, problem: Some(problem), pupils: Vec::new() }),
        pupils => pupils?,
    };
    let request = &request;
    let perform = |operation| async move { request.perform_for_page(operation).await.map_err(|refusal| refusal.1) };
    json(ListImport { layout, problem: None, pupils: import(&request.site.handle, pupils, dry_run, perform).await? })
}
