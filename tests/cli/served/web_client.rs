//! A client of the WebSocket, message by message or as a player who sees text.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::mpsc::{self, TryRecvError};
use std::time::Duration;

use serde_json::{Value, json};
use text::{Block, Renderer};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{PASSWORD, PATIENCE, Player, Served};

pub struct Browser(pub WebSocket<TcpStream>);

impl Served {
    pub(super) fn web_port(&self) -> u16 {
        self.port("://127.0.0.1:")
    }

    /// The error is the HTTP status.
    pub(super) fn socket(&self, headers: &[(&'static str, &str)]) -> Result<Browser, u16> {
        let stream = TcpStream::connect(("127.0.0.1", self.web_port())).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut request = format!("ws://127.0.0.1:{}/ws", self.web_port()).into_client_request().unwrap();
        request.headers_mut().extend(
            headers
                .iter()
                .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
                .collect::<tungstenite::http::HeaderMap>(),
        );
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Browser(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }
}

impl Browser {
    pub fn sends(&mut self, message: Value) -> &mut Browser {
        self.0.send(message.to_string().into()).unwrap();
        self
    }

    /// Everything up to the next message of that type, which comes last.
    #[track_caller]
    pub fn reads_to(&mut self, kind: &str) -> Vec<Value> {
        let mut messages: Vec<Value> = Vec::new();
        while messages.last().is_none_or(|last| last["type"] != kind) {
            match self.0.read() {
                Ok(Message::Text(json)) => messages.push(serde_json::from_str(&json).unwrap()),
                other => panic!("{other:?} before {kind} came, after {messages:?}"),
            }
        }
        messages
    }

    #[track_caller]
    pub fn gets(&mut self, kind: &str) -> Value {
        self.reads_to(kind).pop().unwrap()
    }

    /// Gives the token.
    #[track_caller]
    pub fn signs_up(&mut self, name: &str) -> Value {
        self.sends(json!({ "type": "login", "name": name, "password": PASSWORD, "create": true }));
        let token = self.gets("entered")["token"].take();
        self.gets("prompt");
        token
    }

    #[track_caller]
    pub fn asks(&mut self, mut question: Value) -> Value {
        (question["type"], question["id"]) = ("ask".into(), 1.into());
        self.sends(question).gets("answer")
    }

    pub fn into_player(mut self) -> Player {
        let ((keys, typed), (shown, arriving)) = (mpsc::channel::<String>(), mpsc::channel());
        self.0.get_ref().set_read_timeout(Some(Duration::from_millis(5))).unwrap();
        std::thread::spawn(move || {
            loop {
                match typed.try_recv() {
                    Ok(lines) => lines.lines().for_each(|text| _ = self.sends(json!({ "type": "line", "text": text }))),
                    Err(TryRecvError::Disconnected) => return,
                    Err(TryRecvError::Empty) => {}
                }
                match self.0.read() {
                    Ok(Message::Text(json)) => {
                        _ = shown.send(words_of(&serde_json::from_str(&json).unwrap()).into_bytes())
                    }
                    Err(Error::Io(error)) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                    Ok(_) => {}
                    Err(_) => return,
                }
            }
        });
        Player::new(move |bytes| _ = keys.send(String::from_utf8_lossy(bytes).into()), arriving)
    }
}

/// What a `text` message says. Any other says nothing.
pub fn words_of(message: &Value) -> String {
    let blocks: Option<Vec<Block>> = serde_json::from_value(message["blocks"].clone()).unwrap();
    blocks.iter().flatten().map(|block| Renderer::default().to_string(block)).collect()
}
