//! Uploading a picture or a sound, and adding the stored ones to an export.

use axum::body::Body;
use axum::extract::Query;
use engine::operations::media::{AddMedia, CheckUpload};
use engine::operations::uploads::LocateMedia;
use media::{CleanFile, LARGEST_PICTURE};
use serde::Deserialize;
use world::{AreaSnapshot, Media, MediaKind};

use super::request::ApiRequest;
use super::{Outcome, json};
use crate::event_loop::calls::AsHost;
use crate::web::media::bytes_of;

/// One download holds at most this many bytes of pictures and sounds, since a connection's time is limited.
const LARGEST_DOWNLOAD: usize = 256 << 20;

#[derive(Deserialize)]
pub(super) struct MediaUpload {
    area: String,
    /// This is the file's own name.
    file: String,
    /// The file takes this name, in place of any other file that has it.
    #[serde(rename = "as")]
    name: Option<String>,
    /// A file of the other kind is refused.
    kind: Option<MediaKind>,
}

pub(super) async fn upload(request: ApiRequest, Query(upload): Query<MediaUpload>, body: Body) -> Outcome {
    let bytes = request.receive(body, LARGEST_PICTURE).await?;
    let (area, shown) = (text::cut(&upload.area, 80).to_string(), text::printable(text::cut(&upload.file, 200)));
    request.perform(CheckUpload { area: area.clone() }).await?;
    let promised = media::kind_by_extension(&upload.file);
    let cleaned = request.work(move || Ok(media::clean(&bytes, promised))).await?;
    let CleanFile { file, bytes } = cleaned.map_err(|fault| format!("{shown} {fault}."))?;
    if let Some(wanted) = upload.kind.filter(|wanted| *wanted != file.format.kind()) {
        return Err(format!("{shown} is a {}, and a {} is wanted here.", wanted.other().word(), wanted.word()).into());
    }
    let (replaces, name) = (upload.name.is_some(), upload.name.unwrap_or(upload.file));
    json(request.perform(AddMedia { area, name, replaces, file, bytes }).await?)
}

pub(super) fn need_room_for_media(bytes: usize) -> Outcome<()> {
    if bytes > LARGEST_DOWNLOAD {
        return Err("That is more than 256 MB of pictures and sounds. Download fewer areas at a time.".into());
    }
    Ok(())
}

/// Reads the pictures and sounds that the engine has left on the disk.
pub(super) async fn add_media(request: &ApiRequest, AreaSnapshot { bundle, .. }: &mut AreaSnapshot) -> Outcome<()> {
    need_room_for_media(bundle.area().media_bytes())?;
    for stored in request.site.handle.call(AsHost(LocateMedia { hashes: bundle.absent_media() })).await? {
        let bytes = bytes_of(&request.site, &stored).await?;
        bundle.world.add_media(Media { file: stored.file, ..Media::default() }, bytes);
    }
    Ok(())
}
