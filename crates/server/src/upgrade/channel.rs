//! What passes between two releases: messages of JSON, each after its length, and with any sockets attached to that.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use socket2::Socket;

use crate::net::gateways::ListenerKind;
use crate::upgrade::handover::SavedSession;
use crate::upgrade::saved::SavedLoop;

/// The version of these messages, of all that is saved in them, and of what is relayed. A release reads its own and all
/// before.
pub const VERSION: u32 = 1;
/// Tells a program that its standard input is a channel, and of which version.
pub const VARIABLE: &str = "GREATHALL_TAKE_OVER";
const MOST_SOCKETS: usize = 16;

/// What the old program sends, in this order.
#[derive(Serialize, Deserialize)]
pub enum Offer {
    /// This comes with a socket for each listener, and then the lifeline's.
    Listeners(Vec<ListenerKind>),
    /// Play is paused, and the world file is free.
    World(SavedLoop),
    /// Any number of these follow, each with its socket if it has one.
    Session(SavedSession),
}

/// What the new program answers.
#[derive(Serialize, Deserialize)]
pub enum Progress {
    /// The new program has read its settings, and needs only the world.
    Ready,
    /// There is no going back.
    Serving {
        release: String,
        claim_code: Option<String>,
    },
    Failed(String),
}

pub struct Channel(pub UnixStream);

impl Channel {
    pub fn send(&mut self, message: &impl Serialize, sockets: &[&Socket]) -> io::Result<()> {
        let json = serde_json::to_vec(message)?;
        let length = (json.len() as u64).to_le_bytes();
        let sockets: Vec<BorrowedFd> = sockets.iter().map(|socket| socket.as_fd()).collect();
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_SOCKETS))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        if !sockets.is_empty() {
            attached.push(SendAncillaryMessage::ScmRights(&sockets));
        }
        let sent = retry_on_intr(|| {
            rustix::net::sendmsg(&self.0, &[IoSlice::new(&length)], &mut attached, SendFlags::empty())
        })?;
        self.0.write_all(&length[sent..])?;
        self.0.write_all(&json)
    }

    /// A message that cannot be understood is `InvalidData`, and the next can still be read.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<(T, Vec<Socket>)> {
        let mut length = [0; 8];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_SOCKETS))];
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        let read = retry_on_intr(|| {
            rustix::net::recvmsg(&self.0, &mut [IoSliceMut::new(&mut length)], &mut attached, RecvFlags::empty())
        })?;
        let mut sockets = Vec::new();
        for message in attached.drain() {
            let RecvAncillaryMessage::ScmRights(received) = message else { continue };
            for socket in received {
                // The next upgrade's program would otherwise hold it open for ever.
                fcntl_setfd(&socket, FdFlags::CLOEXEC)?;
                sockets.push(socket.into());
            }
        }
        self.0.read_exact(&mut length[read.bytes..])?;
        let mut json = Vec::new();
        (&self.0).take(u64::from_le_bytes(length)).read_to_end(&mut json)?;
        Ok((serde_json::from_slice(&json)?, sockets))
    }
}
