//! TLS from the host's certificate files.

use std::sync::Arc;

use anyhow::{Context as _, anyhow};
use text::files;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::settings::Tls;

const LARGEST_FILE: u64 = 1 << 20;
pub(crate) const HANDSHAKE_TIME: std::time::Duration = std::time::Duration::from_secs(10);

/// Returns None if the settings name no certificate.
pub(crate) fn acceptor(settings: &Tls) -> anyhow::Result<Option<TlsAcceptor>> {
    let (Some(certificate), Some(key)) = (&settings.certificate, &settings.key) else { return Ok(None) };
    let read = |path| files::read_unicode(path, LARGEST_FILE).map(String::into_bytes);
    let chain = CertificateDer::pem_slice_iter(&read(certificate)?).collect::<Result<Vec<_>, _>>();
    let chain = chain.ok().filter(|chain| !chain.is_empty());
    let chain = chain.with_context(|| format!("{} holds no certificate in PEM form", certificate.display()))?;
    let secret = PrivateKeyDer::from_pem_slice(&read(key)?)
        .map_err(|_| anyhow!("{} holds no unencrypted private key in PEM form", key.display()))?;
    #[allow(deprecated, reason = "the provider with post-quantum key exchange needs cmake on some targets")]
    let provider = ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    let config = config.with_no_client_auth().with_single_cert(chain, secret);
    let config = config.with_context(|| format!("{} cannot be used with {}", key.display(), certificate.display()))?;
    Ok(Some(TlsAcceptor::from(Arc::new(config))))
}
