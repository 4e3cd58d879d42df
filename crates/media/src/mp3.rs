//! Checking an MP3's frames, and leaving out the tags around them.

use crate::Fault;

/// These are kilobits a second, by the number in a frame's header.
const MPEG_1_RATES: [usize; 15] = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_RATES: [usize; 15] = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG_1_FREQUENCIES: [usize; 3] = [44_100, 48_000, 32_000];

/// Returns the length of the layer 3 frame that these bytes begin, if they begin one.
pub fn frame_length(bytes: &[u8]) -> Option<usize> {
    let [0xff, kind, rates, _, ..] = *bytes else { return None };
    let (bit_rates, divisor, samples) = match kind & 0xfe {
        0xfa => (MPEG_1_RATES, 1, 1152),
        0xf2 => (MPEG_2_RATES, 2, 576),
        0xe2 => (MPEG_2_RATES, 4, 576),
        _ => return None,
    };
    let kilobits = bit_rates.get(usize::from(rates >> 4)).filter(|rate| **rate > 0)?;
    let frequency = MPEG_1_FREQUENCIES.get(usize::from(rates >> 2 & 3))? / divisor;
    Some(samples / 8 * kilobits * 1000 / frequency + usize::from(rates >> 1 & 1))
}

fn after_leading_tags(mut bytes: &[u8]) -> &[u8] {
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d, ref rest @ ..] = *bytes {
        let length = [a, b, c, d].into_iter().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        bytes = rest.get(length + footer..).unwrap_or_default();
    }
    &bytes[bytes.iter().take_while(|byte| **byte == 0).count()..]
}

/// Returns the frames alone.
pub fn clean(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let frames = after_leading_tags(bytes);
    let (mut end, mut count) = (0, 0);
    while let Some(length) = frame_length(&frames[end..]).filter(|length| end + length <= frames.len()) {
        (end, count) = (end + length, count + 1);
    }
    let rest = &frames[end..];
    // A recording often stops in the middle of its last frame, which players drop.
    let is_last_frame = frame_length(rest).is_some() || rest.len() < 4;
    let is_tag = [&b"TAG"[..], b"APETAGEX", b"LYRICS", b"ID3", b"LAME"].iter().any(|tag| rest.starts_with(tag));
    let is_padding = rest.iter().take_while(|byte| **byte == 0).count() + 128 >= rest.len();
    match count {
        0..2 => Err(Fault::Damaged("MP3", "it holds no sound".into())),
        _ if is_last_frame || is_tag || is_padding => Ok(frames[..end].to_vec()),
        _ => Err(Fault::Damaged("MP3", format!("what follows its frame {count} is no sound"))),
    }
}
