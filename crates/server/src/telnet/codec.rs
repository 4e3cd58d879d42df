//! Telnet's framing, a byte at a time, so that any split of the input gives the same events.

use serde::{Deserialize, Serialize};

pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
pub const SB: u8 = 250;
pub const GA: u8 = 249;
pub const AYT: u8 = 246;
pub const INTERRUPT: u8 = 244;
pub const SE: u8 = 240;
pub const END_OF_RECORD: u8 = 239;
pub const END_OF_FILE: u8 = 236;

/// A longer subnegotiation is ignored.
pub const LONGEST_SUBNEGOTIATION: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Data(u8),
    Command(u8),
    /// WILL, WONT, DO or DONT, and an option.
    Negotiation(u8, u8),
    Subnegotiation(u8, Vec<u8>),
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
enum State {
    #[default]
    Data,
    Command,
    Option(u8),
    Inside,
    InsideCommand,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Decoder {
    state: State,
    /// The option, and then its data.
    inside: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, byte: u8) -> Option<Event> {
        let (state, event) = match (self.state, byte) {
            (State::Data, IAC) => (State::Command, None),
            (State::Data, _) | (State::Command, IAC) => (State::Data, Some(Event::Data(byte))),
            (State::Command, WILL..=DONT) => (State::Option(byte), None),
            (State::Command, SB) => (State::Inside, None),
            (State::Command, _) => (State::Data, Some(Event::Command(byte))),
            (State::Option(verb), _) => (State::Data, Some(Event::Negotiation(verb, byte))),
            (State::Inside, IAC) => (State::InsideCommand, None),
            (State::Inside, _) | (State::InsideCommand, IAC) => {
                if self.inside.len() <= LONGEST_SUBNEGOTIATION + 1 {
                    self.inside.push(byte);
                }
                (State::Inside, None)
            }
            (State::InsideCommand, SE) => {
                let inside = std::mem::take(&mut self.inside);
                let parts = inside.split_first().filter(|(_, data)| data.len() <= LONGEST_SUBNEGOTIATION);
                (State::Data, parts.map(|(option, data)| Event::Subnegotiation(*option, data.into())))
            }
            // Some clients forget to double a 255 in a window size.
            (State::InsideCommand, _) => (State::Inside, None),
        };
        self.state = state;
        event
    }
}

pub fn write_data(data: &[u8], out: &mut Vec<u8>) {
    if !data.contains(&IAC) {
        return out.extend_from_slice(data);
    }
    out.extend(data.iter().flat_map(|&byte| std::iter::repeat_n(byte, if byte == IAC { 2 } else { 1 })));
}

pub fn write_subnegotiation(option: u8, data: &[u8], out: &mut Vec<u8>) {
    out.extend([IAC, SB]);
    write_data(&[option], out);
    write_data(data, out);
    out.extend([IAC, SE]);
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        bytes.iter().filter_map(|byte| decoder.push(*byte)).collect()
    }

    fn event() -> impl Strategy<Value = Event> {
        let byte = || prop_oneof![any::<u8>(), SE..=IAC];
        prop_oneof![
            byte().prop_map(Event::Data),
            (0..SB).prop_map(Event::Command),
            (WILL..=DONT, byte()).prop_map(|(verb, option)| Event::Negotiation(verb, option)),
            (0..IAC, vec(byte(), 0..9)).prop_map(|(option, data)| Event::Subnegotiation(option, data)),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_written_is_read_back(events in vec(event(), 0..20)) {
            let mut bytes = Vec::new();
            for event in &events {
                match event {
                    Event::Data(byte) => write_data(&[*byte], &mut bytes),
                    Event::Command(command) => bytes.extend([IAC, *command]),
                    Event::Negotiation(verb, option) => bytes.extend([IAC, *verb, *option]),
                    Event::Subnegotiation(option, data) => write_subnegotiation(*option, data, &mut bytes),
                }
            }
            prop_assert_eq!(decode(&bytes), events);
        }
    }

    #[test]
    fn an_oversized_subnegotiation_is_skipped_to_its_end() {
        let mut bytes = Vec::new();
        write_subnegotiation(201, &[b'x'; LONGEST_SUBNEGOTIATION + 1], &mut bytes);
        bytes.push(b'a');
        assert_eq!(decode(&bytes), [Event::Data(b'a')]);
    }

    #[test]
    fn option_255_is_doubled_like_data() {
        let (mut written, mut decoder) = (Vec::new(), Decoder::default());
        write_subnegotiation(IAC, b"x", &mut written);
        assert_eq!(
            written.into_iter().find_map(|byte| decoder.push(byte)),
            Some(Event::Subnegotiation(IAC, b"x".into()))
        );
    }
}
