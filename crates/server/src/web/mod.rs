//! The browser's gateway: the page, its WebSocket, files in and out, and what a host's monitoring asks for.

mod api;
mod asks;
mod assets;
mod cookies;
mod editor_tools;
mod forwarding;
mod frames;
mod media;
mod monitoring;
mod pages;
mod peer;
mod session;
mod socket;
mod transcript;
mod transport;
#[cfg(test)]
mod typescript;
mod wire;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tower_layer::Layer;

use crate::event_loop::handle::LoopHandle;
use crate::net::listen;
use crate::net::permits::Purpose;
use crate::net::tls;
pub use api::{PLAIN_REFUSED, Uploaded, Verdict};
use peer::Peer;
pub(crate) use session::Sessions;
#[cfg(unix)]
pub(crate) use session::resume;
use socket::{LARGEST_FRAME, Socket, SocketState};
use transport::Transport;

const HEADER_TIME: Duration = Duration::from_secs(15);
const FIRST_REQUEST_TIME: Duration = Duration::from_millis(500);
const LARGEST_HEADERS: usize = 32 << 10;
/// This ends a connection that asks for pages and never reads them. A WebSocket has left HTTP long before.
const LONGEST_CONNECTION: Duration = Duration::from_secs(120);

#[derive(Clone)]
struct Site {
    handle: LoopHandle,
    sessions: Sessions,
    world: Arc<PathBuf>,
    workers: Arc<api::Workers>,
    media: Arc<media::MediaReader>,
    backed_up_by_hand: Arc<Mutex<Option<Instant>>>,
}

/// `tls` is given if the port is to speak HTTPS.
pub(crate) async fn serve(
    handle: LoopHandle,
    sessions: Sessions,
    world: PathBuf,
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
) {
    let site = Site {
        handle: handle.clone(),
        sessions,
        world: Arc::new(world),
        workers: Arc::default(),
        media: Arc::default(),
        backed_up_by_hand: Arc::default(),
    };
    // Compressing takes a moment, which the first visitor need not wait for.
    tokio::task::spawn_blocking(|| std::sync::LazyLock::force(&assets::PAGE));
    let routes = Router::new()
        .route("/", get(pages::front_page))
        .route("/{*file}", get(pages::file))
        .route("/play/{code}", get(pages::guest_page))
        .route("/picture", get(pages::picture))
        .route("/media/{hash}", get(media::serve))
        .route("/ws", get(open_socket))
        .route("/healthz", get(monitoring::health))
        .route("/metrics", get(monitoring::metrics))
        .nest("/api", api::routes(site.clone()))
        .layer(axum::middleware::map_response(pages::guard))
        .with_state(site);
    // Dropped with this task, which ends the connections that are only being kept alive.
    let (_accepting, is_accepting) = watch::channel(());
    loop {
        let (stream, address) = listen::accept(&handle, &listener).await;
        let (routes, tls, is_accepting) = (routes.clone(), tls.clone(), is_accepting.clone());
        let peer = match admit(&handle, address, tls.is_some()) {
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
            let Some(tls) = tls else { return answer_requests(stream, routes, peer, is_accepting).await };
            if let Ok(Ok(stream)) = timeout(tls::HANDSHAKE_TIME, tls.accept(stream)).await {
                answer_requests(stream, routes, peer, is_accepting).await;
            }
        });
    }
}

/// A proxy's clients are counted one by one, once it has said who they are.
fn admit(handle: &LoopHandle, address: IpAddr, is_tls: bool) -> Result<Peer, &'static str> {
    let is_proxy = forwarding::is_trusted_proxy(&handle.settings(), address);
    Ok(Peer {
        address,
        is_tls,
        permit: if is_proxy { None } else { Some(Arc::new(handle.admit_for(Purpose::Files, address)?)) },
    })
}

async fn answer_requests(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    routes: Router,
    peer: Peer,
    mut is_accepting: watch::Receiver<()>,
) {
    let service = TowerToHyperService::new(Extension(peer).layer(routes));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(LARGEST_HEADERS);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    // A broken connection is its client's loss alone.
    tokio::select! {
        _ = timeout(LONGEST_CONNECTION, connection.as_mut()) => return,
        _ = is_accepting.changed() => {}
    }
    // A client that has only just connected has its first request on the way.
    if timeout(FIRST_REQUEST_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(HEADER_TIME, connection).await;
    }
}

async fn open_socket(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let settings = site.handle.settings();
    if !peer.is_own_page(&settings, &headers) {
        tracing::info!(origin = ?headers.get(header::ORIGIN), "refused a page that neither `hostname` nor `origins` names");
        return (StatusCode::FORBIDDEN, "That page may not connect to this world.\n").into_response();
    }
    let route = peer.route(&settings, &headers);
    let permit = match peer.permit {
        Some(permit) => site.handle.admit_to_play(&permit).map(|()| permit),
        None => site.handle.admit(route.address).map(Arc::new),
    };
    let (upgrade, permit) = match (upgrade, permit) {
        (Ok(upgrade), Ok(permit)) => (upgrade, permit),
        (Err(rejection), _) => return rejection.into_response(),
        (_, Err(reason)) => return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response(),
    };
    let cookies = cookies::Cookies::of(&headers);
    let upgrade = upgrade.max_frame_size(LARGEST_FRAME).max_message_size(LARGEST_FRAME);
    upgrade.read_buffer_size(2048).write_buffer_size(16 << 10).on_upgrade(move |socket| {
        let socket = Socket::new(&site.handle, Transport::Direct(Box::new(socket)), SocketState::new(route), permit);
        session::start(site.handle, site.sessions, socket, cookies)
    })
}
