//! One player's connection: send a line, wait for a marker.

use std::{mem, net::SocketAddr, pin::pin, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use memchr::{memchr_iter, memmem};
use tokio::time::{Instant, timeout};

use crate::{
    profile::{Step, Vars},
    stamps::Stamps,
    transport::Transport,
};

/// Unmatched text kept between reads, which bounds a marker's length.
const KEEP: usize = 1024;

pub struct Conn {
    pub vars: Vars,
    pub stamps: Stamps,
    transport: Transport,
    patience: Duration,
    text: Vec<u8>,
    seq: u64,
    lines: u64,
}

impl Conn {
    pub async fn open(addr: SocketAddr, websocket: bool, patience: Duration) -> Result<Self> {
        let transport = timeout(patience, Transport::open(addr, websocket)).await.context("connecting")??;
        let (vars, stamps) = Default::default();
        Ok(Self { vars, stamps, transport, patience, text: Vec::new(), seq: 0, lines: 0 })
    }

    /// Sets `{stamp}`.
    pub fn stamp(&mut self, due: Instant) {
        self.vars.set("stamp", self.stamps.write(due));
    }

    pub async fn steps(&mut self, steps: &[Step], fail: &[String]) -> Result<()> {
        for step in steps {
            self.step(step, fail).await?;
        }
        Ok(())
    }

    pub async fn step(&mut self, step: &Step, fail: &[String]) -> Result<()> {
        timeout(self.patience, self.exchange(step, fail))
            .await
            .unwrap_or_else(|_| Err(anyhow!("timed out")))
            .with_context(|| {
                let tail = &self.text[self.text.len().saturating_sub(200)..];
                let (send, tail) = (step.send.as_deref(), String::from_utf8_lossy(tail));
                format!("sent {:?}, last heard {tail:?}", send.unwrap_or_default())
            })
    }

    /// Keeps reading until `event`, as a real client would, so that the
    /// server's output never backs up.
    pub async fn listen_until<T>(&mut self, event: impl Future<Output = T>) -> Result<T> {
        let mut event = pin!(event);
        loop {
            tokio::select! {
                biased;
                value = &mut event => return Ok(value),
                read = self.read() => read?,
            }
        }
    }

    /// Lines received since the last call.
    pub fn take_lines(&mut self) -> u64 {
        mem::take(&mut self.lines)
    }

    async fn exchange(&mut self, step: &Step, fail: &[String]) -> Result<()> {
        if let Some(line) = &step.send {
            self.seq += 1;
            self.vars.set("seq", self.seq);
            // Nothing heard before a command can be its reply.
            self.text.clear();
            self.transport.send(self.vars.fill(line)).await?;
        }
        if let Some(marker) = &step.expect {
            self.expect(&self.vars.fill(marker), fail).await?;
        }
        if let Some(key) = &step.capture {
            let digits = self.digits().await?;
            self.vars.set(key, digits);
        }
        Ok(())
    }

    async fn expect(&mut self, marker: &str, fail: &[String]) -> Result<()> {
        loop {
            let find = |needle: &str| memmem::find(&self.text, needle.as_bytes());
            ensure!(fail.iter().all(|m| find(m).is_none()), "the command failed");
            if let Some(at) = find(marker) {
                self.text.drain(..at + marker.len());
                return Ok(());
            }
            self.read().await?;
        }
    }

    async fn digits(&mut self) -> Result<String> {
        loop {
            if let Some(end) = self.text.iter().position(|b| !b.is_ascii_digit()) {
                ensure!(end > 0, "no number to capture");
                return Ok(self.text.drain(..end).map(char::from).collect());
            }
            self.read().await?;
        }
    }

    /// Safe to cancel.
    async fn read(&mut self) -> Result<()> {
        self.text.drain(..self.text.len().saturating_sub(KEEP));
        let known = self.text.len();
        self.transport.read(&mut self.text).await?;
        self.lines += memchr_iter(b'\n', &self.text[known..]).count() as u64;
        self.stamps.read(&self.text[known..]);
        Ok(())
    }
}
