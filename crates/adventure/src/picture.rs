//! BMP files as PNGs for a browser, and as half-blocks for a terminal.

use std::io::Cursor;

use door::{Area, Ink, Rgb, Screen};
use image::imageops::{self, FilterType};
use image::{ImageFormat, ImageReader, Limits, RgbImage};

use crate::Game;

const LARGEST_FILE: u64 = 64 << 20;
const LONGEST_SIDE: u32 = 4096;
/// A larger picture is shrunk once, so that drawing and sending it stay cheap.
const LONGEST_SIDE_KEPT: u32 = 800;

pub struct Picture(RgbImage);

impl Picture {
    /// The error says what is wrong with the picture, to follow its name.
    pub fn load(game: &Game, name: &str) -> Result<Picture, String> {
        let bytes = game.folder.read(name, LARGEST_FILE).map_err(|cause| cause.to_string())?;
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
        let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Bmp);
        reader.limits(limits);
        let image = reader
            .decode()
            .map_err(|cause| format!("is not a BMP of at most {LONGEST_SIDE} pixels a side: {cause}"))?;
        let picture = Picture(image.into_rgb8());
        match picture.0.dimensions() {
            (0, _) | (_, 0) => Err("has no pixels".into()),
            (..=LONGEST_SIDE_KEPT, ..=LONGEST_SIDE_KEPT) => Ok(picture),
            _ => Ok(Picture(picture.fitted(LONGEST_SIDE_KEPT, LONGEST_SIDE_KEPT))),
        }
    }

    /// As large as fits, in the same proportions.
    fn fitted(&self, width: u32, height: u32) -> RgbImage {
        let (own_width, own_height) = self.0.dimensions();
        let scale = (f64::from(width) / f64::from(own_width)).min(f64::from(height) / f64::from(own_height));
        let [width, height] = [own_width, own_height].map(|side| ((f64::from(side) * scale).round() as u32).max(1));
        if scale < 1.0 {
            imageops::thumbnail(&self.0, width, height)
        } else {
            imageops::resize(&self.0, width, height, FilterType::Nearest)
        }
    }

    pub fn to_png(&self) -> Option<Vec<u8>> {
        let mut png = Cursor::new(Vec::new());
        self.0.write_to(&mut png, ImageFormat::Png).ok().map(|()| png.into_inner())
    }

    /// Shrinks or enlarges it for an area of cells, each two pixels high.
    pub fn for_cells(&self, area: Area) -> Picture {
        Picture(self.fitted(area.width as u32, area.height as u32 * 2))
    }

    /// Draws a picture from [`Picture::for_cells`] in the middle of its area.
    pub fn draw(&self, screen: &mut Screen, area: Area) {
        let (columns, rows) = (self.0.width(), self.0.height().div_ceil(2));
        let left = area.x + area.width.saturating_sub(columns as usize) / 2;
        let top = area.y + area.height.saturating_sub(rows as usize) / 2;
        let colour =
            |x, y| self.0.get_pixel_checked(x, y).map(|image::Rgb([red, green, blue])| Rgb(*red, *green, *blue));
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let ink = Ink { fg: colour(x, y * 2), bg: colour(x, y * 2 + 1), ..Ink::PLAIN };
            screen.write(left + x as usize, top + y as usize, "▀", ink);
        }
    }
}
