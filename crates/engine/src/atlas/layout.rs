//! Finding each room a cell on a grid, as near as can be to where its exits say that it lies.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use world::{ExitId, Room, RoomId, World};

use super::passages::offset;

pub type Cell = (i32, i32);

/// How far from its proper cell a room is put before it starts an island of its own.
const SEARCH: i32 = 6;
/// Untangling takes time with the square of an island's size, so larger ones keep their first layout.
const UNTANGLED: usize = 150;

/// Each passage once, with the step that its direction suggests.
#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    step: Cell,
    is_level: bool,
}

pub fn place_rooms(world: &World) -> BTreeMap<RoomId, Cell> {
    place_these_rooms(world, &world.all::<Room>().map(|(id, _)| id).collect())
}

/// Islands of connected rooms are packed in rows.
pub fn place_these_rooms(world: &World, wanted: &BTreeSet<RoomId>) -> BTreeMap<RoomId, Cell> {
    let mut placed = BTreeMap::new();
    let (mut corner, mut row_height, mut page_width) = ((0, 0), 0, wanted.len().isqrt() as i32 + 4);
    for &first in wanted {
        if placed.contains_key(&first) {
            continue;
        }
        let (rooms, mut cells) = grow_island(world, first, |id| wanted.contains(&id) && !placed.contains_key(&id));
        if rooms.len() <= UNTANGLED {
            untangle(&mut cells, &links_among(world, &rooms));
        }
        let (width, height) = close_up(&mut cells);
        page_width = page_width.max(width);
        if corner.0 + width > page_width {
            (corner, row_height) = ((0, corner.1 + row_height), 0);
        }
        placed.extend(rooms.into_iter().zip(cells.into_iter().map(|(x, y)| (corner.0 + x, corner.1 + y))));
        (corner.0, row_height) = (corner.0 + width, row_height.max(height));
    }
    placed
}

fn grow_island(world: &World, first: RoomId, is_free: impl Fn(RoomId) -> bool) -> (Vec<RoomId>, Vec<Cell>) {
    let (mut cells, mut taken) = (BTreeMap::from([(first, (0, 0))]), HashMap::from([((0, 0), first)]));
    let mut queue = VecDeque::from([first]);
    while let Some(id) = queue.pop_front() {
        for (direction, to) in world.exits(id).filter_map(|(end, exit)| Some((end.direction, exit.to?))) {
            if cells.contains_key(&to) || !is_free(to) {
                continue;
            }
            let proper = (cells[&id].0 + offset(direction).0, cells[&id].1 + offset(direction).1);
            if let Some(cell) =
                (0..=SEARCH).flat_map(|distance| ring(proper, distance)).find(|cell| !taken.contains_key(cell))
            {
                cells.insert(to, cell);
                taken.insert(cell, to);
                queue.push_back(to);
            }
        }
    }
    cells.into_iter().unzip()
}

fn ring((x, y): Cell, distance: i32) -> impl Iterator<Item = Cell> {
    (-distance..=distance).flat_map(move |dx| [(x + dx, y + distance - dx.abs()), (x + dx, y - distance + dx.abs())])
}

fn links_among(world: &World, rooms: &[RoomId]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (from, id) in rooms.iter().enumerate() {
        for (ExitId { direction, .. }, exit) in world.exits(*id) {
            let to = exit.to.and_then(|to| rooms.binary_search(&to).ok()).filter(|to| *to > from);
            edges.extend(to.map(|to| Edge { from, to, step: offset(direction), is_level: direction.step().is_some() }));
        }
    }
    edges
}

/// Simulated annealing, with a fixed seed so that the same world gives the same map.
fn untangle(cells: &mut [Cell], edges: &[Edge]) {
    let (mut random, rounds) = (fastrand::Rng::with_seed(1), 1500 * edges.len());
    if (0..cells.len()).all(|room| awkwardness(room, cells, edges) == 0) {
        return;
    }
    for round in 0..rounds {
        let edge = edges[random.usize(..edges.len())];
        let (room, anchor) = if random.bool() { (edge.from, edge.to) } else { (edge.to, edge.from) };
        let near = cells[if random.bool() { anchor } else { room }];
        let (old, new) = (cells[room], (near.0 + random.i32(-2..=2), near.1 + random.i32(-2..=2)));
        let displaced = cells.iter().position(|cell| *cell == new);
        let cost = |cells: &[Cell]| {
            [Some(room), displaced].into_iter().flatten().map(|room| awkwardness(room, cells, edges)).sum::<i32>()
        };
        let exchange = |cells: &mut [Cell], here: Cell, there: Cell| {
            displaced.into_iter().for_each(|other| cells[other] = there);
            cells[room] = here;
        };
        let before = cost(cells);
        exchange(cells, new, old);
        let temperature = 6.0 * (1.0 - round as f64 / rounds as f64).powi(2) + 0.01;
        if random.f64() >= (f64::from(before - cost(cells)) / temperature).exp() {
            exchange(cells, old, new);
        }
    }
}

/// How badly a room sits: long or misleading lines, lines that cross, and lines that run through rooms.
fn awkwardness(room: usize, cells: &[Cell], edges: &[Edge]) -> i32 {
    let ends = |edge: &Edge| (cells[edge.from], cells[edge.to]);
    let mut cost = 0;
    for edge in edges {
        let (from, to) = ends(edge);
        if edge.from != room && edge.to != room {
            cost += 30 * i32::from(runs_through(from, to, cells[room]));
            continue;
        }
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let astray = if !edge.is_level {
            i32::from(dy.signum() != edge.step.1)
        } else {
            2 * ((dx.signum() - edge.step.0).abs() + (dy.signum() - edge.step.1).abs())
        };
        let surplus = dx.abs().max(dy.abs()) - 1;
        cost += 2 * astray + surplus * (surplus + 2) + (dx.abs().min(dy.abs()) - 1).max(0);
        cost += 30 * cells.iter().filter(|cell| runs_through(from, to, **cell)).count() as i32;
        cost += 14 * edges.iter().filter(|other| cross((from, to), ends(other))).count() as i32;
    }
    cost
}

fn turn(from: Cell, to: Cell, point: Cell) -> i32 {
    (to.0 - from.0) * (point.1 - from.1) - (to.1 - from.1) * (point.0 - from.0)
}

fn runs_through(from: Cell, to: Cell, cell: Cell) -> bool {
    let between = (from.0.min(to.0)..=from.0.max(to.0)).contains(&cell.0)
        && (from.1.min(to.1)..=from.1.max(to.1)).contains(&cell.1);
    between
        && cell != from
        && cell != to
        && 5 * turn(from, to, cell).abs() < 2 * ((to.0 - from.0).abs() + (to.1 - from.1).abs())
}

fn cross(one: (Cell, Cell), other: (Cell, Cell)) -> bool {
    let separates = |line: (Cell, Cell), ends: (Cell, Cell)| {
        turn(line.0, line.1, ends.0).signum() * turn(line.0, line.1, ends.1).signum() < 0
    };
    separates(one, other) && separates(other, one)
}

/// Moves the cells up to 0, 0, and gives their width and height.
fn close_up(cells: &mut [Cell]) -> Cell {
    let least = cells.iter().fold((i32::MAX, i32::MAX), |least, cell| (least.0.min(cell.0), least.1.min(cell.1)));
    cells.iter_mut().for_each(|cell| *cell = (cell.0 - least.0, cell.1 - least.1));
    cells.iter().fold((0, 0), |size, cell| (size.0.max(cell.0 + 1), size.1.max(cell.1 + 1)))
}
