//! The Display, About and Quit screens, and the question before a game is left.

use door::{Area, Button, Key, KeyHint, Layout, Mark, Part, Scene, Tone};

use crate::canvas::{CHOSEN, Canvas, QUIET, TEXT};
use crate::page::{Page, Place, stepped};
use crate::session::Session;

/// Two buttons side by side on the last row of `area`. Each is pressed by its first letter.
fn buttons(canvas: &mut Canvas, area: Area, labels: [&str; 2], focused: Option<usize>) {
    for (index, label) in labels.into_iter().enumerate() {
        let (text, ink) = if focused == Some(index) {
            (format!("[►{label:^8} ]"), CHOSEN)
        } else {
            (format!("[ {label:^8} ]"), TEXT)
        };
        let place = Area::new(area.x + area.width / 2 - 14 + 16 * index, area.y + area.height - 1, 12, 1);
        canvas.write(place.x, place.y, &text, ink);
        label.chars().take(1).for_each(|letter| canvas.button(place, Key::Char(letter)));
    }
}

pub struct Display {
    colour: bool,
    /// The type area, Ok or Cancel.
    focus: usize,
}

impl Display {
    const TYPE: usize = 0;
    const CANCEL: usize = 2;

    pub fn new(session: &Session) -> Display {
        Display { colour: session.in_colour(), focus: Display::TYPE }
    }
}

impl Page for Display {
    fn title(&self) -> String {
        "Display".into()
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Place> {
        match key {
            Key::Tab | Key::Right => self.focus = stepped(self.focus, true, 3),
            Key::BackTab | Key::Left => self.focus = stepped(self.focus, false, 3),
            Key::Up | Key::Down | Key::Char(' ') if self.focus == Display::TYPE => self.colour = !self.colour,
            Key::Pick(choice) => (self.colour, self.focus) = (choice == 0, Display::TYPE),
            Key::Esc | Key::Char('c') => return Some(Place::Menu),
            Key::Enter if self.focus == Display::CANCEL => return Some(Place::Menu),
            Key::Enter | Key::Char('o') => {
                session.set_colour(self.colour);
                return Some(Place::Menu);
            }
            _ => {}
        }
        None
    }

    fn keys(&self) -> Vec<KeyHint> {
        let toggles = [(Key::Up, "Type"), (Key::Down, "Type")].into_iter().filter(|_| self.focus == Display::TYPE);
        let others = [(Key::Tab, "Next"), (Key::Enter, "Accept"), (Key::Char('o'), "Ok"), (Key::Char('c'), "Cancel")];
        toggles.chain(others).map(|(key, label)| KeyHint::new(key, label)).collect()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Session) {
        let inside = canvas.frame(Area::new(20, 7, 40, 8), "Display type", QUIET);
        for (row, (label, colour)) in (1..).zip([("Colour    ", true), ("Monochrome", false)]) {
            let set = colour == self.colour;
            let ink = if set && self.focus == Display::TYPE { CHOSEN } else { TEXT };
            canvas.centre(inside, row, &format!(" ({}) {label} ", if set { '*' } else { ' ' }), ink);
            canvas.button(Area { y: inside.y + row, height: 1, ..inside }, Key::Pick(u16::from(!colour)));
        }
        buttons(canvas, Area { height: 5, ..inside }, ["Ok", "Cancel"], self.focus.checked_sub(1));
    }

    fn scene(&self, _: &Session) -> Scene {
        let choice =
            |number, label| Button::new(Key::Pick(number), label).marked(Mark::On, self.colour == (number == 0));
        let actions = [Button::new(Key::Char('c'), "Cancel"), Button::new(Key::Char('o'), "Ok")];
        let dock = vec![
            Part::buttons(Layout::List, "Display type", [choice(0, "Colour"), choice(1, "Monochrome")]),
            Part::buttons(Layout::Actions, "Actions", actions),
        ];
        Scene {
            body: vec![Part::text(Tone::Heading, "How should the 80×24 screen be drawn?")],
            dock,
            ..Scene::default()
        }
    }

    fn introduce(&self, session: &mut Session) {
        let current = if self.colour { "colour" } else { "mono" };
        session.say(format!("Full-screen games are drawn in {current}. Type colour or mono, or nothing to keep it."));
    }

    fn line(&mut self, line: &str, session: &mut Session) -> Option<Place> {
        match line {
            "colour" | "color" => session.set_colour(true),
            "m" | "mono" | "monochrome" => session.set_colour(false),
            _ => session.say("The display is unchanged."),
        }
        Some(Place::Menu)
    }

    fn prompt(&self) -> String {
        "Display> ".into()
    }
}

pub struct About;

const ABOUT: &str = "These four games follow the manual of Game Library 1.0, which Dennis E. Butler published as \
    shareware for DOS in 1993. This is a new program, with none of the original's code or questions.\n\n\
    The verses are from the King James Bible, which is in the public domain.\n\n\
    The library is part of greathall: free software under the MIT or the Apache 2.0 licence, as you choose. \
    There is nothing to register and nothing to pay.";

impl Page for About {
    fn title(&self) -> String {
        "About".into()
    }

    fn key(&mut self, _: Key, _: &mut Session) -> Option<Place> {
        Some(Place::Menu)
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![KeyHint::new(Key::Enter, "or any key: Menu")]
    }

    fn draw(&self, canvas: &mut Canvas, _: &Session) {
        let inside = canvas.frame(Area::new(8, 4, 64, 15), "About the Game Library", QUIET);
        canvas.paragraph(Area::new(inside.x + 1, inside.y + 1, inside.width - 2, inside.height - 1), ABOUT, TEXT);
        canvas.button(inside, Key::Enter);
    }

    fn scene(&self, _: &Session) -> Scene {
        Scene {
            body: ABOUT.split("\n\n").map(|paragraph| Part::text(Tone::Plain, paragraph)).collect(),
            ..Scene::default()
        }
    }

    fn introduce(&self, session: &mut Session) {
        ABOUT.split("\n\n").for_each(|paragraph| session.say(paragraph));
    }

    fn line(&mut self, _: &str, _: &mut Session) -> Option<Place> {
        Some(Place::Menu)
    }

    fn prompt(&self) -> String {
        "Press Enter for the menu> ".into()
    }
}

/// Asks before leaving, and opens on No.
pub struct Quit {
    question: &'static str,
    /// Where Yes leads.
    destination: Place,
    yes: bool,
}

impl Quit {
    pub fn the_library() -> Quit {
        Quit { question: "Leave the Game Library?", destination: Place::Outside, yes: false }
    }

    pub fn a_game(destination: Place) -> Quit {
        Quit { question: "Leave this game unfinished?", destination, yes: false }
    }
}

impl Page for Quit {
    fn title(&self) -> String {
        "Quit".into()
    }

    fn key(&mut self, key: Key, _: &mut Session) -> Option<Place> {
        match key {
            Key::Tab | Key::BackTab | Key::Left | Key::Right => self.yes = !self.yes,
            Key::Char('y') => return Some(self.destination.clone()),
            Key::Enter if self.yes => return Some(self.destination.clone()),
            Key::Enter | Key::Char('n') | Key::Esc => return Some(Place::Back),
            _ => {}
        }
        None
    }

    fn keys(&self) -> Vec<KeyHint> {
        let keys = [(Key::Tab, "Next"), (Key::Enter, "Accept"), (Key::Char('y'), "Yes"), (Key::Char('n'), "No")];
        keys.map(|(key, label)| KeyHint::new(key, label)).into()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Session) {
        let inside = canvas.frame(Area::new(20, 8, 40, 7), "Quit", QUIET);
        canvas.centre(inside, 1, self.question, TEXT);
        buttons(canvas, Area { height: 4, ..inside }, ["Yes", "No"], Some(usize::from(!self.yes)));
    }

    fn scene(&self, _: &Session) -> Scene {
        let button =
            |letter, label, is_yes| Button::new(Key::Char(letter), label).marked(Mark::Cursor, self.yes == is_yes);
        let dock = vec![Part::buttons(
            Layout::Actions,
            "Actions",
            [button('y', "Yes, leave", true), button('n', "No, stay", false)],
        )];
        Scene { body: vec![Part::text(Tone::Heading, self.question)], dock, ..Scene::default() }
    }

    fn introduce(&self, session: &mut Session) {
        session.say(self.question);
    }

    fn line(&mut self, line: &str, _: &mut Session) -> Option<Place> {
        Some(if matches!(line, "y" | "yes" | "q" | "quit") { self.destination.clone() } else { Place::Back })
    }

    fn prompt(&self) -> String {
        "Yes or no> ".into()
    }
}
