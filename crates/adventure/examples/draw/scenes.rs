//! What each room looks like. Shapes are placed from the middle of their foot.

use crate::canvas::Shape::{Disc, Rect, Slope};
use crate::canvas::{Colour, Shape};

pub const DUSK: [Colour; 5] = [[28, 32, 78], [44, 52, 108], [70, 78, 138], [108, 108, 164], [156, 136, 176]];
pub const SUNSET: [Colour; 5] = [[52, 40, 100], [104, 60, 124], [176, 84, 116], [232, 128, 92], [252, 188, 104]];
pub const CLOUD: Colour = [88, 88, 124];
pub const HILL: Colour = [44, 68, 76];
pub const SEA: Colour = [24, 76, 116];
pub const FOAM: Colour = [168, 204, 216];
pub const ROAD: Colour = [168, 152, 124];
pub const SHINGLE: Colour = [124, 116, 104];
pub const STONE: Colour = [148, 148, 156];
pub const WOOD: Colour = [144, 100, 60];
pub const DARK_WOOD: Colour = [76, 50, 36];
pub const CREAM: Colour = [240, 232, 208];
pub const YELLOW: Colour = [252, 208, 80];
const GRASS: Colour = [68, 124, 68];
const LEAF: Colour = [36, 88, 52];
const HEATHER: Colour = [112, 76, 116];
const MUD: Colour = [112, 88, 60];
const RED: Colour = [188, 52, 44];
const BLUE: Colour = [52, 96, 168];
const SLATE: Colour = [56, 60, 76];
const BLACK: Colour = [20, 20, 28];
const HAY: Colour = [212, 176, 88];
const FIRE: Colour = [248, 128, 40];

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Inland,
    Shore,
    /// With the colour of the walls.
    Indoors(Colour),
}

pub struct Scene {
    pub name: &'static str,
    pub setting: Setting,
    pub ground: Colour,
    /// Seen from next door.
    pub landmark: &'static [Shape],
    /// Seen from within.
    pub detail: &'static [Shape],
}

const fn house(wall: Colour, roof: Colour) -> [Shape; 6] {
    [
        Rect(-16, -13, 32, 13, wall),
        Rect(8, -25, 4, 8, STONE),
        Slope(0, -22, 22, 38, 9, roof),
        Rect(-3, -9, 6, 9, DARK_WOOD),
        Rect(-12, -10, 5, 5, YELLOW),
        Rect(7, -10, 5, 5, YELLOW),
    ]
}

#[rustfmt::skip]
mod things {
    use super::*;

    pub const PUMP: &[Shape] = &[Rect(-20, -12, 3, 12, DARK_WOOD), Disc(-19, -17, 9, LEAF), Rect(8, -14, 4, 14, BLACK), Rect(3, -12, 6, 2, BLACK), Rect(7, -9, 6, 5, CREAM)];
    pub const THORNS: &[Shape] = &[Rect(-17, -9, 2, 9, DARK_WOOD), Slope(-13, -15, 8, 18, 6, LEAF), Rect(13, -11, 3, 11, DARK_WOOD), Slope(18, -19, 10, 22, 8, LEAF)];
    pub const BARRELS: &[Shape] = &[Rect(-16, -26, 28, 2, DARK_WOOD), Rect(-14, -31, 5, 5, RED), Rect(-6, -32, 5, 6, BLUE), Rect(3, -30, 6, 4, YELLOW), Rect(-15, -14, 12, 14, WOOD), Rect(-15, -11, 12, 1, BLACK), Rect(-15, -4, 12, 1, BLACK), Disc(7, -7, 7, HAY), Disc(7, -7, 3, DARK_WOOD)];
    pub const HENS: &[Shape] = &[Slope(-10, -20, 4, 24, 10, HAY), Rect(-22, -10, 24, 10, HAY), Disc(12, -3, 3, CREAM), Rect(14, -8, 2, 3, RED), Disc(22, -1, 3, WOOD), Rect(24, -6, 2, 3, RED)];
    pub const HEARTH: &[Shape] = &[Rect(-13, -24, 26, 22, STONE), Rect(-15, -26, 30, 3, DARK_WOOD), Rect(-9, -18, 18, 16, BLACK), Slope(0, -14, 1, 14, 12, FIRE), Slope(0, -8, 1, 7, 6, YELLOW)];
    pub const PLATFORM: &[Shape] = &[Rect(-26, -3, 52, 3, STONE), Rect(-16, -11, 18, 2, RED), Rect(-16, -8, 18, 2, RED), Rect(-15, -6, 2, 3, BLACK), Rect(-1, -6, 2, 3, BLACK), Rect(13, -22, 2, 19, BLACK), Disc(14, -24, 3, YELLOW)];
    pub const MENHIR: &[Shape] = &[Disc(-12, -1, 4, HEATHER), Disc(13, -1, 5, HEATHER), Slope(0, -24, 6, 13, 25, STONE), Rect(2, -20, 2, 20, SHINGLE)];
    pub const BALES: &[Shape] = &[Rect(-18, -10, 17, 10, HAY), Rect(0, -10, 17, 10, HAY), Rect(-9, -21, 17, 10, HAY), Rect(-10, -10, 1, 10, WOOD), Rect(8, -10, 1, 10, WOOD), Rect(-1, -21, 1, 10, WOOD)];
    pub const WARNING: &[Shape] = &[Rect(13, -14, 2, 14, DARK_WOOD), Slope(14, -25, 1, 16, 12, RED), Slope(14, -21, 1, 8, 6, CREAM)];
    pub const SHEEP: &[Shape] = &[Rect(-26, -11, 52, 6, STONE), Disc(-12, -5, 5, CREAM), Disc(-17, -7, 2, BLACK), Disc(2, -3, 5, CREAM), Disc(7, -5, 2, BLACK), Disc(18, -5, 5, CREAM), Disc(23, -8, 2, BLACK)];
    pub const FAR_LIGHT: &[Shape] = &[Slope(0, -12, 20, 48, 7, HILL), Slope(2, -26, 3, 5, 14, CREAM), Rect(0, -20, 4, 3, RED), Rect(0, -29, 4, 3, SLATE), Slope(0, -6, 2, 6, 5, ROAD)];
    pub const WAVE: &[Shape] = &[Disc(0, -7, 10, FOAM), Disc(4, -4, 9, SEA), Disc(-18, -2, 5, FOAM), Disc(-16, 0, 5, SEA)];
    pub const ROCKS: &[Shape] = &[Slope(-18, -12, 6, 22, 12, SLATE), Slope(19, -8, 5, 18, 8, SLATE), Rect(-20, -14, 4, 2, CREAM)];
    pub const LIFEBOAT: &[Shape] = &[Rect(-8, -24, 16, 9, FIRE), Rect(-5, -22, 4, 3, FOAM), Rect(1, -22, 4, 3, FOAM), Slope(0, -15, 46, 30, 11, BLUE), Rect(-23, -16, 46, 2, CREAM), Disc(-10, -3, 3, BLACK), Disc(10, -3, 3, BLACK)];
    pub const CRAG: &[Shape] = &[Slope(0, -18, 22, 56, 18, SLATE), Rect(-11, -19, 22, 2, GRASS), Slope(0, -18, 2, 6, 18, ROAD)];
    pub const WRECK: &[Shape] = &[Slope(0, -5, 44, 32, 5, DARK_WOOD), Rect(-19, -19, 2, 15, DARK_WOOD), Rect(-11, -15, 2, 11, DARK_WOOD), Rect(-3, -13, 2, 9, DARK_WOOD), Rect(5, -16, 2, 12, DARK_WOOD), Rect(14, -26, 3, 22, DARK_WOOD)];
    pub const BELLCOTE: &[Shape] = &[Rect(-13, -12, 26, 12, STONE), Slope(0, -28, 8, 26, 17, STONE), Rect(-4, -24, 8, 9, BLACK), Slope(0, -23, 2, 7, 6, YELLOW), Rect(-3, -8, 6, 8, BLACK)];
    pub const DESK: &[Shape] = &[Rect(-15, -14, 30, 3, DARK_WOOD), Rect(-14, -11, 3, 11, DARK_WOOD), Rect(5, -11, 9, 11, DARK_WOOD), Rect(-11, -20, 2, 6, HAY), Slope(-10, -25, 4, 10, 5, LEAF), Disc(4, -29, 4, HAY), Disc(4, -29, 2, FOAM)];
    pub const LIGHTHOUSE: &[Shape] = &[Slope(0, -28, 9, 16, 28, CREAM), Slope(0, -19, 11, 13, 6, RED), Rect(-7, -29, 14, 2, BLACK), Rect(-4, -34, 8, 5, SLATE), Slope(0, -37, 2, 10, 3, RED), Rect(-2, -6, 4, 6, DARK_WOOD)];
    pub const DOORWAY: &[Shape] = &[Slope(0, -40, 38, 48, 40, CREAM), Slope(0, -34, 40, 42, 9, RED), Disc(0, -14, 6, BLACK), Rect(-6, -14, 13, 14, BLACK)];
    pub const STEPS: &[Shape] = &[Rect(-18, -8, 36, 6, SLATE), Rect(-11, -14, 29, 6, SHINGLE), Rect(-4, -20, 22, 6, SLATE), Rect(3, -26, 15, 6, SHINGLE), Rect(10, -32, 8, 6, SLATE)];
    pub const BURNER: &[Shape] = &[Slope(0, -12, 8, 18, 12, HAY), Disc(0, -23, 11, YELLOW), Disc(0, -23, 9, DUSK[0]), Rect(-1, -21, 3, 9, HAY)];
}
use Setting::{Indoors, Inland, Shore};
use things::*;

const fn scene(
    name: &'static str,
    setting: Setting,
    ground: Colour,
    landmark: &'static [Shape],
    detail: &'static [Shape],
) -> Scene {
    Scene { name, setting, ground, landmark, detail }
}

/// In the order of the rooms.
pub const SCENES: [Scene; 20] = [
    scene("green", Inland, GRASS, PUMP, PUMP),
    scene("lane", Inland, GRASS, THORNS, THORNS),
    scene("chandlery", Indoors([176, 140, 96]), WOOD, &house(BLUE, SLATE), BARRELS),
    scene("farmyard", Inland, MUD, HENS, HENS),
    scene("inn", Indoors([196, 156, 112]), WOOD, &house(CREAM, HAY), HEARTH),
    scene("halt", Inland, SHINGLE, PLATFORM, PLATFORM),
    scene("moor", Inland, HEATHER, MENHIR, MENHIR),
    scene("barn", Indoors([132, 68, 52]), MUD, &house(RED, SLATE), BALES),
    scene("slip", Shore, SHINGLE, WARNING, WARNING),
    scene("fold", Inland, GRASS, SHEEP, SHEEP),
    scene("causeway", Shore, SEA, FAR_LIGHT, WAVE),
    scene("landing", Shore, SHINGLE, ROCKS, ROCKS),
    scene("boathouse", Indoors([104, 124, 132]), SHINGLE, &house(WOOD, RED), LIFEBOAT),
    scene("cliff", Shore, GRASS, CRAG, ROCKS),
    scene("cove", Shore, SHINGLE, WRECK, WRECK),
    scene("chapel", Shore, GRASS, BELLCOTE, BELLCOTE),
    scene("cottage", Indoors([216, 208, 184]), WOOD, &house(CREAM, SLATE), DESK),
    scene("tower", Shore, GRASS, LIGHTHOUSE, ROCKS),
    scene("stairs", Indoors([184, 184, 180]), STONE, DOORWAY, STEPS),
    scene("lamp", Indoors(DUSK[1]), SLATE, DOORWAY, BURNER),
];
