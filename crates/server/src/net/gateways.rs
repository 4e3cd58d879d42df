//! The listening sockets, and the tasks that accept from them. The sockets outlast those tasks, and this program too.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use ipnet::IpNet;
use russh::keys::PrivateKey;
use serde::{Deserialize, Serialize};
use socket2::Socket;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;

use crate::event_loop::calls::SetWebAddress;
use crate::event_loop::handle::LoopHandle;
use crate::local::service::Controller;
use crate::net::acme::Acme;
use crate::net::addresses::private_networks;
use crate::net::listen;
use crate::net::tls;
use crate::storage::backups;
use crate::upgrade::handover::LocalListener;
use crate::{Settings, local, ssh, telnet, web};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum ListenerKind {
    /// Each kind of port has its address as the settings have it, where port 0 is any.
    Telnet(SocketAddr),
    SecureTelnet(SocketAddr),
    Web(SocketAddr),
    Ssh(SocketAddr),
    Local,
}

pub(crate) struct Listener {
    pub purpose: ListenerKind,
    pub socket: Socket,
}

/// How to reach a server that has opened.
#[derive(Default)]
pub struct Opened {
    pub hostname: Option<String>,
    pub telnet: Option<SocketAddr>,
    pub secure_telnet: Option<SocketAddr>,
    pub web: Option<SocketAddr>,
    pub web_is_secure: bool,
    pub ssh: Option<SocketAddr>,
    /// This is given while the world has no manager.
    pub claim_code: Option<String>,
}

impl Opened {
    /// Returns the name by which to reach a port that has this address.
    pub fn host_of(&self, address: SocketAddr) -> String {
        match &self.hostname {
            Some(name) => name.clone(),
            None if address.ip().is_unspecified() => "localhost".into(),
            None => address.ip().to_string(),
        }
    }

    /// Returns the address of the page, without a slash at its end.
    pub fn page_address(&self) -> Option<String> {
        let (web, (scheme, usual_port)) = (self.web?, if self.web_is_secure { ("https", 443) } else { ("http", 80) });
        let host = self.host_of(web);
        let host = if host.contains(':') { format!("[{host}]") } else { host };
        Some(if web.port() == usual_port {
            format!("{scheme}://{host}")
        } else {
            format!("{scheme}://{host}:{}", web.port())
        })
    }

    /// Returns what someone is told whose password would cross the internet in the clear.
    fn advice_on_plain_connection(&self) -> String {
        let host = self.hostname.as_deref().unwrap_or("HOST");
        let ways = [
            self.web.filter(|_| self.web_is_secure).map(|web| format!("In a browser: https://{host}:{}/", web.port())),
            self.secure_telnet.map(|telnet| format!("In a MUD client: port {}, with TLS turned on", telnet.port())),
            self.ssh.map(|ssh| format!("With SSH: ssh -p {} new@{host}", ssh.port())),
        ];
        let mut lines =
            vec!["This connection is not encrypted, so this world takes no password or token over it.".into()];
        lines.extend(ways.iter().any(Option::is_some).then(|| "Come in by an encrypted way instead.".into()));
        lines.extend(ways.into_iter().flatten());
        if lines.iter().any(|line| line.contains("HOST")) {
            lines.push("For HOST, put the name or address that you used just now.".into());
        }
        if !self.web_is_secure {
            lines.push(
                "If this world has a page whose address starts with https, that works too. Its host will know.".into(),
            );
        }
        lines.join("\n")
    }
}

pub(crate) struct Gateways {
    pub listeners: Vec<Listener>,
    pub opened: Opened,
    world: PathBuf,
    tls: Option<TlsAcceptor>,
    acme: Option<Acme>,
    ssh_key: Option<PrivateKey>,
}

impl Gateways {
    /// Reads the certificate and binds the ports, but for those that are `inherited` with the same address.
    pub fn bind(settings: &Settings, world: &Path, inherited: &[Listener]) -> anyhow::Result<Gateways> {
        let (acme, network) = (Acme::new(&settings.tls, world)?, &settings.network);
        let has_secure_page = settings.tls.web && network.web.0.is_some();
        anyhow::ensure!(
            acme.is_none() || has_secure_page,
            "a domain's certificate is got through the web port, so that must be on and speak HTTPS"
        );
        let tls = acme.as_ref().map_or_else(|| tls::acceptor(&settings.tls), |acme| acme.acceptor().map(Some))?;
        let reuse = |purpose| inherited.iter().find(|old| old.purpose == purpose).map(|old| old.socket.try_clone());
        let mut listeners = Vec::new();
        let mut bind = |port: Option<u16>, purpose: fn(SocketAddr) -> ListenerKind, setting| -> anyhow::Result<_> {
            let Some(address) = port.map(|port| SocketAddr::new(network.bind, port)) else { return Ok(None) };
            let socket = reuse(purpose(address)).transpose()?.map_or_else(|| listen::bind(address, setting), Ok)?;
            let bound = socket.local_addr()?.as_socket();
            listeners.push(Listener { purpose: purpose(address), socket });
            Ok(bound)
        };
        let secure_port = settings.tls.telnet.0.filter(|_| tls.is_some());
        let opened = Opened {
            hostname: network.hostname.clone().or(settings.tls.domain.clone()),
            telnet: bind(network.telnet.0, ListenerKind::Telnet, "--telnet")?,
            secure_telnet: bind(secure_port, ListenerKind::SecureTelnet, "`telnet` under [tls]")?,
            web: bind(network.web.0, ListenerKind::Web, "--web")?,
            web_is_secure: tls.is_some() && settings.tls.web,
            ssh: bind(network.ssh.0, ListenerKind::Ssh, "--ssh")?,
            claim_code: None,
        };
        listeners.extend(
            reuse(ListenerKind::Local).transpose()?.map(|socket| Listener { purpose: ListenerKind::Local, socket }),
        );
        Ok(Gateways { listeners, opened, world: world.into(), tls, acme, ssh_key: None })
    }

    /// Makes the SSH key, the folder of certificates and the local socket. The caller must hold the world's lock.
    pub fn make_files_beside_world(&mut self) -> anyhow::Result<()> {
        self.acme.iter().try_for_each(Acme::make_folder)?;
        if self.opened.ssh.is_some() {
            self.ssh_key = Some(ssh::host_key(&crate::beside(&self.world, ".ssh-key"))?);
        }
        if self.listeners.iter().all(|listener| listener.purpose != ListenerKind::Local) {
            match local::socket::bind(&self.world) {
                Ok(socket) => self.listeners.push(Listener { purpose: ListenerKind::Local, socket }),
                Err(error) => {
                    tracing::warn!(%error, "no local socket, so the host's commands cannot reach this server")
                }
            }
        }
        Ok(())
    }

    fn warn_of_plain_ports(&self, settings: &Settings) {
        let is_public = |network: &IpNet| !private_networks().iter().any(|private| private.contains(network));
        if !settings.network.plain_passwords_from.iter().any(is_public) {
            return;
        }
        let plain = [("telnet", self.opened.telnet), ("web", self.opened.web.filter(|_| !self.opened.web_is_secure))];
        for (gateway, address) in plain {
            if let Some(address) = address.filter(|address| !address.ip().is_loopback()) {
                tracing::warn!(gateway, %address, "`plain_passwords_from` lets passwords reach this port in the clear");
            }
        }
    }

    pub fn telnet_ports(&self) -> telnet::Ports {
        let port = |address: Option<SocketAddr>| address.map(|address| address.port());
        telnet::Ports { plain: port(self.opened.telnet), secure: port(self.opened.secure_telnet) }
    }

    /// Accepts, and makes backups, until the tasks are shut down. The connections that they made go on.
    pub fn start(
        &self,
        handle: &LoopHandle,
        sessions: &web::Sessions,
        controller: &Controller,
    ) -> std::io::Result<JoinSet<()>> {
        handle.set_plain_connection_advice(self.opened.advice_on_plain_connection());
        self.warn_of_plain_ports(&handle.settings());
        let mut tasks = JoinSet::new();
        if let Some(acme) = &self.acme {
            tasks.spawn(acme.clone().keep_certificate());
        }
        let page_address = handle.settings().web.address.clone().or(self.opened.page_address()).unwrap_or_default();
        let caller = handle.clone();
        tasks.spawn(async move { _ = caller.call(SetWebAddress(page_address)).await });
        for Listener { purpose, socket } in &self.listeners {
            let (handle, tcp) = (handle.clone(), || TcpListener::from_std(socket.try_clone()?.into()));
            match (purpose, &self.ssh_key) {
                (ListenerKind::Telnet(_), _) => tasks.spawn(telnet::serve(handle, tcp()?, None, self.telnet_ports())),
                (ListenerKind::SecureTelnet(_), _) => {
                    tasks.spawn(telnet::serve(handle, tcp()?, self.tls.clone(), self.telnet_ports()))
                }
                (ListenerKind::Web(_), _) => {
                    let tls = self.tls.clone().filter(|_| self.opened.web_is_secure);
                    tasks.spawn(web::serve(handle, sessions.clone(), self.world.clone(), tcp()?, tls))
                }
                (ListenerKind::Ssh(_), Some(key)) => tasks.spawn(ssh::serve(handle, tcp()?, key.clone())),
                (ListenerKind::Ssh(_), None) => continue,
                (ListenerKind::Local, _) => {
                    let listener = LocalListener::from_std(socket.try_clone()?.into())?;
                    tasks.spawn(local::socket::serve(handle, controller.clone(), listener))
                }
            };
        }
        tasks.spawn(backups::run_schedule(handle.clone(), self.world.clone()));
        Ok(tasks)
    }
}
