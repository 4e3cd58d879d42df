//! Agreeing on options without loops, by the Q method of RFC 1143.

use super::codec::{DO, DONT, IAC, WILL, WONT};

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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Server,
    Client,
}

/// The options that we know. Those marked true are asked for at once, and agreed to whenever the client asks.
const KNOWN: [(Side, u8, bool); 9] = [
    (Side::Client, NAWS, true),
    (Side::Client, TTYPE, true),
    (Side::Server, EOR, true),
    (Side::Server, CHARSET, true),
    (Side::Server, GMCP, true),
    (Side::Server, MSSP, true),
    (Side::Server, MCCP2, true),
    (Side::Server, ECHO, false),
    (Side::Server, SGA, false),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    No,
    Yes,
    /// We asked for `on`. With `then_opposite` we have changed our mind since.
    Asked {
        on: bool,
        then_opposite: bool,
    },
}

#[derive(Default)]
pub struct Options([State; KNOWN.len()]);

fn index(option: u8) -> Option<usize> {
    KNOWN.iter().position(|(_, known, _)| *known == option)
}

fn write(side: Side, on: bool, option: u8, out: &mut Vec<u8>) {
    let (yes, no) = if side == Side::Server { (WILL, WONT) } else { (DO, DONT) };
    out.extend([IAC, if on { yes } else { no }, option]);
}

impl Options {
    pub fn open(out: &mut Vec<u8>) -> Options {
        let mut options = Options::default();
        KNOWN.iter().filter(|(_, _, wanted)| *wanted).for_each(|(_, option, _)| options.ask(*option, true, out));
        options
    }

    pub fn is_on(&self, option: u8) -> bool {
        index(option).is_some_and(|index| self.0[index] == State::Yes)
    }

    pub fn is_pending(&self, option: u8) -> bool {
        index(option).is_some_and(|index| matches!(self.0[index], State::Asked { .. }))
    }

    pub fn ask(&mut self, option: u8, wanted: bool, out: &mut Vec<u8>) {
        let Some(index) = index(option) else { return };
        match self.0[index] {
            State::Asked { on, .. } => self.0[index] = State::Asked { on, then_opposite: on != wanted },
            settled if (settled == State::Yes) == wanted => {}
            _ => {
                self.0[index] = State::Asked { on: wanted, then_opposite: false };
                write(KNOWN[index].0, wanted, option, out);
            }
        }
    }

    /// For a client that never answers: takes our last request as granted.
    pub fn assume_agreement(&mut self, option: u8) {
        if let Some(index) = index(option)
            && let State::Asked { on, .. } = self.0[index]
        {
            self.0[index] = if on { State::Yes } else { State::No };
        }
    }

    /// Takes the client's verb. Gives whether the option is on now, if that has changed.
    pub fn receive(&mut self, verb: u8, option: u8, out: &mut Vec<u8>) -> Option<bool> {
        let (side, yes) = (if verb >= DO { Side::Server } else { Side::Client }, verb == DO || verb == WILL);
        let Some(index) = index(option).filter(|index| KNOWN[*index].0 == side) else {
            if yes {
                write(side, false, option, out);
            }
            return None;
        };
        let settled = |on| if on { State::Yes } else { State::No };
        let (state, reply) = match (self.0[index], yes) {
            (State::No, true) => (settled(KNOWN[index].2), Some(KNOWN[index].2)),
            (State::Yes, false) => (State::No, Some(false)),
            (State::No | State::Yes, _) => (self.0[index], None),
            (State::Asked { on, then_opposite: true }, _) if on == yes => {
                (State::Asked { on: !on, then_opposite: false }, Some(!on))
            }
            (State::Asked { on, then_opposite }, _) => (settled(yes && on != then_opposite), None),
        };
        reply.inspect(|on| write(side, *on, option, out));
        let was_on = std::mem::replace(&mut self.0[index], state) == State::Yes;
        (was_on != (state == State::Yes)).then_some(!was_on)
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
        #[test]
        fn our_last_wish_wins_however_late_the_answers_come(steps in proptest::collection::vec(any::<Option<bool>>(), 0..30)) {
            let (mut options, mut out) = (Options::default(), Vec::<u8>::new());
            for step in steps.iter().chain(&[None; 3]) {
                match step {
                    Some(wanted) => options.ask(ECHO, *wanted, &mut out),
                    None if out.is_empty() => {}
                    None => {
                        let verb = if out.drain(..3).nth(1) == Some(WILL) { DO } else { DONT };
                        _ = options.receive(verb, ECHO, &mut out);
                    }
                }
            }
            prop_assert!(out.is_empty());
            prop_assert_eq!(options.is_on(ECHO), steps.iter().flatten().last() == Some(&true));
        }
    }
}
