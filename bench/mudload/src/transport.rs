//! Lines out and plain text in, over telnet or greathall's WebSocket.

use std::{borrow::Cow, mem, net::SocketAddr};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig};

use crate::telnet::Filter;

pub enum Transport {
    Telnet(Telnet),
    WebSocket(Box<WebSocketStream<TcpStream>>),
}

pub struct Telnet {
    stream: TcpStream,
    filter: Filter,
    raw: Vec<u8>,
    outgoing: Vec<u8>,
    /// Something has arrived since the last line was sent.
    unacked: bool,
}

#[derive(Deserialize)]
struct Text<'a> {
    #[serde(borrow)]
    blocks: Vec<Block<'a>>,
}

#[derive(Deserialize)]
struct Block<'a> {
    #[serde(default, borrow)]
    line: Vec<Span<'a>>,
}

#[derive(Deserialize)]
struct Span<'a> {
    #[serde(borrow)]
    text: Cow<'a, str>,
}

impl Transport {
    pub async fn open(addr: SocketAddr, websocket: bool) -> Result<Self> {
        let stream = TcpStream::connect(addr).await?;
        stream.set_nodelay(true)?;
        if websocket {
            let config = WebSocketConfig::default().read_buffer_size(8192);
            let (mut socket, _) = client_async_with_config(format!("ws://{addr}/ws"), stream, Some(config)).await?;
            // greathall's own page opens in this way.
            socket.send(r#"{"type":"hello","version":1,"changes":true}"#.into()).await?;
            return Ok(Self::WebSocket(Box::new(socket)));
        }
        let (filter, raw) = (Filter::default(), Vec::with_capacity(8192));
        Ok(Self::Telnet(Telnet { stream, filter, raw, outgoing: Vec::new(), unacked: false }))
    }

    /// On a WebSocket, a line that starts with a brace is a whole message.
    pub async fn send(&mut self, line: String) -> Result<()> {
        match self {
            Self::Telnet(telnet) => {
                telnet.unacked = false;
                telnet.outgoing.extend(line.bytes().chain(*b"\r\n"));
                telnet.flush().await
            }
            Self::WebSocket(socket) if line.starts_with('{') => Ok(socket.send(line.into()).await?),
            Self::WebSocket(socket) => {
                Ok(socket.send(serde_json::json!({ "type": "line", "text": line }).to_string().into()).await?)
            }
        }
    }

    /// Appends to `text`. Safe to cancel: no byte is lost in either direction.
    pub async fn read(&mut self, text: &mut Vec<u8>) -> Result<()> {
        let socket = match self {
            Self::Telnet(telnet) => return telnet.read(text).await,
            Self::WebSocket(socket) => socket,
        };
        let message = socket.next().await.context("the server hung up")??.into_data();
        if message.starts_with(br#"{"type":"text""#) {
            for block in serde_json::from_slice::<Text>(&message)?.blocks {
                text.extend(block.line.iter().flat_map(|span| span.text.bytes()).chain([b'\n']));
            }
        }
        Ok(())
    }
}

impl Telnet {
    async fn read(&mut self, text: &mut Vec<u8>) -> Result<()> {
        self.flush().await?;
        // A server without TCP_NODELAY holds back the rest of a reply until it is
        // acknowledged. Left to the kernel that takes 40 ms and hides the server's speed.
        if mem::take(&mut self.unacked) {
            self.stream.set_quickack(true)?;
        }
        self.raw.clear();
        ensure!(self.stream.read_buf(&mut self.raw).await? > 0, "the server hung up");
        self.unacked = true;
        self.filter.feed(&self.raw, text, &mut self.outgoing);
        Ok(())
    }

    async fn flush(&mut self) -> Result<()> {
        while !self.outgoing.is_empty() {
            let written = self.stream.write(&self.outgoing).await?;
            self.outgoing.drain(..written);
        }
        Ok(())
    }
}
