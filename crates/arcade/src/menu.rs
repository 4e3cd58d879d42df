//! The list of games.

use std::sync::Arc;

use door::{Area, Button, Key, KeyHint, Layout, Mark, Part, Scene};
use text::{Line, Style};

use crate::canvas::{CHOSEN, Canvas, HEADING, QUIET, TEXT, WIDTH, padded};
use crate::page::{Page, Place, stepped};
use crate::session::{Ranking, Session};
use crate::{Pack, brainiac, quiz, recall};

const LOGO: [&str; 3] = [
    "▄▀▀▀  ▄▀▀▄ █▄ ▄█ █▀▀▀    █    ▀█▀ █▀▀▄ █▀▀▄ ▄▀▀▄ █▀▀▄ █   █",
    "█  ▀█ █▄▄█ █ ▀ █ █▀▀     █     █  █▀▀▄ █▄▄▀ █▄▄█ █▄▄▀  ▀▄▀ ",
    "▀▄▄▄▀ █  █ █   █ █▄▄▄    █▄▄▄ ▄█▄ █▄▄▀ █  █ █  █ █  █   █  ",
];

struct Entry {
    label: String,
    about: String,
    place: Place,
}

pub struct Menu {
    entries: Vec<Entry>,
    highlighted: usize,
}

impl Menu {
    pub fn new(packs: &[Arc<Pack>]) -> Menu {
        let entry = |label: &str, about: &str, place| Entry { label: label.into(), about: about.into(), place };
        let quiz = |pack: &Arc<Pack>| {
            let about = format!("A quiz drawn from {}.", text::count(pack.questions.len(), "question"));
            entry(&pack.title, &about, Place::Quiz(pack.clone()))
        };
        let mut entries = vec![
            entry("Bible Genesis", "Twenty questions, each with its King James verse.", Place::Quiz(Pack::genesis())),
            entry(recall::TITLE, "Repeat a sequence of lights that grows by one each round.", Place::Recall),
            entry(brainiac::title(4), "Work out four hidden pegs in ten guesses.", Place::Brainiac { pegs: 4 }),
            entry(brainiac::title(5), "Five hidden pegs, and still only ten guesses.", Place::Brainiac { pegs: 5 }),
        ];
        entries.extend(packs.iter().map(quiz));
        entries.extend([
            entry("Display...", "Choose colour or monochrome.", Place::Display),
            entry("About...", "Where these games come from.", Place::About),
            entry("Quit...", "Leave the library.", Place::Quit),
        ]);
        Menu { entries, highlighted: 0 }
    }

    fn choose(&mut self, number: usize) -> Option<Place> {
        let place = self.entries.get(number.checked_sub(1)?)?.place.clone();
        self.highlighted = number - 1;
        Some(place)
    }

    fn ranking(&self, session: &Session) -> Option<Ranking> {
        match &self.entries[self.highlighted].place {
            Place::Quiz(pack) => Some(quiz::ranking(pack)),
            Place::Recall => Some(recall::ranking(session)),
            Place::Brainiac { pegs } => Some(brainiac::ranking(brainiac::saved_board(*pegs, session))),
            _ => None,
        }
    }
}

impl Page for Menu {
    fn title(&self) -> String {
        "Game Library".into()
    }

    fn key(&mut self, key: Key, _: &mut Session) -> Option<Place> {
        let count = self.entries.len();
        match key {
            Key::Down | Key::Right | Key::Tab => self.highlighted = stepped(self.highlighted, true, count),
            Key::Up | Key::Left | Key::BackTab => self.highlighted = stepped(self.highlighted, false, count),
            Key::Enter => return self.choose(self.highlighted + 1),
            Key::Esc | Key::F(3) | Key::Char('q') => return Some(Place::Quit),
            Key::Pick(index) => return self.choose(usize::from(index) + 1),
            Key::Char(digit) => return self.choose(digit.to_digit(10)? as usize),
            _ => {}
        }
        None
    }

    fn keys(&self) -> Vec<KeyHint> {
        let keys = [(Key::Up, "Move"), (Key::Down, "Move"), (Key::Enter, "Choose"), (Key::Esc, "Quit")];
        keys.map(|(key, label)| KeyHint::new(key, label)).into()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let whole = Area::new(0, 0, WIDTH, 24);
        let logo = if canvas.unicode { LOGO } else { ["", "G A M E   L I B R A R Y", ""] };
        (2..).zip(logo).for_each(|(row, line)| canvas.centre(whole, row, line, HEADING));

        let list = canvas.frame(Area::new(2, 7, 26, 12), "Choose", QUIET);
        let margin = usize::from(self.entries.len() < list.height);
        let first = (self.highlighted + 1).saturating_sub(list.height);
        for (row, (index, entry)) in self.entries.iter().enumerate().skip(first).take(list.height).enumerate() {
            let (mark, ink) = if index == self.highlighted { ('►', CHOSEN) } else { (' ', TEXT) };
            let label = padded(&format!("{mark} {} {}", index + 1, entry.label), list.width);
            canvas.write(list.x, list.y + margin + row, &label, ink);
            canvas.button(Area { y: list.y + margin + row, height: 1, ..list }, Key::Pick(index as u16));
        }
        let side = Area::new(29, 7, 49, 12);
        match self.ranking(session) {
            Some(ranking) => canvas.scores(side, &format!("Best at {}", ranking.title), &ranking, session),
            None => {
                let inside = canvas.frame(side, "", QUIET);
                canvas.centre(inside, 4, &format!("Playing as {}", text::cut(&session.context.player, 34)), QUIET);
            }
        }
        canvas.centre(whole, 20, &self.entries[self.highlighted].about, TEXT);
    }

    fn scene(&self, _: &Session) -> Scene {
        let button = |(index, entry): (usize, &Entry)| {
            let button = Button::new(Key::Pick(index as u16), entry.label.trim_end_matches("..."));
            Button { note: entry.about.clone(), ..button }.marked(Mark::Cursor, index == self.highlighted)
        };
        Scene {
            body: vec![Part::buttons(Layout::List, "Games", self.entries.iter().enumerate().map(button))],
            ..Scene::default()
        }
    }

    fn introduce(&self, session: &mut Session) {
        for (number, entry) in (1..).zip(&self.entries) {
            let label = format!("{number}. {}", entry.label.trim_end_matches("..."));
            let line = Line::default().link(Style::Strong, label, format!("{number}"));
            session.say(line.with(Style::Hint, format!(" - {}", entry.about)));
        }
    }

    fn line(&mut self, line: &str, session: &mut Session) -> Option<Place> {
        let words = line.replace('-', " ");
        let named = |test: fn(&str, &str) -> bool| {
            self.entries.iter().position(|entry| test(&entry.label.to_lowercase(), &words)).map(|index| index + 1)
        };
        let number = match line {
            "" => return None,
            "q" | "exit" | "esc" => return Some(Place::Quit),
            _ => line.parse().ok().or_else(|| named(|label, words| label.starts_with(words))),
        };
        let number = number.or_else(|| named(|label, words| label.ends_with(words)));
        let place = number.and_then(|number| self.choose(number));
        if place.is_none() {
            session.say(format!("Type a number from 1 to {}, or ? to see the list.", self.entries.len()));
        }
        place
    }

    fn prompt(&self) -> String {
        "Choose> ".into()
    }
}
