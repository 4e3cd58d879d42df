//! The whole world as an SVG picture, or as a graph for Graphviz. Both show hidden exits: they are for its host.

use std::fmt::Write;

use world::{Direction, Exit, ExitId, ExitKind, Room, RoomId, World};

use super::layout::{Cell, place_rooms};
use super::passages::{is_trapdoor, passages};

const CELL: (f64, f64) = (190.0, 110.0);
const BOX: (f64, f64) = (124.0, 44.0);
const LEGEND_HEIGHT: f64 = 40.0;
const STYLE: &str = "text{font-family:Georgia,serif;font-size:13px;text-anchor:middle;fill:#2b2620}\
    .room{fill:#fffdf7;stroke:#6b5d48}.start{fill:#f6e3a8;stroke-width:2.5}\
    .way{stroke:#6b5d48;stroke-width:1.5}.stairs{stroke:#2f6f9f}.locked{stroke:#b3372b;stroke-width:2.5}.hidden{stroke-dasharray:5 4}\
    .end{font:bold 11px sans-serif;paint-order:stroke;stroke:#f4efe3;stroke-width:4}.note{font:10px sans-serif;fill:#7a4a8c}\
    .legend{text-anchor:start}";
const LEGEND: &str = "A label is what to type at that end. Arrow: one way. Blue: up or down. Red: needs a key. Dashed: hidden or a trapdoor. Purple: monsters.";

/// A passage between two rooms, drawn once.
struct Way {
    from: RoomId,
    to: RoomId,
    /// What to type at this end.
    there: String,
    /// What to type at the far end, if it can be passed from there too.
    back: Option<String>,
    is_stairs: bool,
    locked: bool,
    hidden: bool,
}

fn ways(world: &World) -> Vec<Way> {
    let mut ways = Vec::new();
    for (from, _) in world.all::<Room>() {
        for (near, to) in passages(world, from).filter(|(_, to)| world.has::<Room>(*to)) {
            let far = world.other_end(near).filter(|far| passages(world, to).any(|(end, _)| end == *far));
            if far.is_some_and(|far| far < near) {
                continue;
            }
            let either = |test: fn(&Exit) -> bool| [near].into_iter().chain(far).any(|end| test(world.exit(end)));
            ways.push(Way {
                from,
                to,
                there: label_of(world, near),
                back: far.map(|far| label_of(world, far)),
                is_stairs: matches!(near.direction, Direction::Up | Direction::Down),
                locked: either(|exit| matches!(exit.kind, ExitKind::Key | ExitKind::Secret) || exit.lock.is_some()),
                hidden: either(|exit| !exit.hidden.is_none()) || is_trapdoor(world, near),
            });
        }
    }
    ways
}

fn label_of(world: &World, exit: ExitId) -> String {
    exit.direction.short_word().map_or_else(|| world.exit_name(exit).to_string(), str::to_uppercase)
}

fn for_graphviz(text: &str) -> String {
    text::printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

fn escaped(text: &str) -> String {
    text::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "")
}

fn centre((x, y): Cell) -> (f64, f64) {
    ((f64::from(x) + 0.5) * CELL.0, (f64::from(y) + 0.5) * CELL.1 + LEGEND_HEIGHT)
}

/// The point `beyond` the edge of a room's box, on the line from its centre towards another.
fn rim(from: (f64, f64), towards: (f64, f64), beyond: f64) -> (f64, f64) {
    let (dx, dy) = (towards.0 - from.0, towards.1 - from.1);
    let share = (BOX.0 / 2.0 / dx.abs()).min(BOX.1 / 2.0 / dy.abs()) + beyond / dx.hypot(dy);
    (from.0 + dx * share, from.1 + dy * share)
}

pub fn svg(world: &World) -> String {
    let cells = place_rooms(world);
    let corner = cells.values().fold((4, 0), |corner, cell| (corner.0.max(cell.0), corner.1.max(cell.1)));
    let (width, height) = (centre(corner).0 + CELL.0 / 2.0, centre(corner).1 + CELL.1 / 2.0);
    let mut page = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\">\n\
         <title>A map of {}</title>\n<style>{STYLE}</style>\n\
         <marker id=\"arrow\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"7\" markerHeight=\"7\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\" fill=\"#6b5d48\"/></marker>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#f4efe3\"/>\n<text class=\"legend\" x=\"20\" y=\"28\">{LEGEND}</text>\n",
        text::count(cells.len(), "room")
    );
    let (mut letters, mut drawn) = (String::new(), std::collections::HashMap::<(RoomId, RoomId), f64>::new());
    for way in ways(world) {
        // Several ways between the same two rooms lie side by side.
        let earlier = drawn.entry((way.from.min(way.to), way.from.max(way.to))).or_default();
        draw_way(&way, centre(cells[&way.from]), centre(cells[&way.to]), *earlier, &mut page, &mut letters);
        *earlier += 1.0;
    }
    cells.iter().for_each(|(id, cell)| draw_room(world, *id, centre(*cell), &mut page));
    page + &letters + "</svg>\n"
}

fn draw_way(way: &Way, from: (f64, f64), to: (f64, f64), earlier: f64, page: &mut String, letters: &mut String) {
    let mut label = |(x, y): (f64, f64), text: String| {
        let _ = writeln!(letters, "<text class=\"end\" x=\"{x:.0}\" y=\"{:.0}\">{text}</text>", y + 4.0);
    };
    if way.from == way.to {
        return label(
            (from.0 + BOX.0 / 2.0 - 12.0 - 24.0 * earlier, from.1 + BOX.1 / 2.0 + 8.0),
            format!("↻{}", escaped(&way.there)),
        );
    }
    let shift = 14.0 * earlier;
    let shifted = |(x, y): (f64, f64)| if from.1 == to.1 { (x, y + shift) } else { (x + shift, y) };
    let ((x1, y1), (x2, y2)) = (shifted(rim(from, to, 0.0)), shifted(rim(to, from, 0.0)));
    let classes = [(way.is_stairs, " stairs"), (way.locked, " locked"), (way.hidden, " hidden")];
    let classes: String = classes.into_iter().filter(|(applies, _)| *applies).map(|(_, class)| class).collect();
    let arrow = if way.back.is_none() { " marker-end=\"url(#arrow)\"" } else { "" };
    let _ = writeln!(
        page,
        "<line class=\"way{classes}\" x1=\"{x1:.0}\" y1=\"{y1:.0}\" x2=\"{x2:.0}\" y2=\"{y2:.0}\"{arrow}/>"
    );
    label(shifted(rim(from, to, 13.0)), escaped(&way.there));
    way.back.iter().for_each(|back| label(shifted(rim(to, from, 13.0)), escaped(back)));
}

fn draw_room(world: &World, id: RoomId, (x, y): (f64, f64), page: &mut String) {
    let (room, start) = (world.room(id), if id == RoomId::START { " start" } else { "" });
    let monsters = world.occupants(id).map(|person| world.person(person)).filter(|person| person.is_monster());
    let monsters = monsters.map(|monster| monster.name.as_str()).collect::<Vec<_>>().join(", ");
    let (left, top, name_y) = (x - BOX.0 / 2.0, y - BOX.1 / 2.0, if monsters.is_empty() { y + 4.0 } else { y - 2.0 });
    let squeeze =
        if text::width(&room.key) > 17 { " textLength=\"116\" lengthAdjust=\"spacingAndGlyphs\"" } else { "" };
    let _ = write!(
        page,
        "<g><title>{}</title><rect class=\"room{start}\" x=\"{left}\" y=\"{top}\" width=\"{}\" height=\"{}\" rx=\"7\"/>",
        escaped(&room.name),
        BOX.0,
        BOX.1
    );
    let _ = write!(page, "<text x=\"{x}\" y=\"{name_y}\"{squeeze}>{}</text>", escaped(&room.key));
    let _ = writeln!(
        page,
        "<text class=\"note\" x=\"{x}\" y=\"{}\">{}</text></g>",
        y + 14.0,
        escaped(text::cut(&monsters, 22))
    );
}

pub fn graphviz(world: &World) -> String {
    let mut graph = String::from("digraph world {\n  node [shape=box, style=rounded];\n  edge [fontsize=10];\n");
    for (id, room) in world.all::<Room>() {
        let name = for_graphviz(&room.key);
        let _ = writeln!(
            graph,
            "  room{} [label=\"{name}\"{}];",
            id.0,
            if id == RoomId::START { ", penwidth=3" } else { "" }
        );
    }
    for Way { from, to, there, back, locked, hidden, .. } in ways(world) {
        let back = back.map(|back| format!(", dir=none, headlabel=\"{}\"", for_graphviz(&back))).unwrap_or_default();
        let (colour, dashes) = (if locked { ", color=red" } else { "" }, if hidden { ", style=dashed" } else { "" });
        let _ = writeln!(
            graph,
            "  room{} -> room{} [taillabel=\"{}\"{back}{colour}{dashes}];",
            from.0,
            to.0,
            for_graphviz(&there)
        );
    }
    graph + "}\n"
}
