//! Checking that an Ogg file is whole pages of sound, and nothing else.

use crate::Fault;

const HEADER: usize = 27;
const BEGINS_STREAM: u8 = 2;

fn damaged(cause: &str) -> Fault {
    Fault::Damaged("Ogg", cause.into())
}

/// Returns a page's checksum, in which the four bytes that hold it count as zero.
fn checksum(page: &[u8]) -> u32 {
    let bytes = page.iter().enumerate().map(|(offset, byte)| if (22..26).contains(&offset) { 0 } else { *byte });
    let shift = |sum: u32, _| if sum >> 31 == 1 { sum << 1 ^ 0x04c1_1db7 } else { sum << 1 };
    bytes.fold(0, |sum, byte| (0..8).fold(sum ^ u32::from(byte) << 24, shift))
}

pub fn check(bytes: &[u8]) -> Result<(), Fault> {
    let (mut rest, mut pages) = (bytes, 0);
    while !rest.is_empty() {
        if !rest.starts_with(b"OggS") {
            return Err(damaged("it has something other than sound in it"));
        }
        let cut_short = || damaged("it is cut short");
        let segments = usize::from(*rest.get(HEADER - 1).ok_or_else(cut_short)?);
        let lengths = rest.get(HEADER..HEADER + segments).ok_or_else(cut_short)?;
        let length = HEADER + segments + lengths.iter().map(|length| usize::from(*length)).sum::<usize>();
        let (page, after) = rest.split_at_checked(length).ok_or_else(cut_short)?;
        if checksum(page).to_le_bytes() != page[22..26] {
            return Err(damaged("a checksum in it is wrong"));
        }
        let is_sound =
            [&b"\x01vorbis"[..], b"OpusHead"].iter().any(|codec| page[HEADER + segments..].starts_with(codec));
        if (pages == 0 || page[5] & BEGINS_STREAM != 0) && !is_sound {
            return Err(Fault::Unsupported(
                "an Ogg file with a video, or with a sound that is neither Vorbis nor Opus",
            ));
        }
        (rest, pages) = (after, pages + 1);
    }
    if pages < 3 { Err(damaged("it holds no sound")) } else { Ok(()) }
}
