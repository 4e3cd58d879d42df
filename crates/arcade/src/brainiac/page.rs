//! Playing Brainiac, by keys or by lines.

use super::state::BrainiacPage;
use super::{Board, Code, ranking, title};
use crate::canvas::Canvas;
use crate::page::{Page, Place};
use crate::session::Session;
use door::{Key, KeyHint, Millis, Scene};
use text::{Line, Style};

impl Page for BrainiacPage {
    fn title(&self) -> String {
        title(self.board.pegs).into()
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Place> {
        match (key, self.game.as_mut().filter(|game| game.ended.is_none())) {
            (Key::F(4) | Key::Char('g'), None) => self.start(session.now, session),
            (Key::F(5) | Key::Char('c'), None) => self.set_colours(self.board.colours + 1, session),
            (Key::Char('h'), Some(_)) => self.hint(session),
            (Key::Enter, Some(_)) if session.is_repeat => {}
            (Key::Enter, Some(game)) => {
                let guess = Code::new(&game.draft);
                self.message = None;
                self.guess(guess, session);
            }
            (_, Some(game)) => game.edit(key, self.board),
            (_, None) => {}
        }
        None
    }

    fn keys(&self) -> Vec<KeyHint> {
        if self.running().is_none() {
            return vec![KeyHint::new(Key::F(4), "Start"), KeyHint::new(Key::F(5), "or C Colours")];
        }
        let digits = ('1'..='9').take(self.board.colours.into()).map(|digit| KeyHint::new(Key::Char(digit), digit));
        let arrows = [(Key::Left, "Peg"), (Key::Right, "Peg"), (Key::Up, "Colour"), (Key::Down, "Colour")];
        let others = arrows.into_iter().chain([(Key::Enter, "Guess"), (Key::Char('h'), "Hint")]);
        digits.chain(others.map(|(key, label)| KeyHint::new(key, label))).collect()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        super::draw::draw(self, canvas, session);
    }

    fn scene(&self, session: &Session) -> Scene {
        super::scene::scene(self, session)
    }

    fn is_in_progress(&self) -> bool {
        self.running().is_some_and(|game| !game.rows.is_empty())
    }

    fn wake_at(&self, session: &Session) -> Option<Millis> {
        self.running().map(|game| session.now + 1000 - game.elapsed(session.now) % 1000)
    }

    fn introduce(&self, session: &mut Session) {
        let Board { pegs, colours } = self.board;
        session.say(format!(
            "Find {pegs} hidden pegs in ten guesses. Each is a digit from 1 to {colours}, and digits may repeat. \
             A guess gets a black mark for each peg in its right place, and a white one for each that is misplaced."
        ));
        let example = &"11221"[..pegs];
        session.hint(format!(
            "Type a guess such as {example}. G starts a game, H gives a hint, C changes the number of colours, \
             SCORES shows the best, S switches sound, Q leaves."
        ));
    }

    fn line(&mut self, line: &str, session: &mut Session) -> Option<Place> {
        let running = self.running().is_some();
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (word, self.board.parse(line)) {
            (_, Some(guess)) => {
                self.start_if_idle(session);
                self.guess(guess, session);
            }
            ("", _) => {}
            ("h" | "hint", _) => {
                self.start_if_idle(session);
                self.hint(session);
            }
            ("scores", _) => session.say_scores(&ranking(self.board)),
            ("g" | "go" | "start" | "f4" | "c" | "colours" | "colors" | "f5", _) if running => {
                session.say("Finish this game first.");
            }
            ("g" | "go" | "start" | "f4", _) => self.start(session.now, session),
            ("c" | "colours" | "colors" | "f5", _) => match rest.trim().parse() {
                Ok(colours) if Board::COLOURS.contains(&colours) => self.set_colours(colours, session),
                _ if rest.is_empty() => self.set_colours(self.board.colours + 1, session),
                _ => session.say("There can be 2 to 9 colours."),
            },
            _ => {
                let Board { pegs, colours } = self.board;
                let rule = format!("A guess is {pegs} digits, each from 1 to {colours}. Type ? for help.");
                session.say(Line::styled(Style::Error, rule));
            }
        }
        None
    }

    fn prompt(&self) -> String {
        match self.running() {
            Some(game) => format!("Guess {} of {}> ", game.rows.len() + 1, Board::GUESSES),
            None => format!("{}> ", self.title()),
        }
    }
}
