//! How a game of Recall stands, and what moves it on.

use door::{Millis, Rgb};
use text::{Line, Style};

use super::ranking;
use super::rules::{LONGEST, Light, Sequence, Verdict};
use crate::session::Session;

pub(super) const PAUSE: Millis = 800;
pub(super) const DARK: Millis = 80;
pub(super) const PRESSED: Millis = 200;
/// A replay dwells on the step that was missed.
pub(super) const MISSED: Millis = 1200;
pub(super) const HALF_BLINK: Millis = 500;

/// Each light's colour when on and when off.
pub(super) const COLOURS: [(Rgb, Rgb); 4] = [
    (Rgb(0, 255, 95), Rgb(0, 95, 0)),
    (Rgb(255, 95, 95), Rgb(95, 0, 0)),
    (Rgb(255, 255, 95), Rgb(95, 95, 0)),
    (Rgb(95, 215, 255), Rgb(0, 95, 135)),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Idle,
    Computer,
    Player,
    Over,
}

#[derive(Default)]
pub struct RecallPage {
    pub(super) phase: Phase,
    pub(super) sequence: Sequence,
    /// A light that is on, and when it goes out.
    pub(super) lit: Option<(Light, Millis)>,
    /// The step of a playback that comes next, and when.
    pub(super) playback: Option<(usize, Millis)>,
    pub(super) message: String,
    pub(super) wrong: Option<Light>,
}

impl RecallPage {
    pub(super) fn playing_back(&self) -> bool {
        self.playback.is_some()
    }

    pub(super) fn in_play(&self) -> bool {
        matches!(self.phase, Phase::Computer | Phase::Player)
    }

    pub(super) fn start(&mut self, session: &mut Session) {
        *self = RecallPage::default();
        session.forget_newest();
        self.sequence.grow(&mut session.random);
        self.show_sequence(session);
    }

    pub(super) fn show_sequence(&mut self, session: &mut Session) {
        if session.by_lines() {
            self.phase = Phase::Player;
            session.say(Line::from("Computer: ").with(Style::Strong, self.spelled()));
        } else {
            (self.phase, self.playback) = (Phase::Computer, Some((0, session.now + PAUSE)));
            self.message = "Watch.".into();
        }
    }

    pub(super) fn spelled(&self) -> String {
        self.sequence.lights.iter().map(|light| light.digit.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn press(&mut self, light: Light, session: &mut Session) -> Verdict {
        self.lit = Some((light, session.now + PRESSED));
        let verdict = self.sequence.press(light, &mut session.random);
        if verdict != Verdict::Wrong && !session.by_lines() {
            session.tone(light.hertz, PRESSED);
        }
        match verdict {
            Verdict::More => {}
            Verdict::Longer => self.show_sequence(session),
            Verdict::Wrong => self.end(Some(light), session),
            Verdict::Won => self.end(None, session),
        }
        verdict
    }

    pub(super) fn end(&mut self, wrong: Option<Light>, session: &mut Session) {
        (self.phase, self.wrong) = (Phase::Over, wrong);
        let score = self.sequence.score;
        self.message = match wrong {
            Some(_) => format!("Wrong light. Game over, with a score of {score}."),
            None => format!("All {LONGEST} lights: you have won!"),
        };
        session.sound_verdict(wrong.is_none());
        session.say(self.message.as_str());
        let hint = "Type R to see the sequence, G to play again, or Q to leave.";
        match score {
            0 => session.hint(hint),
            _ => session.rank(ranking(session), text::count(score, "light"), [-(score as i64), 0], hint),
        }
    }

    pub(super) fn mistake(&self) -> Option<String> {
        let (step, wrong) = (self.sequence.repeated, self.wrong?);
        let right = self.sequence.lights[step];
        Some(format!(
            "Step {} was {} {}; you pressed {} {}.",
            step + 1,
            right.digit,
            right.name,
            wrong.digit,
            wrong.name
        ))
    }

    /// Lights the step that is due at `due`, and sets the time of the next.
    pub(super) fn play(&mut self, step: usize, due: Millis, session: &mut Session) {
        let light = self.sequence.lights[step];
        let mut lasts = self.sequence.pace();
        if let Some(mistake) = self.mistake().filter(|_| step == self.sequence.repeated) {
            (self.message, lasts) = (mistake, MISSED);
        }
        self.lit = Some((light, due + lasts));
        session.tone(light.hertz, lasts);
        let is_last = step + 1 == self.sequence.lights.len();
        self.playback = Some((step + 1, due + lasts + if is_last { 0 } else { DARK }));
    }
}
