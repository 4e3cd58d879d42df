//! What a door is told when it opens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Effect, Input, Output, ScoreTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Keys in, a grid of cells out.
    Screen,
    /// Lines in, blocks out: for pipes, screen readers and clients that refuse character mode.
    Line,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Abilities {
    pub colour: bool,
    pub unicode: bool,
    /// The client shows an [`Effect::Picture`].
    pub images: bool,
    pub screen_reader: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

impl Size {
    pub const STANDARD: Size = Size { columns: 80, rows: 24 };
    pub const LARGEST: Size = Size { columns: 320, rows: 120 };

    /// A size that is safe to allocate, whatever the client reported. Zero means unknown.
    pub fn clamped(self) -> Size {
        if self.columns == 0 || self.rows == 0 {
            return Size::STANDARD;
        }
        Size { columns: self.columns.min(Size::LARGEST.columns), rows: self.rows.min(Size::LARGEST.rows) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Context {
    pub player: String,
    pub seed: u64,
    /// False when the player chose the seed, and so may know the answers.
    pub ranked: bool,
    /// The richest mode that the client has.
    pub mode: Mode,
    pub abilities: Abilities,
    pub size: Size,
    /// This player's values from earlier [`Effect::Save`]s.
    pub saved: BTreeMap<String, String>,
    /// Everyone's tables, by key.
    pub scores: BTreeMap<String, ScoreTable>,
}

impl Context {
    /// A ranked player on a plain 80×24 client, with nothing saved.
    pub fn new(player: &str, seed: u64, mode: Mode) -> Context {
        Context {
            player: player.into(),
            seed,
            ranked: true,
            mode,
            abilities: Abilities::default(),
            size: Size::STANDARD,
            saved: BTreeMap::new(),
            scores: BTreeMap::new(),
        }
    }

    /// The offered mode, unless a screen reader rules it out.
    pub fn usable_mode(&self) -> Mode {
        if self.abilities.screen_reader { Mode::Line } else { self.mode }
    }

    /// Changes the snapshot and asks the host to do the same.
    pub fn save(&mut self, key: &str, value: String, out: &mut Output) {
        self.saved.insert(key.into(), value.clone());
        self.saved.retain(|_, value| !value.is_empty());
        out.effects.push(Effect::Save { key: key.into(), value });
    }

    /// Takes in what the host has told of scores and saved values.
    pub fn learn(&mut self, input: &Input) {
        match input {
            Input::News { scores, saved } => {
                self.scores.extend(scores.clone());
                self.saved.extend(saved.clone());
            }
            Input::Placed { key, table, .. } => _ = self.scores.insert(key.clone(), table.clone()),
            _ => {}
        }
    }
}
