mod merging;
mod queries;
mod reading;

use std::time::{Duration, SystemTime};

use cim::Set;

/// A set taken at some second.
fn set(second: u64, warps: &str, ports: &str) -> Set {
    Set::from_text("SET", warps, ports, SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap()
}

/// Both reports, with LF and without their opening blank lines.
fn reports(set: &Set) -> [String; 2] {
    [&set.warps, &set.ports].map(|report| report.to_text()[2..].replace("\r\n", "\n"))
}
