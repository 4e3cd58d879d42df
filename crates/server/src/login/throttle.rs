//! Slows the guessing of passwords and the making of accounts.
//!
//! Failures on an account only ever delay a login by seconds, and not at all from where its owner last logged in, so a
//! stranger cannot lock anyone out. Only an address can be refused, and only for what it did itself.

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

    fn prune(&mut self, now: Instant) {
        self.clear_at.retain(|_, time| *time > now);
    }
}

pub(crate) struct Throttle {
    free_failures: u32,
    signups_per_hour: u32,
    by_address: DecayingCounters<IpAddr>,
    by_account: DecayingCounters<String>,
    signups: DecayingCounters<IpAddr>,
    /// Attempts from a slowed address take turns, so opening more connections gains nothing.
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
        let mut wait = self.delay_after(self.by_address.count(&address, now));
        if !wait.is_zero() {
            wait += self.last_turn.get(&address).map_or(Duration::ZERO, |turn| turn.saturating_duration_since(now));
            if wait > LONGEST_QUEUE {
                return Err("Too many logins from your address have failed. Please wait a minute.");
            }
            self.last_turn.insert(address, now + wait);
        }
        if self.home.get(user) != Some(&address) {
            wait = wait.max(self.delay_after(self.by_account.count(&user.to_string(), now)));
        }
        Ok(wait)
    }

    pub fn failed(&mut self, address: IpAddr, user: &str, now: Instant) {
        let most = self.free_failures.saturating_add(MOST_REMEMBERED);
        self.by_address.add(origin(address), most, now);
        self.by_account.add(user.to_string(), most, now);
    }

    pub fn succeeded(&mut self, address: IpAddr, user: &str) {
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
        throttle.succeeded(address(1), "aino");
        for _ in 0..5 {
            assert_eq!(throttle.delay(address(66), "aino", now), Ok(Duration::ZERO));
            throttle.failed(address(66), "aino", now);
        }
        assert_eq!(throttle.delay(address(66), "eero", now), Ok(FIRST_DELAY));
        (0..1000).for_each(|_| throttle.failed(address(66), "aino", now));
        assert!((0..6).any(|_| throttle.delay(address(66), "aino", now).is_err()));

        assert_eq!(throttle.delay(address(1), "aino", now), Ok(Duration::ZERO));
        assert_eq!(throttle.delay(address(2), "aino", now), Ok(LONGEST_DELAY));
        assert_eq!(throttle.delay(address(66), "aino", now + HOUR), Ok(Duration::ZERO));
    }

    #[test]
    fn an_address_makes_only_so_many_accounts_an_hour() {
        let (mut throttle, now) = (Throttle::new(&Limits { signups_per_hour: 3, ..Limits::default() }), Instant::now());
        assert_eq!((0..9).filter(|_| throttle.sign_up(address(1), now).is_ok()).count(), 3);
        assert!(throttle.sign_up(address(2), now).is_ok());
        assert!(throttle.sign_up(address(1), now + HOUR / 3).is_ok());
    }
}
