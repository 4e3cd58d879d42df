//! Which bans, mutes and benchings are in force.

use std::net::IpAddr;

use ipnet::IpNet;
use language::{Language, Message};
use world::{Penalty, Sanction, Target as Sanctioned};

use super::limited_lines::need_own_line;
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};

pub fn network(typed: &str) -> Option<IpNet> {
    typed.parse().ok().or_else(|| typed.parse::<IpAddr>().ok().map(IpNet::from))
}

pub fn covers(sanction: &Sanction, address: IpAddr) -> bool {
    let Sanctioned::Address(banned) = &sanction.target else { return false };
    network(banned).is_some_and(|banned| banned.contains(&address.to_canonical()))
}

pub fn is_in_force(runtime: &Runtime, sanction: &Sanction) -> bool {
    sanction.until.is_none_or(|until| until > runtime.unix_time())
}

pub fn sanctions(runtime: &Runtime, penalty: Penalty) -> impl Iterator<Item = &Sanction> {
    let all = runtime.world().all::<Sanction>().map(|(_, sanction)| sanction);
    all.filter(move |sanction| sanction.penalty == penalty && is_in_force(runtime, sanction))
}

pub fn sanction_on<'a>(runtime: &'a Runtime, penalty: Penalty, user: &str) -> Option<&'a Sanction> {
    sanctions(runtime, penalty)
        .find(|sanction| matches!(&sanction.target, Sanctioned::Account(account) if account == user))
}

/// Such as "until further notice (wrecking)".
pub fn terms(runtime: &Runtime, sanction: &Sanction) -> String {
    Language::ENGLISH.text(terms_message(runtime, sanction))
}

fn terms_message(runtime: &Runtime, sanction: &Sanction) -> Message {
    let until = match sanction.until {
        Some(until) => message!("server-until", time = runtime.to_local(until).to_string()),
        None => message!("server-until-further-notice"),
    };
    if sanction.reason.is_empty() { until } else { message!("server-until-because", until, reason = &sanction.reason) }
}

pub fn need_a_voice(turn: &Turn) -> Outcome {
    need_own_line(turn)?;
    let mute = sanction_on(turn, Penalty::Mute, turn.user());
    mute.map_or(Ok(()), |mute| Err(refusal!(message!("server-muted", terms = terms_message(turn, mute)))))
}

pub fn need_leave_to_build(turn: &Turn) -> Outcome {
    let benching = sanction_on(turn, Penalty::Bench, turn.user());
    benching.map_or(Ok(()), |benching| Err(refusal!("You may not build {}.", terms(turn, benching))))
}
