//! CIMERGE's rule: each sector's lines come whole from one set.

use crate::line::{Content, Line};
use crate::set::Report;
use crate::{Sector, Set};

/// Sets are given in the order named, as the later wins a tie of times.
pub fn merge(sets: &[Set], keep_ports: bool) -> Set {
    let (by_warps, by_ports) = (newest_first(sets, |set| &set.warps), newest_first(sets, |set| &set.ports));
    let width = common_width(sets);
    let copy = |line: &Line| width.map_or_else(|| line.clone(), |width| line.respaced(width));
    let mut merged = Set { plotted: sets.iter().flat_map(|set| &set.plotted).copied().collect(), ..Set::default() };
    let last = sets.iter().flat_map(|set| [&set.warps, &set.ports]).map(Report::last_sector).max().unwrap_or(0);
    for sector in 1..=last {
        let explored = newest_explorer(&by_warps, sector).and_then(|set| set.warps.get(sector));
        if let Some(line) = explored.or_else(|| by_warps.iter().find_map(|set| set.warps.get(sector))) {
            merged.warps.insert(copy(line));
        }
        if let Some(line) = port_line(&by_ports, sector, keep_ports) {
            merged.ports.insert(copy(line));
        }
    }
    merged
}

fn newest_first(sets: &[Set], report: fn(&Set) -> &Report) -> Vec<&Set> {
    let mut sets: Vec<&Set> = sets.iter().filter(|set| report(set).modified.is_some()).collect();
    sets.sort_by_key(|set| report(set).modified);
    sets.reverse();
    sets
}

fn newest_explorer<'a>(newest_first: &[&'a Set], sector: Sector) -> Option<&'a Set> {
    newest_first.iter().copied().find(|set| !set.warps_of(sector).is_empty())
}

fn port_line<'a>(newest_first: &[&'a Set], sector: Sector, keep_ports: bool) -> Option<&'a Line> {
    let lines = || newest_first.iter().filter_map(|set| set.ports.get(sector));
    let kept = lines().find(|line| line.port().is_some()).filter(|_| keep_ports);
    kept.or_else(|| match newest_explorer(newest_first, sector) {
        Some(set) => set.ports.get(sector).or_else(|| lines().find(|line| line.content == Content::Placeholder)),
        None => lines().next(),
    })
}

/// The width to set all lines to, if the sets are not laid out alike.
fn common_width(sets: &[Set]) -> Option<usize> {
    let layouts = |report: fn(&Set) -> &Report| sets.iter().filter_map(|set| report(set).layout()).collect::<Vec<_>>();
    let kinds = [layouts(|set| &set.warps), layouts(|set| &set.ports)];
    let differ = kinds.iter().any(|layouts| layouts.iter().any(|layout| *layout != layouts[0]));
    kinds.iter().flatten().map(|layout| layout.width).max().filter(|_| differ)
}
