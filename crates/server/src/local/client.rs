//! The client's end: finding a world, and giving it one command.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context as _, anyhow};
use engine::operations::class_import::{ImportedPupil, ListedPupil};
use serde::de::DeserializeOwned;
use store::{LiveWorld, Store};
use text::Block;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, BufReader};
use tokio::sync::mpsc;

use super::protocol::{Answer, AreaPush, HostCommand};
use super::{service, socket};
use crate::Settings;
use crate::console::Typed;
use crate::event_loop::{EventLoop, Setup};
use crate::net::json_lines;
use crate::process::runtime::{Signals, runtime};
use crate::upgrade::handover::{LocalListener, LocalStream};

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

const BUFFER: usize = 64 << 10;

/// Where a command finds its world.
pub struct WorldClient(Endpoint);

enum Endpoint {
    Served(socket2::Socket),
    Here(Box<Setup>),
}

impl WorldClient {
    /// Returns the server that has this world, if there is one.
    pub fn served(world: &Path) -> anyhow::Result<Option<WorldClient>> {
        match socket::connect(world) {
            Ok(socket) => Ok(Some(WorldClient(Endpoint::Served(socket)))),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                Err(anyhow!("{} belongs to a server that another user runs; only they can reach it", world.display()))
            }
            Err(_) => Ok(None),
        }
    }

    /// Connects to the world's server, or else opens the file itself.
    pub fn open(world: &Path, settings: Settings) -> anyhow::Result<WorldClient> {
        if let Some(served) = WorldClient::served(world)? {
            return Ok(served);
        }
        let LiveWorld { world, store } = Store::open(world)?.load_for_play()?;
        Ok(WorldClient::here(Setup { world, store: Some(store), settings, seed: None, virtual_time: None }))
    }

    /// Runs a world in this process for as long as the command takes.
    pub fn here(setup: Setup) -> WorldClient {
        WorldClient(Endpoint::Here(Box::new(setup)))
    }

    /// Gives a command that is not to play, and returns what to print.
    pub fn run(self, command: HostCommand) -> anyhow::Result<Option<Block>> {
        self.play(command, |_| {}, &mut io::sink())
    }

    pub fn push(self, push: AreaPush) -> anyhow::Result<engine::Pushed> {
        self.send(HostCommand::Push(Box::new(push)), |_| {}, &mut io::sink())?.context("the push was interrupted")
    }

    pub fn import_class(self, pupils: Vec<ListedPupil>, is_dry_run: bool) -> anyhow::Result<Vec<ImportedPupil>> {
        let imported = self.send(HostCommand::ImportClass { pupils, is_dry_run }, |_| {}, &mut io::sink())?;
        imported.context("the import was interrupted; run it again, which also prints any passwords that it had made")
    }

    /// Gives the command, and then relays a game to `out` until it ends or a signal comes. Once the player is in,
    /// `start_input` is called with a function that passes input on, and says whether more is wanted.
    pub fn play(
        self,
        command: HostCommand,
        start_input: impl FnOnce(Box<dyn Fn(Typed) -> bool + Send + Sync>),
        out: &mut dyn Write,
    ) -> anyhow::Result<Option<Block>> {
        self.send(command, start_input, out)
    }

    /// Returns None if the answer is empty, or if a signal came first.
    fn send<T: DeserializeOwned>(
        self,
        command: HostCommand,
        start_input: impl FnOnce(Box<dyn Fn(Typed) -> bool + Send + Sync>),
        out: &mut dyn Write,
    ) -> anyhow::Result<Option<T>> {
        runtime()?.block_on(async {
            let mut signals = Signals::listen()?;
            let (mut shared, mut listening) = (None, tokio::task::JoinSet::new());
            let (stream, handle): (Box<dyn Stream>, _) = match self.0 {
                Endpoint::Served(socket) => (Box::new(LocalStream::from_std(socket.into())?), None),
                Endpoint::Here(setup) => {
                    let store = setup.store.as_ref().filter(|_| setup.virtual_time.is_none());
                    shared = store.map(|store| store.path().to_path_buf());
                    let (handle, (near, mut far)) = (EventLoop::new(*setup).spawn(), tokio::io::duplex(BUFFER));
                    // Others may join or ask who is here. Without a socket, one can still play alone.
                    if let Some(Ok(listener)) = shared.as_deref().map(socket::bind) {
                        listening.spawn(socket::serve(handle.clone(), None, LocalListener::from_std(listener.into())?));
                    }
                    let own = handle.clone();
                    tokio::spawn(async move { service::serve(own, None, &mut far).await.map(drop) });
                    (Box::new(near), Some(handle))
                }
            };
            let outcome = tokio::select! {
                outcome = exchange(stream, command, start_input, out) => outcome,
                _ = signals.next() => Ok(None),
            };
            listening.shutdown().await;
            shared.as_deref().into_iter().for_each(socket::remove);
            let stopped = if let Some(handle) = handle { handle.stop().await } else { Ok(()) };
            outcome.and_then(|answer| stopped.map(|()| answer).map_err(|reason| anyhow!(reason)))
        })
    }
}

/// Reports that the server has gone. The cause is kept only as words, or a broken pipe would pass for a closed standard
/// output, which is no failure.
fn server_gone(cause: io::Error) -> anyhow::Error {
    anyhow!("the server has gone: {cause}")
}

async fn exchange<T: DeserializeOwned>(
    stream: Box<dyn Stream>,
    command: HostCommand,
    start_input: impl FnOnce(Box<dyn Fn(Typed) -> bool + Send + Sync>),
    out: &mut dyn Write,
) -> anyhow::Result<Option<T>> {
    let (reader, mut writer) = tokio::io::split(stream);
    let (mut reader, mut line) = (BufReader::new(reader), String::new());
    json_lines::write(&mut writer, &command).await.map_err(server_gone)?;
    reader.read_line(&mut line).await.map_err(server_gone)?;
    let answer: Answer<Option<T>> =
        serde_json::from_str(&line).map_err(|_| anyhow!("the server stopped before it answered"))?;
    let answer = answer.map_err(|reason| anyhow!(reason))?;
    if !matches!(command, HostCommand::Play(..) | HostCommand::Bot(_)) {
        return Ok(answer);
    }

    let (input, mut typed) = mpsc::channel(4);
    start_input(Box::new(move |typed| input.blocking_send(typed).is_ok()));
    let send = async {
        while let Some(typed) = typed.recv().await {
            // If the server has gone, reading finds that out.
            _ = json_lines::write(&mut writer, &typed).await;
        }
        std::future::pending().await
    };
    let receive = async {
        loop {
            let bytes = reader.fill_buf().await.map_err(server_gone)?;
            if bytes.is_empty() {
                return Ok(None);
            }
            out.write_all(bytes).and_then(|()| out.flush())?;
            let length = bytes.len();
            reader.consume(length);
        }
    };
    tokio::select! {
        never = send => never,
        outcome = receive => outcome,
    }
}
