//! All the pictures and sounds that the world stores: what a manager does with them, and finding one to serve it.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use text::Attachment;
use world::{Community, Media, MediaContent, MediaFile, MediaId, Only, Penalty, Play, Privileges, Version, World};

use super::media::take_out_of_area;
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::actions::accounts::audit;
use crate::actions::tokens::api_hash;
use crate::outcome::Outcome;
use crate::runtime::{Nobody, Turn};
use crate::view::games::{game_behind_link, need_playable, shelved_version};
use crate::view::media::{attachment_of, may_fetch};
use crate::view::sanctions::{covers, sanction_on, sanctions};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UploadRow {
    pub number: u32,
    pub name: String,
    pub file: Attachment,
    pub bytes: u32,
    /// This is the account that first brought it in. It is empty for a file from the host's folder.
    pub user: String,
    pub time: i64,
    /// These are the areas that have it, now or in a version of their game.
    pub areas: Vec<String>,
    pub is_removed: bool,
}

fn areas_with(world: &World, hash: &str) -> Vec<String> {
    let of_versions = world.versions_with_media(hash).map(|version| world.read::<Version>(version).area);
    let names = world.areas_with_media(hash).chain(of_versions).map(|area| world.area(area).name.clone());
    BTreeSet::from_iter(names.filter(|name| !name.is_empty())).into_iter().collect()
}

/// Lists every stored file for a manager, the newest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListUploads {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListUploads {
    type Output = Page<UploadRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<UploadRow>> {
        turn.need(Privileges::MANAGER)?;
        let world = turn.world();
        let is_found = |(_, media): &(MediaId, &Media)| {
            self.search.finds(&[&media.name, &media.user])
                || self.search.finds(&[&areas_with(world, &media.file.hash).join(" ")])
        };
        Ok(self.search.page_of(world.all::<Media>().rev().filter(is_found), |(id, media)| UploadRow {
            number: id.0,
            name: media.name.clone(),
            file: attachment_of(&media.file),
            bytes: media.file.bytes,
            user: media.user.clone(),
            time: media.time,
            areas: areas_with(world, &media.file.hash),
            is_removed: media.is_removed,
        }))
    }
}

fn upload_numbered(turn: &Turn, number: u32) -> Outcome<Media> {
    turn.need(Privileges::MANAGER)?;
    let media = turn.world().get::<Media>(MediaId(number)).cloned();
    media.ok_or_else(|| refusal!("There is no upload number {number}. To see them all: @uploads"))
}

/// Deletes a file from every area and game for good, and refuses it from then on. The result is its name.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RemoveUpload {
    pub number: u32,
}

impl Operation for RemoveUpload {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        let (id, media) = (MediaId(self.number), upload_numbered(turn, self.number)?);
        let (kind, hash) = (media.file.format.kind(), &media.file.hash);
        require!(!media.is_removed, "That upload has been removed already.");
        for area in turn.world().areas_with_media(hash).collect::<Vec<_>>() {
            let design = turn.world().area(area).clone();
            let owner = design.owner.user().and_then(|user| turn.world().character(user));
            for (name, _) in design.media(kind).iter().filter(|(_, file)| file.hash == *hash) {
                take_out_of_area(turn.world_mut(), area, kind, name);
                let notice = format!("A manager has removed the {} {name} from {}.", kind.word(), design.name);
                owner.filter(|owner| *owner != turn.me()).into_iter().for_each(|owner| turn.notify(owner, &notice));
            }
        }
        turn.remove::<MediaContent>(id);
        turn.edit(id, |media: &mut Media| media.is_removed = true);
        audit(turn, &format!("removed upload {}, the {} {}", self.number, kind.word(), media.name));
        Ok(media.name)
    }
}

/// Lets a removed file be uploaded again. The result is its name.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AllowUpload {
    pub number: u32,
}

impl Operation for AllowUpload {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        let media = upload_numbered(turn, self.number)?;
        require!(media.is_removed, "That upload has not been removed.");
        turn.remove::<Media>(MediaId(self.number));
        audit(turn, &format!("allowed the {} {} to be uploaded again", media.file.format.kind().word(), media.name));
        Ok(media.name)
    }
}

/// Tells whether builders may upload, after switching that if `on` is given. Managers always may.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SwitchUploads {
    pub on: Option<bool>,
}

impl Operation for SwitchUploads {
    type Output = bool;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<bool> {
        turn.need(Privileges::MANAGER)?;
        if let Some(is_on) = self.on {
            turn.edit(Only, |community: &mut Community| community.are_uploads_off = !is_on);
            audit(turn, if is_on { "turned uploading on" } else { "turned uploading off" });
        }
        Ok(!turn.world().read::<Community>(Only).are_uploads_off)
    }
}

/// Says where a file's bytes are. A large read would hold up the engine, so the host does the reading.
pub struct StoredMedia {
    pub id: MediaId,
    pub file: MediaFile,
    /// It is None if the bytes are only on the disk.
    pub content: Option<Arc<MediaContent>>,
}

fn stored(world: &World, hash: &str) -> Outcome<StoredMedia> {
    let id = world.stored_media(hash).ok_or_else(|| refusal!("That file is no longer stored."))?;
    let content = world.has::<MediaContent>(id).then(|| world.share(id));
    Ok(StoredMedia { id, file: world.read::<Media>(id).file.clone(), content })
}

/// Finds files on the host's own authority, for an export that its builder has been allowed.
pub struct LocateMedia {
    pub hashes: BTreeSet<String>,
}

impl Operation<Nobody> for LocateMedia {
    type Output = Vec<StoredMedia>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<Vec<StoredMedia>> {
        self.hashes.iter().map(|hash| stored(turn.world(), hash)).collect()
    }
}

/// Finds a file for a browser, if someone who uses that browser may see it.
pub struct FetchMedia {
    pub hash: String,
    pub address: IpAddr,
    pub login_cookie: Option<String>,
    pub guest_cookie: Option<String>,
    /// Whoever has the code of a game's link may see that game's own picture.
    pub link_code: Option<String>,
}

impl Operation<Nobody> for FetchMedia {
    type Output = StoredMedia;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<StoredMedia> {
        let (world, hash) = (turn.world(), &self.hash);
        let is_for_account = |cookie: &String| {
            let accounts = world.accounts_in_browser(&api_hash(cookie));
            let logged_in = accounts.filter(|account| {
                account.login.as_ref().is_some_and(|login| login.expires > turn.unix_time())
                    && sanction_on(turn, Penalty::Ban, &account.user).is_none()
            });
            logged_in.filter_map(|account| world.character(&account.user)).any(|player| may_fetch(turn, player, hash))
        };
        let is_for_guest = |cookie: &String| {
            world.plays_of_browser(&api_hash(cookie)).map(|play| world.read::<Play>(play)).any(|play| {
                let link = world.read::<world::Game>(play.area).link.as_ref();
                world.read::<Version>(play.version).media.contains(hash)
                    && need_playable(turn, play).is_ok()
                    && link.is_some_and(|link| game_behind_link(turn, &link.code).is_ok())
            })
        };
        let is_cover = |code: &String| {
            let version = game_behind_link(turn, code).ok().and_then(|area| shelved_version(turn, area));
            version.and_then(|id| world.read::<Version>(id).picture.as_ref()).is_some_and(|file| file.hash == *hash)
        };
        let is_allowed = self.login_cookie.iter().any(is_for_account)
            || self.guest_cookie.iter().any(is_for_guest)
            || self.link_code.iter().any(is_cover);
        let is_banned = sanctions(turn, Penalty::Ban).any(|ban| covers(ban, self.address));
        require!(is_allowed && !is_banned, "That file is not for this browser.");
        stored(world, hash)
    }
}
