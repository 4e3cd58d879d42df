//! A player over telnet in TLS, and a certificate for the server.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{self, ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use super::Player;

/// For localhost, good for a century, and signed with [`key`].
pub const CERTIFICATE: &str = "\
-----BEGIN CERTIFICATE-----
MIIBUjCCAQSgAwIBAgIUcpHWA974Jfz/J+UE//+xRxb4/wcwBQYDK2VwMBQxEjAQ
BgNVBAMMCWxvY2FsaG9zdDAgFw0yNjEyMjUyMDAwMjdaGA8yMTI2MTIwMTIwMDAy
N1owFDESMBAGA1UEAwwJbG9jYWxob3N0MCowBQYDK2VwAyEAO2onvM62pC1io6jQ
Km8Nc2UyFXcd4kOmOsBIoYtZ2imjZjBkMB0GA1UdDgQWBBSMMMl+f9VGDOO5YttM
11h57s2KvTAfBgNVHSMEGDAWgBSMMMl+f9VGDOO5YttM11h57s2KvTAMBgNVHRMB
Af8EAjAAMBQGA1UdEQQNMAuCCWxvY2FsaG9zdDAFBgMrZXADQQBTch3/EUUoLMS6
Yhj5JZe2eNuOEY29Dk3baCXMVnZWBF716KoeDJSDKgpe0+szRdIiWwxvzAwND9sg
sp0hzWEM
-----END CERTIFICATE-----";

/// The Ed25519 key whose 32 bytes are all zero.
pub fn key() -> String {
    let marker = |end| format!("-----{end} PRIVATE KEY-----\n");
    format!("{}MC4CAQAwBQYDK2VwBCIEI{}\n{}", marker("BEGIN"), "A".repeat(43), marker("END"))
}

impl Player {
    pub fn over_tls(port: u16) -> Player {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(CERTIFICATE.as_bytes()).unwrap()).unwrap();
        #[allow(deprecated, reason = "the server has this provider")]
        let config = ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots);
        let connection = ClientConnection::new(Arc::new(config.with_no_client_auth()), "localhost".try_into().unwrap());
        let mut stream = StreamOwned::new(connection.unwrap(), TcpStream::connect(("127.0.0.1", port)).unwrap());
        stream.conn.complete_io(&mut stream.sock).unwrap();
        stream.sock.set_read_timeout(Some(Duration::from_millis(5))).unwrap();
        let ((keys, typed), (shown, arriving)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 16_384];
            loop {
                match typed.try_recv() {
                    Ok(bytes) => _ = stream.write_all(&bytes),
                    Err(mpsc::TryRecvError::Disconnected) => return,
                    Err(mpsc::TryRecvError::Empty) => {}
                }
                match stream.read(&mut buffer) {
                    Ok(length @ 1..) => _ = shown.send(buffer[..length].to_vec()),
                    Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                    _ => return,
                }
            }
        });
        Player::new(move |bytes| _ = keys.send(bytes.to_vec()), arriving)
    }
}
