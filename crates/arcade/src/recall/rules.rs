//! The sequence, and what a press does to it.

use door::{Key, Millis};

pub const LONGEST: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub digit: char,
    /// The same key of the keypad with Num Lock off.
    keypad: Key,
    pub name: &'static str,
    pub hertz: u16,
}

/// Upper left, upper right, lower left, lower right.
pub const LIGHTS: [Light; 4] = [
    Light { digit: '7', keypad: Key::Home, name: "green", hertz: 415 },
    Light { digit: '9', keypad: Key::PageUp, name: "red", hertz: 310 },
    Light { digit: '1', keypad: Key::End, name: "yellow", hertz: 252 },
    Light { digit: '3', keypad: Key::PageDown, name: "blue", hertz: 209 },
];

impl Light {
    pub fn of(key: Key) -> Option<Light> {
        LIGHTS.into_iter().find(|light| key == Key::Char(light.digit) || key == light.keypad)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    More,
    /// The sequence was complete, and has grown.
    Longer,
    Wrong,
    Won,
}

#[derive(Default)]
pub struct Sequence {
    pub lights: Vec<Light>,
    /// How many the player has repeated in this round.
    pub repeated: usize,
    pub score: usize,
}

impl Sequence {
    pub fn grow(&mut self, random: &mut fastrand::Rng) {
        self.lights.push(LIGHTS[usize::from(random.u8(..4))]);
        self.repeated = 0;
    }

    pub fn press(&mut self, light: Light, random: &mut fastrand::Rng) -> Verdict {
        if self.lights.get(self.repeated) != Some(&light) {
            return Verdict::Wrong;
        }
        self.repeated += 1;
        if self.repeated < self.lights.len() {
            return Verdict::More;
        }
        self.score = self.lights.len();
        if self.score == LONGEST {
            return Verdict::Won;
        }
        self.grow(random);
        Verdict::Longer
    }

    /// How long each light of a playback lasts.
    pub fn pace(&self) -> Millis {
        match self.lights.len() {
            0..=5 => 420,
            6..=13 => 320,
            _ => 220,
        }
    }
}
