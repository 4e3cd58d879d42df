//! Who is asking, and from which page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};

use crate::Settings;
use crate::net::permits::Permit;

const FORWARDED_FOR: &str = "x-forwarded-for";

/// The other end of a TCP connection.
#[derive(Clone)]
pub(super) struct Peer {
    pub address: IpAddr,
    /// None for a trusted proxy.
    pub permit: Option<Arc<Permit>>,
}

pub(super) fn is_trusted(settings: &Settings, address: IpAddr) -> bool {
    settings.web.trusted_proxies.iter().any(|network| network.contains(&address))
}

/// Each proxy appends the address that it saw, so the list is believed from its end, as far as the first stranger.
pub(super) fn client_address(settings: &Settings, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lists = headers.get_all(FORWARDED_FOR).into_iter().map(|list| list.to_str().unwrap_or_default());
    let mut hops = lists.flat_map(|list| list.split(',')).rev().map(str::trim);
    let mut address = peer;
    while is_trusted(settings, address) {
        let Some(hop) = hops.next() else { break };
        let with_port = || hop.parse().map(|hop: std::net::SocketAddr| hop.ip());
        let Ok(earlier) = hop.parse().or_else(|_| with_port()) else { break };
        address = IpAddr::to_canonical(&earlier);
    }
    address
}

fn header(headers: &HeaderMap, name: impl axum::http::header::AsHeaderName) -> Option<String> {
    headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase())
}

fn is_forwarded(headers: &HeaderMap) -> bool {
    [FORWARDED_FOR, "forwarded", "x-real-ip", "via"].into_iter().any(|name| headers.contains_key(name))
}

/// Whether the request names this machine in a way that no stranger's DNS can imitate.
fn names_this_machine(headers: &HeaderMap) -> bool {
    let host = header(headers, HOST).unwrap_or_else(|| "localhost".into());
    let name = host.split(':').next().unwrap_or_default();
    host.starts_with('[') || name == "localhost" || name.ends_with(".localhost") || name.parse::<IpAddr>().is_ok()
}

/// From this machine, and not through a proxy on it.
pub(super) fn is_local(peer: IpAddr, headers: &HeaderMap) -> bool {
    peer.is_loopback() && !is_forwarded(headers) && names_this_machine(headers)
}

/// Browsers always send an `Origin`, so a request without one comes from no page.
pub(super) fn is_own_page(settings: &Settings, peer: IpAddr, headers: &HeaderMap) -> bool {
    let Some(origin) = header(headers, ORIGIN) else { return true };
    let Some(("http" | "https", host)) = origin.split_once("://") else { return false };
    let asked_for =
        header(headers, "x-forwarded-host").filter(|_| is_trusted(settings, peer)).or(header(headers, HOST));
    let is_named = |name: &String| host.split(':').next().is_some_and(|host| host.eq_ignore_ascii_case(name));
    // A foreign page can point its own name at 127.0.0.1, to reach a server that is meant for this machine only.
    let may_be_ours = !settings.network.bind.is_loopback()
        || is_forwarded(headers)
        || names_this_machine(headers)
        || settings.network.hostname.as_ref().is_some_and(is_named);
    settings.web.origins.contains(&origin) || asked_for.as_deref() == Some(host) && may_be_ours
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOCAL: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
        let mut settings = Settings::default();
        let client = |settings: &Settings, list| client_address(settings, LOCAL, &headers(&[(FORWARDED_FOR, list)]));
        assert_eq!(client(&settings, "192.0.2.7"), LOCAL);
        settings.web.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap(), "10.0.0.0/8".parse().unwrap()];
        for list in ["192.0.2.7", "198.51.100.1, 192.0.2.7, 10.1.1.1", "192.0.2.7:5000", "::ffff:192.0.2.7"] {
            assert_eq!(client(&settings, list).to_string(), "192.0.2.7", "{list}");
        }
        assert_eq!(client(&settings, "192.0.2.7, nonsense"), LOCAL);
    }

    #[test]
    fn only_our_own_pages_and_listed_ones_may_connect() {
        let mut settings = Settings::default();
        settings.web.origins = vec!["https://club.example".into()];
        let allowed = |host, origin| is_own_page(&settings, LOCAL, &headers(&[("host", host), ("origin", origin)]));
        assert!(allowed("localhost:4080", "http://localhost:4080"));
        assert!(allowed("[::1]:4080", "http://[::1]:4080"));
        assert!(allowed("127.0.0.1:4080", "https://club.example"));
        for origin in ["http://localhost:4081", "https://club.example.other.example", "null", "file://localhost:4080"] {
            assert!(!allowed("localhost:4080", origin), "{origin}");
        }
        assert!(!allowed("other.example:4080", "http://other.example:4080"));
        let proxied = [("host", "hall.example"), ("origin", "https://hall.example"), (FORWARDED_FOR, "192.0.2.7")];
        assert!(is_own_page(&settings, LOCAL, &headers(&proxied)));
    }
}
