//! Areas out as a `.zip`, which is sent while it is made, so that only one area's files are in memory at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use archive::folder::area::{AreaExport, AreasZip};
use axum::body::Body;
use axum::http::header;
use axum::response::IntoResponse;
use engine::operations::transfer::{ExportArea, ExportAreasOf, MeasureAreasOf};
use futures_util::stream::try_unfold;
use serde::Deserialize;
use world::AreaSnapshot;

use super::media::{add_media, need_room_for_media};
use super::request::ApiRequest;
use super::{Outcome, Refusal};

const MOST_OWNERS: usize = 2000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ZipRequest {
    Area(String),
    /// This asks for the areas of these owners. Null stands for the caller.
    Owners(Vec<Option<String>>),
}

/// This is what is left to do of a download.
struct Download {
    request: ApiRequest,
    snapshots: VecDeque<AreaSnapshot>,
    /// Their areas follow the snapshots. They are taken one at a time, so that players get their turns in between.
    owners: VecDeque<Option<String>>,
    /// This is None once its last bytes have been given.
    zip: Option<AreasZip>,
}

/// All that can be refused is checked before the first byte is sent.
pub(super) async fn zip(request: ApiRequest, body: Body) -> Outcome {
    let (mut snapshots, mut owners, mut media_bytes) = (VecDeque::new(), VecDeque::new(), 0);
    let count = match serde_json::from_slice(&request.receive(body, 1 << 20).await?)? {
        ZipRequest::Area(area) => {
            let snapshot = request.perform(ExportArea { area }).await?;
            media_bytes = snapshot.bundle.area().media_bytes();
            snapshots.push_back(snapshot);
            1
        }
        ZipRequest::Owners(named) if named.len() > MOST_OWNERS => Err("That is too much at once.")?,
        ZipRequest::Owners(named) => {
            let mut areas = BTreeMap::new();
            for owner in BTreeSet::from_iter(named) {
                let known = areas.len();
                areas.extend(request.perform(MeasureAreasOf { owner: owner.clone() }).await?);
                // One account may have been named in two ways.
                owners.extend((areas.len() > known).then_some(owner));
            }
            media_bytes += areas.values().sum::<usize>();
            areas.len()
        }
    };
    if count == 0 {
        return Err("No rooms have been built yet.".into());
    }
    need_room_for_media(media_bytes)?;
    let download = Download { request, snapshots, owners, zip: Some(AreasZip::new(count)) };
    let bytes = try_unfold(download, |mut download| async {
        // An error breaks the connection, so that nobody takes a part of the `.zip` for the whole.
        let bytes = download.next_bytes().await.map_err(|Refusal(_, reason)| reason);
        bytes
            .inspect_err(|reason| tracing::warn!(reason, "a download was broken off"))
            .map(|bytes| bytes.zip(Some(download)))
    });
    let about = [(header::CONTENT_TYPE.as_str(), "application/zip".into()), ("greathall-areas", count.to_string())];
    Ok((about, Body::from_stream(bytes)).into_response())
}

impl Download {
    async fn next_bytes(&mut self) -> Outcome<Option<Vec<u8>>> {
        let Some(mut zip) = self.zip.take() else { return Ok(None) };
        while self.snapshots.is_empty()
            && let Some(owner) = self.owners.pop_front()
        {
            self.snapshots = self.request.perform(ExportAreasOf { owner }).await?.into();
        }
        let Some(mut snapshot) = self.snapshots.pop_front() else {
            return self.request.work(|| Ok(Some(zip.finish()))).await;
        };
        add_media(&self.request, &mut snapshot).await?;
        let (bytes, zip) = self.request.work(|| Ok((zip.add(AreaExport::of(snapshot)), zip))).await?;
        self.zip = Some(zip);
        Ok(Some(bytes))
    }
}
