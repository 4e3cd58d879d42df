//! The map of the rooms around a player. It shows only what that player has seen for themselves.

use serde::Serialize;

use super::offset;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] =
    &[Command::added(&["map"], "", Engine::draw_map).help("Draw the rooms near you that you have been to.", "@map")];

/// The text map reaches this many rooms each way, which fits 80 columns.
const REACH: i32 = 2;
const NAME_WIDTH: usize = 10;
const CELL_WIDTH: usize = NAME_WIDTH + 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapRoom {
    pub id: u32,
    pub name: String,
    /// In rooms east and south of the player, who is at 0, 0.
    pub x: i32,
    pub y: i32,
    pub exits: Vec<MapExit>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapExit {
    pub direction: Direction,
    /// None for a room that the player has not been to.
    pub to: Option<u32>,
}

impl Engine {
    /// The visited rooms on the player's level within `reach` steps each way, nearest first. Where two rooms would lie
    /// on one spot, the nearer has it.
    pub fn map_around(&self, player: PersonId, reach: i32) -> Vec<MapRoom> {
        let mut rooms = vec![self.map_room(player, self.world.body(player).room, (0, 0))];
        let mut next = 0;
        while let Some(MapRoom { x, y, exits, .. }) = rooms.get(next).cloned() {
            for MapExit { direction, to } in
                exits.into_iter().filter(|exit| !matches!(exit.direction, Direction::Up | Direction::Down))
            {
                let spot = (x + offset(direction).0, y + offset(direction).1);
                let is_free = |to: &u32| rooms.iter().all(|room| room.id != *to && (room.x, room.y) != spot);
                if let Some(to) = to.filter(is_free).filter(|_| spot.0.abs() <= reach && spot.1.abs() <= reach) {
                    rooms.push(self.map_room(player, RoomId(to), spot));
                }
            }
            next += 1;
        }
        rooms
    }

    fn map_room(&self, player: PersonId, id: RoomId, (x, y): (i32, i32)) -> MapRoom {
        let (room, visited) = (self.world.room(id), &self.world.read::<Visited>(player).rooms);
        let is_plain = |exit: &Exit| {
            let unmentioned = exit.requires_alias && exit.line.is_none();
            exit.to.is_some()
                && exit.hidden.is_none()
                && !unmentioned
                && !matches!(exit.kind, ExitKind::Closed | ExitKind::Accept | ExitKind::Secret)
        };
        let known: Vec<(Direction, &Exit)> = match id == self.world.body(player).room {
            true => self.ways_out(player).map(|(direction, exit, _)| (direction, exit)).collect(),
            false => room.exits.iter().filter(|(_, exit)| is_plain(exit)).collect(),
        };
        let exit = |(direction, exit): (Direction, &Exit)| MapExit {
            direction,
            to: exit.to.filter(|to| visited.contains(to)).map(|to| to.0),
        };
        MapRoom { id: id.0, name: room.name.clone(), x, y, exits: known.into_iter().map(exit).collect() }
    }

    fn draw_map(&mut self, _: &str) -> Outcome {
        let rooms = self.map_around(self.me, REACH);
        let describe = |room: &MapRoom| {
            let leads = |exit: &MapExit| {
                format!(
                    "{} to {}",
                    exit.direction,
                    exit.to.map_or("somewhere new", |to| &self.world.room(RoomId(to)).name)
                )
            };
            let exits: Vec<String> = room.exits.iter().map(leads).collect();
            format!("{}: {}.", room.name, if exits.is_empty() { "no exits".to_string() } else { exits.join(", ") })
        };
        let mut lines = draw(&rooms);
        lines.push(Line::styled(Style::Hint, "<You are here>   ^ up   v down   ? somewhere new"));
        self.tell(Block::Art { lines, words: rooms.iter().map(describe).collect() });
        Ok(())
    }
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
    let mark = |direction: Direction, known: &'static str, new: &'static str| match room
        .exits
        .iter()
        .find(|exit| exit.direction == direction)
    {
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
    let side =
        |compass, vertical, arrow| format!("{:>7}{:>5}   ", mark(compass, "|", "?"), mark(vertical, arrow, arrow));
    [
        side(Direction::North, Direction::Up, "^"),
        format!("{}{open}{name}{close}{}", mark(Direction::West, "-", "?"), mark(Direction::East, "--", "? ")),
        side(Direction::South, Direction::Down, "v"),
    ]
}
