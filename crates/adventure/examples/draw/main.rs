//! Draws the pictures of Skerry Light: `cargo run -p greathall-adventure --example draw`.
//!
//! A view follows from the room's links: a way on shows the next room's landmark, and no way shows the room's own.

mod canvas;
mod scenes;

use std::error::Error;
use std::path::Path;

use adventure::{Direction, Game};
use canvas::Shape::{Disc, Rect, Slope};
use canvas::{Canvas, Colour, HEIGHT, WIDTH};
use scenes::*;

const HORIZON: i32 = 31;

fn main() -> Result<(), Box<dyn Error>> {
    let game_folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("skerry-light");
    let save = |name: &str, canvas: Canvas| canvas.save(&game_folder.join("pictures").join(format!("{name}.bmp")));
    for (number, (room, scene)) in Game::load(&game_folder)?.rooms.iter().zip(&SCENES).enumerate() {
        for (direction, letter) in Direction::ALL.into_iter().zip(["N", "E", "S", "W"]) {
            let mut random = fastrand::Rng::with_seed((number * 4 + direction as usize) as u64);
            let ahead = room.links[direction as usize].map(|target| &SCENES[target]);
            let canvas = match scene.setting {
                Setting::Indoors(wall) => indoors(scene, wall, ahead, direction),
                _ => outdoors(scene, ahead, direction, &mut random),
            };
            save(&format!("{}_{letter}", scene.name), canvas)?;
        }
    }
    let mut random = fastrand::Rng::with_seed(0);
    let mut overhead = sky(Direction::East, HEIGHT * 2, &mut random);
    overhead.paint(&[Disc(60, 30, 8, CREAM), Disc(64, 28, 7, DUSK[1])]);
    save("sky", overhead)?;
    let mut ground = Canvas::new(SHINGLE);
    ground.speckle(0, STONE, 400, &mut random);
    save("ground", with_boots(ground))?;
    save("boards", with_boots(planks(WOOD, 12, 1)))?;
    save("rafters", planks(DARK_WOOD, 20, 6))
}

fn sky(facing: Direction, depth: i32, random: &mut fastrand::Rng) -> Canvas {
    let bands = if facing == Direction::West { SUNSET } else { DUSK };
    let mut canvas = Canvas::new(bands[0]);
    for (band, colour) in (0..).zip(bands) {
        canvas.paint(&[Rect(0, band * depth / 5, WIDTH, HEIGHT, colour)]);
    }
    for _ in 0..4 {
        let (x, y, width) = (random.i32(-10..WIDTH), random.i32(1..depth / 2), random.i32(16..34));
        canvas.paint(&[Rect(x, y + 2, width, 2, CLOUD), Rect(x + 5, y, width - 12, 2, CLOUD)]);
    }
    canvas
}

fn outdoors(scene: &Scene, ahead: Option<&Scene>, facing: Direction, random: &mut fastrand::Rng) -> Canvas {
    let mut canvas = sky(facing, HORIZON, random);
    let by_the_sea = scene.setting == Setting::Shore;
    if !by_the_sea {
        (0..4).for_each(|hill| {
            canvas.paint(&[Disc(hill * 30 + random.i32(-8..8), HORIZON + 28, random.i32(31..38), HILL)])
        });
    }
    canvas.paint(&[Rect(0, HORIZON - if by_the_sea { 4 } else { 0 }, WIDTH, HEIGHT, SEA)]);
    canvas.speckle(HORIZON, FOAM, 50, random);
    let edge = HORIZON + if by_the_sea { 5 } else { 0 };
    canvas.paint(&[Rect(0, edge, WIDTH, HEIGHT, scene.ground)]);
    canvas.speckle(edge, if scene.ground == SEA { FOAM } else { canvas::darker(scene.ground) }, 70, random);
    match ahead {
        Some(next) => {
            canvas.paint(&[Slope(48, edge, 6, 44, HEIGHT - edge, ROAD)]);
            canvas.paint_at(48, edge + 2, next.landmark);
        }
        None => canvas.paint_at([30, 62, 40, 66][facing as usize], 44, scene.detail),
    }
    canvas
}

fn indoors(scene: &Scene, wall: Colour, ahead: Option<&Scene>, facing: Direction) -> Canvas {
    let mut canvas = Canvas::new(canvas::darker(wall));
    canvas.paint(&[
        Rect(14, 6, 68, 36, wall),
        Slope(48, 0, 96, 68, 6, DARK_WOOD),
        Slope(48, 42, 68, 96, 12, scene.ground),
    ]);
    if let Some(next) = ahead {
        let (above, below) = if let Setting::Indoors(wall) = next.setting {
            (canvas::darker(wall), next.ground)
        } else {
            (DUSK[3], next.ground)
        };
        canvas.paint(&[Rect(37, 12, 22, 30, DARK_WOOD), Rect(39, 14, 18, 28, above), Rect(39, 33, 18, 9, below)]);
        return canvas;
    }
    let glass = if facing == Direction::West { SUNSET[3] } else { DUSK[2] };
    let (window, detail) = [(60, 36), (20, 60), (62, 38), (22, 58)][facing as usize];
    canvas.paint_at(
        window,
        12,
        &[Rect(0, 0, 16, 15, DARK_WOOD), Rect(1, 1, 14, 13, glass), Rect(7, 0, 2, 15, DARK_WOOD)],
    );
    canvas.paint_at(detail, 46, scene.detail);
    canvas
}

fn planks(colour: Colour, pitch: usize, gap: i32) -> Canvas {
    let mut canvas = Canvas::new(colour);
    (4..WIDTH).step_by(pitch).for_each(|x| canvas.paint(&[Rect(x, 0, gap, HEIGHT, canvas::darker(colour))]));
    canvas
}

fn with_boots(mut canvas: Canvas) -> Canvas {
    [38, 58].into_iter().for_each(|x| canvas.paint(&[Disc(x, 42, 6, YELLOW), Rect(x - 6, 42, 13, 12, YELLOW)]));
    canvas
}
