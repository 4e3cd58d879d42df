//! Values that are checked as they are read, so that an error can name its line.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

/// A port number. None means off, and 0 is any free port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port(pub Option<u16>);

impl FromStr for Port {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Port, Self::Err> {
        match text.parse() {
            _ if text.eq_ignore_ascii_case("off") => Ok(Port(None)),
            Ok(number) => Ok(Port(Some(number))),
            Err(_) => Err("a port is a number from 0 to 65535, or \"off\""),
        }
    }
}

impl<'de> Deserialize<'de> for Port {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Port, D::Error> {
        match toml::Value::deserialize(from)? {
            toml::Value::String(text) => text.parse(),
            toml::Value::Boolean(false) => Ok(Port(None)),
            other => other.to_string().parse(),
        }
        .map_err(D::Error::custom)
    }
}

pub(super) fn within<'de, const LEAST: u32, const MOST: u32, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + From<u32> + PartialOrd,
{
    let value = Some(T::deserialize(from)?).filter(|value| (T::from(LEAST)..=T::from(MOST)).contains(value));
    value.ok_or_else(|| D::Error::custom(format!("this must be from {LEAST} to {MOST}")))
}

/// Reads a `T`, and makes a `U` of it or says why not.
pub(super) fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>, U, Fault: fmt::Display>(
    from: D,
    check: impl FnOnce(T) -> Result<U, Fault>,
) -> Result<U, D::Error> {
    check(T::deserialize(from)?).map_err(D::Error::custom)
}

pub(super) fn networks<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<IpNet>, D::Error> {
    let network = |text: &String| {
        let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(|address| address.to_canonical().into()));
        parsed.map_err(|_| format!("`{text}` is no address, nor a network such as 10.0.0.0/8"))
    };
    checked(from, |texts: Vec<String>| texts.iter().map(network).collect())
}

/// Reads origins into the form in which a browser sends them.
pub(super) fn page_address<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked(from, |text: String| match text.trim_end_matches('/').split_once("://") {
        Some(("http" | "https", rest)) if !rest.is_empty() && !rest.contains(char::is_whitespace) => {
            Ok(Some(text.trim_end_matches('/').into()))
        }
        _ => Err(format!("`{text}` is no address of a page, such as https://example.org/hall")),
    })
}

/// Checks a name that a certificate is wanted for, and returns it in lower case.
pub fn parse_domain(text: &str) -> Result<String, String> {
    let name = text.trim_end_matches('.').to_lowercase();
    let is_label =
        |label: &str| !label.is_empty() && label.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '-');
    if name.split('.').all(is_label) && name.parse::<std::net::IpAddr>().is_err() {
        return Ok(name);
    }
    Err(format!("`{text}` is no domain name, such as hall.example.org"))
}

pub(super) fn domain<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked(from, |text: String| parse_domain(&text).map(Some))
}

pub(super) fn origins<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let origin = |text: &String| {
        let origin = text.trim_end_matches('/').to_lowercase();
        match origin.split_once("://") {
            Some(("http" | "https", host)) if !host.is_empty() && !host.contains(['/', '*']) => Ok(origin),
            _ => Err(format!("`{text}` is no origin, such as https://hall.example.org")),
        }
    };
    checked(from, |texts: Vec<String>| texts.iter().map(origin).collect())
}
