//! Each query's result, as a table and as JSON.

use std::ops::RangeInclusive;

use cim::{Goal, MaskPair, Port, Sector, Universe};
use serde_json::{Value, json};
use text::{Block, Table};

pub struct Answer {
    pub blocks: Vec<Block>,
    pub json: Value,
    /// Why the command fails, though it has JSON to print.
    pub failure: Option<String>,
}

/// Makes a table with its count below, or the count alone.
fn listing(table: Table, noun: &str, json: Value) -> Answer {
    let count = format!("{}.", text::count(table.rows.len(), noun)).into();
    Answer { blocks: if table.rows.is_empty() { vec![count] } else { vec![table.into(), count] }, json, failure: None }
}

fn letters(universe: &Universe, sector: Sector) -> Option<String> {
    universe.port(sector).map(Port::letters)
}

fn course(universe: &Universe, route: &[Sector]) -> String {
    let stop = |sector: &Sector| if universe.is_explored(*sector) { sector.to_string() } else { format!("({sector})") };
    route.iter().map(stop).collect::<Vec<_>>().join(" > ")
}

pub fn route(universe: &Universe, from: Sector, to: Sector, avoids: &[Sector]) -> Answer {
    let route = universe.route(from, to, avoids);
    let hops = route.as_ref().map(|route| route.len() - 1);
    let unexplored: Vec<&Sector> = route.iter().flatten().filter(|sector| !universe.is_explored(**sector)).collect();
    let lines =
        route.iter().flat_map(|route| [course(universe, route), format!("{}.", text::count(route.len() - 1, "hop"))]);
    Answer {
        blocks: lines.map(Block::from).collect(),
        json: json!({"from": from, "to": to, "hops": hops, "route": route, "unexplored": unexplored}),
        failure: route.is_none().then(|| format!("no known route leads from {from} to {to}")),
    }
}

pub fn nearest(universe: &Universe, from: Sector, goal: Goal, avoids: &[Sector], count: usize) -> Answer {
    let (mut table, mut found) = (Table::new(&["Sector", "Port", "Hops", "Route"]), Vec::new());
    for route in universe.nearest(from, goal, avoids, count) {
        let (hops, sector) = (route.len() - 1, route[route.len() - 1]);
        let port = letters(universe, sector);
        found.push(json!({"sector": sector, "port": port, "hops": hops, "route": route}));
        table.row([sector.to_string(), port.unwrap_or_default(), hops.to_string(), course(universe, &route)]);
    }
    let failure = found.is_empty().then(|| format!("no known route leads from {from} to such a sector"));
    Answer { blocks: failure.is_none().then(|| table.into()).into_iter().collect(), json: found.into(), failure }
}

pub fn pairs(universe: &Universe, masks: MaskPair, min_capacity: u64) -> Answer {
    const SIDE: [&str; 3] = ["Sector", "Port", "Capacity ore/org/equ"];
    let (mut table, mut found) = (Table::new(&[SIDE, SIDE].concat()), Vec::new());
    for sectors in universe.pairs(masks, min_capacity) {
        let ports = sectors.map(|sector| letters(universe, sector).unwrap_or_default());
        let capacities =
            sectors.map(|sector| universe.port(sector).map_or([0; 3], |port| port.0.map(|product| product.capacity())));
        let cells = |side: usize| {
            [sectors[side].to_string(), ports[side].clone(), capacities[side].map(|full| full.to_string()).join("/")]
        };
        table.row([cells(0), cells(1)].concat());
        found.push(json!({"sectors": sectors, "ports": ports, "capacities": capacities}));
    }
    listing(table, "pair", found.into())
}

pub fn dead_ends(universe: &Universe) -> Answer {
    let (mut table, mut found) = (Table::new(&["Sector", "Entered from", "Port"]), Vec::new());
    for sector in universe.dead_ends() {
        let (neighbour, port) = (universe.warps(sector)[0], letters(universe, sector));
        found.push(json!({"sector": sector, "neighbour": neighbour, "port": port}));
        table.row([sector.to_string(), neighbour.to_string(), port.unwrap_or_default()]);
    }
    listing(table, "dead end", found.into())
}

pub fn bubbles(universe: &Universe, sizes: RangeInclusive<usize>) -> Answer {
    let (mut table, bubbles) =
        (Table::new(&["Gate", "Size", "Shape", "Back doors", "Interior"]), universe.bubbles(sizes));
    for bubble in &bubbles {
        let shape = format!(
            "{}{}",
            if bubble.gapped { "gapped " } else { "" },
            if bubble.tunnel { "tunnel" } else { "bubble" }
        );
        let doors: Vec<String> = bubble.back_doors.iter().map(|door| format!("{} > {}", door.from, door.to)).collect();
        let interior: Vec<String> = bubble.interior.iter().map(Sector::to_string).collect();
        table.row([bubble.gate.to_string(), interior.len().to_string(), shape, doors.join(", "), interior.join(", ")]);
    }
    let mut answer = listing(table, "bubble", json!(bubbles));
    answer.blocks.push("Unexplored space can always hide a back door.".into());
    answer
}

pub fn one_way(universe: &Universe) -> Answer {
    let (mut table, warps) = (Table::new(&["From", "To"]), universe.one_way());
    warps.iter().for_each(|warp| table.row([warp.from.to_string(), warp.to.to_string()]));
    listing(table, "one-way warp", json!(warps))
}
