//! A running server's parts, and what can be done to all of them at once.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, anyhow};
use tokio::task::JoinSet;

use crate::event_loop::calls::NewClaimCode;
use crate::event_loop::event::Event;
use crate::event_loop::handle::LoopHandle;
use crate::games::catalogue::Catalogue;
use crate::local::service::Controller;
use crate::net::gateways::Gateways;
use crate::process::logs::Logging;
use crate::{Settings, local, web};

pub(crate) struct Server {
    pub handle: LoopHandle,
    pub world: PathBuf,
    pub gateways: Gateways,
    pub sessions: web::Sessions,
    pub controller: Controller,
    pub accepting: JoinSet<()>,
}

impl Server {
    pub fn start_accepting(&mut self) -> anyhow::Result<()> {
        self.handle.permits.fit_open_files(&self.handle.settings().limits);
        self.accepting =
            self.gateways.start(&self.handle, &self.sessions, &self.controller).context("cannot listen")?;
        let (handle, folder) = (self.handle.clone(), self.handle.settings().doors.folder.clone());
        self.accepting.spawn(Catalogue::watch(folder, move |games| _ = handle.post(Event::Reloaded(Arc::new(games)))));
        Ok(())
    }

    /// Stops accepting. New connections wait in the listeners' queues meanwhile.
    pub async fn stop_accepting(&mut self) {
        self.accepting.shutdown().await;
    }

    pub async fn new_claim_code(&self) -> Option<String> {
        self.handle.call(NewClaimCode).await.ok().flatten()
    }

    /// Applies new settings. After any fault nothing changes, but the log is reopened all the same.
    pub async fn reload(&mut self, settings: anyhow::Result<Settings>, logging: &Logging) -> anyhow::Result<()> {
        logging.reopen(&settings.as_ref().unwrap_or(&self.handle.settings()).log)?;
        let settings = settings?;
        let mut gateways = Gateways::bind(&settings, &self.world, &self.gateways.listeners)?;
        gateways.make_files_beside_world()?;
        let folder = settings.doors.folder.clone();
        let catalogue = tokio::task::spawn_blocking(move || Catalogue::load(&folder)).await?;
        let before = self.handle.settings();
        if (before.log.format, before.passwords.threads) != (settings.log.format, settings.passwords.threads) {
            tracing::warn!("`format` under [log] and `threads` under [passwords] change only with an upgrade");
        }
        self.stop_accepting().await;
        self.gateways = gateways;
        self.handle.replace_settings(settings);
        self.handle.post(Event::Reloaded(Arc::new(catalogue)));
        self.start_accepting()
    }

    pub async fn stop(mut self) -> anyhow::Result<()> {
        tracing::info!("stopping");
        self.stop_accepting().await;
        drop(self.gateways);
        local::socket::remove(&self.world);
        self.handle.stop().await.map_err(|_| anyhow!("the last moment of play could not be saved"))
    }
}
