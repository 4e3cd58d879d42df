//! Reading a folder from the disk.

use std::fs;
use std::path::Path;

use mdl::Limits;
use text::CodePage;
use text::files::{self, FileError};

use super::media::{MediaFiles, is_media};
use super::{AREA_FILE, Files, MAIN_FILE, is_read, read_files_and_media};
use crate::{Error, Imported, Problem};

pub(super) const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_TOTAL_BYTES: usize = 256 << 20;
const MAX_MEDIA_BYTES: u64 = 4 << 30;
const MAX_ENTRIES: usize = 1_000_000;
const MAX_DEPTH: usize = 8;

pub fn read(root: &Path, limits: &Limits) -> Result<Imported, Error> {
    let (files, media) = contents_of(root)?;
    let texts = files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    read_files_and_media(&root.display().to_string(), texts, &media, limits)
}

/// Reads every `.toml`, `.mdl`, `.luau`, `.ftl` and walks file that is not hidden, and what is in `media/`. Symbolic links are
/// refused, since they may lead anywhere.
pub(super) fn contents_of(root: &Path) -> Result<(Files, MediaFiles), Error> {
    let mut walk = Walk::default();
    // Without one of these it may be any folder at all, however large.
    if [MAIN_FILE, AREA_FILE].iter().any(|main| files::find_ignoring_case(&root.join(main)).is_some()) {
        walk.folder(root, "", 0)?;
    }
    Ok((walk.files, walk.media))
}

pub(super) fn read_file(path: &Path) -> Result<String, FileError> {
    decode_file(path, &files::read(path, MAX_FILE_BYTES)?)
}

/// MDL is older than Unicode, and TOML is not.
pub(super) fn decode_file(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("mdl")) {
        Ok(text::decode(bytes, CodePage::Windows1252))
    } else {
        text::decode_unicode(bytes).map_err(|cause| FileError::Encoding { path: path.into(), cause })
    }
}

#[derive(Default)]
struct Walk {
    files: Files,
    media: MediaFiles,
    entries: usize,
    bytes: usize,
    media_bytes: u64,
}

impl Walk {
    fn folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), Error> {
        let unreadable = |cause| FileError::Read { path: folder.into(), cause };
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (name, path, kind) = (entry.file_name(), entry.path(), entry.file_type().map_err(unreadable)?);
            let name = name.to_string_lossy();
            let refuse = |why: &str| Err(Problem::new(&path.display().to_string(), None, why).into());
            let relative = format!("{prefix}{name}");
            self.entries += 1;
            match kind {
                _ if self.entries > MAX_ENTRIES => return refuse("the world's folder has more than 1,000,000 files"),
                _ if name.starts_with('.') || !is_read(&name) && !is_media(&relative) && !path.is_dir() => {}
                _ if kind.is_dir() && depth == MAX_DEPTH => return refuse("folders are nested more than 8 deep"),
                _ if kind.is_dir() => self.folder(&path, &format!("{prefix}{name}/"), depth + 1)?,
                _ if !kind.is_file() => {
                    return refuse("this is a link or a device; a world's folder holds only plain files");
                }
                _ if is_media(&relative) => {
                    let bytes = files::read(&path, media::LARGEST_PICTURE)?;
                    self.media_bytes += bytes.len() as u64;
                    if self.media_bytes > MAX_MEDIA_BYTES {
                        return refuse("the folder holds more than 4 GiB of pictures and sounds");
                    }
                    self.media.insert(relative, bytes.into());
                }
                _ => {
                    let text = read_file(&path)?;
                    self.bytes += text.len();
                    if self.bytes > MAX_TOTAL_BYTES {
                        return refuse("the world's folder holds more than 256 MiB of text");
                    }
                    self.files.insert(relative, text);
                }
            }
        }
        Ok(())
    }
}
