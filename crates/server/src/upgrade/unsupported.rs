//! Without Unix sockets no command can reach a server, so it is never upgraded while it runs.

use anyhow::bail;

use crate::event_loop::EventLoop;
use crate::net::gateways::Listener;
use crate::process::runtime::{Signal, Signals};
use crate::process::server::Server;

pub(crate) enum Predecessor {}

impl Predecessor {
    pub fn find() -> anyhow::Result<Option<Predecessor>> {
        Ok(None)
    }

    pub fn take_listeners(&mut self) -> anyhow::Result<Vec<Listener>> {
        match *self {}
    }

    pub fn await_world(&mut self) -> anyhow::Result<()> {
        match *self {}
    }

    pub fn report_failure(&mut self, _: &anyhow::Error) {}

    pub async fn take_over(self, _: EventLoop, _: &Server) -> anyhow::Result<Lifeline> {
        match self {}
    }
}

#[derive(Default)]
pub(crate) struct Lifeline(());

impl Lifeline {
    pub async fn next_signal(&mut self) -> Signal {
        std::future::pending().await
    }

    pub async fn report_stop(&mut self, _: bool) {}
}

pub(crate) struct HandedOver {
    pub report: String,
}

impl HandedOver {
    pub async fn relay_until_closed(self, _: Server, _: Lifeline, _: Signals) -> anyhow::Result<()> {
        Ok(())
    }
}

pub(crate) async fn hand_over(_: &mut Server, _: &mut Lifeline) -> anyhow::Result<HandedOver> {
    bail!("this system cannot pass connections to another program; stop the server and start it again")
}
