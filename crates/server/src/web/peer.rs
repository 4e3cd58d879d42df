//! Who is asking, by which name for this server, and from which page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::{AsHeaderName, HOST, ORIGIN};

use super::forwarding::{is_forwarded, is_trusted_proxy, route_of};
use crate::Settings;
use crate::net::addresses::{Route, is_private};
use crate::net::permits::Permit;

/// No name server of the internet answers for these, so only the local network can point one at this machine.
const LOCAL_DOMAINS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];

/// The other end of a TCP connection.
#[derive(Clone)]
pub(super) struct Peer {
    pub address: IpAddr,
    pub is_tls: bool,
    /// This is None for a trusted proxy.
    pub permit: Option<Arc<Permit>>,
}

fn header(headers: &HeaderMap, name: impl AsHeaderName) -> Option<String> {
    headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase())
}

/// Returns a host without its port, and without the dot that may end a name.
fn name_in(host: &str) -> &str {
    let name = match host.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => host.split(':').next(),
    };
    name.unwrap_or_default().trim_end_matches('.')
}

/// Returns whether no stranger's name server can make the name lead here.
fn is_address_or_localhost(name: &str) -> bool {
    name == "localhost" || name.ends_with(".localhost") || name.parse::<IpAddr>().is_ok()
}

impl Peer {
    pub fn route(&self, settings: &Settings, headers: &HeaderMap) -> Route {
        route_of(settings, self.address, self.is_tls, headers)
    }

    /// Returns whether the request comes from this machine, and not through a proxy on it.
    pub fn is_local(&self, headers: &HeaderMap) -> bool {
        let names_this_machine = header(headers, HOST).is_none_or(|host| is_address_or_localhost(name_in(&host)));
        self.address.is_loopback() && !is_forwarded(headers) && names_this_machine
    }

    /// Returns whether the request calls this server by a name of its own. A foreign page can point its own name at
    /// this machine, and so reach a server that is meant for one machine or one network, whatever that is bound to.
    pub fn uses_our_name(&self, settings: &Settings, headers: &HeaderMap) -> bool {
        let Some(host) = header(headers, HOST) else { return true };
        let name = name_in(&host);
        let listed = settings.web.origins.iter().filter_map(|origin| Some(name_in(origin.split_once("://")?.1)));
        let is_configured =
            listed.chain(settings.network.hostname.as_deref()).any(|ours| ours.eq_ignore_ascii_case(name));
        let is_of_local_network = !settings.network.bind.is_loopback()
            && (!name.contains('.') || LOCAL_DOMAINS.iter().any(|domain| name.ends_with(domain)));
        // The host's own proxy chooses which names it answers to. With TLS, the browser has checked the name.
        let is_proxied =
            is_forwarded(headers) && (is_private(self.address) || is_trusted_proxy(settings, self.address));
        is_address_or_localhost(name) || is_configured || is_of_local_network || is_proxied || self.is_tls
    }

    /// Browsers always send an `Origin` with a WebSocket, so a request without one comes from no page.
    pub fn is_own_page(&self, settings: &Settings, headers: &HeaderMap) -> bool {
        let Some(origin) = header(headers, ORIGIN) else { return true };
        let Some(("http" | "https", host)) = origin.split_once("://") else { return false };
        let forwarded_host = header(headers, "x-forwarded-host").filter(|_| is_trusted_proxy(settings, self.address));
        let is_same_site = forwarded_host.or(header(headers, HOST)).as_deref() == Some(host);
        settings.web.origins.contains(&origin) || is_same_site && self.uses_our_name(settings, headers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn may_connect(settings: &str, pairs: &[(&'static str, &str)]) -> bool {
        let headers = pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
        let peer = Peer { address: [127, 0, 0, 1].into(), is_tls: false, permit: None };
        peer.is_own_page(&Settings::parse(settings).unwrap(), &headers)
    }

    #[test]
    fn only_our_own_pages_and_listed_ones_may_connect() {
        let settings = "web.origins = ['https://club.example']";
        let allowed = |host, origin| may_connect(settings, &[("host", host), ("origin", origin)]);
        assert!(allowed("localhost:4080", "http://localhost:4080"));
        assert!(allowed("[::1]:4080", "http://[::1]:4080"));
        assert!(allowed("127.0.0.1:4080", "https://club.example"));
        for origin in ["http://localhost:4081", "https://club.example.other.example", "null", "file://localhost:4080"] {
            assert!(!allowed("localhost:4080", origin), "{origin}");
        }
        let proxied = [("host", "hall.example"), ("origin", "https://hall.example"), ("x-forwarded-for", "192.0.2.7")];
        assert!(may_connect(settings, &proxied));
    }

    #[test]
    fn a_foreign_name_for_this_machine_is_refused_whatever_the_server_is_bound_to() {
        for bind in ["127.0.0.1", "0.0.0.0", "::", "192.168.1.5"] {
            let settings = format!("network = {{ bind = '{bind}', hostname = 'Hall.example' }}");
            let allowed = |host: &str| may_connect(&settings, &[("host", host), ("origin", &format!("http://{host}"))]);
            for foreign in ["other.example:4080", "other.example.", "127.0.0.1.other.example", "local.other.example"] {
                assert!(!allowed(foreign), "{foreign} on {bind}");
            }
            assert!(["hall.example:4080", "192.168.1.5:4080", "[fd00::5]:4080", "localhost"].into_iter().all(allowed));
            assert_eq!(["teacher-pc:4080", "teacher.local"].map(allowed), [bind != "127.0.0.1"; 2]);
        }
    }
}
