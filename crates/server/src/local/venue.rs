//! The client's end: finding a world, and giving it one order.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context as _, anyhow};
use store::Store;
use text::Block;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::sync::mpsc;

use super::{Answer, Order, Stream, Typed, attend, socket, write_line};
use crate::serve::{runtime, stop_signal};
use crate::{Hall, Settings, Setup};

const BUFFER: usize = 64 << 10;

/// Where a command finds its world.
pub struct Venue(Place);

enum Place {
    Served(Box<dyn FnOnce() -> io::Result<Box<dyn Stream>>>),
    Here(Box<Setup>),
}

impl Venue {
    /// The server that has this world, if there is one.
    pub fn served(world: &Path) -> anyhow::Result<Option<Venue>> {
        match socket::connect(world) {
            Ok(connect) => Ok(Some(Venue(Place::Served(Box::new(connect))))),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                Err(anyhow!("{} belongs to a server that another user runs; only they can reach it", world.display()))
            }
            Err(_) => Ok(None),
        }
    }

    /// The world's server, or else the file itself.
    pub fn open(world: &Path, settings: Settings) -> anyhow::Result<Venue> {
        if let Some(served) = Venue::served(world)? {
            return Ok(served);
        }
        let store = Store::open(world)?;
        Ok(Venue::here(Setup { world: store.load()?, store: Some(store), settings, seed: None, virtual_time: None }))
    }

    /// A world that this process runs for as long as the order takes.
    pub fn here(setup: Setup) -> Venue {
        Venue(Place::Here(Box::new(setup)))
    }

    /// For an order that is not to play.
    pub fn order(self, order: Order) -> anyhow::Result<Option<Block>> {
        self.visit(order, |_| {}, &mut io::sink())
    }

    /// Gives the order, and then relays a game to `out` until it ends or a signal comes. Once the player is in,
    /// `start_input` is called with a function that passes input on, and says whether more is wanted.
    pub fn visit(
        self,
        order: Order,
        start_input: impl FnOnce(Box<dyn Fn(Typed) -> bool + Send + Sync>),
        out: &mut dyn Write,
    ) -> anyhow::Result<Option<Block>> {
        runtime()?.block_on(async {
            let stop = stop_signal()?;
            let mut services = tokio::task::JoinSet::new();
            let (stream, hall): (Box<dyn Stream>, _) = match self.0 {
                Place::Served(connect) => (connect()?, None),
                Place::Here(setup) => {
                    let shared = setup.store.as_ref().filter(|_| setup.virtual_time.is_none());
                    let shared = shared.map(|store| store.path().to_path_buf());
                    let (hall, (near, far)) = (Hall::open(*setup), tokio::io::duplex(BUFFER));
                    // Others may join or ask who is here. Without a socket, one can still play alone.
                    if let Some(Ok(listening)) = shared.map(|world| socket::listen(hall.clone(), &world)) {
                        services.spawn(listening);
                    }
                    tokio::spawn(attend(hall.clone(), Box::new(far)));
                    (Box::new(near), Some(hall))
                }
            };
            let outcome = tokio::select! {
                outcome = converse(stream, order, start_input, out) => outcome,
                () = stop => Ok(None),
            };
            services.shutdown().await;
            let stopped = if let Some(hall) = hall { hall.stop().await } else { Ok(()) };
            outcome.and_then(|answer| stopped.map(|()| answer).map_err(|reason| anyhow!(reason)))
        })
    }
}

async fn converse(
    stream: Box<dyn Stream>,
    order: Order,
    start_input: impl FnOnce(Box<dyn Fn(Typed) -> bool + Send + Sync>),
    out: &mut dyn Write,
) -> anyhow::Result<Option<Block>> {
    let (reader, mut writer) = tokio::io::split(stream);
    let (mut reader, mut line) = (BufReader::new(reader), String::new());
    write_line(&mut writer, &order).await.context("the server has gone")?;
    reader.read_line(&mut line).await.context("the server has gone")?;
    let answer: Answer = serde_json::from_str(&line).map_err(|_| anyhow!("the server stopped before it answered"))?;
    let answer = answer.map_err(|reason| anyhow!(reason))?;
    if !matches!(order, Order::Play(..) | Order::Bot(_)) {
        return Ok(answer);
    }

    let (input, mut typed) = mpsc::channel(4);
    start_input(Box::new(move |typed| input.blocking_send(typed).is_ok()));
    let send = async {
        while let Some(typed) = typed.recv().await {
            // If the server has gone, reading finds that out.
            _ = write_line(&mut writer, &typed).await;
        }
        std::future::pending().await
    };
    let receive = async {
        loop {
            let bytes = reader.fill_buf().await.context("the server has gone")?;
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
