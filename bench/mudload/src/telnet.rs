//! Turns a telnet stream into plain text, refusing every option.

const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WONT: u8 = 252;
const WILL: u8 = 251;
const SB: u8 = 250;
const SE: u8 = 240;
const ESC: u8 = 27;

/// Where the stream stands, so that sequences may be split across reads.
#[derive(Clone, Copy, Default)]
pub enum Filter {
    #[default]
    Text,
    Command,
    Option(u8),
    Sub,
    SubCommand,
    Escape,
    Csi,
}

impl Filter {
    /// Appends `input` to `text` less telnet commands, ANSI sequences and
    /// carriage returns, and appends the refusals it calls for to `replies`.
    pub fn feed(&mut self, input: &[u8], text: &mut Vec<u8>, replies: &mut Vec<u8>) {
        use Filter::*;
        for &byte in input {
            *self = match (*self, byte) {
                (Text, IAC) => Command,
                (Text, ESC) => Escape,
                (Text, b'\r' | 0) => Text,
                (Text, _) | (Command, IAC) => {
                    text.push(byte);
                    Text
                }
                (Command, WILL..=DONT) => Option(byte),
                (Command, SB) => Sub,
                (Option(verb @ (WILL | DO)), _) => {
                    replies.extend([IAC, if verb == WILL { DONT } else { WONT }, byte]);
                    Text
                }
                (Sub, IAC) => SubCommand,
                (SubCommand, SE) => Text,
                (Sub | SubCommand, _) => Sub,
                (Escape, b'[') | (Csi, 0x20..=0x3f) => Csi,
                (Command | Option(_) | Escape | Csi, _) => Text,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_options_and_strips_colour_however_split() {
        let input = b"a\xff\xfb\x01\xff\xfd\x18\xff\xfc\x03\xff\xfa\x18\x01\xff\xf0\x1b[1;32mb\r\n";
        for size in 1..=input.len() {
            let (mut filter, mut text, mut replies) = (Filter::default(), vec![], vec![]);
            input.chunks(size).for_each(|chunk| filter.feed(chunk, &mut text, &mut replies));
            assert_eq!(text, b"ab\n");
            assert_eq!(replies, [IAC, DONT, 1, IAC, WONT, 24]);
        }
    }
}
