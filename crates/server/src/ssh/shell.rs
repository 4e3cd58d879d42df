//! The one shell channel of an SSH connection, which is the game.

use std::io;
use std::net::IpAddr;

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::Receiver;

use crate::console::{self, Terminal, Typed, Typing};
use crate::event_loop::handle::LoopHandle;
use crate::net::json_lines::{self, LineBuffer};
use crate::net::listen;
use crate::net::permits::Relayed;
use crate::session::client::{Client, Gateway};
use crate::session::loop_connection::LoopConnection;
use crate::session::request::{Identity, Request};
use crate::session::update::Update;
use crate::upgrade::handover;

pub(super) struct Shell {
    pub channel: ChannelWriteHalf<Msg>,
    /// This is None for a newcomer, who gets the questions that telnet asks.
    pub identity: Option<Identity>,
    pub terminal: Option<Terminal>,
}

impl Shell {
    /// Returns the exit status. `relayed` is set if the connection outlives an upgrade.
    pub async fn run(
        &self,
        handle: &LoopHandle,
        address: IpAddr,
        mut typed: Receiver<Typed>,
        relayed: &mut Option<Relayed>,
    ) -> io::Result<u32> {
        let (terminal, typing) = match self.terminal {
            Some(terminal) => (terminal, Typing::Keys),
            None => (Terminal { crlf: false, ..Terminal::PLAIN }, Typing::Lines),
        };
        let connection = LoopConnection::open(
            handle,
            console::client_at(&terminal, typing, Client::new(Gateway::Ssh, Some(address))),
        );
        let entered = match &self.identity {
            Some(identity) => connection.enter(identity.clone()).await,
            None => {
                connection.send(Request::Greet);
                Ok(Vec::new())
            }
        };
        let status = u32::from(entered.is_err());
        let first = entered.unwrap_or_else(|reason| vec![Update::LoginFailed(reason)]);
        let mut output = Box::pin(self.channel.make_writer());
        let session = console::Session::new(connection, terminal, typing);
        if let Some(session) = session.run(first, &mut typed, &mut output).await? {
            let (near, far) = handover::relay_pair()?;
            session.hand_over(LineBuffer::default(), far).await?;
            *relayed = Some(handle.permits.relay());
            relay(handle, typed, output, near).await?;
        }
        Ok(status)
    }
}

/// Relays the shell to the successor, which treats it like the host's own terminal.
async fn relay(
    handle: &LoopHandle,
    mut typed: Receiver<Typed>,
    mut output: impl AsyncWrite + Unpin,
    mut server: handover::LocalStream,
) -> io::Result<()> {
    let (mut from_server, mut to_server) = server.split();
    let inward = async {
        while let Some(typed) = typed.recv().await {
            _ = json_lines::write(&mut to_server, &typed).await;
        }
        _ = to_server.shutdown().await;
        std::future::pending().await
    };
    tokio::select! {
        never = inward => never,
        outward = listen::copy(handle, &mut from_server, &mut output) => outward,
    }
}
