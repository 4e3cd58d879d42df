//! A whole server, from its start to a clean stop or an upgrade.

use std::path::Path;
use std::time::Duration;

use anyhow::bail;
use store::{LiveWorld, Store};
use tokio::sync::mpsc;

use crate::event_loop::{EventLoop, Setup};
use crate::local::ServerCommand;
use crate::net::gateways::{Gateways, Opened};
use crate::process::logs::Logging;
use crate::process::runtime::{Signal, Signals, runtime};
use crate::process::server::Server;
use crate::upgrade::{Lifeline, Predecessor};
use crate::{Settings, upgrade, web};

/// What the command line gives a server.
pub struct ServeOptions<'a> {
    pub world: &'a Path,
    /// This is called at the start, and again for each reload.
    pub load_settings: &'a dyn Fn() -> anyhow::Result<Settings>,
    /// This is called if the world is missing.
    pub create_world: &'a dyn Fn() -> anyhow::Result<Store>,
    /// This is called once players can come in, unless they were in already under an earlier program.
    pub announce: &'a dyn Fn(&Opened),
}

/// Serves the world until it is stopped.
pub fn serve(options: ServeOptions) -> anyhow::Result<()> {
    let runtime = runtime()?;
    let outcome = runtime.block_on(run(options));
    runtime.shutdown_timeout(Duration::from_secs(10));
    outcome
}

/// All that can fail in starting, before anything has begun to run.
struct Prepared {
    logging: Logging,
    gateways: Gateways,
    events: EventLoop,
}

fn prepare(options: &ServeOptions, mut predecessor: Option<&mut Predecessor>) -> anyhow::Result<Prepared> {
    let (settings, path) = ((options.load_settings)()?, options.world);
    // The world is opened first, since "it is served already" tells the host more than "the port is in use".
    let existing = (predecessor.is_none() && store::exists(path)).then(|| Store::open(path)).transpose()?;
    let logging = Logging::start(&settings.log)?;
    let inherited = predecessor.as_mut().map(|predecessor| predecessor.take_listeners()).transpose()?;
    let mut gateways = Gateways::bind(&settings, path, &inherited.unwrap_or_default())?;
    let store = match (existing, predecessor) {
        (Some(store), _) => store,
        (None, Some(predecessor)) => predecessor.await_world().and_then(|()| Ok(Store::open(path)?))?,
        (None, None) => (options.create_world)()?,
    };
    if let Some(saved) = store.saved_before_migration() {
        tracing::info!("the world was brought up to date; as it was, it is kept as {}", saved.display());
    }
    gateways.make_files_beside_world()?;
    let LiveWorld { world, store } = store.load_for_play()?;
    let events = EventLoop::new(Setup { world, store: Some(store), settings, seed: None, virtual_time: None });
    Ok(Prepared { logging, gateways, events })
}

async fn run(options: ServeOptions<'_>) -> anyhow::Result<()> {
    let (mut signals, mut predecessor) = (Signals::listen()?, Predecessor::find()?);
    let prepared = prepare(&options, predecessor.as_mut());
    let Prepared { logging, gateways, events } = prepared.inspect_err(|error| {
        predecessor.iter_mut().for_each(|predecessor| predecessor.report_failure(error));
    })?;
    let (controller, mut commands) = mpsc::unbounded_channel();
    let mut server = Server {
        handle: events.handle.clone(),
        world: options.world.into(),
        gateways,
        sessions: web::Sessions::default(),
        controller: Some(controller),
        accepting: Default::default(),
    };
    let mut lifeline = Lifeline::default();
    if let Some(predecessor) = predecessor {
        lifeline = predecessor.take_over(events, &server).await?;
        server.start_accepting()?;
    } else {
        events.spawn();
        server.gateways.opened.claim_code = server.new_claim_code().await;
        server.start_accepting()?;
        (options.announce)(&server.gateways.opened);
    }

    loop {
        let (command, reply) = tokio::select! {
            signal = signals.next() => (command_for(signal), None),
            signal = lifeline.next_signal() => (command_for(signal), None),
            Some((command, reply)) = commands.recv() => (command, Some(reply)),
            () = server.handle.ended() => bail!("the server's loop broke down; all that players were told is stored"),
        };
        let answer = |outcome: Result<&str, &anyhow::Error>| {
            let answer = outcome.map(|words| Some(words.into())).map_err(|error| format!("{error:#}"));
            reply.map(|reply| reply.send(answer))
        };
        match command {
            ServerCommand::Reload => {
                let reloaded = server.reload((options.load_settings)(), &logging).await;
                match &reloaded {
                    Ok(()) => tracing::info!("reloaded the settings, certificates and doors"),
                    Err(error) => tracing::error!(error = format!("{error:#}"), "the settings stay as they were"),
                }
                answer(reloaded.as_ref().map(|()| "The settings, certificates and doors are reloaded."));
            }
            ServerCommand::Upgrade => match upgrade::hand_over(&mut server, &mut lifeline).await {
                Ok(handed_over) => {
                    answer(Ok(&handed_over.report));
                    drop(commands);
                    return handed_over.relay_until_closed(server, lifeline, signals).await;
                }
                Err(error) => {
                    tracing::error!(error = format!("{error:#}"), "the upgrade failed");
                    answer(Err(&error));
                }
            },
            ServerCommand::Stop => {
                let stopped = server.stop().await;
                lifeline.report_stop(stopped.is_ok()).await;
                if answer(stopped.as_ref().map(|()| "The server has stopped.")).is_some() {
                    // Another task writes the answer.
                    tokio::time::sleep(Duration::from_millis(10)).await;
                }
                return stopped;
            }
        }
    }
}

fn command_for(signal: Signal) -> ServerCommand {
    if signal == Signal::HangUp { ServerCommand::Reload } else { ServerCommand::Stop }
}
