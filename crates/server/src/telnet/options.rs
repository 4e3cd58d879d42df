//! Agreeing on options without loops, by the Q method of RFC 1143. Our own WONT takes effect at once, since TinTin++
//! never acknowledges one.

use serde::{Deserialize, Serialize};

use super::codec::{DO, DONT, IAC, WILL, WONT};

pub const BINARY: u8 = 0;
pub const ECHO: u8 = 1;
pub const SGA: u8 = 3;
pub const TTYPE: u8 = 24;
pub const EOR: u8 = 25;
pub const NAWS: u8 = 31;
pub const CHARSET: u8 = 42;
pub const MSSP: u8 = 70;
pub const MCCP2: u8 = 86;
pub const GMCP: u8 = 201;

/// Which end does what the option says.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Server,
    Client,
}

/// These are asked for at once, and agreed to whenever the client asks.
const ALWAYS: [(Side, u8); 9] = [
    (Side::Client, NAWS),
    (Side::Client, TTYPE),
    (Side::Server, EOR),
    (Side::Server, CHARSET),
    (Side::Server, GMCP),
    (Side::Server, MSSP),
    (Side::Server, MCCP2),
    // Without it, `telnet` takes some bytes of UTF-8 for its own control keys.
    (Side::Client, BINARY),
    (Side::Server, BINARY),
];
/// These are on only while we want them.
const AT_TIMES: [(Side, u8); 2] = [(Side::Server, ECHO), (Side::Server, SGA)];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum State {
    No,
    Yes,
    Asked,
}

#[derive(Serialize, Deserialize)]
struct OptionState {
    side: Side,
    option: u8,
    state: State,
    /// How many of our WONTs may yet be acknowledged. Such a DONT refuses nothing.
    unacknowledged: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Options(Vec<OptionState>);

fn write(side: Side, on: bool, option: u8, out: &mut Vec<u8>) {
    let (yes, no) = if side == Side::Server { (WILL, WONT) } else { (DO, DONT) };
    out.extend([IAC, if on { yes } else { no }, option]);
}

impl Options {
    pub fn open(out: &mut Vec<u8>) -> Options {
        ALWAYS.into_iter().for_each(|(side, option)| write(side, true, option, out));
        let known = |state| move |(side, option)| OptionState { side, option, state, unacknowledged: 0 };
        Options(ALWAYS.map(known(State::Asked)).into_iter().chain(AT_TIMES.map(known(State::No))).collect())
    }

    fn is(&self, option: u8, state: State) -> bool {
        self.0.iter().any(|known| known.option == option && known.state == state)
    }

    pub fn is_on(&self, option: u8) -> bool {
        self.is(option, State::Yes)
    }

    pub fn is_pending(&self, option: u8) -> bool {
        self.is(option, State::Asked)
    }

    /// Asks to switch one of our own options on or off.
    pub fn ask(&mut self, option: u8, wanted: bool, out: &mut Vec<u8>) {
        let Some(known) = self.0.iter_mut().find(|known| known.option == option) else { return };
        if (known.state != State::No) != wanted {
            known.state = if wanted { State::Asked } else { State::No };
            known.unacknowledged = known.unacknowledged.saturating_add((!wanted).into());
            write(known.side, wanted, option, out);
        }
    }

    /// Takes our last request as granted, for a client that never answers.
    pub fn assume_agreement(&mut self, option: u8) {
        for known in self.0.iter_mut().filter(|known| known.option == option) {
            known.unacknowledged = 0;
            if known.state == State::Asked {
                known.state = State::Yes;
            }
        }
    }

    /// Takes the client's verb. Returns whether the option is on now, if that has changed.
    pub fn receive(&mut self, verb: u8, option: u8, out: &mut Vec<u8>) -> Option<bool> {
        let (side, yes) = (if verb >= DO { Side::Server } else { Side::Client }, verb == DO || verb == WILL);
        let Some(known) = self.0.iter_mut().find(|known| (known.side, known.option) == (side, option)) else {
            if yes {
                write(side, false, option, out);
            }
            return None;
        };
        let is_welcome = ALWAYS.contains(&(side, option));
        let (is_on, reply) = match (known.state, yes) {
            (_, false) if known.unacknowledged > 0 => {
                known.unacknowledged -= 1;
                return None;
            }
            // This answers a WILL that we have taken back since.
            (State::No, true) if known.unacknowledged > 0 => return None,
            (State::No, true) => (is_welcome, Some(is_welcome)),
            (State::Yes, false) => (false, Some(false)),
            _ => (yes, None),
        };
        reply.inspect(|on| write(side, *on, option, out));
        let was_on = std::mem::replace(&mut known.state, if is_on { State::Yes } else { State::No }) == State::Yes;
        (was_on != is_on).then_some(is_on)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn unknown_options_are_refused_and_the_state_in_force_is_never_acknowledged() {
        let (mut options, mut out) = (Options::open(&mut Vec::new()), Vec::new());
        assert_eq!(options.receive(DO, GMCP, &mut out), Some(true));
        assert_eq!(options.receive(DO, GMCP, &mut out), None);
        assert_eq!(options.receive(DONT, 99, &mut out), None);
        assert!(out.is_empty());
        [(DO, 99), (WILL, ECHO), (DO, ECHO)]
            .into_iter()
            .for_each(|(verb, option)| _ = options.receive(verb, option, &mut out));
        assert_eq!(out, [IAC, WONT, 99, IAC, DONT, ECHO, IAC, WONT, ECHO]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        /// Each step is a wish of ours, or else the late arrival of one answer from a client that agrees to anything.
        /// Some clients never acknowledge a WONT.
        #[test]
        fn our_last_wish_wins_however_late_the_answers_come(steps in proptest::collection::vec(any::<Option<bool>>(), 0..30), acknowledges: bool) {
            let (mut options, mut out) = (Options::open(&mut Vec::new()), Vec::<u8>::new());
            for step in steps.iter().chain(&[None; 30]) {
                match step {
                    Some(wanted) => options.ask(ECHO, *wanted, &mut out),
                    None if out.is_empty() => {}
                    None => {
                        let verb = if out.drain(..3).nth(1) == Some(WILL) { DO } else { DONT };
                        if verb == DO || acknowledges {
                            _ = options.receive(verb, ECHO, &mut out);
                        }
                    }
                }
            }
            prop_assert!(out.is_empty());
            prop_assert_eq!(options.is_on(ECHO), steps.iter().flatten().last() == Some(&true));
        }
    }
}
