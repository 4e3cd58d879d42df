//! Running a door's game, which happens off the loop, and the record from which it can be played again.

use std::hash::BuildHasher;

use door::{Context, Door, Input, KeyHint, Millis, Mode, Output, Scene, Screen, Size};
use serde::{Deserialize, Serialize};

use crate::games::catalogue::Catalogue;

/// A longer game does not outlive an upgrade.
const MOST_INPUTS: usize = 20_000;
const MOST_BYTES: usize = 1 << 20;
const BYTES_OF_A_TABLE: usize = 1 << 10;

/// A game and what it made of one input.
pub(crate) struct Played {
    pub game: Box<dyn Door>,
    pub title: String,
    pub output: Output,
    pub prompt: Option<String>,
    pub frame: Option<Frame>,
    fingerprint: u64,
}

pub(crate) struct Frame {
    pub screen: Screen,
    pub keys: Vec<KeyHint>,
    pub scene: Option<Box<Scene>>,
}

pub(crate) fn play(mut game: Box<dyn Door>, input: Input, time: Millis, size: Size) -> Played {
    let mut output = Output::default();
    game.handle(input, time, &mut output);
    look_at(game, output, size)
}

impl Played {
    /// Gives the game another input, and keeps what it has said and asked for so far.
    pub fn and_then(self, input: Input, time: Millis, size: Size) -> Played {
        let mut played = play(self.game, input, time, size);
        played.output.blocks.splice(..0, self.output.blocks);
        played.output.effects.splice(..0, self.output.effects);
        played
    }
}

fn look_at(game: Box<dyn Door>, output: Output, size: Size) -> Played {
    let is_screen = game.mode() == Mode::Screen;
    let frame = (is_screen && !output.exited()).then(|| Frame {
        screen: Screen::of(game.as_ref(), size),
        keys: game.keys(),
        scene: game.scene().map(Box::new),
    });
    let fingerprint = fingerprint(game.as_ref(), &output);
    Played { title: game.title(), output, prompt: (!is_screen).then(|| game.prompt()), frame, fingerprint, game }
}

/// A game is a pure function of its context and its inputs, so these stand for its state.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct GameRecord {
    pub name: String,
    /// This is None before the game has started.
    pub context: Option<Context>,
    inputs: Vec<(Millis, Input)>,
    bytes: usize,
    /// A fingerprint of what the last input showed. Another release's game may make something else of the same inputs.
    fingerprint: u64,
}

impl GameRecord {
    pub fn of(name: String) -> GameRecord {
        GameRecord { name, ..GameRecord::default() }
    }

    pub fn add(&mut self, time: Millis, input: &Input) {
        self.bytes += match input {
            Input::Line(line) => line.len(),
            Input::News { scores, .. } => scores.len() * BYTES_OF_A_TABLE,
            _ => 0,
        };
        if !self.is_full() {
            self.inputs.push((time, input.clone()));
        }
    }

    fn is_full(&self) -> bool {
        self.inputs.len() == MOST_INPUTS || self.bytes > MOST_BYTES
    }

    pub fn latest_time(&self) -> Millis {
        self.inputs.last().map_or(0, |(time, _)| *time)
    }

    pub fn note_result(&mut self, played: &Played) {
        self.fingerprint = played.fingerprint;
    }

    /// Replays the game. Returns None unless the game ends up as it was. Its effects have been carried out already, and
    /// are left out.
    pub fn play_again(self, catalogue: &Catalogue, size: Size) -> Option<Played> {
        let context = self.context.clone().filter(|_| !self.is_full())?;
        let (mut game, mut output) = (catalogue.open(&self.name, context)?, Output::default());
        for (time, input) in self.inputs {
            output = Output::default();
            game.handle(input, time, &mut output);
        }
        let mut played = look_at(game, output, size);
        let is_same = !played.output.exited() && played.fingerprint == self.fingerprint;
        played.output.effects.clear();
        is_same.then_some(played)
    }
}

fn fingerprint(game: &dyn Door, output: &Output) -> u64 {
    let shown = match game.mode() {
        Mode::Screen => Screen::of(game, Size::STANDARD).to_text(),
        Mode::Line => output.blocks.iter().map(|block| text::Renderer::default().to_string(block)).collect(),
    };
    rustc_hash::FxBuildHasher.hash_one(shown)
}
