//! The sections that concern the server. `defaults.toml` explains each key.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use ipnet::IpNet;
use serde::Deserialize;

use super::values::{Port, domain, networks, origins, page_address, within};
use crate::net::addresses::private_networks;

/// Defines a struct whose fields are all optional in the file, each with its default beside it.
macro_rules! sections {
    ($($name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty = $default:expr,)* })*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name { $($(#[$attribute])* pub $field: $type,)* }

        impl Default for $name {
            fn default() -> $name {
                $name { $($field: $default,)* }
            }
        }
    )*};
}
pub(super) use sections;

sections! {
    Network {
        name: String = "the Great Hall".into(),
        bind: IpAddr = Ipv4Addr::LOCALHOST.into(),
        telnet: Port = Port(Some(4000)),
        web: Port = Port(Some(4080)),
        ssh: Port = Port(Some(4022)),
        hostname: Option<String> = None,
        #[serde(deserialize_with = "networks")]
        plain_passwords_from: Vec<IpNet> = private_networks(),
    }

    Tls {
        certificate: Option<PathBuf> = None,
        key: Option<PathBuf> = None,
        #[serde(deserialize_with = "domain")]
        domain: Option<String> = None,
        authority: String = "https://acme-v02.api.letsencrypt.org/directory".into(),
        authority_root: Option<PathBuf> = None,
        telnet: Port = Port(Some(4443)),
        web: bool = true,
    }

    Web {
        #[serde(deserialize_with = "page_address")]
        address: Option<String> = None,
        #[serde(deserialize_with = "origins")]
        origins: Vec<String> = Vec::new(),
        #[serde(deserialize_with = "networks")]
        trusted_proxies: Vec<IpNet> = Vec::new(),
        metrics: Audience = Audience::Local,
        welcome: Option<String> = None,
        picture: Option<PathBuf> = None,
    }

    Limits {
        connections: usize = 20_000,
        connections_per_address: usize = 100,
        #[serde(deserialize_with = "within::<0, 1_000_000, _, _>")]
        signups_per_hour: u32 = 60,
        failed_logins: u32 = 5,
        commands_per_second: u32 = 50,
        command_burst: u32 = 2000,
        #[serde(deserialize_with = "within::<1, 86_400, _, _>")]
        login_seconds: u32 = 300,
        #[serde(deserialize_with = "within::<1, 86_400, _, _>")]
        stalled_seconds: u32 = 30,
    }

    Passwords {
        #[serde(deserialize_with = "within::<8, 1_048_576, _, _>")]
        memory_kib: u32 = 19_456,
        #[serde(deserialize_with = "within::<1, 100, _, _>")]
        passes: u32 = 2,
        #[serde(deserialize_with = "within::<1, 64, _, _>")]
        threads: u32 = 1,
    }

    Backups {
        #[serde(deserialize_with = "within::<0, 8760, _, _>")]
        every_hours: f64 = 24.0,
        #[serde(deserialize_with = "within::<1, 100_000, _, _>")]
        keep: u32 = 14,
        folder: Option<PathBuf> = None,
    }

    Log {
        level: LogLevel = LogLevel::Info,
        format: LogFormat = LogFormat::Text,
        file: Option<PathBuf> = None,
    }

    Doors {
        folder: PathBuf = "doors".into(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    Off,
    Local,
    Public,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}
