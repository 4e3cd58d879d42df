//! One end of a conversation, whatever carries it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use super::PATIENCE;

type Sender = Box<dyn FnMut(&[u8]) + Send>;

pub struct Player {
    send: Sender,
    arriving: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

/// Ends what a player's connection holds when the player goes.
enum Held {
    Socket(TcpStream),
    Process(Child),
}

impl Held {
    fn write(&mut self, bytes: &[u8]) {
        // The other end may be closing, which is for the test to notice.
        _ = match self {
            Held::Socket(stream) => stream.write_all(bytes),
            Held::Process(child) => child.stdin.as_mut().unwrap().write_all(bytes),
        };
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        _ = match self {
            Held::Socket(stream) => stream.shutdown(Shutdown::Both),
            Held::Process(child) => child.kill().and_then(|()| child.wait().map(drop)),
        };
    }
}

impl Player {
    /// A gateway needs only a way to send typed bytes, and the text that comes back.
    pub fn new(send: impl FnMut(&[u8]) + Send + 'static, arriving: Receiver<Vec<u8>>) -> Player {
        Player { send: Box::new(send), arriving, unread: Vec::new() }
    }

    fn reading(mut reader: impl Read + Send + 'static, mut held: Held) -> Player {
        let (sender, arriving) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 16_384];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        Player::new(move |bytes| held.write(bytes), arriving)
    }

    /// As `nc` would: it answers no negotiation.
    pub fn over_telnet(port: u16) -> Player {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        Player::reading(stream.try_clone().unwrap(), Held::Socket(stream))
    }

    pub fn through(mut program: Command) -> Player {
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Player::reading(child.stdout.take().unwrap(), Held::Process(child))
    }

    pub fn sends(&mut self, bytes: impl AsRef<[u8]>) -> &mut Player {
        (self.send)(bytes.as_ref());
        self
    }

    /// Types a line, and gives all that comes up to the end of `expected`.
    #[track_caller]
    pub fn says(&mut self, line: &str, expected: impl AsRef<[u8]>) -> String {
        self.sends(format!("{line}\r\n")).sees(expected)
    }

    #[track_caller]
    pub fn sees(&mut self, expected: impl AsRef<[u8]>) -> String {
        String::from_utf8_lossy(&self.receives(expected.as_ref())).into()
    }

    #[track_caller]
    pub fn receives(&mut self, expected: &[u8]) -> Vec<u8> {
        let mut searched = 0;
        loop {
            if let Some(start) = self.unread[searched..].windows(expected.len()).position(|window| window == expected) {
                return self.unread.drain(..searched + start + expected.len()).collect();
            }
            searched = self.unread.len().saturating_sub(expected.len());
            match self.arriving.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(why) => panic!(
                    "{why} before \"{}\" came, after \"{}\"",
                    expected.escape_ascii(),
                    self.unread.escape_ascii()
                ),
            }
        }
    }

    /// Gives the rest, once the server has closed the connection.
    #[track_caller]
    pub fn is_closed(&mut self) -> Vec<u8> {
        loop {
            match self.arriving.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(RecvTimeoutError::Disconnected) => return std::mem::take(&mut self.unread),
                Err(RecvTimeoutError::Timeout) => panic!("still open, after \"{}\"", self.unread.escape_ascii()),
            }
        }
    }
}
