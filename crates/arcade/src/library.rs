//! The door itself: it passes input to the open page, and moves between pages.

use std::sync::Arc;

use door::{Button, Context, Door, Input, Key, KeyHint, Mark, Millis, Mode, Output, Scene, Screen};

use crate::canvas::Canvas;
use crate::dialogs::{About, Display, Quit};
use crate::menu::Menu;
use crate::page::{Page, Place};
use crate::session::Session;
use crate::{Pack, brainiac, quiz, recall};

pub struct Library {
    session: Session,
    /// Where the door opens. Leaving a game that was opened directly leaves the door.
    entrance: Place,
    menu: Menu,
    /// What covers the menu, if anything.
    page: Option<Box<dyn Page>>,
    /// The game in progress, while `page` asks whether to leave it.
    covered: Option<Box<dyn Page>>,
    in_game: bool,
}

impl Library {
    pub fn new(entrance: Place, context: Context, packs: &[Arc<Pack>]) -> Library {
        Library {
            session: Session::new(context),
            entrance,
            menu: Menu::new(packs),
            page: None,
            covered: None,
            in_game: false,
        }
    }

    fn page(&self) -> &dyn Page {
        self.page.as_deref().unwrap_or(&self.menu)
    }

    fn page_and_session(&mut self) -> (&mut dyn Page, &mut Session) {
        (self.page.as_deref_mut().unwrap_or(&mut self.menu), &mut self.session)
    }

    fn way_back(&self) -> (Place, &'static str) {
        if matches!(self.entrance, Place::Menu) { (Place::Menu, "Menu") } else { (Place::Outside, "Leave") }
    }

    fn go(&mut self, place: Place) {
        if let (Some(mut game), Place::Back) = (self.covered.take(), &place) {
            game.come_back(&mut self.session);
            (self.page, self.in_game) = (Some(game), true);
            return;
        }
        self.session.forget_newest();
        self.in_game = matches!(place, Place::Quiz(_) | Place::Recall | Place::Brainiac { .. });
        self.page = match place {
            Place::Outside => return self.session.out.exit(),
            Place::Menu | Place::Back => None,
            Place::Quiz(pack) => Some(Box::new(quiz::QuizPage::new(pack, &mut self.session))),
            Place::Recall => Some(Box::new(recall::RecallPage::default())),
            Place::Brainiac { pegs } => Some(Box::new(brainiac::BrainiacPage::new(pegs, &self.session))),
            Place::Display => Some(Box::new(Display::new(&self.session))),
            Place::About => Some(Box::new(About)),
            Place::Quit => Some(Box::new(Quit::the_library())),
        };
        self.introduce();
    }

    fn introduce(&mut self) {
        let (page, session) = self.page_and_session();
        session.say(text::Line::styled(text::Style::Title, page.title()));
        page.introduce(session);
    }

    fn key(&mut self, key: Key) -> Option<Place> {
        let key = match key {
            Key::Click { column, row } => Screen::of(self, self.session.context.size).key_at(column, row)?,
            key => key,
        };
        self.session.note_key(key);
        match key.lowercase() {
            Key::Ctrl('c') => return Some(Place::Outside),
            Key::F(3) | Key::Char('q') | Key::Esc if self.page().is_in_progress() => {
                let question = Quit::a_game(self.way_back().0);
                (self.covered, self.in_game) = (self.page.replace(Box::new(question)), false);
            }
            Key::F(3) | Key::Char('q') | Key::Esc if self.in_game => return Some(self.way_back().0),
            Key::F(2) | Key::Char('s') if self.in_game => self.session.toggle_sound(),
            key => {
                let (page, session) = self.page_and_session();
                return page.key(key, session);
            }
        }
        None
    }

    fn line(&mut self, line: &str) -> Option<Place> {
        match text::cut(line.trim(), 2000).to_lowercase().as_str() {
            "q" | "quit" | "exit" | "menu" | "f3" | "esc" if self.in_game => return Some(self.way_back().0),
            "s" | "sound" | "f2" if self.in_game => self.session.toggle_sound(),
            "?" | "help" => self.introduce(),
            line => {
                let (page, session) = self.page_and_session();
                return page.line(line, session);
            }
        }
        None
    }
}

impl Door for Library {
    fn title(&self) -> String {
        match &self.entrance {
            Place::Quiz(pack) => pack.title.clone(),
            Place::Recall => recall::TITLE.into(),
            Place::Brainiac { pegs } => brainiac::title(*pegs).into(),
            _ if self.in_game => self.page().title(),
            _ => self.covered.as_deref().unwrap_or(&self.menu).title(),
        }
    }

    fn mode(&self) -> Mode {
        self.session.context.usable_mode()
    }

    fn handle(&mut self, input: Input, now: Millis, out: &mut Output) {
        self.session.now = now.max(self.session.now);
        self.session.context.learn(&input);
        let (page, session) = self.page_and_session();
        match input {
            Input::Returned => page.come_back(session),
            _ => page.tick(session),
        }
        let next = match input {
            Input::Resize(size) => {
                self.session.context.size = size;
                None
            }
            Input::Placed { key, table, index } => {
                self.session.placed(key, table, index);
                None
            }
            Input::Start => Some(self.entrance.clone()),
            Input::Key(key) if self.mode() == Mode::Screen || key == Key::Ctrl('c') => self.key(key),
            Input::Line(line) if self.mode() == Mode::Line => self.line(&line),
            _ => None,
        };
        if let Some(place) = next {
            self.go(place);
        }
        out.blocks.append(&mut self.session.out.blocks);
        out.effects.append(&mut self.session.out.effects);
    }

    fn wake_at(&self) -> Option<Millis> {
        self.page().wake_at(&self.session).filter(|_| self.mode() == Mode::Screen)
    }

    fn prompt(&self) -> String {
        self.page().prompt()
    }

    fn draw(&self, screen: &mut Screen) {
        let Some(mut canvas) = Canvas::new(screen, &self.session) else { return };
        let status = if self.in_game { format!("Sound {}", self.session.sound()) } else { String::new() };
        canvas.title_bar(&self.page().title(), &status);
        self.page().draw(&mut canvas, &self.session);
        canvas.key_bar(&self.keys());
    }

    fn scene(&self) -> Option<Scene> {
        let back = match self.page {
            _ if self.in_game => Button::new(Key::F(3), self.way_back().1),
            None => Button::new(Key::F(3), "Leave"),
            Some(_) => Button::new(Key::Esc, "Back"),
        };
        let sound = Button::new(Key::F(2), "Sound").marked(Mark::On, self.session.sound() == "on");
        let corner = [back].into_iter().chain(self.in_game.then_some(sound)).collect();
        Some(Scene {
            title: self.covered.as_deref().unwrap_or(self.page()).title(),
            corner,
            ..self.page().scene(&self.session)
        })
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = self.page().keys();
        if self.in_game {
            keys.extend([KeyHint::new(Key::F(2), "Sound"), KeyHint::new(Key::F(3), self.way_back().1)]);
        }
        keys
    }
}
