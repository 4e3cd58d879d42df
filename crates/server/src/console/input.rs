//! What comes from a terminal, and from where.

use serde::{Deserialize, Serialize};
use tokio::io::AsyncRead;
use tokio::sync::mpsc::Receiver;

use crate::net::json_lines::LineBuffer;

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

pub(crate) trait Input {
    /// Returns None once the terminal has gone. It is safe to cancel.
    fn next(&mut self) -> impl Future<Output = Option<Typed>> + Send;
}

impl Input for Receiver<Typed> {
    async fn next(&mut self) -> Option<Typed> {
        self.recv().await
    }
}

/// Input that another process sends as lines of JSON.
pub(crate) struct JsonInput<'a, Reader> {
    pub unread: &'a mut LineBuffer,
    pub reader: Reader,
}

impl<Reader: AsyncRead + Unpin + Send> Input for JsonInput<'_, Reader> {
    async fn next(&mut self) -> Option<Typed> {
        self.unread.read(&mut self.reader).await.ok().flatten()
    }
}
