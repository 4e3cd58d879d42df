//! `play --json`: one object on entry, and one for each line of input.

use std::io;
use std::time::Duration;

use engine::{Millis, Observation, Step};
use serde::Serialize;
use tokio::io::AsyncWrite;
use world::PersonId;

use crate::LONGEST_LINE;
use crate::console::{Display, Input, LineReader, Terminal, Typed};
use crate::event_loop::calls::Observe;
use crate::net::json_lines;
use crate::session::loop_connection::LoopConnection;
use crate::session::request::{Request, VirtualWait};
use crate::session::update::Update;

/// A wait may last up to a week. This is in seconds.
const LONGEST_WAIT: f64 = 604_800.0;

#[derive(Serialize)]
struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    seen: Observation,
}

struct Bot {
    connection: LoopConnection,
    player: PersonId,
    display: Display,
    unread: String,
    is_closed: bool,
    last_error: Option<String>,
}

pub(super) async fn run(
    connection: LoopConnection,
    first: Vec<Update>,
    input: &mut impl Input,
    out: &mut (impl AsyncWrite + Unpin),
) -> io::Result<()> {
    let display = Display::new(Terminal { wraps: false, crlf: false, ..Terminal::PLAIN });
    let mut bot =
        Bot { connection, player: PersonId(0), display, unread: String::new(), is_closed: false, last_error: None };
    bot.read(first);
    json_lines::write(out, &bot.report(None).await?).await?;

    let (mut lines, mut number) = (LineReader::default(), 0);
    while let Some(typed) = input.next().await {
        let (bytes, is_last) = if let Typed::Bytes(bytes) = typed { (bytes, false) } else { (vec![b'\n'], true) };
        for byte in bytes {
            let Some(line) = lines.push(byte, |line| text::decode(line, text::CodePage::Windows1252)) else { continue };
            number += 1;
            let outcome = match line {
                Request::Line(line) if line.trim().is_empty() => continue,
                Request::Line(line) => bot.take(&line).await,
                _ => Err(format!("it is longer than {} KiB", LONGEST_LINE >> 10)),
            };
            json_lines::write(out, &bot.report(outcome.err().map(|fault| format!("line {number}: {fault}"))).await?)
                .await?;
            if bot.is_closed {
                return Ok(());
            }
        }
        if is_last {
            bot.connection.send(Request::LogOut);
            while !bot.is_closed {
                bot.await_answers().await;
            }
            break;
        }
    }
    Ok(())
}

impl Bot {
    /// Returns whether a reply was among them.
    fn read(&mut self, updates: Vec<Update>) -> bool {
        let mut has_reply = false;
        for update in updates {
            match update {
                Update::Entered { player, .. } => self.player = player,
                Update::Reply { .. } => has_reply = true,
                Update::Closed => self.is_closed = true,
                Update::HandOver => {
                    (self.is_closed, self.last_error) = (true, Some("the server was upgraded; start again".into()));
                }
                Update::Preferences(_) => {}
                other => self.display.show(other, &mut self.unread),
            }
        }
        has_reply
    }

    /// Waits until all that was asked for has been answered.
    async fn await_answers(&mut self) {
        self.connection.send(Request::Synchronise { wait: VirtualWait::None });
        self.await_reply().await;
    }

    async fn await_reply(&mut self) {
        while !self.is_closed {
            let updates = self.connection.updates().await;
            if self.read(updates) {
                return;
            }
        }
    }

    async fn take(&mut self, line: &str) -> Result<(), String> {
        let step: Step = serde_json::from_str(line).map_err(|error| {
            let cause = error.to_string();
            format!(
                "{}; a line is {{\"send\":\"look\"}} or {{\"wait\":90}}",
                cause.split(" at line ").next().unwrap_or("")
            )
        })?;
        let seconds = match (step.send, step.wait) {
            (Some(line), None) => {
                self.connection.send(Request::Line(line));
                0.0
            }
            (None, Some(seconds)) if (0.0..=LONGEST_WAIT).contains(&seconds) => seconds,
            (None, Some(_)) => return Err(format!("a wait is from 0 to {LONGEST_WAIT} seconds")),
            _ => return Err("it needs either \"send\" or \"wait\"".into()),
        };
        if self.connection.handle.has_virtual_clock {
            let millis = (seconds * 1000.0).round() as Millis;
            let wait = if step.wait.is_some() { VirtualWait::For(millis) } else { VirtualWait::UntilReady };
            self.connection.send(Request::Synchronise { wait });
            self.await_reply().await;
        } else if seconds > 0.0 {
            _ = tokio::time::timeout(Duration::from_secs_f64(seconds), self.await_reply()).await;
        }
        Ok(())
    }

    async fn report(&mut self, error: Option<String>) -> io::Result<Report> {
        self.await_answers().await;
        let (player, text) = (self.player, std::mem::take(&mut self.unread));
        let seen = self.connection.handle.call(Observe { player, text }).await.map_err(io::Error::other)?;
        Ok(Report { error: error.or(self.last_error.take()), seen })
    }
}
