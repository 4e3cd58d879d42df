//! What a folder last had in common with each area that it was exported from or pushed to.

use std::collections::BTreeMap;
use std::path::Path;

use text::files::{self, FileError};
use world::Fingerprints;

use super::disk::read_file;

pub(super) const BASE_FILE: &str = ".greathall-base";
const HEADING: &str = "greathall base 1\n";

/// By the area's full name.
pub type Bases = BTreeMap<String, Fingerprints>;

pub(super) fn parse(text: &str) -> Bases {
    let mut bases = Bases::new();
    for line in text::lines(text) {
        if let [fingerprint, area, label] = line.splitn(3, '\t').collect::<Vec<_>>()[..] {
            let fingerprints = bases.entry(area.into()).or_default();
            fingerprints
                .extend(u64::from_str_radix(fingerprint, 16).map(|fingerprint| (label.to_string(), fingerprint)));
        }
    }
    bases
}

pub(super) fn to_text(bases: &Bases) -> String {
    let lines = bases.iter().flat_map(|(area, fingerprints)| {
        fingerprints.iter().map(move |(label, fingerprint)| format!("{fingerprint:016x}\t{area}\t{label}\n"))
    });
    lines.fold(HEADING.to_owned(), |all, line| all + &line)
}

pub(super) fn read(root: &Path) -> Result<Bases, FileError> {
    let path = root.join(BASE_FILE);
    Ok(if path.exists() { parse(&read_file(&path)?) } else { Bases::new() })
}

pub fn write_base(root: &Path, area: &str, fingerprints: Fingerprints) -> Result<(), FileError> {
    let mut bases = read(root)?;
    bases.insert(area.into(), fingerprints);
    files::write_atomically(&root.join(BASE_FILE), to_text(&bases).as_bytes())
}
