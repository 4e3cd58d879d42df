//! The local terminal as a host for doors, and as a place to read and write lines.

mod full_screen;
mod lines;
mod raw;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::{Instant, SystemTime};

use clap::Args;
use door::{Abilities, AnsiEncoder, Context, Door, Effect, Input, Millis, Mode, Output, ScoreTable, Size};
use text::{Block, Renderer};

pub use crate::diagnostics::warn;
use crate::home::Home;
pub use lines::{ask, read_line};
pub use raw::{Relay, ask_secret, describe};

/// The options of every command that plays a door alone.
#[derive(Args)]
pub struct Options {
    /// Play line by line, with no cursor control (the default on a pipe)
    #[arg(long)]
    line: bool,
    /// Play line by line, with tables as sentences and no art
    #[arg(long)]
    screen_reader: bool,
    /// Use only ASCII signs (the default if the locale is not UTF-8)
    #[arg(long)]
    ascii: bool,
    /// Repeat a game's chance; such a game is not ranked
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Whose settings, saves and scores these are [default: your login name]
    #[arg(long, visible_alias = "player")]
    name: Option<String>,
}

impl Options {
    /// Plays a door to its end, with the user's data folder for storage.
    pub fn play(&self, open: impl FnOnce(Context) -> anyhow::Result<Box<dyn Door>>) -> anyhow::Result<()> {
        let login = || ["USER", "USERNAME"].into_iter().find_map(variable).map(|name| text::capitalised(&name));
        let player = self.name.clone().or_else(login).unwrap_or_else(|| "Player".into());
        let mut context = context(&player, self.seed.unwrap_or_else(|| fastrand::u64(..)));
        context.ranked = self.seed.is_none();
        context.abilities.unicode &= !self.ascii;
        context.abilities.screen_reader = self.screen_reader;
        if self.line {
            context.mode = Mode::Line;
        }
        let home = Home::find()?;
        home.load(&mut context)?;
        run(open(context)?, Renderer { screen_reader: self.screen_reader, ..renderer() }, &home, &player)
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_capable() -> bool {
    io::stdout().is_terminal() && variable("TERM").is_none_or(|terminal| terminal != "dumb")
}

fn size() -> Size {
    crossterm::terminal::size().map_or(Size::STANDARD, |(columns, rows)| Size { columns, rows }.clamped())
}

/// Returns what this terminal or pipe can do, with nothing saved.
pub fn context(player: &str, seed: u64) -> Context {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let unicode = locale.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"));
    let mode = if is_capable() && io::stdin().is_terminal() { Mode::Screen } else { Mode::Line };
    let abilities = Abilities { colour: renderer().colour, unicode, ..Abilities::default() };
    Context {
        abilities,
        size: if mode == Mode::Screen { size() } else { Size::STANDARD },
        ..Context::new(player, seed, mode)
    }
}

/// Wraps and colours for a terminal, and does neither for a pipe.
pub fn renderer() -> Renderer {
    let columns = io::stdout().is_terminal().then(|| usize::from(size().columns));
    Renderer { columns, colour: is_capable() && variable("NO_COLOR").is_none(), ..Renderer::default() }
}

pub fn print(block: impl Into<Block>) -> io::Result<()> {
    io::stdout().write_all(renderer().to_string(&block.into()).as_bytes())
}

/// Plays a door until it exits or the input ends, and leaves the terminal as it was found.
fn run(door: Box<dyn Door>, renderer: Renderer, home: &Home, player: &str) -> anyhow::Result<()> {
    let epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
    let mut host = Host { door, renderer, home, player, epoch, started: Instant::now(), save_error: None };
    match host.door.mode() {
        Mode::Screen => full_screen::run(&mut host)?,
        Mode::Line => lines::run(&mut host)?,
    }
    host.save_error.map_or(Ok(()), |error| Err(error.context("a save or a score was not kept")))
}

struct Host<'a> {
    door: Box<dyn Door>,
    renderer: Renderer,
    home: &'a Home,
    player: &'a str,
    /// The wall clock is read once, as it may be set back during a game.
    epoch: Millis,
    started: Instant,
    /// The error of a failed save. A full disk does not end the game, but it does fail the command.
    save_error: Option<anyhow::Error>,
}

impl Host<'_> {
    fn now(&self) -> Millis {
        self.epoch + self.started.elapsed().as_millis() as Millis
    }

    /// Returns what the door said, and whether it has exited.
    fn send(&mut self, input: Input) -> io::Result<(String, bool)> {
        let (mut out, now) = (Output::default(), self.now());
        self.door.handle(input, now, &mut out);
        let mut failures = Vec::new();
        if let Some(score) = out.take_score() {
            let (table, index) = self.home.enter(&score).unwrap_or_else(|error| {
                failures.push(error);
                (ScoreTable::new(&score.title), None)
            });
            self.door.handle(Input::Placed { key: score.key, table, index }, now, &mut out);
        }
        let exited = out.exited();
        let mut said: String = out.blocks.iter().map(|block| self.renderer.to_string(block)).collect();
        for effect in out.effects {
            match effect {
                Effect::Tone { .. } if io::stdout().is_terminal() => write!(io::stdout(), "{}", AnsiEncoder::BELL)?,
                Effect::Save { key, value } => failures.extend(self.home.save(self.player, key, value).err()),
                _ => {}
            }
        }
        for error in failures {
            said += &self.renderer.to_string(&format!("That could not be kept: {error:#}").into());
            self.save_error = Some(error);
        }
        Ok((said, exited))
    }
}
