//! Turns the loop's updates into messages, and keeps the latest lines for a client that comes back.

use std::collections::VecDeque;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use door::{Mode, Screen};
use engine::{Facts, MapRoom, Prompt, PromptKind};
use text::Block;

use super::wire::{Frame, Outgoing};
use crate::{Request, Update};

/// Every player fills the first sooner or later, so it is the smaller.
const KEPT_BYTES: usize = 64 << 10;
const KEPT_BYTES_WHILE_AWAY: usize = 256 << 10;
/// A client's own questions have 32-bit numbers.
const ECHO_MARK: u64 = u64::MAX;

#[derive(Default)]
pub(super) struct Transcript {
    /// The numbered messages, of which the last has the number `last`.
    kept: VecDeque<Frame>,
    kept_bytes: usize,
    last: u64,
    /// There is no socket to send to.
    pub is_away: bool,
    unsent: Vec<Frame>,
    /// Text that has arrived together goes as one message, in which a client can find paragraphs.
    blocks: Vec<Arc<Block>>,
    prompt: Option<Prompt>,
    /// Lines typed ahead are echoed in their turn, when it is known whether they are secrets.
    typed_ahead: VecDeque<String>,
    is_answering: bool,
    facts: Option<Arc<Facts>>,
    map: Vec<MapRoom>,
    door: Option<(String, Mode)>,
    is_leaving_door: bool,
    shown: Option<Box<Screen>>,
}

impl Transcript {
    pub fn take_unsent(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.unsent)
    }

    pub fn say(&mut self, message: Outgoing) {
        self.unsent.push(message.to_frame());
    }

    pub fn is_in_door(&self) -> bool {
        self.door.is_some()
    }

    pub fn is_on_screen(&self) -> bool {
        matches!(self.door, Some((_, Mode::Screen)))
    }

    /// Starts again for a new socket, whose client has the messages up to `seen`.
    pub fn begin(&mut self, token: &str, seen: u64) {
        let wanted = usize::try_from(self.last.saturating_sub(seen)).unwrap_or(usize::MAX);
        (self.unsent, self.shown, self.is_away) = (Vec::new(), None, false);
        self.say(Outgoing::Entered { token, last: self.last, missed: wanted > self.kept.len() });
        self.unsent.extend(self.kept.range(self.kept.len().saturating_sub(wanted)..).cloned());
        self.tell_door();
        self.unsent.extend(self.prompt.as_ref().map(|prompt| Outgoing::Prompt(prompt).to_frame()));
    }

    fn tell_door(&mut self) {
        let message = match &self.door {
            Some((title, mode)) => Outgoing::DoorOpened { title, screen: *mode == Mode::Screen },
            None => Outgoing::DoorClosed,
        };
        self.unsent.push(message.to_frame());
    }

    /// True once for each door, since leaving a second time would leave the world.
    pub fn may_leave_door(&mut self) -> bool {
        self.door.is_some() && !std::mem::replace(&mut self.is_leaving_door, true)
    }

    /// Echoes a line. If it was typed ahead, gives a request to send before it, whose reply marks the echo's place.
    pub fn typed(&mut self, line: &str) -> Option<Request> {
        self.typed_ahead.push_back(text::printable(line).into());
        if self.is_answering {
            return Some(Request::run(ECHO_MARK, |_, _| Ok(())));
        }
        self.echo_next();
        None
    }

    fn echo_next(&mut self) {
        let Some(line) = self.typed_ahead.pop_front() else { return };
        self.is_answering = true;
        let (prompt, text) = match &self.prompt {
            Some(Prompt { kind: PromptKind::Secret, text, .. }) => (&**text, ""),
            Some(Prompt { kind: PromptKind::Question, text, .. }) if text.trim() != ">" => (&**text, &*line),
            _ => ("", &*line),
        };
        self.keep(Outgoing::Echo { seq: self.last + 1, prompt, text }.to_frame());
    }

    fn keep(&mut self, frame: Frame) {
        (self.last, self.kept_bytes) = (self.last + 1, self.kept_bytes + frame.len());
        self.unsent.push(frame.clone());
        self.kept.push_back(frame);
        let most = if self.is_away { KEPT_BYTES_WHILE_AWAY } else { KEPT_BYTES };
        while self.kept_bytes > most && self.kept.len() > 1 {
            self.kept_bytes -= self.kept.pop_front().map_or(0, |oldest| oldest.len());
        }
    }

    fn end_text(&mut self) {
        let blocks = std::mem::take(&mut self.blocks);
        if !blocks.is_empty() {
            self.keep(Outgoing::Text { seq: self.last + 1, blocks: &blocks }.to_frame());
        }
    }

    pub fn add(&mut self, updates: Vec<Update>) {
        let mut updates = updates.into_iter().peekable();
        while let Some(update) = updates.next() {
            if !matches!(update, Update::Text(_)) {
                self.end_text();
            }
            let has_new_facts = matches!(update, Update::Facts(_) | Update::Map(_));
            self.add_one(update);
            if let Some(facts) = self.facts.as_ref().filter(|_| has_new_facts)
                && !matches!(updates.peek(), Some(Update::Map(_)))
                && !self.map.is_empty()
            {
                self.unsent.push(Outgoing::Facts { facts, map: &self.map }.to_frame());
            }
        }
        self.end_text();
    }

    fn add_one(&mut self, update: Update) {
        match update {
            Update::Text(block) => self.blocks.push(block),
            Update::Prompt { prompt, fresh } => {
                if fresh || self.prompt.as_ref() != Some(&prompt) {
                    self.say(Outgoing::Prompt(&prompt));
                }
                self.prompt = Some(prompt);
                self.is_answering &= !fresh || !self.typed_ahead.is_empty();
            }
            Update::Facts(facts) => self.facts = Some(facts),
            Update::Map(map) => self.map = map,
            Update::Download { name, content } => self.say(Outgoing::Download { name: &name, content: &content }),
            Update::Reply { tag: ECHO_MARK, .. } => self.echo_next(),
            Update::Reply { tag, result } => self.say(Outgoing::answer(tag, result)),
            Update::Picture { png, alt } => self
                .keep(Outgoing::Picture { seq: self.last + 1, png: BASE64_STANDARD.encode(png), alt: &alt }.to_frame()),
            Update::Tone { hertz, millis } => self.say(Outgoing::Tone { hertz, millis }),
            Update::DoorOpened { title, mode } => {
                (self.door, self.is_leaving_door) = (Some((title, mode)), false);
                self.tell_door();
            }
            Update::Screen { screen, keys } => {
                self.say(Outgoing::Screen { rows: screen.changed_rows(self.shown.as_deref()), keys: &keys });
                self.shown = Some(screen);
            }
            Update::DoorClosed => {
                (self.door, self.shown) = (None, None);
                self.tell_door();
            }
            Update::Entered { .. } | Update::LoginFailed(_) | Update::Preferences(_) => {}
            Update::ScreenWanted | Update::Closed => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(transcript: &mut Transcript) -> Vec<serde_json::Value> {
        transcript.take_unsent().iter().map(|frame| serde_json::from_str(frame).unwrap()).collect()
    }

    fn asking(text: &'static str, kind: PromptKind) -> Vec<Update> {
        vec![Update::Prompt { prompt: Prompt { text: text.into(), kind, prefill: None }, fresh: true }]
    }

    #[test]
    fn a_password_typed_ahead_is_never_echoed() {
        let mut transcript = Transcript::default();
        assert!(transcript.typed("set password").is_none() && transcript.typed("open sesame").is_some());
        transcript.add(asking("Old password: ", PromptKind::Secret));
        transcript.add(vec![Update::Reply { tag: ECHO_MARK, result: Ok(().into()) }]);
        let echoes: Vec<_> = sent(&mut transcript).into_iter().filter(|message| message["type"] == "echo").collect();
        assert_eq!(
            [&echoes[0]["text"], &echoes[1]["prompt"], &echoes[1]["text"]],
            ["set password", "Old password: ", ""]
        );
    }

    #[test]
    fn a_client_is_told_when_more_has_happened_than_was_kept() {
        let mut transcript = Transcript { is_away: true, ..Transcript::default() };
        (0..400).for_each(|_| transcript.add(vec![Update::text(text::Style::Plain, "x".repeat(1000))]));
        for (seen, missed, lines) in [(398, false, 2..3), (10, true, 200..300), (999, false, 0..1)] {
            transcript.begin("token", seen);
            let messages = sent(&mut transcript);
            assert_eq!(messages[0]["missed"], missed);
            assert!(lines.contains(&messages.iter().filter(|message| message["type"] == "text").count()));
        }
    }
}
