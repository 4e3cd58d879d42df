//! Telling what a file is from its first bytes.

use image::ImageFormat;

use crate::{Fault, mp3};

#[derive(Clone, Copy)]
pub enum Recognised {
    Picture(ImageFormat),
    Mp3,
    Mp4,
    Ogg,
    Wav,
}

/// These are files that people take for pictures or sounds. Each has its signature, and what a refusal calls it.
const REFUSED: [(&[u8], &str); 15] = [
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a .zip or an office document"),
    (b"BM", "a BMP picture"),
    (b"II*\0", "a TIFF or raw picture"),
    (b"MM\0*", "a TIFF or raw picture"),
    (b"8BPS", "a Photoshop document"),
    (b"\xff\x0a", "a JPEG XL picture"),
    (b"fLaC", "a FLAC sound"),
    (b"FORM", "an AIFF sound"),
    (b"MThd", "MIDI music"),
    (b"#!AMR", "an AMR sound"),
    (b"\xff\xf1", "a bare AAC sound"),
    (b"\x1a\x45\xdf\xa3", "a WebM or Matroska recording"),
    (b"MZ", "a program"),
    (b"\x7fELF", "a program"),
];

pub fn recognise(bytes: &[u8]) -> Result<Recognised, Fault> {
    let has_at = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let has_brand = |brands: &[&[u8]]| has_at(4, b"ftyp") && brands.iter().any(|brand| has_at(8, brand));
    Ok(match () {
        _ if bytes.is_empty() => return Err(Fault::Empty),
        _ if has_at(0, b"\x89PNG") => Recognised::Picture(ImageFormat::Png),
        _ if has_at(0, b"\xff\xd8\xff") => Recognised::Picture(ImageFormat::Jpeg),
        _ if has_at(0, b"GIF8") => Recognised::Picture(ImageFormat::Gif),
        _ if has_at(0, b"RIFF") && has_at(8, b"WEBP") => Recognised::Picture(ImageFormat::WebP),
        _ if has_at(0, b"RIFF") && has_at(8, b"WAVE") => Recognised::Wav,
        _ if has_at(0, b"OggS") => Recognised::Ogg,
        _ if has_brand(&[b"hei", b"hev", b"mif1", b"msf1"]) => return Err(Fault::Unsupported("a HEIC picture")),
        _ if has_brand(&[b"avi"]) => return Err(Fault::Unsupported("an AVIF picture")),
        _ if has_at(4, b"ftyp") => Recognised::Mp4,
        _ if has_at(0, b"ID3") || mp3::frame_length(bytes).is_some() => Recognised::Mp3,
        _ => return Err(Fault::Unsupported(name_of_refused(bytes))),
    })
}

fn name_of_refused(bytes: &[u8]) -> &'static str {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]).to_lowercase();
    match REFUSED.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Some((_, name)) => name,
        None if opening.contains("<html") || opening.contains("<!doctype html") => "a web page",
        None if opening.contains("<svg") => "an SVG drawing",
        None if opening.chars().all(|letter| !letter.is_control() || letter.is_whitespace()) => "text",
        None => "of an unknown kind",
    }
}
