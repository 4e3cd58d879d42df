//! One screen of the library, in both of its forms.

use std::sync::Arc;

use door::{Key, KeyHint, Millis, Scene};

use crate::Pack;
use crate::canvas::Canvas;
use crate::session::Session;

#[derive(Clone)]
pub enum Place {
    Menu,
    Quiz(Arc<Pack>),
    Recall,
    Brainiac {
        pegs: usize,
    },
    Display,
    About,
    Quit,
    /// To the game that a question covers, or else to the menu.
    Back,
    Outside,
}

/// The keys that all games share (sound, and leaving) never reach a game's page, and letters arrive in lower case.
pub trait Page: Send {
    fn title(&self) -> String;

    /// Screen mode: gives where to go, if the key leads elsewhere.
    fn key(&mut self, key: Key, session: &mut Session) -> Option<Place>;
    fn keys(&self) -> Vec<KeyHint>;
    fn draw(&self, canvas: &mut Canvas, session: &Session);
    fn scene(&self, session: &Session) -> Scene;

    /// Line mode: says what the page is and what to type.
    fn introduce(&self, session: &mut Session);
    fn line(&mut self, line: &str, session: &mut Session) -> Option<Place>;
    fn prompt(&self) -> String;

    /// Whether leaving now would lose something.
    fn is_in_progress(&self) -> bool {
        false
    }

    /// The player is looking again, after a lost connection or a question.
    fn come_back(&mut self, _session: &mut Session) {}

    /// Catches up with the clock.
    fn tick(&mut self, _session: &mut Session) {}

    fn wake_at(&self, _session: &Session) -> Option<Millis> {
        None
    }
}

/// The next or previous of `count` things, wrapping round.
pub fn stepped(index: usize, forward: bool, count: usize) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

/// "1:05".
pub fn clock(millis: Millis) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}
