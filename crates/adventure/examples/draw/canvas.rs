//! Three shapes on a small grid of pixels, saved as an 8-bit BMP.

use std::error::Error;
use std::path::Path;

use image::ExtendedColorType;
use image::codecs::bmp::BmpEncoder;

pub const WIDTH: i32 = 96;
pub const HEIGHT: i32 = 54;

pub type Colour = [u8; 3];

pub fn darker(colour: Colour) -> Colour {
    colour.map(|channel| channel / 4 * 3)
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// Left, top, width, height.
    Rect(i32, i32, i32, i32, Colour),
    /// Centre, radius.
    Disc(i32, i32, i32, Colour),
    /// A trapezium: middle, top, width at the top, width at the bottom, height.
    Slope(i32, i32, i32, i32, i32, Colour),
}

impl Shape {
    fn colour_at(self, x: i32, y: i32) -> Option<Colour> {
        match self {
            Shape::Rect(left, top, width, height, colour) => {
                ((left..left + width).contains(&x) && (top..top + height).contains(&y)).then_some(colour)
            }
            Shape::Disc(middle, centre, radius, colour) => {
                ((x - middle).pow(2) + (y - centre).pow(2) <= radius * radius + radius / 2).then_some(colour)
            }
            Shape::Slope(middle, top, upper, lower, height, colour) => {
                let width = upper + (lower - upper) * (y - top) / (height - 1);
                ((top..top + height).contains(&y) && (2 * (x - middle) + 1).abs() <= width).then_some(colour)
            }
        }
    }
}

pub struct Canvas(Vec<Colour>);

impl Canvas {
    pub fn new(colour: Colour) -> Canvas {
        Canvas(vec![colour; (WIDTH * HEIGHT) as usize])
    }

    pub fn paint(&mut self, shapes: &[Shape]) {
        self.paint_at(0, 0, shapes);
    }

    pub fn paint_at(&mut self, x: i32, y: i32, shapes: &[Shape]) {
        for (index, pixel) in (0..).zip(&mut self.0) {
            let topmost = shapes.iter().rev().find_map(|shape| shape.colour_at(index % WIDTH - x, index / WIDTH - y));
            *pixel = topmost.unwrap_or(*pixel);
        }
    }

    /// Scatters dashes below `top`, longer where they are nearer.
    pub fn speckle(&mut self, top: i32, colour: Colour, count: usize, random: &mut fastrand::Rng) {
        for _ in 0..count {
            let (x, y) = (random.i32(0..WIDTH), random.i32(top..HEIGHT));
            self.paint(&[Shape::Rect(x, y, 1 + y / 20, 1, colour)]);
        }
    }

    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let mut palette = self.0.clone();
        palette.sort_unstable();
        palette.dedup();
        let indices: Vec<u8> =
            self.0.iter().map(|pixel| palette.partition_point(|colour| colour < pixel) as u8).collect();
        let mut bytes = Vec::new();
        let (width, height) = (WIDTH as u32, HEIGHT as u32);
        BmpEncoder::new(&mut bytes).encode_with_palette(
            &indices,
            width,
            height,
            ExtendedColorType::L8,
            Some(&palette),
        )?;
        Ok(std::fs::write(path, bytes)?)
    }
}
