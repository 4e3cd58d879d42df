//! The WebSocket's messages as JSON. They lie one after another in a buffer, so that no message costs an allocation.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use text::{Block, Span};

use super::wire::Outgoing;

/// The usual size of the messages that answer a line, in bytes.
const USUAL_BATCH: usize = 4096;
/// This much is kept for a client whose socket died without a word, or whose page was loaded afresh.
const KEPT_BYTES: usize = 64 << 10;

/// The messages that are sent in one write.
#[derive(Default)]
pub(super) struct Frames {
    json: Vec<u8>,
    ends: Vec<usize>,
}

fn write_json(value: &(impl Serialize + ?Sized), json: &mut Vec<u8>) {
    serde_json::to_writer(json, value).expect("no message holds a map whose keys are not text");
}

fn write_list<T>(items: &[T], json: &mut Vec<u8>, write: impl Fn(&T, &mut Vec<u8>)) {
    json.push(b'[');
    for (index, item) in items.iter().enumerate() {
        json.extend((index > 0).then_some(b','));
        write(item, json);
    }
    json.push(b']');
}

fn write_span(Span { text, style, command }: &Span, json: &mut Vec<u8>) {
    json.extend(br#"{"text":"#);
    write_json(text.as_str(), json);
    json.extend(br#","style":"#);
    write_json(style, json);
    if let Some(command) = command {
        json.extend(br#","command":"#);
        write_json(command.as_str(), json);
    }
    json.push(b'}');
}

/// Lines of text are most of what is sent. Serde gives the same bytes, but takes twice as long since it escapes each key.
fn write_text(seq: u64, blocks: &[Arc<Block>], json: &mut Vec<u8>) {
    json.extend(br#"{"type":"text","seq":"#);
    write_json(&seq, json);
    json.extend(br#","blocks":"#);
    write_list(blocks, json, |block, json| {
        let Block::Line(line) = &**block else { return write_json(block, json) };
        json.extend(br#"{"line":"#);
        write_list(&line.0, json, write_span);
        json.push(b'}');
    });
    json.push(b'}');
}

impl Frames {
    pub fn of(message: &Outgoing) -> Frames {
        let mut frames = Frames::default();
        frames.add(message);
        frames
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// Adds a message, and gives its JSON.
    pub fn add(&mut self, message: &Outgoing) -> &[u8] {
        let start = self.json.len();
        self.json.reserve(USUAL_BATCH.saturating_sub(start));
        match message {
            Outgoing::Text { seq, blocks } => write_text(*seq, blocks, &mut self.json),
            message => write_json(message, &mut self.json),
        }
        self.ends.push(self.json.len());
        &self.json[start..]
    }

    pub fn into_texts(self) -> impl Iterator<Item = Utf8Bytes> {
        let (json, mut start) = (Bytes::from(self.json), 0);
        let text = move |end| Utf8Bytes::try_from(json.slice(std::mem::replace(&mut start, end)..end));
        self.ends.into_iter().map(text).map(|text| text.expect("JSON is UTF-8"))
    }
}

/// The latest numbered messages. An upgrade passes them on as a list.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub(super) struct KeptFrames {
    json: VecDeque<u8>,
    lengths: VecDeque<usize>,
}

impl KeptFrames {
    pub fn count(&self) -> usize {
        self.lengths.len()
    }

    /// The newest message is kept whatever its size.
    pub fn keep(&mut self, json: &[u8]) {
        while self.json.len() + json.len() > KEPT_BYTES
            && let Some(oldest) = self.lengths.pop_front()
        {
            self.json.drain(..oldest);
        }
        let (wanted, room) = (self.json.len() + json.len(), self.json.capacity());
        // The buffer would otherwise double past the limit, and stay large after one large message.
        if wanted > room {
            self.json.reserve_exact((room + room / 2).min(KEPT_BYTES).max(wanted) - self.json.len());
        } else if room > KEPT_BYTES {
            self.json.shrink_to(KEPT_BYTES);
        }
        self.json.extend(json);
        self.lengths.push_back(json.len());
    }

    /// Adds the last `count` messages to those that are to be sent.
    pub fn send_again(&self, count: usize, frames: &mut Frames) {
        let lengths = self.lengths.range(self.count().saturating_sub(count)..);
        let mut start = self.json.len() - lengths.clone().sum::<usize>();
        for length in lengths {
            frames.json.extend(self.json.range(start..start + length));
            frames.ends.push(frames.json.len());
            start += length;
        }
    }
}

impl From<Vec<String>> for KeptFrames {
    fn from(messages: Vec<String>) -> KeptFrames {
        let mut kept = KeptFrames::default();
        messages.iter().for_each(|json| kept.keep(json.as_bytes()));
        kept
    }
}

impl From<KeptFrames> for Vec<String> {
    fn from(kept: KeptFrames) -> Vec<String> {
        let mut frames = Frames::default();
        kept.send_again(usize::MAX, &mut frames);
        frames.into_texts().map(|text| text.to_string()).collect()
    }
}

#[cfg(test)]
mod tests {
    use text::{Line, Style, Table};

    use super::*;

    #[test]
    fn text_is_written_as_serde_would_write_it() {
        let line = Line::from("Sano \"hyvää\"\\\n").link(Style::Object, "<lamp>", "look \"lamp\"");
        let blocks = [line.into(), Line::default().into(), Table::new(&["A"]).into(), Block::code("x")].map(Arc::new);
        for count in 0..=blocks.len() {
            let message = Outgoing::Text { seq: 7, blocks: &blocks[..count] };
            assert_eq!(Frames::default().add(&message), serde_json::to_vec(&message).unwrap());
        }
    }

    #[test]
    fn the_latest_messages_are_kept_within_the_limit_and_through_an_upgrade() {
        let mut kept = KeptFrames::default();
        kept.keep("x".repeat(3 * KEPT_BYTES).as_bytes());
        assert_eq!(kept.count(), 1);
        let messages: Vec<String> = (0..500).map(|number| format!("{number}ä").repeat(number % 90 + 1)).collect();
        messages.iter().for_each(|json| kept.keep(json.as_bytes()));
        assert!(kept.json.capacity() <= KEPT_BYTES && kept.json.len() > KEPT_BYTES - 500);
        let passed_on: KeptFrames = serde_json::from_value(serde_json::to_value(&kept).unwrap()).unwrap();
        assert_eq!(Vec::from(passed_on), messages[messages.len() - kept.count()..]);
    }
}
