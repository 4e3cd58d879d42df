//! Decoding a picture within limits, and writing its pixels afresh.

use std::io::Cursor;
use std::sync::{Mutex, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{self, PngEncoder};
use image::imageops::{self, FilterType};
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};
use world::MediaFormat;

use crate::recognising::{Recognised, recognise};
use crate::{CleanFile, Fault};

/// A "50 megapixel" camera gives a little more than that, such as 8,192 by 6,144.
pub const MOST_PIXELS: u64 = 50 << 20;
pub const LONGEST_SIDE: u32 = 1600;
/// This holds the most pixels at four channels of 16 bits.
const MOST_MEMORY: u64 = 8 * MOST_PIXELS;
const JPEG_QUALITY: u8 = 82;
/// A drawing stays a PNG, which is exact, unless it is larger than this and a JPEG would be much smaller.
const SMALL_PNG: usize = 150 << 10;
const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// One picture is decoded at a time, so that the limit on memory holds for the whole process.
static DECODING: Mutex<()> = Mutex::new(());

/// Returns how many pixels a file says that it has, without decoding it. A sound or an unreadable file has none.
pub fn pixels_in(bytes: &[u8]) -> u64 {
    let Ok(Recognised::Picture(format)) = recognise(bytes) else { return 0 };
    let size = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions();
    size.map_or(0, |(width, height)| u64::from(width) * u64::from(height))
}

pub fn clean(bytes: &[u8], format: ImageFormat) -> Result<CleanFile, Fault> {
    let _only_one = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
    let picture = decode(bytes, format)?;
    let size = picture.dimensions();
    // Each writing of a JPEG loses a little, so one of our own is kept as it is.
    if format == ImageFormat::Jpeg && is_our_jpeg(bytes, size) {
        return Ok(CleanFile::new(MediaFormat::Jpeg, bytes.to_vec(), size));
    }
    let (format, bytes) = encode(picture, format == ImageFormat::Jpeg).map_err(|error| fault(format, error))?;
    Ok(CleanFile::new(format, bytes, size))
}

fn name_of(format: ImageFormat) -> &'static str {
    match format {
        ImageFormat::Png => "PNG",
        ImageFormat::Gif => "GIF",
        ImageFormat::WebP => "WebP",
        _ => "JPEG",
    }
}

fn fault(format: ImageFormat, error: ImageError) -> Fault {
    let cause = match error {
        ImageError::Limits(_) => return Fault::TooMuchMemory,
        ImageError::IoError(_) => "it is cut short".into(),
        other => other.to_string().split_whitespace().collect::<Vec<_>>().join(" ").chars().take(160).collect(),
    };
    Fault::Damaged(name_of(format), cause)
}

/// Gives the picture upright and no larger than [`LONGEST_SIDE`]. Of an animation, that is the first frame.
fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Fault> {
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), format), Limits::no_limits());
    limits.max_alloc = Some(MOST_MEMORY);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| fault(format, error))?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => return Err(Fault::Damaged(name_of(format), "it has no pixels".into())),
        pixels if pixels > MOST_PIXELS => return Err(Fault::TooManyPixels(width, height)),
        _ => {}
    }
    // The decoder fills in the missing part of a JPEG with grey, and says nothing.
    if format == ImageFormat::Jpeg && !has_end_of_image(bytes) {
        return Err(Fault::Damaged("JPEG", "it is cut short".into()));
    }
    let orientation = decoder.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
    let mut picture = shrunk(DynamicImage::from_decoder(decoder).map_err(|error| fault(format, error))?);
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Returns whether a JPEG's own scan has an end. The segments before it are stepped over, since a camera's thumbnail
/// lies in one of those with an end of its own.
fn has_end_of_image(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return rest.windows(2).any(|pair| pair == END_OF_IMAGE),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ref after_padding @ ..] => after_padding,
            [] => return false,
        }
    }
}

fn fitted((width, height): (u32, u32), longest: u32) -> (u32, u32) {
    let scale = (f64::from(longest) / f64::from(width.max(height))).min(1.0);
    [width, height].map(|side| ((f64::from(side) * scale).round() as u32).max(1)).into()
}

fn shrunk(picture: DynamicImage) -> DynamicImage {
    let (width, height) = fitted(picture.dimensions(), LONGEST_SIDE);
    if (width, height) == picture.dimensions() {
        return picture;
    }
    // Averaging is quick and needs no more memory, but it leaves jagged edges unless it at least halves the picture.
    let is_halved = picture.width().max(picture.height()) >= 2 * LONGEST_SIDE;
    match picture {
        DynamicImage::ImageRgb8(pixels) if is_halved => imageops::thumbnail(&pixels, width, height).into(),
        DynamicImage::ImageRgba8(pixels) if is_halved => imageops::thumbnail(&pixels, width, height).into(),
        other if is_halved => other.thumbnail_exact(width, height),
        other => imageops::resize(&other.into_rgba8(), width, height, FilterType::CatmullRom).into(),
    }
}

fn encode(picture: DynamicImage, is_photograph: bool) -> Result<(MediaFormat, Vec<u8>), ImageError> {
    let picture = if picture.has_alpha() { picture.into_rgba8().into() } else { picture };
    if picture.as_rgba8().is_some_and(|pixels| pixels.pixels().any(|pixel| pixel[3] < u8::MAX)) {
        return Ok((MediaFormat::Png, as_png(&picture)?));
    }
    let pixels = picture.into_rgb8();
    let jpeg = as_jpeg(&pixels)?;
    let png = (!is_photograph).then(|| as_png(&pixels.into())).transpose()?;
    Ok(match png.filter(|png| png.len() <= SMALL_PNG.max(2 * jpeg.len())) {
        Some(png) => (MediaFormat::Png, png),
        None => (MediaFormat::Jpeg, jpeg),
    })
}

fn as_png(picture: &DynamicImage) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, png::CompressionType::Default, png::FilterType::Adaptive);
    picture.write_with_encoder(encoder).map(|()| bytes)
}

fn as_jpeg(pixels: &RgbImage) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(pixels).map(|()| bytes)
}

/// Returns whether a JPEG has just the headers that [`as_jpeg`] writes for that size, one scan, and nothing after it.
fn is_our_jpeg(jpeg: &[u8], (width, height): (u32, u32)) -> bool {
    const START_OF_FRAME: [u8; 2] = [0xff, 0xc0];
    let Ok(mut header) = as_jpeg(&RgbImage::new(1, 1)) else { return false };
    let position_of = |marker: [u8; 2]| header.windows(2).position(|pair| pair == marker);
    let Some((frame, scan)) = position_of(START_OF_FRAME).zip(position_of(START_OF_SCAN)) else { return false };
    header.truncate(scan + START_OF_SCAN.len());
    header[frame + 5..frame + 9]
        .copy_from_slice([height, width].map(|side| (side as u16).to_be_bytes()).as_flattened());
    let scan = jpeg.strip_prefix(&header[..]).and_then(|rest| rest.strip_suffix(&END_OF_IMAGE));
    scan.is_some_and(|scan| scan.windows(2).all(|pair| pair[0] != 0xff || pair[1] == 0))
}
