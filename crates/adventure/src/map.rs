//! A game's rooms as an SVG drawing.

use std::collections::{HashSet, VecDeque};

use crate::solve::Ways;
use crate::{Direction, Game};

const BOX: (i64, i64) = (168, 104);
const PITCH: (i64, i64) = (216, 152);
const MARGIN: i64 = 72;
const TEXT_COLUMNS: usize = 23;
const TEXT_ROWS: usize = 5;
const STYLE: &str = "text{font:12px sans-serif;fill:#222}.head{font-weight:bold}.title{font-size:20px;font-weight:bold}\
    .starts{fill:#9a5b00}.belongs{fill:#1d6b35}path{fill:none;stroke:#667;stroke-width:2}\
    .one-way{stroke:#c0392b;marker-end:url(#arrow)}rect{fill:#fff;stroke:#667}.cars{fill:#e3edf9}\
    .start{stroke:#222;stroke-width:4}.unreachable{stroke-dasharray:6 4}";
const LEGEND: &str = "Heavy frame: the start. Blue: cars allowed. Dashed: unreachable. Red arrow: one way. ● starts here. ▼ belongs here.";

type Point = (i64, i64);

fn step(direction: Direction) -> Point {
    [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize]
}

pub fn map(game: &Game) -> String {
    let cells = layout(game);
    let least = |axis: fn(&Point) -> i64| cells.iter().map(axis).min().unwrap_or(0);
    let (left, top) = (least(|cell| cell.0), least(|cell| cell.1));
    let centre =
        |(x, y): &Point| (MARGIN + BOX.0 / 2 + (x - left) * PITCH.0, MARGIN + 24 + BOX.1 / 2 + (y - top) * PITCH.1);
    let centres: Vec<Point> = cells.iter().map(centre).collect();
    let width = (centres.iter().map(|centre| centre.0).max().unwrap_or(0) + BOX.0 / 2 + MARGIN).max(880);
    let height = centres.iter().map(|centre| centre.1).max().unwrap_or(0) + BOX.1 / 2 + MARGIN;
    let title = escaped(&game.title);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n\
         <marker id=\"arrow\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"6\" markerHeight=\"6\" orient=\"auto\">\
         <polygon points=\"0,0 8,4 0,8\" fill=\"#c0392b\"/></marker>\n\
         <rect width=\"100%\" height=\"100%\" style=\"fill:#faf8f2;stroke:none\"/>\n\
         <text class=\"title\" x=\"24\" y=\"32\">{title}</text>\n<text x=\"24\" y=\"52\">{LEGEND}</text>\n"
    );
    svg.extend((0..game.rooms.len()).map(|room| links(game, room, &centres)));
    let reached = Ways::new(game).reach(game.start, false);
    svg.extend(centres.iter().enumerate().map(|(room, centre)| room_box(game, room, *centre, reached[room])));
    svg + "</svg>\n"
}

/// Each room goes where the first link to it points, or further that way if the place is taken.
fn layout(game: &Game) -> Vec<Point> {
    let mut cells: Vec<Option<Point>> = vec![None; game.rooms.len()];
    let mut taken = HashSet::new();
    let (mut lowest, mut islands) = (0, 0);
    for first in [game.start].into_iter().chain(0..game.rooms.len()) {
        // Rooms that nothing leads to go in rows below the rest.
        let mut waiting = VecDeque::from([(first, (islands % 6 - 1, lowest + islands / 6), Direction::East)]);
        islands += i64::from(cells[first].is_none() && first != game.start);
        while let Some((room, mut cell, direction)) = waiting.pop_front() {
            if cells[room].is_some() {
                continue;
            }
            loop {
                cell = (cell.0 + step(direction).0, cell.1 + step(direction).1);
                if taken.insert(cell) {
                    break;
                }
            }
            cells[room] = Some(cell);
            lowest = if islands == 0 { lowest.max(cell.1 + 2) } else { lowest };
            waiting.extend(game.rooms[room].exits().map(|(direction, target)| (target, cell, direction)));
        }
    }
    cells.into_iter().flatten().collect()
}

/// A link leaves by its own side of the box, and arrives at the side that leads back if there is one.
fn links(game: &Game, room: usize, centres: &[Point]) -> String {
    let outside = |room: usize, side, distance: i64| {
        let ((x, y), (dx, dy)) = (centres[room], step(side));
        format!("{},{}", x + dx * (BOX.0 / 2 + distance), y + dy * (BOX.1 / 2 + distance))
    };
    let link = |(direction, target): (Direction, usize)| {
        let leads_back = |side: &Direction| game.rooms[target].links[*side as usize] == Some(room) && target != room;
        let back = [2, 1, 3, 0].map(|quarters| direction.turned(quarters)).into_iter().find(leads_back);
        if target < room && back == Some(direction.turned(2)) {
            return None;
        }
        let side = back.unwrap_or(direction.turned(if target == room { 1 } else { 2 }));
        let (class, bend) =
            (if back.is_some() { "both-ways" } else { "one-way" }, if target == room { 90 } else { 44 });
        let [from, out, back_in, to] =
            [(room, direction, 0), (room, direction, bend), (target, side, bend), (target, side, 0)]
                .map(|(room, side, distance)| outside(room, side, distance));
        Some(format!("<path class=\"{class}\" d=\"M{from} C{out} {back_in} {to}\"/>\n"))
    };
    game.rooms[room].exits().filter_map(link).collect()
}

fn room_box(game: &Game, index: usize, centre: Point, is_reached: bool) -> String {
    let room = &game.rooms[index];
    let points = if room.points == 0 { String::new() } else { format!("  ({:+})", room.points) };
    let heading = format!("{}. {}{points}", room.number, room.short.trim_end_matches('.'));
    let starting =
        game.items.iter().filter(|item| item.start == Some(index)).map(|item| ("starts", format!("● {}", item.name)));
    let belonging = game.items.iter().filter(|item| item.is_required() && item.deposit == Some(index));
    let notes: Vec<(&str, String)> =
        starting.chain(belonging.map(|item| ("belongs", format!("▼ {}", item.name)))).collect();
    let tooltip: String = notes.iter().map(|(_, note)| format!("; {note}")).collect();
    let mut rows: Vec<(&str, String)> =
        text::wrap(&heading, TEXT_COLUMNS).iter().take(3).map(|row| ("head", row.to_string())).collect();
    rows.extend(notes);
    if rows.len() > TEXT_ROWS {
        let hidden = rows.drain(TEXT_ROWS - 1..).count();
        rows.push(("more", format!("and {hidden} more")));
    }
    let classes = [("cars", room.allows_cars), ("start", index == game.start), ("unreachable", !is_reached)];
    let classes: Vec<&str> = classes.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect();
    let (x, y) = (centre.0 - BOX.0 / 2, centre.1 - BOX.1 / 2);
    let mut group = format!(
        "<g><title>{}</title><rect class=\"{}\" x=\"{x}\" y=\"{y}\" width=\"{}\" height=\"{}\" rx=\"8\"/>",
        escaped(&(heading + &tooltip)),
        classes.join(" "),
        BOX.0,
        BOX.1
    );
    for (row, (class, words)) in (0..).zip(rows) {
        let words = escaped(text::cut(&words, TEXT_COLUMNS));
        group += &format!("<text class=\"{class}\" x=\"{}\" y=\"{}\">{words}</text>", x + 8, y + 21 + row * 18);
    }
    group + "</g>\n"
}

fn escaped(words: &str) -> String {
    text::printable(words)
        .replace(['\u{fffe}', '\u{ffff}'], "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
