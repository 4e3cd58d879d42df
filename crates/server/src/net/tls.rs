//! TLS from the host's certificate files.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, anyhow};
use text::files;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::settings::Tls;

const LARGEST_FILE: u64 = 1 << 20;
pub(crate) const HANDSHAKE_TIME: std::time::Duration = std::time::Duration::from_secs(10);

pub(super) fn provider() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "the provider with post-quantum key exchange needs cmake on some targets")]
    ring::default_provider().into()
}

pub(super) fn certificates_in(path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let pem = files::read_unicode(path, LARGEST_FILE)?;
    let chain = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<Vec<_>, _>>();
    let chain = chain.ok().filter(|chain| !chain.is_empty());
    chain.with_context(|| format!("{} holds no certificate in PEM form", path.display()))
}

/// Returns None if the settings name no certificate.
pub(crate) fn acceptor(settings: &Tls) -> anyhow::Result<Option<TlsAcceptor>> {
    let (Some(certificate), Some(key)) = (&settings.certificate, &settings.key) else { return Ok(None) };
    let chain = certificates_in(certificate)?;
    let secret = PrivateKeyDer::from_pem_slice(files::read_unicode(key, LARGEST_FILE)?.as_bytes())
        .map_err(|_| anyhow!("{} holds no unencrypted private key in PEM form", key.display()))?;
    let config = ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    let config = config.with_no_client_auth().with_single_cert(chain, secret);
    let config = config.with_context(|| format!("{} cannot be used with {}", key.display(), certificate.display()))?;
    Ok(Some(TlsAcceptor::from(Arc::new(config))))
}
