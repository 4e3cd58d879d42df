//! Slows the guessing of passwords and the making of accounts.
//!
//! Failures on an account only ever delay a login by seconds, and not at all from where its owner last logged in, so a
//! stranger cannot lock anyone out. Only an address can be refused, and only for what it did itself.
//!
//! A whole class may share one address. So an address is slowed after a few tries at one account, but only after a
//! class's worth of failures in all, and a login that works takes back the failures that led up to it.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::net::permits::origin;
use crate::settings::Limits;

const FIRST_DELAY: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(4);
const LONGEST_QUEUE: Duration = Duration::from_secs(20);
/// One failure is forgotten in this time.
const FAILURE_MEMORY: Duration = Duration::from_secs(60);
const MOST_REMEMBERED: u32 = 30;
/// One address may fail as often as this many people may, before all its logins are slowed.
const CLASS_SIZE: u32 = 30;
const HOUR: Duration = Duration::from_secs(3600);

/// Counters that fall by one in each `period`. Each is kept as the time at which it reaches zero.
struct DecayingCounters<Key> {
    period: Duration,
    clear_at: HashMap<Key, Instant>,
}

impl<Key: Eq + Hash> DecayingCounters<Key> {
    fn new(period: Duration) -> Self {
        DecayingCounters { period, clear_at: HashMap::new() }
    }

    fn count(&self, key: &Key, now: Instant) -> u32 {
        let left = self.clear_at.get(key).map_or(Duration::ZERO, |time| time.saturating_duration_since(now));
        left.div_duration_f64(self.period).ceil() as u32
    }

    fn add(&mut self, key: Key, most: u32, now: Instant) {
        let time = self.clear_at.entry(key).or_insert(now);
        *time = (now.max(*time) + self.period).min(now + self.period.saturating_mul(most));
    }

    fn subtract(&mut self, key: &Key, count: u32) {
        if let Some(earlier) = self.clear_at.get(key).map(|time| time.checked_sub(self.period.saturating_mul(count))) {
            match earlier {
                Some(earlier) => self.clear_at.get_mut(key).into_iter().for_each(|time| *time = earlier),
                None => _ = self.clear_at.remove(key),
            }
        }
    }

    fn prune(&mut self, now: Instant) {
        self.clear_at.retain(|_, time| *time > now);
    }
}

pub(crate) struct Throttle {
    free_failures: u32,
    signups_per_hour: u32,
    by_address: DecayingCounters<IpAddr>,
    by_account: DecayingCounters<String>,
    /// A try is counted as it begins, so that a burst of them cannot all be first.
    tries: DecayingCounters<(IpAddr, String)>,
    signups: DecayingCounters<IpAddr>,
    /// The slowed tries from an address take turns, so opening more connections gains nothing.
    last_turn: HashMap<IpAddr, Instant>,
    home: HashMap<String, IpAddr>,
}

impl Throttle {
    pub fn new(limits: &Limits) -> Throttle {
        Throttle {
            free_failures: limits.failed_logins,
            signups_per_hour: limits.signups_per_hour,
            by_address: DecayingCounters::new(FAILURE_MEMORY),
            by_account: DecayingCounters::new(FAILURE_MEMORY),
            tries: DecayingCounters::new(FAILURE_MEMORY),
            signups: DecayingCounters::new(HOUR / limits.signups_per_hour.max(1)),
            last_turn: HashMap::new(),
            home: HashMap::new(),
        }
    }

    pub fn set_limits(&mut self, limits: &Limits) {
        (self.free_failures, self.signups_per_hour) = (limits.failed_logins, limits.signups_per_hour);
        self.signups.period = HOUR / limits.signups_per_hour.max(1);
    }

    fn delay_after(&self, failures: u32) -> Duration {
        let excess = failures.checked_sub(self.free_failures).filter(|_| self.free_failures > 0);
        excess.map_or(Duration::ZERO, |excess| (FIRST_DELAY * (1 << excess.min(8))).min(LONGEST_DELAY))
    }

    /// How long an attempt must wait.
    pub fn delay(&mut self, address: IpAddr, user: &str, now: Instant) -> Result<Duration, &'static str> {
        let address = origin(address);
        let (source, allowance) = ((address, user.to_string()), self.free_failures.saturating_mul(CLASS_SIZE - 1));
        let in_all = self.by_address.count(&address, now).saturating_sub(allowance);
        let mut wait = self.delay_after(in_all.max(self.tries.count(&source, now)));
        if !wait.is_zero() {
            wait += self.last_turn.get(&address).map_or(Duration::ZERO, |turn| turn.saturating_duration_since(now));
            if wait > LONGEST_QUEUE {
                return Err("Too many logins from your address have failed. Please wait a minute.");
            }
            self.last_turn.insert(address, now + wait);
        }
        self.tries.add(source, self.free_failures.saturating_add(MOST_REMEMBERED), now);
        if self.home.get(user) != Some(&address) {
            wait = wait.max(self.delay_after(self.by_account.count(&user.to_string(), now)));
        }
        Ok(wait)
    }

    pub fn failed(&mut self, address: IpAddr, user: &str, now: Instant) {
        let most = self.free_failures.saturating_add(MOST_REMEMBERED);
        let most_in_all = self.free_failures.saturating_mul(CLASS_SIZE).saturating_add(MOST_REMEMBERED);
        self.by_address.add(origin(address), most_in_all, now);
        self.by_account.add(user.to_string(), most, now);
    }

    /// Takes back the tries at this name from this address, of which the last one was right.
    pub fn forgive(&mut self, address: IpAddr, user: &str, now: Instant) {
        let source = (origin(address), user.to_string());
        let failures = self.tries.count(&source, now).saturating_sub(1).min(self.by_account.count(&source.1, now));
        self.by_address.subtract(&source.0, failures);
        self.tries.clear_at.remove(&source);
    }

    pub fn succeeded(&mut self, address: IpAddr, user: &str, now: Instant) {
        self.forgive(address, user, now);
        self.home.insert(user.to_string(), origin(address));
    }

    pub fn sign_up(&mut self, address: IpAddr, now: Instant) -> Result<(), &'static str> {
        let address = origin(address);
        if self.signups_per_hour > 0 && !address.is_loopback() {
            if self.signups.count(&address, now) >= self.signups_per_hour {
                return Err("Too many accounts have been made from your address. Please try again later.");
            }
            self.signups.add(address, self.signups_per_hour, now);
        }
        Ok(())
    }

    pub fn prune(&mut self, now: Instant) {
        self.by_address.prune(now);
        self.by_account.prune(now);
        self.tries.prune(now);
        self.signups.prune(now);
        self.last_turn.retain(|_, turn| *turn > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(last: u8) -> IpAddr {
        [192, 0, 2, last].into()
    }

    #[test]
    fn a_guesser_is_slowed_and_then_refused_but_the_owner_is_never_kept_out() {
        let (mut throttle, now) = (Throttle::new(&Limits::default()), Instant::now());
        throttle.succeeded(address(1), "aino", now);
        for _ in 0..5 {
            assert_eq!(throttle.delay(address(66), "aino", now), Ok(Duration::ZERO));
            throttle.failed(address(66), "aino", now);
        }
        assert_eq!(throttle.delay(address(66), "aino", now), Ok(FIRST_DELAY));
        (0..1000).for_each(|_| throttle.failed(address(66), "aino", now));
        assert!((0..6).any(|_| throttle.delay(address(66), "aino", now).is_err()));

        assert_eq!(throttle.delay(address(1), "aino", now), Ok(Duration::ZERO));
        assert_eq!(throttle.delay(address(2), "aino", now), Ok(LONGEST_DELAY));
        assert_eq!(throttle.delay(address(66), "aino", now + HOUR), Ok(Duration::ZERO));
    }

    #[test]
    fn a_class_behind_one_address_is_not_slowed_by_its_typos() {
        let (mut throttle, now) = (Throttle::new(&Limits::default()), Instant::now());
        for lesson in 0..5 {
            let pupils = || (0..60).map(|pupil| format!("pupil{lesson}-{pupil}"));
            for pupil in pupils() {
                assert_eq!(throttle.delay(address(1), &pupil, now), Ok(Duration::ZERO));
                throttle.failed(address(1), &pupil, now);
            }
            for pupil in pupils() {
                assert_eq!(throttle.delay(address(1), &pupil, now), Ok(Duration::ZERO));
                throttle.succeeded(address(1), &pupil, now);
            }
        }
    }

    #[test]
    fn a_burst_of_guesses_at_one_account_or_a_guess_at_each_is_cut_short() {
        let (mut throttle, now) = (Throttle::new(&Limits::default()), Instant::now());
        assert_eq!((0..500).filter(|_| throttle.delay(address(1), "aino", now).is_ok()).count(), 13);
        let mut guess = |user: String| {
            throttle.delay(address(2), &user, now).is_ok_and(|_| {
                throttle.failed(address(2), &user, now);
                true
            })
        };
        assert_eq!((0..500).filter(|number| guess(format!("user{number}"))).count(), 158);
    }

    #[test]
    fn an_address_makes_only_so_many_accounts_an_hour() {
        let (mut throttle, now) = (Throttle::new(&Limits { signups_per_hour: 3, ..Limits::default() }), Instant::now());
        assert_eq!((0..9).filter(|_| throttle.sign_up(address(1), now).is_ok()).count(), 3);
        assert!(throttle.sign_up(address(2), now).is_ok());
        assert!(throttle.sign_up(address(1), now + HOUR / 3).is_ok());
    }
}
