//! Pictures and sounds. An area lists its files by name, and the world stores each file once, by its hash.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Serialize};

use crate::*;

/// The longest name of a file, in characters.
pub const MEDIA_NAME_LIMIT: usize = 40;
/// The longest caption, in characters.
pub const CAPTION_LIMIT: usize = 300;
/// How many pictures and sounds one area can have together.
pub const MEDIA_LIMIT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum MediaKind {
    Picture,
    Sound,
}

impl MediaKind {
    pub const BOTH: [MediaKind; 2] = [MediaKind::Picture, MediaKind::Sound];

    pub fn word(self) -> &'static str {
        if self == MediaKind::Picture { "picture" } else { "sound" }
    }

    pub fn other(self) -> MediaKind {
        if self == MediaKind::Picture { MediaKind::Sound } else { MediaKind::Picture }
    }
}

/// These are the formats in which files are stored and served.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MediaFormat {
    #[default]
    Png,
    Jpeg,
    Mp3,
    Ogg,
    M4a,
    Wav,
}

impl MediaFormat {
    pub fn kind(self) -> MediaKind {
        if matches!(self, MediaFormat::Png | MediaFormat::Jpeg) { MediaKind::Picture } else { MediaKind::Sound }
    }

    pub fn extension(self) -> &'static str {
        ["png", "jpg", "mp3", "ogg", "m4a", "wav"][self as usize]
    }

    pub fn content_type(self) -> &'static str {
        ["image/png", "image/jpeg", "audio/mpeg", "audio/ogg", "audio/mp4", "audio/wav"][self as usize]
    }
}

stored_struct! {
    /// This is all that showing a file needs, so an area and every version of it hold a copy.
    pub struct MediaFile {
        /// This is the SHA-256 of its bytes, in hexadecimal.
        pub hash: String,
        pub format: MediaFormat,
        pub bytes: u32,
        /// A sound's width and height are 0.
        pub width: u32,
        pub height: u32,
    }
}

/// An area's pictures or its sounds, by name.
pub type MediaList = BTreeMap<String, MediaFile>;

stored_struct! {
    /// A file that the world stores. Its bytes are its [`MediaContent`], which stays on the disk.
    pub struct Media {
        pub file: MediaFile,
        /// This is the name under which it first came in.
        pub name: String,
        /// This is the account that first brought it in. It is empty for a file from the host's folder.
        pub user: String,
        pub time: UnixTime,
        /// This is when it was first found to be in no area and no version, so that only an undo could want it.
        pub unused_since: Option<UnixTime>,
        /// A manager has deleted its content. This record remains so that the same file is refused.
        pub is_removed: bool,
    }
}

stored_struct! {
    pub struct MediaContent {
        pub bytes: Bytes,
    }
}

/// The bytes of a file. Copies share them, and JSON holds them in Base64.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bytes(Arc<[u8]>);

impl<T: Into<Arc<[u8]>>> From<T> for Bytes {
    fn from(bytes: T) -> Bytes {
        Bytes(bytes.into())
    }
}

impl std::ops::Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl std::fmt::Debug for Bytes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} bytes", self.0.len())
    }
}

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Bytes, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Bytes::from).map_err(serde::de::Error::custom)
    }
}

/// Returns the form in which a file's name is kept: `Old Map.PNG` and `old-map` are both `old-map`. It is a safe name
/// for a file on any system, and it is empty if the name has no letter or digit.
pub fn media_name(typed: &str) -> String {
    const EXTENSIONS: [&str; 12] =
        ["png", "jpg", "jpeg", "jfif", "webp", "gif", "mp3", "ogg", "oga", "opus", "m4a", "wav"];
    let name = key_of(&text::names::composed(text::cut(typed, 300)));
    let stem = name.rsplit_once('.').filter(|(_, end)| EXTENSIONS.contains(end)).map_or(&*name, |(stem, _)| stem);
    let words: Vec<&str> =
        stem.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    text::cut(&words.join("-"), MEDIA_NAME_LIMIT).trim_end_matches('-').to_string()
}

impl Area {
    pub fn media(&self, kind: MediaKind) -> &MediaList {
        if kind == MediaKind::Picture { &self.pictures } else { &self.sounds }
    }

    pub fn media_mut(&mut self, kind: MediaKind) -> &mut MediaList {
        if kind == MediaKind::Picture { &mut self.pictures } else { &mut self.sounds }
    }

    /// Gives its pictures and then its sounds, each with its name.
    pub fn all_media(&self) -> impl Iterator<Item = (&String, &MediaFile)> {
        self.pictures.iter().chain(&self.sounds)
    }

    pub fn retain_media(&mut self, keeps: impl Fn(&MediaFile) -> bool) {
        MediaKind::BOTH.into_iter().for_each(|kind| self.media_mut(kind).retain(|_, file| keeps(file)));
    }

    pub fn media_bytes(&self) -> usize {
        self.all_media().map(|(_, file)| file.bytes as usize).sum()
    }
}

impl World {
    /// Finds the record of a file, even if a manager has removed it.
    pub fn find_media(&self, hash: &str) -> Option<MediaId> {
        self.index.media.get(hash)?.first().copied()
    }

    /// Finds a file whose content the world has.
    pub fn stored_media(&self, hash: &str) -> Option<MediaId> {
        self.find_media(hash).filter(|id| !self.read::<Media>(*id).is_removed)
    }

    pub fn is_media_removed(&self, hash: &str) -> bool {
        self.find_media(hash).is_some_and(|id| self.read::<Media>(id).is_removed)
    }

    /// Stores a file, unless the world has a record of it already.
    pub fn add_media(&mut self, media: Media, bytes: Bytes) {
        if self.find_media(&media.file.hash).is_none() {
            let id = self.add(media);
            self.put(id, MediaContent { bytes });
        }
    }

    /// Gives a file's bytes if they are in memory, as they all are in a world that is not being played.
    pub fn media_bytes(&self, hash: &str) -> Option<&Bytes> {
        Some(&self.get::<MediaContent>(self.stored_media(hash)?)?.bytes)
    }

    /// Takes over from another world each of these files that it has in memory.
    pub fn copy_media<'a>(&mut self, source: &World, hashes: impl IntoIterator<Item = &'a String>) {
        for hash in hashes {
            if let Some((id, bytes)) = source.find_media(hash).zip(source.media_bytes(hash)) {
                self.add_media(source.read::<Media>(id).clone(), bytes.clone());
            }
        }
    }

    pub fn areas_with_media(&self, hash: &str) -> impl Iterator<Item = AreaId> + use<'_> {
        self.index.areas_by_media.get(hash).into_iter().flatten().copied()
    }

    pub fn versions_with_media(&self, hash: &str) -> impl Iterator<Item = VersionId> + use<'_> {
        self.index.versions_by_media.get(hash).into_iter().flatten().copied()
    }

    /// Gives the name in a thing's `picture` or `sound` field, which is empty if it has none.
    pub fn media_named_by(&self, thing: Thing, kind: MediaKind) -> &str {
        match (thing, kind) {
            (Thing::Room(id), MediaKind::Sound) => &self.room(id).sound,
            (Thing::Room(id), MediaKind::Picture) => &self.room(id).picture,
            (Thing::Object(id), MediaKind::Picture) => &self.object(id).picture,
            (Thing::Monster(id), MediaKind::Picture) => &self.person(id).picture,
            (Thing::Area(id), MediaKind::Picture) => &self.area(id).picture,
            _ => "",
        }
    }

    pub fn set_media_named_by(&mut self, thing: Thing, kind: MediaKind, name: String) {
        match (thing, kind) {
            (Thing::Room(id), MediaKind::Sound) => self.edit(id, |room: &mut Room| room.sound = name),
            (Thing::Room(id), MediaKind::Picture) => self.edit(id, |room: &mut Room| room.picture = name),
            (Thing::Object(id), MediaKind::Picture) => self.edit(id, |object: &mut Object| object.picture = name),
            (Thing::Monster(id), MediaKind::Picture) => self.edit(id, |person: &mut Person| person.picture = name),
            (Thing::Area(id), MediaKind::Picture) => self.edit(id, |area: &mut Area| area.picture = name),
            _ => {}
        }
    }

    /// Gives a thing's picture or sound, if its area has the file.
    pub fn media_of(&self, thing: Thing, kind: MediaKind) -> Option<&MediaFile> {
        let name = Some(self.media_named_by(thing, kind)).filter(|name| !name.is_empty())?;
        self.area(self.area_of(thing)).media(kind).get(name)
    }

    pub fn caption_of(&self, thing: Thing) -> &str {
        match thing {
            Thing::Room(id) => &self.room(id).caption,
            Thing::Object(id) => &self.object(id).caption,
            Thing::Monster(id) => &self.person(id).caption,
            Thing::Area(id) => &self.area(id).caption,
            _ => "",
        }
    }

    /// Gives the accounts that are logged in on the browser whose cookie has this hash.
    pub fn accounts_in_browser(&self, browser: &str) -> impl Iterator<Item = &Account> + use<'_> {
        self.index.accounts_by_browser.get(browser).into_iter().flatten().map(|id| self.read::<Account>(*id))
    }
}
