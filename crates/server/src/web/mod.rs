//! The browser's gateway: the page, its WebSocket, and what a host's monitoring asks for.

mod asks;
mod monitoring;
mod pages;
mod peer;
mod socket;
mod transcript;
mod visit;
mod wire;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tower_layer::Layer;

use crate::{Hall, listen, tls};
use peer::Peer;

const HEADER_TIME: Duration = Duration::from_secs(15);
const LARGEST_HEADERS: usize = 32 << 10;
/// This ends a connection that asks for pages and never reads them. A WebSocket has left HTTP long before.
const LONGEST_CONNECTION: Duration = Duration::from_secs(120);

#[derive(Clone)]
struct Site {
    hall: Hall,
    visits: Arc<visit::Register>,
    is_secure: bool,
}

/// `tls` is given if the port is to speak HTTPS.
pub(crate) async fn serve(hall: Hall, listener: TcpListener, tls: Option<TlsAcceptor>) {
    let site = Site { hall: hall.clone(), visits: Arc::default(), is_secure: tls.is_some() };
    let routes = Router::new()
        .route("/", get(pages::front))
        .route("/{file}", get(pages::file))
        .route("/ws", get(socket::upgrade))
        .route("/healthz", get(monitoring::health))
        .route("/metrics", get(monitoring::metrics))
        .layer(axum::middleware::map_response(pages::guard))
        .with_state(site);
    loop {
        let (stream, address) = listen::accept(&listener).await;
        let (peer, routes, tls) = (admit(&hall, address), routes.clone(), tls.clone());
        let peer = match peer {
            Ok(peer) => peer,
            Err(reason) => {
                if tls.is_none() {
                    let refusal = format!("HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n{reason}\n");
                    _ = socket2::SockRef::from(&stream).send(refusal.as_bytes());
                }
                continue;
            }
        };
        tokio::spawn(async move {
            let Some(tls) = tls else { return converse(stream, routes, peer).await };
            if let Ok(Ok(stream)) = timeout(tls::HANDSHAKE_TIME, tls.accept(stream)).await {
                converse(stream, routes, peer).await;
            }
        });
    }
}

/// A proxy's clients are counted one by one, once it has said who they are.
fn admit(hall: &Hall, address: IpAddr) -> Result<Peer, &'static str> {
    let is_proxy = peer::is_trusted(hall.settings(), address);
    Ok(Peer { address, seat: if is_proxy { None } else { Some(Arc::new(hall.admit(address)?)) } })
}

async fn converse(stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static, routes: Router, peer: Peer) {
    let service = TowerToHyperService::new(Extension(peer).layer(routes));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(LARGEST_HEADERS);
    // A broken connection is its client's loss alone.
    _ = timeout(LONGEST_CONNECTION, http.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}
