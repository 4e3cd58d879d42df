//! One JSON value a line, as this machine's own processes speak to each other.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

const LONGEST: usize = 64 << 20;

/// What has been read past the last whole line. It is kept apart from the stream so that it can be saved.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LineBuffer(Vec<u8>);

impl LineBuffer {
    /// Returns None at the end of the stream. It is safe to cancel.
    pub async fn read<T: DeserializeOwned>(&mut self, from: &mut (impl AsyncRead + Unpin)) -> io::Result<Option<T>> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.0[searched..].iter().position(|byte| *byte == b'\n') {
                let value = serde_json::from_slice(&self.0[..searched + end]);
                self.0.drain(..=searched + end);
                return Ok(Some(value?));
            }
            searched = self.0.len();
            self.0.reserve(1024);
            if searched > LONGEST || from.read_buf(&mut self.0).await? == 0 {
                return Ok(None);
            }
        }
    }
}

pub(crate) fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

pub(crate) async fn write(out: &mut (impl AsyncWrite + Unpin), value: &impl Serialize) -> io::Result<()> {
    out.write_all(&encode(value)?).await
}
