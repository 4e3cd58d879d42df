//! A world on a server, reached through its web port with a builder's token.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, anyhow, bail, ensure};
use archive::folder::area::{AreaExport, AreaSource};
use serde::de::DeserializeOwned;
use server::{PLAIN_REFUSED, Uploaded, Verdict};
use text::Table;
use ureq::http::{Response, Uri, header};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

use crate::cli::world::warn;

const TOKEN_VARIABLE: &str = "GREATHALL_TOKEN";
const CONNECTING_TIME: Duration = Duration::from_secs(15);
const WHOLE_TIME: Duration = Duration::from_secs(120);
const LARGEST_ANSWER: u64 = 256 << 20;

/// How a push is to be made.
pub struct PushOptions<'a> {
    /// Without it, the server goes by the name in the folder.
    pub area: Option<&'a str>,
    pub dry_run: bool,
    pub force: bool,
    /// The area comes from a folder, in which the new base will be stored.
    pub keeps_base: bool,
}

pub struct Remote {
    agent: Agent,
    /// The page's address, without its last `/`.
    url: String,
    authorization: String,
}

impl Remote {
    pub fn new(url: &str, token: Option<String>) -> anyhow::Result<Remote> {
        let uri = url.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let uri = uri.context("--server takes the address of the world's page, such as https://hall.example.org")?;
        let token = token.or_else(|| std::env::var(TOKEN_VARIABLE).ok()).unwrap_or_default();
        ensure!(
            !token.trim().is_empty() && token.trim().bytes().all(|byte| byte.is_ascii_graphic()),
            "--server needs a token: type `@token new NAME` in the game, and put it in {TOKEN_VARIABLE} or --token"
        );
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let is_here = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
        let is_secure = uri.scheme_str() == Some("https");
        let config = Agent::config_builder()
            .tls_config(if is_secure { trusting_the_system() } else { TlsConfig::default() })
            .proxy(Proxy::try_from_env().filter(|_| !is_here))
            // A redirect could take the token elsewhere.
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(CONNECTING_TIME))
            .timeout_global(Some(WHOLE_TIME));
        let (url, authorization) = (url.trim_end_matches('/').into(), format!("Bearer {}", token.trim()));
        let remote = Remote { agent: config.build().into(), url, authorization };
        if !is_secure {
            remote.need_plain_http_to_be_taken()?;
        }
        if !is_secure && !is_here && !host.parse().is_ok_and(server::is_private) {
            warn("this server takes a token over http from here, so the token crosses the network in the clear")?;
        }
        Ok(remote)
    }

    /// Asks without the token, so that a token which the server would refuse is never sent in the clear.
    fn need_plain_http_to_be_taken(&self) -> anyhow::Result<()> {
        match self.agent.get(format!("{}/api/areas", self.url)).call() {
            Ok(response) if response.status() == 403 && !response.headers().contains_key(PLAIN_REFUSED) => Ok(()),
            // Anything else, such as a redirect to https, ends the command with its reason.
            other => self.read::<Table>(other).map(drop),
        }
    }

    pub fn list(&self) -> anyhow::Result<Table> {
        self.get("areas", &[])
    }

    pub fn export(&self, area: &str) -> anyhow::Result<AreaExport> {
        self.get("area", &[("area", area)])
    }

    pub fn test(&self, area: &str) -> anyhow::Result<Vec<Verdict>> {
        self.post("tests", &[("area", area)], &[])
    }

    pub fn push(&self, source: &AreaSource, push: PushOptions) -> anyhow::Result<Uploaded> {
        let zip = source.to_zip();
        // A server that refuses in mid-upload may not be heard, so its reasons are looked for first.
        AreaSource::unzip(&source.shown, &zip)?;
        self.list()?;
        let flags = [("dry_run", push.dry_run), ("force", push.force), ("keeps_base", push.keeps_base)]
            .into_iter()
            .filter(|(_, is_given)| *is_given);
        let query = flags.map(|(flag, _)| (flag, "true")).chain(push.area.map(|area| ("as", area)));
        self.post("area", &query.collect::<Vec<_>>(), &zip)
    }

    fn get<T: DeserializeOwned>(&self, route: &str, query: &[(&str, &str)]) -> anyhow::Result<T> {
        let request = self.agent.get(format!("{}/api/{route}", self.url)).query_pairs(query.iter().copied());
        self.read(request.header(header::AUTHORIZATION, &self.authorization).call())
    }

    fn post<T: DeserializeOwned>(&self, route: &str, query: &[(&str, &str)], body: &[u8]) -> anyhow::Result<T> {
        let request = self.agent.post(format!("{}/api/{route}", self.url)).query_pairs(query.iter().copied());
        self.read(request.header(header::AUTHORIZATION, &self.authorization).send(body))
    }

    fn read<T: DeserializeOwned>(&self, response: Result<Response<Body>, ureq::Error>) -> anyhow::Result<T> {
        let lost = |cause| anyhow!("there was no answer from {}: {cause}", self.url);
        let (head, body) = response.map_err(lost)?.into_parts();
        let body = body.into_with_config().limit(LARGEST_ANSWER).read_to_vec().map_err(lost)?;
        let said = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let stranger = || anyhow!("{} is not the page of a greathall world, or that of an older one", self.url);
        match head.status.as_u16() {
            200 => serde_json::from_slice(&body).map_err(|_| stranger()),
            300..400 => {
                bail!("{} has moved to {}; give its new address", self.url, text::printable(said(header::LOCATION)))
            }
            404 => Err(stranger()),
            _ if said(header::CONTENT_TYPE).starts_with("text/plain") => {
                bail!("{}", text::printable_lines(text::cut(String::from_utf8_lossy(&body).trim(), 20_000)))
            }
            _ => bail!("{} answered {}", self.url, head.status),
        }
    }
}

/// Returns TLS settings that trust the system's certificates. `SSL_CERT_FILE` names others, such as a school's own.
fn trusting_the_system() -> TlsConfig {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots: Vec<Certificate> = roots.iter().map(|root| Certificate::from_der(root).to_owned()).collect();
    #[allow(deprecated, reason = "the server has this provider, and a second would double the build")]
    let provider = Arc::new(tokio_rustls::rustls::crypto::ring::default_provider());
    TlsConfig::builder()
        .root_certs(RootCerts::new_with_certs(&roots))
        .unversioned_rustls_crypto_provider(provider)
        .build()
}
