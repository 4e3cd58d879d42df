//! Files as cameras and recorders write them, and as they arrive when something has gone wrong.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use media::{CleanFile, Fault, clean};
use world::{MediaFormat, MediaKind};

/// Each is a short tone that FFmpeg wrote with the title "Secret Street".
const SOUNDS: [(&[u8], MediaFormat); 5] = [
    (include_bytes!("samples/tone.mp3"), MediaFormat::Mp3),
    (include_bytes!("samples/tone.m4a"), MediaFormat::M4a),
    (include_bytes!("samples/tone.wav"), MediaFormat::Wav),
    (include_bytes!("samples/tone.ogg"), MediaFormat::Ogg),
    (include_bytes!("samples/tone.opus"), MediaFormat::Ogg),
];
const SECRET: &[u8] = b"Secret Street";
const PICTURES: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

/// The left half is red and the right half is blue.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| if x < width / 2 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) })
}

fn written(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn has_secret(bytes: &[u8]) -> bool {
    bytes.windows(SECRET.len()).any(|window| window == SECRET)
}

/// Cleans a file, and checks that cleaning the result again changes nothing.
#[track_caller]
fn cleaned(bytes: &[u8]) -> CleanFile {
    let first = clean(bytes, None).unwrap();
    assert_eq!(clean(&first.bytes, None).unwrap(), first);
    first
}

#[test]
fn a_photograph_is_turned_upright_and_scaled_and_loses_what_the_camera_noted() {
    let turned_right = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (jpeg, exif) = (written(flag(3200, 800), ImageFormat::Jpeg), [turned_right, SECRET].concat());
    let length = (exif.len() as u16 + 2).to_be_bytes();
    let photograph = [&jpeg[..2], b"\xff\xe1", &length, &exif, &jpeg[2..], SECRET].concat();
    let CleanFile { file, bytes } = cleaned(&photograph);
    assert_eq!((file.format, file.width, file.height), (MediaFormat::Jpeg, 400, 1600));
    assert!(!has_secret(&bytes));
    let pixels = image::load_from_memory(&bytes).unwrap().into_rgb8();
    assert!(pixels[(200, 10)][0] > 200 && pixels[(200, 1590)][2] > 200);
    assert!(!has_secret(&cleaned(&[&bytes, SECRET].concat()).bytes));
}

#[test]
fn a_drawing_stays_exact_and_keeps_its_transparency_and_a_grainy_picture_becomes_a_jpeg() {
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif] {
        assert_eq!(
            image::load_from_memory(&cleaned(&written(flag(40, 30), format)).bytes).unwrap(),
            flag(40, 30).into()
        );
    }
    let ghost = RgbaImage::from_pixel(9, 9, Rgba([1, 2, 3, 99]));
    assert_eq!(
        image::load_from_memory(&cleaned(&written(ghost.clone(), ImageFormat::Png)).bytes).unwrap(),
        ghost.into()
    );
    let mut random = fastrand::Rng::with_seed(1);
    let grain = RgbImage::from_fn(500, 400, |_, _| Rgb([(); 3].map(|()| random.u8(100..130))));
    assert_eq!(cleaned(&written(grain, ImageFormat::Png)).file.format, MediaFormat::Jpeg);
    let thread = cleaned(&written(flag(5000, 1), ImageFormat::Png)).file;
    assert_eq!((thread.width, thread.height), (1600, 1));
}

#[test]
fn a_sound_is_recognised_and_loses_its_tags() {
    for (bytes, format) in SOUNDS {
        let CleanFile { file, bytes: kept } = cleaned(bytes);
        assert!(file.format == format && has_secret(bytes));
        assert_eq!(has_secret(&kept), format == MediaFormat::Ogg, "{format:?}");
    }
}

#[test]
fn anything_else_is_refused_with_the_cause() {
    let mut vast = written(flag(8, 8), ImageFormat::Gif);
    vast[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    let (png, wav) = (written(flag(8, 8), ImageFormat::Png), SOUNDS[2].0);
    let cases: [(&[u8], &str); 10] = [
        (b"", "is empty"),
        (b"<!DOCTYPE html><script>", "is a web page"),
        (b"<?xml version='1.0'?><svg>", "is an SVG drawing"),
        (b"\0\0\0\x18ftypheic", "is a HEIC picture"),
        (b"Dear diary", "is text"),
        (b"GIF89a<script>alert(1)</script>", "pixels, and the limit"),
        (b"ID3\x04\0\0\0\0\0\0<html>", "damaged MP3"),
        (include_bytes!("samples/film.mp4"), "is a video"),
        (&vast, "has 10000 by 10000 pixels"),
        (&[wav, &vec![0; 4 << 20]].concat(), "limit of 4 MB for a sound"),
    ];
    for (bytes, cause) in cases {
        let refusal = clean(bytes, None).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    assert_eq!(clean(&png, Some(MediaKind::Sound)), Err(Fault::Disguised(MediaKind::Sound)));
    assert_eq!(clean(wav, Some(MediaKind::Picture)), Err(Fault::Disguised(MediaKind::Picture)));
    assert_eq!(clean(&[png, vec![0; 20 << 20]].concat(), None), Err(Fault::TooLarge(MediaKind::Picture)));
}

#[test]
fn half_a_file_is_damaged_and_no_damage_causes_a_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let grain = RgbImage::from_fn(48, 48, |_, _| Rgb([random.u8(..); 3]));
    let pictures = PICTURES.map(|format| written(grain.clone(), format));
    // Half an MP3 is a shorter MP3.
    for bytes in pictures.iter().map(Vec::as_slice).chain(SOUNDS[1..].iter().map(|(bytes, _)| *bytes)) {
        assert!(matches!(clean(&bytes[..bytes.len() / 2], None), Err(Fault::Damaged(..))), "{:?}", &bytes[..12]);
    }
    for bytes in pictures.iter().map(Vec::as_slice).chain(SOUNDS.map(|(bytes, _)| bytes)) {
        (0..80).for_each(|length| _ = clean(&bytes[..length], None));
        for _ in 0..100 {
            let mut damaged = bytes.to_vec();
            damaged[random.usize(..bytes.len())] = random.u8(..);
            if let Ok(kept) = clean(&damaged, None) {
                assert_eq!(clean(&kept.bytes, None), Ok(kept));
            }
        }
    }
}
