//! What a hosted game is. Internal to greathall.
//!
//! A [`Door`] is a pure state machine: it reads no clock, writes no file and knows no socket. A host
//!
//! 1. opens it with a [`Context`] and sends [`Input::Start`];
//! 2. sends each line, key and resize, and an [`Input::Tick`] once [`Door::wake_at`] has come;
//! 3. after each input, carries out the [`Effect`]s, then shows the blocks and [`Door::prompt`] in line mode, or a
//!    fresh [`Screen::of`] the door in screen mode.
//!
//! The rest is what every host shares: [`KeyDecoder`] turns a terminal's bytes into keys, [`AnsiEncoder`] turns
//! screens into bytes, and [`Screen::changed_rows`] turns them into spans for a browser. [`Driver`] is a host in
//! memory, for tests.

mod ansi;
mod context;
mod decoder;
mod driver;
mod key;
mod score;
mod screen;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use text::Block;

pub use ansi::AnsiEncoder;
pub use context::{Abilities, Context, Mode, Size};
pub use decoder::KeyDecoder;
pub use driver::Driver;
pub use key::{Key, KeyHint, UnknownKey};
pub use score::{ScoreEntry, ScoreTable};
pub use screen::{Area, Ink, Rgb, Row, RowSpan, Screen};

/// Milliseconds since 1970 in UTC. A host never lets it run backwards.
pub type Millis = u64;

pub trait Door: Send {
    /// What others are told that the player is playing.
    fn title(&self) -> String;

    /// The mode that the host must use. It never changes, and is [`Mode::Screen`] only if the context offered that.
    fn mode(&self) -> Mode;

    /// Takes one input. This can run for some hundred milliseconds (a hint, a large picture), so a host with other
    /// players calls it off its main thread.
    fn handle(&mut self, input: Input, now: Millis, out: &mut Output);

    /// When the door next wants an [`Input::Tick`]. Ask again after every input.
    fn wake_at(&self) -> Option<Millis>;

    /// What to show before the player's next line, in line mode.
    fn prompt(&self) -> String;

    /// Paints the whole of a blank screen, in screen mode.
    fn draw(&self, screen: &mut Screen);

    /// The keys that do something now, in screen mode.
    fn keys(&self) -> Vec<KeyHint>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// The first input, sent once.
    Start,
    Line(String),
    Key(Key),
    Resize(Size),
    Tick,
}

/// What a door asks of its host.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A real tone where the client can play one, else the bell.
    Tone { hertz: u16, millis: u16 },
    /// Only for clients with [`Abilities::images`]. It belongs before the blocks of the same output.
    Picture { png: Arc<[u8]>, alt: String },
    /// Keep this for the player, to come back in [`Context::saved`]. Keys are unique across doors.
    Save { key: String, value: String },
    /// Enter this in the shared table with the key `table`, which is made with `title` if it is new.
    Score { table: String, title: String, entry: ScoreEntry },
    /// The player has left. Any blocks of this output are parting words, to be shown in either mode.
    Exit,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    pub blocks: Vec<Block>,
    pub effects: Vec<Effect>,
}

impl Output {
    pub fn say(&mut self, block: impl Into<Block>) {
        self.blocks.push(block.into());
    }

    pub fn exit(&mut self) {
        self.effects.push(Effect::Exit);
    }

    pub fn exited(&self) -> bool {
        self.effects.contains(&Effect::Exit)
    }
}
