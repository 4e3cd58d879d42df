//! Turns uploaded bytes into a clean picture or a checked sound. Internal to greathall.
//!
//! What a file is follows from its bytes, and never from its name. [`clean`] gives the same bytes back for a file that
//! it has made, so a file keeps its hash through an export and a push.

mod mp3;
mod mp4;
mod ogg;
mod picture;
mod recognising;
mod wav;

use sha2::{Digest, Sha256};
use world::{Bytes, MediaFile, MediaFormat, MediaKind};

pub use picture::{LONGEST_SIDE, MOST_PIXELS, pixels_in};
use recognising::{Recognised, recognise};

pub const LARGEST_PICTURE: u64 = 20 << 20;
pub const LARGEST_SOUND: u64 = 4 << 20;

/// A file that is fit to be stored and served.
#[derive(Clone, Debug, PartialEq)]
pub struct CleanFile {
    pub file: MediaFile,
    pub bytes: Bytes,
}

impl CleanFile {
    fn new(format: MediaFormat, bytes: Vec<u8>, (width, height): (u32, u32)) -> CleanFile {
        let file = MediaFile { hash: hash_of(&bytes), format, bytes: bytes.len() as u32, width, height };
        CleanFile { file, bytes: bytes.into() }
    }
}

/// Why a file is refused. Each message follows the file's name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("is empty")]
    Empty,
    #[error("is {0}. A picture must be PNG, JPEG, WebP or GIF, and a sound must be MP3, Ogg, M4A or WAV")]
    Unsupported(&'static str),
    #[error("is named as a {}, but holds a {}", .0.word(), .0.other().word())]
    Disguised(MediaKind),
    #[error("is larger than the limit of {} MB for a {}", largest(*.0) >> 20, .0.word())]
    TooLarge(MediaKind),
    #[error("has {0} by {1} pixels, and the limit is 50 megapixels")]
    TooManyPixels(u32, u32),
    #[error("would take too much memory to read. Save it at a smaller size")]
    TooMuchMemory,
    #[error("is a damaged {0} file: {1}")]
    Damaged(&'static str, String),
}

fn largest(kind: MediaKind) -> u64 {
    match kind {
        MediaKind::Picture => LARGEST_PICTURE,
        MediaKind::Sound => LARGEST_SOUND,
    }
}

/// Returns the kind of file that a name's extension promises, if it is one that is taken.
pub fn kind_by_extension(name: &str) -> Option<MediaKind> {
    match name.rsplit_once('.')?.1.to_lowercase().as_str() {
        "png" | "jpg" | "jpeg" | "jfif" | "webp" | "gif" => Some(MediaKind::Picture),
        "mp3" | "ogg" | "oga" | "opus" | "m4a" | "wav" => Some(MediaKind::Sound),
        _ => None,
    }
}

pub fn hash_of(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(&Sha256::digest(bytes))
}

/// Checks a file, and leaves out all of it but the picture or the sound. `expected` is what its name promises.
///
/// A large picture takes a second or two, and waits for any other that is being decoded.
pub fn clean(bytes: &[u8], expected: Option<MediaKind>) -> Result<CleanFile, Fault> {
    let recognised = recognise(bytes)?;
    let kind = if let Recognised::Picture(_) = recognised { MediaKind::Picture } else { MediaKind::Sound };
    if let Some(expected) = expected.filter(|expected| *expected != kind) {
        return Err(Fault::Disguised(expected));
    }
    if bytes.len() as u64 > largest(kind) {
        return Err(Fault::TooLarge(kind));
    }
    let (format, sound) = match recognised {
        Recognised::Picture(format) => return picture::clean(bytes, format),
        Recognised::Mp3 => (MediaFormat::Mp3, mp3::clean(bytes)?),
        Recognised::Mp4 => (MediaFormat::M4a, mp4::clean(bytes)?),
        Recognised::Ogg => (MediaFormat::Ogg, ogg::check(bytes).map(|()| bytes.to_vec())?),
        Recognised::Wav => (MediaFormat::Wav, wav::clean(bytes)?),
    };
    Ok(CleanFile::new(format, sound, (0, 0)))
}
