//! The browser's gateway.

use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use crate::Hall;

/// `tls` is given if the port is to speak HTTPS.
pub(crate) async fn serve(_hall: Hall, listener: TcpListener, _tls: Option<TlsAcceptor>) {
    loop {
        drop(crate::listen::accept(&listener).await);
    }
}
