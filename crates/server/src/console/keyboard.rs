//! A terminal's bytes as keys, on the real clock.

use std::time::{Duration, Instant};

use door::{Key, KeyDecoder};

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Keyboard {
    decoder: KeyDecoder,
    #[serde(skip, default = "Instant::now")]
    started: Instant,
}

impl Default for Keyboard {
    fn default() -> Keyboard {
        Keyboard { decoder: KeyDecoder::default(), started: Instant::now() }
    }
}

impl Keyboard {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Key> {
        let now = self.started.elapsed().as_millis() as u64;
        if bytes.is_empty() { self.decoder.tick(now).into_iter().collect() } else { self.decoder.feed(bytes, now) }
    }

    /// Returns when to feed the keyboard an empty input, so that a lone Esc comes through.
    pub fn wake_at(&self) -> Option<Instant> {
        self.decoder.wake_at().map(|due| self.started + Duration::from_millis(due))
    }
}
