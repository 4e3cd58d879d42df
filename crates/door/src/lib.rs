//! What a hosted game is. Internal to greathall.
//!
//! A [`Door`] is a pure state machine: it reads no clock, writes no file and knows no socket. A host
//!
//! 1. opens it with a [`Context`] and sends [`Input::Start`];
//! 2. sends each line, key and resize, and an [`Input::Tick`] once [`Door::wake_at`] has come;
//! 3. after each input, carries out the [`Effect`]s, then shows the blocks and [`Door::prompt`] in line mode, or a
//!    fresh [`Screen::of`] the door in screen mode. A client that can lay out a [`Scene`] may show that instead;
//! 4. answers each [`Effect::Score`] with an [`Input::Placed`] before it shows anything, even if the door has exited.
//!
//! The rest is what every host shares: [`KeyDecoder`] turns a terminal's bytes into keys, [`AnsiEncoder`] turns
//! screens into bytes, and [`Screen::changed_rows`] turns them into spans for a browser. [`Driver`] is a host in
//! memory, for tests.

mod ansi;
mod context;
mod decoder;
mod driver;
mod key;
mod scene;
mod score;
mod screen;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use text::Block;

pub use ansi::AnsiEncoder;
pub use context::{Abilities, Context, Mode, Size};
pub use decoder::KeyDecoder;
pub use driver::Driver;
pub use key::{Key, KeyHint, UnknownKey};
pub use scene::{Button, Guess, Layout, Mark, Part, Peg, Scene, Tone};
pub use score::{Score, ScoreEntry, ScoreTable};
pub use screen::{Area, Ink, Rgb, Row, RowSpan, Screen};

/// The saved value that is `on` if the player wants tones from games.
pub const SOUND: &str = "arcade.sound";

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

    /// What [`Door::draw`] shows, described.
    fn scene(&self) -> Option<Scene> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// The first input, sent once.
    Start,
    Line(String),
    Key(Key),
    Resize(Size),
    Tick,
    /// The player is back from a lost connection, and may have missed what was shown.
    Returned,
    /// The tables and the player's saved values that have changed elsewhere since the door was last told.
    News {
        scores: BTreeMap<String, ScoreTable>,
        saved: BTreeMap<String, String>,
    },
    /// The table that a score was entered in, as it now stands, and the score's index if it earned one.
    Placed {
        key: String,
        table: ScoreTable,
        index: Option<usize>,
    },
}

/// What a door asks of its host.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A real tone where the client can play one, else the bell.
    Tone { hertz: u16, millis: u16 },
    /// Only for clients with [`Abilities::images`]. It belongs before the blocks of the same output.
    Picture { png: Arc<[u8]>, alt: String },
    /// Keep this for the player, to come back in [`Context::saved`]. Keys are unique across doors,
    /// and an empty value removes its key.
    Save { key: String, value: String },
    /// Enter this in a shared table. Only the host can know which place it takes.
    Score(Score),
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

    /// Takes out the score that the host must enter, if there is one.
    pub fn take_score(&mut self) -> Option<Score> {
        let score = self.effects.extract_if(.., |effect| matches!(effect, Effect::Score(_))).next();
        if let Some(Effect::Score(score)) = score { Some(score) } else { None }
    }

    pub fn exited(&self) -> bool {
        self.effects.contains(&Effect::Exit)
    }
}
