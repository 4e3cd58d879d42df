//! Playing Recall: against the clock on a screen, or a sequence a line.

use super::rules::{LIGHTS, Light, Verdict};
use super::state::{HALF_BLINK, PAUSE, Phase, RecallPage};
use super::{TITLE, ranking};
use crate::canvas::Canvas;
use crate::page::{Page, Place};
use crate::session::Session;
use door::{Key, KeyHint, Millis, Scene};

impl Page for RecallPage {
    fn title(&self) -> String {
        TITLE.into()
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Place> {
        match (key, Light::of(key)) {
            (_, Some(light)) if self.phase == Phase::Player => _ = self.press(light, session),
            (Key::F(4) | Key::Char('g'), _) if !self.in_play() => self.start(session),
            (Key::F(5) | Key::Char('r'), _) if self.phase == Phase::Over => {
                (self.playback, self.message) = (Some((0, session.now + PAUSE)), "The sequence again.".into());
            }
            _ => {}
        }
        None
    }

    fn keys(&self) -> Vec<KeyHint> {
        match self.phase {
            Phase::Idle => vec![KeyHint::new(Key::F(4), "Start")],
            Phase::Over => vec![KeyHint::new(Key::F(4), "Start"), KeyHint::new(Key::F(5), "or R Replay")],
            // The buttons stay through playback, so that they do not jump under a thumb.
            _ => LIGHTS.map(|light| KeyHint::new(Key::Char(light.digit), text::capitalised(light.name))).into(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        super::draw::draw(self, canvas, session);
    }

    fn scene(&self, session: &Session) -> Scene {
        super::scene::scene(self, session)
    }

    fn is_in_progress(&self) -> bool {
        self.in_play() && self.sequence.score > 0
    }

    /// A connection may be silent for a while before it is known to be lost. So the lights count as unseen until the
    /// player has begun to repeat them.
    fn come_back(&mut self, session: &mut Session) {
        if self.in_play() && self.sequence.repeated == 0 && !session.by_lines() {
            self.lit = None;
            self.show_sequence(session);
        }
    }

    fn tick(&mut self, session: &mut Session) {
        while let Some((step, due)) = self.playback.filter(|(_, due)| *due <= session.now) {
            if step < self.sequence.lights.len() {
                self.play(step, due, session);
                continue;
            }
            self.playback = None;
            if self.phase == Phase::Computer {
                (self.phase, self.message) = (Phase::Player, "Your turn.".into());
            }
        }
        self.lit = self.lit.filter(|(_, until)| *until > session.now);
    }

    fn wake_at(&self, session: &Session) -> Option<Millis> {
        let blink = (self.in_play() || self.playing_back()).then(|| (session.now / HALF_BLINK + 1) * HALF_BLINK);
        [blink, self.lit.map(|(_, until)| until), self.playback.map(|(_, due)| due)].into_iter().flatten().min()
    }

    fn introduce(&self, session: &mut Session) {
        session.say("The computer names a sequence of the lights 7, 9, 1 and 3. Type it back, and it grows by one.");
        session.hint("G starts a game, SCORES shows the best, S switches sound, Q leaves.");
    }

    fn line(&mut self, line: &str, session: &mut Session) -> Option<Place> {
        let typed = line.chars().filter(|character| !matches!(character, ' ' | ','));
        let lights: Option<Vec<Light>> = typed.map(|digit| Light::of(Key::Char(digit))).collect();
        match (line, lights) {
            ("", _) => {}
            ("scores", _) => session.say_scores(&ranking(session)),
            (_, Some(lights)) if self.in_play() => {
                let last = lights.into_iter().map(|light| self.press(light, session)).find(|end| *end != Verdict::More);
                if last == Some(Verdict::Longer) {
                    session.sound_verdict(true);
                }
            }
            _ if self.in_play() => session.say("Type the lights with the digits 7, 9, 1 and 3."),
            ("g" | "go" | "start" | "f4", _) => self.start(session),
            ("r" | "replay" | "f5", _) if self.phase == Phase::Over => {
                session.say(format!("The sequence was {}. {}", self.spelled(), self.mistake().unwrap_or_default()));
            }
            _ => session.say("Type G to start, or ? for help."),
        }
        None
    }

    fn prompt(&self) -> String {
        match (self.in_play(), self.sequence.repeated) {
            (false, _) => "Recall> ".into(),
            (true, 0) => "Player> ".into(),
            (true, done) => format!("Player, {} more> ", self.sequence.lights.len() - done),
        }
    }
}
