//! A whole server: the loop, its gateways and its backups, from the start to a clean stop.

use std::io;
use std::net::{SocketAddr, TcpListener};

use anyhow::anyhow;
use store::Store;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;

use crate::settings::Port;
use crate::{Hall, Settings, Setup, backups, listen, local, ssh, telnet, tls, web};

/// Doors and backups share these, so that a crowd of slow games takes bounded memory.
const WORKER_THREADS: usize = 8;

/// A server whose ports are bound.
pub struct Server {
    settings: Settings,
    tls: Option<TlsAcceptor>,
    telnet: Option<TcpListener>,
    secure_telnet: Option<TcpListener>,
    web: Option<TcpListener>,
    ssh: Option<TcpListener>,
}

/// How to reach a server that has opened.
pub struct Opened {
    pub telnet: Option<SocketAddr>,
    pub secure_telnet: Option<SocketAddr>,
    pub web: Option<SocketAddr>,
    pub web_is_secure: bool,
    pub ssh: Option<SocketAddr>,
    /// Given while the world has no manager.
    pub claim_code: Option<String>,
}

pub(crate) fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(WORKER_THREADS).build()
}

impl Server {
    pub fn bind(settings: Settings) -> anyhow::Result<Server> {
        let bind = |Port(port), setting| {
            port.map(|port| listen::bind(SocketAddr::new(settings.network.bind, port), setting)).transpose()
        };
        let tls = tls::acceptor(&settings.tls)?;
        Ok(Server {
            telnet: bind(settings.network.telnet, "--telnet")?,
            secure_telnet: bind(Port(settings.tls.telnet.0.filter(|_| tls.is_some())), "`telnet` under [tls]")?,
            web: bind(settings.network.web, "--web")?,
            ssh: bind(settings.network.ssh, "--ssh")?,
            tls,
            settings,
        })
    }

    /// Serves the world until Ctrl-C or SIGTERM. `announce` is called once players can come in.
    pub fn run(self, store: Store, announce: impl FnOnce(&Opened)) -> anyhow::Result<()> {
        let wanted = self.settings.limits.connections as u64 + 256;
        if let Ok(allowed) = rlimit::increase_nofile_limit(wanted) {
            tracing::debug!(wanted, allowed, "open files");
        }
        let runtime = runtime()?;
        let outcome = runtime.block_on(self.serve(store, announce));
        runtime.shutdown_timeout(std::time::Duration::from_secs(10));
        outcome
    }

    async fn serve(self, store: Store, announce: impl FnOnce(&Opened)) -> anyhow::Result<()> {
        let stop = stop_signal()?;
        let (path, world) = (store.path().to_path_buf(), store.load()?);
        let web_tls = self.tls.clone().filter(|_| self.settings.tls.web);
        let hall =
            Hall::open(Setup { world, store: Some(store), settings: self.settings, seed: None, virtual_time: None });
        let address = |listener: &Option<TcpListener>| listener.as_ref().map(TcpListener::local_addr).transpose();
        let opened = Opened {
            telnet: address(&self.telnet)?,
            secure_telnet: address(&self.secure_telnet)?,
            web: address(&self.web)?,
            web_is_secure: web_tls.is_some(),
            ssh: address(&self.ssh)?,
            claim_code: hall.ask(|engine| Ok(engine.new_claim_code())).await.map_err(|reason| anyhow!(reason))?,
        };

        let mut services = JoinSet::new();
        let listening = |listener: Option<TcpListener>| listener.map(tokio::net::TcpListener::from_std).transpose();
        for (listener, tls) in [(self.telnet, None), (self.secure_telnet, self.tls)] {
            if let Some(listener) = listening(listener)? {
                services.spawn(telnet::serve(hall.clone(), listener, tls, telnet::Ports::of(&opened)));
            }
        }
        if let Some(listener) = listening(self.web)? {
            services.spawn(web::serve(hall.clone(), listener, web_tls));
        }
        if let Some(listener) = listening(self.ssh)? {
            services.spawn(ssh::serve(hall.clone(), listener, ssh::host_key(&crate::beside(&path, ".ssh-key"))?));
        }
        match local::listen(hall.clone(), &path) {
            Ok(listening) => drop(services.spawn(listening)),
            Err(error) => {
                tracing::warn!(%error, "no local socket, so `who`, `user` and `play` cannot reach this server")
            }
        }
        let keeper = hall.clone();
        services.spawn(async move { backups::keep_up(keeper, &path).await });

        announce(&opened);
        warn_of_plain_ports(&opened);
        tokio::select! {
            () = stop => tracing::info!("stopping"),
            () = hall.ended() => anyhow::bail!("the server's loop broke down; all that players were told is stored"),
        }
        services.shutdown().await;
        hall.stop().await.map_err(|_| anyhow!("the last moment of play could not be saved"))
    }
}

fn warn_of_plain_ports(opened: &Opened) {
    let plain = [("telnet", opened.telnet), ("web", opened.web.filter(|_| !opened.web_is_secure))];
    for (gateway, address) in plain {
        if let Some(address) = address.filter(|address| !address.ip().is_loopback()) {
            tracing::warn!(gateway, %address, "this port is not encrypted, so passwords cross the network in the clear");
        }
    }
}

/// Listens from the call on, so that no signal is missed before the future is first polled.
#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    /// SIGXFSZ. Unhandled, a write past the limit on file size would end the process instead of failing.
    const FILE_TOO_LARGE: i32 = 25;
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
