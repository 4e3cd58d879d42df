//! A disk that loses what was not synced. `disk.c` records what was.

use std::fs;

use super::DISK_LIBRARY;
use crate::scratch::Scratch;

const FILES: [&str; 2] = ["greathall.db", "greathall.db-wal"];
const SECTOR: usize = 512;

/// Compiles the library, which each server that starts in this folder then loads.
pub fn install_disk(scratch: &Scratch, ignores_syncs: bool) {
    scratch.write("disk.c", include_str!("disk.c"));
    let arguments = format!("-shared -fPIC -DIGNORES_SYNCS={} -o {DISK_LIBRARY} disk.c", u8::from(ignores_syncs));
    scratch.run_program("cc", &arguments, "").prints("");
}

fn bytes_of(scratch: &Scratch, name: &str) -> Vec<u8> {
    fs::read(scratch.path(name)).unwrap_or_default()
}

/// Takes the files as they are now to be on the disk. No server may be running.
pub fn sync_all(scratch: &Scratch) {
    FILES.iter().for_each(|name| scratch.write(&format!("{name}.synced"), bytes_of(scratch, name)));
}

/// Leaves the files of a killed server as a power cut would, without the writes since each file's last sync. With
/// `keeps_some`, each such sector is lost or kept by chance, as when a disk is caught writing in an order of its own.
pub fn lose_unsynced_writes(scratch: &Scratch, keeps_some: bool, random: &mut fastrand::Rng) {
    for name in FILES {
        let (written, mut kept) = (bytes_of(scratch, name), bytes_of(scratch, &format!("{name}.synced")));
        for (number, sector) in written.chunks(SECTOR).enumerate().filter(|_| keeps_some && random.bool()) {
            let place = number * SECTOR..number * SECTOR + sector.len();
            kept.resize(kept.len().max(place.end), 0);
            kept[place].copy_from_slice(sector);
        }
        scratch.write(name, kept);
    }
    // SQLite never syncs its index of the journal.
    scratch.write("greathall.db-shm", noise(random));
}

fn noise(random: &mut fastrand::Rng) -> Vec<u8> {
    std::iter::repeat_with(|| random.u8(..)).take(32 << 10).collect()
}
