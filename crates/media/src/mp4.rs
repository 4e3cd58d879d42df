//! Checking that an MP4 file holds only sound, and blanking the boxes in which a phone notes a name or a place.

use crate::Fault;

const DEEPEST: usize = 4;

#[derive(Default)]
struct Findings {
    has_sound_track: bool,
    has_samples: bool,
}

fn damaged(cause: &str) -> Fault {
    Fault::Damaged("M4A", cause.into())
}

pub fn clean(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let (mut bytes, mut findings) = (bytes.to_vec(), Findings::default());
    clean_boxes(&mut bytes, 0, &mut findings)?;
    if findings.has_sound_track && findings.has_samples { Ok(bytes) } else { Err(damaged("it holds no sound")) }
}

/// Returns the lengths of a box's header and of the whole box.
fn lengths_of_box(bytes: &[u8]) -> Option<(usize, usize)> {
    let (header, length) = match u32::from_be_bytes(*bytes.first_chunk()?) {
        0 => (8, bytes.len()),
        1 => (16, usize::try_from(u64::from_be_bytes(*bytes.get(8..)?.first_chunk()?)).ok()?),
        length => (8, length as usize),
    };
    (header..=bytes.len()).contains(&length).then_some((header, length))
}

/// A box is blanked where it lies, because the file finds its samples by their offsets.
fn clean_boxes(mut bytes: &mut [u8], depth: usize, findings: &mut Findings) -> Result<(), Fault> {
    while !bytes.is_empty() {
        let (header, length) = lengths_of_box(bytes).ok_or_else(|| damaged("it is cut short"))?;
        let (whole, rest) = bytes.split_at_mut(length);
        let (header, body) = whole.split_at_mut(header);
        match &header[4..8] {
            b"moov" | b"trak" | b"mdia" if depth < DEEPEST => clean_boxes(body, depth + 1, findings)?,
            b"hdlr" if body.get(8..12) == Some(b"vide") => return Err(Fault::Unsupported("a video")),
            b"hdlr" => findings.has_sound_track |= body.get(8..12) == Some(b"soun"),
            b"mdat" => findings.has_samples |= !body.is_empty(),
            b"udta" | b"meta" | b"uuid" | b"free" | b"skip" => {
                header[4..8].copy_from_slice(b"free");
                body.fill(0);
            }
            _ => {}
        }
        bytes = rest;
    }
    Ok(())
}
