//! The map of the rooms around a player. It shows only what that player has seen for themselves.

use language::{Language, Message};
use serde::Serialize;
use text::{Block, Line, Style};
use world::{Direction, Exit, ExitId, ExitKind, PersonId, RoomId, Visited, World};

use super::nouns::direction_word;
use super::sight::{Sight, word_for};
use crate::runtime::Runtime;

const NAME_WIDTH: usize = 10;
const CELL_WIDTH: usize = NAME_WIDTH + 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MapRoom {
    pub id: u32,
    pub name: String,
    /// In rooms east and south of the player, who is at 0, 0.
    pub x: i32,
    pub y: i32,
    pub exits: Vec<MapExit>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MapExit {
    /// Such as `north`, `northeast` or `rope ladder`.
    pub direction: String,
    /// None for a room that the player has not been to.
    pub to: Option<u32>,
}

/// The step on a map, where y grows to the south. None for a way that is not level.
fn compass_step(direction: &str) -> Option<(i32, i32)> {
    Direction::from_typed(direction).filter(|found| found.word() == Some(direction))?.step()
}

/// The visited rooms on the player's level within `reach` steps each way, nearest first. Where two rooms would lie on
/// one spot, the nearer has it. In the dark there is only the room itself.
pub fn map_around(runtime: &Runtime, player: PersonId, reach: i32) -> Vec<MapRoom> {
    let mut rooms = vec![map_room(runtime, player, runtime.world().body(player).room, (0, 0))];
    let mut next = 0;
    while let Some(MapRoom { x, y, exits, .. }) = rooms.get(next).cloned() {
        for (step, to) in exits.into_iter().filter_map(|exit| Some((compass_step(&exit.direction)?, exit.to?))) {
            let spot = (x + step.0, y + step.1);
            let is_free = rooms.iter().all(|room| room.id != to && (room.x, room.y) != spot);
            if is_free && spot.0.abs() <= reach && spot.1.abs() <= reach {
                rooms.push(map_room(runtime, player, RoomId(to), spot));
            }
        }
        next += 1;
    }
    rooms
}

/// Gives the exits of a room that a player who has been there would know.
pub fn known_exits(runtime: &Runtime, player: PersonId, id: RoomId) -> Vec<ExitId> {
    let world = runtime.world();
    let (room, visited) = (world.room(id), world.read::<Visited>(player));
    let is_plain = |(end, exit): &(ExitId, &Exit)| {
        let is_open_to_all = exit.to.is_some() && exit.is_passable() && exit.kind != ExitKind::Secret;
        // A dark room's exits may never have been seen, so only those that lead somewhere known are drawn.
        let was_seen = !room.dark || exit.to.is_some_and(|to| visited.has(to));
        is_open_to_all && was_seen && !world.is_hidden(*end) && word_for(world, *end).is_some()
    };
    match id == world.body(player).room {
        true => Sight::of(runtime, player).ways_out().map(|(end, _)| end).collect(),
        false => world.exits(id).filter(is_plain).map(|(end, _)| end).collect(),
    }
}

fn map_room(runtime: &Runtime, player: PersonId, id: RoomId, (x, y): (i32, i32)) -> MapRoom {
    let world = runtime.world();
    let (room, visited, known) = (world.room(id), world.read::<Visited>(player), known_exits(runtime, player, id));
    let exit = |end: ExitId| MapExit {
        direction: world.exit_name(end).to_string(),
        to: world.destination(end).filter(|to| visited.has(*to)).map(|to| to.0),
    };
    MapRoom { id: id.0, name: room.name.clone(), x, y, exits: known.into_iter().map(exit).collect() }
}

/// As a picture, and in words for a screen reader.
pub fn drawn_map(world: &World, language: &Language, rooms: &[MapRoom]) -> Block {
    let leads = |exit: &MapExit| {
        let direction = Direction::with_words().find(|direction| direction.word() == Some(&exit.direction));
        let way = direction.and_then(|direction| direction_word(language, direction)).unwrap_or(&exit.direction);
        match exit.to {
            Some(to) => message!("map-way", way, room = &world.room(RoomId(to)).name),
            None => message!("map-new-way", way),
        }
    };
    let describe = |room: &MapRoom, ways: Vec<Message>| message!("map-room", ways, room = &room.name);
    let mut lines = draw(rooms);
    lines.push(language.styled(Style::Hint, message!("map-legend")));
    for room in rooms {
        let is_drawn =
            |exit: &&MapExit| compass_step(&exit.direction).is_some() || ["up", "down"].contains(&&*exit.direction);
        let others: Vec<Message> = room.exits.iter().filter(|exit| !is_drawn(exit)).map(leads).collect();
        lines.extend((!others.is_empty()).then(|| language.styled(Style::Hint, describe(room, others))));
    }
    let words =
        rooms.iter().map(|room| language.text(describe(room, room.exits.iter().map(leads).collect()))).collect();
    Block::Art { lines, words, attachment: None }
}

/// Each room takes three rows: its north side, its name, and its south side.
fn draw(rooms: &[MapRoom]) -> Vec<Line> {
    let span = |coordinate: fn(&MapRoom) -> i32| {
        rooms.iter().map(coordinate).min().unwrap_or(0)..=rooms.iter().map(coordinate).max().unwrap_or(0)
    };
    let mut lines = Vec::new();
    for y in span(|room| room.y) {
        let mut rows = [Line::default(), Line::default(), Line::default()];
        for x in span(|room| room.x) {
            let room = rooms.iter().find(|room| (room.x, room.y) == (x, y));
            let cells = room.map_or_else(|| [(); 3].map(|()| " ".repeat(CELL_WIDTH)), cell);
            let style = if (x, y) == (0, 0) { Style::Title } else { Style::Plain };
            rows.iter_mut().zip(cells).for_each(|(row, cell)| *row = std::mem::take(row).with(style, cell));
        }
        lines.extend(rows.into_iter().filter(|row| !row.text().trim().is_empty()));
    }
    lines
}

fn cell(room: &MapRoom) -> [String; 3] {
    let mark =
        |direction: &str, known: &str, new: &str| match room.exits.iter().find(|exit| exit.direction == direction) {
            Some(exit) if exit.to.is_some() => known.to_string(),
            Some(_) => new.to_string(),
            None => " ".repeat(known.len()),
        };
    let mut name = room.name.clone();
    while text::width(&name) > NAME_WIDTH {
        name.pop();
    }
    let padding = NAME_WIDTH - text::width(&name);
    let name = format!("{}{name}{}", " ".repeat(padding / 2), " ".repeat(padding - padding / 2));
    let (open, close) = if (room.x, room.y) == (0, 0) { ('<', '>') } else { ('[', ']') };
    let side = |compass: &str, vertical: &str, arrow: &str, [left, right]: [&str; 2]| {
        let (west, east) = (mark(&format!("{compass}west"), left, "?"), mark(&format!("{compass}east"), right, "?"));
        format!("{west}{:>6}{:>5} {east} ", mark(compass, "|", "?"), mark(vertical, arrow, arrow))
    };
    [
        side("north", "up", "^", ["\\", "/"]),
        format!("{}{open}{name}{close}{}", mark("west", "-", "?"), mark("east", "--", "? ")),
        side("south", "down", "v", ["/", "\\"]),
    ]
}
