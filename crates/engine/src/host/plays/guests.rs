//! Guests, who are in a play and nowhere in the shared world.

use std::net::IpAddr;

use language::Value;
use world::{PersonId, PlayId, fingerprint};

use super::super::Engine;
use super::seating::Welcome;
use crate::actions::guests::{GuestPass, language_of_link, play_of_guest};
use crate::outcome::Stop;
use crate::output::Output;

/// Guests are numbered from here on, far above any person of the shared world.
const FIRST_GUEST: u32 = 0xf000_0000;

/// One household or school has a whole network of IPv6 addresses, so those count as one.
fn fingerprint_of(address: Option<IpAddr>) -> u64 {
    match address.map(|address| address.to_canonical()) {
        Some(IpAddr::V6(address)) => fingerprint([format!("{:x}", address.to_bits() >> 64)]),
        address => fingerprint(address.map(|address| address.to_string())),
    }
}

impl Engine {
    pub fn is_guest(&self, player: PersonId) -> bool {
        player.0 >= FIRST_GUEST
    }

    /// Takes a guest into their browser's play. If they are in it already, the host closes their other connection.
    pub(in crate::host) fn enter_as_guest(
        &mut self,
        pass: &GuestPass,
        address: Option<IpAddr>,
    ) -> Result<PersonId, String> {
        let open = &self.plays.open;
        let id = self.runtime.step(Default::default(), |turn| {
            let play = play_of_guest(turn, pass, fingerprint_of(address), |id| open.contains_key(&id));
            play.map_err(|stop| Stop::refused(language_of_link(turn, &pass.code).text(stop.reason())))
        })?;
        let seated = open.get(&id).and_then(|open| open.seats.first()).map(|seat| seat.player);
        self.plays.guests_so_far = (self.plays.guests_so_far + 1) % (u32::MAX - FIRST_GUEST);
        let player = seated.unwrap_or(PersonId(FIRST_GUEST + self.plays.guests_so_far));
        self.seat(id, player, Some(pass.clone()), Welcome::Full).map(|()| player)
    }

    pub(super) fn seat_guest_again(&mut self, id: PlayId, player: PersonId, pass: GuestPass, welcome: Welcome) {
        let seated = if self.world().has::<world::Play>(id) {
            self.seat(id, player, Some(pass), welcome)
        } else {
            Err(String::new())
        };
        if seated.is_err() {
            self.close_guest(
                player,
                Some(self.language_of_play(id).text(message!("server-guest-cannot-save")).as_str()),
            );
        }
    }

    pub(in crate::host) fn log_guest_out(&mut self, player: PersonId) {
        self.plays.seated.get(&player).copied().into_iter().for_each(|id| self.send_guests_away(id, None));
    }

    pub(super) fn send_guests_away(&mut self, id: PlayId, farewell: Option<Value>) {
        let farewell = farewell.map(|farewell| self.language_of_play(id).text(farewell));
        let seats = self.plays.open.get(&id).map(|open| open.seats.clone()).unwrap_or_default();
        for seat in seats.into_iter().filter(|seat| seat.guest.is_some()) {
            self.unseat(seat.player);
            self.close_guest(seat.player, farewell.as_deref());
        }
    }

    fn close_guest(&mut self, player: PersonId, farewell: Option<&str>) {
        self.runtime.forget_budget_of(player);
        self.step_unasked(|turn| {
            farewell.into_iter().for_each(|farewell| turn.send_notice(player, farewell));
            turn.send(player, Output::Closed);
        });
    }

    pub(in crate::host) fn is_seated(&self, player: PersonId) -> bool {
        self.plays.seated.contains_key(&player)
    }
}
