//! Playing Recall: against the clock on a screen, or a sequence a line.

use door::{Key, KeyHint, Millis};
use text::{Line, Style};

use super::rules::{LIGHTS, LONGEST, Light, Sequence, Verdict};
use super::{TITLE, ranking};
use crate::canvas::Canvas;
use crate::page::{Page, Place};
use crate::session::Session;

const PAUSE: Millis = 800;
const DARK: Millis = 80;
const PRESSED: Millis = 200;
/// A replay dwells on the step that was missed.
const MISSED: Millis = 1200;
pub(super) const HALF_BLINK: Millis = 500;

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
    playback: Option<(usize, Millis)>,
    pub(super) message: String,
    pub(super) newest_score: Option<usize>,
    wrong: Option<Light>,
}

impl RecallPage {
    pub(super) fn playing_back(&self) -> bool {
        self.playback.is_some()
    }

    fn in_play(&self) -> bool {
        matches!(self.phase, Phase::Computer | Phase::Player)
    }

    fn start(&mut self, session: &mut Session) {
        *self = RecallPage::default();
        self.sequence.grow(&mut session.random);
        self.show_sequence(session);
    }

    fn show_sequence(&mut self, session: &mut Session) {
        if session.by_lines() {
            self.phase = Phase::Player;
            session.say(Line::from("Computer: ").with(Style::Strong, self.spelled()));
        } else {
            (self.phase, self.playback) = (Phase::Computer, Some((0, session.now + PAUSE)));
            self.message = "Watch.".into();
        }
    }

    fn spelled(&self) -> String {
        self.sequence.lights.iter().map(|light| light.digit.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn press(&mut self, light: Light, session: &mut Session) -> Verdict {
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

    fn end(&mut self, wrong: Option<Light>, session: &mut Session) {
        (self.phase, self.wrong) = (Phase::Over, wrong);
        let score = self.sequence.score;
        self.message = match wrong {
            Some(_) => format!("Wrong light. Game over, with a score of {score}."),
            None => format!("All {LONGEST} lights: you have won!"),
        };
        session.sound_verdict(wrong.is_none());
        session.say(self.message.as_str());
        if score > 0 {
            self.newest_score = session.rank(&ranking(session), text::count(score, "light"), [-(score as i64), 0]);
        }
        session.hint("Type R to see the sequence, G to play again, or Q to leave.");
    }

    fn mistake(&self) -> Option<String> {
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
    fn play(&mut self, step: usize, due: Millis, session: &mut Session) {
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
