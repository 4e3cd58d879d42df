//! The sections that become the engine's [`Rules`].

use serde::{Deserialize, Deserializer};
use world::{Fighting, Level, NAME_LIMIT, Privileges, Registration, Rules};

use super::sections::sections;
use super::values::checked;

sections! {
    Game {
        #[serde(deserialize_with = "account_id")]
        administrator: String = Rules::default().administrator,
        registration: Registration = Rules::default().registration,
        guests: bool = Rules::default().guests,
        #[serde(deserialize_with = "language_code")]
        language: String = Rules::default().language,
        fighting: Fighting = Rules::default().fighting,
        classic: bool = Rules::default().classic,
        debug_for_all: bool = Rules::default().debug_for_all,
        rebuild_ok: bool = true,
        linger_seconds: u32 = Rules::default().linger_seconds,
        max_experience: i32 = Rules::default().max_experience,
        protected_experience: i32 = Rules::default().protected_experience,
        steps_per_second: u32 = Rules::default().steps_per_second,
        #[serde(deserialize_with = "playtime")]
        playtime: Option<String> = None,
        closed_message: Vec<String> = Vec::new(),
    }

    Levels {
        #[serde(deserialize_with = "levels")]
        table: Vec<Level> = Rules::default().levels,
    }
}

impl Game {
    pub(super) fn into_rules(self, levels: Levels) -> Rules {
        Rules {
            administrator: self.administrator,
            registration: self.registration,
            guests: self.guests,
            language: self.language,
            fighting: self.fighting,
            classic: self.classic,
            debug_for_all: self.debug_for_all,
            linger_seconds: self.linger_seconds,
            max_experience: self.max_experience,
            protected_experience: self.protected_experience,
            steps_per_second: self.steps_per_second,
            playtime: self.playtime,
            closed_message: self.closed_message,
            levels: levels.table,
            ..Rules::default()
        }
    }
}

impl Levels {
    pub(super) fn to_toml(&self) -> String {
        let row = |Level { name, experience, grants, health, hit_factor, power, hidden }: &Level| {
            let grants = if grants.is_empty() { String::new() } else { format!(", grants = {:?}", grants.names()) };
            let hidden = if *hidden { ", hidden = true" } else { "" };
            let figures = format!("health = {health}, hit_factor = {hit_factor}, power = {power}");
            format!("  {{ name = {name:?}, experience = {experience}, {figures}{grants}{hidden} }},\n")
        };
        format!("table = [\n{}]\n", self.table.iter().map(row).collect::<String>())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: String,
    experience: i32,
    #[serde(deserialize_with = "super::values::within::<1, 1_000_000, _, _>")]
    health: i64,
    #[serde(deserialize_with = "super::values::within::<0, 100, _, _>")]
    hit_factor: i64,
    #[serde(deserialize_with = "super::values::within::<0, 1_000_000, _, _>")]
    power: i64,
    #[serde(default, deserialize_with = "privileges")]
    grants: Privileges,
    #[serde(default)]
    hidden: bool,
}

fn levels<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Level>, D::Error> {
    let level = |Row { name, experience, health, hit_factor, power, grants, hidden }| {
        let (health, hit_factor, power) = (health as i32, hit_factor as i32, power as i32);
        Level { name, experience, health, hit_factor, power, grants, hidden }
    };
    checked(from, |rows: Vec<Row>| {
        let rises = rows.len() >= 2 && rows[0].experience == 0 && rows.is_sorted_by(|a, b| a.experience < b.experience);
        let levels = rises.then(|| rows.into_iter().map(level).collect());
        levels.ok_or("the levels must rise in experience from 0, and be at least two")
    })
}

fn privileges<'de, D: Deserializer<'de>>(from: D) -> Result<Privileges, D::Error> {
    let add = |all: Privileges, name: &String| match Privileges::from_prefix(name) {
        Some(privilege) => Ok(all | privilege),
        None => Err(format!("`{name}` is not one of {}", text::joined(&Privileges::NAMES, "or"))),
    };
    checked(from, |names: Vec<String>| names.iter().try_fold(Privileges::NONE, add))
}

fn playtime<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked(from, |hours: String| {
        let fits = hours.len() == 24 && hours.chars().all(|sign| matches!(sign, '+' | '-'));
        fits.then_some(Some(hours)).ok_or("playtime is 24 signs, each + for an open hour or - for a closed one")
    })
}

fn language_code<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    checked(from, |typed: String| {
        let code = language::language_code(&typed).filter(|code| language::shipped_source(code).is_some());
        code.ok_or(format!(
            "the world's language is {}; an area can bring another",
            text::joined(&language::SHIPPED, "or")
        ))
    })
}

fn account_id<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    checked(from, |user: String| {
        let fits = (1..=NAME_LIMIT).contains(&user.chars().count()) && !user.contains(char::is_whitespace);
        fits.then(|| user.to_lowercase()).ok_or(format!("an account id is one word of up to {NAME_LIMIT} characters"))
    })
}
