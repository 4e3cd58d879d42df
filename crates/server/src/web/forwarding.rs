//! Finding out where an HTTP request really comes from, and whether it came encrypted, when it has passed a proxy.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::{FORWARDED, ORIGIN, REFERER};

use crate::Settings;
use crate::net::addresses::{Route, is_among};

/// Stands for a client whose address a proxy has hidden. It lies in no private network.
const UNKNOWN: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

pub(super) fn is_trusted_proxy(settings: &Settings, address: IpAddr) -> bool {
    is_among(&settings.web.trusted_proxies, address)
}

pub(super) fn is_forwarded(headers: &HeaderMap) -> bool {
    ["x-forwarded-for", "forwarded", "x-real-ip", "via"].into_iter().any(|name| headers.contains_key(name))
}

/// What one proxy says of the connection that it accepted.
struct Hop {
    /// None if the proxy has hidden it, or if it cannot be read.
    address: Option<IpAddr>,
    is_encrypted: Option<bool>,
}

/// Returns the entries of a header that is a list, from the last to the first.
fn nearest_first<'a>(headers: &'a HeaderMap, name: &str) -> Vec<&'a str> {
    let lists = headers.get_all(name).into_iter().map(|list| list.to_str().unwrap_or_default());
    lists.flat_map(|list| list.split(',')).rev().map(str::trim).collect()
}

fn address_in(text: &str) -> Option<IpAddr> {
    let with_port = || text.parse::<SocketAddr>().map(|address| address.ip());
    text.trim_matches(['[', ']']).parse().or_else(|_| with_port()).ok().map(|address: IpAddr| address.to_canonical())
}

fn is_encrypted_scheme(scheme: &str) -> bool {
    scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("wss")
}

/// Returns the hops that the request names, with the nearest proxy's first.
fn hops(headers: &HeaderMap) -> Vec<Hop> {
    let schemes = nearest_first(headers, "x-forwarded-proto");
    // Most proxies pass on the outermost scheme alone, and do not add to a list.
    let scheme_at = |index: usize| schemes.get(index).or(schemes.last()).map(|scheme| is_encrypted_scheme(scheme));
    let listed = |name| -> Vec<Hop> {
        let entries = nearest_first(headers, name).into_iter().enumerate();
        entries.map(|(index, entry)| Hop { address: address_in(entry), is_encrypted: scheme_at(index) }).collect()
    };
    let standard = nearest_first(headers, FORWARDED.as_str()).into_iter().enumerate().map(|(index, entry)| {
        let value_of = |name: &str| {
            let mut pairs = entry.split(';').filter_map(|pair| pair.trim().split_once('='));
            pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim_matches('"'))
        };
        let is_encrypted = value_of("proto").map(is_encrypted_scheme).or(scheme_at(index));
        Hop { address: value_of("for").and_then(address_in), is_encrypted }
    });
    let forms = [listed("x-forwarded-for"), standard.collect(), listed("x-real-ip")];
    forms.into_iter().find(|hops| !hops.is_empty()).unwrap_or_default()
}

/// A browser lets a page that came over HTTPS make only encrypted requests.
fn is_from_encrypted_page(headers: &HeaderMap) -> bool {
    headers.get(ORIGIN).or(headers.get(REFERER)).is_some_and(|page| page.as_bytes().starts_with(b"https://"))
}

/// `peer` is the other end of the TCP connection, and `is_tls` says whether that connection is encrypted.
///
/// Each proxy appends what it saw, so the list is believed from its end, as far as the first stranger.
pub(super) fn route_of(settings: &Settings, peer: IpAddr, is_tls: bool, headers: &HeaderMap) -> Route {
    let mut route = Route { address: peer, is_plain: !is_tls, unverified_address: None };
    for hop in hops(headers) {
        if !is_trusted_proxy(settings, route.address) {
            // A stranger is believed only against itself: when it says that it passes on a plain connection.
            if hop.is_encrypted == Some(false) && route.address == peer {
                (route.is_plain, route.unverified_address) = (true, Some(hop.address.unwrap_or(UNKNOWN)));
            }
            break;
        }
        route.is_plain = !hop.is_encrypted.unwrap_or_else(|| is_from_encrypted_page(headers));
        let Some(address) = hop.address else {
            route.unverified_address = Some(UNKNOWN);
            break;
        };
        route.address = address;
    }
    route
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOCAL: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
    const TRUSTING: &str = "web.trusted_proxies = ['127.0.0.1', '10.0.0.0/8']";

    /// `headers` has `NAME: VALUE` on each line.
    fn route(settings: &str, peer: IpAddr, headers: &str) -> (String, bool) {
        let pairs = headers.lines().filter_map(|line| line.split_once(": "));
        let headers = pairs.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
        let settings = Settings::parse(settings).unwrap();
        let route = route_of(&settings, peer, false, &headers);
        (route.address.to_string(), route.may_carry_secrets(&settings))
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
        assert_eq!(route("", LOCAL, "x-forwarded-for: 192.0.2.7").0, "127.0.0.1");
        for headers in [
            "x-forwarded-for: 192.0.2.7",
            "x-forwarded-for: 192.168.0.1, 192.0.2.7, 10.1.1.1",
            "x-forwarded-for: 192.0.2.7:5000",
            "x-forwarded-for: ::ffff:192.0.2.7",
            "x-real-ip: 192.0.2.7",
            "forwarded: for=192.168.0.1;proto=https, for=\"192.0.2.7:80\";proto=http",
        ] {
            assert_eq!(route(TRUSTING, LOCAL, headers), ("192.0.2.7".into(), false), "{headers}");
        }
        assert_eq!(route(TRUSTING, LOCAL, "x-forwarded-for: 192.0.2.7, unknown"), ("127.0.0.1".into(), false));
    }

    #[test]
    fn secrets_pass_a_proxy_if_they_came_to_it_encrypted_or_from_a_private_network() {
        for (headers, may_pass) in [
            ("x-forwarded-for: 192.0.2.7\nx-forwarded-proto: https", true),
            ("x-forwarded-for: 192.0.2.7, 10.1.1.1\nx-forwarded-proto: https, http", true),
            ("x-forwarded-for: 192.0.2.7\norigin: https://hall.example", true),
            ("x-forwarded-for: 192.168.0.9\nx-forwarded-proto: http", true),
            ("forwarded: for=\"[2001:db8::7]\";proto=https", true),
            ("x-forwarded-for: 192.0.2.7\nx-forwarded-proto: https, http", false),
            ("x-forwarded-for: 192.0.2.7\nx-forwarded-proto: http\norigin: https://hall.example", false),
        ] {
            assert_eq!(route(TRUSTING, LOCAL, headers).1, may_pass, "{headers}");
        }
    }

    #[test]
    fn a_stranger_gains_nothing_by_forwarding_headers() {
        let claims = "x-forwarded-for: 10.0.0.1\nx-forwarded-proto: https\norigin: https://hall.example";
        assert_eq!(route(TRUSTING, [192, 0, 2, 7].into(), claims), ("192.0.2.7".into(), false));
        let admission = "x-forwarded-for: 192.0.2.7\nx-forwarded-proto: http";
        assert_eq!(route("", LOCAL, admission), ("127.0.0.1".into(), false));
    }
}
