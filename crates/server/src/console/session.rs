//! A player at a terminal or a pipe that sends plain bytes.

use std::collections::VecDeque;
use std::io;
use std::time::Instant;

use door::{Key, Mode};
use engine::{Arrival, PromptKind};
use serde::{Deserialize, Serialize};
use text::Style;
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::Receiver;

use super::editor::{Edited, Editor};
use super::{Display, Keyboard, LineReader, Terminal, encoding};
use crate::{Client, Gateway, LONGEST_LINE, Link, Request, Screens, Update, listen};

/// More prompts and doors than can be open inside each other.
const DEEPEST_PROMPTS: usize = 16;

#[derive(Debug, Serialize, Deserialize)]
pub enum Typed {
    Bytes(Vec<u8>),
    Resize { columns: u16, rows: u16 },
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Typing {
    /// The terminal sends each key and echoes none.
    Keys,
    /// A person types whole lines.
    Lines,
    /// A program sends lines. It is shown questions, but no other prompts.
    Piped,
}

impl Client {
    pub(crate) fn at_terminal(mut self, terminal: &Terminal, typing: Typing) -> Client {
        terminal.describe(&mut self);
        self.can_prefill = typing == Typing::Keys;
        self.screens = if typing == Typing::Keys && terminal.ansi { Screens::Always } else { Screens::Never };
        self
    }
}

impl Link {
    /// Brings in someone who is known. Gives the updates so far, or why they cannot come in.
    pub(crate) async fn enter(&self, arrival: Arrival) -> Result<Vec<Update>, String> {
        self.send(Request::Enter(Box::new(arrival)));
        let (mut updates, mut said) = (Vec::new(), String::new());
        loop {
            let seen = updates.len();
            updates.extend(self.updates().await);
            for update in &updates[seen..] {
                match update {
                    Update::Entered { .. } => return Ok(updates),
                    Update::LoginFailed(reason) => return Err(reason.clone()),
                    Update::Text(block) => text::Renderer::default().block(block, &mut said),
                    Update::Closed => return Err(said.trim_end().into()),
                    _ => {}
                }
            }
        }
    }

    /// Cancels whatever is open, and quits.
    pub(crate) fn end_input(&self) {
        (0..DEEPEST_PROMPTS).for_each(|_| self.send(Request::EndOfInput));
        self.send(Request::HangUp);
    }
}

pub(crate) struct Session {
    link: Link,
    client: Client,
    typing: Typing,
    display: Display,
    editor: Editor,
    lines: LineReader,
    keyboard: Keyboard,
    /// Keys wait for the next prompt, which may hide them or belong to a game.
    typed_ahead: VecDeque<Key>,
    is_waiting: bool,
    is_at_prompt: bool,
    has_input_ended: bool,
    is_closed: bool,
    out: String,
}

impl Session {
    pub fn new(link: Link, client: Client, terminal: Terminal, typing: Typing) -> Session {
        Session {
            link,
            client,
            typing,
            display: Display::new(terminal),
            editor: Editor::new(terminal.columns.into(), terminal.ansi),
            lines: LineReader::default(),
            keyboard: Keyboard::default(),
            typed_ahead: VecDeque::new(),
            is_waiting: true,
            is_at_prompt: false,
            has_input_ended: false,
            is_closed: false,
            out: String::new(),
        }
    }

    /// Runs until the loop closes the link, starting with `updates`.
    pub async fn run(
        mut self,
        updates: Vec<Update>,
        mut input: Receiver<Typed>,
        mut output: impl AsyncWrite + Unpin,
    ) -> io::Result<()> {
        updates.into_iter().for_each(|update| self.show(update));
        loop {
            self.press_keys();
            let bytes = encoding::encode(std::mem::take(&mut self.out), self.display.encoding());
            if self.client.gateway == Gateway::Local {
                // The host may be reading through a pager.
                output.write_all(&bytes).await?;
            } else {
                listen::write(self.link.hall(), &mut output, &bytes).await?;
            }
            if self.is_closed {
                return Ok(());
            }
            let wants_input = self.typed_ahead.is_empty() && self.link.has_room();
            let escape_due = self.keyboard.wake_at().filter(|_| wants_input);
            tokio::select! {
                biased;
                updates = self.link.updates() => updates.into_iter().for_each(|update| self.show(update)),
                typed = input.recv(), if wants_input && !self.has_input_ended => {
                    self.take(typed);
                    // Editing is done here, not in turns on the loop, so a long paste must make way for others.
                    tokio::task::yield_now().await;
                }
                () = tokio::time::sleep_until(escape_due.unwrap_or_else(Instant::now).into()), if escape_due.is_some() => {
                    self.typed_ahead.extend(self.keyboard.feed(&[]));
                }
            }
        }
    }

    fn take(&mut self, typed: Option<Typed>) {
        match typed {
            Some(Typed::Bytes(bytes)) if self.typing == Typing::Keys => {
                let text = encoding::to_utf8(bytes, self.display.encoding());
                self.typed_ahead.extend(self.keyboard.feed(&text));
            }
            Some(Typed::Bytes(bytes)) => self.read_lines(&bytes),
            Some(Typed::Resize { columns, rows }) => {
                self.display.terminal.resize(columns, rows);
                self.display.terminal.describe(&mut self.client);
                self.display.forget_screen();
                self.editor.columns = self.client.size.columns.into();
                self.link.describe(self.client.clone());
            }
            Some(Typed::End) if self.typing != Typing::Keys => {
                if !self.lines.is_empty() {
                    self.read_lines(b"\n");
                }
                self.has_input_ended = true;
                self.link.end_input();
            }
            Some(Typed::End) | None => {
                self.has_input_ended = true;
                self.link.send(Request::HangUp);
            }
        }
    }

    fn read_lines(&mut self, bytes: &[u8]) {
        let encoding = self.display.encoding();
        for request in bytes.iter().filter_map(|byte| self.lines.push(*byte, |line| encoding::decode(line, encoding))) {
            self.is_at_prompt = false;
            self.link.send(request);
        }
    }

    fn press_keys(&mut self) {
        while self.display.is_full_screen() && self.link.has_room() {
            let Some(key) = self.typed_ahead.pop_front() else { break };
            if key == Key::Ctrl('l') {
                self.display.forget_screen();
                self.link.refresh();
            }
            self.link.send(Request::Key(key));
        }
        while !self.is_waiting && !self.is_closed {
            let Some(key) = self.typed_ahead.pop_front() else { return self.editor.draw(&mut self.out) };
            self.link.send(match self.editor.press(key, &mut self.out) {
                Edited::Nothing => continue,
                Edited::Line(line) if line.len() > LONGEST_LINE => Request::TooLong,
                Edited::Line(line) => Request::Line(line),
                Edited::Complete(start) => {
                    Request::run(0, move |engine, player| Ok(engine.completions(player, &start)))
                }
                Edited::EndOfInput => Request::EndOfInput,
                Edited::Interrupt => Request::HangUp,
            });
            self.is_waiting = true;
        }
    }

    fn show(&mut self, update: Update) {
        if Display::needs_own_line(&update) {
            self.editor.erase(&mut self.out);
            self.leave_prompt();
        }
        match update {
            Update::Prompt { prompt, fresh } if self.typing == Typing::Keys => {
                self.is_waiting &= !fresh;
                self.editor.set_prompt(prompt, fresh);
            }
            Update::Prompt { prompt, fresh } if self.typing == Typing::Piped => {
                if fresh && matches!(prompt.kind, PromptKind::Question | PromptKind::Secret) {
                    self.show(Update::text(Style::Plain, prompt.text.trim_end()));
                }
            }
            Update::Prompt { prompt, .. } => {
                self.leave_prompt();
                self.display.renderer().span(Style::Plain, &prompt.text, &mut self.out);
                self.is_at_prompt = true;
            }
            Update::Reply { result, .. } => {
                let choices = result.ok().and_then(|choices| serde_json::from_value(choices).ok());
                self.complete(choices.unwrap_or_default());
            }
            Update::Entered { .. } => self.editor.forget_history(),
            other => {
                self.is_closed |= matches!(other, Update::Closed);
                self.is_waiting |= matches!(other, Update::DoorOpened { mode: Mode::Screen, .. });
                self.display.show(other, &mut self.out);
            }
        }
    }

    fn leave_prompt(&mut self) {
        if std::mem::take(&mut self.is_at_prompt) {
            self.display.show(Update::text(Style::Plain, ""), &mut self.out);
        }
    }

    fn complete(&mut self, choices: Vec<String>) {
        self.is_waiting = false;
        if !self.editor.complete(&choices) {
            self.show(Update::text(Style::Hint, choices.join(", ")));
        }
    }
}
