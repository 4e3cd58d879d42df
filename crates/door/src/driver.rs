//! A host in memory with a virtual clock, for playing a door in a test.

use std::collections::BTreeMap;

use text::Renderer;

use crate::{Door, Effect, Input, Key, Millis, Output, ScoreTable, Screen, Size, UnknownKey};

pub struct Driver {
    pub door: Box<dyn Door>,
    pub now: Millis,
    pub size: Size,
    /// What the door said on opening.
    pub greeting: String,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// The host's tables, which others may have added to.
    pub scores: BTreeMap<String, ScoreTable>,
}

impl Driver {
    pub fn start(door: Box<dyn Door>) -> Driver {
        let mut driver = Driver {
            door,
            now: 0,
            size: Size::STANDARD,
            greeting: String::new(),
            effects: Vec::new(),
            scores: BTreeMap::new(),
        };
        driver.greeting = driver.send(Input::Start);
        driver
    }

    /// Gives what the door said, as plain text.
    pub fn send(&mut self, input: Input) -> String {
        if let Input::Resize(size) = input {
            self.size = size;
        }
        let mut out = Output::default();
        self.door.handle(input, self.now, &mut out);
        if let Some(score) = out.take_score() {
            let (table, index) = score.entered_in(self.scores.get(&score.key));
            self.scores.insert(score.key.clone(), table.clone());
            self.door.handle(Input::Placed { key: score.key.clone(), table, index }, self.now, &mut out);
            self.effects.push(Effect::Score(score));
        }
        self.effects.append(&mut out.effects);
        out.blocks.iter().map(|block| Renderer::default().to_string(block)).collect()
    }

    pub fn line(&mut self, line: &str) -> String {
        self.send(Input::Line(line.into()))
    }

    /// Presses keys whose names are separated by blanks, and gives the screen.
    pub fn press(&mut self, names: &str) -> Result<String, UnknownKey> {
        for name in names.split_whitespace() {
            self.send(Input::Key(name.parse()?));
        }
        Ok(self.screen())
    }

    /// Clicks on the first place where the screen shows `words`, and gives the screen.
    pub fn click(&mut self, words: &str) -> Option<String> {
        let screen = self.screen();
        let (row, before) =
            (0..).zip(screen.lines()).find_map(|(row, line)| Some((row, &line[..line.find(words)?])))?;
        self.send(Input::Key(Key::Click { column: text::width(before) as u16, row }));
        Some(self.screen())
    }

    /// Lets time pass, with a tick whenever the door wants one.
    pub fn wait(&mut self, millis: Millis) {
        let end = self.now + millis;
        while let Some(due) = self.door.wake_at().filter(|due| *due <= end) {
            self.now = due.max(self.now);
            self.send(Input::Tick);
        }
        self.now = end;
    }

    pub fn screen(&self) -> String {
        Screen::of(self.door.as_ref(), self.size).to_text()
    }

    pub fn exited(&self) -> bool {
        self.effects.contains(&Effect::Exit)
    }
}
