//! What is known of the program at the other end of a connection.

use std::net::IpAddr;

use door::{Abilities, Size};
use serde::{Deserialize, Serialize};

use crate::Settings;
use crate::net::addresses::Route;

pub type ConnectionId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gateway {
    Telnet,
    Ssh,
    Web,
    /// The host's own terminal, which is never throttled.
    Local,
}

impl Gateway {
    pub const ALL: [Gateway; 4] = [Gateway::Telnet, Gateway::Ssh, Gateway::Web, Gateway::Local];

    pub fn name(self) -> &'static str {
        ["telnet", "ssh", "web", "local"][self as usize]
    }
}

/// Whether a client can show a door as a full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screens {
    Never,
    Always,
    /// The client must be asked each time, with `Update::ScreenWanted`.
    Ask,
}

/// What a client can do and wants. The player's preferences override its abilities.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Client {
    pub gateway: Gateway,
    pub address: Option<IpAddr>,
    /// This is false if a password can be read on its way here.
    #[serde(rename = "private")]
    pub is_encrypted: bool,
    /// See [`Route`].
    #[serde(default)]
    pub unverified_address: Option<IpAddr>,
    pub abilities: Abilities,
    pub size: Size,
    pub screens: Screens,
    pub can_prefill: bool,
    pub wants_facts: bool,
    /// How many rooms each way a map shows. It needs `wants_facts`.
    pub map_reach: Option<i32>,
    /// Whether the client is told as each of its lines is taken.
    pub wants_receipts: bool,
    /// The cookie of a client whose login is to be stored. Its token then works only together with this.
    pub cookie: Option<String>,
}

impl Client {
    /// Describes a client that can only show lines of text.
    pub fn new(gateway: Gateway, address: Option<IpAddr>) -> Client {
        Client {
            gateway,
            address: address.map(|address| address.to_canonical()),
            is_encrypted: true,
            unverified_address: None,
            abilities: Abilities { unicode: true, ..Abilities::default() },
            size: Size::STANDARD,
            screens: Screens::Never,
            can_prefill: false,
            wants_facts: false,
            map_reach: None,
            wants_receipts: false,
            cookie: None,
        }
    }

    pub(crate) fn with_route(self, Route { address, is_plain, unverified_address }: Route) -> Client {
        Client { address: Some(address), is_encrypted: !is_plain, unverified_address, ..self }
    }

    /// Returns whether a password or a token may be taken from it. The host's own terminal always may.
    pub(crate) fn may_send_secrets(&self, settings: &Settings) -> bool {
        let route =
            |address| Route { address, is_plain: !self.is_encrypted, unverified_address: self.unverified_address };
        self.address.is_none_or(|address| route(address).may_carry_secrets(settings))
    }
}
