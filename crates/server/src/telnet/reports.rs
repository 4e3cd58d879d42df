//! What MUD clients and crawlers are told as data: GMCP and MSSP.

use engine::{Facts, RoomFacts, Vitals};
use serde_json::{Value, json};

use super::codec::write_subnegotiation;
use super::options::{GMCP, MSSP};
use crate::event_loop::handle::LoopHandle;

#[derive(Clone, Copy)]
pub(crate) struct Ports {
    pub plain: Option<u16>,
    pub secure: Option<u16>,
}

pub fn write_gmcp(package: &str, body: Option<Value>, out: &mut Vec<u8>) {
    let message = body.map_or(package.to_string(), |body| format!("{package} {body}"));
    write_subnegotiation(GMCP, message.as_bytes(), out);
}

/// One client's GMCP.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Gmcp {
    /// Clients that name no modules get all of them.
    declines_vitals: bool,
    declines_room: bool,
    /// These go only to a client that asks, since an older one would not expect them.
    #[serde(default)]
    wants_items: bool,
    #[serde(skip)]
    items: [Option<Value>; 2],
    #[serde(skip)]
    status: Vec<String>,
    #[serde(skip)]
    vitals: Option<Vitals>,
    #[serde(skip)]
    room: Option<RoomFacts>,
}

impl Gmcp {
    /// Returns whether the client now wants something that it has not had.
    pub fn receive(&mut self, message: &[u8], out: &mut Vec<u8>) -> bool {
        let message = String::from_utf8_lossy(message).to_lowercase();
        let (package, body) = message.split_once(char::is_whitespace).unwrap_or((&message, ""));
        let modules: Vec<String> = serde_json::from_str(body).unwrap_or_default();
        let names =
            |names: [&str; 2]| modules.iter().any(|module| names.contains(&module.split(' ').next().unwrap_or("")));
        let named = [names(["char", "char.vitals"]), names(["room", "room.info"])];
        let mut wants_more = false;
        for (declines, named) in [&mut self.declines_vitals, &mut self.declines_room].into_iter().zip(named) {
            let declined = *declines;
            match package {
                "core.supports.set" => *declines = !named,
                "core.supports.add" => *declines &= !named,
                "core.supports.remove" => *declines |= named,
                _ => {}
            }
            wants_more |= declined && !*declines;
        }
        let wanted_items = self.wants_items;
        match package {
            "core.supports.set" => self.wants_items = names(["char.items"; 2]),
            "core.supports.add" => self.wants_items |= names(["char.items"; 2]),
            "core.supports.remove" => self.wants_items &= !names(["char.items"; 2]),
            _ => {}
        }
        wants_more |= self.wants_items && !wanted_items;
        if package == "core.ping" {
            write_gmcp("Core.Ping", None, out);
        }
        wants_more
    }

    /// Sends what has changed.
    pub fn report(&mut self, Facts { vitals, room, belongings, objects, status, .. }: &Facts, out: &mut Vec<u8>) {
        if !self.declines_vitals && self.status != *status {
            self.status.clone_from(status);
            write_gmcp("Char.Status", Some(json!({ "lines": status })), out);
        }
        if !self.declines_vitals && self.vitals.replace(vitals.clone()).as_ref() != Some(vitals) {
            let body = json!({
                "hp": vitals.health,
                "maxhp": vitals.max_health,
                "xp": vitals.experience,
                "level": text::printable(&vitals.level),
                "condition": vitals.condition,
            });
            write_gmcp("Char.Vitals", Some(body), out);
        }
        if !self.declines_room && self.room.replace(room.clone()).as_ref() != Some(room) {
            let key = |name: &str| {
                let short = world::Direction::from_typed(name).and_then(|way| way.short_word());
                short.map_or_else(|| text::printable(name).into_owned(), String::from)
            };
            let exits = room.exits.iter().map(|exit| (key(&exit.direction), json!(exit.to)));
            let doors = room.exits.iter().filter_map(|exit| {
                let state = exit.lid.map(|lid| {
                    if lid.locked {
                        "locked"
                    } else if lid.closed {
                        "closed"
                    } else {
                        "open"
                    }
                });
                Some((key(&exit.direction), json!(state?)))
            });
            let body = json!({
                "num": room.id,
                "name": text::printable(&room.name),
                "area": text::printable(&room.owner),
                "zone": text::printable(&room.area),
                "dark": room.is_dark,
                "doors": doors.collect::<serde_json::Map<_, _>>(),
                "environment": "indoors",
                "exits": exits.collect::<serde_json::Map<_, _>>(),
                "details": room.details.iter().map(|detail| text::printable(detail)).collect::<Vec<_>>(),
            });
            write_gmcp("Room.Info", Some(body), out);
        }
        if self.wants_items {
            let lists = [("inv", json!(belongings)), ("room", json!(objects))];
            for ((location, items), sent) in lists.into_iter().zip(&mut self.items) {
                if sent.as_ref() != Some(&items) {
                    write_gmcp("Char.Items.List", Some(json!({ "location": location, "items": items })), out);
                    *sent = Some(items);
                }
            }
        }
    }
}

pub fn write_mssp(handle: &LoopHandle, ports: Ports, out: &mut Vec<u8>) {
    const VARIABLE: &str = "\x01";
    const VALUE: &str = "\x02";
    let (network, metrics) = (&handle.settings().network, &handle.metrics);
    let known = [
        ("NAME", Some(network.name.clone())),
        ("PLAYERS", Some(metrics.players.get().to_string())),
        ("UPTIME", Some(metrics.started_at.get().to_string())),
        ("CODEBASE", Some(concat!("greathall ", env!("CARGO_PKG_VERSION")).into())),
        ("HOSTNAME", network.hostname.clone()),
        ("PORT", ports.plain.map(|port| port.to_string())),
        ("SSL", ports.secure.map(|port| port.to_string())),
    ];
    let supported = ["ANSI", "UTF-8", "GMCP", "MCCP"].map(|name| (name, Some("1".to_string())));
    let pair = |(name, value): (_, Option<String>)| Some([VARIABLE, name, VALUE, &text::printable(&value?)].concat());
    write_subnegotiation(MSSP, known.into_iter().chain(supported).filter_map(pair).collect::<String>().as_bytes(), out);
}
