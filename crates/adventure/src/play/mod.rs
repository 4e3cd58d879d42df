//! An adventure as a door.

mod console;
mod save;
mod story;
mod telling;

use std::sync::Arc;

use door::{Context, Door, Effect, Input, Key, KeyHint, Millis, Mode, Output, Screen};
use text::{Line, Style};

use crate::Game;
use crate::picture::Picture;
use console::Console;
use story::Story;

/// When each of a verb's three messages is shown. The original's manual does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VerbMessages {
    /// Success; the wrong room or no direct object; no indirect object.
    #[default]
    Outcome,
    /// The first use, the second, and all later ones.
    Sequence,
    Random,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub verb_messages: VerbMessages,
    pub no_pictures: bool,
    /// For a script of commands, which must start from the beginning each time.
    pub no_autosave: bool,
}

/// Where the client shows real images, the door chooses line mode and sends them as effects.
pub fn open(game: Arc<Game>, context: Context, options: Options) -> Box<dyn Door> {
    let on_screen = context.usable_mode() == Mode::Screen && !context.abilities.images;
    let console = on_screen.then(|| Console::new(context.size));
    Box::new(Adventure { story: Story::new(game, context, options), console, shown: None })
}

struct Adventure {
    story: Story,
    console: Option<Console>,
    /// The file name of the picture that the client has.
    shown: Option<String>,
}

impl Adventure {
    fn update_picture(&mut self, out: &mut Output) {
        let abilities = self.story.context.abilities;
        let can_show = if self.console.is_some() { abilities.colour && abilities.unicode } else { abilities.images };
        let wanted = self.story.picture().filter(|_| can_show);
        if wanted == self.shown.as_deref() {
            return;
        }
        self.shown = wanted.map(String::from);
        let picture = wanted.and_then(|name| {
            let excuse = |_| out.say(Line::styled(Style::Hint, format!("The picture {name} cannot be shown.")));
            Picture::load(&self.story.game, name).map_err(excuse).ok()
        });
        if let Some(console) = &mut self.console {
            console.show(picture);
        } else if let Some(png) = picture.and_then(|picture| picture.to_png()) {
            out.effects.push(Effect::Picture { png: png.into(), alt: self.story.view_in_words() });
        }
    }
}

impl Door for Adventure {
    fn title(&self) -> String {
        self.story.game.title.clone()
    }

    fn mode(&self) -> Mode {
        if self.console.is_some() { Mode::Screen } else { Mode::Line }
    }

    fn handle(&mut self, input: Input, now: Millis, out: &mut Output) {
        self.story.context.learn(&input);
        let line = match (input, &mut self.console) {
            (Input::Placed { index: Some(index), .. }, console) => {
                let place = format!("That takes place {} in the high scores.", index + 1).into();
                return if let Some(console) = console {
                    console.record(None, &[place])
                } else {
                    out.blocks.push(place)
                };
            }
            (Input::Key(Key::Ctrl('c' | 'd')), _) => return out.exit(),
            // On a screen the ending stays up until it has been read.
            (Input::Key(Key::Enter | Key::Esc) | Input::Line(_), _) if self.story.has_won() => {
                out.say(self.story.ending());
                return out.exit();
            }
            (Input::Start, _) => None,
            (Input::Line(line), _) => Some(line),
            (Input::Key(key), Some(console)) => match console.key(key).filter(|_| !self.story.has_won()) {
                Some(line) => Some(line),
                None => return,
            },
            (Input::Resize(size), Some(console)) => return console.resize(size),
            _ => return,
        };
        let mut told = Output::default();
        match &line {
            Some(line) if line.trim().is_empty() => return,
            Some(line) => self.story.hear(line, now, &mut told),
            None => self.story.begin(&mut told),
        }
        self.update_picture(&mut told);
        match &mut self.console {
            Some(console) if !told.exited() => console.record(line.as_deref(), &told.blocks),
            None if self.story.has_won() => {
                told.exit();
                out.blocks.append(&mut told.blocks);
            }
            _ => {
                let offers_choices = self.story.is_tapped() && !told.exited();
                out.blocks.append(&mut told.blocks);
                out.blocks.extend(offers_choices.then(|| telling::choices(&self.story.game, &self.story.state).into()));
            }
        }
        out.effects.append(&mut told.effects);
    }

    fn wake_at(&self) -> Option<Millis> {
        None
    }

    fn prompt(&self) -> String {
        "> ".into()
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some(console) = &self.console {
            console.draw(screen, &self.story);
        }
    }

    fn keys(&self) -> Vec<KeyHint> {
        let keys = if self.story.has_won() { &[(Key::Enter, "Leave")] } else { &console::KEYS[..] };
        keys.iter().map(|(key, label)| KeyHint::new(*key, *label)).collect()
    }
}
