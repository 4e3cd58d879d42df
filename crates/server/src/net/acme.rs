//! A certificate that the server gets and renews by itself, by ACME.
//!
//! The authority checks the name by a TLS handshake on port 443, so no other port is needed. Until there is a
//! certificate, handshakes fail. Nothing is ever served in plain text instead.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context as _, ensure};
use futures_util::StreamExt;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventError, EventOk, OrderError, ResolvesServerCertAcme};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig};

use super::tls;
use crate::lock;
use crate::settings::Tls;

/// Authorities allow only a few failures an hour. So after this many, each further try waits.
const QUICK_TRIES: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_secs(30 * 60);

/// Answers handshakes from whichever renewing task runs now. A reload or a failed upgrade starts another.
#[derive(Debug, Default)]
struct CurrentCertificate(Mutex<Option<Arc<ResolvesServerCertAcme>>>);

impl ResolvesServerCert for CurrentCertificate {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        lock(&self.0).as_ref()?.resolve(hello)
    }
}

#[derive(Clone)]
pub(crate) struct Acme {
    domain: String,
    authority: String,
    client: Arc<ClientConfig>,
    folder: PathBuf,
    current: Arc<CurrentCertificate>,
}

impl Acme {
    /// Returns None if the settings name no domain.
    pub fn new(settings: &Tls, world: &Path) -> anyhow::Result<Option<Acme>> {
        let Some(domain) = settings.domain.clone() else { return Ok(None) };
        ensure!(settings.certificate.is_none(), "give either a domain or a `certificate` under [tls], not both");
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(match &settings.authority_root {
            Some(path) => tls::certificates_in(path)?,
            None => rustls_native_certs::load_native_certs().certs,
        });
        ensure!(
            !roots.is_empty(),
            "this machine has no root certificates to check an authority by; install ca-certificates"
        );
        let client = ClientConfig::builder_with_provider(tls::provider()).with_safe_default_protocol_versions()?;
        Ok(Some(Acme {
            domain,
            authority: settings.authority.clone(),
            client: Arc::new(client.with_root_certificates(roots).with_no_client_auth()),
            folder: crate::beside(world, ".certificates"),
            current: Arc::default(),
        }))
    }

    pub fn acceptor(&self) -> anyhow::Result<TlsAcceptor> {
        let config = ServerConfig::builder_with_provider(tls::provider()).with_safe_default_protocol_versions()?;
        let mut config = config.with_no_client_auth().with_cert_resolver(self.current.clone());
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
        Ok(TlsAcceptor::from(Arc::new(config)))
    }

    /// Makes the folder for the keys, which only the server's user may read.
    pub fn make_folder(&self) -> anyhow::Result<()> {
        let mut builder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder).with_context(|| format!("cannot make {}", self.folder.display()))
    }

    /// Loads or orders the certificate, and orders another whenever two thirds of its time have passed.
    pub async fn keep_certificate(self) {
        let config = AcmeConfig::new_with_client_config([&self.domain], self.client.clone()).directory(&self.authority);
        let mut state = config.cache(DirCache::new(self.folder.clone())).state();
        *lock(&self.current.0) = Some(state.resolver());
        let (domain, mut failures) = (&self.domain, 0);
        while let Some(event) = state.next().await {
            match event {
                Ok(EventOk::DeployedNewCert) => {
                    failures = 0;
                    tracing::info!(domain, "got a new certificate");
                }
                Ok(EventOk::DeployedCachedCert) => tracing::info!(domain, "using the certificate that was kept"),
                Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                Err(error) => {
                    let cause = error.to_string();
                    tracing::error!(
                        cause = text::cut(&cause, 1500),
                        "no new certificate for {domain}. {}",
                        self.advice(&error)
                    );
                    failures += 1;
                    if failures >= QUICK_TRIES {
                        tracing::warn!("the next try is in half an hour, or at once after `greathall reload`");
                        tokio::time::sleep(RETRY_PAUSE).await;
                    }
                }
            }
        }
    }

    fn advice(&self, error: &EventError<std::io::Error, std::io::Error>) -> String {
        let Acme { domain, authority, folder, .. } = self;
        match error {
            EventError::Order(OrderError::Acme(_)) => format!(
                "Check that this machine can reach {authority}, that its clock is right, and that the name is a public one."
            ),
            EventError::Order(_) | EventError::NewCertParse(_) => format!(
                "Check that the DNS records of {domain}, both A and AAAA, lead to this machine, and that port 443 is open \
                 in the firewall and leads to the web port."
            ),
            _ => format!("Check that the server can read and write {}.", folder.display()),
        }
    }
}
