//! Checking a WAV's chunks, and keeping only those that hold the sound.

use crate::Fault;

/// These are the codings that browsers play: whole numbers, floating point, A-law, µ-law and "extensible".
const PLAYABLE: [u16; 5] = [1, 3, 6, 7, 0xfffe];

fn damaged(cause: &str) -> Fault {
    Fault::Damaged("WAV", cause.into())
}

pub fn clean(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let (mut rest, mut format) = (&bytes[12..], None);
    let samples = loop {
        let [a, b, c, d, e, f, g, h, ref body @ ..] = *rest else { return Err(damaged("it holds no sound")) };
        let (name, length) = ([a, b, c, d], u32::from_le_bytes([e, f, g, h]));
        // A recorder that writes to a stream cannot go back to fill in the length.
        if &name == b"data" && (length == 0 || length >= 0x7fff_0000) {
            break body;
        }
        let (chunk, after) = body.split_at_checked(length as usize).ok_or_else(|| damaged("it is cut short"))?;
        match &name {
            b"data" => break chunk,
            b"fmt " => format = Some(chunk),
            _ => {}
        }
        rest = after.get(chunk.len() % 2..).unwrap_or_default();
    };
    let format = format.filter(|format| (16..=64).contains(&format.len()));
    let format = format.ok_or_else(|| damaged("it does not say how its sound is coded"))?;
    let number_at = |offset: usize| u16::from_le_bytes([format[offset], format[offset + 1]]);
    if !PLAYABLE.contains(&number_at(0)) {
        return Err(Fault::Unsupported("a compressed WAV, which browsers cannot play"));
    }
    if number_at(2) == 0 || format[4..8] == [0; 4] || samples.is_empty() {
        return Err(damaged("it holds no sound"));
    }
    Ok(chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", format), &chunk(b"data", samples)].concat()))
}

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}
