//! A player at a terminal or a pipe that sends plain bytes.

use std::collections::VecDeque;
use std::io;
use std::time::Instant;

use door::{Key, Mode};
use engine::{Ask, CompleteLine, PromptKind};
use serde::{Deserialize, Serialize};
use text::Style;
use tokio::io::{AsyncWrite, AsyncWriteExt};

use super::display::{Display, Terminal};
use super::editor::{Edited, Editor};
use super::encoding;
use super::input::{Input, Typed, Typing};
use super::keyboard::Keyboard;
use super::lines::LineReader;
use crate::LONGEST_LINE;
use crate::net::json_lines::LineBuffer;
use crate::net::listen;
use crate::session::client::{Client, Gateway, Screens};
use crate::session::loop_connection::LoopConnection;
use crate::session::request::{Control, Request};
use crate::session::update::Update;

pub(crate) fn client_at(terminal: &Terminal, typing: Typing, mut client: Client) -> Client {
    terminal.describe(&mut client);
    client.can_prefill = typing == Typing::Keys;
    client.screens = if typing == Typing::Keys && terminal.ansi { Screens::Always } else { Screens::Never };
    client
}

pub(crate) struct Session {
    connection: LoopConnection,
    state: State,
    is_closed: bool,
    /// Whether the session is about to be handed over.
    is_leaving: bool,
    out: String,
}

/// The part of a session that is passed on in an upgrade.
#[derive(Serialize, Deserialize)]
struct State {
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
}

impl Session {
    pub fn new(connection: LoopConnection, terminal: Terminal, typing: Typing) -> Session {
        let state = State {
            typing,
            display: Display::new(terminal),
            editor: Editor::new(terminal.columns.into(), terminal.ansi),
            lines: LineReader::default(),
            keyboard: Keyboard::default(),
            typed_ahead: VecDeque::new(),
            is_waiting: true,
            is_at_prompt: false,
            has_input_ended: false,
        };
        Session::with(connection, state)
    }

    fn with(connection: LoopConnection, state: State) -> Session {
        Session { connection, state, is_closed: false, is_leaving: false, out: String::new() }
    }

    /// Resumes a session that an earlier program had. Also returns the input that the earlier program had read and not
    /// used.
    #[cfg(unix)]
    pub fn resume(connection: LoopConnection, saved: serde_json::Value) -> io::Result<(Session, LineBuffer)> {
        let (state, unread) = serde_json::from_value(saved)?;
        Ok((Session::with(connection, state), unread))
    }

    pub async fn hand_over(self, unread: LineBuffer, socket: socket2::Socket) -> io::Result<()> {
        self.connection.hand_over(serde_json::to_value((self.state, unread))?, Some(socket)).await;
        Ok(())
    }

    /// Runs until the loop closes the connection, starting with `updates`. Gives itself back if it is to be handed over.
    pub async fn run(
        mut self,
        updates: Vec<Update>,
        input: &mut impl Input,
        output: &mut (impl AsyncWrite + Unpin),
    ) -> io::Result<Option<Session>> {
        updates.into_iter().for_each(|update| self.show(update));
        loop {
            self.press_keys();
            let bytes = encoding::encode(std::mem::take(&mut self.out), self.state.display.encoding());
            if self.connection.client().gateway == Gateway::Local {
                // The host may be reading through a pager.
                output.write_all(&bytes).await?;
            } else {
                listen::write(&self.connection.handle, output, &bytes).await?;
            }
            if self.is_closed || self.is_leaving {
                return Ok(self.is_leaving.then_some(self));
            }
            let wants_input = self.state.typed_ahead.is_empty() && self.connection.has_room();
            let escape_due = self.state.keyboard.wake_at().filter(|_| wants_input);
            tokio::select! {
                biased;
                updates = self.connection.updates() => updates.into_iter().for_each(|update| self.show(update)),
                typed = input.next(), if wants_input && !self.state.has_input_ended => {
                    self.take(typed);
                    // Editing is done here, not in turns on the loop, so a long paste must make way for others.
                    tokio::task::yield_now().await;
                }
                () = tokio::time::sleep_until(escape_due.unwrap_or_else(Instant::now).into()), if escape_due.is_some() => {
                    self.state.typed_ahead.extend(self.state.keyboard.feed(&[]));
                }
            }
        }
    }

    fn take(&mut self, typed: Option<Typed>) {
        match typed {
            Some(Typed::Bytes(bytes)) if self.state.typing == Typing::Keys => {
                let text = encoding::to_utf8(bytes, self.state.display.encoding());
                self.state.typed_ahead.extend(self.state.keyboard.feed(&text));
            }
            Some(Typed::Bytes(bytes)) => self.read_lines(&bytes),
            Some(Typed::Resize { columns, rows }) => {
                self.state.display.terminal.resize(columns, rows);
                let client =
                    client_at(&self.state.display.terminal, self.state.typing, self.connection.client().clone());
                self.state.display.forget_screen();
                self.state.editor.columns = client.size.columns.into();
                self.connection.describe(client);
            }
            Some(Typed::End) if self.state.typing != Typing::Keys => {
                if !self.state.lines.is_empty() {
                    self.read_lines(b"\n");
                }
                self.state.has_input_ended = true;
                self.connection.send(Request::LogOut);
            }
            Some(Typed::End) | None => {
                self.state.has_input_ended = true;
                self.connection.send(Request::HangUp);
            }
        }
    }

    fn read_lines(&mut self, bytes: &[u8]) {
        let encoding = self.state.display.encoding();
        for request in
            bytes.iter().filter_map(|byte| self.state.lines.push(*byte, |line| encoding::decode(line, encoding)))
        {
            self.state.is_at_prompt = false;
            self.connection.send(request);
        }
    }

    fn press_keys(&mut self) {
        while self.state.display.is_full_screen() && self.connection.has_room() {
            let Some(key) = self.state.typed_ahead.pop_front() else { break };
            if key == Key::Ctrl('l') {
                self.state.display.forget_screen();
                self.connection.control(Control::Refresh);
            }
            self.connection.send(Request::Key(key));
        }
        while !self.state.is_waiting && !self.is_closed {
            let Some(key) = self.state.typed_ahead.pop_front() else { return self.state.editor.draw(&mut self.out) };
            self.connection.send(match self.state.editor.press(key, &mut self.out) {
                Edited::Nothing => continue,
                Edited::Line(line) if line.len() > LONGEST_LINE => Request::TooLong,
                Edited::Line(line) => Request::Line(line),
                Edited::Complete(line) => {
                    Request::Ask { tag: 0, ask: Box::new(Ask::CompleteLine(CompleteLine { line })) }
                }
                Edited::EndOfInput => Request::EndOfInput,
                Edited::Interrupt => Request::HangUp,
            });
            self.state.is_waiting = true;
        }
    }

    fn show(&mut self, update: Update) {
        if Display::needs_own_line(&update) {
            self.state.editor.erase(&mut self.out);
            self.leave_prompt();
        }
        match update {
            Update::Prompt { prompt, fresh } if self.state.typing == Typing::Keys => {
                self.state.is_waiting &= !fresh;
                self.state.editor.set_prompt(prompt, fresh);
            }
            Update::Prompt { prompt, fresh } if self.state.typing == Typing::Piped => {
                if fresh && matches!(prompt.kind, PromptKind::Question | PromptKind::Secret) {
                    self.show(Update::text(Style::Plain, prompt.text.trim_end()));
                }
            }
            Update::Prompt { prompt, .. } => {
                self.leave_prompt();
                self.state.display.renderer().span(Style::Plain, &prompt.text, &mut self.out);
                self.state.is_at_prompt = true;
            }
            Update::Reply { result, .. } => {
                let choices = result.ok().and_then(|choices| serde_json::from_value(choices).ok());
                self.complete(choices.unwrap_or_default());
            }
            Update::Entered { .. } => self.state.editor.forget_history(),
            Update::HandOver => self.is_leaving = true,
            other => {
                self.is_closed |= matches!(other, Update::Closed | Update::LoginFailed(_));
                self.state.is_waiting |= matches!(other, Update::DoorOpened { mode: Mode::Screen, .. });
                self.state.display.show(other, &mut self.out);
            }
        }
    }

    fn leave_prompt(&mut self) {
        if std::mem::take(&mut self.state.is_at_prompt) {
            self.state.display.show(Update::text(Style::Plain, ""), &mut self.out);
        }
    }

    fn complete(&mut self, choices: Vec<String>) {
        self.state.is_waiting = false;
        if !self.state.editor.complete(&choices) {
            self.show(Update::text(Style::Hint, choices.join(", ")));
        }
    }
}
