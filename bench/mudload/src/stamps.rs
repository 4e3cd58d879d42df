//! Times that players put in their speech, so that those who overhear it can tell how late it is.

use std::{sync::LazyLock, time::Duration};

use tokio::time::Instant;

const MARK: u8 = b'~';
static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// One player's stamps.
#[derive(Default)]
pub struct Stamps {
    own: u64,
    /// The digits since a mark. A stamp may be split across reads.
    reading: Option<u64>,
    /// When each overheard line was due to be said, and how much later it came.
    pub overheard: Vec<(Instant, Duration)>,
}

impl Stamps {
    pub fn write(&mut self, due: Instant) -> String {
        self.own = due.saturating_duration_since(*EPOCH).as_micros() as u64;
        format!("{0}{1}{0}", char::from(MARK), self.own)
    }

    pub fn read(&mut self, text: &[u8]) {
        if self.reading.is_none() && memchr::memchr(MARK, text).is_none() {
            return;
        }
        for &byte in text {
            self.reading = match (self.reading, byte) {
                (Some(micros @ 1..), MARK) => {
                    let said = *EPOCH + Duration::from_micros(micros);
                    self.overheard.extend((micros != self.own).then(|| (said, said.elapsed())));
                    None
                }
                (_, MARK) => Some(0),
                (Some(micros), b'0'..=b'9') => micros.checked_mul(10).map(|tens| tens + u64::from(byte - b'0')),
                _ => None,
            };
        }
    }
}
