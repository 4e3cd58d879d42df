//! What a push has to change, and which of that would overwrite work that was done in the game.

use std::collections::{BTreeMap, BTreeSet};

use world::{AreaBundle, Fingerprints, Thing};

/// What a folder is known to have had in common with the area.
pub struct Bases<'a> {
    pub own: &'a Fingerprints,
    pub last_upload: Option<Fingerprints>,
}

impl Bases<'_> {
    fn latest(&self) -> &Fingerprints {
        self.last_upload.as_ref().unwrap_or(self.own)
    }

    /// Whether something is in the game as the folder has known it.
    fn knows(&self, label: &str, live: &Fingerprints) -> bool {
        let is_as_downloaded = self.own.get(label).is_some_and(|known| live.get(label) == Some(known));
        is_as_downloaded || self.latest().get(label) == live.get(label)
    }

    /// A folder from before there were starts has fingerprints only of designs.
    fn knows_starts(&self) -> bool {
        self.latest().is_empty() || self.latest().contains_key("start of the area")
    }
}

pub struct Sides<'a> {
    pub wanted: &'a AreaBundle,
    /// The area before anything was renamed, and after.
    pub before: &'a AreaBundle,
    pub renamed: &'a AreaBundle,
    /// The area's thing for each of the wanted ones that has one.
    pub matched: &'a BTreeMap<Thing, Thing>,
    pub was_start_fixed: bool,
}

#[derive(Default)]
pub struct Comparison {
    /// The wanted things whose design is new or differs.
    pub rewritten: Vec<Thing>,
    /// The wanted things whose start the folder has changed.
    pub restarted: BTreeSet<Thing>,
    /// The area's things that the folder lacks.
    pub removed: Vec<Thing>,
    /// The labels of what has been changed in the game, and would be replaced.
    pub overwritten: Vec<String>,
}

pub fn compare(Sides { wanted, before, renamed, matched, was_start_fixed }: Sides, bases: &Bases) -> Comparison {
    let [wanted_prints, live, renamed_prints] = [wanted, before, renamed].map(AreaBundle::fingerprints);
    let differs = |label: &String| renamed_prints.get(label) != wanted_prints.get(label);
    let (mut comparison, mut replaced) = (Comparison::default(), BTreeSet::new());
    for thing in wanted.things() {
        let (label, start_label) = (wanted.label(thing), wanted.start_label(thing));
        let Some(own) = matched.get(&thing).copied() else {
            // The folder may be bringing back what has been deleted in the game.
            replaced.insert(label);
            comparison.rewritten.push(thing);
            comparison.restarted.insert(thing);
            continue;
        };
        if before.label(own) != label || differs(&label) {
            replaced.insert(before.label(own));
            comparison.rewritten.push(thing);
        }
        // Until a start is fixed, what builders have moved by hand is no work that a push could overwrite.
        let is_edited = bases.latest().get(&start_label) != wanted_prints.get(&start_label);
        if differs(&start_label) && (was_start_fixed || is_edited) {
            replaced.extend((was_start_fixed && bases.knows_starts()).then(|| before.start_label(own)));
            comparison.restarted.insert(thing);
        }
    }
    let kept: BTreeSet<Thing> = matched.values().copied().collect();
    comparison.removed = before.things().filter(|thing| !kept.contains(thing)).collect();
    replaced.extend(comparison.removed.iter().map(|thing| before.label(*thing)));
    Comparison { overwritten: replaced.into_iter().filter(|label| !bases.knows(label, &live)).collect(), ..comparison }
}
