//! What builders' things say. It counts as its owner's speech, and cannot pass for a player's or the game's own.

use language::looks_official;
use text::{Block, Line, Renderer, Style};
use world::{Owner, Penalty, PersonId, RoomId, Thing};

use crate::runtime::{Runtime, Turn};
use crate::view::markup::Markup;
use crate::view::rights::controls_area;
use crate::view::sanctions::sanction_on;
use crate::view::usage::account_charged_for;

#[derive(Clone, Copy)]
pub enum Audience {
    One(PersonId),
    /// But for one person, if any.
    Room(RoomId, Option<PersonId>),
}

/// The host's own scripts, a manager's trusted ones and those of the original speak as they please.
fn is_trusted_voice(runtime: &Runtime, thing: Thing) -> bool {
    let (world, program) = (runtime.world(), runtime.world().program_at(thing));
    let is_hosts = matches!(world.owner_of(thing), Owner::System | Owner::Public);
    // All in a play is the system's there, but a builder wrote it.
    runtime.play().is_none() && (is_hosts || (program.is_original() && world.lua_of(thing).is_none()))
}

/// A terminal shows what a link types, so that counts as a part of the line.
fn could_be_mistaken(line: &Line) -> bool {
    let has_link = line.0.iter().any(|span| span.style == Style::Link);
    looks_official(&line.text()) || (has_link && looks_official(&Renderer::default().to_string(&line.clone().into())))
}

/// A line that could be mistaken starts with the name of what printed it.
pub fn signed(name: &str, line: Line) -> Line {
    if could_be_mistaken(&line) {
        Line([Line::styled(Style::Hint, format!("({name}) ")).0, line.0].concat())
    } else {
        line
    }
}

pub fn attributed(runtime: &Runtime, speaker: Thing, line: Line) -> Line {
    if is_trusted_voice(runtime, speaker) || !could_be_mistaken(&line) {
        line
    } else {
        signed(&runtime.world().describe(speaker), line)
    }
}

/// Does as [`attributed`] does, for a text whose markup is still to be read.
pub fn attributed_source(runtime: &Runtime, speaker: Thing, source: &str) -> String {
    let markup = Markup::of(runtime, speaker);
    let signed_line = |line: &str| match !is_trusted_voice(runtime, speaker) && could_be_mistaken(&markup.line(line)) {
        true => format!("({}) {line}", markup.shielded(&runtime.world().describe(speaker))),
        false => line.to_string(),
    };
    source.lines().map(signed_line).collect::<Vec<_>>().join("\n")
}

pub fn tell_as_script<Actor>(turn: &mut Turn<Actor>, speaker: Thing, audience: Audience, line: Line) {
    let line = attributed(turn, speaker, line);
    show_as_script(turn, speaker, audience, line.into());
}

/// Those who ignore its owner do not get it. While the owner is muted or banned, only the area's builders do.
pub fn show_as_script<Actor>(turn: &mut Turn<Actor>, speaker: Thing, audience: Audience, block: Block) {
    let area = turn.world().area_of(speaker);
    let user = account_charged_for(turn.world(), area).unwrap_or_default();
    let is_silenced = [Penalty::Mute, Penalty::Ban].iter().any(|penalty| sanction_on(turn, *penalty, &user).is_some());
    let hears = |runtime: &Runtime, listener: PersonId| {
        !runtime.ignores_user(listener, &user) && (!is_silenced || controls_area(runtime, listener, area))
    };
    match audience {
        Audience::One(person) if hears(turn, person) => turn.tell_to(person, block),
        Audience::One(_) => {}
        Audience::Room(room, except) => {
            turn.tell_some(room, block, |runtime, listener| Some(listener) != except && hears(runtime, listener))
        }
    }
}
