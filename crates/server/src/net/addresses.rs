//! Which addresses are private, and whether a password may travel the way that a client has come.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use crate::Settings;

/// Returns this machine's own addresses and the networks that no router of the internet carries. The range that
/// carriers share among their customers, 100.64.0.0/10, is not among them.
pub(crate) fn private_networks() -> Vec<IpNet> {
    let networks = "127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 ::1/128 fc00::/7 fe80::/10";
    networks.split(' ').map(|network| network.parse().expect("each is a network")).collect()
}

/// An IPv4 address counts the same when it comes mapped into IPv6, as it does on a socket that is bound to `::`.
pub(crate) fn is_among(networks: &[IpNet], address: IpAddr) -> bool {
    networks.iter().any(|network| network.contains(&address.to_canonical()))
}

pub fn is_private(address: IpAddr) -> bool {
    is_among(&private_networks(), address)
}

/// Returns this machine's IPv4 addresses on a local network, the likeliest first.
pub fn lan_addresses() -> Vec<IpAddr> {
    const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.ip().is_ipv4() && !interface.is_loopback());
    interfaces.sort_by_key(|interface| {
        let is_virtual = VIRTUAL.iter().any(|start| interface.name.to_lowercase().starts_with(start));
        (is_virtual, interface.is_link_local(), !is_private(interface.ip()))
    });
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// Returns the address that listens to everyone, over IPv6 too if this machine has it.
pub fn every_address() -> IpAddr {
    let has_ipv6 = if_addrs::get_if_addrs().unwrap_or_default().iter().any(|interface| interface.ip().is_ipv6());
    if has_ipv6 { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() }
}

/// How a client's bytes reach the server.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    /// Bans and limits go by this address.
    pub address: IpAddr,
    /// True unless TLS or SSH protects the bytes.
    #[serde(default)]
    pub is_plain: bool,
    /// A further address that the bytes may have come from unencrypted. It is not believed enough to be the client's.
    #[serde(default)]
    pub unverified_address: Option<IpAddr>,
}

impl Route {
    /// Returns whether a password or a token may be taken from this client.
    pub fn may_carry_secrets(&self, settings: &Settings) -> bool {
        let is_allowed = |address| is_among(&settings.network.plain_passwords_from, address);
        !self.is_plain || is_allowed(self.address) && self.unverified_address.is_none_or(is_allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn may_carry_secrets(settings: &str, address: &str, is_plain: bool) -> bool {
        let route = Route { address: address.parse().unwrap(), is_plain, unverified_address: None };
        route.may_carry_secrets(&Settings::parse(settings).unwrap())
    }

    #[test]
    fn by_default_a_plain_password_comes_only_from_this_machine_or_a_private_network() {
        let private = "127.0.0.1 10.1.2.3 172.31.0.9 192.168.1.20 169.254.0.7 ::1 fd12::7 fe80::1 ::ffff:192.168.1.20";
        for address in private.split(' ') {
            assert!(may_carry_secrets("", address, true), "{address}");
        }
        let public =
            "203.0.113.9 172.32.0.1 100.64.0.1 0.0.0.0 2001:db8::7 ::ffff:203.0.113.9 ::10.0.0.1 2002:a00:1::1";
        for address in public.split(' ') {
            assert!(!may_carry_secrets("", address, true) && may_carry_secrets("", address, false), "{address}");
        }
    }

    #[test]
    fn a_host_can_name_other_networks() {
        let school = "network.plain_passwords_from = ['203.0.113.0/24']";
        assert!(may_carry_secrets(school, "::ffff:203.0.113.9", true) && !may_carry_secrets(school, "10.0.0.1", true));
        let everyone = "network.plain_passwords_from = ['0.0.0.0/0', '::/0']";
        assert!(["198.51.100.1", "2001:db8::7"].iter().all(|address| may_carry_secrets(everyone, address, true)));
    }
}
