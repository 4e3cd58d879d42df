//! What each input brought to a merge, and where they disagree.

use serde::Serialize;
use text::{Block, Table};

use crate::{Sector, Set};

const SECTORS_LISTED: usize = 40;

#[derive(Debug, Serialize)]
pub struct Summary {
    pub inputs: Vec<Share>,
    pub explored: usize,
    pub ports: usize,
    /// Explored in several inputs, with different warps.
    pub warps_disagree: Vec<Sector>,
    pub port_classes_disagree: Vec<Sector>,
    /// An older capture of the sector had a port, and the one that won has none.
    pub ports_dropped: Vec<Sector>,
    /// Lines of noise, and inputs that look like different games.
    pub warnings: Vec<String>,
    pub written: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Share {
    pub name: String,
    pub explored: usize,
    /// Explored here and in no other input.
    pub sectors_added: usize,
    pub ports: usize,
    pub ports_added: usize,
}

fn differ(a: &[Sector], b: &[Sector]) -> bool {
    let lacks = |a: &[Sector], b: &[Sector]| b.iter().any(|warp| !a.contains(warp));
    !a.is_empty() && !b.is_empty() && (lacks(a, b) || lacks(b, a))
}

/// Warps never change within a game, so a few differences are noise and many are two games.
fn different_games(a: &Set, b: &Set) -> Option<String> {
    let shared = a.explored().filter(|sector| !b.warps_of(*sector).is_empty()).count();
    let differing = a.explored().filter(|sector| differ(a.warps_of(*sector), b.warps_of(*sector))).count();
    (differing >= 2 && differing * 5 >= shared).then(|| {
        format!(
            "{} and {} look like different games: their warps disagree in {differing} of {shared} shared sectors",
            a.name, b.name
        )
    })
}

impl Summary {
    pub fn new(sets: &[Set], merged: &Set) -> Summary {
        let explorers = |sector| sets.iter().filter(move |set| !set.warps_of(sector).is_empty());
        let ports = |sector| sets.iter().filter_map(move |set| set.port_of(sector));
        let share = |set: &Set| Share {
            name: set.name.clone(),
            explored: set.explored().count(),
            sectors_added: set.explored().filter(|sector| explorers(*sector).count() == 1).count(),
            ports: set.port_sectors().count(),
            ports_added: set
                .port_sectors()
                .filter(|sector| ports(*sector).count() == 1 && merged.port_of(*sector).is_some())
                .count(),
        };
        let other_warps =
            |sector: &Sector| sets.iter().any(|set| differ(set.warps_of(*sector), merged.warps_of(*sector)));
        let other_class = |sector: &Sector| {
            let chosen = merged.port_of(*sector).map(|port| port.0.map(|product| product.buys));
            ports(*sector).any(|port| Some(port.0.map(|product| product.buys)) != chosen)
        };
        let dropped = |sector: &Sector| {
            merged.port_of(*sector).is_none() && explorers(*sector).any(|set| set.port_of(*sector).is_some())
        };
        let pairs = sets.iter().enumerate().flat_map(|(index, a)| sets[index + 1..].iter().map(move |b| (a, b)));
        let noise = sets.iter().flat_map(|set| set.warnings.clone());
        Summary {
            inputs: sets.iter().map(share).collect(),
            explored: merged.explored().count(),
            ports: merged.port_sectors().count(),
            warps_disagree: merged.explored().filter(other_warps).collect(),
            port_classes_disagree: merged.port_sectors().filter(other_class).collect(),
            ports_dropped: merged.explored().filter(dropped).collect(),
            warnings: noise.chain(pairs.filter_map(|(a, b)| different_games(a, b))).collect(),
            written: Vec::new(),
        }
    }

    /// All but the warnings.
    pub fn blocks(&self) -> Vec<Block> {
        let mut table = Table::new(&["Input", "Explored", "Only here", "Ports", "Only here"]);
        for share in &self.inputs {
            let counts =
                [share.explored, share.sectors_added, share.ports, share.ports_added].map(|count| count.to_string());
            table.row([share.name.clone()].into_iter().chain(counts));
        }
        table.row(["Merged".into(), self.explored.to_string(), String::new(), self.ports.to_string()]);
        let lists = [
            ("Warps disagree", &self.warps_disagree),
            ("Port classes disagree", &self.port_classes_disagree),
            ("A port was dropped, as the newer capture shows none,", &self.ports_dropped),
        ];
        let mut blocks = vec![table.into()];
        for (heading, sectors) in lists.into_iter().filter(|(_, sectors)| !sectors.is_empty()) {
            let mut listed: Vec<String> = sectors.iter().take(SECTORS_LISTED).map(Sector::to_string).collect();
            listed.extend((sectors.len() > SECTORS_LISTED).then(|| "...".into()));
            blocks.push(format!("{heading} in {}: {}", text::count(sectors.len(), "sector"), listed.join(", ")).into());
        }
        blocks.push(format!("Wrote {}.", text::joined(&self.written, "and")).into());
        blocks
    }
}
